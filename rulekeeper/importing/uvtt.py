"""A map from a Universal VTT file, as Dungeondraft and others export it."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise
from typing import Any, Final, NamedTuple

from rulekeeper.core.errors import FieldPath, invalid
from rulekeeper.core.model.map import Bounds, Map
from rulekeeper.core.space.cell_names import name_of
from rulekeeper.core.space.grids import Point, Segment, Side, minus
from rulekeeper.core.space.steps import MAX_COORDINATE
from rulekeeper.core.work import current_meter
from rulekeeper.importing import imported
from rulekeeper.importing.crossings import PARTS, Crossings

LEAVE_OUT_PICTURE: Final = (
    "Leave `image` out of a Universal VTT file: the rules do not use its picture. "
    "`rulekeeper import-map` and the panel take the file as it was saved."
)
_UNITS_PER_POINT: Final = 4


class _Portal(NamedTuple):
    line: Segment
    is_door: bool


def _list(value: Any, *path: str | int) -> list[Any]:
    if not isinstance(value, list | None):
        raise invalid("Expected a list.", *path)
    return value or []


def _point(value: Any, *path: str | int) -> Point:
    """Rounding to parts undoes what binary fractions do to a decimal such as 0.1."""
    current_meter().charge(_UNITS_PER_POINT)
    x, y = (value.get("x"), value.get("y")) if isinstance(value, dict) else (None, None)
    if not (isinstance(x, int | float) and isinstance(y, int | float)) or bool in (
        type(x),
        type(y),
    ):
        raise invalid('Expected a position, such as {"x": 2, "y": 3.5}.', *path)
    if not (abs(x) <= MAX_COORDINATE and abs(y) <= MAX_COORDINATE):
        raise invalid(f"A position is in cells, and within {MAX_COORDINATE:,} of 0.", *path)
    return round(x * PARTS), round(y * PARTS)


def _frame(document: Mapping[str, Any]) -> tuple[Point, int, int]:
    """The origin, the width and the height. A part of a cell counts if it has the centre."""
    resolution = document.get("resolution")
    if not isinstance(resolution, dict):
        raise invalid("This is not a Universal VTT file: it has no `resolution`.")
    size = _point(resolution.get("map_size"), "resolution", "map_size")
    width, height = ((length + PARTS // 2) // PARTS for length in size)
    imported.check_size(width, height, "resolution", "map_size")
    origin = resolution.get("map_origin")
    return (0, 0) if origin is None else _point(origin, "resolution", "map_origin"), width, height


def _points(line: Any, origin: Point, path: FieldPath) -> list[Point]:
    return [minus(_point(each, *path, n), origin) for n, each in enumerate(_list(line, *path))]


def _walls(document: Mapping[str, Any], origin: Point) -> list[Segment]:
    return [
        segment
        for key in ("line_of_sight", "objects_line_of_sight")
        for n, line in enumerate(_list(document.get(key), key))
        for segment in pairwise(_points(line, origin, (key, n)))
    ]


def _portal(written: Any, origin: Point, path: FieldPath) -> _Portal:
    members = written if isinstance(written, dict) else {}
    ends = _points(members.get("bounds"), origin, (*path, "bounds"))
    if len(ends) != 2:
        raise invalid("A portal's `bounds` are its two ends.", *path)
    if not isinstance(closed := members.get("closed", True), bool):
        raise invalid("Expected true for a door, or false for a window.", *path, "closed")
    return _Portal((ends[0], ends[1]), closed)


def _place_of(portal: _Portal, blank: Map) -> str | None:
    """The cell that its middle is in, unless that is off the map or on its very edge."""
    (x1, y1), (x2, y2) = portal.line
    x, y = (x1 + x2) // 2, (y1 + y2) // 2
    cell = x // PARTS, y // PARTS
    return name_of(blank.layout, cell) if x and y and blank.layout.contains(cell) else None


def read_uvtt(document: Mapping[str, Any]) -> imported.ImportedMap:
    if document.get("image"):
        raise invalid(LEAVE_OUT_PICTURE, "image")
    origin, width, height = _frame(document)
    bounds = Bounds(columns=(0, width - 1), rows=(0, height - 1))
    blank, walls = Map(grid="square", bounds=bounds), _walls(document, origin)
    written = enumerate(_list(document.get("portals"), "portals"))
    portals = [_portal(each, origin, ("portals", n)) for n, each in written]
    portals.sort(key=lambda portal: not portal.is_door)

    lines = [*walls, *(portal.line for portal in portals)]
    taken: dict[int, list[Side]] = defaultdict(list)
    for side, index in Crossings(lines, width, height).by_side().items():
        taken[index].append(side)

    doors, windows, warnings = [], [], []
    for index, portal in enumerate(portals, len(walls)):
        sides, place = taken.pop(index, []), _place_of(portal, blank)
        if sides and portal.is_door:
            imported.check_door(sides, place or "the edge")
            doors.append((sides, False))
        elif sides:
            windows += sides
        elif place:
            warnings.append(
                f"The {'door' if portal.is_door else 'window'} at {place} is left out: it is not "
                "between the centres of two cells, or something else parts them too."
            )
    lists = {
        "walls": imported.sorted_sides(side for sides in taken.values() for side in sides),
        "windows": imported.sorted_sides(windows),
    }
    if not lists["walls"]:
        warnings.insert(0, "No wall of the file parts two cells, so the map has none.")
    ground = imported.built_map("square", bounds, lists, imported.numbered_doors(doors))
    return imported.ImportedMap(ground, warnings)
