"""Reads the markers of a declared shape, and turns shapes into plain JSON values."""

import dataclasses
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, NamedTuple, get_args, get_origin, get_type_hints

from rulekeeper.core.shapes import FULL, Mark, Sparse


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


def plain(value: Any) -> Any:
    """The JSON form of a shape, or of any collection of shapes."""
    kind = type(value)
    if kind in _SCALARS:
        return value
    if kind is dict:
        return {k: v if type(v) in _SCALARS else plain(v) for k, v in value.items()}
    if kind is tuple or kind is list:
        return [v if type(v) in _SCALARS else plain(v) for v in value]
    held = value.__dict__
    dense = not isinstance(value, Sparse)
    record = {}
    for attribute, key, _, _, default in slots_of(kind):
        member = held[attribute]
        if (dense and default is not FULL) or member != default:
            record[key] = member if type(member) in _SCALARS else plain(member)
    return record if dense or len(record) > 1 else record.get(value.bare, record)
