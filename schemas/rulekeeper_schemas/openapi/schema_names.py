"""The names of schemas in the OpenAPI document.

A schema is named after its class, with the game's prefix unless both games share it. Generated
clients use these names, so renaming such a class needs a row in CHANGELOG.md.
"""

from collections.abc import Iterable
from typing import Final

from rulekeeper_schemas.validation import fields
from rulekeeper_schemas.validation.fields import Strict
from rulekeeper_schemas.validation.records import Identity, Record, Role
from rulekeeper_schemas.validation.unions import Commands, Either, NamedUnion

_SUFFIXES: Final[dict[Role, str]] = {
    "command": "Command",
    "input": "Input",
    "patch": "Patch",
    "plain": "",
}


def name_of(field: Record | NamedUnion) -> str:
    identity = field.identity
    prefix = identity.game.__name__ if _differs_by_game(field, set()) else ""
    return prefix + identity.shape.__name__ + _SUFFIXES[identity.role]


def _differs_by_game(field: Strict, seen: set[Identity]) -> bool:
    if isinstance(field, Commands):
        return True
    if isinstance(field, Record):
        shape, game = field.identity.shape, field.identity.game
        if field.identity in seen:
            return False
        seen.add(field.identity)
        package = game.__module__.rpartition(".")[0]
        if shape.__module__.startswith(package) or shape in game.shapes.values():
            return True
    return any(_differs_by_game(part, seen) for part in _parts(field))


def _parts(field: Strict) -> Iterable[Strict]:
    match field:
        case Record():
            return field.by_key.values()
        case Either():
            return field.choices
        case fields.List() | fields.Dict():
            return [field.member]
    return []
