"""What every reader of maps gives, and the last steps that they share."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Final, Literal

from rulekeeper.core.errors import invalid
from rulekeeper.core.model.map import (
    MAX_COMPACT_SPAN,
    MAX_DOOR_SIDES,
    MAX_DOORS,
    MAX_MARKED,
    Bounds,
    Door,
    Map,
)
from rulekeeper.core.space.grids import Cell, Side
from rulekeeper.core.work import current_meter

UNITS_PER_MEMBER: Final = 15
"""The work of putting one cell or side in a map, in either form."""


@dataclass(frozen=True)
class ImportedMap:
    map: Map
    warnings: list[str] = field(default_factory=list)
    name: str = ""
    places: dict[str, list[Cell]] = field(default_factory=dict)


def check_size(width: int, height: int, *path: str) -> None:
    if not (0 < width <= MAX_COMPACT_SPAN and 0 < height <= MAX_COMPACT_SPAN):
        span = f"1 to {MAX_COMPACT_SPAN} cells each way"
        raise invalid(f"A map is {span}, and this one is {width:,} by {height:,}.", *path)


def reading_order(cell: Cell) -> Cell:
    return cell[1], cell[0]


def sorted_sides(sides: Iterable[Side]) -> tuple[Side, ...]:
    """In reading order, each with its upper or left cell first."""
    turned = {(min(side, key=reading_order), max(side, key=reading_order)) for side in sides}
    return tuple(sorted(turned, key=lambda side: [*map(reading_order, side)]))


def numbered_doors(doors: Collection[tuple[Iterable[Side], bool]]) -> tuple[Door, ...]:
    """Each is its sides and whether it is open. `door1` cannot be a cell's name, as `d1` is."""
    if len(doors) > MAX_DOORS:
        raise invalid(f"A map has at most {MAX_DOORS} doors, and this one has {len(doors):,}.")
    ordered = sorted(
        ((sorted_sides(sides), is_open) for sides, is_open in doors),
        key=lambda door: [*map(reading_order, door[0][0])],
    )
    return tuple(
        Door(id=f"door{number}", sides=sides, open=is_open)
        for number, (sides, is_open) in enumerate(ordered, 1)
    )


def check_door(sides: Collection[Side], where: str) -> None:
    if len(sides) > MAX_DOOR_SIDES:
        detail = f"runs along {len(sides):,} sides of cells. The most is {MAX_DOOR_SIDES}."
        raise invalid(f"The door at {where} {detail}")


def built_map(
    grid: Literal["hex", "square"],
    bounds: Bounds,
    lists: Mapping[Any, tuple[Any, ...]],
    doors: tuple[Door, ...],
) -> Map:
    """`lists` has the cells or sides of each kind."""
    if (members := sum(map(len, lists.values()))) > MAX_MARKED:
        limit = f"A map holds at most {MAX_MARKED:,} walls and cells of terrain"
        raise invalid(f"{limit}, and this one has {members:,}. Import a part of it.")
    current_meter().charge(members * UNITS_PER_MEMBER)
    return Map(grid=grid, bounds=bounds).with_lists(lists, doors=doors)
