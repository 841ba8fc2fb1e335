"""What a blow is struck with, and the row of a homebrew action."""

from dataclasses import dataclass
from functools import cached_property

from rulekeeper.core.effects.sources import EffectIndex, index_of
from rulekeeper.core.model.effects import Source
from rulekeeper.core.model.events import Bonus
from rulekeeper.core.names import title
from rulekeeper.three_d6.model.homebrew import HomebrewAction


@dataclass(slots=True)
class AttackMode:
    hand: str
    """`weapon`, `off_hand`, `shield`, `unarmed`, or `natural` for an action with its own dice."""
    label: str
    skill: str
    strength: int
    """The Strength that sets the Stamina cost."""
    damage_class: int
    damage_type: str
    to_hit: int = 0


@dataclass(frozen=True, kw_only=True)
class ActionRow(HomebrewAction):
    """A homebrew action, with its names spelt as the game does."""

    name: str

    @cached_property
    def source(self) -> Source:
        return Source("action", self.name, title(self.name), f"action.{self.name}", self.effects)

    @cached_property
    def effect_index(self) -> EffectIndex:
        return index_of([(self.source, None)])

    @property
    def takes_action(self) -> bool:
        return self.cost is None or "actions" in self.cost

    @property
    def points(self) -> dict[str, int]:
        """What it costs besides an action."""
        return {pool: n for pool, n in (self.cost or {}).items() if pool != "actions"}

    @property
    def own_bonus(self) -> list[Bonus]:
        return [(self.source.label, self.bonus, self.source.rule)] if self.bonus else []

    @property
    def kind(self) -> str:
        return "attack" if self.like else "miscellaneous"
