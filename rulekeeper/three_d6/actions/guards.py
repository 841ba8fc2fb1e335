"""Parry and Dodge: raising a guard, and rolling it against a Hit."""

from typing import Any, Final

from rulekeeper.core.actions.pipeline import validate
from rulekeeper.core.effects.requirements import refuse_if_blocked
from rulekeeper.core.errors import InvalidError, RefusedError
from rulekeeper.core.model.choices import Answer, Option
from rulekeeper.core.model.costs import Cost, combined
from rulekeeper.core.model.events import Bonus, total_of
from rulekeeper.core.names import match, title, unknown
from rulekeeper.core.runtime.given import offered
from rulekeeper.core.runtime.handlers import SimplePlan
from rulekeeper.core.runtime.working_copy import Refusal
from rulekeeper.three_d6.actions.action import ThreeD6Action
from rulekeeper.three_d6.model import events
from rulekeeper.three_d6.model.commands import Act, Attack
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.outcomes import Outcome
from rulekeeper.three_d6.model.state import Fighter, Guard
from rulekeeper.three_d6.rules import checks, costs
from rulekeeper.three_d6.rules.vitals import is_too_stunned_to_act, lower_guard

GUARDS: Final[tuple[Guard, ...]] = ("parry", "dodge")
_ANSWERS: Final = ("none", *GUARDS)
NO_DEFENSE: Final = Option("none", {}, "No defence")
_TEXTS: Final = {
    "parry": "Parry: Agility and the better skill of weapon or shield",
    "dodge": "Dodge: Agility and unarmed skill",
}


class Defense(ThreeD6Action):
    """A parry or a dodge against one attack. Raising the guard is paid for separately."""

    purpose, stat = "defense", "agility"

    def __init__(
        self, fight: ThreeD6Fight, who: Fighter, answer: Answer, attack: ThreeD6Action | None
    ) -> None:
        super().__init__(fight, answer, str(answer.value), who)
        self.against, self.targets = attack, (attack.actor,) if attack else ()

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, "defense"

    def time_needed(self) -> Cost:
        return {}

    def pay(self) -> None:
        self.pay_points(self.cost)
        self.begin_hit()


def _parry_bonuses(fight: ThreeD6Fight, who: Fighter) -> list[Bonus]:
    """The skill and modifier of the weapon or shield that it parries best with."""
    means = [(each.skill, each.parry, each.label) for each in (who.weapon, who.off_hand) if each]
    if who.shield:
        means.append((who.shield.skill, 0, ""))
    if fight.game.house.parry_skill == "any":
        means.append(("shield", 0, ""))
    best = means[0] if len(means) == 1 else max(means, key=lambda m: who.skill(m[0]) + m[1])
    skill, modifier, name = best
    bonus = checks.skill_bonus(who, skill, "parry.carried")
    return [bonus, (name, modifier, "weapon.modifiers")] if modifier else [bonus]


def _validate_means(
    fight: ThreeD6Fight, who: Fighter, guard: str, *, no_room: bool = False
) -> None:
    costs.refuse_if_removed(fight, guard)
    if guard == "parry" and not (who.weapon or who.off_hand or who.shield):
        detail = f"Parry needs a weapon or a shield; {who.label} has neither"
        fight.add_refusal("needs_equipment", "action.parry", detail)
    elif guard == "dodge" and no_room:
        fight.add_refusal("not_allowed", "action.dodge", f"{who.label} has no room to dodge")


def validate_guard(fight: ThreeD6Fight, command: Act) -> SimplePlan[Fighter]:
    who, house = fight.edit(command.actor, "actor"), fight.game.house
    cost: Cost = {}
    if house.defense_cost == "free":
        costs.validate_state(fight, who, even_if_stunned=house.stunned_defend)
    else:
        cost = costs.validate_action(fight, who, command.type, even_if_stunned=house.stunned_defend)
    _validate_means(fight, who, command.type)
    if who.guard == command.type:
        detail = f"{who.label}'s guard is already up: {who.guard}"
        fight.add_refusal("not_allowed", "guard.raised", detail)
    refuse_if_blocked(fight, who, title(command.type), (command.type, "defense"))
    return SimplePlan(who, command, cost)


