"""Cells and sides as rows of characters, one for each cell of a map."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from rulekeeper.core.space.grids import Cell, Grid, Side, minus, plus

BLANK: Final = "."
FILLED: Final = "#"
_SIDE_BITS: Final = {(1, 0): 1, (0, 1): 2, (-1, 1): 4}
"""Each side belongs to the cell west or north of it. Only a hex has the third."""
_SIDES_BY_MARK: Final = {
    str(bits): [offset for offset, bit in _SIDE_BITS.items() if bits & bit] for bits in range(1, 8)
}


def side_marks(grid: Grid) -> str:
    return "".join(_SIDES_BY_MARK)[: 2 ** (len(grid.sides) // 2) - 1]


def read_cells(grid: Grid, corner: Cell, rows: Sequence[str]) -> list[Cell]:
    """`corner` is the column and the row of the first character."""
    cells = []
    for y, row in enumerate(rows, corner[1]):
        first = grid.cell_at(corner[0], y)[0]
        cells += [(x, y) for x, mark in enumerate(row, first) if mark != BLANK]
    return cells


def read_sides(grid: Grid, corner: Cell, rows: Sequence[str]) -> list[Side]:
    marks = "".join(rows).replace(BLANK, "")
    return [
        (cell, (cell[0] + q, cell[1] + r))
        for cell, mark in zip(read_cells(grid, corner, rows), marks, strict=True)
        for q, r in _SIDES_BY_MARK[mark]
    ]


def parted_in(grid: Grid, corner: Cell, rows: Sequence[str], cell: Cell) -> list[Cell]:
    """The neighbours that the rows part the cell from. It reads only the characters around it."""

    def owned_by(at: Cell) -> Sequence[Cell]:
        x, y = grid.column(at) - corner[0], at[1] - corner[1]
        is_drawn = 0 <= y < len(rows) and 0 <= x < len(rows[y])
        return _SIDES_BY_MARK.get(rows[y][x], ()) if is_drawn else ()

    ahead = [plus(cell, offset) for offset in owned_by(cell)]
    return ahead + [minus(cell, to) for to in _SIDE_BITS if to in owned_by(minus(cell, to))]


def owner(side: Side) -> Cell:
    """The cell whose character holds the side."""
    return side[0] if minus(side[1], side[0]) in _SIDE_BITS else side[1]


def write_cells(grid: Grid, corner: Cell, cells: Iterable[Cell]) -> tuple[str, ...]:
    return _rows(grid, corner, dict.fromkeys(cells, FILLED))


def write_sides(grid: Grid, corner: Cell, sides: Iterable[Side]) -> tuple[str, ...]:
    bits: dict[Cell, int] = {}
    for side in sides:
        cell = owner(side)
        beyond = side[1] if cell == side[0] else side[0]
        bits[cell] = bits.get(cell, 0) | _SIDE_BITS[minus(beyond, cell)]
    return _rows(grid, corner, {cell: str(each) for cell, each in bits.items()})


def _rows(grid: Grid, corner: Cell, marks: Mapping[Cell, str]) -> tuple[str, ...]:
    """Blanks at the end of a row, and blank rows at the end, are left out."""
    rows: dict[int, str] = {}
    for cell in sorted(marks):
        y, x = cell[1] - corner[1], grid.column(cell) - corner[0]
        rows[y] = rows.get(y, "").ljust(x, BLANK) + marks[cell]
    return tuple([rows.get(y, "") for y in range(max(rows, default=-1) + 1)])
