"""The GM's commands that change the ground itself, `set_map` and `paint`."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from typing import Any, Final, TypeVar

from rulekeeper.core.errors import invalid
from rulekeeper.core.model import events
from rulekeeper.core.model.commands import Paint, SetMap
from rulekeeper.core.model.map import MAX_CELLS, Cell, Drawing, Map
from rulekeeper.core.runtime import zones
from rulekeeper.core.runtime.fight import Fight

T = TypeVar("T", bound=Hashable)
Wall = tuple[Cell, Cell]
_UNITS_PER_WALL: Final = 3


def require_sound(ground: Map | None, field: str) -> None:
    """`field` is where in the command a fault of the map is reported."""
    if ground and ground.faults:
        raise invalid(ground.faults[0].detail, field)


def store_map(fight: Fight[Any, Any], ground: Map | None) -> None:
    if ground:
        fight.work.charge(ground.listed // 2 + _UNITS_PER_WALL * len(ground.walls))
    fight.map = ground
    for zone in ground.zones if ground else ():
        zones.store_zone(fight, zone.id, zone)


def log_ground(fight: Fight[Any, Any], earlier: Map | None, later: Map | None, rule: str) -> None:
    fight.log(events.map_set, rule, grid=later.grid if later else None, had_map=earlier is not None)


def set_map(fight: Fight[Any, Any], command: SetMap) -> None:
    log_ground(fight, fight.map, command.map, "table.place")
    require_sound(command.map, "map")
    store_map(fight, command.map)
    for who in [who.id for who in fight.combatants.values() if who.at is not None]:
        fight.edit(who).at = None


def _redrawn(held: Sequence[T], removed: Iterable[T], added: Sequence[T]) -> tuple[T, ...]:
    """What stays keeps its place, so that the change holds only the stroke."""
    gone, present = set(removed).difference(added), set(held)
    kept = [one for one in held if one not in gone]
    result = (*kept, *(one for one in dict.fromkeys(added) if one not in present))
    if len(result) > MAX_CELLS:
        raise invalid(f"A map lists at most {MAX_CELLS:,} walls, or cells of one kind.", "add")
    return result


def _walls_redrawn(held: Sequence[Wall], remove: Drawing, add: Drawing) -> tuple[Wall, ...]:
    """A wall is the same whichever of its cells is written first."""
    present = set(held)
    removed = [*remove.walls, *((other, one) for one, other in remove.walls)]
    spellings = (((min(wall), max(wall)), (max(wall), min(wall))) for wall in add.walls)
    added = [backwards if backwards in present else wall for wall, backwards in spellings]
    return _redrawn(held, removed, added)


def paint(fight: Fight[Any, Any], command: Paint) -> None:
    old, add, remove = fight.map, command.add, command.remove
    if old is None:
        raise invalid("paint needs a map, and the state has none.", "type")
    terrain = {
        kind: _redrawn(*(part.terrain.get(kind, ()) for part in (old, remove, add)))
        for kind in old.terrain | add.terrain
    }
    walls = _walls_redrawn(old.walls, remove, add)
    new = replace(old, bounds=command.bounds or old.bounds, terrain=terrain, walls=walls)
    is_bad_edge = new.faults and new.faults[0].path[:1] == ("bounds",)
    require_sound(new, "bounds" if is_bad_edge else "add")
    store_map(fight, new)
    gains: dict[str, int] = {
        kind: len(new.layout.terrain[kind]) - len(old.layout.terrain[kind]) for kind in terrain
    }
    gains["walls"] = new.layout.wall_count - old.layout.wall_count
    gains = {kind: gain for kind, gain in gains.items() if gain}
    fight.log(events.painted, "table.place", gains=gains, resized=new.bounds != old.bounds)