def raise_guard(fight: ThreeD6Fight, plan: SimplePlan[Fighter]) -> Outcome:
    who, guard = plan.actor, plan.command.type
    costs.take_action(fight, who, guard, plan.price, None)
    who.guard = guard
    fight.log(events.guard_raised, "guard.raised", who, guard=guard)
    return Outcome(success=True)


def _is_helpless(fight: ThreeD6Fight, who: Fighter) -> bool:
    return "unconscious" in who.status or (
        is_too_stunned_to_act(who) and not fight.game.house.stunned_defend
    )


def _cost_on_the_spot(fight: ThreeD6Fight, who: Fighter) -> Cost | None:
    """None if there is nothing to pay with."""
    if fight.encounter is None or fight.game.house.defense_cost == "free":
        return {}
    if who.actions:
        return {"actions": 1}
    if who.extra_actions:
        return {"extra_actions": 1}
    price = fight.game.house.extra_action_price
    if who.speed_bank >= price and costs.may_buy(fight, who):
        return {"speed_bank": price}
    return None


def _appraise(
    fight: ThreeD6Fight, who: Fighter, guard: str, attack: ThreeD6Action | None
) -> Defense:
    return validate(Defense(fight, who, fight.game.plain_answer(guard), attack))


def _obstacle(
    fight: ThreeD6Fight, who: Fighter, guard: str, hit: Attack, *, unpaid: bool
) -> Refusal | None:
    if who.status and _is_helpless(fight, who):
        state = "Unconscious" if "unconscious" in who.status else "Stunned"
        detail = f"{who.label} is {state}, and cannot defend"
        fight.add_refusal("blocked_by_condition", "defense.helpless", detail)
    _validate_means(fight, who, guard, no_room=bool(hit.dodge.no_room))
    if unpaid:
        bank = (
            ", nor enough in the Speed Bank,"
            if costs.may_buy(fight, who)
            else ", and may buy none,"
        )
        detail = f"{who.label} has no action left{bank} to raise a guard"
        fight.add_refusal("cannot_pay", "guard.on_the_spot", detail)
    return fight.take_refusal()


def _skill_bonuses(
    fight: ThreeD6Fight, who: Fighter, guard: str, hit: Attack, *, armed: bool
) -> list[Bonus]:
    """All of a defence's target but Agility."""
    if guard == "parry":
        return _parry_bonuses(fight, who)
    terms, bonuses = hit.dodge, [checks.skill_bonus(who, "unarmed", "action.dodge")]
    if armed if terms.armed_opponent is None else terms.armed_opponent:
        bonuses.append(("armed opponent", fight.game.house.dodge_armed_modifier, "action.dodge"))
    if terms.surprise_move:
        bonuses.append(("Surprise Move", terms.surprise_move, "action.dodge"))
    if terms.supporting_skill:
        bonuses.append(("Supporting Skill", terms.supporting_skill, "action.dodge"))
    return bonuses


