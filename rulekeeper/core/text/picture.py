"""A map drawn in characters, for a chat or a terminal."""

from collections.abc import Collection, Mapping
from typing import Final

from rulekeeper.core.model.map import Map
from rulekeeper.core.space.grids import Cell

MAX_COLUMNS: Final = 20
MAX_ROWS: Final = 16
_SYMBOLS: Final = {
    "solid": "#",
    "noxious_gas": "%",
    "zone": "*",
    "low": "=",
    "water": "~",
    "difficult": ":",
    "vegetation": '"',
}
"""The first that applies to a cell is drawn."""


def picture(
    ground: Map, tokens: Mapping[Cell, str], centre: Cell, seen: Collection[Cell] | None = None
) -> list[str]:
    """The rows, then a key to the terrain. A large map is cut down to the part around `centre`."""
    kinds = {cell: kind for kind in reversed(_SYMBOLS) for cell in _cells_of(ground, kind)}
    window = _window(ground, [*tokens, *kinds], centre)
    shown = {cell for cell in window if seen is None or cell in seen}
    if not shown:
        return []
    marks = {
        _spot(ground, cell): tokens.get(cell) or _SYMBOLS.get(kinds.get(cell, ""), ".")
        for cell in shown
    }
    for one, other in ground.walls:
        if one in shown or other in shown:
            (x1, y1), (x2, y2) = _spot(ground, one), _spot(ground, other)
            slope = (x2 - x1) * (y2 - y1)
            line = "|" if y1 == y2 else "-" if x1 == x2 else "/" if slope > 0 else "\\"
            marks[(x1 + x2) // 2, (y1 + y2) // 2] = line
    # Hexes need half the width when no wall runs between them.
    stride = 2 if ground.grid == "hex" and len(marks) == len(shown) else 1
    across = range(min(x for x, _ in marks), max(x for x, _ in marks) + 1, stride)
    rows = [
        "".join(marks.get((x, y), " ") for x in across).rstrip()
        for y in sorted({y for _, y in marks})
    ]
    drawn = {kinds[cell] for cell in shown if cell in kinds and cell not in tokens}
    key = [f"{mark} {kind.replace('_', ' ')}" for kind, mark in _SYMBOLS.items() if kind in drawn]
    return [*rows, "  ".join(key)] if key else rows


def _cells_of(ground: Map, kind: str) -> list[Cell]:
    """`zone` stands for every homebrew kind."""
    drawn = [z for z in ground.zones if kind == (z.kind if z.kind in _SYMBOLS else "zone")]
    return [*ground.layout.terrain[kind], *(cell for zone in drawn for cell in zone.cells)]


def _spot(ground: Map, cell: Cell) -> tuple[int, int]:
    """Where a cell is drawn. Neighbours are an even way apart, which leaves room for a wall."""
    return (4 * cell[0] + 2 * cell[1] if ground.grid == "hex" else 2 * cell[0]), 2 * cell[1]


def _window(ground: Map, notable: Collection[Cell], centre: Cell) -> set[Cell]:
    """The cells to draw: up to the map's edge, or on open ground just past all that is on it."""
    column = ground.layout.grid.column
    if ground.bounds:
        columns, rows = ground.bounds.columns, ground.bounds.rows
    else:
        cells = [centre, *notable, *ground.layout.walls]
        xs, ys = [column(cell) for cell in cells], [cell[1] for cell in cells]
        columns, rows = (min(xs) - 1, max(xs) + 1), (min(ys) - 1, max(ys) + 1)
    return {
        (x - column((0, y)), y)
        for x in _around(column(centre), columns, MAX_COLUMNS)
        for y in _around(centre[1], rows, MAX_ROWS)
    }


def _around(middle: int, span: tuple[int, int], most: int) -> range:
    first = max(span[0], min(middle - most // 2, span[1] - most + 1))
    return range(first, min(first + most, span[1] + 1))
