"""A map's fixed parts, indexed so that no question about a cell depends on the map's size."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sized
from typing import Any, Final, TypeVar

from rulekeeper.core.space.grids import Cell, Grid, minus

T = TypeVar("T")
Span = tuple[int, int]
_MAX_FACTS: Final = 150_000
"""The size of `remember`'s cache, about 40 MB. Each member of a cached list counts too."""
_MAX_SEARCHES: Final = 256


class Layout:
    """Terrain, walls and heights. They never change, so results about them are cached here."""

    def __init__(
        self,
        grid: Grid,
        terrain: Mapping[Any, Iterable[Cell]],
        walls: Iterable[tuple[Cell, Cell]] = (),
        heights: Mapping[Cell, int] | None = None,
        bounds: tuple[Span, Span] | None = None,
    ) -> None:
        """`bounds` are the first and last column, then the first and last row."""
        self.grid, self.bounds, self.heights = grid, bounds, heights or {}
        self.terrain: Mapping[str, frozenset[Cell]] = defaultdict(
            frozenset, {kind: frozenset(cells) for kind, cells in terrain.items()}
        )
        self.solid = self.terrain["solid"]
        self.walls: dict[Cell, set[Cell]] = {}
        """For each cell, the neighbours that a wall parts it from."""
        for one, other in walls:
            self.walls.setdefault(one, set()).add(other)
            self.walls.setdefault(other, set()).add(one)
        self._facts: dict[Hashable, Any] = {}
        self._size_of_facts = 0
        self._searches: dict[Hashable, Any] = {}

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

    @property
    def wall_count(self) -> int:
        return sum(map(len, self.walls.values())) // 2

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
        """Whether a wall lies between the two cells, or a diagonal step would cut a corner."""
        if minus(neighbour, cell) in self.grid.sides:
            return neighbour in self.walls.get(cell, ())
        return any(
            beside in self.solid or not self.walls.get(beside, set()).isdisjoint((cell, neighbour))
            for beside in ((cell[0], neighbour[1]), (neighbour[0], cell[1]))
        )

    def is_by_wall(self, cell: Cell) -> bool:
        """Whether the cell shares a side with a wall or a solid cell."""
        beside = ((cell[0] + q, cell[1] + r) for q, r in self.grid.sides)
        return cell in self.walls or not self.solid.isdisjoint(beside)
