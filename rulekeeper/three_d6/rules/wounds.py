"""Damage that has got past Resilience."""

from rulekeeper.core.effects.applying import fire
from rulekeeper.core.effects.situation import Situation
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
    if not (target.effects and any(taken)):
        _lower(fight, target, taken, dealer)
        return taken
    taken = _changed(_situation(fight, target, taken, kind, dealer), taken)
    _lower(fight, target, taken, dealer)
    if any(taken):
        fire(_situation(fight, target, taken, kind, dealer), "damaged")
    return taken


def _situation(
    fight: ThreeD6Fight, target: Fighter, taken: Pair, kind: str | None, dealer: Fighter | None
) -> Situation:
    pools = [f"pool:{pool}" for pool, n in zip(("stamina", "body"), taken, strict=True) if n]
    return Situation(fight, target, dealer, facts=(*pools, f"damage:{kind or ''}"))


def _changed(situation: Situation, taken: Pair) -> Pair:
    found = fire(situation, "take_damage")
    stamina = max(0, found.figure("stamina_damage", taken[0]))
    body = max(0, found.figure("body_damage", taken[1]))
    if (stamina, body) != taken:
        fight: ThreeD6Fight = situation.fight
        who = situation.bearer
        by = list(dict.fromkeys(change.label for change in found.figures))
        fight.log(
            events.damage_changed,
            found.rules[0],
            who,
            situation.other,
            by=by,
            stamina=stamina,
            body=body,
        )
        fight.cite(*found.rules)
    return stamina, body


def _lower(fight: ThreeD6Fight, target: Fighter, taken: Pair, dealer: Fighter | None) -> None:
    house = fight.game.house
    watching = fight.interactive and not is_morale_due(house, target)
    stamina, body = target.stamina, target.body
    target.stamina, target.body = lowered(stamina, taken[0]), lowered(body, taken[1])
    fight.damage_dealt += ((target.id, "stamina", taken[0]), (target.id, "body", taken[1]))
    if (usage := fight.usage) is not None:
        for pool, amount in (("stamina", taken[0]), ("body", taken[1])):
            if amount:
                usage[target.id, "damage_taken", pool] += amount
                if dealer:
                    usage[dealer.id, "damage_dealt", pool] += amount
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
