"""Lasting terrain: adding it, counting it down and ending it. What it does is the game's affair."""

from collections.abc import Iterable
from itertools import count
from typing import Any

from rulekeeper.core.errors import RefusedError, invalid
from rulekeeper.core.model import events
from rulekeeper.core.model.map import MAX_ZONE_CELLS, MAX_ZONES, ZONE_KINDS, Zone, ZoneKind
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.names import match, unknown
from rulekeeper.core.runtime.fight import AnyFight
from rulekeeper.core.space.grids import Cell


def zones_of(fight: AnyFight) -> tuple[Zone, ...]:
    return fight.map.zones if fight.map else ()


def zone_named(fight: AnyFight, zone_id: str) -> Zone | None:
    return next((zone for zone in zones_of(fight) if zone.id == zone_id), None)


def zones_at(fight: AnyFight, cells: Iterable[Cell], kind: ZoneKind) -> list[Zone]:
    wanted = frozenset(cells)
    return [z for z in zones_of(fight) if z.kind == kind and not wanted.isdisjoint(z.cells)]


def is_withheld(game: Any, kind: str) -> bool:
    return kind in game.zones and game.zones[kind].withheld


def terrain_of(game: Any, zone: Zone) -> str:
    """The kind of terrain that it counts as."""
    return "difficult" if zone.kind in game.zones and game.zones[zone.kind].difficult else zone.kind


def zone_kind(game: Any, written: str, *path: str | int) -> str:
    known = (*ZONE_KINDS, *game.zones)
    if name := match(written, known):
        return name
    raise invalid(f"{unknown('zone', written, known)} Your own go in rules.homebrew.", *path)


def store_zone(fight: AnyFight, zone_id: str, zone: Zone | None) -> None:
    """Replaces the zone of that id with this one, or with nothing, and logs nothing."""
    assert fight.map is not None
    kept = [held for held in fight.map.zones if held.id != zone_id] + ([zone] if zone else [])
    if len(kept) > MAX_ZONES or (zone and len(zone.cells) > MAX_ZONE_CELLS):
        detail = f"A map holds at most {MAX_ZONES} zones, of {MAX_ZONE_CELLS} cells each"
        raise RefusedError("not_allowed", "table.zones", detail)
    fight.map = copy_with(fight.map, zones=tuple(sorted(kept, key=lambda held: held.id)))


def add_zone(
    fight: AnyFight, kind: ZoneKind, cells: Iterable[Cell], rule: str, **fields: Any
) -> None:
    """`fields` are the zone's `source` and `turns`, and its `id` unless one is to be made up."""
    # The step keeps an id from coming back, so that an undo cannot mistake one zone for another.
    unused = (f"{kind}_{n}" for n in count(fight.step + 1) if not zone_named(fight, f"{kind}_{n}"))
    fields.setdefault("id", next(unused))
    zone = Zone(kind=kind, cells=tuple(dict.fromkeys(cells)), **fields)
    if zone.turns:
        zone = copy_with(zone, counted_in=_round_already_counted(fight, zone.source))
    store_zone(fight, zone.id, zone)
    log_zone(fight, zone, rule)


def _round_already_counted(fight: AnyFight, source: str | None) -> int | None:
    encounter = fight.encounter
    if encounter is None or source in encounter.order[encounter.order.index(encounter.turn) + 1 :]:
        return None
    return encounter.round


def remove_zone(fight: AnyFight, zone: Zone, rule: str) -> None:
    store_zone(fight, zone.id, None)
    withheld = is_withheld(fight.game, zone.kind)
    fight.log(events.zone_ended, rule, zone=zone.id, kind=zone.kind, withheld=withheld)


def count_zones_down(fight: AnyFight, starting: Combatant) -> None:
    """Call as a turn starts. A zone counts once a round, even if its source puts a turn off."""
    encounter = fight.encounter
    assert encounter is not None
    for zone in zones_of(fight):
        if zone.turns is None or zone.counted_in == encounter.round:
            continue
        waits = zone.source in encounter.order and zone.source != starting.id
        if waits and fight.game.takes_turns(fight.combatants[str(zone.source)]):
            continue
        if zone.turns == 1:
            remove_zone(fight, zone, "table.zones")
        else:
            shorter = copy_with(zone, turns=zone.turns - 1, counted_in=encounter.round)
            store_zone(fight, zone.id, shorter)


def log_zone(fight: AnyFight, zone: Zone, rule: str, *, is_added: bool = True) -> None:
    event = events.zone_added if is_added else events.zone_ended
    withheld = is_withheld(fight.game, zone.kind)
    facts: Any = {"zone": zone.id, "kind": zone.kind, "cells": zone.cells, "turns": zone.turns}
    fight.log(event, rule, **facts, withheld=withheld)
