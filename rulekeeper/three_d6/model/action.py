"""An action as effects see it, and the row of a homebrew one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from rulekeeper.core.effects.situation import NO_OPTIONS, Adjustments, Using
from rulekeeper.core.effects.sources import EffectIndex, index_of
from rulekeeper.core.model.effects import Source
from rulekeeper.core.model.events import Bonus
from rulekeeper.core.text.names import title
from rulekeeper.three_d6.model.homebrew import HomebrewAction
from rulekeeper.three_d6.model.state import Fighter

Cost = Mapping[str, int]


@dataclass(slots=True)
class AttackMode:
    """What a blow is struck with."""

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

    @property
    def needs_target(self) -> bool:
        return bool(self.like) or any(op.to == "target" for e in self.effects for op in e.do)


@dataclass(slots=True)
class Action:
    """An action, a check or a defence. It is made only where someone involved has effects."""

    name: str
    actor: Fighter
    other: Fighter | None = None
    row: ActionRow | None = None
    targets: Sequence[Fighter] = ()
    """Those of a `use` command."""
    mode: AttackMode | None = None
    roll_tags: tuple[str, ...] = ()
    """The purpose and the stat of its roll, if it has one."""
    moves: tuple[str, ...] = ()
    against: "Action | None" = None
    """For a defence, the attack that it meets."""
    using: Using = field(default_factory=lambda: NO_OPTIONS)
    adjustments: Adjustments = field(default_factory=Adjustments)
    cost: dict[str, int] = field(default_factory=dict)
    """Its own cost in points, without that of the options."""

    @property
    def names(self) -> tuple[str, ...]:
        if self.mode:
            return self.name, "hit", "attack"
        return (self.name, "defense") if self.name in ("parry", "dodge") else (self.name,)

    def price(self, time: Cost) -> Cost:
        """All that it costs, given the action or extra action that it takes."""
        price = dict(time)
        for cost in (self.cost, *(taken.cost for taken in self.adjustments.taken)):
            for pool, amount in cost.items():
                price[pool] = price.get(pool, 0) + amount
        return price


class ActionPlan(NamedTuple):
    actor: Fighter
    command: Any
    time: Cost
    """The action or extra action that it takes."""
    action: Action | None

    @property
    def price(self) -> Cost:
        return self.action.price(self.time) if self.action else self.time
