"""Derives marshmallow schemas from the annotations of declared shapes."""

import copy
import dataclasses
import threading
import types
from functools import cache
from typing import (
    Annotated,
    Any,
    Literal,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from marshmallow import EXCLUDE, RAISE

from rulekeeper.core.commands import Change, Command
from rulekeeper.core.errors import InvalidError
from rulekeeper.core.game import AnyGame
from rulekeeper.core.layout import Slot, plain, slots_of
from rulekeeper.core.names import fold
from rulekeeper.core.shapes import FULL, Mark, Names, Range, Shorthand, Size, Sparse
from rulekeeper_schemas import fields
from rulekeeper_schemas.change_values import with_typed_values
from rulekeeper_schemas.fields import FaultsError, Strict
from rulekeeper_schemas.records import Record, ShapeSchema

M = TypeVar("M")
T = TypeVar("T")


def _fold_key(key: str) -> str:
    """Folds the purpose and the cause of `Attack@Bandit.Opportunity Attack`, but not the id."""
    purpose, at, cause = key.partition("@")
    who, dot, reaction = cause.rpartition(".")
    return fold(purpose) + at + who + dot + fold(reaction)


def _marker(markers: tuple[Any, ...], kind: type[M]) -> M | None:
    return next((marker for marker in reversed(markers) if isinstance(marker, kind)), None)


def _slots(shape: type) -> tuple[Slot, ...]:
    if not is_typeddict(shape):
        return slots_of(shape)
    hints = get_type_hints(shape, include_extras=True).items()
    return tuple(
        Slot(key, key, hint, get_args(hint)[1:], dataclasses.MISSING) for key, hint in hints
    )


class Builder:
    """One game's schemas: for requests, or for replies, where every key is always present."""

    def __init__(self, game: type[AnyGame], *, replies: bool) -> None:
        self.game, self.replies = game, replies
        self._ready: dict[type, Strict] = {}
        self._building = threading.Lock()
        self._records: dict[type, Record] = {}
        self._commands: fields.Tagged | None = None

    def load(self, shape: type[T], value: Any) -> T:
        """`value`, which is JSON, as that shape. Raises `InvalidError` with every fault."""
        if shape not in self._ready:
            # Another thread must not meet a record whose schema is half built.
            with self._building:
                self._ready[shape] = self.shape(shape)
        try:
            loaded: T = self._ready[shape].read(value)
        except FaultsError as error:
            raise InvalidError(*error.faults) from None
        return loaded

    def field(self, hint: Any, markers: tuple[Any, ...] = ()) -> Strict:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self.field(arguments[0], arguments[1:] + markers)
        size = None if self.replies else _marker(markers, Size)
        if origin in (Union, types.UnionType):
            choices = [self.field(choice) for choice in arguments if choice is not type(None)]
            return fields.Either(choices, nullable=type(None) in arguments)
        if origin is Literal:
            return fields.Name(Names(arguments))
        if origin in (tuple, list):
            return fields.List(self.field(arguments[0]), size)
        if origin is dict:
            return fields.Dict(self.field(arguments[0]), self.field(arguments[1]), size)
        if hint is str:
            if names := _marker(markers, Names):
                return fields.Name(names, "name")
            respell = fold if Mark.FOLDED in markers else None
            return fields.String(size, _fold_key if Mark.ROLL_KEY in markers else respell)
        if hint is int:
            return fields.Integer(None if self.replies else _marker(markers, Range))
        if simple := {bool: fields.Boolean, float: fields.Number, Any: fields.Free}.get(hint):
            return simple()
        shape: Any = hint.__bound__ if isinstance(hint, TypeVar) else origin or hint
        return self._with_shorthand(self.game.shapes.get(shape, shape), _marker(markers, Shorthand))

    def _with_shorthand(self, shape: type, shorthand: Shorthand | None) -> Strict:
        whole = self.shape(shape)
        if shorthand is None or (self.replies and not issubclass(shape, Sparse)):
            return whole
        key = shorthand.field
        hint = next(slot.hint for slot in slots_of(shape) if slot.key == key)
        bare = fields.Name(shorthand.names, "item") if shorthand.names else self.field(hint)
        expanded = fields.Converted(bare, lambda value: shape(**{key: value}))
        return fields.Either([whole, expanded], nullable=False)

    def shape(self, shape: type) -> Strict:
        shape = self.game.shapes.get(shape, shape)
        if self.replies and issubclass(shape, Sparse):
            return request_schemas(self.game).shape(shape)
        if shape is Command:
            return self._commands or self._build_commands()
        record = self._records.get(shape) or self._build_record(shape)
        if shape is Change and not self.replies:
            return fields.Converted(record, lambda change: with_typed_values(self, change))
        return record

    def _build_commands(self) -> fields.Tagged:
        verbs, aliases = self.game.verbs, self.game.aliases
        variants: dict[str, Strict] = {}
        for shape in dict.fromkeys(verb.shape for verb in verbs.values()):
            names = tuple(name for name, verb in verbs.items() if verb.shape is shape)
            tag = Names(names, {alias: name for alias, name in aliases.items() if name in names})
            variants |= dict.fromkeys(names, self._build_record(shape, tag))
        tag_field = fields.Name(Names(tuple(verbs), aliases), "command")
        self._commands = fields.Tagged(f"{self.game.__name__}Command", tag_field, variants)
        return self._commands

    def _build_record(self, shape: type, tag: Names | None = None) -> Record:
        has_twin = not (self.replies or issubclass(shape, Sparse) or "Request" in shape.__name__)
        suffix = "Command" if tag else "Input" if has_twin else ""
        package = self.game.__module__.rpartition(".")[0]
        of_game = shape.__module__.startswith(package) or shape in self.game.shapes.values()
        record = self._records[shape] = Record(shape, self.game.__name__, suffix, of_game=of_game)
        declared: dict[str, Any] = {}
        for slot in _slots(shape):
            is_tag = tag is not None and slot.key == "type"
            built = fields.Name(tag, "command") if tag and is_tag else self.field(slot.hint)
            declared[slot.attribute] = self._described(built, slot)
        schema_class = ShapeSchema.from_dict(declared, name=f"{shape.__name__}Schema")
        schema = schema_class(unknown=EXCLUDE if self.replies else RAISE)
        assert isinstance(schema, ShapeSchema)
        schema.shape = shape
        record.schema = schema
        return record

    def _described(self, built: Strict, slot: Slot) -> Strict:
        # A record is shared between fields, so what belongs to this field goes on a wrapper.
        shared = isinstance(built, Record | fields.Tagged)
        field = fields.Converted(built, lambda value: value) if shared else copy.copy(built)
        field.data_key = slot.key
        field.required = self.replies or slot.default is dataclasses.MISSING
        field.metadata = {"description": _marker(slot.markers, str)}
        if not field.required and slot.default is not FULL and isinstance(slot.default, int | str):
            field.metadata = {**field.metadata, "default": plain(slot.default)}
        return field


@cache
def request_schemas(game: type[AnyGame]) -> Builder:
    return Builder(game, replies=False)


@cache
def reply_schemas(game: type[AnyGame]) -> Builder:
    return Builder(game, replies=True)
