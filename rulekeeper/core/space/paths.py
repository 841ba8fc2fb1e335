"""The paths from a cell that are worth taking: the cheapest to each place, and any safer ones."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import islice
from typing import Final, NamedTuple

from rulekeeper.core.errors import OverBudgetError
from rulekeeper.core.space.grids import Cell, Cells, shifted
from rulekeeper.core.space.layout import Layout
from rulekeeper.core.space.sight import reaches
from rulekeeper.core.space.steps import Mover, obstacle, step_cost
from rulekeeper.core.work import current_meter

MAX_PATHS_TRIED: Final = 10_000
_MAX_DETOURS_TRIED: Final = 3_000
"""A long move that has found a path looks this much further for a safer one."""
_WORK_OF_A_STEP: Final = 2
MAX_RADIUS: Final = 24
"""The largest radius of a search that lists every cell in range."""


class Threat(NamedTuple):
    """Something that is provoked by a step out of its reach."""

    cells: Cells
    reach: int
    levels: int
    rise: int = 0
    """The mover's elevation less its own."""


class Path(NamedTuple):
    cells: Cells
    """The cells entered, in order."""
    cost: int
    provoked: tuple[tuple[int, int], ...] = ()
    """For each threat provoked, in order: the index of the step that leaves it, and its own."""
    is_detour: bool = False
    """Whether it was chosen to keep out of a harmful zone."""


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
        for bit, centre, radius, (cells, *reach) in near:
            is_near = grid.distance(centre, at) <= radius
            if is_near and reaches(layout, cells, shifted(shape, at), *reach):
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
    """Each cell with its cheapest path, and again with each path that avoids another threat.

    They come by cost plus `estimate`, while that sum is at most `most`, and of equal paths to a
    cell the earlier direction wins. `estimate` may fall by at most 1 with a step.
    """
    # An entry holds the index of each step's direction, and a bit for each threat provoked.
    queue = [(estimate(start), 0, start, b"", 0, Path((), 0))]
    best_queued = {(start, 0): (0, b"")}
    arrived: dict[Cell, list[int]] = {}
    threats_at = cache(_threat_finder(layout, mover.shape, threats, start, most))
    alone = mover.alone
    tried, charge = 0, current_meter().charge
    work_of_a_cell = _WORK_OF_A_STEP * len(layout.grid.directions) * len(mover.shape)
    work_of_a_cell = work_of_a_cell * (1 + 3 * len(mover.fears)) + len(threats) // 2
    while queue:
        _, cost, cell, turns, provoked, path = heappop(queue)
        earlier = arrived.setdefault(cell, [])
        if earlier and any(not other & ~provoked for other in earlier):
            continue
        earlier.append(provoked)
        yield cell, path
        charge(work_of_a_cell + _WORK_OF_A_STEP * len(earlier))
        tried += 1
        if tried > MAX_PATHS_TRIED:
            raise OverBudgetError(
                f"A search tries at most {MAX_PATHS_TRIED:,} paths. "
                "Give the path, or a nearer destination."
            )
        if cost >= most:
            continue
        unprovoked = threats_at(cell) & ~provoked
        for turn, neighbour, step, body in layout.remember(_open_steps, alone, cell):
            new = unprovoked and unprovoked & ~threats_at(neighbour)
            total, rival = cost + step, best_queued.get((neighbour, provoked | new))
            if rival and total > rival[0]:
                continue
            rank, hope = (total, turns + bytes((turn,))), total + estimate(neighbour)
            if hope > most or (rival and rank > rival):
                continue
            may_be_barred = mover.fears or not mover.closed.isdisjoint(body)
            if may_be_barred and obstacle(layout, mover, cell, neighbour):
                continue
            best_queued[neighbour, provoked | new] = rank
            attacks = path.provoked
            if new:
                attacks += tuple([(len(path.cells), index) for index in _set_bits(new)])
            longer = Path((*path.cells, neighbour), total, attacks)
            heappush(queue, (hope, total, neighbour, rank[1], provoked | new, longer))


def paths_to(
    layout: Layout, mover: Mover, threats: tuple[Threat, ...], start: Cell, end: Cell, most: int
) -> list[Path]:
    """The cheapest path that costs at most `most`, then each that provokes fewer than the last."""
    distance = layout.grid.distance
    found = arrivals(layout, mover, threats, start, most, lambda cell: distance(cell, end))
    paths = list(islice((path for cell, path in found if cell == end), 1))
    threats_at = _threat_finder(layout, mover.shape, threats, start, most)
    unavoidable = (threats_at(start) & ~threats_at(end)).bit_count()
    for cell, path in islice(found, _MAX_DETOURS_TRIED):
        if len(paths[-1].provoked) <= unavoidable:
            break
        if cell == end and len(path.provoked) < len(paths[-1].provoked):
            paths.append(path)
    return paths
