"""Applies the effects that a moment triggers."""

from collections.abc import Iterable
from typing import Any

from rulekeeper.core.effects.matching import first_unmet
from rulekeeper.core.effects.options import ask_level
from rulekeeper.core.effects.situation import UNADJUSTED, Adjustments, Situation, Taken
from rulekeeper.core.effects.sources import ActiveEffect
from rulekeeper.core.runtime.fight import Fight


def apply(
    situation: Situation, actives: Iterable[ActiveEffect], *, options: bool = True
) -> Adjustments:
    """Applies each effect whose tags hold. Unless `options`, those for `using` are left out.

    Consequences happen at once. The rest adds up in what is returned, for the rule to read.
    """
    adjustments, situation.conditions = situation.adjustments, situation.bearer.conditions
    for active in actives:
        if not _is_in_force(situation, active):
            continue
        level = 1
        if active.is_decision:
            level = ask_level(situation, active)
        elif active.effect.pay is not None:
            level = situation.using.get(active.option, 0) if options else 0
            adjustments.on_offer += (active,) * options
            if level:
                adjustments.taken += (Taken(active, level),)
                situation.using.applied.add(active.option)
        if level:
            situation.level = level
            for operation in active.effect.do:
                operation.apply(situation)
    return adjustments


def _is_in_force(situation: Situation, active: ActiveEffect) -> bool:
    fight, when, situation.active = situation.fight, active.effect.when, active
    fight.work.charge(2 * len(active.effect.do))
    if when and first_unmet(when, situation) is not None:
        return False
    return active.source.kind != "item" or bool(
        fight.game.is_item_in_use(situation.bearer, situation.parameter, situation.action)
    )


def fire(situation: Situation, trigger: str) -> Adjustments:
    return apply(situation, situation.bearer.effects.get(trigger, ()))


def roll_adjustments(
    situation: Situation, effects: Iterable[ActiveEffect], granted: Adjustments, *, options: bool
) -> Adjustments:
    """What the effects on `roll` give a roll, after which comes what its action was `granted`."""
    logged = len(situation.fight.events)
    found = apply(situation, effects, options=options)
    found.bonuses += granted.bonuses
    found.swaps += granted.swaps
    found.used_up = situation.fight.conditions_used_since(logged)
    return found


def standing_adjustments(fight: Fight[Any, Any], who: Any) -> Adjustments:
    """What a combatant's `always` effects come to just now."""
    return fire(Situation(fight, who), "always") if "always" in who.effects else UNADJUSTED


def fire_on_damage(
    trigger: str, fight: Fight[Any, Any], who: Any, dealer: Any, pools: Iterable[str], kind: Any
) -> Adjustments:
    """Fires `take_damage` or `damaged`. `kind` is the damage type, if there is one."""
    if trigger not in who.effects:
        return UNADJUSTED
    facts = (*(f"pool:{pool}" for pool in pools), f"damage:{kind or ''}")
    return fire(Situation(fight, who, dealer, facts=facts), trigger)
