"""One step from a cell to its neighbour: whether it can be taken, and what it costs."""

from typing import Final, Literal, NamedTuple

from rulekeeper.core.space.grids import Cell, Cells, shifted
from rulekeeper.core.space.layout import Layout

MAX_COORDINATE: Final = 10_000
SLOW_COST: Final = 2

Obstacle = Literal["edge", "solid", "wall", "creature", "water", "height", "fear"]


class Mover(NamedTuple):
    """All that decides where something can step, besides the layout."""

    shape: Cells = ((0, 0),)
    closed: frozenset[Cell] = frozenset()
    """The cells of the creatures that block its way."""
    slowed_by: tuple[str, ...] = ()
    """The kinds of terrain that cost it double."""
    slowed_at: frozenset[Cell] = frozenset()
    """Further cells that cost it double, such as those of zones."""
    swims: bool = False
    climbs: int = 0
    """The most levels that a step may go up."""
    drops: int = 0
    """The most levels that a step may go down."""
    fears: tuple[Cells, ...] = ()
    """The cells of each creature that it fears. No step may bring it nearer to one."""

    @property
    def alone(self) -> "Mover":
        """The same mover, with nobody else on the map."""
        return self._replace(closed=frozenset(), fears=())


def obstacle(layout: Layout, mover: Mover, start: Cell, end: Cell) -> Obstacle | None:
    """What stops the whole shape from stepping to a neighbouring position."""
    if abs(end[0]) > MAX_COORDINATE or abs(end[1]) > MAX_COORDINATE:
        return "edge"
    before, after = shifted(mover.shape, start), shifted(mover.shape, end)
    for left, entered in zip(before, after, strict=True):
        if not layout.is_open(entered):
            return "solid" if entered in layout.solid else "edge"
        if layout.is_parted(left, entered):
            return "wall"
        if entered in mover.closed and entered not in before:
            return "creature"
        if not mover.swims and entered in layout.terrain["water"] and entered not in before:
            return "water"
        if not -mover.drops <= layout.level(entered) - layout.level(left) <= mover.climbs:
            return "height"
    if len(after) > 1 and straddles_wall(layout, after):
        return "wall"
    gap = layout.grid.gap
    if mover.fears and any(gap(after, feared) < gap(before, feared) for feared in mover.fears):
        return "fear"
    return None


def straddles_wall(layout: Layout, cells: Cells) -> bool:
    return any(other in cells for cell in cells for other in layout.stops_movement[cell])


def step_cost(layout: Layout, mover: Mover, start: Cell, end: Cell) -> int:
    """A step is slow if any cell that the shape newly enters is."""
    before = shifted(mover.shape, start)
    for cell in shifted(mover.shape, end):
        if cell not in before and (
            cell in mover.slowed_at or any(cell in layout.terrain[kind] for kind in mover.slowed_by)
        ):
            return SLOW_COST
    return 1
