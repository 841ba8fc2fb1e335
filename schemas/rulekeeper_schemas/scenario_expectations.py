"""What a scenario step can expect, and how an expectation is held against what happened."""

import json
from collections.abc import Iterator
from typing import Annotated, Any, Final, Literal, TypedDict

from rulekeeper.core.errors import Fault, Path, RefusalCode
from rulekeeper.core.game import Derived, Outcome
from rulekeeper.core.names import unknown
from rulekeeper.core.narration import ToldEvent
from rulekeeper.core.state import Combatant, Encounter
from rulekeeper_schemas import replies

_LONGEST_VALUE: Final = 300


class Refusable(TypedDict):
    refused: Annotated[
        Literal[RefusalCode, "invalid", "over_budget"] | None, "The code that refuses the step."
    ]
    refusal: Annotated[replies.Obstacle | None, "The refusal's `code`, `rule` and `detail`."]


class Citing(TypedDict):
    cites: Annotated[list[str], "Rule ids that the step must cite, among any others."]


class AfterDo(Refusable, Citing, replies.Leftovers):
    """What a command must come to."""

    outcome: Annotated[Outcome | None, "The command's outcome; null if refused or pending."]
    combatants: Annotated[dict[str, Combatant], "Each combatant afterwards, by id."]
    derived: Annotated[dict[str, Derived], "What follows from each one's fields, by id."]
    encounter: Annotated[Encounter | None, "The turn order afterwards."]
    prompt: Annotated[replies.Prompt | None, "The decision or roll that the step stops at."]
    changes: replies.Changes
    dice: Annotated[dict[str, dict[str, list[int]]], "Every roll used: who, purpose, faces."]
    choices: Annotated[dict[str, dict[str, Any]], "Every answer used: who, decision, answer."]
    events: Annotated[list[ToldEvent], "What happened, in order."]


class AfterCheck(Refusable, Citing, replies.CheckReply):
    """What a check must come to."""


class AfterOdds(Refusable, replies.OddsReply):
    """What the odds must be."""


class AfterSimulate(Refusable, replies.SimulateReply):
    """What the fights must come to."""


AFTER: Final[dict[str, type]] = {
    "do": AfterDo,
    "check": AfterCheck,
    "odds": AfterOdds,
    "simulate": AfterSimulate,
}
"""The fields that `expect` may hold, by kind of step."""


def show(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "…"


def _is_number(value: Any) -> bool:
    return type(value) in (int, float)


def _is_range(expected: Any) -> bool:
    return type(expected) is dict and bool(expected) and expected.keys() <= {"min", "max"}


def mismatches(expected: Any, got: Any, path: Path = ()) -> Iterator[Fault]:
    """Each way in which `got` is not what was expected. Paths lead into `expected`."""
    if type(expected) is dict and type(got) is dict:
        yield from _in_mapping(expected, got, path)
    elif _is_range(expected):
        yield from _in_range(expected, got, path)
    elif type(expected) is list and type(got) is list:
        yield from _in_list(expected, got, path)
    elif expected != got or isinstance(expected, bool) != isinstance(got, bool):
        yield Fault(path, f"expected {show(expected)}, got {show(got)}")


def _in_mapping(expected: dict[str, Any], got: dict[str, Any], path: Path) -> Iterator[Fault]:
    # As a subset, an empty mapping would match anything.
    if got and not expected:
        yield Fault(path, f"expected an empty mapping, got {show(got)}")
    elif _is_range(expected) and "value" in got:
        yield Fault(path, f"a range needs a number: write {{value: {show(expected)}}}")
    else:
        for key, member in expected.items():
            if key in got:
                yield from mismatches(member, got[key], (*path, key))
            else:
                yield Fault((*path, key), unknown("field", key, got))


def _in_range(expected: dict[str, Any], got: Any, path: Path) -> Iterator[Fault]:
    low, high = expected.get("min"), expected.get("max")
    if not all(map(_is_number, expected.values())):
        yield Fault(path, f"the ends of a range must be numbers, not {show(expected)}")
    elif not _is_number(got) or not expected.get("min", got) <= got <= expected.get("max", got):
        open_ended = f"at least {low}" if high is None else f"at most {high}"
        span = f"{low} to {high}" if len(expected) == 2 else open_ended
        yield Fault(path, f"expected {span}, got {show(got)}")


def _in_list(expected: list[Any], got: list[Any], path: Path) -> Iterator[Fault]:
    if len(expected) != len(got):
        yield Fault(path, f"expected {show(expected)}, got {show(got)}")
        return
    faults = [
        fault
        for index, (member, found) in enumerate(zip(expected, got, strict=True))
        for fault in mismatches(member, found, (*path, index))
    ]
    if faults and not any(type(member) in (dict, list) for member in expected):
        yield Fault(faults[0].path, f"expected {show(expected)}, got {show(got)}")
    else:
        yield from faults
