"""The cells of a burst, a cone or a line. Each has only cells that can be seen from its origin."""

from itertools import takewhile

from rulekeeper.core.space.grids import Cell, Cells, minus, plus
from rulekeeper.core.space.layout import Layout
from rulekeeper.core.space.sight import in_sight_within, sees


def burst(layout: Layout, centre: Cells, radius: int) -> list[Cell]:
    return sorted({cell for each in centre for cell in in_sight_within(layout, each, radius)})


def cone(layout: Layout, origin: Cell, aim: Cell, length: int) -> list[Cell]:
    heading, near = minus(aim, origin), in_sight_within(layout, origin, length)
    return [cell for cell in near if layout.grid.is_in_cone(minus(cell, origin), heading)]


def line(layout: Layout, origin: Cell, aim: Cell, length: int) -> list[Cell]:
    """It goes on past `aim`, and ends at the first wall."""
    grid, heading = layout.grid, minus(aim, origin)
    times = -(-length // grid.distance(origin, aim))
    end = plus(origin, (heading[0] * times, heading[1] * times))
    cells = grid.line(origin, end)[1 : length + 1]
    return list(takewhile(lambda c: layout.is_open(c) and sees(layout, (origin,), (c,)), cells))
