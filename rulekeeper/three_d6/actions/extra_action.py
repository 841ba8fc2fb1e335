"""Buying an extra action, and spending an action on something that the GM rules on."""

from rulekeeper.core.effects.requirements import refuse_if_blocked
from rulekeeper.core.model.shapes import MAX_POINTS
from rulekeeper.core.runtime.handlers import SimplePlan
from rulekeeper.three_d6.actions.action import ThreeD6Action
from rulekeeper.three_d6.model import commands, events
from rulekeeper.three_d6.model.commands import Act
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.outcomes import Outcome
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules import costs


def validate_extra_action(fight: ThreeD6Fight, command: Act) -> SimplePlan[Fighter]:
    who, price = fight.edit(command.actor, "actor"), fight.game.house.extra_action_price
    costs.refuse_if_removed(fight, "extra_action")
    costs.validate_state(fight, who)
    refuse_if_blocked(fight, who, "an extra action", ("extra_action",))
    if who.speed_bank < price:
        detail = (
            f"An extra action needs {price} in the Speed Bank; {who.label} has {who.speed_bank}"
        )
        fight.add_refusal("cannot_pay", "action.extra_action", detail)
    if not costs.may_buy(fight, who):
        detail = f"{who.label} has bought all the extra actions that a round allows"
        fight.add_refusal("not_allowed", "extra_action.use", detail)
    return SimplePlan(who, command, {"speed_bank": price})


def extra_action(fight: ThreeD6Fight, plan: SimplePlan[Fighter]) -> Outcome:
    who = plan.actor
    costs.spend(fight, who, plan.price, "action.extra_action")
    who.extra_actions = min(who.extra_actions + 1, MAX_POINTS)
    fight.log(events.extra_action, "action.extra_action", who, extra_actions=who.extra_actions)
    return Outcome(success=True)


class Other(ThreeD6Action):
    def __init__(self, fight: ThreeD6Fight, command: commands.Other) -> None:
        super().__init__(fight, command)
        self.note = command.description
