"""The differences between two maps. A change holds only the cells or the zone that it concerns."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Annotated, Any, Final

from rulekeeper.core.model.commands import Change
from rulekeeper.core.model.map import (
    MAX_CELLS,
    MAX_DOORS,
    SIDE_KINDS,
    TERRAIN_KINDS,
    Bounds,
    Cell,
    Door,
    Map,
    Zone,
)
from rulekeeper.core.model.shapes import Range, Size, copy_with

MAP: Final = "map"
BOUNDS: Final = "map.bounds"
DOORS: Final = "map.doors"
TERRAIN: Final = {f"map.terrain.{kind}": kind for kind in TERRAIN_KINDS}
SIDES: Final = {f"map.{kind}": kind for kind in SIDE_KINDS}
LISTS: Final[dict[str, str]] = {**TERRAIN, **SIDES, DOORS: "doors"}
"""Fields whose `before` lists the members removed, and `after` the members added."""
ZONE: Final = "map.zones."
"""The prefix of a zone's field; the zone's id follows."""
_UNLISTED: Final = attrgetter("grid", "heights", "compact", "picture")

Index = Annotated[int, Range(0, MAX_CELLS), "Its place in the list, counted from 0."]


@dataclass(frozen=True, kw_only=True)
class ListedCell:
    """A cell of terrain that left its list, or came into it."""

    index: Index
    member: Annotated[Cell, "The cell."]


@dataclass(frozen=True, kw_only=True)
class ListedWall:
    """A wall or the like that left its list, or came into it."""

    index: Index
    member: Annotated[tuple[Cell, Cell], "The cells that it parts."]


@dataclass(frozen=True, kw_only=True)
class ListedDoor:
    """A door that left the list, or came into it. One that opens or shuts does both."""

    index: Index
    member: Annotated[Door, "The door."]


_HINTS: Final[dict[str, Any]] = {
    MAP: Map | None,
    BOUNDS: Bounds | None,
    DOORS: Annotated[tuple[ListedDoor, ...], Size(0, MAX_DOORS)],
    **dict.fromkeys(SIDES, Annotated[tuple[ListedWall, ...], Size(0, MAX_CELLS)]),
    **dict.fromkeys(TERRAIN, Annotated[tuple[ListedCell, ...], Size(0, MAX_CELLS)]),
}


def is_of_map(change: Change) -> bool:
    return change.combatant is None and str(change.field).partition(".")[0] == MAP


def hint_of_map_field(field: str) -> Any:
    """The type of a change's `before` and `after`. Raises `KeyError` for an unknown field."""
    return Zone | None if field.startswith(ZONE) else _HINTS[field]


def is_redrawn(earlier: Map | None, later: Map | None) -> bool:
    """Whether two maps differ in more than their zones."""
    if earlier is None or later is None:
        return earlier is not later
    is_same = earlier.layout is later.layout and earlier.doors is later.doors
    return not is_same and copy_with(earlier, zones=later.zones) != later


def map_changes(earlier: Map | None, later: Map | None) -> list[Change]:
    """The whole map is one change if it comes or goes, or a part that is no list changes."""
    if not is_redrawn(earlier, later):
        return zone_changes(earlier, later)
    if not (earlier and later) or _UNLISTED(earlier) != _UNLISTED(later):
        return [Change(combatant=None, field=MAP, before=earlier, after=later)]
    parts = {field: _removed_and_added(earlier, later, field) for field in LISTS}
    parts[BOUNDS] = earlier.bounds, later.bounds
    return [
        Change(combatant=None, field=field, before=before, after=after)
        for field, (before, after) in parts.items()
        if before != after
    ] + zone_changes(earlier, later)


def zone_changes(earlier: Map | None, later: Map | None) -> list[Change]:
    if earlier is later or earlier is None or later is None:
        return []
    olds, news = ({zone.id: zone for zone in each.zones} for each in (earlier, later))
    return [
        Change(combatant=None, field=ZONE + name, before=olds.get(name), after=news.get(name))
        for name in olds | news
        if olds.get(name) != news.get(name)
    ]


def _removed_and_added(earlier: Map, later: Map, field: str) -> tuple[Any, Any]:
    """The members removed from one list and added to it. One that moved counts as both."""
    old, new = earlier.list_of(LISTS[field]), later.list_of(LISTS[field])
    if old == new:
        return (), ()
    left, came = dict(enumerate(old)), dict(enumerate(new))
    index_in_new = {member: index for index, member in came.items()}
    last_kept = -1
    for index, member in enumerate(old):
        if index_in_new.get(member, -1) > last_kept:
            last_kept = index_in_new[member]
            del left[index], came[last_kept]
    listed = ListedDoor if field == DOORS else ListedWall if field in SIDES else ListedCell
    return (
        tuple([listed(index=index, member=member) for index, member in left.items()]),
        tuple([listed(index=index, member=member) for index, member in came.items()]),
    )
