"""What kind of value a command's field takes, and that value from text."""

import dataclasses
import re
from types import UnionType
from typing import Annotated, Any, Final, Literal, NamedTuple, Union, get_args, get_origin

from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.patches import PatchOf
from rulekeeper.core.model.serialization import slots_of
from rulekeeper.core.model.shapes import Names

NUMBER: Final = re.compile(r"[+-]?[0-9]{1,15}")
CELL: Final = re.compile(r"[\[(]?(-?[0-9]{1,9}), ?(-?[0-9]{1,9})[\])]?")
TRUTHS: Final = {"true": True, "yes": True, "false": False, "no": False}


class FieldType(NamedTuple):
    """The forms that a field accepts. A union has several."""

    scalars: frozenset[type] = frozenset()
    names: tuple[str, ...] = ()
    is_cell: bool = False
    member: Any = None
    """The hint of a list's members."""
    value: Any = None
    """The hint of a mapping's values."""
    shape: type | None = None


def type_of(game: AnyGame, hint: Any, markers: tuple[Any, ...] = ()) -> FieldType:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return type_of(game, arguments[0], arguments[1:] + markers)
    if origin in (Union, UnionType):
        forms = [type_of(game, each, markers) for each in arguments if each is not type(None)]
        merged = {
            key: next((v for form in forms if (v := getattr(form, key))), None)
            for key in ("member", "value", "shape")
        }
        scalars = frozenset(kind for form in forms for kind in form.scalars)
        names = tuple(name for form in forms for name in form.names)
        return FieldType(scalars, names, any(form.is_cell for form in forms), **merged)
    if origin is Literal:
        return FieldType(names=arguments)
    if origin is tuple:
        return FieldType(member=arguments[0]) if ... in arguments else FieldType(is_cell=True)
    if patch := next((marker for marker in markers if isinstance(marker, PatchOf)), None):
        return FieldType(shape=game.shapes.get(patch.shape, patch.shape))
    if origin is dict:
        return FieldType(value=arguments[1])
    if listed := next((marker for marker in markers if isinstance(marker, Names)), None):
        return FieldType(names=listed.values)
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return FieldType(shape=game.shapes.get(hint, hint))
    return FieldType(frozenset({hint}))


def fields_of(game: AnyGame, shape: type) -> dict[str, FieldType]:
    return {slot.key: type_of(game, slot.hint) for slot in slots_of(shape)}


def inside(game: AnyGame, outer: FieldType, key: str) -> FieldType:
    """The type of a nested field. An unknown key takes anything, and validation reports it."""
    if outer.shape:
        return fields_of(game, outer.shape).get(key, FieldType())
    return type_of(game, outer.value) if outer.value else FieldType()


def scalar(text: str) -> Any:
    return int(text) if NUMBER.fullmatch(text) else TRUTHS.get(text.lower(), text)


def split_list(text: str) -> list[str]:
    return [member.strip() for member in text.split(",") if member.strip()]


def cells_in(text: str) -> list[list[int]]:
    return [[int(first), int(second)] for first, second in CELL.findall(text)]


def from_text(game: AnyGame, kind: FieldType, text: str) -> Any:
    """Text that fits no form is passed on, for loading the command to refuse."""
    if kind.is_cell and CELL.fullmatch(text):
        return cells_in(text)[0]
    if int in kind.scalars and NUMBER.fullmatch(text):
        return int(text)
    if kind.member:
        member = type_of(game, kind.member)
        if member.is_cell:
            return cells_in(text) or text
        return [
            text if member.shape else from_text(game, member, text) for text in split_list(text)
        ]
    if kind.value:
        pairs = (each.partition(":") for each in split_list(text))
        return {name.strip(): scalar(level.strip() or "1") for name, _, level in pairs}
    return text if kind.names or str in kind.scalars else scalar(text)
