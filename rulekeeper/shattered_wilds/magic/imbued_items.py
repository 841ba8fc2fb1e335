"""Using an Imbued Item."""

from typing import Final

from rulekeeper.shattered_wilds.actions.context import ActionContext
from rulekeeper.shattered_wilds.model import commands, events
from rulekeeper.shattered_wilds.model.edition import ActionHandler
from rulekeeper.shattered_wilds.model.outcomes import Outcome
from rulekeeper.shattered_wilds.rules import checks


def _validate(action: ActionContext) -> None:
    if action.command.target is not None:
        action.target = action.fight.edit(action.command.target, "target")
    if action.dc is None:
        action.item_sp = action.cost.get("sp", 0)


def _perform(action: ActionContext) -> Outcome:
    fight = action.fight
    outcome = (
        Outcome(success=True)
        if action.dc is None
        else checks.check(fight, action.roll(), action.dc)
    )
    if outcome.success:
        fight.log(events.left_to_gm, action.row.rule, action.actor)
    return outcome


IMBUED_ITEM: Final = ActionHandler(commands.Targeted, _validate, _perform)
