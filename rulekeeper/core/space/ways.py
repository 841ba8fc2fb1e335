"""The way to a foe over several moves, each of which has to end where nobody stands or lies."""

from collections import deque
from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import islice
from typing import Final, NamedTuple

from rulekeeper.core.space import paths, sight
from rulekeeper.core.space.grids import Cell, Cells, shifted
from rulekeeper.core.space.layout import Layout
from rulekeeper.core.space.steps import Mover, obstacle, step_cost, straddles_wall
from rulekeeper.core.work import current_meter

MAX_CELLS_SEARCHED: Final = 2000
ANY_LEVELS: Final = 10**7
_WORK_OF_A_STEP: Final = 3


class Allowances(NamedTuple):
    """The most that one move of each kind may cost."""

    stride: int
    swim: int
    climb: int


class Walker(NamedTuple):
    mover: Mover
    """How it moves in a Stride."""
    allowances: Allowances
    taken: frozenset[Cell]
    """The cells of other creatures, on which no move may end."""


class Goal(NamedTuple):
    """Met by any position that has one of the foes in range. A foe may as well be a place."""

    foes: tuple[Cells, ...]
    range: int
    levels: int
    rises: tuple[int, ...]
    """Each foe's elevation less the walker's."""

    def is_met(self, layout: Layout, body: Cells) -> bool:
        foes = zip(self.foes, self.rises, strict=True)
        return any(
            sight.reaches(layout, body, foe, self.range, self.levels, up) for foe, up in foes
        )


class _Step(NamedTuple):
    turn: int
    end: Cell
    cost: int
    body: Cells
    needs: str
    """`swim` or `climb`, or `stride` where any kind of move will do."""


class _Stop(NamedTuple):
    """A free position, and the cheapest way there."""

    at: Cell
    short_by: int
    """How far it is from being in range, as the crow flies."""
    way: Cells


def way_towards(layout: Layout, walker: Walker, start: Cell, goal: Goal) -> Cells:
    """The cheapest way to the goal or, if creatures block every way, to the place nearest to it.

    It is empty if no place is nearer than the start.
    """
    stops = []
    for stop in islice(_stops(layout, walker, start, goal), MAX_CELLS_SEARCHED):
        if not stop.short_by and goal.is_met(layout, shifted(walker.mover.shape, stop.at)):
            return stop.way
        stops.append(stop)
    steps = layout.remember_search(_steps_to_goal, walker.mover.alone, start, goal)
    if start in steps:
        counted = [stop for stop in stops if stop.at in steps]
        return min(counted, key=lambda stop: (steps[stop.at], len(stop.way))).way
    if len(steps) >= MAX_CELLS_SEARCHED:
        # The foes are too far off to tell, so it heads straight for them.
        return min(stops, key=lambda stop: (stop.short_by, len(stop.way))).way
    return ()


def run_towards(layout: Layout, walker: Walker, start: Cell, goal: Goal, most: int) -> Cells:
    """The cheapest single move, of up to `most`, that ends nearer to the goal. It may be empty."""
    steps = layout.remember_search(_steps_to_goal, walker.mover.alone, start, goal)
    if start not in steps:
        return ()
    for at, path in paths.arrivals(layout, walker.mover, (), start, min(most, paths.MAX_RADIUS)):
        is_nearer = at in steps and steps[at] < steps[start]
        if is_nearer and walker.taken.isdisjoint(shifted(walker.mover.shape, at)):
            return path.cells
    return ()


