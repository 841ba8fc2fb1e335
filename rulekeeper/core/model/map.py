"""The map as a state holds it."""

from dataclasses import dataclass, field
from typing import Annotated, Final, Literal

from rulekeeper.core.errors import MAX_FAULTS, Fault
from rulekeeper.core.model.shapes import (
    MAX_STEP,
    Id,
    Mark,
    Modifier,
    Positive,
    Range,
    Size,
    Sparse,
    UserKey,
)
from rulekeeper.core.space import grids
from rulekeeper.core.space.layout import Layout
from rulekeeper.core.space.steps import MAX_COORDINATE

MAX_CELLS: Final = 10_000
"""The most cells in one list of a map."""
MAX_LISTED: Final = 20_000
"""The most that a map lists in all: cells of terrain, cells of heights, and walls."""
MAX_ZONES: Final = 100
MAX_ZONE_CELLS: Final = 200
MAX_PATH: Final = 200

Coordinate = Annotated[int, Range(-MAX_COORDINATE, MAX_COORDINATE)]
Cell = tuple[Coordinate, Coordinate]
Cells = Annotated[tuple[Cell, ...], Size(0, MAX_CELLS)]
TerrainKind = Literal["solid", "low", "difficult", "vegetation", "water"]
ZONE_KINDS: Final = ("difficult", "noxious_gas")
ZoneKind = Literal["difficult", "noxious_gas"] | UserKey


def cell_text(cell: grids.Cell) -> str:
    return f"[{cell[0]}, {cell[1]}]"


@dataclass(frozen=True, kw_only=True)
class Bounds:
    """The map's edge. A hex's row is r and its column q + floor(r / 2)."""

    columns: Annotated[tuple[Coordinate, Coordinate], "The first and the last column."]
    rows: Annotated[tuple[Coordinate, Coordinate], "The first and the last row."]


@dataclass(frozen=True, kw_only=True)
class Height:
    """Ground that is above or below level 0."""

    level: Annotated[Modifier, "In levels of one metre."]
    cells: Annotated[Cells, "The cells at that level."]


@dataclass(frozen=True, kw_only=True)
class Zone(Sparse):
    """Terrain that play has added, such as debris or a cloud."""

    id: Annotated[Id, "Any text, unique among the zones."]
    kind: Annotated[ZoneKind, "What it is: one of the game's, or of `rules.homebrew.zones`."]
    cells: Annotated[tuple[Cell, ...], Size(1, MAX_ZONE_CELLS), "Where it is."]
    source: Annotated[Id | None, "The id of whoever made it."] = None
    turns: Annotated[
        Positive | None,
        "It ends when this many of its source's turns have started, or rounds if it has no source "
        "who takes turns. Null lasts until it is removed.",
    ] = None
    counted_in: Annotated[
        Annotated[int, Range(1, MAX_STEP)] | None,
        "Bookkeeping: the last round that has been counted against `turns`.",
    ] = None


Terrain = Annotated[dict[TerrainKind, Cells], Size(0, 5), Mark.OPTIONAL, "The cells of each kind."]
Walls = Annotated[
    tuple[tuple[Cell, Cell], ...],
    Size(0, MAX_CELLS),
    Mark.OPTIONAL,
    "Pairs of cells that share a side, each with a wall between them.",
]


@dataclass(frozen=True, kw_only=True)
class Drawing:
    """Terrain and walls, as a map lists them."""

    terrain: Terrain = field(default_factory=dict)
    walls: Walls = ()


@dataclass(frozen=True, kw_only=True)
class Map:
    """The ground of a fight. A cell is `[q, r]` on hexes and `[x, y]` on squares."""

    grid: Annotated[Literal["hex", "square"], "The shape of its cells."] = "hex"
    bounds: Annotated[Bounds | None, Mark.OPTIONAL, "Its edge. Null is open ground."] = None
    terrain: Terrain = field(default_factory=dict)
    walls: Walls = ()
    heights: Annotated[
        tuple[Height, ...], Size(0, 100), Mark.OPTIONAL, "Cells that are not at level 0."
    ] = ()
    zones: Annotated[
        tuple[Zone, ...], Size(0, MAX_ZONES), Mark.OPTIONAL, "Lasting terrain, sorted by id."
    ] = ()
    layout: Annotated[Layout, Mark.INTERNAL] = field(init=False, compare=False, repr=False)
    faults: Annotated[tuple[Fault, ...], Mark.INTERNAL] = field(
        init=False, compare=False, repr=False
    )
    """Zones play no part in `layout` or `faults`, so `copy_with` may change only the zones."""

    def __post_init__(self) -> None:
        # A kind with no cells is dropped, so that two maps of the same ground are equal.
        object.__setattr__(self, "terrain", {k: v for k, v in self.terrain.items() if v})
        # The layout is built once, here, so that no command pays for the map's size.
        levels = {cell: height.level for height in self.heights for cell in height.cells}
        edge = (self.bounds.columns, self.bounds.rows) if self.bounds else None
        layout = Layout(grids.GRIDS[self.grid], self.terrain, self.walls, levels, edge)
        object.__setattr__(self, "layout", layout)
        object.__setattr__(self, "faults", tuple(_faults(self)[:MAX_FAULTS]))

    @property
    def listed(self) -> int:
        """How many walls, cells of terrain and cells of heights it lists."""
        lists = (self.walls, *self.terrain.values(), *(height.cells for height in self.heights))
        return sum(map(len, lists))


def _faults(ground: Map) -> list[Fault]:
    if (listed := ground.listed) > MAX_LISTED:
        return [Fault((), f"A map lists at most {MAX_LISTED:,} cells and walls, not {listed:,}.")]
    faults = [
        Fault(("bounds", key), f"The first of the {key} comes after the last.")
        for key, (first, last) in (vars(ground.bounds) if ground.bounds else {}).items()
        if first > last
    ]
    faults += [
        Fault(("walls", index), f"{cell_text(one)} and {cell_text(other)} do not share a side.")
        for index, (one, other) in enumerate(ground.walls)
        if grids.minus(other, one) not in ground.layout.grid.sides
    ]
    faults += [
        Fault(("heights", index, "cells", at), f"{cell_text(cell)} is given two levels.")
        for index, height in enumerate(ground.heights)
        for at, cell in enumerate(height.cells)
        if ground.layout.level(cell) != height.level
    ]
    return faults
