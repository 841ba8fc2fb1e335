"""The two grids: neighbours, distance, lines, shapes and angles."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import ClassVar, Final

Cell = tuple[int, int]
Cells = tuple[Cell, ...]
Side = tuple[Cell, Cell]
"""The two cells that share it."""
Point = tuple[int, int]
"""A cell's coordinates times the grid's `scale`, which makes corners whole numbers too."""
Segment = tuple[Point, Point]
_ONE_CELL: Final = ((0, 0),)


def plus(cell: Cell, offset: Cell) -> Cell:
    return cell[0] + offset[0], cell[1] + offset[1]


def minus(cell: Cell, other: Cell) -> Cell:
    return cell[0] - other[0], cell[1] - other[1]


def shifted(shape: Cells, by: Cell) -> Cells:
    if shape == _ONE_CELL:
        return (by,)
    return tuple([(q + by[0], r + by[1]) for q, r in shape])


def between_centres(start: Sequence[Cell], end: Sequence[Cell]) -> Cell:
    """The direction from one shape's centre to another's, scaled up to whole numbers."""
    if len(start) == len(end) == 1:
        return minus(end[0], start[0])
    q, r = (
        sum(cell[axis] for cell in end) * len(start) - sum(cell[axis] for cell in start) * len(end)
        for axis in (0, 1)
    )
    return q, r


def _rounded(numerator: int, denominator: int) -> int:
    """Halves go up, so that a line is the same from either end and anywhere on the grid."""
    return (2 * numerator + denominator) // (2 * denominator)


class Grid(ABC):
    unit: ClassVar[str]
    """What a cell is called."""
    directions: ClassVar[Cells]
    """The offsets of a cell's neighbours, anticlockwise from the east. This order breaks ties."""
    scale: ClassVar[int]
    corners: ClassVar[tuple[Point, ...]]
    """The offsets of a cell's corners from its centre."""
    sides: ClassVar[Mapping[Cell, Segment]]
    """A cell's sides as offsets from its centre, by the direction of the neighbour beyond."""
    shapes: ClassVar[Mapping[int, Cells]]
    """What a creature covers from its position, by the number of hexes that it fills."""
    opposite_beyond: ClassVar[int]
    """The angle, in degrees, past which two neighbours of a cell are on opposite sides of it."""
    cone_spread: ClassVar[int]
    """Four times the squared cosine of the angle between a cone's middle and its edge."""

    @abstractmethod
    def distance(self, start: Cell, end: Cell) -> int: ...

    @abstractmethod
    def column(self, cell: Cell) -> int:
        """Where the cell is across a rectangular map."""

    @abstractmethod
    def dot(self, one: Cell, other: Cell) -> int:
        """A constant multiple of the scalar product of two offsets."""

    @abstractmethod
    def _nearest(self, first: int, second: int, denominator: int) -> Cell:
        """The cell that holds a point whose coordinates are fractions."""

    def cell_at(self, column: int, row: int) -> Cell:
        return column - self.column((0, row)), row

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [(cell[0] + q, cell[1] + r) for q, r in self.directions]

    def gap(self, one: Sequence[Cell], other: Sequence[Cell]) -> int:
        """The distance between the nearest cells of two shapes."""
        if len(one) == len(other) == 1:
            return self.distance(one[0], other[0])
        return min([self.distance(start, end) for start in one for end in other])

    def radius_of(self, shape: Cells, centre: Cell) -> int:
        """The distance from `centre` to the shape's farthest cell."""
        return max([self.distance(centre, cell) for cell in shape])

    def line(self, start: Cell, end: Cell) -> list[Cell]:
        """Both ends and the cells between, each a neighbour of the last."""
        steps, (across, down) = self.distance(start, end), minus(end, start)
        return [start] + [
            self._nearest(start[0] * steps + across * i, start[1] * steps + down * i, steps)
            for i in range(1, steps + 1)
        ]

    def disc(self, centre: Cell, radius: int) -> list[Cell]:
        """Every cell within the radius, sorted."""
        span = range(-radius, radius + 1)
        square = (plus(centre, (q, r)) for q in span for r in span)
        return [cell for cell in square if self.distance(centre, cell) <= radius]

    def is_connected(self, cells: Iterable[Cell]) -> bool:
        unreached = set(cells)
        frontier = [unreached.pop()] if unreached else []
        while frontier:
            found = unreached.intersection(self.neighbours(frontier.pop()))
            unreached -= found
            frontier += found
        return not unreached

    def is_wider(self, one: Cell, other: Cell, degrees: int, *, or_equal: bool = False) -> bool:
        """Whether two offsets are more than 120 or 150 degrees apart."""
        product = self.dot(one, other)
        four_cosines_squared = {120: 1, 150: 3}[degrees]
        bound = four_cosines_squared * self.dot(one, one) * self.dot(other, other)
        return product < 0 and 4 * product**2 + or_equal > bound

    def is_in_cone(self, offset: Cell, aim: Cell) -> bool:
        """A cone is 60 degrees wide on hexes and 90 on squares, its edges included."""
        product = self.dot(offset, aim)
        bound = self.cone_spread * self.dot(offset, offset) * self.dot(aim, aim)
        return product > 0 and 4 * product**2 >= bound

    def directions_nearest(self, offset: Cell) -> list[Cell]:
        """The direction closest in angle to the offset, or all that tie."""

        def alignment(direction: Cell) -> Fraction:
            product = self.dot(direction, offset)
            return Fraction(product * abs(product), self.dot(direction, direction))

        best = max(map(alignment, self.directions))
        return [direction for direction in self.directions if alignment(direction) == best]


