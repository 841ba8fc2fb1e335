"""Which rules of each game and edition the scenarios reached."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from rulekeeper_cli.scenarios.backends import Backend, RejectedError
from rulekeeper_cli.scenarios.loading import Case
from rulekeeper_cli.scenarios.running import CaseResult
from rulekeeper_cli.scenarios.uncited_rules import switched, unreachable

_Rules = dict[str, Mapping[str, Any]]


@dataclass(frozen=True)
class Coverage:
    """The rules that scenarios reached and missed, in one game and edition."""

    title: str
    reached: list[Mapping[str, Any]]
    missed: list[Mapping[str, Any]]
    assuming: Sequence[tuple[Case, list[str]]] = ()
    """The scenarios that rest on assumed rules, with those rules' ids."""
    is_own: bool = False
    """Whether only the table's own rules are counted. There may then be none."""
    uncounted: Sequence[str] = ()
    """The ids of the table's own rules that are left out, such as reminders."""

    @property
    def total(self) -> int:
        return len(self.reached) + len(self.missed)

    @property
    def percent(self) -> float:
        """Rounded down to a tenth, so that 100 means every rule."""
        return 1000 * len(self.reached) // self.total / 10

    def is_under(self, percent: float) -> bool:
        return 100 * len(self.reached) / self.total < percent


def _assumed(result: CaseResult, origins: Mapping[str, str]) -> list[str]:
    # A refusal cites a rule without its origin, so the origin comes from the catalogue.
    cited = result.cited.items()
    return sorted(rule for rule, origin in cited if (origin or origins.get(rule)) == "assumed")


def _catalogues(
    group: list[CaseResult], backend: Backend, *, own: bool
) -> Iterator[tuple[list[CaseResult], Mapping[str, Any]]]:
    """The catalogue under each set of house rules that matters, with the scenarios under it."""
    by_rules: dict[str, list[CaseResult]] = defaultdict(list)
    for result in group:
        by_rules[repr(result.case.rules)].append(result)
    for results in by_rules.values():
        case = results[0].case
        # Any key may make a rule the table's own, but only a nested mapping adds one.
        if own or any(isinstance(value, dict) for value in case.rules.values()):
            # A scenario whose rules are invalid has already failed for it.
            with suppress(RejectedError):
                yield results, backend.call(case.system, "rules", {"rules": case.rules})


def _reached(results: Iterable[CaseResult]) -> set[str]:
    return {rule for result in results for rule in (*result.cited, *result.standing)}


def _coverage(title: str, by_id: _Rules, reached: set[str], **more: Any) -> Coverage:
    rules = [by_id[rule] for rule in sorted(by_id)]
    return Coverage(
        title,
        [rule for rule in rules if rule["id"] in reached],
        [rule for rule in rules if rule["id"] not in reached],
        **more,
    )


def _of_all_rules(title: str, group: list[CaseResult], backend: Backend) -> Coverage:
    first = group[0].case
    catalogues = [(under[0].case, each) for under, each in _catalogues(group, backend, own=False)]
    by_id: _Rules = {}
    for case, catalogue in [*catalogues, (first, backend.catalogue(first.system, first.edition))]:
        left_out = unreachable(case, catalogue)
        by_id |= {rule["id"]: rule for rule in catalogue["rules"] if rule["id"] not in left_out}
    origins = {rule["id"]: rule["origin"] for rule in by_id.values()}
    assuming = [(each.case, assumed) for each in group if (assumed := _assumed(each, origins))]
    return _coverage(title, by_id, _reached(group), assuming=assuming)


def _of_own_rules(title: str, group: list[CaseResult], backend: Backend) -> Coverage:
    by_id: _Rules = {}
    reached: set[str] = set()
    uncounted: set[str] = set()
    for results, catalogue in _catalogues(group, backend, own=True):
        own = {rule["id"]: rule for rule in catalogue["rules"] if rule["origin"] == "house"}
        # A scenario that plays a rule as the book has it does not test the table's version.
        reached |= _reached(results) & own.keys()
        case = results[0].case
        excused = unreachable(case, catalogue) | switched(case, catalogue)
        left_out = (excused & own.keys()) - reached
        by_id |= {rule: entry for rule, entry in own.items() if rule not in left_out}
        uncounted |= left_out
    return _coverage(title, by_id, reached, is_own=True, uncounted=sorted(uncounted - by_id.keys()))


def measure(results: Iterable[CaseResult], backend: Backend, *, own: bool) -> list[Coverage]:
    """The coverage of each game and edition that a scenario ran under: of all rules, or `own`."""
    groups: dict[tuple[str, str], list[CaseResult]] = defaultdict(list)
    for result in results:
        groups[result.case.system, result.case.edition or ""].append(result)
    of_rules = _of_own_rules if own else _of_all_rules
    return [of_rules(" ".join(key).strip(), groups[key], backend) for key in sorted(groups)]
