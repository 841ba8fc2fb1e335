"""A map from the author's simulator: an encounter's share string, read with the caller's legend."""

import json
from collections import Counter
from collections.abc import Mapping
from typing import Any, Final, Literal

from rulekeeper.core.errors import InvalidError, invalid
from rulekeeper.core.model.map import MAX_CELLS, Bounds, Map, TerrainKind
from rulekeeper.core.names import match, quote
from rulekeeper.core.space.grids import Cell
from rulekeeper.core.space.steps import MAX_COORDINATE
from rulekeeper.core.text.phrases import counted
from rulekeeper.importing.imported import ImportedMap
from rulekeeper.shattered_wilds.importing import drawn_lines
from rulekeeper.shattered_wilds.importing.share_string import decode_text

Meaning = Literal["wall", "solid", "low", "difficult", "vegetation", "water"]
VERSION: Final = 1
MAX_DRAWINGS: Final = 5000
_MAX_EDGES_PER_LINE: Final = 300


def _unreadable(detail: str) -> InvalidError:
    return invalid(f"This is not an encounter's share string: {detail}.")


def _member(holder: Any, key: str, *kinds: type) -> Any:
    value = holder.get(key) if isinstance(holder, dict) else None
    if type(value) not in kinds:
        raise _unreadable(f"{quote(key)} is missing or of the wrong type")
    return value


def _number(holder: Any, key: str, most: int, *kinds: type) -> Any:
    value = _member(holder, key, *kinds)
    if not abs(value) <= most:
        raise _unreadable(f"{quote(key)} is not within {most:,} of 0")
    return value


def _hex(written: Any) -> Cell:
    return _number(written, "q", MAX_COORDINATE, int), _number(written, "r", MAX_COORDINATE, int)


def _corner(drawing: Any, key: str) -> drawn_lines.Corner:
    point, most = _member(drawing, key, dict), MAX_COORDINATE * drawn_lines.HEX_WIDTH // 2
    return drawn_lines.nearest_corner(*(_number(point, axis, most, int, float) for axis in "xy"))


def _document(share_string: str) -> Any:
    try:
        document = json.loads(decode_text(share_string))
    except (ValueError, RecursionError):
        raise _unreadable("it is incomplete, or a character's. Copy the whole of it") from None
    if (version := _member(document, "version", int)) != VERSION:
        raise invalid(f"This encounter is of version {version}; {VERSION} is read.")
    return document


class _Reader:
    def __init__(self, legend: Mapping[str, Meaning]) -> None:
        self._legend = legend
        self.terrain: dict[TerrainKind, dict[Cell, None]] = {}
        self.walls: dict[tuple[Cell, Cell], None] = {}
        self.used: set[str] = set()
        self.decorations: Counter[tuple[str, str]] = Counter()
        self._edges = 0

    def read(self, drawing: Any) -> None:
        kind = _member(drawing, "type", str)
        marks = [drawing[key] for key in ("icon", "color") if isinstance(drawing.get(key), str)]
        key = next(filter(None, (match(mark, self._legend) for mark in marks)), None)
        if key is None or kind not in ("line", "area", "stamp"):
            self.decorations[kind, " in ".join(marks)] += 1
            return
        self.used.add(key)
        meaning = self._legend[key]
        if kind == "line":
            self._read_line(drawing, key, meaning)
        else:
            hexes = _member(drawing, "hexes", list) if kind == "area" else [drawing.get("hex")]
            # A wall that fills a hex is a solid hex.
            cells = self.terrain.setdefault("solid" if meaning == "wall" else meaning, {})
            cells.update(dict.fromkeys(map(_hex, hexes)))

    def _read_line(self, drawing: Any, key: str, meaning: Meaning) -> None:
        if meaning not in ("wall", "solid"):
            self.decorations["line", f"{key} (a line can only be a wall)"] += 1
            return
        start, end = _corner(drawing, "start"), _corner(drawing, "end")
        length = drawn_lines.most_edges(start, end)
        self._edges += length
        if length > _MAX_EDGES_PER_LINE or self._edges > MAX_CELLS:
            limits = f"{_MAX_EDGES_PER_LINE} hex edges each and {MAX_CELLS:,} in all"
            raise invalid(f"Walls may run for about {limits}.")
        self.walls.update(dict.fromkeys(drawn_lines.edges_along(start, end)))


def read_encounter(share_string: str, legend: Mapping[str, Meaning]) -> ImportedMap:
    """`legend` says what each colour or icon stands for. An icon overrides its colour."""
    document = _document(share_string)
    drawn = _member(document, "map", dict)
    size, drawings = _member(drawn, "size", dict), _member(drawn, "drawings", list)
    width, height = (abs(_number(size, key, MAX_COORDINATE, int)) for key in ("width", "height"))
    if len(drawings) > MAX_DRAWINGS:
        raise invalid(f"A map may have {MAX_DRAWINGS:,} drawings.")
    reader = _Reader(legend)
    for drawing in drawings:
        reader.read(drawing)
    if any(len(cells) > MAX_CELLS for cells in reader.terrain.values()):
        raise invalid(f"A map may have {MAX_CELLS:,} cells of one kind.")
    ground = Map(
        bounds=Bounds(columns=(-width, width), rows=(-height, height)),
        terrain={kind: tuple(cells) for kind, cells in reader.terrain.items()},
        walls=tuple(reader.walls),
    )
    if ground.faults:
        raise invalid(ground.faults[0].detail)
    warnings = [f"Nothing is drawn with {quote(key)}." for key in legend if key not in reader.used]
    warnings += [
        f"Taken as decoration: {counted(count, kind[:20])}, {quote(marks)}."
        for (kind, marks), count in reader.decorations.items()
    ]
    name = document.get("name")
    return ImportedMap(ground, warnings, name if isinstance(name, str) else "")
