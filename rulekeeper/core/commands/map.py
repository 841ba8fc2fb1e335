"""The GM's commands on a map: `set_map`, `paint`, `place` and `zones`."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import is_dataclass
from itertools import zip_longest
from typing import Any, Final, TypeVar

from rulekeeper.core.errors import RefusalCode, RefusedError, invalid
from rulekeeper.core.game.normalize import with_zones_read
from rulekeeper.core.model import events
from rulekeeper.core.model.commands import Command, Paint, Place, SetMap, SetZones, Undo, subject_of
from rulekeeper.core.model.map import SIDE_KINDS, Drawing, Map, Sides, most_in_list
from rulekeeper.core.model.serialization import given_slots
from rulekeeper.core.model.shapes import Mark, copy_with
from rulekeeper.core.names import unknown
from rulekeeper.core.runtime import doors, positions, zones
from rulekeeper.core.runtime.fight import AnyFight
from rulekeeper.core.text.sentences import value_text

T = TypeVar("T", bound=Hashable)
_UNITS_PER_WALL: Final = 3


def require_valid_map(ground: Map | None, field: str) -> None:
    """`field` is where in the command a fault of the map is reported."""
    if ground and ground.faults:
        raise invalid(ground.faults[0].detail, field)


def store_map(fight: AnyFight, ground: Map | None) -> None:
    if ground:
        sides = sum([len(ground.list_of(kind)) for kind in SIDE_KINDS])
        fight.work.charge((ground.listed + ground.marked) // 2 + _UNITS_PER_WALL * sides)
    fight.map = ground
    for zone in ground.zones if ground else ():
        zones.store_zone(fight, zone.id, zone)


def log_ground(fight: AnyFight, earlier: Map | None, later: Map | None, rule: str) -> None:
    fight.log(events.map_set, rule, grid=later.grid if later else None, had_map=earlier is not None)


def log_undone_ground(fight: AnyFight, earlier: Map | None, later: Map | None, rule: str) -> None:
    """Tells of each door, if nothing else was redrawn."""
    if earlier and later and copy_with(earlier, doors=later.doors, zones=later.zones) == later:
        pairs = list(zip_longest(earlier.doors, later.doors))
        if all(old and new and (old.id, old.sides) == (new.id, new.sides) for old, new in pairs):
            for old, new in pairs:
                doors.log_change(fight, old, new, rule)
            return
    log_ground(fight, earlier, later, rule)


def set_map(fight: AnyFight, command: SetMap) -> None:
    log_ground(fight, fight.map, command.map, "table.place")
    require_valid_map(command.map, "map")
    store_map(fight, command.map and with_zones_read(fight.game, command.map, "map"))
    for who in [who.id for who in fight.combatants.values() if who.at is not None]:
        fight.edit(who).at = None


def _redrawn(held: Sequence[T], removed: Iterable[T], added: Sequence[T]) -> tuple[T, ...]:
    """The list after a `paint`. Members keep their order, so that the change stays small."""
    gone, present = set(removed).difference(added), set(held)
    kept = [one for one in held if one not in gone]
    return (*kept, *(one for one in dict.fromkeys(added) if one not in present))


def _sides_redrawn(held: Sides, remove: Sides, add: Sides) -> Sides:
    """A side is the same whichever of its cells is written first."""
    present = set(held)
    removed = [*remove, *((other, one) for one, other in remove)]
    spellings = (((min(side), max(side)), (max(side), min(side))) for side in add)
    added = [backwards if backwards in present else side for side, backwards in spellings]
    return _redrawn(held, removed, added)


def _lists_redrawn(old: Map, remove: Drawing, add: Drawing) -> dict[str, tuple[Any, ...]]:
    lists: dict[str, tuple[Any, ...]] = {
        kind: _redrawn(*(part.terrain.get(kind, ()) for part in (old, remove, add)))
        for kind in old.terrain | add.terrain
    }
    for kind in SIDE_KINDS:
        lists[kind] = _sides_redrawn(*(getattr(part, kind) for part in (old, remove, add)))
    gone = {door.id for door in (*remove.doors, *add.doors)}
    lists["doors"] = _redrawn(old.doors, [door for door in old.doors if door.id in gone], add.doors)
    return lists


def paint(fight: AnyFight, command: Paint) -> None:
    stored = require_map(fight)
    old = stored.expanded()
    lists = _lists_redrawn(old, command.remove, command.add)
    new = old.with_lists(lists, bounds=command.bounds or old.bounds)
    if stored.compact:
        # Only cells that share a side can be written in the compact form.
        require_valid_map(Map(grid=old.grid, **vars(command.add)), "add")
        new = new.compacted()
    for kind in lists:
        if len(new.list_of(kind)) > (most := most_in_list(kind)):
            what = "doors" if kind == "doors" else "walls, or cells of one kind"
            raise invalid(f"A map lists at most {most:,} {what}.", "add")
    is_bad_edge = new.faults and new.faults[0].path[:1] == ("bounds",)
    require_valid_map(new, "bounds" if is_bad_edge else "add")
    store_map(fight, new)
    gains = {kind: _count(kind, lists[kind]) - _count(kind, old.list_of(kind)) for kind in lists}
    gains = {kind: gain for kind, gain in gains.items() if gain}
    fight.log(events.painted, "table.place", gains=gains, resized=new.bounds != old.bounds)


def _count(kind: str, members: Iterable[Any]) -> int:
    return len(set(map(frozenset, members) if kind in SIDE_KINDS else members))


def require_map(fight: AnyFight) -> Map:
    if fight.map is None:
        raise invalid(f"{fight.command.type} needs a map, and the state has none.", "type")
    return fight.map


def place(fight: AnyFight, command: Place) -> None:
    who = fight.edit(command.actor, "actor")
    if command.at is not None:
        require_map(fight)
    before, who.at = who.at, command.at
    who.elevation = who.elevation if command.elevation is None else command.elevation
    elevation = command.elevation if command.elevation is not None else who.elevation or None
    fight.log(events.placed, "table.place", who, from_=before, to=who.at, elevation=elevation)
    if positions.on_map(fight, who):
        fight.game.on_moved(fight, who)


def check_placements(fight: AnyFight, *, is_new_ground: bool) -> None:
    """Refuses a command that has put someone where they do not fit, or on a living creature."""
    assert fight.map is not None
    code: RefusalCode = "stale" if isinstance(fight.command, Undo) else "not_allowed"
    for standing in positions.bodies(fight) if is_new_ground else ():
        if detail := positions.misfit(fight.map, standing):
            raise RefusedError(code, "table.place", detail)
    for who, earlier in fight.before.items():
        now = fight.combatants.get(who)
        if now is None or now.at is None:
            continue
        grid = fight.map.layout.grid
        places = [(each.at, each.elevation, each.shape_on(grid)) for each in (earlier, now) if each]
        if earlier and places[0] == places[1]:
            continue
        if detail := positions.misfit(fight.map, now):
            raise RefusedError(code, "table.place", detail)
        if now.is_alive and (other := positions.occupant(fight, now, now.at)):
            where = positions.name_of(fight, now.at)
            detail = f"{now.label} cannot be at {where}: {other.label} is there"
            fight.add_refusal(code, "table.place", detail, waivable=True)
            fight.raise_if_refused(now)


def stated_map_facts(fight: AnyFight, command: Command) -> list[str]:
    """In words, what the command states that the map would have supplied."""
    subject = fight.combatants.get(subject_of(command) or "")
    if subject is None or not positions.on_map(fight, subject):
        return []
    return list(_stated(fight, command))


def _stated(fight: AnyFight, shape: Any) -> Iterator[str]:
    for slot, value in given_slots(shape):
        if is_dataclass(value):
            yield from _stated(fight, value)
        elif Mark.MAP_FACT in slot.markers:
            if isinstance(value, tuple):
                named = [fight.combatants[who].label for who in value if who in fight.combatants]
                words = " and ".join(named) or "nobody"
            else:
                words = value_text(value)
            yield f"{slot.key.replace('_', ' ')} {words}"


def set_zones(fight: AnyFight, command: SetZones) -> None:
    require_map(fight)
    if not command.add and not command.remove:
        raise invalid("Name at least one zone in add or remove.", "add")
    for index, zone_id in enumerate(command.remove):
        zone = zones.zone_named(fight, zone_id)
        if zone is None:
            known = [held.id for held in zones.zones_of(fight)]
            raise invalid(unknown("zone", zone_id, known), "remove", index)
        zones.remove_zone(fight, zone, "table.zones")
    for index, new in enumerate(command.add):
        kind = zones.zone_kind(fight.game, new.kind, "add", index, "kind")
        fields = {"id": new.id, "source": new.source, "turns": new.turns}
        zones.add_zone(fight, kind, new.cells, "table.zones", **fields)
