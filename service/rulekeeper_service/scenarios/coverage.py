"""Which rules of each game and edition the scenarios reached."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from rulekeeper_service.scenarios.backends import Backend
from rulekeeper_service.scenarios.loading import Case
from rulekeeper_service.scenarios.running import Verdict


@dataclass(frozen=True)
class Coverage:
    """Of one game under one edition."""

    title: str
    reached: list[Mapping[str, Any]]
    missed: list[Mapping[str, Any]]
    resting: list[tuple[Case, list[str]]]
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


def _assumed(verdict: Verdict, origins: Mapping[str, str]) -> list[str]:
    # A refusal names no origin, so the catalogue's stands in.
    cited = verdict.cited.items()
    return sorted(rule for rule, origin in cited if (origin or origins.get(rule)) == "assumed")


def measure(verdicts: Iterable[Verdict], backend: Backend) -> list[Coverage]:
    """One for each game and edition that a scenario ran under."""
    groups: dict[tuple[str, str], list[Verdict]] = defaultdict(list)
    for verdict in verdicts:
        groups[verdict.case.system, verdict.case.edition or ""].append(verdict)
    measured = []
    for (system, edition), group in sorted(groups.items()):
        rules = sorted(backend.catalogue(system, edition or None)["rules"], key=lambda r: r["id"])
        origins = {rule["id"]: rule["origin"] for rule in rules}
        cited = {rule for verdict in group for rule in verdict.cited}
        measured.append(
            Coverage(
                f"{system} {edition}".strip(),
                [rule for rule in rules if rule["id"] in cited],
                [rule for rule in rules if rule["id"] not in cited],
                [(v.case, assumed) for v in group if (assumed := _assumed(v, origins))],
            )
        )
    return measured
