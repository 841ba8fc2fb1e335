"""Reverses the newest entry exactly, or refuses if the fight is not as that entry left it."""

from collections.abc import Sequence
from typing import Any

from rulekeeper.core.commands.undo import stale, undo_by_difference
from rulekeeper.core.model.changes import POSITION, ZONE, member_key, slot_named
from rulekeeper.core.model.commands import Change, Undo
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.zones import zone_named
from rulekeeper.core.text.names import quote


def take_back(fight: Fight[Any, Any], changes: Sequence[Change]) -> None:
    for change in changes:
        _require_after(fight, change)
    command = Undo(type="undo", changes=tuple(changes))
    fight.begin(command)
    undo_by_difference(fight, command)


def _require_after(fight: Fight[Any, Any], change: Change) -> None:
    """Checks what an undo by difference lets pass. It checks the encounter and who is present."""
    who, field = change.combatant, change.field
    if who is None and field and field.startswith(ZONE):
        zone_id = field.removeprefix(ZONE)
        if zone_named(fight, zone_id) != change.after:
            raise stale(f"the zone {quote(zone_id)}")
    elif who in fight.combatants and field and field != POSITION:
        combatant = fight.combatants[str(who)]
        if _value_of(combatant, field) != change.after:
            raise stale(f"{combatant.label}'s {field}")


def _value_of(combatant: Combatant, field: str) -> Any:
    head, _, member = field.partition(".")
    slot = slot_named(type(combatant), head)
    value = getattr(combatant, slot.attribute)
    if not member:
        return value
    if attribute := member_key(slot):
        return next((held for held in value if getattr(held, attribute) == member), None)
    return getattr(value, slot_named(type(value), member).attribute)
