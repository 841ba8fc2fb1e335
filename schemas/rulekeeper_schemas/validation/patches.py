"""The fields of a merge patch, in which any key may be left out or be null."""

from collections.abc import Iterator
from dataclasses import is_dataclass
from typing import Any, Protocol, get_args, get_origin

from rulekeeper.core.model.changes import member_key
from rulekeeper.core.model.patches import PatchOf, bare_type, member_hint, shorthand_of
from rulekeeper.core.model.serialization import Slot, slots_of
from rulekeeper.core.model.shapes import Id, Size
from rulekeeper_schemas.validation import fields
from rulekeeper_schemas.validation.fields import Strict
from rulekeeper_schemas.validation.unions import Either


class FieldSource(Protocol):
    def field(self, hint: Any) -> Strict: ...

    def patch(self, of: PatchOf) -> Strict: ...


def patch_fields(
    source: FieldSource, shape: type, without: tuple[str, ...]
) -> Iterator[tuple[str, Strict]]:
    for slot in slots_of(shape):
        if slot.key not in without:
            field = _or_null(_patch_field(source, slot))
            field.metadata = {"description": [m for m in slot.markers if isinstance(m, str)][-1]}
            yield slot.key, field


def _patch_field(source: FieldSource, slot: Slot) -> Strict:
    kind = bare_type(slot.hint)
    # A patch may remove every member and add as many.
    size = next((Size(0, 2 * m.high) for m in slot.markers if isinstance(m, Size)), None)
    if member_key(slot):
        hint = member_hint(slot)
        forms = [source.patch(PatchOf(bare_type(hint)))]
        if shorthand_of(hint):
            forms.append(source.field(Id))
        by_key = fields.Dict(source.field(Id), Either(forms, nullable=True), size)
        return Either([source.field(slot.hint), by_key])
    if get_origin(kind) is dict:
        key, member = map(source.field, get_args(kind))
        return fields.Dict(key, _or_null(member), size)
    whole = source.field(slot.hint)
    if not (isinstance(kind, type) and is_dataclass(kind)):
        return whole
    choices = whole.choices if isinstance(whole, Either) else ()
    names = [choice for choice in choices if isinstance(choice, fields.Abbreviation)]
    return Either([source.patch(PatchOf(kind)), *names]) if names else source.patch(PatchOf(kind))


def _or_null(field: Strict) -> Strict:
    if field.allow_none:
        return field
    return Either(field.choices if type(field) is Either else [field], nullable=True)
