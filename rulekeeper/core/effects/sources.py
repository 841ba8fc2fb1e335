"""What has effects, and each combatant's effects indexed by trigger."""

from collections.abc import Iterable, Mapping
from typing import Final, NamedTuple

from rulekeeper.core.model.effects import Effect, Source

BEFORE_THE_ROLL: Final = frozenset({"declare", "action", "roll"})
"""The triggers whose options are named in `using`. Later ones are decisions."""
OPTIONS: Final = "using"
"""Not a trigger: under this key the index also lists the effects that `using` can name."""


AURAS: Final = "aura"
"""Not a trigger either: under this key it lists the sources that have an aura."""
ONCE: Final = "result_once"
"""The effects on `result` that apply once for a use are under this key instead."""
_NO_EFFECT: Final = Effect(trigger=AURAS, do=())
Held = tuple[Source, str | None]
"""A source, with the parameter of a feat or the id of an item."""


class ActiveEffect(NamedTuple):
    effect: Effect
    source: Source
    parameter: str | None = None

    @property
    def option(self) -> str:
        """The option's name in `using` or in `choices`."""
        return self.effect.name or self.source.name

    @property
    def is_named_in_using(self) -> bool:
        return self.effect.pay is not None and not self.is_decision

    @property
    def is_decision(self) -> bool:
        effect = self.effect
        return effect.ask or (effect.pay is not None and effect.trigger not in BEFORE_THE_ROLL)


EffectIndex = Mapping[str, tuple[ActiveEffect, ...]]
NO_EFFECTS: Final[EffectIndex] = {}


def index_of(held: Iterable[Held]) -> EffectIndex:
    """By trigger: the decisions, then the rest, each in the order of their sources."""
    actives = [
        ActiveEffect(effect, source, parameter)
        for source, parameter in held
        for effect in (*source.effects, *[_NO_EFFECT] * bool(source.aura))
    ]
    index: dict[str, tuple[ActiveEffect, ...]] = {}
    for active in sorted(actives, key=lambda active: not active.effect.ask):
        trigger = ONCE if active.effect.once else active.effect.trigger
        for key in [trigger] + [OPTIONS] * active.is_named_in_using:
            index[key] = (*index.get(key, ()), active)
    return index
