"""Every operation of the API as a function from JSON to JSON, with no web server involved."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Final, NamedTuple

from rulekeeper import GAMES, ShatteredWilds
from rulekeeper.core.catalogue import Catalogue, catalogue
from rulekeeper.core.commands import DamageFields
from rulekeeper.core.game import AnyGame, QuickCheck
from rulekeeper_schemas import analysis, play, replies, requests
from rulekeeper_schemas.builder import request_schemas


class Operation(NamedTuple):
    summary: str
    request: type
    reply: type
    run: Callable[[AnyGame, Any], Mapping[str, Any]]
    game_fields: type | None = None
    """A shared shape whose game-specific fields the request also has."""
    only: str | None = None
    """The one system that has it."""

    def request_shape(self, game: type[AnyGame]) -> type:
        own = self.game_fields
        return self.request if own is None else requests.joined(self.request, own, game)


OPERATIONS: Final = {
    "check": Operation(
        "One roll, with no combatant",
        requests.CheckRequest,
        replies.CheckReply,
        play.check,
        QuickCheck,
    ),
    "damage": Operation(
        "Absorb damage into one combatant",
        requests.DamageRequest,
        replies.CombatantReply,
        play.damage,
        DamageFields,
    ),
    "conditions": Operation(
        "Add or remove conditions on one combatant",
        requests.ConditionsRequest,
        replies.CombatantReply,
        play.conditions,
    ),
    "resolve": Operation(
        "Resolve any commands on any state",
        requests.ResolveRequest,
        replies.ResolveReply,
        play.resolve_commands,
    ),
    "options": Operation(
        "List what an actor may do now",
        requests.OptionsRequest,
        replies.OptionsReply,
        play.list_options,
    ),
    "odds": Operation(
        "Find the exact odds of one command",
        requests.OddsRequest,
        replies.OddsReply,
        analysis.exact_odds,
    ),
    "simulate": Operation(
        "Play whole fights", requests.SimulateRequest, replies.SimulateReply, analysis.simulate
    ),
    "import": Operation(
        "Turn a share string or Foundry props into a combatant",
        requests.ImportRequest,
        replies.ImportReply,
        play.import_character,
        only=ShatteredWilds.id,
    ),
}


def operations_of(system: str) -> dict[str, Operation]:
    return {name: op for name, op in OPERATIONS.items() if op.only in (None, system)}


@cache
def _by_default(system: str) -> AnyGame:
    return GAMES[system].under()


def load_request(system: str, operation: str, body: Any) -> tuple[AnyGame, Any]:
    """The game under the request's house rules, and the request as its declared shape."""
    game = GAMES[system]
    request: Any = request_schemas(game).load(OPERATIONS[operation].request_shape(game), body)
    return game.under(request.rules) if request.rules else _by_default(system), request


def call(system: str, operation: str, body: Any) -> Any:
    """What `POST /v1/{system}/{operation}` answers. `problem_of` words any `RulekeeperError`."""
    return OPERATIONS[operation].run(*load_request(system, operation, body))


def describe(system: str, rules: Any = None) -> Catalogue:
    """What `GET /v1/{system}/rules` answers; `rules` are house rules, as JSON."""
    game = GAMES[system]
    return catalogue(game.under(request_schemas(game).load(requests.Ruled, {"rules": rules}).rules))


def systems() -> replies.SystemsReply:
    return {
        "systems": [
            {"id": system, "name": game.name, "editions": _by_default(system).entries()["editions"]}
            for system, game in GAMES.items()
        ]
    }
