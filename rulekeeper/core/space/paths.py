"""The best paths from a cell: the cheapest, then the least provoking, then the earliest turning."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from typing import Final, NamedTuple

from rulekeeper.core.errors import OverBudgetError
from rulekeeper.core.space.grids import Cell, Cells, shifted
from rulekeeper.core.space.layout import Layout
from rulekeeper.core.space.sight import reaches
from rulekeeper.core.space.steps import Mover, obstacle, step_cost
from rulekeeper.core.work import current_meter

MAX_PATHS_TRIED: Final = 10_000
_WORK_OF_A_STEP: Final = 2
MAX_RADIUS: Final = 24
"""The largest radius of a search that lists every cell in range."""


class Threat(NamedTuple):
    """Something that is provoked by a step out of its reach."""

    cells: Cells
    reach: int
    levels: int


class Path(NamedTuple):
    cells: Cells
    """The cells entered, in order."""
    cost: int
    provoked: tuple[tuple[int, int], ...] = ()
    """For each threat provoked, in order: the index of the step that leaves it, and its own."""


class _Way(NamedTuple):
    """A partial path. They sort by `turns`, so that the earlier direction wins a tie."""

    turns: bytes
    """The index of each step's direction."""
    cells: Cells
    provoked: tuple[tuple[int, int], ...]


def _threat_finder(
    layout: Layout, shape: Cells, threats: tuple[Threat, ...], start: Cell, steps: int
) -> Callable[[Cell], int]:
    """For a position within that many steps of the start, a bit for each threat that reaches it."""
    grid, near = layout.grid, []
    spread = grid.radius_of(shape, (0, 0))
    for index, threat in enumerate(threats):
        centre = threat.cells[0]
        radius = threat.reach + spread + grid.radius_of(threat.cells, centre)
        if grid.distance(centre, start) <= radius + steps:
            near.append((1 << index, centre, radius, threat))

    def threats_at(at: Cell) -> int:
        bits = 0
        for bit, centre, radius, (cells, reach, levels) in near:
            is_near = grid.distance(centre, at) <= radius
            if is_near and reaches(layout, cells, shifted(shape, at), reach, levels):
                bits |= bit
        return bits

    return threats_at


def follow(
    layout: Layout, mover: Mover, threats: tuple[Threat, ...], start: Cell, cells: Iterable[Cell]
) -> Path:
    """The cost and the provocations of a given path, whose steps are taken to be possible."""
    cells, cost, provoked = tuple(cells), 0, dict[int, int]()
    current_meter().charge(len(cells) * (2 * _WORK_OF_A_STEP + len(threats)))
    threats_at = _threat_finder(layout, mover.shape, threats, start, len(cells))
    inside = threats_at(start)
    for step, (here, there) in enumerate(zip((start, *cells), cells, strict=False)):
        cost += step_cost(layout, mover, here, there)
        was_inside, inside = inside, threats_at(there)
        for index in _set_bits(was_inside & ~inside):
            provoked.setdefault(index, step)
    return Path(cells, cost, tuple((step, index) for index, step in provoked.items()))


def _set_bits(bits: int) -> list[int]:
    return [index for index in range(bits.bit_length()) if bits >> index & 1]


def _worth_extending(ways: dict[int, _Way]) -> dict[int, _Way]:
    """Drops each way that loses on direction to one that provoked a subset of its threats."""
    kept: dict[int, _Way] = {}
    for provoked in sorted(ways, key=ways.__getitem__):
        if all(earlier & ~provoked for earlier in kept):
            kept[provoked] = ways[provoked]
    return kept


def _open_steps(layout: Layout, mover: Mover, start: Cell) -> list[tuple[int, Cell, int, Cells]]:
    """Each possible step: its direction's index, its end, its cost, and the cells then covered."""
    current_meter().charge(2 * _WORK_OF_A_STEP * len(layout.grid.directions) * len(mover.shape))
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
) -> Iterator[tuple[Cell, Path]]:
    """Each cell with its best path, by cost plus `estimate`, while that sum is at most `most`.

    `estimate` is of the cost still to come, and may fall by at most 1 with a step.
    """
    queue = [(estimate(start), 0, start)]
    costs = {start: 0}
    # A way that has provoked more so far may yet end up provoking fewer, so each set is kept.
    ways: dict[Cell, dict[int, _Way]] = {start: {0: _Way(b"", (), ())}}
    threats_at = _threat_finder(layout, mover.shape, threats, start, most)
    inside = {start: threats_at(start)}
    alone = mover.alone
    tried, charge = 0, current_meter().charge
    work_of_a_cell = _WORK_OF_A_STEP * len(layout.grid.directions) * len(mover.shape)
    work_of_a_cell = work_of_a_cell * (1 + 3 * len(mover.fears)) + len(threats) // 2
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
        yield cell, Path(here[best].cells, cost, here[best].provoked)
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
            may_be_barred = mover.fears or not mover.closed.isdisjoint(body)
            if may_be_barred and obstacle(layout, mover, cell, neighbour):
                continue
            if total != costs.get(neighbour):
                costs[neighbour], ways[neighbour] = total, {}
                inside[neighbour] = threats_at(neighbour)
                heappush(queue, (total + estimate(neighbour), total, neighbour))
            left, there = inside[cell] & ~inside[neighbour], ways[neighbour]
            for provoked, way in here.items():
                turns, rival = way.turns + bytes((turn,)), there.get(provoked | left)
                if rival is None or turns < rival.turns:
                    attacks = way.provoked
                    if new := left & ~provoked:
                        attacks += tuple([(len(way.cells), index) for index in _set_bits(new)])
                    there[provoked | left] = _Way(turns, (*way.cells, neighbour), attacks)


def best_path(
    layout: Layout, mover: Mover, threats: tuple[Threat, ...], start: Cell, end: Cell, most: int
) -> Path | None:
    """None if every path costs more than `most`."""
    distance = layout.grid.distance
    found = arrivals(layout, mover, threats, start, most, lambda cell: distance(cell, end))
    return next((path for cell, path in found if cell == end), None)
