"""Line of sight and cover, by rays from one cell's centre to points inside another."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Final, Literal, NamedTuple

from rulekeeper.core.space.grids import Cell, Cells, Point, Segment, minus, plus, shifted
from rulekeeper.core.space.layout import Layout
from rulekeeper.core.work import current_meter

MAX_SIGHT: Final = 1000
"""The farthest that anyone sees, in cells."""

_WORK_OF_A_CELL: Final = 3
_WORK_OF_A_LINE: Final = 5
_WORK_OF_A_WALL: Final = 3
_WORK_OF_A_LOOK_UP: Final = 2
_ORIGIN: Final = (0, 0)

Degree = Literal["none", "lesser", "standard", "greater", "total"]
DEGREES: Final[tuple[Degree, ...]] = ("none", "lesser", "standard", "greater", "total")


class Cover(NamedTuple):
    degree: Degree
    """`total` is no line of sight."""
    rays_blocked: int = 0
    cause: Literal["", "rays", "creature", "low", "wall"] = ""


_NO_COVER: Final = Cover("none")


def _side(start: Point, end: Point, point: Point) -> int:
    """Positive on one side of the line, negative on the other, and 0 on it."""
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])


def _clear_of(wall: Segment, eye: Point, aims: list[Point]) -> list[Point]:
    """The aims whose rays do not touch the wall."""
    one, other = wall
    # `_side` is written out, from the eye: this loop is most of what a line of sight costs.
    x1, y1, x2, y2 = one[0] - eye[0], one[1] - eye[1], other[0] - eye[0], other[1] - eye[1]
    clear = []
    for aim in aims:
        x, y = aim[0] - eye[0], aim[1] - eye[1]
        first, second = x * y1 - y * x1, x * y2 - y * x2
        if first == second == 0:
            touches = min(eye, aim) <= max(wall) and min(wall) <= max(eye, aim)
        else:
            touches = first * second <= 0 and _side(one, other, eye) * _side(one, other, aim) <= 0
        if not touches:
            clear.append(aim)
    return clear


def _corridor(layout: Layout, offset: Cell) -> Cells:
    """Every cell that a ray from (0, 0) to that cell can touch, and a few more."""
    grid = layout.grid
    along = int(abs(offset[1]) > abs(offset[0]))
    run, rise = offset[along], offset[1 - along]
    current_meter().charge(_WORK_OF_A_CELL * abs(run))
    band = [
        (across, i) if along else (i, across)
        for i in range(min(0, run) - 1, max(0, run) + 2)
        for across in range(i * rise // run - 1, i * rise // run + 3)
    ]
    # Across the line, a cell reaches `breadth` from its centre, and a ray strays half of that.
    breadth = max([_side(_ORIGIN, offset, corner) for corner in grid.corners])
    scale = 2 * grid.scale
    return tuple(
        [cell for cell in band if scale * abs(_side(_ORIGIN, offset, cell)) <= 3 * breadth]
    )


def _segments(layout: Layout, cell: Cell, neighbours: Iterable[Cell]) -> list[Segment]:
    """The sides that the cell shares with these neighbours."""
    sides, scale = layout.grid.sides, layout.grid.scale
    centre = (cell[0] * scale, cell[1] * scale)
    shared = [sides[minus(other, cell)] for other in neighbours]
    return [(plus(centre, one), plus(centre, other)) for one, other in shared]


def _walls_of(layout: Layout, cell: Cell) -> list[Segment]:
    if cell in layout.solid:
        return _segments(layout, cell, shifted(tuple(layout.grid.sides), cell))
    return _segments(layout, cell, layout.stops_sight[cell])


def _crossings(walls: Iterable[Segment], eye: Point, aim: Point) -> int:
    """How often the ray meets the walls. A corner, or a stretch along them, counts once."""
    axis = int(eye[0] == aim[0])
    stretches = []
    for one, other in walls:
        if not _clear_of((one, other), eye, [aim]):
            first, second = _side(eye, aim, one), _side(eye, aim, other)
            if first == second:
                stretches.append(sorted([Fraction(one[axis]), Fraction(other[axis])]))
            else:
                stretches.append(
                    [Fraction(other[axis] * first - one[axis] * second, first - second)] * 2
                )
    count, reached = 0, None
    for low, high in sorted(stretches):
        count += reached is None or low > reached
        reached = high if reached is None else max(reached, high)
    return count


def _count_blocked(layout: Layout, start: Cell, end: Cell) -> int:
    scale, corners = layout.grid.scale, layout.grid.corners
    distance = layout.grid.distance(start, end)
    if distance > MAX_SIGHT:
        return len(corners)
    opaque, limited = layout.stops_sight, layout.terrain_walls
    if start == end or not (layout.solid or opaque.finders or limited.finders):
        return 0
    eye = (start[0] * scale, start[1] * scale)
    clear = [(end[0] * scale + q // 2, end[1] * scale + r // 2) for q, r in corners]
    charge = current_meter().charge
    charge(_WORK_OF_A_LINE + distance)
    near = shifted(layout.remember(_corridor, minus(end, start)), start)
    for cell in near:
        if cell in layout.solid or (opaque.finders and opaque[cell]):
            for wall in layout.remember(_walls_of, cell):
                charge(_WORK_OF_A_WALL)
                clear = _clear_of(wall, eye, clear)
                if not clear:
                    return len(corners)
    if limited.finders:
        walls = [w for c in near if limited[c] for w in _segments(layout, c, limited[c])]
        charge(_WORK_OF_A_WALL * len(walls) * len(clear))
        clear = [aim for aim in clear if _crossings(walls, eye, aim) < 2]
    return len(corners) - len(clear)


def rays_blocked(layout: Layout, start: Cell, end: Cell) -> int:
    """How many rays walls stop. One is aimed halfway from the centre of `end` to each corner."""
    return layout.remember(_count_blocked, start, end)


def sees(layout: Layout, viewer: Cells, viewed: Cells) -> bool:
    rays = len(layout.grid.corners)
    for start in viewer:
        for end in viewed:
            if rays_blocked(layout, start, end) < rays:
                return True
    return False


def cover(
    layout: Layout, shooter: Cells, target: Cells, creatures: frozenset[Cell], *, by_wall: bool
) -> Cover:
    """The least cover between any cell of the shooter and any cell of the target.

    `creatures` are the cells of standing creatures. With `by_wall`, an adjacent wall is cover.
    """
    current_meter().charge(_WORK_OF_A_LOOK_UP * len(shooter) * len(target))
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
    if not creatures.isdisjoint(between):
        return Cover("lesser", cause="creature")
    if not layout.terrain["low"].isdisjoint(between):
        return Cover("lesser", cause="low")
    return wall_cover(layout, (end,), by_wall=by_wall)


def wall_cover(layout: Layout, target: Cells, *, by_wall: bool) -> Cover:
    """The cover that is left when nothing is in between."""
    is_sheltered = by_wall and all(layout.remember(Layout.is_by_wall, cell) for cell in target)
    return Cover("lesser", cause="wall") if is_sheltered else _NO_COVER


def _cells_between(layout: Layout, start: Cell, end: Cell) -> Cells:
    """A line has the same shape anywhere on the grid, so it is cached by its offset."""
    offsets = layout.remember(_offsets_between, minus(end, start))
    current_meter().charge(_WORK_OF_A_LOOK_UP + len(offsets) // 4)
    return shifted(offsets, start)


def _offsets_between(layout: Layout, offset: Cell) -> Cells:
    current_meter().charge(_WORK_OF_A_CELL * layout.grid.distance(_ORIGIN, offset))
    return tuple(layout.grid.line(_ORIGIN, offset)[1:-1])


def in_sight_within(layout: Layout, centre: Cell, radius: int) -> list[Cell]:
    """The open cells within the radius that can be seen from the centre."""
    current_meter().charge(_WORK_OF_A_CELL * (2 * radius + 1) ** 2)
    near = layout.grid.disc(centre, radius)
    return [cell for cell in near if layout.is_open(cell) and sees(layout, (centre,), (cell,))]


def reaches(
    layout: Layout, attacker: Cells, target: Cells, reach: int, levels: int, rise: int = 0
) -> bool:
    """Whether a cell of the target is in sight, within `reach`, and at most `levels` off.

    `rise` is the target's elevation less the attacker's.
    """
    grid = layout.grid
    for start in attacker:
        for end in target:
            if (
                grid.distance(start, end) <= reach
                and abs(layout.level(end) + rise - layout.level(start)) <= levels
                and rays_blocked(layout, start, end) < len(grid.corners)
            ):
                return True
    return False
