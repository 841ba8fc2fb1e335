"""Loads the `before` and `after` of a change that is to be undone, by the field that it names."""

from collections.abc import Callable
from typing import Any, get_args

from marshmallow import ValidationError

from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.changes import POSITION, member_key, slot_named
from rulekeeper.core.model.commands import Change
from rulekeeper.core.model.map_changes import hint_of_map_field, is_of_map
from rulekeeper.core.model.shapes import Count, Mark, copy_with
from rulekeeper.core.model.state import Combatant, Encounter
from rulekeeper.core.names import quote
from rulekeeper_schemas.validation.fields import Strict


def typed_change(game: type[AnyGame], field_for: Callable[[Any], Strict], **written: Any) -> Change:
    change = Change(**written)
    try:
        field = field_for(_hint(game.shapes[Combatant], change))
    except KeyError:
        owner = "The encounter" if change.combatant is None else "A combatant"
        owner = "The map" if is_of_map(change) else owner
        detail = f"{owner} has no field {quote(str(change.field))} to undo."
        raise ValidationError(detail, "field") from None
    values = {}
    for side in ("before", "after"):
        try:
            values[side] = field.deserialize(written[side])
        except ValidationError as error:
            raise ValidationError({side: error.messages}) from None
    return copy_with(change, **values)


def _hint(fighter: type, change: Change) -> Any:
    if is_of_map(change):
        return hint_of_map_field(str(change.field))
    if change.combatant is None:
        return slot_named(Encounter, str(change.field)).hint | None
    if change.field is None:
        return fighter | None
    if change.field == POSITION:
        return Count | None
    head, dot, member = change.field.partition(".")
    slot = slot_named(fighter, head)
    inner = get_args(slot.hint)[0]
    if Mark.FLATTENED in slot.markers:
        return slot_named(inner, member).hint
    if member_key(slot) and member:
        return get_args(inner)[0] | None
    if dot or head == "id":
        raise KeyError(change.field)
    return slot.hint
