"""What a combatant's `always` effects come to just now."""

from collections.abc import Collection
from typing import Any

from rulekeeper.core.effects.applying import apply, is_in_force
from rulekeeper.core.effects.situation import Adjustments, Situation
from rulekeeper.core.effects.sources import BLOCKS, ActiveEffect
from rulekeeper.core.model.effects import Source
from rulekeeper.core.model.events import Bonus


def standing_adjustments(fight: Any, who: Any) -> Adjustments:
    return apply(Situation(fight, who), who.effects.get("always", ()))


def as_modifiers(adjustments: Adjustments, figure: str, base: int) -> list[Bonus]:
    """The changes to a figure, each worth what it adds to those before it."""
    changes = [change for change in adjustments.figures if change.figure == figure]
    modifiers = []
    for change in sorted(changes, key=lambda change: not change.replaces):
        after = Adjustments(figures=(change,)).figure(figure, base)
        if after != base:
            modifiers.append((change.label, after - base, change.rule))
        base = after
    return modifiers


def blocker(
    fight: Any, who: Any, traits: Collection[str], despite: Collection[str]
) -> Source | None:
    """The first source that rules out an action with these traits."""
    for active in who.effects.get(BLOCKS, ()):
        for operation in active.effect.do:
            blocked = operation.block == "any" or operation.block in traits
            if blocked and active.source.name not in despite and _holds_now(fight, who, active):
                source: Source = active.source
                return source
    return None


def preventer(fight: Any, who: Any, condition: str) -> Source | None:
    """The first source that keeps this condition off."""
    for active in who.effects.get("always", ()):
        prevents = any(operation.prevent == condition for operation in active.effect.do)
        if prevents and _holds_now(fight, who, active):
            source: Source = active.source
            return source
    return None


def _holds_now(fight: Any, who: Any, active: ActiveEffect) -> bool:
    is_plain = not active.effect.when and active.source.kind != "item"
    return is_plain or is_in_force(Situation(fight, who), active)
