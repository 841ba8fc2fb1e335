"""Finds good settings for each side by playing fights. It knows no game and no setting."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import cycle, islice
from math import ceil, sqrt
from typing import NamedTuple

Settings = Mapping[str, Hashable]
"""Those that differ from the default."""
Choices = Mapping[str, Sequence[Hashable]]
"""The values to try for each setting, besides its default."""
Plan = Mapping[str, Settings]
"""The settings of each side."""
Wins = Callable[[str, Sequence[Plan], range], Sequence[int]]
"""How many of these fights a side wins under each plan. Fight k has one seed under all of them."""


class Found(NamedTuple):
    plan: Plan
    is_settled: bool
    """Whether every side has tried to improve on the plan, and failed."""
    next_fight: int
    """The search played no fight from this one on, so those can test the plan fairly."""


def neighbours(settings: Settings, choices: Choices) -> Iterator[Settings]:
    """The settings with one of them changed, or put back to its default."""
    for key, values in choices.items():
        others = {name: value for name, value in settings.items() if name != key}
        if key in settings:
            yield others
        for value in values:
            if key not in settings or settings[key] != value:
                yield {**others, key: value}


class _Trials:
    """Every trial plays fights that no earlier one has."""

    def __init__(self, wins: Wins, fights: int, first_fight: int) -> None:
        self.wins, self.fights, self.next_fight = wins, fights, first_fight

    def play(self, side: str, plans: Sequence[Plan], count: int) -> Sequence[int]:
        self.next_fight += count
        return self.wins(side, plans, range(self.next_fight - count, self.next_fight))

    def best(self, side: str, plans: Sequence[Plan]) -> Plan:
        """Successive halving: the better half go on, and so get twice the fights each."""
        left = [(0, plan) for plan in plans]
        while len(left) > 1:
            won = self.play(side, [plan for _, plan in left], ceil(self.fights / len(left)))
            left = [(total + more, plan) for (total, plan), more in zip(left, won, strict=True)]
            left = sorted(left, key=lambda entry: -entry[0])[: ceil(len(left) / 2)]
        return left[0][1]

    def improved(self, side: str, plan: Plan, choices: Choices) -> Plan | None:
        """The plan with the side's best change of one setting, if that is clearly better."""
        changed = [{**plan, side: settings} for settings in neighbours(plan[side], choices)]
        if not changed:
            return None
        # The best of many has been lucky, so it meets the plan in fights that did not choose it.
        challenger = self.best(side, changed)
        before, after = self.play(side, [plan, challenger], self.fights)
        # Luck alone gives this lead at most about one time in twelve.
        return challenger if after - before > sqrt(self.fights) else None


def search(
    choices: Mapping[str, Choices], wins: Wins, fights: int, turns: int, first_fight: int = 0
) -> Found:
    """The sides take up to `turns` turns each. In one, a side may change one of its settings.

    A turn with n changes to try plays about `fights` * (log2(n) + 2) fights.
    """
    trials = _Trials(wins, fights, first_fight)
    plan: Plan = {side: {} for side in choices}
    unchanged = 0
    for side in islice(cycle(choices), turns * len(choices)):
        better = trials.improved(side, plan, choices[side])
        plan, unchanged = (better, 0) if better else (plan, unchanged + 1)
        if unchanged == len(choices):
            break
    return Found(plan, unchanged == len(choices), trials.next_fight)
