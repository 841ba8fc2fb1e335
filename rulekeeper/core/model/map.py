"""The map as a state holds it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated, Any, Final, Literal, get_args

from rulekeeper.core.errors import MAX_FAULTS, Fault, FieldPath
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
    copy_with,
)
from rulekeeper.core.names import quote
from rulekeeper.core.space import bitmaps, grids
from rulekeeper.core.space.cell_names import cell_text
from rulekeeper.core.space.layout import Layout, SideFinder, finders_of
from rulekeeper.core.space.steps import MAX_COORDINATE

MAX_CELLS: Final = 10_000
"""The most cells in one list of a map."""
MAX_LISTED: Final = 20_000
"""The most that a map lists in all: cells of terrain, cells of heights, and walls."""
MAX_MARKED: Final = 100_000
"""The most cells that `compact` marks, over all its kinds."""
MAX_COMPACT_SPAN: Final = 500
MAX_DOORS: Final = 500
MAX_DOOR_SIDES: Final = 50
MAX_ZONES: Final = 100
MAX_ZONE_CELLS: Final = 200
MAX_PATH: Final = 200

Coordinate = Annotated[int, Range(-MAX_COORDINATE, MAX_COORDINATE)]
Cell = tuple[Coordinate, Coordinate]
NamedCell = Annotated[Cell, Mark.CELL_NAME]
Cells = Annotated[tuple[Cell, ...], Size(0, MAX_CELLS)]
TerrainKind = Literal["solid", "low", "difficult", "vegetation", "water"]
SideKind = Literal["walls", "windows", "curtains", "terrain_walls"]
Layer = Literal[TerrainKind, SideKind]
TERRAIN_KINDS: Final[tuple[TerrainKind, ...]] = get_args(TerrainKind)
SIDE_KINDS: Final[tuple[SideKind, ...]] = get_args(SideKind)
LAYERS: Final[tuple[Layer, ...]] = get_args(Layer)
ZONE_KINDS: Final = ("difficult", "noxious_gas")
ZoneKind = Literal["difficult", "noxious_gas"] | UserKey


@dataclass(frozen=True, kw_only=True)
class Bounds:
    """The map's edge. A hex's row is r and its column q + floor(r / 2)."""

    columns: Annotated[tuple[Coordinate, Coordinate], "The first and the last column."]
    rows: Annotated[tuple[Coordinate, Coordinate], "The first and the last row."]

    @property
    def corner(self) -> tuple[int, int]:
        return self.columns[0], self.rows[0]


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


Sides = Annotated[tuple[tuple[Cell, Cell], ...], Size(0, MAX_CELLS)]


@dataclass(frozen=True, kw_only=True)
class Door:
    """While it is shut, it is a wall."""

    id: Annotated[Id, "Any text, unique among the doors."]
    sides: Annotated[
        tuple[tuple[Cell, Cell], ...], Size(1, MAX_DOOR_SIDES), "The pairs of cells that it parts."
    ]
    open: Annotated[bool, "Whether it stands open."] = False
    locked: Annotated[bool, "Whether only the GM can open or shut it."] = False


Terrain = Annotated[dict[TerrainKind, Cells], Size(0, 5), Mark.OPTIONAL, "The cells of each kind."]
Walls = Annotated[
    Sides, Mark.OPTIONAL, "Pairs of cells that share a side, each with a wall between them."
]
Windows = Annotated[Sides, Mark.OPTIONAL, "Such pairs, parted by what stops only movement."]
Curtains = Annotated[Sides, Mark.OPTIONAL, "Such pairs, parted by what stops only sight."]
TerrainWalls = Annotated[
    Sides,
    Mark.OPTIONAL,
    "Such pairs, parted by what stops movement, and sight at the second crossing.",
]
Doors = Annotated[tuple[Door, ...], Size(0, MAX_DOORS), Mark.OPTIONAL, "Doors, open or shut."]
Rows = Annotated[tuple[Annotated[str, Size(0, MAX_COMPACT_SPAN)], ...], Size(0, MAX_COMPACT_SPAN)]


@dataclass(frozen=True, kw_only=True)
class Drawing:
    """Terrain, sides and doors, as a map lists them."""

    terrain: Terrain = field(default_factory=dict)
    walls: Walls = ()
    windows: Windows = ()
    curtains: Curtains = ()
    terrain_walls: TerrainWalls = ()
    doors: Doors = ()


@dataclass(frozen=True, kw_only=True)
class Map:
    """The ground of a fight. A cell is `[q, r]` on hexes and `[x, y]` on squares."""

    grid: Annotated[Literal["hex", "square"], "The shape of its cells."] = "hex"
    bounds: Annotated[Bounds | None, Mark.OPTIONAL, "Its edge. Null is open ground."] = None
    terrain: Terrain = field(default_factory=dict)
    walls: Walls = ()
    windows: Windows = ()
    curtains: Curtains = ()
    terrain_walls: TerrainWalls = ()
    doors: Doors = ()
    compact: Annotated[
        dict[Layer, Rows],
        Size(0, len(LAYERS)),
        Mark.OPTIONAL,
        "More terrain and sides, each kind as rows of characters from the corner of `bounds`. "
        "`.` is nothing and `#` a cell of terrain. A digit adds up a cell's sides: 1 for east, 2 "
        "for south, or south-east of a hex, and 4 for south-west of a hex.",
    ] = field(default_factory=dict)
    heights: Annotated[
        tuple[Height, ...], Size(0, 100), Mark.OPTIONAL, "Cells that are not at level 0."
    ] = ()
    zones: Annotated[
        tuple[Zone, ...], Size(0, MAX_ZONES), Mark.OPTIONAL, "Lasting terrain, sorted by id."
    ] = ()
    picture: Annotated[
        Id | None,
        Mark.OPTIONAL,
        "A name under which the client keeps a picture of this ground. The rules ignore it.",
    ] = None
    layout: Annotated[Layout, Mark.INTERNAL] = field(init=False, compare=False, repr=False)
    faults: Annotated[tuple[Fault, ...], Mark.INTERNAL] = field(
        init=False, compare=False, repr=False
    )
    """Zones play no part in `layout` or `faults`, so `copy_with` may change only the zones."""

    def __post_init__(self) -> None:
        # A kind with no cells is dropped, so that two maps of the same ground are equal.
        object.__setattr__(self, "terrain", {k: v for k, v in self.terrain.items() if v})
        faults = list(_compact_faults(self))
        readable = copy_with(self, compact={}) if faults else self
        # The layout is built once, here, so that no command pays for the map's size.
        layout = Layout(
            grids.GRIDS[self.grid],
            {kind: readable.members(kind) for kind in TERRAIN_KINDS},
            {kind: readable._finders(kind) for kind in SIDE_KINDS},
            {cell: height.level for height in self.heights for cell in height.cells},
            (self.bounds.columns, self.bounds.rows) if self.bounds else None,
        )
        object.__setattr__(self, "layout", layout.with_doors_shut(_shut_sides(self.doors)))
        object.__setattr__(self, "faults", tuple((faults or _faults(self))[:MAX_FAULTS]))

    def _finders(self, kind: SideKind) -> list[SideFinder]:
        finders = finders_of(self.list_of(kind))
        if self.bounds and kind in self.compact:
            grid, corner = grids.GRIDS[self.grid], self.bounds.corner
            finders.append(partial(bitmaps.parted_in, grid, corner, self.compact[kind]))
        return finders

    def list_of(self, kind: str) -> tuple[Any, ...]:
        """The cells of a kind of terrain, a kind of sides, or the doors, without `compact`."""
        terrain: Mapping[Any, tuple[Cell, ...]] = self.terrain
        return terrain.get(kind, ()) if kind in TERRAIN_KINDS else getattr(self, kind)

    def members(self, kind: Layer) -> tuple[Any, ...]:
        """All the cells or sides of a kind, listed or compact."""
        if not (self.bounds and kind in self.compact):
            return self.list_of(kind)
        read = bitmaps.read_sides if kind in SIDE_KINDS else bitmaps.read_cells
        drawn = read(grids.GRIDS[self.grid], self.bounds.corner, self.compact[kind])
        return (*self.list_of(kind), *drawn)

    def with_lists(self, lists: Mapping[Any, tuple[Any, ...]], **others: Any) -> "Map":
        """The map with other lists of terrain, sides or doors, by kind."""
        terrain = {kind: cells for kind, cells in lists.items() if kind in TERRAIN_KINDS}
        rest: dict[str, Any] = {
            kind: members for kind, members in lists.items() if kind not in terrain
        }
        return replace(self, terrain=self.terrain | terrain, **rest, **others)

    def with_door(self, door: Door) -> "Map":
        """The map with one of its doors opened, shut, locked or unlocked."""
        doors = tuple([door if each.id == door.id else each for each in self.doors])
        return copy_with(self, doors=doors, layout=self.layout.with_doors_shut(_shut_sides(doors)))

    def expanded(self) -> "Map":
        """The same ground with everything in lists."""
        if not self.compact:
            return self
        return self.with_lists({kind: self.members(kind) for kind in self.compact}, compact={})

    def compacted(self) -> "Map":
        """The same ground with all that fits in `compact`. Without bounds nothing does."""
        if self.bounds is None:
            return self
        grid, (left, top) = self.layout.grid, self.bounds.corner
        lists, compact = {}, {}

        def fits(cell: Cell) -> bool:
            span = max(grid.column(cell) - left, cell[1] - top)
            return span < MAX_COMPACT_SPAN and self.layout.contains(cell)

        for kind in LAYERS:
            is_side, members = kind in SIDE_KINDS, self.members(kind)
            inside = {each for each in members if fits(bitmaps.owner(each) if is_side else each)}
            lists[kind] = tuple([each for each in members if each not in inside])
            if inside:
                write = bitmaps.write_sides if is_side else bitmaps.write_cells
                compact[kind] = write(grid, (left, top), inside)
        return self.with_lists(lists, compact=compact)

    @property
    def listed(self) -> int:
        """How many sides, cells of terrain and cells of heights it lists."""
        lists = [*map(self.list_of, LAYERS), *(door.sides for door in self.doors)]
        return sum(map(len, [*lists, *(height.cells for height in self.heights)]))

    @property
    def marked(self) -> int:
        """How many characters of `compact` are not blank."""
        text = "".join([row for rows in self.compact.values() for row in rows])
        return len(text) - text.count(bitmaps.BLANK)


def most_in_list(kind: str) -> int:
    return MAX_DOORS if kind == "doors" else MAX_CELLS


def _shut_sides(doors: Iterable[Door]) -> tuple[grids.Side, ...]:
    return tuple([side for door in doors if not door.open for side in door.sides])


def _compact_faults(ground: Map) -> Iterator[Fault]:
    if not ground.compact:
        return
    if ground.bounds is None:
        yield Fault(("compact",), "Its rows start at the corner of bounds, and the map has none.")
        return
    if (marked := ground.marked) > MAX_MARKED:
        yield Fault(("compact",), f"It marks at most {MAX_MARKED:,} cells, not {marked:,}.")
    width, height = (last - first + 1 for first, last in vars(ground.bounds).values())
    for kind, rows in ground.compact.items():
        is_side = kind in SIDE_KINDS
        marks = bitmaps.side_marks(grids.GRIDS[ground.grid]) if is_side else bitmaps.FILLED
        if len(rows) > height or max(map(len, rows), default=0) > width:
            yield Fault(("compact", kind), f"The map is only {width} wide and {height} high.")
        if strays := "".join(rows).strip(bitmaps.BLANK + marks):
            detail = f"{quote(strays[0])} is none of {' '.join(bitmaps.BLANK + marks)}"
            yield Fault(("compact", kind), detail)


def _faults(ground: Map) -> list[Fault]:
    if (listed := ground.listed) > MAX_LISTED:
        return [Fault((), f"A map lists at most {MAX_LISTED:,} cells and walls, not {listed:,}.")]
    faults = [
        Fault(("bounds", key), f"The first of the {key} comes after the last.")
        for key, (first, last) in (vars(ground.bounds) if ground.bounds else {}).items()
        if first > last
    ]
    lists: list[tuple[FieldPath, Sides]] = [((kind,), ground.list_of(kind)) for kind in SIDE_KINDS]
    lists += [(("doors", n, "sides"), door.sides) for n, door in enumerate(ground.doors)]
    faults += [
        Fault((*path, index), f"{cell_text(one)} and {cell_text(other)} do not share a side.")
        for path, sides in lists
        for index, (one, other) in enumerate(sides)
        if grids.minus(other, one) not in ground.layout.grid.sides
    ]
    faults += [
        Fault(("heights", index, "cells", at), f"{cell_text(cell)} is given two levels.")
        for index, height in enumerate(ground.heights)
        for at, cell in enumerate(height.cells)
        if ground.layout.level(cell) != height.level
    ]
    return [*faults, *_door_faults(ground)]


def _door_faults(ground: Map) -> Iterator[Fault]:
    walls = ground.layout.with_doors_shut(()).walls
    ids: set[str] = set()
    taken: set[frozenset[Cell]] = set()
    for index, door in enumerate(ground.doors):
        if door.id in ids:
            yield Fault(("doors", index, "id"), f"Two doors have id {quote(door.id)}.")
        ids.add(door.id)
        for at, (one, other) in enumerate(door.sides):
            if (is_walled := other in walls[one]) or frozenset((one, other)) in taken:
                between = f"between {cell_text(one)} and {cell_text(other)}"
                detail = f"There is {'a wall' if is_walled else 'a door'} {between} already."
                yield Fault(("doors", index, "sides", at), detail)
            taken.add(frozenset((one, other)))
