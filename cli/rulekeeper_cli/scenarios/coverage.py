"""Which rules of each game and edition the scenarios reached."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from rulekeeper_cli.scenarios.backends import Backend, RejectedError
from rulekeeper_cli.scenarios.loading import Case
from rulekeeper_cli.scenarios.running import CaseResult


@dataclass(frozen=True)
class Coverage:
    """The rules that scenarios reached and missed, in one game and edition."""

    title: str
    reached: list[Mapping[str, Any]]
    missed: list[Mapping[str, Any]]
    assuming: list[tuple[Case, list[str]]]
    """The scenarios that rest on assumed rules, with those rules' ids."""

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


def _reachable(catalogue: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    """The catalogue's rules, except those of feats that the engine never applies."""
    unapplied = {feat["rule"] for feat in catalogue.get("feats", ()) if not feat["applies"]}
    return [rule for rule in catalogue["rules"] if rule["id"] not in unapplied]


def _with_own_rules(group: list[CaseResult], backend: Backend) -> Iterator[Mapping[str, Any]]:
    """The catalogue under each set of house rules with a nested mapping, which may add rules."""
    for case in {repr(result.case.rules): result.case for result in group}.values():
        if any(isinstance(value, dict) for value in case.rules.values()):
            # A scenario whose rules are invalid has already failed for it.
            with suppress(RejectedError):
                yield backend.call(case.system, "rules", {"rules": case.rules})


def measure(results: Iterable[CaseResult], backend: Backend) -> list[Coverage]:
    """The coverage of each game and edition that a scenario ran under."""
    groups: dict[tuple[str, str], list[CaseResult]] = defaultdict(list)
    for result in results:
        groups[result.case.system, result.case.edition or ""].append(result)
    measured = []
    for (system, edition), group in sorted(groups.items()):
        catalogues = [*_with_own_rules(group, backend), backend.catalogue(system, edition or None)]
        by_id = {rule["id"]: rule for catalogue in catalogues for rule in _reachable(catalogue)}
        rules = [by_id[rule] for rule in sorted(by_id)]
        origins = {rule["id"]: rule["origin"] for rule in rules}
        cited = {rule for result in group for rule in result.cited}
        measured.append(
            Coverage(
                f"{system} {edition}".strip(),
                [rule for rule in rules if rule["id"] in cited],
                [rule for rule in rules if rule["id"] not in cited],
                [(v.case, assumed) for v in group if (assumed := _assumed(v, origins))],
            )
        )
    return measured
