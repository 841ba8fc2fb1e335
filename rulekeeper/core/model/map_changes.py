"""The differences between two maps. A change holds only the cells or the zone that it concerns."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Final, get_args

from rulekeeper.core.model.commands import Change
from rulekeeper.core.model.map import MAX_CELLS, Bounds, Cell, Map, TerrainKind, Zone
from rulekeeper.core.model.shapes import Range, Size, copy_with

MAP: Final = "map"
BOUNDS: Final = "map.bounds"
WALLS: Final = "map.walls"
TERRAIN: Final = {f"map.terrain.{kind}": kind for kind in get_args(TerrainKind)}
LISTS: Final = (*TERRAIN, WALLS)
"""Fields whose `before` lists the members removed, and `after` the members added."""
ZONE: Final = "map.zones."
"""The prefix of a zone's field; the zone's id follows."""

Index = Annotated[int, Range(0, MAX_CELLS), "Its place in the list, counted from 0."]


@dataclass(frozen=True, kw_only=True)
class ListedCell:
    """A cell of terrain that left its list, or came into it."""

    index: Index
    member: Annotated[Cell, "The cell."]


@dataclass(frozen=True, kw_only=True)
class ListedWall:
    """A wall that left the list, or came into it."""

    index: Index
    member: Annotated[tuple[Cell, Cell], "The cells that it parts."]


_HINTS: Final[dict[str, Any]] = {
    MAP: Map | None,
    BOUNDS: Bounds | None,
    WALLS: Annotated[tuple[ListedWall, ...], Size(0, MAX_CELLS)],
    **dict.fromkeys(TERRAIN, Annotated[tuple[ListedCell, ...], Size(0, MAX_CELLS)]),
}


def is_of_map(change: Change) -> bool:
    return change.combatant is None and str(change.field).partition(".")[0] == MAP


def hint_of_map_field(field: str) -> Any:
    """The type of a change's `before` and `after`. Raises `KeyError` for an unknown field."""
    return Zone | None if field.startswith(ZONE) else _HINTS[field]


def list_named(ground: Map, field: str) -> tuple[Any, ...]:
    return ground.walls if field == WALLS else ground.terrain.get(TERRAIN[field], ())


def with_list(ground: Map, field: str, members: tuple[Any, ...]) -> Map:
    if field == WALLS:
        return replace(ground, walls=members)
    return replace(ground, terrain=ground.terrain | {TERRAIN[field]: members})


def is_redrawn(earlier: Map | None, later: Map | None) -> bool:
    """Whether two maps differ in more than their zones."""
    if earlier is None or later is None:
        return earlier is not later
    return earlier.layout is not later.layout and copy_with(earlier, zones=later.zones) != later


def map_changes(earlier: Map | None, later: Map | None) -> list[Change]:
    """The whole map is one change only if it comes, goes, or has another grid or other heights."""
    if not is_redrawn(earlier, later):
        return zone_changes(earlier, later)
    if not (earlier and later) or (earlier.grid, earlier.heights) != (later.grid, later.heights):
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
    old, new = list_named(earlier, field), list_named(later, field)
    if old == new:
        return (), ()
    left, came = dict(enumerate(old)), dict(enumerate(new))
    index_in_new = {member: index for index, member in came.items()}
    last_kept = -1
    for index, member in enumerate(old):
        if index_in_new.get(member, -1) > last_kept:
            last_kept = index_in_new[member]
            del left[index], came[last_kept]
    listed = ListedWall if field == WALLS else ListedCell
    return (
        tuple([listed(index=index, member=member) for index, member in left.items()]),
        tuple([listed(index=index, member=member) for index, member in came.items()]),
    )
