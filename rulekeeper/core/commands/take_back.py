"""Reverses an entry exactly, or refuses if the fight is not as that entry left it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulekeeper.core.commands.map import log_undone_ground, require_valid_map, store_map
from rulekeeper.core.effects.surroundings import carry_over
from rulekeeper.core.errors import InvalidError, RefusedError, invalid
from rulekeeper.core.game.normalize import encounter_faults, normalize
from rulekeeper.core.model import events, map_changes
from rulekeeper.core.model.changes import POSITION, field_differences, member_key, slot_named
from rulekeeper.core.model.commands import Change
from rulekeeper.core.model.map import Map, most_in_list
from rulekeeper.core.model.serialization import slots_of
from rulekeeper.core.model.shapes import MAX_COMBATANTS, Mark, copy_with
from rulekeeper.core.model.state import MAX_CONDITIONS, Combatant, Encounter
from rulekeeper.core.names import quote
from rulekeeper.core.runtime import zones
from rulekeeper.core.runtime.conditions import facts_of
from rulekeeper.core.runtime.counters import counter_changes
from rulekeeper.core.runtime.fight import AnyFight


def _stale(what: str) -> RefusedError:
    return RefusedError("stale", "table.undo", f"Cannot undo: {what} has changed since")


def take_back(fight: AnyFight, changes: Sequence[Change]) -> None:
    """Every field must hold its change's `after`, and gets its `before`. No rule is triggered."""
    fight.log(events.undone, "table.undo")
    encounter = {s.key: getattr(fight.encounter, s.attribute, None) for s in slots_of(Encounter)}
    positions: dict[str, int] = {}
    ground = fight.map
    for change in reversed(changes):
        who, field = change.combatant, change.field
        if who is None and str(field).startswith(map_changes.ZONE):
            _undo_zone(fight, str(field).removeprefix(map_changes.ZONE), change)
        elif map_changes.is_of_map(change):
            store_map(fight, _map_before(fight.map, change))
        elif who is None:
            if encounter[str(field)] != change.after:
                raise _stale(f"the encounter's {field}")
            encounter[str(field)] = change.before
        elif field == POSITION:
            positions[who] = change.before or 0
        elif field is None:
            _undo_presence(fight, who, change)
        elif who not in fight.combatants:
            raise _stale(f"the presence of {quote(who)}")
        else:
            _undo_field(fight.edit(who), field, change)
    if map_changes.is_redrawn(ground, fight.map):
        require_valid_map(fight.map, "changes")
        log_undone_ground(fight, ground, fight.map, "table.undo")
    _normalize_edited(fight)
    _restore_positions(fight, positions)
    _restore_encounter(fight, encounter)


def _undo_zone(fight: AnyFight, zone_id: str, change: Change) -> None:
    now, before = zones.zone_named(fight, zone_id), change.before
    if fight.map is None or now != change.after or (before and before.id != zone_id):
        raise _stale(f"the zone {quote(zone_id)}")
    if now and not before:
        zones.remove_zone(fight, now, "table.undo")
        return
    zones.store_zone(fight, zone_id, before)
    if before and not now:
        zones.log_zone(fight, before, "table.undo")


def _map_before(ground: Map | None, change: Change) -> Map | None:
    field = str(change.field)
    if field == map_changes.MAP and ground == change.after:
        whole: Map | None = change.before
        return whole
    if ground and field == map_changes.BOUNDS and ground.bounds == change.after:
        return replace(ground, bounds=change.before)
    if ground and field in map_changes.LISTS:
        kind = map_changes.LISTS[field]
        members = list(ground.list_of(kind))
        for came in reversed(change.after):
            if came.index >= len(members) or members.pop(came.index) != came.member:
                raise _stale("the map")
        for left in change.before:
            members.insert(left.index, left.member)
        if len(members) <= most_in_list(kind):
            return ground.with_lists({kind: tuple(members)})
    raise _stale("the map")


