"""Initiative, and what each round brings."""

from collections.abc import Sequence

from rulekeeper.core.effects.applying import standing_adjustments
from rulekeeper.core.model.events import Bonus, total_of
from rulekeeper.core.model.shapes import MAX_POINTS, copy_with
from rulekeeper.core.runtime.conditions import facts_of, one_rank_less, revise
from rulekeeper.three_d6.model import events
from rulekeeper.three_d6.model.dice import BEST_ROLL, ONE_D6
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.house_rules import HouseRules
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules import checks
from rulekeeper.three_d6.rules.vitals import is_too_stunned_to_act


def weapon_bonuses(house: HouseRules, who: Fighter) -> list[Bonus]:
    weapon, rule = who.weapon, "initiative.order"
    if who.off_hand:
        rule = "initiative.ambidextrous" if who.ambidextrous else "initiative.weapon"
        either = who.ambidextrous or house.initiative_weapon == "better"
        if either and (weapon is None or who.off_hand.initiative > weapon.initiative):
            weapon = who.off_hand
    shown = weapon and (weapon.initiative or who.off_hand)
    return [(weapon.label, weapon.initiative, rule)] if weapon and shown else []


def roll_initiative(fight: ThreeD6Fight, who: Fighter) -> None:
    bonuses = weapon_bonuses(fight.game.house, who)
    outcome = checks.check(fight, who, "initiative", "initiative.order", bonuses)
    who.initiative = outcome.score
    who.tracking = copy_with(who.tracking, natural_three=outcome.roll == BEST_ROLL)


def turn_order_key(house: HouseRules, who: Fighter) -> tuple[int, ...]:
    target = who.stats.get("initiative", 0) + total_of(weapon_bonuses(house, who))
    by_target = house.initiative_ties == "target"
    return who.initiative or 0, who.tracking.natural_three, target if by_target else 0


def fade(fight: ThreeD6Fight, who: Fighter, name: str) -> None:
    rule = f"condition.{name}"
    if left := revise(fight, who, name, one_rank_less, rule):
        fight.log(events.rank_changed, rule, who, **facts_of(left), rank=left.rank or 0)


def begin_round(fight: ThreeD6Fight, order: Sequence[str]) -> None:
    house = fight.game.house
    for who in map(fight.edit, order):
        who.actions = 1
        if (unused := who.extra_actions) and house.extra_actions_expire:
            fight.log(events.extra_actions_lost, "extra_action.expiry", who, count=unused)
            who.extra_actions = 0
        if who.tracking.bought or who.tracking.tries:
            who.tracking = copy_with(who.tracking, bought=0, tries=0)
        if "unconscious" in who.status:
            continue
        if is_too_stunned_to_act(who) and not house.stunned_roll_speed:
            fight.log(events.inactive, "speed.active", who)
        else:
            _bank_speed(fight, who)


def _bank_speed(fight: ThreeD6Fight, who: Fighter) -> None:
    speed, rule = who.stat("speed"), "speed.bank"
    parts = [("Speed", speed, rule), *standing_adjustments(fight, who).steps("speed", speed)]
    face = fight.roll((who, "speed", ONE_D6)).reading()
    total, before = face + total_of(parts), who.speed_bank
    who.speed_bank = after = max(0, min(before + total, MAX_POINTS))
    if fight.interactive:
        die = fight.facts_of_roll(who, "speed", ONE_D6)
        fight.log(
            events.roll, rule, who, **die, modifiers=parts, total=total, before=before, after=after
        )
