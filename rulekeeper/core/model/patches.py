"""Merge patches (RFC 7396) of declared shapes: a dictionary of only the fields that change."""

from collections.abc import Container
from dataclasses import MISSING, dataclass, is_dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from rulekeeper.core.errors import InvalidError, invalid
from rulekeeper.core.model.changes import member_key, slot_named
from rulekeeper.core.model.serialization import Slot, slots_of
from rulekeeper.core.model.shapes import Shorthand, Size, copy_with


@dataclass(frozen=True)
class PatchOf:
    """Marks a dictionary as a patch of this shape."""

    shape: type
    without: tuple[str, ...] = ()


def bare_type(hint: Any) -> Any:
    """The type without its markers, and without `| None`."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return bare_type(arguments[0])
    if origin in (Union, UnionType) and len(arguments) == 2 and NoneType in arguments:
        return bare_type(next(choice for choice in arguments if choice is not NoneType))
    return hint


def member_hint(slot: Slot) -> Any:
    return get_args(bare_type(slot.hint))[0]


def shorthand_of(hint: Any) -> Shorthand | None:
    return next((marker for marker in get_args(hint) if isinstance(marker, Shorthand)), None)


def patched(shape: Any, current: Any, patch: dict[str, Any]) -> Any:
    """`current` with the patch applied, or a new `shape` if it is None. Raises `InvalidError`."""
    values = {}
    for key, value in patch.items():
        slot = slot_named(shape, key)
        try:
            values[slot.attribute] = _merged(slot, getattr(current, slot.attribute, None), value)
        except InvalidError as error:
            raise error.under(key) from None
    if current is not None:
        return copy_with(current, **values)
    for slot in slots_of(shape):
        if slot.default is MISSING and slot.key not in patch:
            raise invalid(f"{slot.key} is required in a new {shape.__name__.lower()}.", slot.key)
    return shape(**values)


def patch_between(current: Any, wanted: Any, keys: Container[str] | None = None) -> dict[str, Any]:
    """The patch that gives `current` the fields of `wanted`: all, or those with these keys."""
    patch = {}
    for slot in slots_of(type(wanted)):
        old, new = getattr(current, slot.attribute, None), getattr(wanted, slot.attribute)
        if old == new if keys is None else slot.key not in keys:
            continue
        if attribute := member_key(slot):
            olds, news = ({getattr(m, attribute): m for m in each or ()} for each in (old, new))
            members = {
                k: patch_between(olds.get(k), m) for k, m in news.items() if m != olds.get(k)
            }
            new = dict.fromkeys(olds.keys() - news.keys()) | members
            for member in members.values():
                member.pop(attribute, None)
        elif is_dataclass(new):
            new = patch_between(old, new)
        patch[slot.key] = new
    return patch


def _merged(slot: Slot, current: Any, value: Any) -> Any:
    if value is None:
        if slot.default is MISSING:
            raise invalid(f"{slot.key} is required, so it cannot be null.")
        return slot.default
    if not isinstance(value, dict):
        return value
    kind = bare_type(slot.hint)
    if attribute := member_key(slot):
        return _within_size(slot, _merged_members(slot, attribute, current or (), value))
    if get_origin(kind) is dict:
        merged = {**(current or {}), **value}
        return _within_size(slot, {key: held for key, held in merged.items() if held is not None})
    return patched(kind, current, value) if is_dataclass(kind) else value


def _merged_members(
    slot: Slot, attribute: str, current: tuple[Any, ...], patch: dict[str, Any]
) -> tuple[Any, ...]:
    hint = member_hint(slot)
    shorthand = shorthand_of(hint)
    members = {getattr(member, attribute): member for member in current}
    for key, value in patch.items():
        if value is None:
            members.pop(key, None)
            continue
        if shorthand and isinstance(value, str):
            flags = {shorthand.flag: True} if shorthand.flag else {}
            members[key] = bare_type(hint)(**{shorthand.field: value, attribute: key}, **flags)
            continue
        held = members.get(key)
        fields = {shorthand.field: key, **value} if shorthand and held is None else value
        try:
            members[key] = patched(bare_type(hint), held, {**fields, attribute: key})
        except InvalidError as error:
            raise error.under(key) from None
    return tuple(members.values())


def _within_size(slot: Slot, merged: Any) -> Any:
    for size in slot.markers:
        if isinstance(size, Size) and len(merged) > size.high:
            raise invalid(f"That makes {len(merged)} in {slot.key}, and the limit is {size.high}.")
    return merged
