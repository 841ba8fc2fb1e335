"""The installed game under a scenario's house rules, for what replies do not spell out."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from rulekeeper import GAMES
from rulekeeper.core.errors import RulekeeperError
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.game.normalize import normalize_state
from rulekeeper.core.model.effects import Source
from rulekeeper.core.model.state import State
from rulekeeper_cli.scenarios.loading import Case
from rulekeeper_schemas.operations import load_request
from rulekeeper_schemas.validation.builder import request_schemas


def game_of(case: Case) -> AnyGame:
    return _game_under(case.system, json.dumps(case.rules))


@lru_cache(maxsize=32)
def _game_under(system: str, rules: str) -> AnyGame:
    try:
        return load_request(system, "rules", {"rules": json.loads(rules)})[0]
    except RulekeeperError:
        # The service of `--url` may be another release, which takes rules that this one does not.
        return GAMES[system].under()


def own_sources(case: Case) -> list[Source]:
    """The table's own conditions, feats, zones, items and rules for everyone."""
    if not case.rules.get("homebrew"):
        return []
    game = game_of(case)
    held = (source for source in game.sources() if source.kind not in ("action", "spell"))
    return [source for source in held if game.origin(source.rule) == "house"]


def read_state(case: Case, state: Mapping[str, Any]) -> State[Any]:
    """A reply's state with everyone's effects and auras; empty if this release refuses it."""
    game = game_of(case)
    try:
        return normalize_state(game, request_schemas(type(game)).load(State, state))
    except RulekeeperError:
        return State()


def bearers_in(*states: State[Any]) -> dict[str, list[str]]:
    """By rule id, who has its effects or its aura in any of the states."""
    bearers: dict[str, dict[str, None]] = {}
    for who in (who for state in states for who in state.combatants):
        for active in (active for actives in who.effects.values() for active in actives):
            bearers.setdefault(active.source.rule, {})[who.id] = None
    return {rule: list(ids) for rule, ids in bearers.items()}
