"""The lines of a report, for the terminal and for JUnit alike."""

import textwrap
from collections.abc import Iterator
from typing import Final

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
    if result.step_logs and any(layer.value for layer in case.rule_layers):
        yield f"House rules: {show(case.rules)}"
    if omitted := len(result.step_logs[:-MAX_LOGGED_STEPS]):
        yield f"({counted(omitted, 'earlier step')} passed)"
    for title, lines in result.step_logs[-MAX_LOGGED_STEPS:]:
        yield title
        yield from (f"  {line}" for line in lines)


def coverage_figure(coverage: Coverage) -> str:
    reached = f"{len(coverage.reached)} of {coverage.total} rules"
    return f"Coverage of {coverage.title}: {reached} ({coverage.percent:g}%)"


def coverage_detail(coverage: Coverage) -> Iterator[str]:
    if coverage.reached:
        yield "Reached:"
        ids = ", ".join(rule["id"] for rule in coverage.reached)
        yield from textwrap.wrap(ids, 98, initial_indent="  ", subsequent_indent="  ")
    if coverage.missed:
        yield "Not reached:"
        yield from (f"  {r['id']} ({r['origin']}): {r['summary']}" for r in coverage.missed)
    if coverage.assuming:
        yield "Scenarios that rest on an assumed rule:"
        yield from (f"  {heading(case)} ({', '.join(ids)})" for case, ids in coverage.assuming)
