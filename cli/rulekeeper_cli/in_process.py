"""The Python client's games, answered by the engine in this process.

It is here because the bridge imports no engine, and the schemas import no bridge.
"""

import json
from typing import Any

from rulekeeper import GAMES
from rulekeeper.core.errors import RulekeeperError
from rulekeeper.core.names import unknown
from rulekeeper_bridge.backend import Backend
from rulekeeper_bridge.errors import error_for
from rulekeeper_bridge.games import Game, JsonMapping
from rulekeeper_schemas import operations
from rulekeeper_schemas.problems import problem, problem_of
from rulekeeper_schemas.validation import json_text


class InProcessClient:
    """Stands in for a `Client`, with the same replies and the same exceptions."""

    def game(self, system: str, rules: JsonMapping | None = None) -> Game:
        return Game(_Engine(), system, rules)


class _Engine(Backend):
    def _post(self, system: str, operation: str, data: bytes) -> Any:
        if system not in GAMES:
            raise error_for(problem(404, "not_found", unknown("system", system, GAMES)))
        try:
            reply = operations.call(system, operation, json_text.parse(data))
        except RulekeeperError as error:
            raise error_for(problem_of(error)) from None
        # A reply may hold tuples, and objects that the engine keeps.
        return json.loads(json_text.encode(reply))

    def catalogue(self, system: str, edition: str | None) -> Any:
        rules = None if edition is None else {"edition": edition}
        return self.post(system, "rules", {"rules": rules})
