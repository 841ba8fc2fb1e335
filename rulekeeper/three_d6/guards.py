"""Parry and Dodge: raising a guard, and rolling it against a Hit."""

from collections.abc import Hashable, Sequence
from typing import Final, cast

from rulekeeper.core.choices import Option, Value
from rulekeeper.core.errors import RefusedError
from rulekeeper.core.events import Bonus, total_of
from rulekeeper.core.fight import offered
from rulekeeper.core.names import match, unknown
from rulekeeper.three_d6 import actions, checks
from rulekeeper.three_d6.commands import Act, Hit
from rulekeeper.three_d6.damage import ClashRules, Defense, clash
from rulekeeper.three_d6.state import Fighter, Guard, Outcome, Scene
from rulekeeper.three_d6.vitals import is_dazed, lower_guard

ARMED_OPPONENT: Final = -2
GUARDS: Final[tuple[Guard, ...]] = ("parry", "dodge")
NO_DEFENSE: Final = Option("none", {}, "No defence")
_TEXTS: Final = {
    "parry": "Parry: Agility and the better skill of weapon or shield",
    "dodge": "Dodge: Agility and unarmed skill",
}


def _parry_skills(who: Fighter) -> list[str]:
    return [held.skill for held in (who.weapon, who.off_hand, who.shield) if held]


def _object_to_guard(fight: Scene, who: Fighter, guard: str, *, no_room: bool = False) -> None:
    if guard == "parry" and not (who.weapon or who.off_hand or who.shield):
        detail = f"Parry needs a weapon or a shield; {who.label} has neither"
        fight.object("needs_equipment", "action.parry", detail)
    elif guard == "dodge" and no_room:
        fight.object("not_allowed", "action.dodge", f"{who.label} has no room to dodge")


def raise_guard(fight: Scene, command: Act) -> Outcome:
    who, guard = fight.edit(command.actor, "actor"), cast("Guard", command.type)
    house = fight.game.house
    if house.defense_cost == "free":
        actions.object_to_state(fight, who, dazed_may=house.stunned_defend)
        cost = {}
    else:
        cost = actions.vet_action(fight, who, guard, dazed_may=house.stunned_defend)
    _object_to_guard(fight, who, guard)
    actions.take_action(fight, who, guard, cost)
    who.guard = guard
    fight.log("guard_raised", "guard.raised", who, guard=guard)
    return Outcome(success=True)


def _is_helpless(fight: Scene, who: Fighter) -> bool:
    return "unconscious" in who.status or (is_dazed(who) and not fight.game.house.stunned_defend)


def _cost_on_the_spot(fight: Scene, who: Fighter) -> actions.Cost | None:
    """None if there is nothing to pay with."""
    if fight.encounter is None or fight.game.house.defense_cost == "free":
        return {}
    if who.actions:
        return {"actions": 1}
    if who.extra_actions:
        return {"extra_actions": 1}
    if who.speed_bank >= actions.EXTRA_ACTION_PRICE and actions.may_buy(fight, who):
        return {"speed_bank": actions.EXTRA_ACTION_PRICE}
    return None


def _obstacle(
    fight: Scene, who: Fighter, guard: str, hit: Hit, *, unpaid: bool
) -> RefusedError | None:
    if who.status and _is_helpless(fight, who):
        state = "Unconscious" if "unconscious" in who.status else "Stunned"
        detail = f"{who.label} is {state}, and cannot defend"
        fight.object("blocked_by_condition", "defense.helpless", detail)
    _object_to_guard(fight, who, guard, no_room=hit.dodge.no_room)
    if unpaid:
        detail = f"{who.label} has no action left, nor enough in the Speed Bank, to raise a guard"
        fight.object("cannot_pay", "guard.on_the_spot", detail)
    return fight.withdraw_objections()


