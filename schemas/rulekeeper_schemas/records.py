"""The marshmallow schema of a declared shape."""

import inspect
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from marshmallow import Schema

from rulekeeper.core.errors import MAX_FAULTS, Fault
from rulekeeper.core.names import unknown
from rulekeeper_schemas.fields import FaultsError, JsonSchema, Refer, Strict


class ShapeSchema(Schema):
    """Loads a JSON object into `shape`."""

    shape: type

    @cached_property
    def _readers(self) -> dict[str, tuple[str, Any]]:
        return {f.data_key or name: (name, f.read) for name, f in self.strict_fields.items()}

    @cached_property
    def _required(self) -> list[str]:
        return [f.data_key or name for name, f in self.fields.items() if f.required]

    @property
    def strict_fields(self) -> Mapping[str, Strict]:
        return self.fields  # type: ignore[return-value]

    def load(self, data: Any, **options: Any) -> Any:
        """Visits only the keys that were sent: a walk of every field outweighs the rules."""
        readers, values, faults = self._readers, {}, []
        for key, value in data.items():
            if key in readers:
                name, read = readers[key]
                try:
                    values[name] = read(value)
                except FaultsError as error:
                    faults += error.under(key)
            else:
                faults.append(Fault((str(key)[:300],), unknown("field", str(key), readers)))
            if len(faults) >= MAX_FAULTS:
                break
        for key in self._required:
            if key not in data:
                description = self.fields[readers[key][0]].metadata["description"]
                faults.append(Fault((key,), f"{key} is required. {description}"))
        if faults:
            raise FaultsError(faults)
        return self.shape(**values)


class Record(Strict):
    """A field that holds one shape. `schema` is set after construction, as shapes may recur."""

    accepts = (dict,)
    schema: ShapeSchema

    def __init__(self, shape: type, prefix: str, suffix: str, *, of_game: bool) -> None:
        super().__init__()
        self.shape, self.prefix, self.suffix, self.of_game = shape, prefix, suffix, of_game

    @property
    def title(self) -> str:
        """Its name in a document: with the game's prefix unless it is the same for both games."""
        return (self.prefix if _is_of_game(self) else "") + self.shape.__name__ + self.suffix

    def read(self, value: Any) -> Any:
        if type(value) is not dict:
            raise self.mismatch(value)
        return self.schema.load(value)

    def json_schema(self, refer: Refer) -> JsonSchema:
        return refer(self)

    def parts(self) -> Iterable[Strict]:
        return self.schema.strict_fields.values()

    def definition(self, refer: Refer) -> JsonSchema:
        fields = {f.data_key or name: f for name, f in self.schema.strict_fields.items()}
        required = [key for key, field in fields.items() if field.required]
        return {
            "type": "object",
            "description": " ".join(inspect.cleandoc(self.shape.__doc__ or "").split()),
            "properties": {
                key: {**field.json_schema(refer), **field.metadata} for key, field in fields.items()
            },
            **({"required": required} if required else {}),
            # Replies stay open, so that a later release can add to them.
            **({"additionalProperties": False} if self.schema.unknown == "raise" else {}),
        }


def _is_of_game(field: Strict) -> bool:
    return getattr(field, "of_game", hasattr(field, "variants")) or any(
        _is_of_game(part) for part in field.parts()
    )


class Definitions:
    """Collects the named schemas that a document refers to."""

    def __init__(self, base: str) -> None:
        """`base` is where they will stand, such as `#/components/schemas/`."""
        self.base = base
        self.schemas: dict[str, JsonSchema] = {}

    def refer(self, named: Any) -> JsonSchema:
        if named.title not in self.schemas:
            self.schemas[named.title] = {}
            self.schemas[named.title] = named.definition(self.refer)
        return {"$ref": self.base + named.title}
