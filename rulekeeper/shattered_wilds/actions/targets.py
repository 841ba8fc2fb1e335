"""Actions on several targets, or with a range of their own."""

from rulekeeper.core.text.phrases import counted
from rulekeeper.shattered_wilds.actions.context import ActionContext


def validate_targets(action: ActionContext) -> None:
    """Their number, and the action's own range."""
    row, first = action.row, getattr(action, "target", None)
    most = action.adjustments.figure("targets", row.targets) if action.adjustments else row.targets
    if len(action.targets) > most:
        action.forbid(
            f"{row.label} takes at most {counted(most, 'target')}, not {len(action.targets)}"
        )
    for target in action.targets[1:]:
        action.aim_at(target.id, "targets")
    if first:
        action.target = first
    distance = action.command.distance
    if row.range and distance and distance > row.range:
        detail = f"{row.label} reaches {counted(row.range, 'hex')}; the target is {distance} away"
        action.fight.add_refusal("out_of_range", row.rule, detail)
