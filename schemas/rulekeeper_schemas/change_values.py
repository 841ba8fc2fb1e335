"""Loads the `before` and `after` of a change that is to be undone, by the field that it names."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any, get_args

from rulekeeper.core.changes import POSITION, member_key, slot_named
from rulekeeper.core.commands import Change
from rulekeeper.core.names import quote
from rulekeeper.core.shapes import Count, Mark, altered
from rulekeeper.core.state import Combatant, Encounter
from rulekeeper_schemas.fields import FaultsError, Strict, fault

if TYPE_CHECKING:
    from rulekeeper_schemas.builder import Builder


def with_typed_values(builder: Builder, change: Change) -> Change:
    try:
        hint = _hint(builder.game.shapes[Combatant], change)
    except KeyError:
        owner = "The encounter" if change.combatant is None else "A combatant"
        raise fault(f"{owner} has no field {quote(str(change.field))} to undo.", "field") from None
    values = {}
    for side in ("before", "after"):
        try:
            values[side] = _field(builder, hint).read(getattr(change, side))
        except FaultsError as error:
            raise FaultsError(error.under(side)) from None
    return altered(change, **values)


@lru_cache(maxsize=256)
def _field(builder: Builder, hint: Any) -> Strict:
    return builder.field(hint)


def _hint(fighter: type, change: Change) -> Any:
    if change.combatant is None:
        return slot_named(Encounter, str(change.field)).hint | None
    if change.field is None:
        return fighter | None
    if change.field == POSITION:
        return Count | None
    head, dot, member = change.field.partition(".")
    slot = slot_named(fighter, head)
    inner = get_args(slot.hint)[0]
    if Mark.SPREAD in slot.markers:
        return slot_named(inner, member).hint
    if member_key(slot) and member:
        return get_args(inner)[0] | None
    if dot or member_key(slot) or head == "id":
        raise KeyError(change.field)
    return slot.hint
