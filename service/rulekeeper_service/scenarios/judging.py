"""Holds what a step came to against what it expects."""

from collections.abc import Iterator, Mapping
from typing import Any

from rulekeeper.core.errors import Fault
from rulekeeper.core.names import quote, unknown
from rulekeeper_schemas.scenario_expectations import AFTER, mismatches, show
from rulekeeper_service.scenarios.places import Finding, Place


def judge(kind: str, step: Place, seen: Mapping[str, Any]) -> list[Finding]:
    """`seen` has each field of `AFTER[kind]` that the step got as far as."""
    expect = step.at("expect")
    expected = expect.value or {}
    if "expect" in step.value and not (expected and isinstance(expected, dict)):
        return [expect.finding(f"`expect` needs a mapping of fields, not {show(expect.value)}.")]
    known = AFTER[kind].__annotations__
    strays = [
        expect.fault(Fault((key,), unknown("field", key, known)))
        for key in expected
        if key not in known
    ]
    if surprises := list(_surprises(kind, step, expected, seen)):
        return strays + surprises
    faults = [
        fault
        for key, value in expected.items()
        if key in known
        for fault in _mismatches(key, value, seen)
    ]
    return [*strays, *map(expect.fault, faults), *_unused_dice(step.at(kind), expected, seen)]


def _surprises(
    kind: str, step: Place, expected: Mapping[str, Any], seen: Mapping[str, Any]
) -> Iterator[Finding]:
    """A step that stopped short fails for that reason, not for each value that it never reached."""
    if (refusal := seen["refusal"]) and not (expected.get("refused") or expected.get("refusal")):
        rule = f" by the rule {refusal['rule']}" if refusal["rule"] else ""
        cause = f"Unexpectedly refused{rule} ({refusal['code']}): {refusal['detail']}"
        yield step.finding(cause, kind)
    elif (prompt := seen.get("prompt")) and not expected.get("prompt"):
        section = "dice" if prompt["kind"] == "roll" else "choices"
        cause = (
            f"The step stopped to ask: {prompt['text']} Answer under "
            f"{section}.{prompt['who']}.{prompt['key']}, or expect a `prompt`."
        )
        yield step.finding(cause, kind)


def _mismatches(key: str, expected: Any, seen: Mapping[str, Any]) -> Iterator[Fault]:
    if key not in seen:
        yield Fault((key,), f"expected {show(expected)}, but the step was refused")
    elif key != "cites":
        yield from mismatches(expected, seen[key], (key,))
    elif not expected or not isinstance(expected, list):
        yield Fault((key,), f"needs a list of rule ids, not {show(expected)}")
    else:
        for index, rule in enumerate(expected):
            if rule not in seen[key]:
                yield Fault((key, index), f"expected {show(rule)} among {show(seen[key])}")


def _unused_dice(
    command: Place, expected: Mapping[str, Any], seen: Mapping[str, Any]
) -> Iterator[Finding]:
    if "unused_dice" in expected:
        return
    for unused in seen.get("unused_dice", ()):
        who, key = unused["who"], unused["key"]
        rolled = ", ".join(
            f"{name}.{roll}" for name, rolls in seen["dice"].items() for roll in rolls
        )
        cause = (
            f"Unused dice: no rule asked {quote(who)} to roll {quote(key)}. "
            f"Rolled: {rolled or 'nothing'}."
        )
        yield command.finding(cause, "dice", who, key)
