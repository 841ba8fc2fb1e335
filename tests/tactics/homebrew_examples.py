"""The fights of examples/homebrew, for a tactician to play."""

from pathlib import Path

from ruamel.yaml import YAML

from rulekeeper_schemas.operations import call
from tests.tactics.table import fight

EXAMPLES = Path(__file__).resolve().parents[2] / "examples" / "homebrew"


def example(name, actor, **changes):
    """A request in which it is the actor's turn. `changes` are fields by id; None takes one out."""
    file = YAML(typ="safe", pure=True).load(EXAMPLES / f"{name}.yaml")
    sheets = {who["id"]: who for who in file["state"]["combatants"]}
    sheets = {actor: sheets[actor], **sheets}
    for who, fields in changes.items():
        if fields is None:
            del sheets[who]
        else:
            sheets[who] = {**sheets.get(who, {"id": who}), **fields}
    state = {**file["state"], **fight(*sheets.values())}
    return {"system": file["system"], "rules": file["rules"], "state": state}


def play_turn(state, rules=None, *, system):
    """The commands of a whole turn, each with its dice and choices."""
    reply = call(system, "play", {"rules": rules, "state": state, "seed": "a", "turn": True})
    assert (reply["refused"], reply["prompt"]) == (None, None)
    return [step["command"] for step in reply["played"]]


def names(commands):
    return [command.get("action", command["type"]) for command in commands]
