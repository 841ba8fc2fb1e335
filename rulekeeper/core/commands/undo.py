"""Reverses earlier changes on today's state, so that what happened since survives."""

from typing import Any

from rulekeeper.core.commands.drawing import undo_map
from rulekeeper.core.commands.map import undo_zone
from rulekeeper.core.errors import InvalidError, RefusedError, invalid
from rulekeeper.core.model.changes import MAP, POSITION, ZONE, member_key, slot_named
from rulekeeper.core.model.commands import Change, Undo
from rulekeeper.core.model.serialization import slots_of
from rulekeeper.core.model.shapes import MAX_COMBATANTS, MAX_POINTS, Mark, copy_with
from rulekeeper.core.model.state import MAX_CONDITIONS, Combatant, Encounter
from rulekeeper.core.runtime.conditions import label_of
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.normalize import encounter_faults, normalize
from rulekeeper.core.text.names import quote


def stale(what: str) -> RefusedError:
    return RefusedError("stale", "table.undo", f"Cannot undo: {what} has changed since")


def undo_by_difference(fight: Fight[Any, Any], command: Undo) -> None:
    fight.log("undone", "table.undo")
    encounter = {s.key: getattr(fight.encounter, s.attribute, None) for s in slots_of(Encounter)}
    positions: dict[str, int] = {}
    for change in reversed(command.changes):
        who, field = change.combatant, change.field
        if who is None and str(field).startswith(ZONE):
            undo_zone(fight, str(field).removeprefix(ZONE), change)
        elif who is None and field == MAP:
            undo_map(fight, change)
        elif who is None:
            if encounter[str(field)] != change.after:
                raise stale(f"the encounter's {field}")
            encounter[str(field)] = change.before
        elif field == POSITION:
            positions[who] = change.before or 0
        elif field is None:
            _undo_presence(fight, who, change)
        elif who not in fight.combatants:
            raise stale(f"the presence of {quote(who)}")
        else:
            _undo_field(fight, fight.edit(who), field, change)
    _normalize_edited(fight)
    _restore_positions(fight, positions)
    _restore_encounter(fight, encounter)


def _undo_presence(fight: Fight[Any, Any], who: str, change: Change) -> None:
    present = fight.combatants.get(who)
    if (present is None) != (change.after is None):
        raise stale(f"the presence of {quote(who)}")
    if present is not None:
        if _normalized(fight, present) != _normalized(fight, change.after):
            raise stale(present.label)
        fight.log("left", "table.undo", fight.edit(who))
        del fight.combatants[who]
    if change.before is not None:
        if len(fight.combatants) >= MAX_COMBATANTS:
            raise stale("the number of combatants")
        fight.before.setdefault(who, None)
        returner = fight.combatants[who] = _normalized(fight, copy_with(change.before, id=who))
        fight.log("joined", "table.undo", returner)


def _undo_field(fight: Fight[Any, Any], combatant: Combatant, field: str, change: Change) -> None:
    head, _, member = field.partition(".")
    slot = slot_named(type(combatant), head)
    now = getattr(combatant, slot.attribute)
    what = f"{combatant.label}'s {field}"
    if field in fight.game.counters:
        restored = now + change.before - change.after
    elif Mark.FLATTENED in slot.markers:
        restored = _undo_bookkeeping(now, member, change, what)
    elif member and (attribute := member_key(slot)):
        members = {getattr(held, attribute): held for held in now}
        if change.before is None:
            members.pop(member, None)
        elif members.get(member) != change.after or len(members) > MAX_CONDITIONS - (
            change.after is None
        ):
            raise stale(what)
        else:
            members[member] = change.before
        restored = tuple(members.values())
    elif now != change.after:
        raise stale(what)
    else:
        restored = change.before
    setattr(combatant, slot.attribute, restored)


def _undo_bookkeeping(tracking: Any, key: str, change: Change, what: str) -> Any:
    slot = slot_named(type(tracking), key)
    now = getattr(tracking, slot.attribute)
    if type(slot.default) is int:
        count = max(0, min(now + change.before - change.after, MAX_POINTS))
        return copy_with(tracking, **{slot.attribute: count})
    if now == change.after:
        return copy_with(tracking, **{slot.attribute: change.before})
    if Mark.TRANSIENT in slot.markers:
        return tracking
    raise stale(what)


def _normalized(fight: Fight[Any, Any], combatant: Combatant) -> Any:
    try:
        return normalize(fight.game, combatant, clamp=True)
    except InvalidError as error:
        raise invalid(f"These changes do not fit {combatant.label}: {error}", "changes") from None


def _normalize_edited(fight: Fight[Any, Any]) -> None:
    for who, earlier in fight.before.items():
        if who not in fight.combatants:
            continue
        combatant = fight.combatants[who] = _normalized(fight, fight.combatants[who])
        if earlier:
            log_restored(fight, earlier, combatant, "table.undo")


def log_restored(fight: Fight[Any, Any], earlier: Combatant, later: Combatant, rule: str) -> None:
    """Logs how a combatant's points, conditions and place have moved."""
    for counter in fight.game.counters:
        old, new = getattr(earlier, counter), getattr(later, counter)
        if old != new:
            fight.log("restored", rule, later, field=counter, before=old, after=new)
    for kind, one, other in (("ended", earlier, later), ("restored", later, earlier)):
        for held in one.conditions:
            if not other.condition(held.name):
                facts = {"condition": held.name, "label": label_of(held)}
                fight.log(f"condition_{kind}", rule, later, **facts)
    if earlier.at != later.at:
        fight.log("placed", rule, later, **{"from": earlier.at, "to": later.at})


def _restore_positions(fight: Fight[Any, Any], positions: dict[str, int]) -> None:
    if positions:
        ids = [who for who in fight.combatants if who not in positions]
        for who in sorted(
            positions.keys() & fight.combatants.keys(), key=lambda w: (positions[w], w)
        ):
            ids.insert(positions[who], who)
        fight.combatants = {who: fight.combatants[who] for who in ids}


def _restore_encounter(fight: Fight[Any, Any], fields: dict[str, Any]) -> None:
    missing = sum(value is None for value in fields.values())
    encounter = None if missing else Encounter(**fields)
    if 0 < missing < len(fields) or (encounter and encounter_faults(encounter, fight.combatants)):
        raise stale("the encounter")
    if encounter is not None and encounter.turn != getattr(fight.encounter, "turn", None):
        fight.log("turn_started", "table.undo", fight.combatants[encounter.turn])
    fight.encounter = encounter
