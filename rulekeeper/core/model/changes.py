"""The differences between two states, field by field."""

import dataclasses
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from rulekeeper.core.model.commands import Change
from rulekeeper.core.model.serialization import Slot, slots_of
from rulekeeper.core.model.shapes import KeyedBy, Mark
from rulekeeper.core.model.state import Combatant, Encounter

POSITION = "position"


@cache
def _slots_by_key(shape: type) -> dict[str, Slot]:
    return {slot.key: slot for slot in slots_of(shape)}


def slot_named(shape: type, key: str) -> Slot:
    """Raises `KeyError` for a field that the shape lacks."""
    return _slots_by_key(shape)[key]


def member_key(slot: Slot) -> str | None:
    """For a collection whose members are fields of their own, the attribute that names them."""
    return next((m.attribute for m in slot.markers if isinstance(m, KeyedBy)), None)


def changes_between(
    before: Mapping[str, Combatant | None],
    after: Mapping[str, Combatant],
    ids_before: Sequence[str],
    encounters: tuple[Encounter | None, Encounter | None],
    leavers: Container[str] = (),
) -> list[Change]:
    """`before` need hold only those who may have changed, and None for those who joined.

    `leavers` left at some point, and so lost their place even if they are back.
    """
    changes: list[Change] = []
    for who, earlier in before.items():
        later = after.get(who)
        if earlier is not None and (later is None or who in leavers):
            place = ids_before.index(who)
            changes.append(Change(combatant=who, field=POSITION, before=place, after=None))
        if earlier is not None and later is not None:
            changes += (
                Change(combatant=who, field=field, before=old, after=new)
                for field, old, new in field_differences(earlier, later, who not in leavers)
            )
        elif earlier is not later:
            changes.append(Change(combatant=who, field=None, before=earlier, after=later))
    if encounters[0] is not encounters[1]:
        for slot in slots_of(Encounter):
            old, new = (getattr(encounter, slot.attribute, None) for encounter in encounters)
            if old != new:
                changes.append(Change(combatant=None, field=slot.key, before=old, after=new))
    return changes


def field_differences(
    earlier: object, later: object, keep_order: bool = True
) -> Iterator[tuple[str, Any, Any]]:
    """Yields field, before and after. A keyed list goes member by member, or whole if reordered."""
    old_values, new_values = earlier.__dict__, later.__dict__
    for slot in slots_of(type(earlier)):
        old, new = old_values[slot.attribute], new_values[slot.attribute]
        if old is new or old == new:
            continue
        if Mark.FLATTENED in slot.markers:
            yield from ((f"{slot.key}.{key}", a, b) for key, a, b in field_differences(old, new))
        elif attribute := member_key(slot):
            olds = {getattr(member, attribute): member for member in old}
            news = {getattr(member, attribute): member for member in new}
            # Conditions are always sorted, so they have no order to lose.
            if keep_order and slot.key != "conditions" and list(news)[: len(olds)] != list(olds):
                yield slot.key, old, new
                continue
            for name in olds | news:
                if olds.get(name) != news.get(name):
                    yield f"{slot.key}.{name}", olds.get(name), news.get(name)
        else:
            yield slot.key, old, new


def differences(earlier: Combatant | None, later: Combatant | None) -> Any:
    """Each changed field of a combatant with its new value, internal fields included."""
    if earlier is None or later is None:
        return later
    old, new = vars(earlier), vars(later)
    names = [field.name for field in dataclasses.fields(later) if field.compare]
    return [(name, new[name]) for name in names if new[name] != old[name]]
