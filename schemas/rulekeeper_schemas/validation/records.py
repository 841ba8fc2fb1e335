"""The marshmallow schema of a declared shape, and the field that nests it."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, Final, Literal

from marshmallow import Schema, ValidationError, fields, post_load

from rulekeeper.core.errors import MAX_FAULTS
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.names import unknown
from rulekeeper_schemas.validation.fields import Strict

MAX_OBJECT_DEPTH: Final = 20
"""How deep objects may lie within objects. Only a shape that holds itself can reach it."""

_depth: Final = ContextVar("depth", default=0)

Role = Literal["command", "input", "patch", "plain"]


@dataclass(frozen=True)
class Identity:
    """The shape, game and role of a schema, which decide its name in the OpenAPI document."""

    shape: type
    game: type[AnyGame]
    role: Role


class ShapeSchema(Schema):
    """Loads a JSON object, and hands its fields to `make`."""

    make: Callable[..., Any]

    @cached_property
    def by_key(self) -> Mapping[str, Any]:
        return {field.data_key or name: field for name, field in self.fields.items()}

    @cached_property
    def required_keys(self) -> frozenset[str]:
        return frozenset(key for key, field in self.by_key.items() if field.required)

    @post_load
    def _make(self, values: dict[str, Any], **options: Any) -> Any:
        return self.make(**values)

    def handle_error(self, error: ValidationError, data: Any, **options: Any) -> None:
        """Lists faults in the order that they were written, with a near miss for unknown keys."""
        found = error.messages_dict
        keys = [key for key in data if key in found] + [key for key in found if key not in data]
        messages = {
            str(key): found[key]
            if key in self.by_key
            else [unknown("field", str(key), self.by_key)]
            for key in islice(keys, MAX_FAULTS)
        }
        raise ValidationError(messages)


class Record(Strict, fields.Nested):
    """A field that holds one shape. Its schema is built on first use, so a shape may recur."""

    json_types = (dict,)

    def __init__(self, identity: Identity, schema: Callable[[], ShapeSchema]) -> None:
        super().__init__(schema)
        self.identity = identity

    @property
    def by_key(self) -> Mapping[str, Strict]:
        assert isinstance(self.schema, ShapeSchema)
        return self.schema.by_key

    def _deserialize(self, value: Any, attr: Any, data: Any, *args: Any, **kwargs: Any) -> Any:
        depth = _depth.get()
        if depth >= MAX_OBJECT_DEPTH:
            raise ValidationError(f"Expected at most {MAX_OBJECT_DEPTH} levels of nesting.")
        self.check(value)
        schema = self.schema
        assert isinstance(schema, ShapeSchema)
        # Most fields are absent. `partial` passes over them, which is safe if none is required.
        is_complete = value.keys() >= schema.required_keys
        token = _depth.set(depth + 1)
        try:
            return schema.load(value, partial=is_complete)
        finally:
            _depth.reset(token)


class WrittenRecord(Record):
    """A shape that keeps the JSON that it was read from, as its `written`."""

    def _deserialize(self, value: Any, attr: Any, data: Any, *args: Any, **kwargs: Any) -> Any:
        return copy_with(super()._deserialize(value, attr, data, *args, **kwargs), written=value)
