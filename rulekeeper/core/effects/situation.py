"""What effects can see of the moment, and what they add up to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from rulekeeper.core.effects.sources import ActiveEffect
from rulekeeper.core.model.events import Bonus
from rulekeeper.core.model.state import Condition


class Using(dict[str, int]):
    """The options that a command or an answer names, with those that have applied so far."""

    def __init__(self) -> None:
        self.applied: set[str] = set()


NO_OPTIONS: Final = Using()


class Taken(NamedTuple):
    """An option that was asked for and applies."""

    active: ActiveEffect
    level: int

    @property
    def cost(self) -> dict[str, int]:
        return {pool: n * self.level for pool, n in (self.active.effect.pay or {}).items() if n}


class FigureChange(NamedTuple):
    figure: str
    amount: int
    replaces: bool
    least: int | None
    label: str
    rule: str


@dataclass(slots=True)
class Adjustments:
    """What effects change about one action, roll or amount. The rules read it."""

    bonuses: list[Bonus] = field(default_factory=list)
    swaps: tuple[tuple[str, str, str], ...] = ()
    """A stat, what may stand for it, and the rule that says so."""
    figures: tuple[FigureChange, ...] = ()
    pool_swaps: tuple[tuple[str, str], ...] = ()
    added_traits: frozenset[str] = frozenset()
    removed_traits: frozenset[str] = frozenset()
    rules: tuple[str, ...] = ()
    """The ids of the sources that changed a figure, a cost or a trait, for citing."""
    taken: tuple[Taken, ...] = ()
    """Options from `using`, which are still to be paid for."""
    on_offer: tuple[ActiveEffect, ...] = ()
    """Options that apply here, whether or not they were asked for."""

    def figure(self, name: str, base: int) -> int:
        changes = [change for change in self.figures if change.figure == name]
        for change in sorted(changes, key=lambda change: not change.replaces):
            if change.replaces:
                base = change.amount
            elif change.least is None:
                base += change.amount
            else:
                base = max(base + change.amount, min(base, change.least))
        return base

    def changes(self, name: str) -> bool:
        return any(change.figure == name for change in self.figures)

    def rule_of(self, figure: str) -> str:
        """That of the first effect to change the figure."""
        return next(change.rule for change in self.figures if change.figure == figure)

    def as_bonus(self, name: str, worth: int) -> list[Bonus]:
        """A modifier for what the changes to a figure are worth, in the name of their sources."""
        changes = [change for change in self.figures if change.figure == name]
        label = " and ".join(dict.fromkeys(change.label for change in changes))
        return [(label, worth, changes[0].rule)] if worth else []

    def traits(self, base: frozenset[str]) -> frozenset[str]:
        return (base | self.added_traits) - self.removed_traits

    def cost(self, base: Mapping[str, int], pools: tuple[str, ...]) -> dict[str, int]:
        """An action's cost once effects have changed it, with that of the options taken."""
        cost = {pool: max(0, self.figure(pool, base.get(pool, 0))) for pool in (*base, *pools)}
        for pool, other in self.pool_swaps:
            cost[other], cost[pool] = cost[other] + cost[pool], 0
        for taken in self.taken:
            for pool, amount in taken.cost.items():
                cost[pool] += amount
        return {pool: amount for pool, amount in cost.items() if amount}


@dataclass(slots=True)
class Situation:
    """One moment, as the tags of one combatant's effects see it."""

    fight: Any
    bearer: Any
    other: Any = None
    """The other party: the target of the bearer's action, or whoever acts on the bearer."""
    action: Any = None
    """The bearer's own action or reaction, with its `names` and `traits`."""
    against: Any = None
    """The other party's action, which the bearer resists or suffers."""
    outcome: Any = None
    facts: tuple[str, ...] = ()
    """Whole tags that the rule states outright, such as `roll:attack`."""
    using: Using = field(default_factory=lambda: NO_OPTIONS)
    adjustments: Adjustments = field(default_factory=Adjustments)
    active: ActiveEffect = None  # type: ignore[assignment]
    """The effect that is being tested or applied."""
    level: int = 1
    """The level at which it is applied."""
    conditions: tuple[Condition, ...] = ()
    """The bearer's as the effects began, since a condition's effect may clear it."""

    @property
    def parameter(self) -> str | None:
        """That of the effect's feat or condition, or the id of its item."""
        source = self.active.source
        held = self.bearer.condition(source.name) if source.kind == "condition" else None
        parameter: str | None = held.parameter if held else self.active.parameter
        return parameter
