"""Staying in the fight: Recovery, staying active and rest."""

from typing import Final

from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Condition
from rulekeeper.core.runtime.conditions import gain
from rulekeeper.core.runtime.handlers import SimplePlan
from rulekeeper.three_d6.model import commands, events
from rulekeeper.three_d6.model.action import ActionPlan
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.outcomes import Outcome
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules import action_effects, checks, costs, dropping
from rulekeeper.three_d6.rules.vitals import regain

_RECOVERY_ROLL: Final = action_effects.roll_tags("recovery", "constitution")
_WILLPOWER_ROLL: Final = action_effects.roll_tags("willpower", "willpower")


def validate_recovery(fight: ThreeD6Fight, command: commands.Recovery) -> ActionPlan:
    who = fight.edit(command.actor, "actor")
    time = costs.validate_action(fight, who, "recovery", even_if_stunned=True)
    return action_effects.plan_for(fight, who, command, time, _RECOVERY_ROLL)


def recovery(fight: ThreeD6Fight, plan: ActionPlan) -> Outcome:
    (who, command, _, action), house = plan, fight.game.house
    action_effects.take(fight, plan)
    outcome = checks.check(
        fight, who, "recovery", "constitution", "action.recovery", (), command.modifier, action
    )
    if checks.log_result(fight, who, "recovery", outcome).success:
        amount = house.recovery_base + (max(0, outcome.score) if house.recovery_adds_score else 0)
        regain(fight, who, "stamina", amount, who.max_stamina, "recovery.amount")
    return action_effects.conclude(fight, action, outcome)


def validate_stay_active(fight: ThreeD6Fight, command: commands.StayActive) -> ActionPlan:
    who, house = fight.edit(command.actor, "actor"), fight.game.house
    if house.stay_active_costs_action:
        cost = costs.validate_action(fight, who, "stay_active", even_if_stunned=True)
    else:
        costs.validate_state(fight, who, even_if_stunned=True)
        cost = {}
    if "stunned" not in who.status:
        fight.add_refusal("not_allowed", "action.stay_active", f"{who.label} is not Stunned")
    elif "staying_active" in who.status:
        fight.add_refusal(
            "not_allowed", "stay_active.limits", f"{who.label} is already staying active"
        )
    elif fight.encounter is not None and who.tracking.tries >= house.stay_active_tries:
        detail = f"{who.label} has already tried to stay active this round"
        fight.add_refusal("not_allowed", "stay_active.limits", detail, waivable=True)
    return action_effects.plan_for(fight, who, command, cost, _WILLPOWER_ROLL)


def stay_active(fight: ThreeD6Fight, plan: ActionPlan) -> Outcome:
    who, command, _, action = plan
    action_effects.take(fight, plan)
    if fight.encounter is not None:
        tries = min(who.tracking.tries + 1, fight.game.house.stay_active_tries)
        who.tracking = copy_with(who.tracking, tries=tries)
    rule = "action.stay_active"
    bonuses = [("negative Stamina", who.stamina, rule)] if command.stamina_penalty else []
    outcome = checks.check(
        fight, who, "willpower", "willpower", rule, bonuses, command.modifier, action
    )
    if checks.log_result(fight, who, "willpower", outcome).success:
        gain(fight, who, Condition(name="staying_active"), "stay_active.limits")
    return action_effects.conclude(fight, action, outcome)


def validate_rest(fight: ThreeD6Fight, command: commands.Rest) -> SimplePlan[Fighter]:
    who = fight.edit(command.actor, "actor")
    if fight.encounter is not None:
        detail = "Nobody rests during an encounter: end it first"
        fight.add_refusal("not_allowed", "table.rest", detail, waivable=True)
    return SimplePlan(who, command)


def rest(fight: ThreeD6Fight, plan: SimplePlan[Fighter]) -> None:
    who, command, house = plan.actor, plan.command, fight.game.house
    rate = house.rest_body_per_day_with_care if command.care else house.rest_body_per_day
    fight.log(events.rested, "action.rest", who, days=command.days, care=command.care, rate=rate)
    if who.stamina < who.max_stamina:
        regain(fight, who, "stamina", who.max_stamina - who.stamina, who.max_stamina, "action.rest")
    if who.body < who.max_body and command.days:
        regain(fight, who, "body", rate * command.days, who.max_body, "action.rest")
    dropping.gather(fight, who)
    fight.game.trigger(fight, "rest", who)
