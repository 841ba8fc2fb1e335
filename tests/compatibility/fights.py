"""The recorded fights. Each step is asked of its recorded state, so a difference cannot spread."""

import json
from pathlib import Path
from typing import NamedTuple

from rulekeeper.core.errors import RulekeeperError
from rulekeeper_schemas import operations
from rulekeeper_schemas.problems import problem_of
from tests.compatibility.packing import NOTHING, unpack

FOLDER = Path(__file__).parent / "fights"
STATELESS = {"check", "damage", "conditions"}


class Step(NamedTuple):
    name: str
    """The fight's file and line, such as `3d6-1:17`."""
    system: str
    operation: str
    body: dict
    reply: dict


def answer(system, operation, body):
    try:
        reply = operations.call(system, operation, json.loads(json.dumps(body)))
    except RulekeeperError as error:
        reply = problem_of(error)
    return json.loads(json.dumps(reply))


def whole_request(table, operation, fields, previous):
    """A step's own fields, with its fight's rules, seed and state."""
    seed = {} if operation == "options" else {"seed": table["seed"]}
    state = {} if operation in STATELESS else {"state": previous["state"]}
    return {"rules": table["rules"], **seed, **state, **fields}


def fight_names():
    return sorted(path.stem for path in FOLDER.glob("*.jsonl"))


def steps_of(fight):
    table, *lines = map(json.loads, (FOLDER / f"{fight}.jsonl").read_text("utf-8").splitlines())
    previous = NOTHING
    for number, (operation, fields, packed) in enumerate(lines, start=2):
        body = whole_request(table, operation, fields, previous)
        reply = unpack(packed, previous)
        yield Step(f"{fight}:{number}", table["system"], operation, body, reply)
        previous = reply if "state" in reply else previous
