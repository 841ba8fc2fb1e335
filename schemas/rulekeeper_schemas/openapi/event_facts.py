"""The shapes of events' `facts`, derived from the declarations in each `model/events.py`."""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, TypedDict, get_args, get_type_hints

from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model import events
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.shapes import Mark
from rulekeeper.core.narration.events import ToldModifier
from rulekeeper_schemas.openapi.json_schema import InlineDefinitions, JsonSchema
from rulekeeper_schemas.validation.builder import reply_schemas


@cache
def _shape_of(event: Callable[..., None]) -> type:
    facts: dict[str, Any] = {}
    for name, fact in inspect.signature(event).parameters.items():
        if fact.kind is fact.VAR_KEYWORD:
            unpacked = get_type_hints(get_args(fact.annotation)[0])
            facts |= {key: Annotated[hint, Mark.OPTIONAL] for key, hint in unpacked.items()}
            continue
        # A fact that defaults to None is left out rather than sent as null.
        hint = get_args(fact.annotation)[0] if fact.default is None else fact.annotation
        hint = list[ToldModifier] if hint == list[events.Bonus] else hint
        facts[name] = hint if fact.default is fact.empty else Annotated[hint, Mark.OPTIONAL]
    keyed = {name.rstrip("_"): hint for name, hint in facts.items()}
    return TypedDict(event.__name__, keyed)  # type: ignore[operator, no-any-return]


@cache
def _declared(game: type[AnyGame]) -> dict[str, Callable[..., None]]:
    members: list[Callable[..., None]] = [
        member
        for module in (events, *game.events)
        for _, member in inspect.getmembers(module, inspect.isfunction)
        if inspect.signature(member).return_annotation is None
    ]
    members += [event for operation in game.operations.values() for event in operation.sentences]
    return {event.__name__: event for event in members}


@cache
def facts_shapes(game: type[AnyGame]) -> dict[str, type]:
    """A `TypedDict` of facts for each type of event that the game logs."""
    return {kind: _shape_of(event) for kind, event in _declared(game).items()}


def default_facts(game: type[AnyGame], kind: str) -> dict[str, Any]:
    """The facts that an event of this type leaves out while they hold these values."""
    defaults = getattr(_declared(game).get(kind), "__kwdefaults__", None) or {}
    return {
        name.rstrip("_"): to_json(value) for name, value in defaults.items() if value is not ...
    }


def facts_schema(game: type[AnyGame]) -> JsonSchema:
    schema_of, field_of = InlineDefinitions().schema_of, reply_schemas(game).shape
    return {
        "type": "object",
        "description": f"Not a reply, but a lookup: the `facts` of each type of event in "
        f"{game.name}. Later releases may add types and facts.",
        "properties": {
            kind: {**schema_of(field_of(shape)), "description": f"The facts of `{kind}`."}
            for kind, shape in sorted(facts_shapes(game).items())
        },
    }
