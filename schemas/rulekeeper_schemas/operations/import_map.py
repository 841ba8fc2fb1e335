"""The route that makes a map from a file, a drawing or another map: `import-map`."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Final, Literal, TypedDict

from rulekeeper.core.errors import InvalidError, invalid
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.map import LAYERS, MAX_CELLS, MAX_LISTED, Map
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.shapes import Id, Size
from rulekeeper.core.work import current_meter
from rulekeeper.importing.characters import read_characters
from rulekeeper.importing.imported import UNITS_PER_MEMBER, ImportedMap
from rulekeeper.importing.uvtt import read_uvtt
from rulekeeper.shattered_wilds.importing.encounter import Meaning, read_encounter
from rulekeeper_schemas.operations import requests

COMPACT_ABOVE: Final = 2000
MAX_WARNINGS: Final = 50
_SOURCES: Final = ("uvtt", "text", "share_string", "map")
_MAX_TEXT: Final = 1_000_000


@dataclass(kw_only=True)
class ImportMapRequest(requests.WithRules):
    """Give one of `uvtt`, `text`, `share_string` and `map`."""

    uvtt: Annotated[
        Annotated[dict[str, Any], Size(0, 100)] | None,
        "The JSON of a Universal VTT file, without its `image`.",
    ] = None
    text: Annotated[
        Annotated[str, Size(0, _MAX_TEXT)] | None,
        'A room drawn in characters: `#` solid, `.` floor, `=` low, `~` water, `:` difficult, `"` '
        "vegetation, `+` a shut door, `'` an open one, `!` a window, and letters or digits for "
        "places.",
    ] = None
    grid: Annotated[
        Literal["hex", "square"] | None, "The cells of `text`. By default they are squares."
    ] = None
    share_string: Annotated[
        Annotated[str, Size(1, _MAX_TEXT)] | None,
        "As the Shattered Wilds author's simulator exports an encounter.",
    ] = None
    legend: Annotated[
        dict[Id, Meaning],
        Size(0, 100),
        "What each colour, such as `#ffb300`, or icon, such as `FaTree`, of `share_string` means.",
    ] = field(default_factory=dict)
    map: Annotated[Map | None, "A map, to be given back in the form that `compact` asks for."] = (
        None
    )
    compact: Annotated[
        bool | None,
        "Whether to write the map in its compact form. By default, only if it would list over "
        f"{COMPACT_ABOVE:,} cells and sides, and is not from `share_string`.",
    ] = None


class ImportMapReply(TypedDict):
    """A map, ready to be put in a state."""

    name: Annotated[str, "The encounter's name. Only a share string has one."]
    map: Annotated[Map, "The map."]
    places: Annotated[
        dict[str, list[list[int]]], "The cells of each letter or digit of `text`, in reading order."
    ]
    warnings: Annotated[list[str], "What was left out, or may not be as it was meant."]


def import_map(game: AnyGame, request: ImportMapRequest) -> ImportMapReply:
    source = _source_of(request)
    try:
        read = _read(request)
    except InvalidError as error:
        raise error.under(source) from None
    ground, warnings = _in_form(read.map, request), read.warnings
    if ground.listed > MAX_LISTED or any(len(ground.list_of(k)) > MAX_CELLS for k in LAYERS):
        warnings = ["In this form the map lists more than a request may hold.", *warnings]
    return {
        "name": read.name,
        "map": to_json(ground),
        "places": {name: to_json(cells) for name, cells in read.places.items()},
        "warnings": warnings[:MAX_WARNINGS],
    }


def _source_of(request: ImportMapRequest) -> str:
    given = [source for source in _SOURCES if getattr(request, source) is not None]
    if len(given) != 1:
        instead = f", not {' and '.join(given)}" if given else ""
        raise invalid(f"Give one of uvtt, text, share_string and map{instead}.", *given[1:2])
    for option, source in (("grid", "text"), ("legend", "share_string")):
        if getattr(request, option) and given != [source]:
            raise invalid(f"{option} applies only to {source}, not to {given[0]}.", option)
    return given[0]


def _read(request: ImportMapRequest) -> ImportedMap:
    if request.uvtt is not None:
        return read_uvtt(request.uvtt)
    if request.text is not None:
        return read_characters(request.text, request.grid or "square")
    if request.map is None:
        return read_encounter(request.share_string or "", request.legend)
    if request.map.faults:
        raise InvalidError(*request.map.faults)
    return ImportedMap(request.map)


def _in_form(ground: Map, request: ImportMapRequest) -> Map:
    current_meter().charge((ground.listed + ground.marked) * UNITS_PER_MEMBER)
    if request.compact and ground.bounds is None:
        raise invalid("Only a map with bounds has a compact form.", "compact")
    listed = ground.expanded()
    is_large = listed.listed > COMPACT_ABOVE and request.share_string is None
    return (
        listed.compacted() if (is_large if request.compact is None else request.compact) else listed
    )
