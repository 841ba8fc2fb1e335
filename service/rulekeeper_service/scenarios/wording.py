"""The lines of a report, for the terminal and for JUnit alike."""

import textwrap
from collections.abc import Iterator
from typing import Final

from rulekeeper.core.events import counted
from rulekeeper_service.scenarios.coverage import Coverage
from rulekeeper_service.scenarios.loading import Case
from rulekeeper_service.scenarios.matching import show
from rulekeeper_service.scenarios.running import Verdict

MAX_FINDINGS: Final = 50
MAX_RETOLD_STEPS: Final = 20


def printable(line: str) -> str:
    """Spells out what could move a cursor, start a line or break XML."""
    if line.isprintable():
        return line
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in line)


def heading(case: Case) -> str:
    return f"{case.file}:{case.scenario.line}: {case.name}"


def failure(verdict: Verdict) -> Iterator[str]:
    yield from map(str, verdict.findings[:MAX_FINDINGS])
    if more := len(verdict.findings[MAX_FINDINGS:]):
        yield f"(and {more} more)"
    case = verdict.case
    if verdict.story and any(layer.value for layer in case.rule_layers):
        yield f"House rules: {show(case.rules)}"
    if untold := len(verdict.story[:-MAX_RETOLD_STEPS]):
        yield f"({counted(untold, 'earlier step')} passed)"
    for title, lines in verdict.story[-MAX_RETOLD_STEPS:]:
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
    if coverage.resting:
        yield "Scenarios that rest on an assumed rule:"
        yield from (f"  {heading(case)} ({', '.join(ids)})" for case, ids in coverage.resting)
