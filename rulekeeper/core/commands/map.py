"""The GM's commands on a map, `place` and `zones`, and the check of whoever has been put there."""

from typing import Any

from rulekeeper.core.errors import RefusalCode, RefusedError, invalid
from rulekeeper.core.model import events
from rulekeeper.core.model.commands import Place, SetZones, Undo
from rulekeeper.core.model.map import cell_text
from rulekeeper.core.names import unknown
from rulekeeper.core.runtime import positions, zones
from rulekeeper.core.runtime.fight import Fight


def _require_map(fight: Fight[Any, Any]) -> None:
    if fight.map is None:
        raise invalid(f"{fight.command.type} needs a map, and the state has none.", "type")


def place(fight: Fight[Any, Any], command: Place) -> None:
    who = fight.edit(command.actor, "actor")
    if command.at is not None:
        _require_map(fight)
    before, who.at = who.at, command.at
    fight.log(events.placed, "table.place", who, from_=before, to=who.at)
    if positions.on_map(fight, who):
        fight.game.on_moved(fight, who)


def check_placements(fight: Fight[Any, Any], *, is_new_ground: bool) -> None:
    """After any command: nobody has been put where they do not fit, or on a living creature."""
    assert fight.map is not None
    code: RefusalCode = "stale" if isinstance(fight.command, Undo) else "not_allowed"
    for standing in positions.placed(fight) if is_new_ground else ():
        if detail := positions.misfit(fight.map, standing):
            raise RefusedError(code, "table.place", detail)
    for who, earlier in fight.before.items():
        now = fight.combatants.get(who)
        if now is None or now.at is None:
            continue
        grid = fight.map.layout.grid
        if earlier and (earlier.at, earlier.shape_on(grid)) == (now.at, now.shape_on(grid)):
            continue
        if detail := positions.misfit(fight.map, now):
            raise RefusedError(code, "table.place", detail)
        if now.is_alive and (other := positions.occupant(fight, now, now.at)):
            detail = f"{now.label} cannot be at {cell_text(now.at)}: {other.label} is there"
            fight.add_refusal(code, "table.place", detail, waivable=True)
            fight.raise_if_refused(now)


def set_zones(fight: Fight[Any, Any], command: SetZones) -> None:
    _require_map(fight)
    if not command.add and not command.remove:
        raise invalid("Name at least one zone in add or remove.", "add")
    for index, zone_id in enumerate(command.remove):
        zone = zones.zone_named(fight, zone_id)
        if zone is None:
            known = [held.id for held in zones.zones_of(fight)]
            raise invalid(unknown("zone", zone_id, known), "remove", index)
        zones.remove_zone(fight, zone, "table.zones")
    for new in command.add:
        terms: dict[str, Any] = {"source": new.source, "turns": new.turns, "zone_id": new.id}
        zones.add_zone(fight, new.kind, new.cells, "table.zones", **terms)
