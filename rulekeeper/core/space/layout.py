"""A map's fixed parts, indexed so that no question about a cell depends on the map's size."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sized
from copy import copy
from typing import Any, Final, TypeVar

from rulekeeper.core.space.grids import Cell, Cells, Grid, Side, minus
from rulekeeper.core.work import current_meter

T = TypeVar("T")
Span = tuple[int, int]
_MAX_FACTS: Final = 150_000
"""The size of `remember`'s cache, about 40 MB. Each member of a cached list counts too."""
_MAX_SEARCHES: Final = 256
_MAX_DOOR_SETTINGS: Final = 8


SideFinder = Callable[[Cell], Iterable[Cell]]
"""Gives the neighbours that some sides part a cell from."""


def finders_of(sides: Iterable[Side]) -> list[SideFinder]:
    """One that knows these sides, or none if there are none."""
    parted: dict[Cell, list[Cell]] = {}
    for one, other in sides:
        parted.setdefault(one, []).append(other)
        parted.setdefault(other, []).append(one)
    return [lambda cell: parted.get(cell, ())] if parted else []


class Parted(dict[Cell, Cells]):
    """For any cell, the neighbours that it is parted from. Each is found when first asked for."""

    def __init__(self, *finders: SideFinder) -> None:
        self.finders = finders

    def __missing__(self, cell: Cell) -> Cells:
        if len(self) >= _MAX_FACTS:
            self.clear()
        found = self[cell] = tuple([other for find in self.finders for other in find(cell)])
        return found


class Layout:
    """Terrain, sides and heights. They never change, so results about them are cached here."""

    def __init__(
        self,
        grid: Grid,
        terrain: Mapping[Any, Iterable[Cell]],
        sides: Mapping[Any, Iterable[SideFinder]] | None = None,
        heights: Mapping[Cell, int] | None = None,
        bounds: tuple[Span, Span] | None = None,
    ) -> None:
        """`sides` are by kind. `bounds` are the first and last column, then row."""
        self.grid, self.bounds, self.heights = grid, bounds, heights or {}
        self.terrain: Mapping[str, frozenset[Cell]] = defaultdict(
            frozenset, {kind: frozenset(cells) for kind, cells in terrain.items()}
        )
        self.solid = self.terrain["solid"]
        sides = defaultdict(tuple, sides or {})
        self.walls = Parted(*sides["walls"])
        """Walls and shut doors."""
        self.stops_movement = Parted(*sides["walls"], *sides["windows"], *sides["terrain_walls"])
        self.stops_sight = Parted(*sides["walls"], *sides["curtains"])
        self.terrain_walls = Parted(*sides["terrain_walls"])
        self._doors_open = self
        self._by_shut_doors: dict[tuple[Side, ...], Layout] = {}
        self._forget()

    def _forget(self) -> None:
        self._facts: dict[Hashable, Any] = {}
        self._size_of_facts = 0
        self._searches: dict[Hashable, Any] = {}

    def with_doors_shut(self, sides: tuple[Side, ...]) -> "Layout":
        """The same ground with only these doors shut. A simulation meets the same few again."""
        base, known = self._doors_open, self._by_shut_doors
        if sides and sides not in known:
            if len(known) >= _MAX_DOOR_SETTINGS:
                known.clear()
            current_meter().charge(len(sides))
            shut, doors = known.setdefault(sides, copy(base)), finders_of(sides)
            shut.walls = Parted(*base.walls.finders, *doors)
            shut.stops_movement = Parted(*base.stops_movement.finders, *doors)
            shut.stops_sight = Parted(*base.stops_sight.finders, *doors)
            shut._forget()
        return known[sides] if sides else base

    def remember(self, work_out: Callable[..., T], *terms: Hashable) -> T:
        """`work_out(layout, *terms)`, worked out once. The answer is shared: do not change it."""
        key = (work_out, terms)
        try:
            known: T = self._facts[key]
        except KeyError:
            known = work_out(self, *terms)
            if self._size_of_facts >= _MAX_FACTS:
                self._facts, self._size_of_facts = {}, 0
            self._facts[key] = known
            self._size_of_facts += 1 + (len(known) if isinstance(known, Sized) else 0)
        return known

    def remember_search(self, search: Callable[..., T], *terms: Hashable) -> T:
        """`remember` with a smaller cache, for results that go stale when creatures move."""
        key = (search, terms)
        try:
            known: T = self._searches[key]
        except KeyError:
            known = search(self, *terms)
            if len(self._searches) >= _MAX_SEARCHES:
                self._searches.clear()
            self._searches[key] = known
        return known

    def contains(self, cell: Cell) -> bool:
        if self.bounds is None:
            return True
        (left, right), (top, bottom) = self.bounds
        return top <= cell[1] <= bottom and left <= self.grid.column(cell) <= right

    def is_open(self, cell: Cell) -> bool:
        """On the map, and not solid."""
        return cell not in self.solid and self.contains(cell)

    def level(self, cell: Cell) -> int:
        return self.heights.get(cell, 0)

    def is_parted(self, cell: Cell, neighbour: Cell) -> bool:
        """Whether the side between the two stops movement, or a diagonal step cuts a corner."""
        parted = self.stops_movement
        if minus(neighbour, cell) in self.grid.sides:
            return neighbour in parted[cell]
        return any(
            beside in self.solid or not {cell, neighbour}.isdisjoint(parted[beside])
            for beside in ((cell[0], neighbour[1]), (neighbour[0], cell[1]))
        )

    def sides_crossed(self, cell: Cell, neighbour: Cell) -> list[Side]:
        """The side between the two, or the four that meet at the corner of a diagonal step."""
        if minus(neighbour, cell) in self.grid.sides:
            return [(cell, neighbour)]
        besides = ((cell[0], neighbour[1]), (neighbour[0], cell[1]))
        return [(end, beside) for end in (cell, neighbour) for beside in besides]

    def is_by_wall(self, cell: Cell) -> bool:
        """Whether the cell shares a side with a wall or a solid cell."""
        beside = ((cell[0] + q, cell[1] + r) for q, r in self.grid.sides)
        return bool(self.walls[cell]) or not self.solid.isdisjoint(beside)
