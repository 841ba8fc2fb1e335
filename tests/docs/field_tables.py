"""Tables of fields, read from the JSON Schemas that the service publishes."""

import json
from collections import Counter
from collections.abc import Collection
from typing import Any

from rulekeeper import GAMES
from rulekeeper_cli.analysis.fight_file import FightFile
from rulekeeper_schemas.files.scenario import scenario_schemas
from rulekeeper_schemas.openapi.json_schema import Definitions
from rulekeeper_schemas.openapi.specification import document
from tests.docs.markdown import code, markdown

Schema = dict[str, Any]
MOST_VALUES_LISTED = 12
USES_OF_A_SHARED_FIELD = 4


def api_schema(name: str, system: str | None = None) -> Schema:
    prefix = GAMES[system].__name__ if system else ""
    return document()["components"]["schemas"][prefix + name]


def fight_file_schema() -> Schema:
    definitions = Definitions("#/")
    found = definitions.schema_of(scenario_schemas("3d6").shape(FightFile))
    return definitions.schemas[_name_in(found)]


def _name_in(reference: Schema) -> str:
    return reference["$ref"].rpartition("/")[2]


def _values(field: Schema) -> str:
    """The names that a field takes, or its range, where either is short enough to read."""
    for form in (field, *field.get("anyOf", ())):
        if 0 < len(form.get("enum", ())) <= MOST_VALUES_LISTED:
            return code(form["enum"])
        if "minimum" in form and form["maximum"] < 1000:
            return f"{form['minimum']} to {form['maximum']}"
    return ""


def _row(key: str, field: Schema, is_required: bool) -> list[str]:
    default = field.get("x-default", field.get("default"))
    shown = default if isinstance(default, str) else json.dumps(default)
    return [
        f"`{key}`",
        field["description"].partition(" Default: ")[0],
        _values(field),
        "required" if is_required else "" if default in (None, "") else f"`{shown}`",
    ]


def fields(schema: Schema, leave_out: Collection[str] = ()) -> str:
    rows = [
        _row(key, field, key in schema.get("required", ()))
        for key, field in schema["properties"].items()
        if key not in leave_out
    ]
    return markdown(["Field", "Meaning", "Values", "Default"], rows) if rows else ""


def described(schema: Schema, leave_out: Collection[str] = ()) -> str:
    return "\n".join(filter(None, [f"{schema['description']}\n", fields(schema, leave_out)]))


def reply_fields(schema: Schema) -> str:
    rows = [[f"`{key}`", field["description"]] for key, field in schema["properties"].items()]
    return markdown(["Field", "Meaning"], rows)


def commands(system: str) -> dict[str, str]:
    """A section for each shape of command, after one for the fields that many of them have."""
    union = api_schema("Command", system)
    shapes = [api_schema(_name_in(member)) for member in union.get("oneOf") or union["anyOf"]]
    uses = Counter(
        (key, json.dumps(field)) for shape in shapes for key, field in shape["properties"].items()
    )
    shared: Schema = {}
    for (key, field), count in uses.most_common():
        if count >= USES_OF_A_SHARED_FIELD:
            shared.setdefault(key, json.loads(field))
    sections = {"Shared fields": fields({"properties": shared})}
    for shape in shapes:
        told = [key for key, field in shape["properties"].items() if shared.get(key) == field]
        text = f"{described(shape, {*told, 'type'})}\nShared fields: {code(told)}.\n"
        sections[code(shape["properties"]["type"]["enum"])] = text
    return sections
