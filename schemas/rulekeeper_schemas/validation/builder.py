"""Derives marshmallow schemas from the annotations of declared shapes."""

import copy
import dataclasses
import types
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property, partial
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

from marshmallow import EXCLUDE, RAISE, ValidationError

from rulekeeper.core.errors import InvalidError
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.commands import Change, Command
from rulekeeper.core.model.effects import Operation
from rulekeeper.core.model.patches import PatchOf
from rulekeeper.core.model.rules import HouseRules
from rulekeeper.core.model.serialization import Slot, slots_of, to_json
from rulekeeper.core.model.shapes import FULL, Mark, Names, Range, Shorthand, Size, Sparse
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.names import snake_case
from rulekeeper_schemas.validation import fields
from rulekeeper_schemas.validation.change_values import typed_change
from rulekeeper_schemas.validation.faults import faults_of
from rulekeeper_schemas.validation.fields import Strict
from rulekeeper_schemas.validation.patches import patch_fields
from rulekeeper_schemas.validation.records import Identity, Record, Role, ShapeSchema, WrittenRecord
from rulekeeper_schemas.validation.templates import TEMPLATE, Template, TemplatedSchema, sheet_of
from rulekeeper_schemas.validation.unions import Commands, Either, Operations

M = TypeVar("M")
T = TypeVar("T")

_PLAIN_FIELDS: dict[Any, Callable[[], Strict]] = {
    bool: fields.Boolean,
    float: fields.Number,
    Any: fields.AnyJson,
}


def _respell_roll_key(key: str) -> str:
    """Respells the purpose and the cause of `Attack@Bandit.Opportunity Attack`, but not the id."""
    purpose, at, cause = key.partition("@")
    who, dot, reaction = cause.rpartition(".")
    return snake_case(purpose) + at + who + dot + snake_case(reaction)


def _marker(markers: tuple[Any, ...], kind: type[M]) -> M | None:
    return next((marker for marker in reversed(markers) if isinstance(marker, kind)), None)


def _slots(shape: type) -> tuple[Slot, ...]:
    if not is_typeddict(shape):
        return slots_of(shape)
    hints = get_type_hints(shape, include_extras=True).items()
    marked = ((key, hint, get_args(hint)[1:]) for key, hint in hints)
    return tuple(
        Slot(key, key, hint, markers, None if Mark.OPTIONAL in markers else dataclasses.MISSING)
        for key, hint, markers in marked
    )


