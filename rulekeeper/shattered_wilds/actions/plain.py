"""An action that is like no other: a check, a contest, or only its effects."""

from typing import Final

from rulekeeper.core.errors import invalid
from rulekeeper.shattered_wilds.actions.context import ActionContext
from rulekeeper.shattered_wilds.actions.targets import validate_targets
from rulekeeper.shattered_wilds.model import commands
from rulekeeper.shattered_wilds.model.edition import ActionHandler, ActionRow
from rulekeeper.shattered_wilds.model.outcomes import Outcome
from rulekeeper.shattered_wilds.rules import checks


def needs_target(row: ActionRow) -> bool:
    operations = (operation for effect in row.effects for operation in effect.do)
    return bool(row.against) or any(operation.to == "target" for operation in operations)


def _validate(action: ActionContext) -> None:
    row, named = action.row, action.command.target
    if named is None:
        if needs_target(row):
            raise invalid(f"{row.label} needs a target.", "target")
    elif named == action.actor.id and not row.against:
        action.target = action.actor
    else:
        action.aim_at(named)
    validate_targets(action)


def _perform(action: ActionContext) -> Outcome:
    fight, row = action.fight, action.row
    if not row.stat:
        return Outcome(success=True)
    if not row.against:
        return checks.check(fight, action.roll(), action.dc)
    if not action.targets:
        return checks.contest(fight, action.roll(), action.resisted_by(action.target))
    roll = action.roll()
    outcome = checks.roll_alone(fight, roll)
    outcome.rolls = {
        who.id: checks.oppose(fight, roll, outcome.reading, action.resisted_by(who))
        for who in action.targets
    }
    outcome.success = any(each.success for each in outcome.rolls.values())
    return outcome


PLAIN: Final = ActionHandler(commands.Targeted, _validate, _perform)