def _stops(layout: Layout, walker: Walker, start: Cell, goal: Goal) -> Iterator[_Stop]:
    """Every position that a series of moves can end on, the most promising first (A*).

    Between ways of equal cost the earlier direction wins, as in `paths`.
    """
    mover, charge = walker.mover, current_meter().charge
    alone = mover.alone
    any_move = _climbing(mover)._replace(swims=True)
    filled = [cell for foe in goal.foes for cell in foe]
    work_of_a_step = len(mover.shape) * (_WORK_OF_A_STEP + len(mover.fears) + len(filled) // 10)

    @cache
    def short_by(at: Cell) -> int:
        return max(0, layout.grid.gap(shifted(mover.shape, at), filled) - goal.range)

    # An entry ends with the kind and the cost of the move made since the last free position.
    queue: list[tuple[int, int, Cell, bytes, Cells, str, int]] = [
        (short_by(start), 0, start, b"", (), "stride", 0)
    ]
    least_spent: dict[tuple[Cell, str], int] = {}
    while queue:
        _, cost, at, turns, way, kind, spent = heappop(queue)
        if spent >= least_spent.get((at, kind), spent + 1):
            continue
        least_spent[at, kind] = spent
        if not spent:
            yield _Stop(at, short_by(at), way)
        charge(work_of_a_step * len(layout.grid.directions))
        for turn, end, step, body, needs in layout.remember(_steps_from, alone, at):
            is_free = walker.taken.isdisjoint(body)
            if is_free and (end, "stride") in least_spent:
                continue
            may_be_barred = mover.fears or not mover.closed.isdisjoint(body)
            if may_be_barred and obstacle(layout, any_move, at, end):
                continue
            longer = kind if needs == "stride" else needs
            # One step is always possible.
            is_too_long = spent and spent + step > getattr(walker.allowances, longer)
            if is_too_long or kind not in ("stride", longer):
                continue
            total, move = cost + step, ("stride", 0) if is_free else (longer, spent + step)
            entry = (total + short_by(end), total, end, turns + bytes((turn,)), (*way, end), *move)
            heappush(queue, entry)


def _climbing(mover: Mover) -> Mover:
    return mover._replace(climbs=max(1, mover.climbs), drops=max(1, mover.drops))


def _steps_from(layout: Layout, strider: Mover, start: Cell) -> list[_Step]:
    movers = {
        "stride": strider,
        "swim": strider._replace(swims=True),
        "climb": _climbing(strider),
    }
    steps = []
    for turn, end in enumerate(layout.grid.neighbours(start)):
        able = (kind for kind, mover in movers.items() if not obstacle(layout, mover, start, end))
        if needs := next(able, None):
            cost = step_cost(layout, strider, start, end)
            steps.append(_Step(turn, end, cost, shifted(strider.shape, end), needs))
    current_meter().charge(_WORK_OF_A_STEP * len(layout.grid.directions) * len(strider.shape))
    return steps


def _steps_to_goal(layout: Layout, mover: Mover, start: Cell, goal: Goal) -> dict[Cell, int]:
    """How far positions are from the goal with nobody in the way, as far out as the start."""
    charge = current_meter().charge
    steps = dict.fromkeys(_positions_meeting(layout, mover.shape, goal), 0)
    queue = deque(steps)
    while queue and start not in steps and len(steps) < MAX_CELLS_SEARCHED:
        at = queue.popleft()
        charge(_WORK_OF_A_STEP)
        for step in layout.remember(_steps_from, mover, at):
            if step.end not in steps:
                steps[step.end] = steps[at] + 1
                queue.append(step.end)
    return steps


def _positions_meeting(layout: Layout, shape: Cells, goal: Goal) -> Iterator[Cell]:
    """Every position that meets the goal, whether or not a creature is there."""
    grid = layout.grid
    for foe, rise in zip(goal.foes, goal.rises, strict=True):
        radius = goal.range + grid.radius_of(shape, (0, 0)) + grid.radius_of(foe, foe[0])
        near = grid.disc(foe[0], min(radius, paths.MAX_RADIUS))
        current_meter().charge(_WORK_OF_A_STEP * len(near) * len(shape) * len(foe))
        for at in near:
            body = shifted(shape, at)
            fits = all(map(layout.is_open, body)) and not straddles_wall(layout, body)
            if fits and sight.reaches(layout, body, foe, goal.range, goal.levels, rise):
                yield at
