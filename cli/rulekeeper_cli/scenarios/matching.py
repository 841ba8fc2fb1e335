"""How an expected value matches the actual one: as a subset, a whole list, a range or equal."""

import json
from collections.abc import Collection, Iterator
from typing import Any, Final

from rulekeeper.core.errors import Fault, FieldPath
from rulekeeper.core.names import match_key, unknown

_LONGEST_VALUE: Final = 300
_MAX_NAMES: Final = 60
_CHANCES: Final = ("success", "damage", "conditions", "win_rate")
"""The fields of an `odds` or `simulate` step under which a `value` runs from 0 to 1."""


def show(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "…"


def no_such_field(path: FieldPath, known: Collection[str]) -> Fault:
    cause = unknown("field", str(path[-1]), known)
    if cause == unknown("field", str(path[-1]), ()):
        cause += f" The fields here: {', '.join(list(known)[:_MAX_NAMES]) or 'none'}."
    return Fault(path, cause)


def _is_number(value: Any) -> bool:
    return type(value) in (int, float)


def _is_range(expected: Any) -> bool:
    return type(expected) is dict and bool(expected) and expected.keys() <= {"min", "max"}


def mismatches(expected: Any, got: Any, path: FieldPath) -> Iterator[Fault]:
    """Each way in which `got` is not what was expected. Paths lead into the step's `expect`."""
    if type(expected) is dict and type(got) is dict:
        yield from _in_mapping(expected, got, path)
    elif _is_range(expected):
        yield from _in_range(expected, got, path)
    elif type(expected) is list and type(got) is list:
        yield from _in_list(expected, got, path)
    elif expected != got or isinstance(expected, bool) != isinstance(got, bool):
        yield _differs(expected, got, path)


def _differs(expected: Any, got: Any, path: FieldPath) -> Fault:
    return Fault(path, f"expected {show(expected)}, got {show(got)}{_hint(expected, got)}")


def _hint(expected: Any, got: Any) -> str:
    """Says how two values differ, if they look alike when printed."""
    if type(expected) is str and type(got) is bool:
        return " (write true or false, with no quotes)"
    if type(expected) is list and type(got) is list:
        if len(expected) != len(got):
            return f" (a list is matched whole: {len(expected)} expected, {len(got)} there)"
        if sorted(map(show, expected)) == sorted(map(show, got)):
            return " (the order counts)"
    if type(expected) in (str, list) and match_key(show(expected)) == match_key(show(got)):
        return " (the spelling counts)"
    return ""


def _in_mapping(expected: dict[str, Any], got: dict[str, Any], path: FieldPath) -> Iterator[Fault]:
    # As a subset, an empty mapping would match anything.
    if got and not expected:
        yield Fault(path, f"expected an empty mapping, got {show(got)}")
    elif _is_range(expected) and _is_number(got.get("value")):
        yield Fault(path, f"a range needs a number: write {show({'value': expected})}")
    else:
        for key, member in expected.items():
            if key in got:
                yield from mismatches(member, got[key], (*path, key))
            else:
                yield no_such_field((*path, key), got)


def _in_range(expected: dict[str, Any], got: Any, path: FieldPath) -> Iterator[Fault]:
    low, high = expected.get("min"), expected.get("max")
    open_ended = f"at least {low}" if high is None else f"at most {high}"
    span = f"{low} to {high}" if len(expected) == 2 else open_ended
    is_chance = path[0] in _CHANCES and path[-1] in ("value", "low", "high")
    if not all(map(_is_number, expected.values())):
        yield Fault(path, f"the ends of a range must be numbers, not {show(expected)}")
    elif is_chance and max(expected.values()) > 1:
        # Meant as a percentage, `max: 75` could never fail.
        yield Fault(path, f"expected {span}, got {show(got)} (a chance runs from 0 to 1)")
    elif not _is_number(got) or not expected.get("min", got) <= got <= expected.get("max", got):
        yield Fault(path, f"expected {span}, got {show(got)}")


def _in_list(expected: list[Any], got: list[Any], path: FieldPath) -> Iterator[Fault]:
    if len(expected) != len(got):
        yield _differs(expected, got, path)
        return
    faults = [
        fault
        for index, (member, found) in enumerate(zip(expected, got, strict=True))
        for fault in mismatches(member, found, (*path, index))
    ]
    if faults and not any(type(member) in (dict, list) for member in expected):
        yield _differs(expected, got, path)
    else:
        yield from faults
