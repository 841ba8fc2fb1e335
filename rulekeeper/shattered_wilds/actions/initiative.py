"""Decrease Initiative."""

from typing import cast

from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import turn_order
from rulekeeper.shattered_wilds.actions.context import ActionContext
from rulekeeper.shattered_wilds.model import commands, events
from rulekeeper.shattered_wilds.model.edition import ActionHandler
from rulekeeper.shattered_wilds.model.outcomes import Outcome


def _validate_decrease(action: ActionContext) -> None:
    actor, to = action.actor, action.command.to
    if not action.fight.is_turn_of(actor) or actor.initiative is None:
        action.forbid("Initiative is lowered at the start of one's own turn in an encounter")
    elif actor.tracking.acted:
        action.forbid(f"{actor.label} has already acted this turn")
    elif to >= actor.initiative:
        action.forbid(f"Initiative only goes down, and {actor.label}'s is {actor.initiative}")


def _decrease(action: ActionContext) -> Outcome:
    fight, actor, now = action.fight, action.actor, action.fight.encounter
    assert now is not None
    before, actor.initiative = actor.initiative, action.command.to
    actor.tracking = copy_with(actor.tracking, acted=0)
    fight.log(
        events.adjusted,
        action.row.rule,
        actor,
        field="initiative",
        before=cast(int, before),
        after=actor.initiative,
    )
    place = now.order.index(actor.id)
    order = turn_order.placed(fight, now.order[:place] + now.order[place + 1 :], actor, place)
    turn_order.announce_order(fight, order, action.row.rule)
    turn_order.pass_turn(fight, order, place, now.round)
    return Outcome(success=True)


DECREASE_INITIATIVE = ActionHandler(commands.DecreaseInitiative, _validate_decrease, _decrease)
