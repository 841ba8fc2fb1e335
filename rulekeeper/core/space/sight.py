"""Line of sight and cover, by rays from one cell's centre to points inside another."""

from collections.abc import Iterator
from typing import Final, Literal, NamedTuple

from rulekeeper.core.runtime.work import current_meter
from rulekeeper.core.space.grids import Cell, Cells, Point, Segment, minus, plus
from rulekeeper.core.space.layout import Layout

MAX_SIGHT: Final = 1000
"""In cells. Nothing farther off is seen."""

_WORK_OF_A_CELL: Final = 5
_WORK_OF_A_WALL: Final = 6

Degree = Literal["none", "lesser", "standard", "greater", "total"]
DEGREES: Final[tuple[Degree, ...]] = ("none", "lesser", "standard", "greater", "total")


class Cover(NamedTuple):
    degree: Degree
    """`total` is no line of sight."""
    rays_blocked: int = 0
    cause: Literal["", "rays", "creature", "low", "wall"] = ""


def _side(start: Point, end: Point, point: Point) -> int:
    """Positive on one side of the line, negative on the other, and 0 on it."""
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])


def _touches(eye: Point, aim: Point, wall: Segment) -> bool:
    one, other = wall
    first, second = _side(eye, aim, one), _side(eye, aim, other)
    if first == second == 0:
        return min(eye, aim) <= max(wall) and min(wall) <= max(eye, aim)
    return first * second <= 0 and _side(one, other, eye) * _side(one, other, aim) <= 0


def _corridor(start: Cell, end: Cell) -> Iterator[Cell]:
    """A band four cells wide, which holds every cell that a ray can touch."""
    offset = minus(end, start)
    along = int(abs(offset[1]) > abs(offset[0]))
    run, rise = offset[along], offset[1 - along]
    for i in range(min(0, run) - 1, max(0, run) + 2):
        middle = start[1 - along] + i * rise // run
        for across in range(middle - 1, middle + 3):
            yield (across, start[1] + i) if along else (start[0] + i, across)


def _walls_near(layout: Layout, start: Cell, end: Cell) -> Iterator[Segment]:
    sides, scale = layout.grid.sides, layout.grid.scale
    for cell in _corridor(start, end):
        if cell in layout.solid:
            walled = list(sides.values())
        elif cell in layout.walls:
            walled = [sides[minus(other, cell)] for other in layout.walls[cell]]
        else:
            continue
        centre = (cell[0] * scale, cell[1] * scale)
        yield from ((plus(centre, one), plus(centre, other)) for one, other in walled)


def _count_blocked(layout: Layout, start: Cell, end: Cell) -> int:
    scale, corners = layout.grid.scale, layout.grid.corners
    eye = (start[0] * scale, start[1] * scale)
    clear = [(end[0] * scale + q // 2, end[1] * scale + r // 2) for q, r in corners]
    charge = current_meter().charge
    charge(_WORK_OF_A_CELL * layout.grid.distance(start, end))
    for wall in _walls_near(layout, start, end):
        charge(_WORK_OF_A_WALL)
        clear = [aim for aim in clear if not _touches(eye, aim, wall)]
        if not clear:
            break
    return len(corners) - len(clear)


def rays_blocked(layout: Layout, start: Cell, end: Cell) -> int:
    """Of one ray for each corner of `end`, aimed halfway between its centre and that corner."""
    if layout.grid.distance(start, end) > MAX_SIGHT:
        return len(layout.grid.corners)
    if start == end or not (layout.solid or layout.walls):
        return 0
    return layout.remember(_count_blocked, start, end)


def sees(layout: Layout, viewer: Cells, viewed: Cells) -> bool:
    rays = len(layout.grid.corners)
    return any(rays_blocked(layout, start, end) < rays for start in viewer for end in viewed)


def cover(
    layout: Layout, shooter: Cells, target: Cells, creatures: frozenset[Cell], *, by_wall: bool
) -> Cover:
    """From the shooter's best cell at the target's most exposed.

    `creatures` are the cells of those who stand. `by_wall` is whether being by one is cover.
    """
    current_meter().charge(_WORK_OF_A_CELL * len(shooter) * len(target))
    if len(shooter) == len(target) == 1:
        return _cover(layout, shooter[0], target[0], creatures, by_wall)
    others = creatures.difference(shooter, target)
    found = (_cover(layout, start, end, others, by_wall) for start in shooter for end in target)
    return min(found, key=lambda each: (DEGREES.index(each.degree), each.rays_blocked))


def _cover(
    layout: Layout, start: Cell, end: Cell, creatures: frozenset[Cell], by_wall: bool
) -> Cover:
    if blocked := rays_blocked(layout, start, end):
        clear = len(layout.grid.corners) - blocked
        return Cover("standard" if clear > 1 else "greater" if clear else "total", blocked, "rays")
    between = layout.remember(_cells_between, start, end)
    if not between.isdisjoint(creatures):
        return Cover("lesser", cause="creature")
    if not between.isdisjoint(layout.terrain["low"]):
        return Cover("lesser", cause="low")
    return Cover("lesser", cause="wall") if by_wall and layout.is_by_wall(end) else Cover("none")


def _cells_between(layout: Layout, start: Cell, end: Cell) -> frozenset[Cell]:
    current_meter().charge(_WORK_OF_A_CELL * layout.grid.distance(start, end))
    return frozenset(layout.grid.line(start, end)[1:-1])


def in_sight_within(layout: Layout, centre: Cell, radius: int) -> list[Cell]:
    """A radius that stops at walls and at the map's edge."""
    current_meter().charge(_WORK_OF_A_CELL * (2 * radius + 1) ** 2)
    near = layout.grid.disc(centre, radius)
    return [cell for cell in near if layout.is_open(cell) and sees(layout, (centre,), (cell,))]


def reaches(layout: Layout, attacker: Cells, target: Cells, reach: int, levels: int) -> bool:
    """Whether a cell of the target is in sight, within `reach`, and at most `levels` off."""
    rays = len(layout.grid.corners)
    return any(
        layout.grid.distance(start, end) <= reach
        and abs(layout.level(start) - layout.level(end)) <= levels
        and rays_blocked(layout, start, end) < rays
        for start in attacker
        for end in target
    )
