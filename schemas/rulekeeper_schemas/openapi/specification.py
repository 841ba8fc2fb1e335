"""Writes the paths and components of the OpenAPI document."""

import json
from functools import cache
from typing import Any, Final

from apispec import APISpec

from rulekeeper import GAMES, ShatteredWilds, __version__
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.catalogue import Catalogue
from rulekeeper_schemas.openapi.event_facts import facts_schema
from rulekeeper_schemas.openapi.examples import EXAMPLES
from rulekeeper_schemas.openapi.json_schema import Definitions
from rulekeeper_schemas.operations import operations_of, replies, systems
from rulekeeper_schemas.problems import CODES_BY_STATUS, Problem
from rulekeeper_schemas.validation.builder import reply_schemas, request_schemas

_DESCRIPTION: Final = (
    "Resolves tabletop RPG combat for Shattered Wilds (2d12) and a 3d6 roll-under game. It keeps "
    "nothing: each request carries its state, and the same request with the same seed gives "
    "the same bytes. Numbers are strict and unknown fields are errors. The games' own names are "
    "read without regard to letter case, spaces or hyphens; ids are exact."
)
_PROBLEMS: Final = {
    str(status): " ".join(f"`{code}`: {meaning}" for code, meaning in codes.items())
    for status, codes in CODES_BY_STATUS.items()
    if status not in (404, 405, 500)  # No request that the document describes should get these.
}
_DOWNLOADS: Final = (
    ("foundryManifest", "foundry/module.json", "application/json", "The Foundry manifest"),
    ("foundryModule", "foundry/rulekeeper.zip", "application/zip", "The Foundry module"),
    ("roll20Script", "roll20/rulekeeper.user.js", "text/javascript", "The Roll20 userscript"),
)


class _Writer:
    def __init__(self) -> None:
        self.definitions = Definitions("#/components/schemas/")
        self.spec = APISpec(
            title="Rulekeeper",
            version=__version__,
            openapi_version="3.1.0",
            info={"description": _DESCRIPTION, "license": {"name": "MIT", "identifier": "MIT"}},
            servers=[{"url": "/", "description": "The service that this document came from."}],
            security=[{}, {"key": []}],
        )
        scheme = {"type": "http", "scheme": "bearer", "description": "RULEKEEPER_API_KEY, if set."}
        self.spec.components.security_scheme("key", scheme)
        for status, description in _PROBLEMS.items():
            content = self._content(ShatteredWilds, Problem, "application/problem+json")
            response = {"description": description, "content": content}
            self.spec.components.response(f"Problem{status}", response)

    def _content(self, game: type[AnyGame], reply: type, media_type: str) -> dict[str, Any]:
        schema = self.definitions.schema_of(reply_schemas(game).shape(reply))
        return {media_type: {"schema": schema}}

    def _responses(self, game: type[AnyGame], reply: type, *problems: str) -> dict[str, Any]:
        content = self._content(game, reply, "application/json")
        answer = {"description": reply.__doc__, "content": content}
        return {"200": answer, **{status: f"Problem{status}" for status in problems}}

    def post(self, game: type[AnyGame], name: str) -> None:
        operation = operations_of(game.id)[name]
        request = request_schemas(game).shape(operation.request_shape(game))
        body = {"schema": self.definitions.schema_of(request)}
        if example := EXAMPLES.get(game.id, {}).get(name):
            body["example"] = example
        has_player = hasattr(operation.request, "player")
        problems = [status for status in _PROBLEMS if status != "403" or has_player]
        described = {
            "operationId": f"{'houseRules' if name == 'rules' else name}{game.__name__}",
            "summary": operation.summary,
            "tags": [game.name],
            "requestBody": {"required": True, "content": {"application/json": body}},
            "responses": self._responses(game, operation.reply, *problems),
        }
        self.spec.path(f"/v1/{game.id}/{name}", operations={"post": described})

    def get(self, path: str, name: str, game: type[AnyGame], reply: type, **more: Any) -> None:
        responses = self._responses(game, reply, *more.pop("problems", ()))
        described = {"operationId": name, "tags": ["Service"], "responses": responses, **more}
        self.spec.path(path, operations={"get": described})

    def download(self, name: str, path: str, media_type: str, summary: str) -> None:
        answer = {
            "description": f"{summary}, set up for this service.",
            "content": {media_type: {}},
        }
        described = {"operationId": name, "summary": summary, "tags": ["Bridge"], "security": []}
        responses = {"200": answer, "400": "Problem400"}
        self.spec.path(f"/bridge/{path}", operations={"get": {**described, "responses": responses}})

    def catalogue(self, game: type[AnyGame], editions: list[str]) -> None:
        edition = {
            "name": "edition",
            "in": "query",
            "description": "The edition to describe.",
            "schema": {"type": "string", "enum": editions},
            "example": next(iter(editions), None),
        }
        self.get(
            f"/v1/{game.id}/rules",
            f"rules{game.__name__}",
            game,
            Catalogue,
            summary="The catalogue: actions, conditions, equipment, house rules and rule ids",
            tags=[game.name],
            parameters=[edition] if editions else [],
            problems=("401", "422"),
        )


def _describe_default(field: dict[str, Any]) -> None:
    """Renames `default` to `x-default`, or openapi-typescript would make the field required."""
    if "default" in field:
        default = field["x-default"] = field.pop("default")
        field["description"] += f" Default: `{json.dumps(default)}`."


@cache
def document() -> dict[str, Any]:
    writer = _Writer()
    for system in systems()["systems"]:
        game = GAMES[system["id"]]
        for name in operations_of(game.id):
            writer.post(game, name)
        writer.catalogue(game, system["editions"])
        writer.definitions.schemas[f"{game.__name__}EventFacts"] = facts_schema(game)
    writer.get(
        "/v1/systems",
        "systems",
        ShatteredWilds,
        replies.SystemsReply,
        summary="The games",
        problems=("401",),
    )
    writer.get(
        "/health", "health", ShatteredWilds, replies.HealthReply, summary="Liveness", security=[]
    )
    for download in _DOWNLOADS:
        writer.download(*download)
    for name, schema in sorted(writer.definitions.schemas.items()):
        for field in schema.get("properties", {}).values():
            _describe_default(field)
        writer.spec.components.schema(name, schema)
    # The round trip leaves no shared objects, which YAML would write as anchors.
    unshared: dict[str, Any] = json.loads(json.dumps(writer.spec.to_dict()))
    return unshared


@cache
def document_yaml() -> str:
    from apispec.yaml_utils import dict_to_yaml  # noqa: PLC0415 - few workers ever need PyYAML

    return dict_to_yaml(document(), {"width": 100, "allow_unicode": True})
