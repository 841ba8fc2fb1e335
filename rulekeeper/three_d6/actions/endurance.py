"""Staying in the fight: Recovery, staying active and rest."""

from rulekeeper.core.commands.encounter import finish_rest
from rulekeeper.core.model.costs import Cost
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Condition
from rulekeeper.core.runtime.conditions import gain
from rulekeeper.core.runtime.handlers import SimplePlan
from rulekeeper.three_d6.actions.action import ThreeD6Action
from rulekeeper.three_d6.model import events
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.outcomes import Outcome
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules import costs, dropping
from rulekeeper.three_d6.rules.vitals import regain


class Recovery(ThreeD6Action):
    purpose, stat = "recovery", "constitution"

    def time_needed(self) -> Cost:
        return costs.validate_action(self.fight, self.actor, self.name, even_if_stunned=True)

    def resolve(self) -> Outcome:
        who, house, outcome = self.actor, self.fight.game.house, self.check()
        if outcome.success:
            amount = house.recovery_base + max(0, outcome.score if house.recovery_adds_score else 0)
            regain(self.fight, who, "stamina", amount, "recovery.amount")
        return outcome


class StayActive(ThreeD6Action):
    purpose = stat = "willpower"

    def time_needed(self) -> Cost:
        if self.fight.game.house.stay_active_costs_action:
            return costs.validate_action(self.fight, self.actor, self.name, even_if_stunned=True)
        costs.validate_state(self.fight, self.actor, even_if_stunned=True)
        return {}

    def declare(self) -> None:
        super().declare()
        fight, who, limits = self.fight, self.actor, "stay_active.limits"
        if "stunned" not in who.status:
            fight.add_refusal("not_allowed", self.rule, f"{who.label} is not Stunned")
        elif "staying_active" in who.status:
            fight.add_refusal("not_allowed", limits, f"{who.label} is already staying active")
        elif fight.encounter and who.tracking.tries >= fight.game.house.stay_active_tries:
            detail = f"{who.label} has already tried to stay active this round"
            fight.add_refusal("not_allowed", limits, detail, waivable=True)

    def resolve(self) -> Outcome:
        fight, who = self.fight, self.actor
        if fight.encounter is not None:
            tries = min(who.tracking.tries + 1, fight.game.house.stay_active_tries)
            who.tracking = copy_with(who.tracking, tries=tries)
        penalty = [("negative Stamina", who.stamina, self.rule)]
        outcome = self.check(penalty if self.command.stamina_penalty else ())
        if outcome.success:
            gain(fight, who, Condition(name="staying_active"), "stay_active.limits")
        return outcome


def rest(fight: ThreeD6Fight, plan: SimplePlan[Fighter]) -> None:
    who, command, house = plan.actor, plan.command, fight.game.house
    rate = house.rest_body_per_day_with_care if command.care else house.rest_body_per_day
    fight.log(events.rested, "action.rest", who, days=command.days, care=command.care, rate=rate)
    if who.stamina < who.max_stamina:
        regain(fight, who, "stamina", who.max_stamina - who.stamina, "action.rest")
    if who.body < who.max_body and command.days:
        regain(fight, who, "body", rate * command.days, "action.rest")
    dropping.gather(fight, who)
    finish_rest(fight, who, "long" if command.days else "short")
