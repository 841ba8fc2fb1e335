"""Offering an Opportunity Attack, on whatever terms the foe's feats can pay for it."""

from collections.abc import Iterator
from typing import Final

from rulekeeper.core.effects.options import log_option
from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.model.choices import Option
from rulekeeper.core.model.costs import Cost, combined
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime.budget import UNITS_PER_APPRAISAL
from rulekeeper.core.runtime.positions import on_map
from rulekeeper.shattered_wilds.actions.weapon_choice import BARE_MODES
from rulekeeper.shattered_wilds.map.reach import weapon_that_reaches
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.commands import Answer, OpportunityAttack
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import costs
from rulekeeper.shattered_wilds.rules.action import WildsAction
from rulekeeper.shattered_wilds.rules.pricing import with_options

NO_ATTACK: Final = Option("none", {}, "No attack")
RETALIATION: Final = "opportune_retaliation"
_RETALIATION_COST: Final = {"fp": 1}


class _Opportunity:
    """One foe's chance to attack whoever took an action."""

    def __init__(
        self, threat: Fighter, provoking: WildsAction, distance: int | None, surcharge: Cost
    ) -> None:
        """A `distance` overrides the map."""
        self._fight = fight = provoking.fight
        self._threat, self._target = threat, provoking.actor
        self._distance, self._surcharge = distance, surcharge
        is_measured = distance is None and on_map(fight, threat, self._target)
        self._reaching = weapon_that_reaches(fight, threat, self._target) if is_measured else None

    def options(self) -> list[Option]:
        game, options = self._fight.game, [NO_ATTACK]
        for attack in game.actions["opportunity_attack"].attacks:
            plain = Answer(value=attack)
            if plan := self._first_payable(plain):
                text = f"{game.actions[attack].label} on {self._target.label}"
                if plan.command.weapon in BARE_MODES:
                    text += f" ({BARE_MODES[plan.command.weapon].label})"
                price = combined(plan.price, self._surcharge)
                options.append(Option(attack, price, with_options(text, plan.adjustments)))
        return options

    def command(self, answer: Answer) -> OpportunityAttack:
        """What the answer leaves unsaid is filled in so that it can be paid for."""
        plan = self._first_payable(answer) if "action" in self._threat.effects else None
        if plan:
            answer = copy_with(answer, weapon=plan.command.weapon, using=plan.command.using)
            answer = copy_with(answer, mode=plan.command.mode)
        return self._as_answered(answer)

    def _as_answered(self, answer: Answer) -> OpportunityAttack:
        reaching = self._reaching
        if reaching and reaching.item and not (answer.weapon or answer.mode):
            answer = copy_with(answer, weapon=reaching.item.id, mode=reaching.kind)
        return OpportunityAttack(
            type="opportunity_attack",
            actor=self._threat.id,
            target=self._target.id,
            attack=str(answer.value),
            modifier=answer.modifier,
            weapon=answer.weapon,
            mode=answer.mode,
            distance=self._distance,
            extra=answer.extra,
            luck=answer.luck,
            using=answer.using,
        )

    def _first_payable(self, answer: Answer) -> WildsAction | None:
        return next((plan for plan, is_legal in self._attempts(answer) if is_legal), None)

    def _attempts(self, answer: Answer) -> Iterator[tuple[WildsAction, bool]]:
        """Tries the attack as answered, then with each option, then with a shield or a fist."""
        may_switch = "action" in self._threat.effects and not (answer.weapon or answer.mode)
        for weapon in (answer.weapon, "shield_bash", "unarmed") if may_switch else (answer.weapon,):
            armed = answer if weapon == answer.weapon else copy_with(answer, weapon=weapon)
            plan, code = self._appraise(armed)
            if plan is None:
                return
            yield plan, code is None
            if code != "cannot_pay" and armed is answer:
                return
            for active in () if answer.using else plan.adjustments.on_offer:
                helped, code = self._appraise(copy_with(armed, using={active.option: 1}))
                if helped:
                    yield helped, code is None

    def _appraise(self, answer: Answer) -> tuple[WildsAction | None, str | None]:
        fight = self._fight
        fight.work.charge(UNITS_PER_APPRAISAL)
        plan, refusal = fight.appraise(self._as_answered(answer))
        if plan and self._surcharge and not refusal:
            price = combined(plan.price, self._surcharge)
            costs.validate_cost(fight, self._threat, price, "", "")
            refusal = fight.take_refusal()
        return plan if isinstance(plan, WildsAction) else None, refusal and refusal.code


def offer_opportunity_attack(threat: Fighter, provoking: WildsAction) -> None:
    fight, actor, name = provoking.fight, provoking.actor, "opportunity_attack"
    if threat.id in actor.tracking.footwork:
        fight.log(events.footwork, "feat.fancy_footwork", actor, threat)
        return
    # A threat that the command states is in reach, whatever the map says.
    is_stated = provoking.command.threatened_by is not None and on_map(fight, threat, actor)
    chance = _Opportunity(threat, provoking, 1 if is_stated else None, {})
    answer = fight.decide(threat, name, chance.options(), "during", provoking, about=provoking)
    if answer.value != NO_ATTACK.value:
        with fight.caused_by(threat, name):
            fight.run(chance.command(answer))


def offer_retaliation(situation: Situation) -> None:
    fight: WildsFight = situation.fight
    who, missed = situation.bearer, situation.against
    source = situation.active.source
    # On a map, a distance that was measured is measured again, for the weapon that reaches.
    is_measured = any(each["field"] == "distance" for each in missed.supplied)
    distance = None if is_measured else missed.command.distance
    chance = _Opportunity(who, missed, distance, _RETALIATION_COST)
    key = fight.next_repeat(who, RETALIATION)
    answer = fight.decide(who, key, chance.options(), "after", missed, about=missed)
    if answer.value == NO_ATTACK.value:
        return
    with fight.caused_by(who, RETALIATION):
        command = chance.command(answer)
        log_option(fight, who, source, RETALIATION, 1, _RETALIATION_COST)
        costs.deduct(fight, who, _RETALIATION_COST)
        fight.run(command)
