"""The lines of a report, for the terminal and for JUnit alike."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Final

from rulekeeper.core.text.phrases import counted
from rulekeeper_cli.scenarios.coverage import Coverage
from rulekeeper_cli.scenarios.loading import Case
from rulekeeper_cli.scenarios.matching import show
from rulekeeper_cli.scenarios.running import CaseResult

MAX_FINDINGS: Final = 50
MAX_LOGGED_STEPS: Final = 20


def heading(case: Case) -> str:
    return f"{case.file}:{case.scenario.line}: {case.name}"


def failure(result: CaseResult) -> Iterator[str]:
    yield from map(str, result.findings[:MAX_FINDINGS])
    if more := len(result.findings[MAX_FINDINGS:]):
        yield f"(and {more} more)"
    case = result.case
    # Homebrew is too long for a line. The events and the idle effects name its parts.
    written = {key for layer in case.rule_layers for key in layer.value or ()}
    if result.step_logs and written - {"homebrew"}:
        shown = {key: value for key, value in case.rules.items() if key != "homebrew"}
        yield f"House rules: {show(shown)}"
    if omitted := len(result.step_logs[:-MAX_LOGGED_STEPS]):
        yield f"({counted(omitted, 'earlier step')} passed)"
    for title, lines in result.step_logs[-MAX_LOGGED_STEPS:]:
        yield title
        yield from (f"  {line}" for line in lines)


def coverage_figure(coverage: Coverage) -> str:
    if not coverage.total:
        return f"Coverage of {coverage.title}: no own rules to count"
    reached = f"{len(coverage.reached)} of {coverage.total} {'own ' * coverage.is_own}rules"
    return f"Coverage of {coverage.title}: {reached} ({coverage.percent:g}%)"


def _missed(rule: Mapping[str, Any], *, is_own: bool) -> str:
    if not is_own:
        return f"{rule['id']} ({rule['origin']}): {rule['summary']}"
    # The summary of a rule that a key has changed may still give the book's figures.
    keys = " or ".join(rule["keys"])
    return f"{rule['id']}: " + (f"Set by the key {keys}." if keys else rule["summary"])


def _wrapped(ids: Iterable[str]) -> list[str]:
    return textwrap.wrap(", ".join(ids), 98, initial_indent="  ", subsequent_indent="  ")


def coverage_detail(coverage: Coverage) -> Iterator[str]:
    if coverage.reached:
        yield "Reached:"
        yield from _wrapped(rule["id"] for rule in coverage.reached)
    if coverage.missed:
        yield "Not reached:"
        yield from (f"  {_missed(rule, is_own=coverage.is_own)}" for rule in coverage.missed)
    if coverage.uncounted:
        yield "Not counted, being reminders, removed or switches:"
        yield from _wrapped(coverage.uncounted)
    if coverage.assuming:
        yield "Scenarios that rest on an assumed rule:"
        yield from (f"  {heading(case)} ({', '.join(ids)})" for case, ids in coverage.assuming)
