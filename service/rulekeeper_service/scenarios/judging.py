"""Holds what a step came to against what it expects."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, Final

from rulekeeper.core.errors import Fault
from rulekeeper_schemas.scenario_expectations import AFTER
from rulekeeper_service.scenarios import leftovers
from rulekeeper_service.scenarios.matching import mismatches, no_such_field, show
from rulekeeper_service.scenarios.places import Finding, Place
from rulekeeper_service.scenarios.vocabulary import vocabulary

_NEVER: Final = {"exact": "0/1", "value": 0}
_WHEN_NULL: Final = {
    "refused": "the step was allowed",
    "refusal": "the step was allowed",
    "prompt": "the step asked nothing",
}


def judge(
    system: str, kind: str, step: Place, seen: Mapping[str, Any], ids: Collection[str]
) -> list[Finding]:
    """`seen` has each field of `AFTER[kind]` that the step got as far as; `ids` is who is there."""
    expect, command = step.at("expect"), step.at(kind)
    expected = expect.value or {}
    if "expect" in step.value and not (expected and isinstance(expected, dict)):
        return [expect.finding(f"`expect` needs a mapping of fields, not {show(expect.value)}.")]
    known = AFTER[kind].__annotations__
    findings = [expect.fault(no_such_field((key,), known)) for key in expected if key not in known]
    if surprises := list(_surprises(command, expected, seen)):
        return findings + surprises
    if "unused_dice" not in expected:
        findings += leftovers.unused_dice(command, seen)
    if "unused_choices" not in expected and seen.get("unused_choices"):
        findings += leftovers.misspelt_choices(command, seen, ids, vocabulary(system))
    if kind == "odds" and "conditions" in seen:
        seen = {**seen, "conditions": _with_impossible(system, expect, seen["conditions"])}
    for key, value in expected.items():
        if key in known:
            findings += map(expect.fault, _mismatches(key, value, seen))
    return findings


def _surprises(
    command: Place, expected: Mapping[str, Any], seen: Mapping[str, Any]
) -> Iterator[Finding]:
    """A step that stopped short fails for that reason, not for each value that it never reached."""
    if (refusal := seen["refusal"]) and not (expected.get("refused") or expected.get("refusal")):
        rule = f" by the rule {refusal['rule']}" if refusal["rule"] else ""
        cause = f"Unexpectedly refused{rule} ({refusal['code']}): {refusal['detail']}"
        yield command.finding(cause)
    elif (prompt := seen.get("prompt")) and not expected.get("prompt"):
        section = "dice" if prompt["kind"] == "roll" else "choices"
        yield command.finding(
            f"The step stopped to ask: {prompt['text']} Answer under "
            f"{section}.{prompt['who']}.{prompt['key']}, or expect a `prompt`."
        )


def _with_impossible(system: str, expect: Place, chances: Mapping[str, Any]) -> dict[str, Any]:
    """The odds leave out a condition that cannot come about, yet a designer may ask after it."""
    filled = {}
    for who, possible in chances.items():
        asked = expect.at("conditions").at(who)
        names = [name for name in vocabulary(system).conditions if asked.at(name).value]
        filled[who] = dict.fromkeys(names, _NEVER) | possible
    return filled


def _mismatches(key: str, expected: Any, seen: Mapping[str, Any]) -> Iterator[Fault]:
    if key not in seen:
        yield Fault((key,), f"expected {show(expected)}, but the step was refused")
    elif key in _WHEN_NULL and expected is not None and seen[key] is None:
        yield Fault((key,), f"expected {show(expected)}, got null: {_WHEN_NULL[key]}")
    elif key != "cites":
        yield from mismatches(expected, seen[key], (key,))
    elif not expected or not isinstance(expected, list):
        yield Fault((key,), f"needs a list of rule ids, not {show(expected)}")
    else:
        for index, rule in enumerate(expected):
            if rule not in seen[key]:
                cited = ", ".join(seen[key]) or "none"
                yield Fault((key, index), f"expected {show(rule)} among the rules cited: {cited}")