def _skill_bonuses(fight: Scene, who: Fighter, guard: str, hit: Hit, *, armed: bool) -> list[Bonus]:
    """All of a defence's target but Agility."""
    if guard == "parry":
        skills = _parry_skills(who)
        if fight.game.house.parry_skill == "any":
            skills.append("shield")
        best = max(skills, key=lambda skill: who.skills.get(skill, 0))
        return [checks.skill_bonus(who, best, "parry.carried")]
    terms = hit.dodge
    against_arms = armed if terms.armed_opponent is None else terms.armed_opponent
    extras = (
        ("armed opponent", ARMED_OPPONENT * against_arms),
        ("Surprise Move", terms.surprise_move),
        ("Supporting Skill", terms.supporting_skill),
    )
    bonuses = [checks.skill_bonus(who, "unarmed", "action.dodge")]
    return bonuses + [(source, value, "action.dodge") for source, value in extras if value]


def _worth(who: Fighter, cost: actions.Cost | None) -> bool:
    """The `auto` tactic gives up its own action only once it is badly hurt."""
    return cost is not None and ("actions" not in cost or 2 * who.body <= who.max_body)


def _choose(fight: Scene, who: Fighter, hit: Hit, *, armed: bool) -> tuple[Guard | None, int]:
    """The defence of someone whose guard is not up, paid for, and the answer's modifier."""
    cost = _cost_on_the_spot(fight, who)
    if fight.is_left_to_tactic(who, "defense") and not _worth(who, cost):
        return None, 0
    obstacles = {guard: _obstacle(fight, who, guard, hit, unpaid=cost is None) for guard in GUARDS}
    options = [NO_DEFENSE, *(Option(g, cost or {}, _TEXTS[g]) for g in GUARDS if not obstacles[g])]
    given = fight.given_answer(who, "defense")
    if given and not offered(given.value, options):
        for guard in GUARDS:
            if match(str(given.value), (guard,)) and (obstacle := obstacles[guard]):
                raise obstacle
        detail = unknown("defense", str(given.value), ("none", *GUARDS))
        raise RefusedError("not_allowed", "guard.on_the_spot", detail)

    def tactic(fight: Scene, who: Fighter, options: Sequence[Option]) -> Value:
        if not _worth(who, cost):
            return NO_DEFENSE.value
        return max(
            (str(option.value) for option in options[1:]),
            key=lambda guard: total_of(_skill_bonuses(fight, who, guard, hit, armed=armed)),
        )

    attacker = fight.combatants[hit.actor].label
    answer = fight.decide(who, "defense", options, tactic, f"against {attacker}'s Hit")
    if answer.value == NO_DEFENSE.value:
        if who.status and _is_helpless(fight, who):
            fight.log("helpless", "defense.helpless", who)
        return None, 0
    fight.log("guard_raised", "guard.on_the_spot", who, guard=answer.value)
    actions.spend(fight, who, cost or {}, "guard.on_the_spot")
    if fight.encounter is not None:
        who.guard = answer.value
    return answer.value, answer.modifier


def _judge(
    roll: int, target: int, standard: checks.Standard, guard: str, hit_score: int, rules: ClashRules
) -> Hashable:
    return clash(hit_score, Defense(guard, target - roll, standard.succeeds(roll, target)), rules)


def defend(fight: Scene, who: Fighter, hit: Hit, hit_score: int, *, armed: bool) -> Defense | None:
    guard, modifier = who.guard, 0
    if guard and not _obstacle(fight, who, guard, hit, unpaid=False):
        # The guard answers by itself; an answer that names it can still carry a modifier.
        modifier = fight.decide(who, "defense", (Option(guard, {}, ""),), _unasked).modifier
        fight.log("guard_answered", "guard.raised", who, guard=guard)
    else:
        guard, modifier = _choose(fight, who, hit, armed=armed)
    if guard is None:
        return None
    bonuses = [checks.stat_bonus(who, "agility", f"action.{guard}")]
    bonuses += _skill_bonuses(fight, who, guard, hit, armed=armed)
    terms = (guard, hit_score, fight.game.clash_rules)
    rolled = checks.check(
        fight, who, "defense", bonuses, hit.defense_modifier + modifier, _judge, *terms
    )
    checks.decided(fight, who, guard, rolled)
    if who.guard and fight.game.house.guard_lasts == "one_attack":
        lower_guard(fight, who)
    return Defense(guard, rolled.score or 0, bool(rolled.success))


def _unasked(fight: Scene, who: Fighter, options: Sequence[Option]) -> Value:
    return options[0].value
