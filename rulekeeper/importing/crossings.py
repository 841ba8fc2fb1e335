"""Which sides of square cells a set of lines crosses, in exact integers.

A line parts two cells if it crosses the stretch between their centres. Each centre is first moved
by a nudge too small to pass any line, so that one on a line lies to one side of it, and a closed
outline stays closed.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import compress
from typing import Final

from rulekeeper.core.space.grids import SQUARE, Cell, Segment, Side, plus
from rulekeeper.core.space.steps import MAX_COORDINATE
from rulekeeper.core.work import current_meter

PARTS: Final = 1_000_000
"""A position is in these parts of a cell, from the top left corner of the map."""
_LONGEST: Final = 4 * MAX_COORDINATE * PARTS
_FINE: Final = 4 * _LONGEST**2
"""Nudges are in these parts of a part. No line is steep enough to run along one of them."""
_NUDGES: Final = [
    nudge
    for x, y in ((1, 1), (-1, -1), (1, -1), (-1, 1))
    for nudge in ((x * _LONGEST, y), (x, y * _LONGEST))
]
_UNITS_PER_LINE: Final = 4
_UNITS_PER_CELL: Final = 20
_UNITS_PER_TEST: Final = 2


def _centre(index: int) -> int:
    return index * PARTS + PARTS // 2


def _touched_across(line: Segment, width: int, height: int) -> Iterator[Cell]:
    """Each cell whose stretch to its eastern neighbour the line touches, before any nudge."""
    (x1, y1), (x2, y2) = sorted(line, key=lambda point: point[::-1])
    first, last = -((_centre(0) - y1) // PARTS), (y2 - _centre(0)) // PARTS
    for row in range(max(first, 0), min(last + 1, height)):
        # Where it meets the row, as fractions over `rise`.
        rise = y2 - y1 or 1
        left = x1 * rise + (x2 - x1) * (_centre(row) - y1)
        right = x2 if y1 == y2 else left
        first = -((_centre(1) * rise - left) // (PARTS * rise))
        last = (right - _centre(0) * rise) // (PARTS * rise)
        for column in range(max(first, 0), min(last + 1, width - 1)):
            yield column, row


def _touched(line: Segment, width: int, height: int) -> list[Side]:
    (x1, y1), (x2, y2) = line
    sides = [((x, y), (x + 1, y)) for x, y in _touched_across(line, width, height)]
    mirrored = _touched_across(((y1, x1), (y2, x2)), height, width)
    return sides + [((x, y), (x, y + 1)) for y, x in mirrored]


def _length_within(line: Segment, width: int, height: int) -> int:
    """About how many cells of the map the line passes, and 0 only if it is wholly to one side."""
    (x1, y1), (x2, y2) = line
    across = min(max(x1, x2) // PARTS + 1, width) - max(min(x1, x2) // PARTS, 0)
    down = min(max(y1, y2) // PARTS + 1, height) - max(min(y1, y2) // PARTS, 0)
    return across + down - 1 if across > 0 and down > 0 else 0


def _straddles(line: Segment, other: Segment) -> bool:
    """Whether the ends of `other` are on opposite sides of the line, continued both ways."""
    (x1, y1), (x2, y2) = line
    one, two = [(x2 - x1) * (y - y1) > (y2 - y1) * (x - x1) for x, y in other]
    return one != two


class Crossings:
    """`lines` are in order of precedence: a side goes to the first that crosses it."""

    def __init__(self, lines: Sequence[Segment], width: int, height: int) -> None:
        self._width, self._height = width, height
        self._near: dict[Side, list[tuple[int, Segment]]] = defaultdict(list)
        self._nudges: dict[Cell, Cell] = {}
        lengths = [_length_within(line, width, height) for line in lines]
        # Charged first, so that a file with too many is refused at once.
        current_meter().charge(len(lines) * _UNITS_PER_LINE + sum(lengths) * _UNITS_PER_CELL)
        for index, line in compress(enumerate(lines), lengths):
            (x1, y1), (x2, y2) = line
            fine = (x1 * _FINE, y1 * _FINE), (x2 * _FINE, y2 * _FINE)
            for side in _touched(line, width, height):
                self._near[side].append((index, fine))

    def _point(self, cell: Cell) -> Cell:
        centre = _centre(cell[0]) * _FINE, _centre(cell[1]) * _FINE
        return plus(centre, self._nudges.get(cell, _NUDGES[0]))

    def _first_across(self, side: Side) -> int | None:
        near, stretch = self._near.get(side, ()), (self._point(side[0]), self._point(side[1]))
        current_meter().charge((1 + len(near)) * _UNITS_PER_TEST)
        for index, line in near:
            if _straddles(line, stretch) and _straddles(stretch, line):
                return index
        return None

    def _sides_of(self, cell: Cell) -> list[Side]:
        return [
            (min(cell, beyond), max(cell, beyond))
            for beyond in (plus(cell, offset) for offset in SQUARE.sides)
            if 0 <= beyond[0] < self._width and 0 <= beyond[1] < self._height
        ]

    def _free(self, cell: Cell) -> None:
        """Gives a centre on a line another nudge, if the usual one would seal it in."""
        sides = self._sides_of(cell)
        if all(side in self._near for side in sides):
            for nudge in _NUDGES:
                self._nudges[cell] = nudge
                if any(self._first_across(side) is None for side in sides):
                    return
            del self._nudges[cell]

    def by_side(self) -> dict[Side, int]:
        """The index of the line that takes each side."""
        for cell in sorted({cell for side in self._near for cell in side}):
            self._free(cell)
        found = {side: self._first_across(side) for side in self._near}
        return {side: index for side, index in found.items() if index is not None}
