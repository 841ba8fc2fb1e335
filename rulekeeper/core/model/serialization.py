"""Reads the markers of a declared shape, and turns shapes into plain JSON values."""

import dataclasses
from collections.abc import Callable
from functools import cache
from operator import attrgetter
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from rulekeeper.core.model.shapes import FULL, Mark, Sparse


class Slot(NamedTuple):
    attribute: str
    key: str
    hint: Any
    markers: tuple[Any, ...]
    default: Any
    """`dataclasses.MISSING` for a required field."""


def _slots_of(shape: type) -> tuple[Slot, ...]:
    hints = get_type_hints(shape, include_extras=True)
    slots = []
    for declared in dataclasses.fields(shape):
        hint = hints[declared.name]
        markers = get_args(hint)[1:] if get_origin(hint) is Annotated else ()
        factory = declared.default_factory
        default = declared.default if factory is dataclasses.MISSING else factory()
        if Mark.INTERNAL not in markers:
            # A trailing underscore only escapes a Python keyword, as in `with_`.
            slots.append(Slot(declared.name, declared.name.rstrip("_"), hint, markers, default))
    return tuple(slots)


slots_of: Callable[[type], tuple[Slot, ...]] = cache(_slots_of)
"""The fields of a dataclass that appear in JSON, in declared order."""

_SCALARS = frozenset({str, int, bool, float, type(None)})


class _Plan(NamedTuple):
    """How a shape becomes JSON."""

    keys: tuple[str, ...]
    values: Callable[[Any], tuple[Any, ...]]
    nested: tuple[str, ...]
    """Keys whose values may be shapes or collections. The caller's own JSON is not among them."""
    omitted: tuple[tuple[str, Any], ...]
    """Keys that are left out when they hold this value."""


def _is_scalar(hint: Any) -> bool:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return Mark.VERBATIM in arguments or _is_scalar(arguments[0])
    if origin in (Union, UnionType):
        return all(map(_is_scalar, arguments))
    return origin is Literal or hint in _SCALARS


def _plan_of(shape: type) -> _Plan:
    slots, sparse = slots_of(shape), issubclass(shape, Sparse)
    # With two more names the getter gives a tuple however few the fields are.
    values = attrgetter(*(slot.attribute for slot in slots), "__class__", "__class__")
    return _Plan(
        tuple(slot.key for slot in slots),
        values,
        tuple(slot.key for slot in slots if not _is_scalar(slot.hint)),
        tuple(
            (slot.key, slot.default)
            for slot in slots
            if sparse or slot.default is FULL or Mark.OPTIONAL in slot.markers
        ),
    )


_PLANS: dict[type, _Plan] = {}


def to_json(value: Any) -> Any:
    """The JSON form of a shape, or of any collection of shapes."""
    kind = type(value)
    if kind in _SCALARS:
        return value
    if kind is dict:
        return {k: v if type(v) in _SCALARS else to_json(v) for k, v in value.items()}
    if kind is tuple or kind is list:
        return [v if type(v) in _SCALARS else to_json(v) for v in value] if value else []
    keys, values, nested, omitted = _PLANS.get(kind) or _PLANS.setdefault(kind, _plan_of(kind))
    record = dict(zip(keys, values(value), strict=False))
    for key, default in omitted:
        if record[key] == default:
            del record[key]
    for key in nested:
        if (member := record.get(key)) is not None:
            record[key] = to_json(member)
    if len(record) == 1 and isinstance(value, Sparse):
        return record.get(value.bare, record)
    return record
