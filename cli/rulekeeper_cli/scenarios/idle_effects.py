"""Why the table's own effects did nothing in the step that failed."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final

from rulekeeper.core.errors import Fault
from rulekeeper.core.names import match
from rulekeeper_cli.rules_file import locate
from rulekeeper_cli.scenarios.loading import Case
from rulekeeper_cli.scenarios.local_game import bearers_in, own_sources, read_state

MAX_SKIPPED: Final = 8
MAX_NAMED: Final = 5
"""The most rules, or combatants, that one line names."""
_KINDS: Final = ("feat", "item", "rule", "condition", "zone")
"""A feat or an item that is on no sheet is a likelier slip than a condition that nobody has."""


@dataclass(frozen=True, kw_only=True)
class FailedStep:
    case: Case
    states: Sequence[Mapping[str, Any]]
    """Before the step, and after it."""
    parties: Collection[Any]
    """The ids of its actor and its target."""
    cited: Collection[str]
    wanted: Collection[str]
    """The rules that it expected under `cites`, and did not cite."""


def skipped_lines(step: FailedStep, skipped: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    """A line for each effect and reason. A built-in one is told only if the step expected it."""
    told = [each for each in skipped if each["origin"] == "house" or each["rule"] in step.wanted]
    told.sort(key=lambda each: (each["rule"] not in step.wanted, each["who"] not in step.parties))
    bearers: dict[tuple[str, int, str, str], list[str]] = {}
    for each in told:
        key = each["rule"], each["effect"], each["trigger"], each["why"]
        bearers.setdefault(key, []).append(each["who"])
    if bearers:
        yield "Effects that did not apply:"
    for (rule, index, trigger, why), ids in list(bearers.items())[:MAX_SKIPPED]:
        yield f"  {_place(step.case, rule, index)}{_named(rule, ids, [trigger])}: {why}"
    if len(bearers) > MAX_SKIPPED:
        yield f"  (and {len(bearers) - MAX_SKIPPED} more)"


def silent_lines(step: FailedStep, skipped: Sequence[Mapping[str, Any]] | None) -> Iterator[str]:
    """The own rules that were neither cited nor skipped. With `skipped` unknown, fewer are told."""
    seen = {*step.cited, *(each["rule"] for each in skipped or ())}
    silent = [s for s in own_sources(step.case) if (s.effects or s.aura) and s.rule not in seen]
    states = [read_state(step.case, state) for state in step.states] if silent else []
    if not any(state.combatants for state in states):
        return
    silent.sort(key=lambda source: (source.rule not in step.wanted, _KINDS.index(source.kind)))
    bearers, waiting = bearers_in(*states), []
    for source in silent if skipped is not None else ():
        triggers = [effect.trigger for effect in source.effects if effect.trigger != "always"]
        if triggers and source.rule in bearers:
            waiting.append(_named(source.rule, bearers[source.rule], triggers))
    if waiting:
        yield f"Not triggered, or changed nothing: {_some(waiting)}"
    if absent := [s.rule for s in silent if s.rule not in bearers and s.kind != "zone"]:
        yield f"Nobody has: {_some(absent)}"


def _named(rule: str, ids: Sequence[str], triggers: Sequence[str]) -> str:
    return f"{rule} ({_some(ids)}; on {' or '.join(dict.fromkeys(triggers))})"


def _some(names: Sequence[str]) -> str:
    more = len(names) - MAX_NAMED
    return ", ".join(names[:MAX_NAMED]) + (f" and {more} more" if more > 0 else "")


def _place(case: Case, rule: str, index: int) -> str:
    """The file and the line of a homebrew effect. A built-in one has none."""
    kind, _, name = rule.partition(".")
    path, written = [], case.rules
    for key in ("homebrew", "everyone" if kind == "house" else f"{kind}s", name):
        if (spelt := match(key, written or ())) is None:
            return ""
        path.append(spelt)
        written = written[spelt]
    found = locate(Fault((*path, "effects", index), ""), case.rule_layers)
    return f"{found.file}:{found.line}: "
