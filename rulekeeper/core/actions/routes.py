"""Where a move can take its actor, and by which cells."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from rulekeeper.core.actions.action import Action
from rulekeeper.core.effects.hazards import hazards_for
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.runtime import positions, zones
from rulekeeper.core.runtime.fight import AnyFight
from rulekeeper.core.space import paths
from rulekeeper.core.space.grids import Cell, Cells, shifted
from rulekeeper.core.space.paths import Path, Threat
from rulekeeper.core.space.steps import Mover, Obstacle, obstacle, step_cost


def mover_of(
    fight: AnyFight,
    who: Combatant,
    blockers: Iterable[Combatant],
    slowed_by: tuple[str, ...],
    *,
    swims: bool,
    levels: int,
) -> Mover:
    """`levels` is the most that one step may climb or drop."""
    if positions.is_aloft(who):
        slowed_by, swims, levels = (), True, who.elevation
    lasting = zones.zones_of(fight)
    fight.work.charge(sum([len(zone.cells) for zone in lasting]) // 10)
    slowing = [zone for zone in lasting if zones.terrain_of(fight.game, zone) in slowed_by]
    return Mover(
        shape=positions.shape_of(fight, who),
        closed=positions.cells_filled(fight, blockers),
        slowed_by=slowed_by,
        slowed_at=frozenset([cell for zone in slowing for cell in zone.cells]),
        swims=swims,
        climbs=levels,
        drops=levels,
    )


def fits(path: Path, most: int) -> bool:
    """One step is always possible, whatever it costs."""
    return path.cost <= most or len(path.cells) == 1


class Blocked(NamedTuple):
    cell: Cell
    by: Obstacle
    left: Cell


class Routes(ABC):
    """The paths open to one action, from where its actor stands. Each game says how it moves."""

    def __init__(self, action: Action[Any]) -> None:
        self.action, self.fight, self.actor = action, action.fight, action.actor
        self.layout = positions.layout_of(self.fight)
        self.start = positions.position(self.actor)
        others = positions.living_besides(self.fight, self.actor)
        self.mover = self.mover_among([who for who in others if self.bars_the_way(who)])
        self.taken = positions.cells_filled(self.fight, others)
        self.hazards = hazards_for(self.fight, self.actor).to_enter

    @abstractmethod
    def bars_the_way(self, other: Any) -> bool: ...

    @abstractmethod
    def mover_among(self, blockers: list[Any]) -> Mover: ...

    @abstractmethod
    def most(self) -> int:
        """The most that a path may cost."""

    @abstractmethod
    def price(self, cost: int) -> int:
        """The AP or actions that a path of that cost takes."""

    def usual_ranges(self) -> tuple[int, ...]:
        """How far it goes when it is told only which way: the first of these that is of use."""
        return (self.most(),)

    @cached_property
    def threats(self) -> tuple[Threat, ...]:
        return ()

    def name(self, cell: Cell) -> str:
        return positions.name_of(self.fight, cell)

    def is_free(self, at: Cell) -> bool:
        """Whether a move may end there."""
        return at != self.start and self.taken.isdisjoint(shifted(self.mover.shape, at))

    def first_obstacle(self, cells: Cells) -> Blocked | None:
        for here, there in zip((self.start, *cells), cells, strict=False):
            if found := obstacle(self.layout, self.mover, here, there):
                return Blocked(there, found, here)
        return None

    def along(self, cells: Cells) -> Path:
        return paths.follow(self.layout, self.mover, self.threats, self.start, cells)

    def first_leg(self, way: Cells, most: int) -> Cells:
        """As much of a longer way as this move can take, which may be nothing."""
        length = cost = 0
        for steps, (here, there) in enumerate(zip((self.start, *way), way, strict=False), 1):
            cost += step_cost(self.layout, self.mover, here, there)
            if (cost > most and steps > 1) or obstacle(self.layout, self.mover, here, there):
                break
            if self.is_free(there):
                length = steps
        return way[:length]

    def is_hazardous(self, path: Path) -> bool:
        """Whether it enters a harmful zone."""
        bodies = (shifted(self.mover.shape, at) for at in path.cells)
        return bool(self.hazards) and not all(map(self.hazards.isdisjoint, bodies))

    def careful(self, mover: Mover) -> Mover:
        """The same mover, barred from harmful zones."""
        return mover._replace(closed=mover.closed | self.hazards)

    def rank(self, path: Path) -> tuple[int, int, bool, int]:
        """Lower is better: of paths at one price, the safest, and then the cheapest."""
        return self.price(path.cost), len(path.provoked), self.is_hazardous(path), path.cost

    def _safer(self, usual: Path, careful: Path | None) -> Path:
        if careful and self.is_hazardous(usual) and self.rank(careful) < self.rank(usual):
            return careful._replace(is_detour=True)
        return usual

    def _best_to(self, mover: Mover, end: Cell, most: int) -> Path | None:
        terms = (mover, self.threats, self.start, end, most)
        return min(self.layout.remember_search(paths.paths_to, *terms), key=self.rank, default=None)

    def best_to(self, end: Cell, most: int) -> Path | None:
        if usual := self._best_to(self.mover, end, most):
            if not self.is_hazardous(usual):
                return usual
            return self._safer(usual, self._best_to(self.careful(self.mover), end, most))
        is_next = self.layout.grid.distance(self.start, end) == 1
        return self.along((end,)) if is_next and not self.first_obstacle((end,)) else None

    def _best_within(self, mover: Mover, most: int) -> dict[Cell, Path]:
        best: dict[Cell, Path] = {}
        for cell, path in paths.arrivals(self.layout, mover, self.threats, self.start, most):
            best[cell] = min(best[cell], path, key=self.rank) if cell in best else path
        return best

    def within(self, most: int) -> Iterator[Path]:
        """The best path to each free cell in range, the nearest first."""
        best = self._best_within(self.mover, most)
        if any(map(self.is_hazardous, best.values() if self.hazards else ())):
            careful = self._best_within(self.careful(self.mover), most)
            best = {cell: self._safer(path, careful.get(cell)) for cell, path in best.items()}
        yield from (path for cell, path in best.items() if self.is_free(cell))
        for cell in self.layout.grid.neighbours(self.start):
            if cell not in best and self.is_free(cell) and not self.first_obstacle((cell,)):
                yield self.along((cell,))

    def line_to(self, end: Cell) -> Cells:
        return tuple(self.layout.grid.line(self.start, end)[1:])
