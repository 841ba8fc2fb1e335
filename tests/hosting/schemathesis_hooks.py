"""More checks for schemathesis: a request that fits the document is refused only with cause."""

import gc
import json
import re

import schemathesis

from rulekeeper import GAMES
from rulekeeper.core.errors import InvalidError
from rulekeeper_schemas.operations import OPERATIONS
from rulekeeper_schemas.validation.builder import request_schemas

# Its strategies are a great many objects, which the collector would go over again and again.
gc.set_threshold(100_000)

RESPELLED = re.compile(r"characters, not 0\.|blank|in different spellings")
"""Names are trimmed and folded, after which one may be empty or the same as another."""


def _beyond_json_schema(fault):
    # What an undo's `before` and `after` may hold depends on the `field` beside them.
    return RESPELLED.search(fault.detail) or "changes" in fault.path


@schemathesis.check
def documented_shapes_are_read(ctx, response, case):
    if response.status_code != 422 or case.method != "POST":
        return
    if not case.meta.generation.mode.is_positive:
        return
    _, _, system, operation = case.path.split("/")
    game = GAMES[system]
    try:
        shape = OPERATIONS[operation].request_shape(game)
        request_schemas(game).load(shape, json.loads(response.request.body))
    except InvalidError as error:
        faults = [fault for fault in error.faults if not _beyond_json_schema(fault)]
        assert not faults, f"The document allows this request, but: {faults}"


@schemathesis.check
def only_a_player_is_forbidden(ctx, response, case):
    if response.status_code == 403:
        assert json.loads(response.request.body).get("player") is not None