class HexGrid(Grid):
    """Axial coordinates with pointed tops: q grows to the east and r to the south-east."""

    unit = "hex"
    directions = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))
    scale = 6
    corners = ((4, -2), (2, -4), (-2, -2), (-4, 2), (-2, 4), (2, 2))
    sides: ClassVar[Mapping[Cell, Segment]] = dict(
        zip(directions, zip(corners[-1:] + corners[:-1], corners, strict=True), strict=True)
    )
    shapes: ClassVar[Mapping[int, Cells]] = {
        1: ((0, 0),),
        3: ((0, 0), (1, 0), (0, 1)),
        4: ((0, 0), (1, 0), (0, 1), (1, 1)),
        7: ((0, 0), *directions),
    }
    opposite_beyond = 120
    cone_spread = 3

    def distance(self, start: Cell, end: Cell) -> int:
        q, r = end[0] - start[0], end[1] - start[1]
        return (abs(q) + abs(r) + abs(q + r)) // 2

    def column(self, cell: Cell) -> int:
        return cell[0] + cell[1] // 2

    def dot(self, one: Cell, other: Cell) -> int:
        return one[0] * (2 * other[0] + other[1]) + one[1] * (2 * other[1] + other[0])

    def _nearest(self, first: int, second: int, denominator: int) -> Cell:
        exact = (first, second, -first - second)
        q, r, s = whole = [_rounded(value, denominator) for value in exact]
        off_q, off_r, off_s = (abs(w * denominator - e) for w, e in zip(whole, exact, strict=True))
        if off_q > off_r and off_q > off_s:
            return -r - s, r
        return (q, -q - s) if off_r >= off_s else (q, r)


class SquareGrid(Grid):
    """x grows to the east and y to the south. A diagonal step is one step."""

    unit = "square"
    directions = ((1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1))
    scale = 4
    corners = ((2, -2), (-2, -2), (-2, 2), (2, 2))
    sides: ClassVar[Mapping[Cell, Segment]] = dict(
        zip(directions[::2], zip(corners[-1:] + corners[:-1], corners, strict=True), strict=True)
    )
    shapes: ClassVar[Mapping[int, Cells]] = {
        1: ((0, 0),),
        **dict.fromkeys((3, 4), ((0, 0), (1, 0), (0, 1), (1, 1))),
        7: ((0, 0), *directions),
    }
    opposite_beyond = 150
    cone_spread = 2

    def distance(self, start: Cell, end: Cell) -> int:
        return max(abs(end[0] - start[0]), abs(end[1] - start[1]))

    def column(self, cell: Cell) -> int:
        return cell[0]

    def dot(self, one: Cell, other: Cell) -> int:
        return one[0] * other[0] + one[1] * other[1]

    def _nearest(self, first: int, second: int, denominator: int) -> Cell:
        return _rounded(first, denominator), _rounded(second, denominator)


HEX: Final = HexGrid()
SQUARE: Final = SquareGrid()
GRIDS: Final[Mapping[str, Grid]] = {"hex": HEX, "square": SQUARE}
