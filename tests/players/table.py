"""A small table on a map: a player's archer, a hidden orc, and a withheld lurker between them."""

import copy

from rulekeeper.core.errors import RulekeeperError
from rulekeeper_schemas import operations
from rulekeeper_schemas.problems import problem_of
from tests.engine.fights import through_json

WILDS = "shattered-wilds"
WREN = {"controls": ["wren"]}
STRIKE = {"type": "strike", "actor": "wren", "target": "orc"}
_SHEETS = {
    "wren": {"side": "party", "player": True, "at": [0, 0], "equipment": ["bow", "rapier"]},
    "lurker": {"name": "Shade", "side": "foes", "withheld": True, "at": [2, 0]},
    "orc": {"side": "foes", "hidden": True, "at": [4, 0], "equipment": ["mace"]},
}


def table(turn="wren", **changes):
    """`changes` are by id. None leaves that combatant out."""
    sheets = copy.deepcopy(_SHEETS) | {who: {} for who in changes if who not in _SHEETS}
    combatants = [
        {"id": who, "name": who.title(), **sheet, **changes.get(who, {})}
        for who, sheet in sheets.items()
        if changes.get(who, {}) is not None
    ]
    order = [who["id"] for who in combatants]
    encounter = {"round": 1, "order": order, "turn": turn} if turn else None
    return {"map": {"grid": "hex"}, "combatants": combatants, "encounter": encounter}


def call(operation, state, system=WILDS, **body):
    """The reply, or the problem."""
    try:
        reply = operations.call(system, operation, through_json({"state": state, **body}))
    except RulekeeperError as error:
        reply = problem_of(error)
    return through_json(reply)


def play(state, **body):
    return call("play", state, **{"seed": "table", **body})


def answer(reply, given, **body):
    return call("play", reply["state"], pending=reply["pending"], answer=given, **body)


def sheet(reply, who):
    return next(each for each in reply["state"]["combatants"] if each["id"] == who)


def pointer(problem):
    return problem["status"], problem["errors"][0]["pointer"]
