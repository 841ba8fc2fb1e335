"""What effects can see of the moment, and what they add up to."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Final, Literal, NamedTuple

from rulekeeper.core.effects.sources import ActiveEffect
from rulekeeper.core.model.costs import Cost, combined
from rulekeeper.core.model.effects import Source
from rulekeeper.core.model.events import Bonus, Event, total_of
from rulekeeper.core.model.state import Condition
from rulekeeper.core.runtime.fight import Fight


class Using(dict[str, int]):
    """The options that a command or an answer names, with those that have applied so far."""

    def __init__(self, levels: Mapping[str, int] = {}) -> None:
        super().__init__(levels)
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
    how: Literal["set", "add", "halve"]
    amount: int
    least: int | None
    label: str
    rule: str


_FIGURE_ORDER: Final = ("set", "add", "halve")


class Stance(NamedTuple):
    """An immunity, a resistance or a weakness."""

    how: str
    damage_type: str
    by: int | None
    """None is by half."""
    source: Source


class Wound(NamedTuple):
    victim: str
    damage_type: str | None
    arrived: int
    """The damage before its type was considered."""
    dealt: Mapping[str, int]
    """What really came off each pool."""
    absorbed: int


@dataclass(slots=True)
class HitRecord:
    """All the damage of one attack or spell, its effects' included, or of one lone effect."""

    dealer: Any = None
    action: Any = None
    wounds: list[Wound] = field(default_factory=list)
    shared: dict[Hashable, int] = field(default_factory=dict)
    """What effects have rolled or done for the first target, and the others share."""


class Adjustments:
    """What effects change about one action, roll or amount. The rules read it."""

    bonuses: tuple[Bonus, ...] = ()
    swaps: tuple[tuple[str, str, str], ...] = ()
    """A stat, what may stand for it, and the rule that says so."""
    figures: tuple[FigureChange, ...] = ()
    pool_swaps: tuple[tuple[str, str], ...] = ()
    added_traits: frozenset[str] = frozenset()
    removed_traits: frozenset[str] = frozenset()
    blocked: tuple[tuple[str, Source], ...] = ()
    """Traits that are ruled out, each with what rules it out."""
    prevented: tuple[tuple[str, Source], ...] = ()
    """Conditions that are kept off, each with what keeps it off."""
    stances: tuple[Stance, ...] = ()
    wards: tuple[tuple[str, Source], ...] = ()
    """Counters that absorb damage, each with what says so."""
    cancelled_by: Source | None = None
    rules: tuple[str, ...] = ()
    """The ids of the sources that changed a figure, a cost or a trait, for citing."""
    taken: tuple[Taken, ...] = ()
    """Options from `using`, which are still to be paid for."""
    on_offer: tuple[ActiveEffect, ...] = ()
    """Options that apply here, whether or not they were asked for."""
    used_up: Sequence[Event] = ()
    """The events of conditions that were spent on a roll's bonuses. They are told after it."""

    def figure(self, name: str, base: int) -> int:
        return base + total_of(self.steps(name, base)) if self.figures else base

    def steps(self, name: str, base: int) -> list[Bonus]:
        """The changes to a figure, each worth what it adds to those before it."""
        changes, steps = [change for change in self.figures if change.figure == name], []
        for change in sorted(changes, key=lambda change: _FIGURE_ORDER.index(change.how)):
            after = {"set": 0, "add": base, "halve": base // 2}[change.how] + change.amount
            if change.least is not None:
                after = max(after, min(base, change.least))
            if after != base:
                steps.append((change.label, after - base, change.rule))
            base = after
        return steps

    @property
    def labels(self) -> list[str]:
        """The names of the sources that changed a figure."""
        return list(dict.fromkeys(change.label for change in self.figures))

    def changes(self, name: str) -> bool:
        return any(change.figure == name for change in self.figures)

    def rule_of(self, figure: str) -> str:
        """The rule of the first effect to change the figure."""
        return next(change.rule for change in self.figures if change.figure == figure)

    def as_bonus(self, name: str, worth: int) -> list[Bonus]:
        """A modifier for what the changes to a figure are worth, in the name of their sources."""
        changes = [change for change in self.figures if change.figure == name]
        label = " and ".join(dict.fromkeys(change.label for change in changes))
        return [(label, worth, changes[0].rule)] if worth else []

    def traits(self, base: frozenset[str]) -> frozenset[str]:
        return (base | self.added_traits) - self.removed_traits

    def cost(self, base: Cost, pools: tuple[str, ...]) -> Cost:
        """An action's own cost once effects have changed it."""
        if not (self.rules or self.taken):
            return base
        cost = {pool: max(0, self.figure(pool, base.get(pool, 0))) for pool in (*base, *pools)}
        for pool, other in self.pool_swaps:
            cost[other], cost[pool] = cost[other] + cost[pool], 0
        return cost

    def with_options(self, cost: Cost) -> Cost:
        """The cost with that of the options taken."""
        for taken in self.taken:
            cost = combined(cost, taken.cost)
        return cost


UNADJUSTED: Final = Adjustments()
"""What no effects come to. It is shared: do not change it."""


@dataclass(slots=True)
class Situation:
    """One moment, as the tags of one combatant's effects see it."""

    fight: Fight[Any, Any]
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
    hit: HitRecord | None = None
    victim: str | None = None
    """Whose wounds in `hit` count as dealt. None is everyone's."""
    was_down: bool | None = None
    """Whether the bearer was down before this moment. None if it is down now exactly then."""
    active: ActiveEffect = None  # type: ignore[assignment]
    """The effect that is being tested or applied."""
    level: int = 1
    """The level at which it is applied."""
    conditions: tuple[Condition, ...] = ()
    """The bearer's conditions before any effect was applied, since an effect may clear one."""
    memory: dict[Hashable, int] = field(default_factory=dict)
    """Dice and saves that have been rolled for these effects, so that none is rolled twice."""

    @property
    def is_own_hit(self) -> bool:
        """Whether the effect is part of the bearer's own attack, spell or other action."""
        return self.hit is not None and self.action is not None

    @property
    def givers(self) -> list[str | None]:
        """The ids of whoever gave the effect's condition, or made its zone."""
        name, bearer = self.active.source.name, self.bearer
        stored = [each.source for c in self.conditions if c.name == name for each in c.instances]
        return stored + [each.source for each in bearer.surroundings if each.name == name]

    @property
    def parameter(self) -> str | None:
        """The parameter of the effect's feat or condition, or the id of its item."""
        source = self.active.source
        held = self.bearer.condition(source.name) if source.kind == "condition" else None
        parameter: str | None = held.parameter if held else self.active.parameter
        return parameter

    def adjust(self) -> Adjustments:
        """The adjustments, for an operation that changes the action and is to be cited for it."""
        self.adjustments.rules += (self.active.source.rule,)
        return self.adjustments

    def change_figures(
        self, amounts: Mapping[str, int], how: Any = "add", least: int | None = None
    ) -> None:
        source, adjustments = self.active.source, self.adjust()
        for name, n in amounts.items():
            adjustments.figures += (FigureChange(name, how, n, least, source.label, source.rule),)