class Builder:
    """One game's schemas: for requests, or for replies, which have no limits."""

    def __init__(self, game: type[AnyGame], *, replies: bool) -> None:
        self.game, self.replies = game, replies
        self._fields: dict[Any, Strict] = {}
        self._records: dict[type, Record] = {}
        self._templated: set[type] = set()
        if game.bestiary and not replies:
            self._templated = {game.shapes[Combatant]}

    def load(self, shape: type[T], value: Any) -> T:
        """`value`, which is JSON, as that shape. Raises `InvalidError` with every fault."""
        try:
            loaded: Any = self._shared_field(shape).deserialize(value)
        except ValidationError as error:
            raise InvalidError(*faults_of(error)) from None
        return loaded  # type: ignore[no-any-return]

    def _shared_field(self, hint: Any) -> Strict:
        return self._fields.get(hint) or self._fields.setdefault(hint, self.field(hint))

    def field(self, hint: Any, markers: tuple[Any, ...] = ()) -> Strict:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self.field(arguments[0], arguments[1:] + markers)
        if patch := _marker(markers, PatchOf):
            return self.patch(patch)
        size = None if self.replies else _marker(markers, Size)
        if origin in (Union, types.UnionType):
            choices = [self.field(c, markers) for c in arguments if c is not type(None)]
            return Either(choices, nullable=type(None) in arguments)
        if origin is Literal:
            return fields.Name(Names(arguments))
        if origin is tuple and ... not in arguments:
            (member,) = set(arguments)
            whole = fields.List(self.field(member), Size(len(arguments), len(arguments)))
            may_be_named = Mark.CELL_NAME in markers and not self.replies
            return Either([whole, fields.NameOfCell()]) if may_be_named else whole
        if origin in (tuple, list, Sequence):
            return fields.List(self.field(arguments[0]), size)
        if origin in (dict, Mapping):
            return fields.Dict(self.field(arguments[0]), self.field(arguments[1]), size)
        if hint is str:
            if names := _marker(markers, Names):
                return fields.Name(names, "name")
            respell = snake_case if Mark.SNAKE_CASE in markers else None
            return fields.String(size, _respell_roll_key if Mark.ROLL_KEY in markers else respell)
        if hint is int:
            return fields.Integer(None if self.replies else _marker(markers, Range))
        if hint in _PLAIN_FIELDS:
            return _PLAIN_FIELDS[hint]()
        shape: Any = hint.__bound__ if isinstance(hint, TypeVar) else origin or hint
        return self._with_shorthand(self.game.shapes.get(shape, shape), _marker(markers, Shorthand))

    def _with_shorthand(self, shape: type, shorthand: Shorthand | None) -> Strict:
        whole = self.shape(shape)
        if shorthand is None or (self.replies and not issubclass(shape, Sparse)):
            return whole
        if shorthand.field == TEMPLATE:
            named = fields.Abbreviation(Template(self.game.bestiary), partial(sheet_of, whole))
            return Either([whole, named])
        shape = shorthand.shape or shape
        slot = next(slot for slot in slots_of(shape) if slot.key == shorthand.field)
        bare, flags = self.field(slot.hint), {shorthand.flag: True} if shorthand.flag else {}
        short = fields.Abbreviation(bare, lambda value: shape(**{slot.attribute: value}, **flags))
        return Either([whole, short])

    def shape(self, shape: type) -> Strict:
        shape = self.game.shapes.get(shape, shape)
        if self.replies and issubclass(shape, Sparse):
            return request_schemas(self.game).shape(shape)
        if shape is Command:
            return self._commands
        if shape is Operation:
            kinds = {
                verb: self._record(kind, "plain") for verb, kind in self.game.operations.items()
            }
            return Operations(Identity(Operation, self.game, "plain"), kinds)
        if shape not in self._records:
            is_plain = self.replies or issubclass(shape, Sparse) or "Request" in shape.__name__
            self._records[shape] = self._record(shape, "plain" if is_plain else "input")
        return self._records[shape]

    def patch(self, of: PatchOf) -> Strict:
        shape = self.game.shapes.get(of.shape, of.shape)
        declared = partial(patch_fields, self, shape, of.without)
        return self._record_of(Identity(shape, self.game, "patch"), declared, dict)

    @cached_property
    def _commands(self) -> Commands:
        handlers, aliases = self.game.command_handlers, self.game.aliases
        variants: dict[str, Record] = {}
        for shape in dict.fromkeys(handler.shape for handler in handlers.values()):
            names = tuple(name for name, handler in handlers.items() if handler.shape is shape)
            tag = Names(names, {alias: name for alias, name in aliases.items() if name in names})
            variants |= dict.fromkeys(names, self._record(shape, "command", tag))
        any_tag = fields.Name(Names(tuple(handlers), aliases), "command")
        return Commands(Identity(Command, self.game, "plain"), any_tag, variants)

    def _record(self, shape: type, role: Role, tag: Names | None = None) -> Record:
        def declared() -> Iterable[tuple[str, Strict]]:
            for slot in _slots(shape):
                is_tag = tag and slot.key == "type"
                field = fields.Name(tag, "command") if tag and is_tag else self.field(slot.hint)
                is_open = not is_tag or getattr(shape, "for_players", True)
                yield slot.attribute, self._in_slot(field, slot, is_open=is_open)
            if shape in self._templated:
                yield TEMPLATE, Template(self.game.bestiary)

        make: Callable[..., Any] = shape
        if shape is Change:
            make = partial(typed_change, self.game, self._shared_field)
        return self._record_of(Identity(shape, self.game, role), declared, make)

    def _record_of(
        self,
        identity: Identity,
        declared: Callable[[], Iterable[tuple[str, Strict]]],
        make: Callable[..., Any],
    ) -> Record:
        """A field for an object with the `declared` fields, which `make` takes as keywords."""

        @cache
        def schema() -> ShapeSchema:
            name = f"{identity.shape.__name__}Schema"
            members = dict(declared())
            is_templated = isinstance(members.get(TEMPLATE), Template)
            base = TemplatedSchema if is_templated else ShapeSchema
            schema_class = base.from_dict({**members}, name=name)
            # Replies stay open, so that a later release can add to them.
            built = schema_class(unknown=EXCLUDE if self.replies else RAISE)
            assert isinstance(built, ShapeSchema)
            built.make = make
            return built

        keeps_json = issubclass(identity.shape, HouseRules)
        return (WrittenRecord if keeps_json else Record)(identity, schema)

    def _in_slot(self, shared: Strict, slot: Slot, *, is_open: bool = True) -> Strict:
        """A copy of the field, with the slot's key, description, default and who may send it."""
        field = copy.copy(shared)
        description = _marker(slot.markers, str)
        field.data_key = slot.key
        always_sent = self.replies and Mark.OPTIONAL not in slot.markers
        field.required = always_sent or slot.default is dataclasses.MISSING
        field.metadata = {"description": description}
        if Mark.PLAYER in slot.markers and not self.replies and is_open:
            field.metadata["x-player"] = "off_map" if Mark.MAP_FACT in slot.markers else "always"
        if not field.required and slot.default is not FULL and isinstance(slot.default, int | str):
            field.metadata = {**field.metadata, "default": to_json(slot.default)}
        # marshmallow passes its messages through `str.format`.
        missing = f"{slot.key} is required. {description}".replace("{", "{{").replace("}", "}}")
        field.error_messages = {**field.error_messages, "required": missing}
        return field


@cache
def request_schemas(game: type[AnyGame]) -> Builder:
    return Builder(game, replies=False)


@cache
def reply_schemas(game: type[AnyGame]) -> Builder:
    return Builder(game, replies=True)