def _choose(
    fight: ThreeD6Fight, who: Fighter, hit: Attack, attack: ThreeD6Action | None, *, armed: bool
) -> Any:
    """The `Answer` of someone whose guard is not up, with the guard paid for."""
    cost = _cost_on_the_spot(fight, who)
    options, obstacles = [NO_DEFENSE], {}
    given = fight.given_answer(who, "defense")
    # With nothing to pay with, the reasons matter only to someone who asked for a guard.
    for guard in GUARDS if cost is not None or given else ():
        defense = _appraise(fight, who, guard, attack)
        obstacles[guard] = _obstacle(fight, who, guard, hit, unpaid=cost is None)
        if not obstacles[guard]:
            bonuses = _skill_bonuses(fight, who, guard, hit, armed=armed)
            price = combined(cost or {}, defense.price)
            worth = total_of([*bonuses, *defense.adjustments.bonuses])
            options.append(Option(guard, price, _TEXTS[guard], worth))
    if given and not offered(given.value, options):
        for guard in GUARDS:
            if match(str(given.value), (guard,)) and (obstacle := obstacles[guard]):
                raise obstacle.as_error()

    if attack:
        answer = fight.decide(who, "defense", options, "against", attack, about=hit)
    else:
        # Take Hit comes after the moment to defend, so nobody is asked and no tactic chooses.
        answer = fight.decide(who, "defense", options if given else (NO_DEFENSE,))
    if answer.value != NO_DEFENSE.value:
        fight.log(events.guard_raised, "guard.on_the_spot", who, guard=answer.value)
        fight.tally(who, "actions", answer.value)
        costs.spend(fight, who, cost or {}, "guard.on_the_spot")
        if fight.encounter is not None:
            who.guard = answer.value
    elif who.status and _is_helpless(fight, who):
        fight.log(events.helpless, "defense.helpless", who)
    return answer


def pass_over(fight: ThreeD6Fight, who: Fighter, why: str) -> None:
    """Tells why a guard that is up, if there is one, has no part in this blow."""
    if who.guard:
        fight.log(events.guard_passed_over, "guard.raised", who, guard=who.guard, why=why)


def _guard_can_answer(
    fight: ThreeD6Fight, who: Fighter, guard: str, hit: Attack, attack: ThreeD6Action | None
) -> bool:
    _appraise(fight, who, guard, attack)
    obstacle = _obstacle(fight, who, guard, hit, unpaid=False)
    # Helplessness has an event of its own.
    if obstacle and not _is_helpless(fight, who):
        pass_over(fight, who, obstacle.detail)
    return obstacle is None


def _wear_out(fight: ThreeD6Fight, who: Fighter) -> None:
    if who.guard and fight.game.house.guard_lasts == "one_attack":
        lower_guard(fight, who)


def accept_table_roll(fight: ThreeD6Fight, who: Fighter, guard: str) -> None:
    """A defence that was rolled at the table stands for the roll of any guard that is up."""
    if who.guard == guard:
        fight.log(events.guard_answered, "guard.take_hit", who, guard=guard)
        _wear_out(fight, who)
    else:
        pass_over(fight, who, f"A {guard} was rolled in its place")


def defend(
    fight: ThreeD6Fight, who: Fighter, hit: Attack, attack: ThreeD6Action | None, *, armed: bool
) -> checks.CheckOutcome | None:
    """The roll of the target's guard, if it has one up or raises one."""
    given = fight.given_answer(who, "defense")
    if given and not (isinstance(given.value, str) and match(given.value, _ANSWERS)):
        detail = unknown("defense", str(given.value), _ANSWERS)
        raise RefusedError("not_allowed", "guard.on_the_spot", detail)
    if who.guard and _guard_can_answer(fight, who, who.guard, hit, attack):
        # The guard answers by itself; an answer that names it can still carry a modifier.
        answer = fight.decide(who, "defense", (Option(who.guard, {}, ""),))
        rule = "guard.raised" if attack else "guard.take_hit"
        fight.log(events.guard_answered, rule, who, guard=who.guard)
    else:
        answer = _choose(fight, who, hit, attack, armed=armed)
    guard = answer.value
    if guard == NO_DEFENSE.value:
        return None
    try:
        defense = validate(Defense(fight, who, answer, attack))
    except InvalidError as error:
        raise error.under("choices", who.id, "defense") from None
    fight.raise_if_refused()
    defense.pay()
    bonuses = _skill_bonuses(fight, who, guard, hit, armed=armed)
    outcome = defense.make_roll(bonuses, hit.defense_modifier + answer.modifier)
    outcome.guard = guard
    checks.log_result(fight, who, guard, outcome)
    _wear_out(fight, who)
    defense.conclude(defense.first_target, outcome)
    defense.conclude_use()
    return outcome
