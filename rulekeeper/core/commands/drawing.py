"""The GM's commands that change the ground itself, `set_map` and `paint`."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from typing import Any, Final, TypeVar

from rulekeeper.core.errors import RefusedError, invalid
from rulekeeper.core.model.commands import Change, Paint, SetMap
from rulekeeper.core.model.map import MAX_CELLS, Cell, Map
from rulekeeper.core.runtime import zones
from rulekeeper.core.runtime.fight import Fight

T = TypeVar("T", bound=Hashable)
_WORK_OF_A_CELL: Final = 3


def _store(fight: Fight[Any, Any], ground: Map | None, field: str) -> None:
    if ground and ground.faults:
        raise invalid(ground.faults[0].detail, field)
    fight.map = ground
    for zone in ground.zones if ground else ():
        zones.store_zone(fight, zone.id, zone)


def log_ground(fight: Fight[Any, Any], earlier: Map | None, later: Map | None, rule: str) -> None:
    fight.log("map_set", rule, grid=later and later.grid, had_map=earlier is not None)


def set_map(fight: Fight[Any, Any], command: SetMap) -> None:
    log_ground(fight, fight.map, command.map, "table.place")
    _store(fight, command.map, "map")
    for who in [who.id for who in fight.combatants.values() if who.at is not None]:
        fight.edit(who).at = None


def _redrawn(held: Iterable[T], removed: Iterable[T], added: Iterable[T]) -> tuple[T, ...]:
    gone = set(removed)
    result = tuple(dict.fromkeys([*(one for one in held if one not in gone), *added]))
    if len(result) > MAX_CELLS:
        raise invalid(f"A map lists at most {MAX_CELLS:,} walls, or cells of one kind.", "add")
    return result


def _in_order(walls: Iterable[tuple[Cell, Cell]]) -> list[tuple[Cell, Cell]]:
    return [(min(wall), max(wall)) for wall in walls]


def paint(fight: Fight[Any, Any], command: Paint) -> None:
    old, add, remove = fight.map, command.add, command.remove
    if old is None:
        raise invalid("paint needs a map, and the state has none.", "type")
    lists = [old.walls, *old.terrain.values(), *(height.cells for height in old.heights)]
    fight.work.charge(_WORK_OF_A_CELL * sum(map(len, lists)))
    terrain = {
        kind: _redrawn(*(part.terrain.get(kind, ()) for part in (old, remove, add)))
        for kind in old.terrain | add.terrain
    }
    new = replace(
        old,
        bounds=command.bounds or old.bounds,
        terrain={kind: cells for kind, cells in terrain.items() if cells},
        walls=_redrawn(*(_in_order(part.walls) for part in (old, remove, add))),
    )
    _store(fight, new, "bounds" if new.faults and new.faults[0].path[:1] == ("bounds",) else "add")
    gains: dict[str, int] = {
        kind: len(c) - len(set(old.terrain.get(kind, ()))) for kind, c in terrain.items()
    }
    gains["walls"] = len(new.walls) - len(set(_in_order(old.walls)))
    gains = {kind: gain for kind, gain in gains.items() if gain}
    fight.log("painted", "table.place", gains=gains, resized=new.bounds != old.bounds)


def undo_map(fight: Fight[Any, Any], change: Change) -> None:
    if fight.map != change.after:
        raise RefusedError("stale", "table.undo", "Cannot undo: the map has changed since")
    log_ground(fight, fight.map, change.before, "table.undo")
    _store(fight, change.before, "changes")
