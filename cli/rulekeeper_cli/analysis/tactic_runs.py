"""Which tactics a report is played under, and whether their figures differ."""

from collections.abc import Callable, Sequence
from math import hypot
from typing import Final, Generic, NamedTuple, TypeVar

from rulekeeper_cli.analysis.fight_file import LoadedFight
from rulekeeper_cli.analysis.simulations import Simulator
from rulekeeper_schemas.operations.replies import WinRate

BOTH: Final = ("tactician", "basic")
"""In the order of a report."""

R = TypeVar("R")


class Runs(NamedTuple, Generic[R]):
    by_tactic: dict[str, R]
    """By the tactic of those who name none. The first leads the report."""
    exempt: list[str]
    """The names of those who play by a tactic of their own."""
    is_everyone_exempt: bool

    @property
    def first(self) -> R:
        return next(iter(self.by_tactic.values()))

    @property
    def pair(self) -> tuple[R, R] | None:
        """The tactician's result and basic's, if both were played."""
        found = list(self.by_tactic.values())
        return (found[0], found[1]) if len(found) > 1 else None


def under_each_tactic(
    simulator: Simulator, variants: Sequence[LoadedFight], play: Callable[[Simulator, str], R]
) -> Runs[R]:
    """Plays under both, unless a flag or a file names a tactic or nobody would follow it."""
    everyone = [
        (variant.labels[who["id"]], bool(who.get("tactic")))
        for variant in variants
        for who in variant.resolve()["combatants"]
    ]
    exempt = list(dict.fromkeys(name for name, has_own in everyone if has_own))
    is_everyone_exempt = all(has_own for _, has_own in everyone)
    is_in_file = any(variant.top.at("tactic").value is not None for variant in variants)
    if simulator.flags["tactic"] or is_in_file or is_everyone_exempt:
        simulators = {simulator.tactic_of(variants[0]): simulator}
    else:
        simulators = {tactic: simulator.with_tactic(tactic) for tactic in BOTH}
    found = {tactic: play(each, tactic) for tactic, each in simulators.items()}
    return Runs(found, exempt, is_everyone_exempt)


def direction(a: WinRate, b: WinRate) -> int:
    """1 if `b` is above `a` beyond noise, -1 if it is below, and otherwise 0.

    Newcombe's test for independent rates. It errs toward 0 where shared seeds correlate them.
    """
    if b["value"] < a["value"]:
        return -direction(b, a)
    return int(b["value"] - a["value"] > hypot(b["value"] - b["low"], a["high"] - a["value"]))
