"""A map drawn in characters, for a chat or a terminal."""

from collections.abc import Collection, Iterator, Mapping
from typing import Final

from rulekeeper.core.model.map import SIDE_KINDS, Map
from rulekeeper.core.space.cell_names import column_name
from rulekeeper.core.space.grids import Cell, Side

MAX_COLUMNS: Final = 20
MAX_ROWS: Final = 16
SYMBOLS: Final = {
    "solid": "#",
    "noxious_gas": "%",
    "zone": "*",
    "low": "=",
    "water": "~",
    "difficult": ":",
    "vegetation": '"',
}
"""The first that applies to a cell is drawn."""
SIDE_SYMBOLS: Final = {
    "door": "+",
    "open_door": "'",
    "window": "!",
    "curtain": ";",
    "terrain_wall": "^",
}
Spot = tuple[int, int]


def picture(
    ground: Map, tokens: Mapping[Cell, str], centre: Cell, seen: Collection[Cell] | None = None
) -> list[str]:
    """The rows, then a key. A large map is cut down to the part around `centre`.

    Columns and rows have their names if the map has bounds.
    """
    kinds = {cell: kind for kind in reversed(SYMBOLS) for cell in _cells_of(ground, kind)}
    window = _window(ground, [*tokens, *kinds], centre)
    shown = {cell for cell in window if seen is None or cell in seen}
    if not shown:
        return []
    marks = {
        _spot(ground, cell): tokens.get(cell) or SYMBOLS.get(kinds.get(cell, ""), ".")
        for cell in shown
    }
    drawn = {kinds[cell] for cell in shown if cell in kinds and cell not in tokens}
    sides = {frozenset(s): (kind, s) for kind, s in _sides(ground) if not shown.isdisjoint(s)}
    for kind, side in sides.values():
        (x1, y1), (x2, y2) = (_spot(ground, cell) for cell in side)
        slope = (x2 - x1) * (y2 - y1)
        line = "|" if y1 == y2 else "-" if x1 == x2 else "/" if slope > 0 else "\\"
        marks[(x1 + x2) // 2, (y1 + y2) // 2] = SIDE_SYMBOLS.get(kind, line)
        drawn.add(kind)
    _join_walls(marks)
    symbols = (SYMBOLS | SIDE_SYMBOLS).items()
    key = [f"{mark} {kind.replace('_', ' ')}" for kind, mark in symbols if kind in drawn]
    # Hexes need half the width when nothing runs between them.
    rows = _rows(ground, marks, shown, 2 if ground.grid == "hex" and not sides else 1)
    return [*rows, "  ".join(key)] if key else rows


def _sides(ground: Map) -> Iterator[tuple[str, Side]]:
    """Where a side is of two kinds, the later is drawn."""
    for kind in reversed(SIDE_KINDS):
        yield from ((kind.removesuffix("s"), side) for side in ground.members(kind))
    for door in ground.doors:
        yield from (("open_door" if door.open else "door", side) for side in door.sides)


def _join_walls(marks: dict[Spot, str]) -> None:
    """Fills the gap in a wall that runs along a row of squares."""
    for x, y in [spot for spot, mark in marks.items() if mark == "-"]:
        for step in (-1, 1):
            if (x + 2 * step, y) in marks:
                marks[x + step, y] = "-"


def _rows(ground: Map, marks: dict[Spot, str], shown: Collection[Cell], stride: int) -> list[str]:
    """Lines of names go above, with the letters of a long name one below the other."""
    labels = dict.fromkeys(sorted({y for _, y in marks}), "")
    if ground.bounds:
        (left, top), column = ground.bounds.corner, ground.layout.grid.column
        names = {each: column_name(each - left) for each in map(column, shown)}
        first, depth = min(labels), max(map(len, names.values()))
        first_row = min(row for _, row in shown)
        for each, name in names.items():
            x, _ = _spot(ground, ground.layout.grid.cell_at(each, first_row))
            marks |= {(x, y): letter for y, letter in enumerate(name, first - len(name))}
        labels = dict.fromkeys(range(first - depth, first), "") | labels
        labels |= {2 * row: f"{row - top + 1} " for _, row in shown}
    width = max(map(len, labels.values()))
    across = range(min(x for x, _ in marks), max(x for x, _ in marks) + 1, stride)
    return [
        (label.rjust(width) + "".join(marks.get((x, y), " ") for x in across)).rstrip()
        for y, label in labels.items()
    ]


def _cells_of(ground: Map, kind: str) -> list[Cell]:
    """`zone` stands for every homebrew kind."""
    drawn = [z for z in ground.zones if kind == (z.kind if z.kind in SYMBOLS else "zone")]
    return [*ground.layout.terrain[kind], *(cell for zone in drawn for cell in zone.cells)]


def _spot(ground: Map, cell: Cell) -> Spot:
    """Where a cell is drawn. Neighbours are an even way apart, which leaves room for a wall."""
    return (4 * cell[0] + 2 * cell[1] if ground.grid == "hex" else 2 * cell[0]), 2 * cell[1]


def _window(ground: Map, notable: Collection[Cell], centre: Cell) -> set[Cell]:
    """The cells to draw: up to the map's edge, or on open ground just past all that is on it."""
    column = ground.layout.grid.column
    if ground.bounds:
        columns, rows = ground.bounds.columns, ground.bounds.rows
    else:
        cells = [centre, *notable, *(cell for _, side in _sides(ground) for cell in side)]
        xs, ys = [column(cell) for cell in cells], [cell[1] for cell in cells]
        columns, rows = (min(xs) - 1, max(xs) + 1), (min(ys) - 1, max(ys) + 1)
    return {
        ground.layout.grid.cell_at(x, y)
        for x in _around(column(centre), columns, MAX_COLUMNS)
        for y in _around(centre[1], rows, MAX_ROWS)
    }


def _around(middle: int, span: tuple[int, int], most: int) -> range:
    first = max(span[0], min(middle - most // 2, span[1] - most + 1))
    return range(first, min(first + most, span[1] + 1))
