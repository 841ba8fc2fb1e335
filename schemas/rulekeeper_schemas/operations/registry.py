"""The table of operations, and the functions that look one up and run it."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Final, NamedTuple

from rulekeeper import GAMES, ShatteredWilds
from rulekeeper.core.errors import InvalidError
from rulekeeper.core.game.catalogue import catalogue
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.catalogue import Catalogue
from rulekeeper.core.model.commands import DamageFields
from rulekeeper.core.model.outcomes import QuickCheck
from rulekeeper.core.work import WorkLimitError, metered
from rulekeeper_schemas.operations import (
    advice,
    analysis,
    difficulty,
    history,
    import_map,
    measure,
    play,
    play_shapes,
    replies,
    requests,
    resolving,
    text,
    view,
)
from rulekeeper_schemas.problems import public_error
from rulekeeper_schemas.validation.builder import request_schemas


class Operation(NamedTuple):
    summary: str
    request: type
    reply: type
    run: Callable[[AnyGame, Any], Mapping[str, Any]]
    game_fields: type | None = None
    """A shared shape whose game-specific fields the request also has."""
    is_in: Callable[[AnyGame], bool] = lambda game: True
    """Whether a game has what the operation needs."""

    def request_shape(self, game: type[AnyGame]) -> type:
        own = self.game_fields
        return self.request if own is None else requests.with_game_fields(self.request, own, game)


OPERATIONS: Final = {
    "check": Operation(
        "One roll, with no combatant",
        requests.CheckRequest,
        replies.CheckReply,
        resolving.check,
        QuickCheck,
        is_in=lambda game: QuickCheck in game.shapes,
    ),
    "damage": Operation(
        "Absorb damage into one combatant",
        requests.DamageRequest,
        replies.CombatantReply,
        resolving.damage,
        DamageFields,
        is_in=lambda game: DamageFields in game.shapes,
    ),
    "conditions": Operation(
        "Add or remove conditions on one combatant",
        requests.ConditionsRequest,
        replies.CombatantReply,
        resolving.conditions,
    ),
    "resolve": Operation(
        "Resolve any commands on any state",
        requests.ResolveRequest,
        replies.ResolveReply,
        resolving.resolve_commands,
    ),
    "play": Operation(
        "Play at a table, for the GM or a player",
        play_shapes.PlayRequest,
        play_shapes.PlayReply,
        play.play_at_table,
    ),
    "change-rules": Operation(
        "Change the house rules, and fit a fight to them",
        history.ChangeRulesRequest,
        history.RulesReply,
        history.change_house_rules,
    ),
    "undo": Operation(
        "Undo entries, in a fight whose house rules may have changed",
        history.UndoRequest,
        history.UndoReply,
        history.undo_at_table,
    ),
    "view": Operation(
        "Show the table as the GM or a player sees it", view.ViewRequest, view.ViewReply, view.view
    ),
    "options": Operation(
        "List what an actor may do now",
        requests.OptionsRequest,
        replies.OptionsReply,
        resolving.list_options,
    ),
    "measure": Operation(
        "Find the cells of a command's route or area, or of the auras",
        measure.MeasureRequest,
        measure.MeasureReply,
        measure.measure,
    ),
    "advise": Operation(
        "Rank what an actor should do now",
        advice.AdviseRequest,
        advice.AdviseReply,
        advice.advise_actor,
        is_in=lambda game: game.tactician is not None,
    ),
    "parse": Operation(
        "Read commands as people type them", text.ParseRequest, text.ParseReply, text.parse_text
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
    "difficulty": Operation(
        "Say in a word how hard a fight is",
        difficulty.DifficultyRequest,
        difficulty.DifficultyReply,
        difficulty.difficulty,
        is_in=lambda game: game.tactician is not None,
    ),
    "rules": Operation(
        "The catalogue under these house rules, homebrew included",
        requests.RulesRequest,
        Catalogue,
        lambda game, _: catalogue(game),
    ),
    "import": Operation(
        "Turn a share string or Foundry props into a combatant",
        requests.ImportRequest,
        replies.ImportReply,
        resolving.import_character,
        is_in=lambda game: isinstance(game, ShatteredWilds),
    ),
    "import-map": Operation(
        "Make a map from a Universal VTT file, a drawing in characters or a share string",
        import_map.ImportMapRequest,
        import_map.ImportMapReply,
        import_map.import_map,
    ),
}


_SEND_LESS: Final = "Leave out the combatants, gear and homebrew that play no part in it."
_OVER_BUDGET_ADVICE: Final = {
    "resolve": f"Send fewer commands at a time. {_SEND_LESS}",
    "play": f"Send fewer commands at a time. {_SEND_LESS}",
    "odds": "Fix some of the command's dice or choices, or use simulate.",
    "simulate": "Simulate fewer fights or rounds: ranges chosen with first_fight add up exactly, "
    "and `rulekeeper simulate` has no limit.",
    "difficulty": "Rate a smaller fight, or use `rulekeeper simulate`, which has no limit.",
    "parse": "Type a shorter line, or send only the combatants that it may name.",
    "import-map": "Export a part of the map, or one with fewer or simpler walls and props.",
}
"""By operation, the advice for a request that is over its limit of work."""


def operations_of(system: str) -> dict[str, Operation]:
    return {name: op for name, op in OPERATIONS.items() if op.is_in(_default_game(system))}


@cache
def _default_game(system: str) -> AnyGame:
    return GAMES[system].under()


def load_request(system: str, operation: str, body: Any) -> tuple[AnyGame, Any]:
    """The game under the request's house rules, and the request as its declared shape."""
    game = GAMES[system]
    request: Any = request_schemas(game).load(OPERATIONS[operation].request_shape(game), body)
    return game.under(request.rules) if request.rules else _default_game(system), request


def call(system: str, operation: str, body: Any) -> Any:
    """What `POST /v1/{system}/{operation}` answers. `problem_of` words any `RulekeeperError`."""
    with metered():
        try:
            return OPERATIONS[operation].run(*load_request(system, operation, body))
        except WorkLimitError:
            raise WorkLimitError(_OVER_BUDGET_ADVICE.get(operation, _SEND_LESS)) from None
        except InvalidError as error:
            is_players = isinstance(body, dict) and body.get("player") is not None
            raise (public_error(error) if is_players else error) from None


def describe(system: str, rules: Any = None) -> Catalogue:
    """What `GET /v1/{system}/rules` answers; `rules` are house rules, as JSON."""
    described: Catalogue = call(system, "rules", {"rules": rules})
    return described


def systems() -> replies.SystemsReply:
    return {
        "systems": [
            {
                "id": system,
                "name": game.name,
                "editions": _default_game(system).entries()["editions"],
            }
            for system, game in GAMES.items()
        ]
    }
