"""The JSON Schema of scenario files, for editors, made from the schemas that check those files."""

import json
from typing import Any, Final

from rulekeeper import GAMES
from rulekeeper.core.model.state import Combatant
from rulekeeper_schemas.files.expectations import AFTER
from rulekeeper_schemas.files.scenario import STEPS, ScenarioFile, editions_of, scenario_schemas
from rulekeeper_schemas.openapi.json_schema import Definitions, JsonSchema
from rulekeeper_schemas.operations import describe
from rulekeeper_schemas.validation.builder import reply_schemas

_RANGE: Final = {
    "description": "Any number from `min` to `max`, both included. Either may be left out.",
    "type": "object",
    "properties": {"min": {"type": "number"}, "max": {"type": "number"}},
    "minProperties": 1,
    "additionalProperties": False,
}
_KEPT: Final = ("$ref", "description", "type", "enum")
"""The keywords that apply to `expect`. It may be partial, so `required` and limits do not."""


def _expectation(schema: JsonSchema) -> JsonSchema:
    """What may be expected of a value of that schema: any part of it, and ranges for numbers."""
    part: JsonSchema = {key: schema[key] for key in _KEPT if key in schema}
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        part["anyOf"] = [_expectation(choice) for choice in choices]
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            part[key] = _expectation(schema[key])
    if "properties" in schema:
        part["properties"] = {key: _expectation(s) for key, s in schema["properties"].items()}
        part["additionalProperties"] = False
    kinds = schema.get("type", [])
    if "integer" in kinds or "number" in kinds:
        part["anyOf"] = [{"type": part.pop("type")}, {"$ref": "#/definitions/Range"}]
    return part


def _suggest_items(system: str, combatant: JsonSchema) -> None:
    """Homebrew adds names, so the catalogue's are only examples, for editors to offer."""
    if equipment := combatant["properties"].get("equipment"):
        catalogues = [describe(system, {"edition": edition}) for edition in editions_of(system)]
        names = {item["name"] for catalogue in catalogues for item in catalogue["equipment"]}
        bare = next(form for form in equipment["items"]["anyOf"] if form.get("type") == "string")
        bare["examples"] = sorted(names)


def _of_game(system: str) -> JsonSchema:
    base = f"#/definitions/{system}/definitions/"
    written, expected = Definitions(base), Definitions(f"{base}Expected")
    files, replies = scenario_schemas(system), reply_schemas(GAMES[system])

    def defined(shape: type) -> JsonSchema:
        reference: str = written.schema_of(files.shape(shape))["$ref"]
        return written.schemas[reference.removeprefix(base)]

    file = defined(ScenarioFile)
    file["properties"]["$schema"] = {"type": "string", "description": "Where this schema is."}
    for kind, after in AFTER.items():
        fields = expected.schema_of(replies.shape(after))
        defined(STEPS[kind])["properties"]["expect"] |= {"allOf": [fields], "minProperties": 1}
    _suggest_items(system, defined(Combatant))
    parts = {f"Expected{name}": _expectation(s) for name, s in expected.schemas.items()}
    return {
        "allOf": [written.schema_of(files.shape(ScenarioFile))],
        "definitions": dict(sorted((written.schemas | parts).items())),
    }


def editor_schema() -> dict[str, Any]:
    """In draft 7, which editors support best."""
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Rulekeeper scenario file",
        "description": ScenarioFile.__doc__,
        "type": "object",
        "required": ["system", "scenarios"],
        "properties": {"system": {"description": "The game.", "enum": list(GAMES)}},
        "allOf": [
            {
                "if": {"required": ["system"], "properties": {"system": {"const": system}}},
                "then": {"$ref": f"#/definitions/{system}"},
            }
            for system in GAMES
        ],
        "definitions": {"Range": _RANGE, **{system: _of_game(system) for system in GAMES}},
    }


def editor_schema_text() -> str:
    """One line for each definition: small enough to commit, and a change still shows where."""
    return _format_json(editor_schema(), 4) + "\n"


def _format_json(value: Any, levels: int, indent: str = "") -> str:
    if not levels or not isinstance(value, dict):
        return json.dumps(value)
    inner = indent + "  "
    members = (
        f"{inner}{json.dumps(k)}: {_format_json(v, levels - 1, inner)}" for k, v in value.items()
    )
    return "{\n" + ",\n".join(members) + f"\n{indent}}}"
