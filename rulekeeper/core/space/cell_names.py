"""Cells named as in a spreadsheet: `C4` is the third column and the fourth row of the map."""

import re
from string import ascii_uppercase
from typing import Final

from rulekeeper.core.space.grids import Cell
from rulekeeper.core.space.layout import Layout

CELL_NAME: Final = re.compile("([A-Za-z]{1,3})([1-9][0-9]{0,4})")


def cell_text(cell: Cell) -> str:
    return f"[{cell[0]}, {cell[1]}]"


def column_name(index: int) -> str:
    """A to Z from index 0, then AA."""
    ahead, last = divmod(index, len(ascii_uppercase))
    return (column_name(ahead - 1) if ahead else "") + ascii_uppercase[last]


def name_of(layout: Layout | None, cell: Cell) -> str:
    """Its coordinates where it has no name: off the map, or on a map without an edge."""
    if layout is None or layout.bounds is None or not layout.contains(cell):
        return cell_text(cell)
    (left, _), (top, _) = layout.bounds
    return f"{column_name(layout.grid.column(cell) - left)}{cell[1] - top + 1}"


def cell_named(layout: Layout | None, name: str) -> Cell | None:
    """None unless it names a cell within the map's edge."""
    found = CELL_NAME.fullmatch(name.strip())
    if found is None or layout is None or layout.bounds is None:
        return None
    column = 0
    for letter in found[1].upper():
        column = column * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
    (left, _), (top, _) = layout.bounds
    cell = layout.grid.cell_at(left + column - 1, top + int(found[2]) - 1)
    return cell if layout.contains(cell) else None


def why_no_cell(layout: Layout | None, name: str) -> str:
    """For a name that `cell_named` does not know."""
    if layout is None or layout.bounds is None:
        return f"{name} names a cell only on a map that has bounds. Give its coordinates."
    (left, right), (top, bottom) = layout.bounds
    last = f"{column_name(max(right - left, 0))}{bottom - top + 1}"
    return f"{name} is not on the map, which runs from A1 to {last}."
