"""Checks a step's result against its `expect`."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, Final

from rulekeeper.core.errors import Fault
from rulekeeper_cli.scenarios import unused_inputs
from rulekeeper_cli.scenarios.known_names import known_names
from rulekeeper_cli.scenarios.left_out import LeftOut
from rulekeeper_cli.scenarios.loading import Case
from rulekeeper_cli.scenarios.matching import mismatches, no_such_field, show
from rulekeeper_cli.source_locations import Finding, Node
from rulekeeper_schemas.files.expectations import AFTER

_WHEN_NULL: Final = {
    "refused": "the step was allowed",
    "refusal": "the step was allowed",
    "prompt": "the step asked nothing",
}


def check_step(
    case: Case, kind: str, step: Node, actual: Mapping[str, Any], ids: Collection[str]
) -> list[Finding]:
    """`actual` has each field of `AFTER[kind]` that the step reached; `ids` are the combatants."""
    expect, command = step.at("expect"), step.at(kind)
    expected = expect.value or {}
    if "expect" in step.value and not (expected and isinstance(expected, dict)):
        return [expect.finding(f"`expect` needs a mapping of fields, not {show(expect.value)}.")]
    known = AFTER[kind].__annotations__
    findings = [expect.fault(no_such_field((key,), known)) for key in expected if key not in known]
    if stops := list(_unexpected_stops(command, expected, actual)):
        return findings + stops
    if "unused_dice" not in expected:
        findings += unused_inputs.unused_dice(command, actual)
    if "unused_choices" not in expected and actual.get("unused_choices"):
        findings += unused_inputs.misspelt_choices(
            command, actual, ids, known_names(case.system, case.rules)
        )
    actual = LeftOut(case, kind, ids).put_back(expected, actual)
    for key, value in expected.items():
        if key in known:
            findings += map(expect.fault, _mismatches(key, value, actual))
    return findings


def _unexpected_stops(
    command: Node, expected: Mapping[str, Any], actual: Mapping[str, Any]
) -> Iterator[Finding]:
    """Reports an unexpected refusal or prompt, which then replaces the step's mismatches."""
    if (refusal := actual["refusal"]) and not (expected.get("refused") or expected.get("refusal")):
        rule = f" by the rule {refusal['rule']}" if refusal["rule"] else ""
        cause = f"Unexpectedly refused{rule} ({refusal['code']}): {refusal['detail']}"
        yield command.finding(cause)
    elif (prompt := actual.get("prompt")) and not expected.get("prompt"):
        section = "dice" if prompt["kind"] == "roll" else "choices"
        yield command.finding(
            f"The step stopped to ask: {prompt['text']} Answer under "
            f"{section}.{prompt['who']}.{prompt['key']}, or expect a `prompt`."
        )


def _mismatches(key: str, expected: Any, actual: Mapping[str, Any]) -> Iterator[Fault]:
    if key not in actual:
        yield Fault((key,), f"expected {show(expected)}, but the step was refused")
    elif key in _WHEN_NULL and expected is not None and actual[key] is None:
        yield Fault((key,), f"expected {show(expected)}, got null: {_WHEN_NULL[key]}")
    elif key != "cites":
        yield from mismatches(expected, actual[key], (key,))
    elif not expected or not isinstance(expected, list):
        yield Fault((key,), f"needs a list of rule ids, not {show(expected)}")
    else:
        for index, rule in enumerate(expected):
            if rule not in actual[key]:
                cited = ", ".join(actual[key]) or "none"
                yield Fault((key, index), f"expected {show(rule)} among the rules cited: {cited}")