def _undo_presence(fight: AnyFight, who: str, change: Change) -> None:
    present = fight.combatants.get(who)
    if (present is None) != (change.after is None):
        raise _stale(f"the presence of {quote(who)}")
    if present is not None:
        if _normalized(fight, present) != _normalized(fight, change.after):
            raise _stale(present.label)
        fight.log(events.left, "table.undo", fight.edit(who))
        del fight.combatants[who]
    if change.before is not None:
        if len(fight.combatants) >= MAX_COMBATANTS:
            raise _stale("the number of combatants")
        fight.before.setdefault(who, None)
        returner = fight.combatants[who] = _normalized(fight, copy_with(change.before, id=who))
        fight.log(events.joined, "table.undo", returner)


def _undo_field(combatant: Combatant, field: str, change: Change) -> None:
    head, _, member = field.partition(".")
    slot = slot_named(type(combatant), head)
    whole = getattr(combatant, slot.attribute)
    what = f"{combatant.label}'s {field}"
    if Mark.FLATTENED in slot.markers:
        attribute = slot_named(type(whole), member).attribute
        now, restored = getattr(whole, attribute), copy_with(whole, **{attribute: change.before})
    elif member and (key := member_key(slot)):
        members = {getattr(held, key): held for held in whole}
        now = members.get(member)
        restored = tuple(filter(None, (members | {member: change.before}).values()))
        if len(restored) > MAX_CONDITIONS:
            raise _stale(what)
    else:
        now, restored = whole, change.before
    if now != change.after:
        raise _stale(what)
    setattr(combatant, slot.attribute, restored)


def _normalized(fight: AnyFight, combatant: Combatant) -> Any:
    try:
        return normalize(fight.game, combatant, clamp=True)
    except InvalidError as error:
        raise invalid(f"These changes do not fit {combatant.label}: {error}", "changes") from None


def _normalize_edited(fight: AnyFight) -> None:
    for who, earlier in fight.before.items():
        if who not in fight.combatants:
            continue
        combatant = fight.combatants[who] = _normalized(fight, fight.combatants[who])
        if earlier:
            carry_over(fight.game, earlier, combatant)
            log_restored(fight, earlier, combatant, "table.undo")


def log_restored(fight: AnyFight, earlier: Combatant, later: Combatant, rule: str) -> None:
    """Logs how a combatant's points, conditions and place have moved."""
    for counter in fight.game.point_fields:
        old, new = getattr(earlier, counter), getattr(later, counter)
        if old != new:
            fight.log(events.restored, rule, later, field=counter, before=old, after=new)
    for name, old, new in counter_changes(fight.game, earlier, later):
        fight.log(events.counter_changed, rule, later, counter=name, before=old, after=new)
    ended, regained = events.condition_ended, events.condition_restored
    for kind, one, other in ((ended, earlier, later), (regained, later, earlier)):
        for held in one.conditions:
            if not other.condition(held.name):
                fight.log(kind, rule, later, **facts_of(held))
    elevation = later.elevation if later.elevation != earlier.elevation else None
    if earlier.at != later.at or elevation is not None:
        fight.log(events.placed, rule, later, from_=earlier.at, to=later.at, elevation=elevation)


def log_other_fields(fight: AnyFight, earlier: Combatant, later: Combatant, rule: str) -> None:
    for field, before, after in field_differences(earlier, later):
        head = field.partition(".")[0]
        gained_or_lost = head == "conditions" and None in (before, after)
        if not (
            gained_or_lost
            or head in ("tracking", "at", "elevation", "counters", *fight.game.point_fields)
        ):
            fight.log(events.edited, rule, later, field=field, before=before, after=after)


def _restore_positions(fight: AnyFight, positions: dict[str, int]) -> None:
    if positions:
        ids = [who for who in fight.combatants if who not in positions]
        returners = positions.keys() & fight.combatants.keys()
        for who in sorted(returners, key=lambda who: (positions[who], who)):
            ids.insert(positions[who], who)
        fight.combatants = {who: fight.combatants[who] for who in ids}


def _restore_encounter(fight: AnyFight, fields: dict[str, Any]) -> None:
    missing = sum(value is None for value in fields.values())
    encounter = None if missing else Encounter(**fields)
    if 0 < missing < len(fields) or (encounter and encounter_faults(encounter, fight.combatants)):
        raise _stale("the encounter")
    if encounter is not None and encounter.turn != getattr(fight.encounter, "turn", None):
        fight.log(events.turn_started, "table.undo", fight.combatants[encounter.turn])
    fight.encounter = encounter
