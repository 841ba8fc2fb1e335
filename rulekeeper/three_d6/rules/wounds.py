"""Damage that has got past Resilience."""

from collections.abc import Iterator
from itertools import compress

from rulekeeper.core.effects.applying import fire_on_damage
from rulekeeper.core.runtime.conditions import lose
from rulekeeper.three_d6.model import events
from rulekeeper.three_d6.model.dice import Pair
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules.vitals import is_morale_due, lowered


def wound(
    fight: ThreeD6Fight, target: Fighter, taken: Pair, kind: str | None, dealer: Fighter | None
) -> Pair:
    """Takes the damage off the target, and returns it as the target's effects left it."""
    if any(taken):
        found = fire_on_damage("take_damage", fight, target, dealer, _pools(taken), kind)
        stamina = max(0, found.figure("stamina_damage", taken[0]))
        body = max(0, found.figure("body_damage", taken[1]))
        if (stamina, body) != taken:
            rule, by, taken = found.rules[0], found.labels, (stamina, body)
            fight.log(
                events.damage_changed, rule, target, dealer, by=by, stamina=stamina, body=body
            )
            fight.cite(*found.rules)
    _lower(fight, target, taken, dealer)
    if any(taken):
        fire_on_damage("damaged", fight, target, dealer, _pools(taken), kind)
    return taken


def _pools(taken: Pair) -> Iterator[str]:
    return compress(("stamina", "body"), taken)


def _lower(fight: ThreeD6Fight, target: Fighter, taken: Pair, dealer: Fighter | None) -> None:
    house = fight.game.house
    watching = fight.interactive and not is_morale_due(house, target)
    stamina, body = target.stamina, target.body
    target.stamina, target.body = lowered(stamina, taken[0]), lowered(body, taken[1])
    fight.record_damage(target, "stamina", taken[0], dealer)
    fight.record_damage(target, "body", taken[1], dealer)
    if fight.interactive:
        before = events.Pools(stamina=stamina, body=body)
        after = events.Pools(stamina=target.stamina, body=target.body)
        fight.log(
            events.damaged,
            "damage.taken",
            target,
            stamina=taken[0],
            body=taken[1],
            before=before,
            after=after,
        )
    if target.conditions and any(taken) and house.damage_ends_staying_active:
        lose(fight, target, "staying_active", "stay_active.limits")
    if target.stamina < 0 or target.body < 0 or target.conditions:
        fight.mark_changed(target)
    fight.settle()
    if watching and is_morale_due(house, target):
        fight.log(events.morale_due, "morale.due", target)
