"""Initiative, and what each round brings."""

from collections.abc import Sequence

from rulekeeper.core.events import Bonus, total_of
from rulekeeper.core.shapes import MAX_POINTS, altered
from rulekeeper.three_d6 import checks
from rulekeeper.three_d6.house_rules import HouseRules
from rulekeeper.three_d6.state import Fighter, Scene
from rulekeeper.three_d6.vitals import is_dazed


def weapon_bonuses(house: HouseRules, who: Fighter) -> list[Bonus]:
    weapon, rule = who.weapon, "initiative.order"
    if who.off_hand:
        rule = "initiative.ambidextrous" if who.ambidextrous else "initiative.weapon"
        either = who.ambidextrous or house.initiative_weapon == "better"
        if either and (weapon is None or who.off_hand.initiative > weapon.initiative):
            weapon = who.off_hand
    shown = weapon and (weapon.initiative or who.off_hand)
    return [(weapon.name, weapon.initiative, rule)] if weapon and shown else []


def roll_initiative(fight: Scene, who: Fighter) -> None:
    bonuses = [checks.stat_bonus(who, "initiative", "initiative.order")]
    bonuses += weapon_bonuses(fight.game.house, who)
    outcome = checks.check(fight, who, "initiative", bonuses, 0, None)
    who.initiative = outcome.score
    who.tracking = altered(who.tracking, natural_three=outcome.roll == checks.BEST_ROLL)


def precedence(house: HouseRules, who: Fighter) -> tuple[int, ...]:
    target = who.stats.get("initiative", 0) + total_of(weapon_bonuses(house, who))
    by_target = house.initiative_ties == "target"
    return who.initiative or 0, who.tracking.natural_three, target if by_target else 0


def begin_round(fight: Scene, order: Sequence[str]) -> None:
    house = fight.game.house
    for who in map(fight.edit, order):
        who.actions = 1
        if who.extra_actions and house.extra_actions_expire:
            fight.log("extra_actions_lost", "extra_action.expiry", who, count=who.extra_actions)
            who.extra_actions = 0
        if who.tracking.bought or who.tracking.tries:
            who.tracking = altered(who.tracking, bought=0, tries=0)
        if "unconscious" in who.status:
            continue
        if is_dazed(who) and not house.stunned_roll_speed:
            fight.log("inactive", "speed.active", who)
        else:
            _bank_speed(fight, who)


def _bank_speed(fight: Scene, who: Fighter) -> None:
    speed = checks.stat_bonus(who, "speed", "speed.bank")
    faces = fight.roll(who, "speed", checks.ONE_D6)
    total, before = faces[0] + speed[1], who.speed_bank
    who.speed_bank = max(0, min(before + total, MAX_POINTS))
    if fight.live:
        facts = {"key": "speed", "sides": checks.ONE_D6.sides, "faces": faces, "modifiers": [speed]}
        fight.log(
            "roll", "speed.bank", who, **facts, total=total, before=before, after=who.speed_bank
        )
