"""Reads the markers of a declared shape, and turns shapes into plain JSON values."""

import dataclasses
from collections.abc import Callable, Iterator
from functools import cache
from typing import Annotated, Any, NamedTuple, get_args, get_origin, get_type_hints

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


def given_slots(value: Any) -> Iterator[tuple[Slot, Any]]:
    """Each field of a shape that does not hold its default, with what it holds."""
    for slot in slots_of(type(value)):
        if (member := getattr(value, slot.attribute)) != slot.default:
            yield slot, member


_SCALARS = frozenset({str, int, bool, float, type(None)})


@cache
def _json_fields(shape: type) -> list[tuple[str, str, Any, bool]]:
    """Each field's attribute, its key, any value that is left out, and whether it is verbatim."""
    fields = []
    for attribute, key, _, markers, default in slots_of(shape):
        is_optional = issubclass(shape, Sparse) or default is FULL or Mark.OPTIONAL in markers
        omitted = default if is_optional else dataclasses.MISSING
        fields.append((attribute, key, omitted, Mark.VERBATIM in markers))
    return fields


def to_json(value: Any) -> Any:
    """The JSON form of a shape, or of any collection of shapes."""
    kind: type = type(value)
    if kind in _SCALARS:
        return value
    if kind is dict:
        return {k: v if type(v) in _SCALARS else to_json(v) for k, v in value.items()}
    if kind is tuple or kind is list:
        return [v if type(v) in _SCALARS else to_json(v) for v in value] if value else []
    if isinstance(value, str):
        return str(value)
    record = {}
    for attribute, key, omitted, is_verbatim in _json_fields(kind):
        if (member := getattr(value, attribute)) != omitted:
            record[key] = member if type(member) in _SCALARS or is_verbatim else to_json(member)
    if len(record) == 1 and isinstance(value, Sparse):
        return record.get(value.bare, record)
    return record
