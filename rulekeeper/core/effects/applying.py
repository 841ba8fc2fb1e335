"""Applies the effects that a moment triggers."""

from collections.abc import Iterable
from typing import Any, Final

from rulekeeper.core.effects.matching import first_unmet, in_words
from rulekeeper.core.effects.options import ask_level
from rulekeeper.core.effects.rolling import is_lucky
from rulekeeper.core.effects.situation import UNADJUSTED, Adjustments, Situation, Taken
from rulekeeper.core.effects.sources import ActiveEffect
from rulekeeper.core.model.effects import Not, Predicate
from rulekeeper.core.runtime.fight import APPLIED, Fight, Skipped

_NOT_NAMED: Final = "it is an option, and `using` does not name it"
_DECLINED: Final = "it is a decision, and was declined or could not be paid for"


def apply(
    situation: Situation, actives: Iterable[ActiveEffect], *, options: bool = True
) -> Adjustments:
    """Applies each effect whose tags hold. Unless `options`, those for `using` are left out.

    Consequences happen at once. The rest adds up in what is returned, for the rule to read.
    """
    adjustments, situation.conditions = situation.adjustments, situation.bearer.conditions
    for active in actives:
        if not is_in_force(situation, active):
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
        if situation.fight.skipped is not None and (options or not active.is_named_in_using):
            _note(situation, APPLIED if level else _DECLINED if active.is_decision else _NOT_NAMED)
        if level and is_lucky(situation):
            situation.level = level
            for operation in active.effect.do:
                operation.apply(situation)
    return adjustments


def is_in_force(situation: Situation, active: ActiveEffect) -> bool:
    fight, effect, situation.active = situation.fight, active.effect, active
    fight.work.charge(2 * len(effect.do))
    if effect.when and (unmet := first_unmet(effect.when, situation)) is not None:
        return _skip(situation, unmet)
    bearer, source = situation.bearer, active.source
    if source.kind == "item" and not fight.game.is_item_in_use(
        bearer, situation.parameter, situation.action
    ):
        return _skip(situation, why="the item is not in use")
    was_down = bearer.settled_down if situation.was_down is None else situation.was_down
    if was_down and not effect.works_while_down:
        return _skip(situation, why="its bearer is down")
    for operation in effect.do:
        if why := operation.hindrance(situation):
            return _skip(situation, why=why)
    return True


def _skip(situation: Situation, unmet: Predicate = "", why: str = "") -> bool:
    if situation.fight.skipped is not None:
        if isinstance(unmet, Not):
            why = f"{in_words(unmet.not_)} is true"
        _note(situation, why or f"{in_words(unmet)} is false")
    return False


def _note(situation: Situation, why: str) -> None:
    (effect, source, _), skipped = situation.active, situation.fight.skipped
    assert skipped is not None
    index = source.effects.index(effect)
    skipped[Skipped(situation.bearer.id, source.rule, index, effect.trigger, why)] = None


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
