"""Take Hit: what a defence leaves of a blow, the damage dice, absorption, and the wound."""

from dataclasses import dataclass
from typing import Final

from rulekeeper.core.effects.applying import standing_adjustments
from rulekeeper.core.effects.damage import Incoming
from rulekeeper.core.effects.situation import HitRecord
from rulekeeper.core.model.events import total_of
from rulekeeper.core.runtime.conditions import lose
from rulekeeper.three_d6.model import events
from rulekeeper.three_d6.model.clash import Clash, Defense, effective_score, resolve_clash
from rulekeeper.three_d6.model.dice import DamageDice, Pair
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.house_rules import HouseRules
from rulekeeper.three_d6.model.outcomes import Absorbed, Harm, Outcome
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules.vitals import is_morale_due, lowered

NO_HARM: Final = Harm()
_NOTHING_ABSORBED: Final = Absorbed(armor=NO_HARM, shield=NO_HARM)


def absorbed_by(resilience: int, raw: Pair, house: HouseRules) -> Pair:
    """The Stamina and Body damage that Resilience absorbs, a point of each in turn."""
    step = 1 if house.absorb_first == "stamina" else -1
    first, second = raw[::step]
    of_first, of_second = min(first, (resilience + 1) // 2), min(second, resilience // 2)
    if house.absorb_spillover:
        of_first, of_second = min(first, resilience - of_second), min(second, resilience - of_first)
    return (of_first, of_second) if step == 1 else (of_second, of_first)


@dataclass(slots=True)
class Blow:
    striker: Fighter
    """The attacker, or the target of a `damage` command."""
    raw: Pair
    damage_type: str | None
    ignore_shield: bool
    ignore_armor: bool
    parried: bool
    record: HitRecord


def missed(outcome: Outcome) -> Outcome:
    outcome.success = outcome.graze = outcome.shield_used = False
    outcome.raw = outcome.damage = NO_HARM
    outcome.absorbed = _NOTHING_ABSORBED
    return outcome


def log_defense(
    fight: ThreeD6Fight, blow_by: Fighter, target: Fighter, defense: Defense, outcome: Outcome
) -> None:
    """Tells what the defence did to the hit score, which is `outcome.score`."""
    if defense.success:
        hit_score = outcome.score or 0
        result = resolve_clash(hit_score, defense, fight.game.clash_rules)
        fight.log(
            events.defended,
            "defense.effective",
            target,
            blow_by,
            defense=defense.kind,
            hit_score=hit_score,
            defense_score=defense.score,
            effective_score=effective_score(hit_score, defense),
            lands=result.lands,
            graze=result.graze,
        )
        if defense.kind == "parry":
            fight.cite("parry.lowers")
        if outcome.effective_score == 0:
            fight.cite("defense.graze")


def take_hit(
    fight: ThreeD6Fight, blow: Blow, target: Fighter, result: Clash, outcome: Outcome
) -> Outcome:
    raw = blow.raw
    if result.graze:
        raw = (raw[0] // 2, raw[1] // 2)
        fight.log(events.grazed, "defense.graze", target, blow.striker, stamina=raw[0], body=raw[1])
    outcome.success, outcome.graze = True, result.graze
    outcome.raw = Harm(stamina=raw[0], body=raw[1])
    outcome.shield_used = bool(target.shield) and result.shield_reached and not blow.ignore_shield
    taken = _absorb(fight, blow, target, raw, outcome)
    taken = wound(fight, target, taken, blow.damage_type, blow.record, raw)
    outcome.damage = Harm(stamina=taken[0], body=taken[1])
    return outcome


def roll_damage(
    fight: ThreeD6Fight, roller: Fighter, damage_class: int, kind: str, *, suffered: bool = False
) -> Pair:
    """`suffered` is for Take Hit, where the dice are those of whoever takes the damage."""
    table = kind if kind in fight.game.damage_tables else "impact"
    dice = DamageDice(damage_class, fight.game.damage_tables[table])
    raw: Pair = fight.roll((roller, "damage", dice)).reading()
    if fight.interactive:
        rule, harm = f"damage.{table}_table", events.pools(raw)
        thrown = fight.facts_of_roll(roller, "damage", dice)
        fight.log(events.roll, rule, roller, **thrown, table=kind, suffered=suffered, **harm)
        fight.cite("damage.dice", *["damage.other_types"] * (table != kind))
    return raw


def _absorb(fight: ThreeD6Fight, blow: Blow, target: Fighter, raw: Pair, outcome: Outcome) -> Pair:
    house, striker = fight.game.house, blow.striker
    armor = 0 if blow.ignore_armor else _armor_under_effects(fight, target)
    shield = target.shield.resilience if target.shield and outcome.shield_used else 0
    by_armor = absorbed_by(armor, raw, house)
    by_both = absorbed_by(armor + shield, raw, house) if shield else by_armor
    by_shield = by_both[0] - by_armor[0], by_both[1] - by_armor[1]
    outcome.absorbed = Absorbed(
        armor=Harm(stamina=by_armor[0], body=by_armor[1]),
        shield=Harm(stamina=by_shield[0], body=by_shield[1]) if shield else NO_HARM,
    )
    if fight.interactive:
        _explain_resilience(fight, blow, target, outcome)
        for part, points, taken in (("armor", armor, by_armor), ("shield", shield, by_shield)):
            if points:
                rule, harm = "resilience.order", events.pools(taken)
                fight.log(
                    events.absorbed, rule, target, striker, by=part, resilience=points, **harm
                )
                fight.cite("resilience.alternates")
    return raw[0] - by_both[0], raw[1] - by_both[1]


def _armor_under_effects(fight: ThreeD6Fight, who: Fighter) -> int:
    steps = standing_adjustments(fight, who).steps("armor", who.armor)
    parts = [("armour", who.armor, "resilience.alternates"), *steps]
    total = max(0, total_of(parts))
    if steps:
        fight.log(events.armor_changed, steps[0][2], who, modifiers=parts, total=total)
    return total


def _explain_resilience(fight: ThreeD6Fight, blow: Blow, target: Fighter, outcome: Outcome) -> None:
    if blow.ignore_armor and target.armor:
        fight.log(events.ignored, "resilience.flags", target, part="armour")
    if target.shield and blow.ignore_shield:
        fight.log(events.ignored, "resilience.flags", target, part="shield")
    elif target.shield:
        parry = outcome.defense_score if blow.parried else None
        by_the_book = parry is not None and parry >= 0
        rule = "resilience.shield" if by_the_book else "resilience.shield_test"
        hit, used, striker = outcome.score, bool(outcome.shield_used), blow.striker
        fight.log(
            events.shield_tested, rule, target, striker, hit_score=hit, parry_score=parry, used=used
        )
        fight.cite("resilience.shield", "resilience.shield_test")


def wound(
    fight: ThreeD6Fight, target: Fighter, taken: Pair, kind: str | None, hit: HitRecord, raw: Pair
) -> Pair:
    """Takes the damage off the target, and returns it as the target's effects left it.

    `raw` is the damage before Resilience.
    """
    incoming, dealer = Incoming(fight, target, kind, hit), hit.dealer
    typed = incoming.by_type(_by_pool(taken))
    found = incoming.adjust(typed)
    changed = {pool: max(0, found.figure(f"{pool}_damage", n)) for pool, n in typed.items()}
    if changed != typed:
        stamina, body, rule = changed["stamina"], changed["body"], found.rules[0]
        fight.log(
            events.damage_changed, rule, target, dealer, by=found.labels, stamina=stamina, body=body
        )
        fight.cite(*found.rules)
    left = incoming.into_wards(changed, found)
    taken = left["stamina"], left["body"]
    _lower(fight, target, taken, dealer)
    incoming.conclude(_by_pool(raw), left, left)
    return taken


def _by_pool(points: Pair) -> dict[str, int]:
    return {"stamina": points[0], "body": points[1]}


def _lower(fight: ThreeD6Fight, target: Fighter, taken: Pair, dealer: Fighter | None) -> None:
    house = fight.game.house
    may_become_due = fight.interactive and not is_morale_due(house, target)
    stamina, body = target.stamina, target.body
    target.stamina, target.body = lowered(stamina, taken[0]), lowered(body, taken[1])
    fight.record_damage(target, "stamina", taken[0], dealer)
    fight.record_damage(target, "body", taken[1], dealer)
    if fight.interactive:
        before, after = events.pools((stamina, body)), events.pools((target.stamina, target.body))
        harm = events.pools(taken)
        fight.log(events.damaged, "damage.taken", target, **harm, before=before, after=after)
    if target.conditions and any(taken) and house.damage_ends_staying_active:
        lose(fight, target, "staying_active", "stay_active.limits")
    if target.stamina < 0 or target.body < 0 or target.conditions:
        fight.mark_changed(target)
    fight.settle()
    if may_become_due and is_morale_due(house, target):
        fight.log(events.morale_due, "morale.due", target)
