"""The `use` command: a homebrew action."""

from collections.abc import Iterator

from rulekeeper.core.effects.requirements import has_feats_for
from rulekeeper.core.errors import invalid
from rulekeeper.core.model.serialization import slots_of
from rulekeeper.core.runtime.game import Candidate
from rulekeeper.core.text.names import match, title, unknown
from rulekeeper.core.text.phrases import counted
from rulekeeper.three_d6.actions.hit import HitPlan, hit, validate_hit
from rulekeeper.three_d6.model.action import Action, ActionPlan, ActionRow
from rulekeeper.three_d6.model.commands import Hit, HitFields, Use
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.outcomes import Outcome
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules import action_effects, checks, costs, reach


def _row_named(fight: ThreeD6Fight, written: str) -> ActionRow:
    rows = fight.game.actions
    if name := match(written, rows):
        return rows[name]
    if own := match(written, fight.game.command_handlers):
        raise invalid(f'{title(own)} is a command of its own: give "type": "{own}".', "action")
    raise invalid(f"{unknown('action', written, rows)} Your own go in rules.homebrew.", "action")


def validate_use(fight: ThreeD6Fight, command: Use) -> HitPlan | ActionPlan:
    actor, row = fight.edit(command.actor, "actor"), _row_named(fight, command.action)
    label, rule = row.source.label, row.source.rule
    targets = [fight.edit(command.target, "target")] if command.target else []
    targets += [w for w in fight.edit_all(command.targets, "targets") if w.id != command.target]
    if row.needs_target and not targets:
        raise invalid(f"{label} needs a target.", "target")
    if len(targets) > row.targets:
        detail = f"{label} takes at most {counted(row.targets, 'target')}, not {len(targets)}"
        fight.add_refusal("not_allowed", rule, detail)
    if row.like:
        fields = {slot.attribute: getattr(command, slot.attribute) for slot in slots_of(HitFields)}
        return validate_hit(fight, Hit(**fields, target=targets[0].id), row, targets)
    time = costs.validate_time_for(fight, actor, row)
    for target in targets if row.range else ():
        if why := reach.why_out_of_reach(fight, actor, target, row.range or 0, command.distance):
            fight.add_refusal("out_of_range", rule, why)
    action = Action(row.name, actor, next(iter(targets), None), row, targets, cost=row.points)
    if row.stat:
        action.roll_tags = action_effects.roll_tags("check", row.stat)
    return ActionPlan(actor, command, time, action_effects.set_terms(fight, action, command.using))


def use(fight: ThreeD6Fight, plan: HitPlan | ActionPlan) -> Outcome:
    if isinstance(plan, HitPlan):
        return hit(fight, plan)
    actor, command, time, action = plan
    assert action is not None
    assert action.row is not None
    row, rule = action.row, action.row.source.rule
    costs.take_action(fight, actor, row.name, time, action.other)
    action_effects.pay(fight, action)
    outcome = Outcome(success=True)
    if row.stat:
        bonuses = [checks.skill_bonus(actor, row.skill, rule)] if row.skill else []
        bonuses += row.own_bonus
        outcome = checks.check(
            fight, actor, "check", row.stat, rule, bonuses, command.modifier, action
        )
        checks.log_result(fight, actor, "check", outcome)
    outcome.target_id = action.other.id if action.other else None
    for target in action.targets or (None,):
        action.other = target
        action_effects.conclude(fight, action, outcome)
    return outcome


def candidates(fight: ThreeD6Fight, actor: Fighter, target: Fighter) -> Iterator[Candidate]:
    for row in fight.game.actions.values():
        if has_feats_for(actor, row.when):
            aim = target.id if row.needs_target else None
            command = Use(type="use", actor=actor.id, action=row.name, target=aim)
            yield Candidate(row.source.label, row.kind, command)
