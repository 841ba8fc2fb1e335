"""Describes the marshmallow fields that load requests as JSON Schema."""

import inspect
from typing import Any

from marshmallow import RAISE

from rulekeeper.core.space.cell_names import CELL_NAME
from rulekeeper_schemas.form_words import form_words
from rulekeeper_schemas.openapi.schema_names import name_of
from rulekeeper_schemas.validation import fields
from rulekeeper_schemas.validation.fields import Strict
from rulekeeper_schemas.validation.records import Record
from rulekeeper_schemas.validation.templates import TEMPLATE, Template
from rulekeeper_schemas.validation.unions import Either, NamedUnion

JsonSchema = dict[str, Any]


def _limits(field: fields.Sized, keyword: str) -> JsonSchema:
    if field.size is None:
        return {}
    least = {f"min{keyword}": field.size.low} if field.size.low else {}
    return {**least, f"max{keyword}": field.size.high}


def _required(field: Record) -> JsonSchema:
    keys = [key for key, member in field.by_key.items() if member.required]
    template = field.by_key.get(TEMPLATE)
    supplied = template.supplied if isinstance(template, Template) else set()
    always, otherwise = [k for k in keys if k not in supplied], [k for k in keys if k in supplied]
    return {
        **({"required": always} if always else {}),
        **({"if": {"required": [TEMPLATE]}, "else": {"required": otherwise}} if otherwise else {}),
    }


class Definitions:
    """Writes JSON Schemas, and collects the named schemas that they refer to."""

    def __init__(self, base: str) -> None:
        """`base` is the prefix of each `$ref`, such as `#/components/schemas/`."""
        self.base = base
        self.schemas: dict[str, JsonSchema] = {}
        self._shapes: dict[str, type] = {}

    def schema_of(self, field: Strict) -> JsonSchema:
        match field:
            case Record() | NamedUnion():
                return self._reference(field)
            case Either():
                return self._any_of(field)
            case fields.Abbreviation():
                return self.schema_of(field.bare)
            case fields.Boolean():
                return {"type": "boolean"}
            case fields.Number():
                return {"type": "number"}
            case fields.Integer(bounds=bounds):
                limits = {"minimum": bounds.low, "maximum": bounds.high} if bounds else {}
                return {"type": "integer", **limits}
            case fields.String():
                return {"type": "string", **_limits(field, "Length")}
            case fields.NameOfCell():
                return {"type": "string", "pattern": f"^{CELL_NAME.pattern}$"}
            case fields.Name():
                return {"type": "string", "enum": list(field.exact)} if field.exact else {"not": {}}
            case fields.List():
                items = self.schema_of(field.member)
                return {"type": "array", "items": items, **_limits(field, "Items")}
            case fields.Dict():
                keys = self.schema_of(field.key)
                return {
                    "type": "object",
                    **({"propertyNames": keys} if len(keys) > 1 else {}),
                    "additionalProperties": self.schema_of(field.member),
                    **_limits(field, "Properties"),
                }
        assert isinstance(field, fields.AnyJson)
        return {}

    def _any_of(self, field: Either) -> JsonSchema:
        schemas = [self.schema_of(choice) for choice in field.choices]
        if len(schemas) == 1 and "type" in schemas[0] and "enum" not in schemas[0]:
            return {**schemas[0], "type": [schemas[0]["type"], "null"]}
        return {"anyOf": schemas + [{"type": "null"}] * bool(field.allow_none)}

    def _reference(self, field: Record | NamedUnion) -> JsonSchema:
        name, shape = name_of(field), field.identity.shape
        if self._shapes.setdefault(name, shape) is not shape:
            raise TypeError(f"{shape} and {self._shapes[name]} are both named {name}: rename one.")
        if name not in self.schemas:
            # Listed before it is written, since it may refer to itself.
            self.schemas[name] = {}
            self.schemas[name] = self._definition(field)
        return {"$ref": self.base + name}

    def _definition(self, field: Record | NamedUnion) -> JsonSchema:
        if isinstance(field, NamedUnion):
            return {
                "description": field.description,
                "oneOf": [self.schema_of(variant) for variant in field.choices],
            }
        shape, is_request = field.identity.shape, field.schema.unknown == RAISE
        properties = {
            key: self.schema_of(member)
            | dict(member.metadata)
            | (form_words(shape, key) if is_request else {})
            for key, member in field.by_key.items()
        }
        return {
            "type": "object",
            "description": " ".join(inspect.cleandoc(shape.__doc__ or "").split()),
            "properties": properties,
            **_required(field),
            **({"additionalProperties": False} if is_request else {}),
        }


class InlineDefinitions(Definitions):
    """Writes objects in place, without names or descriptions."""

    def __init__(self) -> None:
        super().__init__("")

    def _reference(self, field: Record | NamedUnion) -> JsonSchema:
        assert isinstance(field, Record)
        properties = {key: self.schema_of(member) for key, member in field.by_key.items()}
        return {"type": "object", "properties": properties, **_required(field)}
