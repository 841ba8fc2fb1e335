"""The kind of row that a spell is."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from rulekeeper.core.effects.sources import EffectIndex, index_of
from rulekeeper.core.model.effects import Effect, Source
from rulekeeper.core.model.homebrew import Area
from rulekeeper.core.model.map import ZoneKind
from rulekeeper.core.model.rules import Origin
from rulekeeper.core.names import title

School = Literal[
    "conjuration", "evocation", "transmutation", "transfiguration", "telekinesis", "command"
]


@dataclass(frozen=True, kw_only=True)
class SpellRow:
    name: str
    school: School | None
    summary: str
    origin: Origin = "author"
    keys: tuple[str, ...] = ()
    cites: tuple[str, ...] = ()
    """The ids of further rules that are cited whenever it is cast."""
    augmentations: tuple[tuple[str, int], ...] = ()
    """The name and the modifier of each built-in augmentation."""
    per_hex: int | None = None
    """The modifier for each hex of its area, the first included, if not the usual one."""

    against: str = ""
    """A realm, which makes it a Basic Attack, or the skill that resists it."""
    is_attack: bool = False
    """Whether modifiers to attack rolls apply to casting it."""
    is_welcome: bool = False
    """Whether the caster's allies decline to resist it."""
    radius: int = 0
    """Above 0, it reaches everyone within so many hexes of a point, at no further price."""

    pool: str = ""
    amount: int = 0
    """The damage, before Shifts."""
    damage_type: str | None = None
    area: Area | None = None
    effects: tuple[Effect, ...] = ()
    only_marks: bool = False
    """Whether its effects do no more than note who is under it, and the GM plays it out."""
    zone: ZoneKind | None = None
    zone_turns: int | None = None
    held: bool = False
    """Whether the caster holds it, and the conditions that it gives end with it."""

    @property
    def rule(self) -> str:
        return f"spell.{self.name}"

    @property
    def label(self) -> str:
        return title(self.name)

    @property
    def is_narrative(self) -> bool:
        return self.only_marks or not (self.pool or self.effects or self.zone)

    @cached_property
    def source(self) -> Source:
        return Source("spell", self.name, self.label, self.rule, self.effects, held=self.held)

    @cached_property
    def effect_index(self) -> EffectIndex:
        return index_of([(self.source, None)])
