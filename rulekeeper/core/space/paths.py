"""The best paths from a cell: the cheapest, then the least provoking, then the earliest turning."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import accumulate
from typing import Final, NamedTuple

from rulekeeper.core.errors import OverBudgetError
from rulekeeper.core.runtime.work import current_meter
from rulekeeper.core.space.grids import Cell, Cells, plus, shifted
from rulekeeper.core.space.layout import Layout
from rulekeeper.core.space.sight import reaches
from rulekeeper.core.space.steps import Mover, obstacle, step_cost

MAX_PATHS_TRIED: Final = 10_000
"""By one search."""
_WORK_OF_A_STEP: Final = 5
MAX_RADIUS: Final = 24
"""Of a search that lists every cell in range."""


class Threat(NamedTuple):
    """Something that is provoked by a step out of its reach."""

    cells: Cells
    reach: int
    levels: int


class Path(NamedTuple):
    cells: Cells
    """Those entered, in order."""
    cost: int
    provoked: tuple[tuple[int, int], ...] = ()
    """The index of a step and that of a threat which it is the first to leave, in order."""


class Arrival(NamedTuple):
    """The best way to a cell, before its path is spelt out."""

    cell: Cell
    cost: int
    provoked: int
    """A bit for each threat."""
    turns: bytes
    """The index of each step's direction."""


def _threats_at(layout: Layout, shape: Cells, threats: tuple[Threat, ...], at: Cell) -> int:
    """A bit for each threat that reaches the shape there."""
    return layout.remember(_find_threats, shape, threats, at) if threats else 0


def _find_threats(layout: Layout, shape: Cells, threats: tuple[Threat, ...], at: Cell) -> int:
    bits, distance = 0, layout.grid.distance
    for index, (cells, reach, levels) in enumerate(threats):
        is_near = distance(cells[0], at) <= reach + len(cells) + len(shape)
        if is_near and reaches(layout, cells, shifted(shape, at), reach, levels):
            bits |= 1 << index
    return bits


def follow(
    layout: Layout, mover: Mover, threats: tuple[Threat, ...], start: Cell, cells: Iterable[Cell]
) -> Path:
    """The cost and the provocations of a given path, whose steps are taken to be possible."""
    cells, cost, provoked = tuple(cells), 0, dict[int, int]()
    current_meter().charge(len(cells) * (_WORK_OF_A_STEP + len(threats)))
    inside = _threats_at(layout, mover.shape, threats, start)
    for step, (here, there) in enumerate(zip((start, *cells), cells, strict=False)):
        cost += step_cost(layout, mover, here, there)
        was_inside, inside = inside, _threats_at(layout, mover.shape, threats, there)
        for index in _set_bits(was_inside & ~inside):
            provoked.setdefault(index, step)
    return Path(cells, cost, tuple((step, index) for index, step in provoked.items()))


def _set_bits(bits: int) -> list[int]:
    return [index for index in range(bits.bit_length()) if bits >> index & 1]


def _worth_extending(ways: dict[int, bytes]) -> dict[int, bytes]:
    """Drops each way that turns later than one which has provoked only some of the same threats."""
    kept: dict[int, bytes] = {}
    for provoked in sorted(ways, key=ways.__getitem__):
        if all(earlier & ~provoked for earlier in kept):
            kept[provoked] = ways[provoked]
    return kept


def _open_steps(layout: Layout, mover: Mover, start: Cell) -> list[tuple[int, Cell, int, Cells]]:
    """Each with its direction's index, where it leads, its cost, and the cells then covered."""
    return [
        (turn, end, step_cost(layout, mover, start, end), shifted(mover.shape, end))
        for turn, end in enumerate(layout.grid.neighbours(start))
        if not obstacle(layout, mover, start, end)
    ]


def arrivals(
    layout: Layout,
    mover: Mover,
    threats: tuple[Threat, ...],
    start: Cell,
    most: int,
    estimate: Callable[[Cell], int] = lambda cell: 0,
) -> Iterator[Arrival]:
    """The best way to each cell whose cost plus `estimate` is at most `most`, lowest sum first.

    `estimate` is of the cost still to come, and may fall by at most 1 with a step.
    """
    queue = [(estimate(start), 0, start)]
    costs = {start: 0}
    # A way that has provoked more so far may yet end up provoking fewer, so each set is kept.
    ways: dict[Cell, dict[int, bytes]] = {start: {0: b""}}
    inside = {start: _threats_at(layout, mover.shape, threats, start)}
    alone = mover.alone
    tried, charge = 0, current_meter().charge
    work_of_a_cell = _WORK_OF_A_STEP * len(layout.grid.directions) * len(mover.shape)
    work_of_a_cell *= 1 + len(mover.shuns) + len(threats) // 10
    while queue:
        _, cost, cell = heappop(queue)
        if cost > costs[cell]:
            continue
        here = ways.pop(cell)
        if len(here) == 1:
            (best,) = here
        else:
            here = _worth_extending(here)
            best = min(here, key=lambda provoked: (provoked.bit_count(), here[provoked]))
        yield Arrival(cell, cost, best, here[best])
        charge(work_of_a_cell + _WORK_OF_A_STEP * len(here) ** 2)
        tried += len(here)
        if tried > MAX_PATHS_TRIED:
            raise OverBudgetError(
                f"A search tries at most {MAX_PATHS_TRIED:,} paths. "
                "Give the path, or a nearer destination."
            )
        if cost >= most:
            continue
        for turn, neighbour, step, body in layout.remember(_open_steps, alone, cell):
            total = cost + step
            if total > costs.get(neighbour, total) or total + estimate(neighbour) > most:
                continue
            may_be_barred = mover.shuns or not mover.closed.isdisjoint(body)
            if may_be_barred and obstacle(layout, mover, cell, neighbour):
                continue
            if total != costs.get(neighbour):
                costs[neighbour], ways[neighbour] = total, {}
                inside[neighbour] = _threats_at(layout, mover.shape, threats, neighbour)
                heappush(queue, (total + estimate(neighbour), total, neighbour))
            left, there = inside[cell] & ~inside[neighbour], ways[neighbour]
            for provoked, turns in here.items():
                longer = turns + bytes((turn,))
                there[provoked | left] = min(longer, there.get(provoked | left, longer))


def cells_of(layout: Layout, start: Cell, arrival: Arrival) -> Cells:
    steps = (layout.grid.directions[turn] for turn in arrival.turns)
    return tuple(accumulate(steps, plus, initial=start))[1:]


def path_of(
    layout: Layout, mover: Mover, threats: tuple[Threat, ...], start: Cell, arrival: Arrival
) -> Path:
    cells = cells_of(layout, start, arrival)
    if not arrival.provoked:
        return Path(cells, arrival.cost)
    return follow(layout, mover, threats, start, cells)


def best_path(
    layout: Layout, mover: Mover, threats: tuple[Threat, ...], start: Cell, end: Cell, most: int
) -> Path | None:
    """None if every path costs more than `most`."""
    distance = layout.grid.distance
    for arrival in arrivals(layout, mover, threats, start, most, lambda cell: distance(cell, end)):
        if arrival.cell == end:
            return path_of(layout, mover, threats, start, arrival)
    return None
