"""A source of dice that walks every way a command can go, with integer weights."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from graphlib import TopologicalSorter
from math import lcm
from typing import Any, Final, TypeVar

from rulekeeper.core.model.dice import Rolled
from rulekeeper.core.runtime.dice_source import DiceSource, RollRequest
from rulekeeper.core.work import current_meter
from rulekeeper.odds.readings import MAX_RUNS, Split, Ways, over_budget, split, units_for, ways_of

T = TypeVar("T")
A = TypeVar("A", bound=Hashable)
_START: Final = 0
_WIDE: Final = 10


class Merged(Exception):  # noqa: N818 - not an error
    """Ends a run that has reached a state from which an earlier run has gone on."""


@dataclass(slots=True)
class _Fork:
    answers: Split
    taken: int = 0


class OpenRoll(Rolled):
    """A roll that is narrowed down only as far as rules ask."""

    def __init__(self, branches: "Branches", ways: Ways, number: int) -> None:
        self.branches, self.ways, self.number = branches, ways, number
        self.run = branches.runs

    def ask(self, question: Callable[..., A], *terms: Hashable) -> A:
        answer: A = self.branches.follow(self, question, terms)
        return answer


class Branches(DiceSource):
    """Run the command, then `finish` unless it raised `Merged`; repeat while `advance` is true.

    Each run replays the answers of the one before, up to the last that has another left.
    """

    def __init__(self, max_runs: int = MAX_RUNS) -> None:
        self.runs = 0
        self._max_runs = max_runs
        self._path: list[_Fork] = []
        self._ways: dict[Hashable, Ways] = {}
        self._merge_points: dict[Hashable, int] = {}
        self._arrivals: dict[int, list[tuple[int, int, int]]] = {_START: []}
        """For each merge point, every way in: the point before, and a weight out of a whole."""
        self._trail: list[int] = []
        """The merge points that the last run passed, which a replay passes again."""
        self._endings: list[tuple[int, int, int]] = []
        self._start_run()

    def _start_run(self) -> None:
        self.runs += 1
        self._replayed = len(self._path)
        self._depth = self._rolls = self._passed = 0
        self._history: list[tuple[int, Hashable]] = []
        """All that the rules have learned, each with the number of the roll that it is about."""
        self._pass(_START)

    def _pass(self, merge_point: int) -> None:
        self._from, self._weight, self._out_of, self._breadth = merge_point, 1, 1, 1

    def roll(self, step: int, requests: Sequence[RollRequest]) -> OpenRoll:
        self._rolls += 1
        handfuls = tuple([(dice, given) for _, dice, given in requests])
        if (ways := self._ways.get(handfuls)) is None:
            current_meter().charge(sum([units_for(dice) for dice, given in handfuls if not given]))
            ways = self._ways[handfuls] = ways_of(handfuls)
        return OpenRoll(self, ways, self._rolls)

    def answers_to(self, ways: Ways, question: Callable[..., Hashable], terms: Any) -> Split:
        return split(ways, question, terms)

    def follow(self, roll: OpenRoll, question: Callable[..., Any], terms: Any) -> Any:
        if roll.run != self.runs:
            raise RuntimeError("A roll was asked about after its command had ended.")
        if self._depth == len(self._path):
            answers = self.answers_to(roll.ways, question, terms)
            if self._breadth * _breadth_of(answers) > self._max_runs:
                raise over_budget()
            self._path.append(_Fork(answers))
        fork = self._path[self._depth]
        self._depth += 1
        answer, ways = fork.answers[fork.taken]
        if ways is not roll.ways:
            self._breadth *= _breadth_of(fork.answers)
            self._weight *= ways.weight
            self._out_of *= roll.ways.weight
            roll.ways = ways
        self._history.append((roll.number, (question, terms, answer)))
        return answer

    def one_by_one(
        self, run: Callable[[T], None], items: Iterable[T], state_key: Callable[[], Hashable]
    ) -> None:
        history, earlier_rolls = self._history, self._rolls
        self._rolls += 1
        series = self._rolls
        history.append((series, None))
        start = len(history)
        for index, item in enumerate(items):
            run(item)
            # The state stands for what the series' own rolls showed, but not for earlier rolls.
            history[start:] = [entry for entry in history[start:] if entry[0] <= earlier_rolls]
            history.append((series, self._arrive((tuple(history), index), state_key)))

    def _arrive(self, place: Hashable, state_key: Callable[[], Hashable]) -> int:
        if self._depth < self._replayed:
            point = self._trail[self._passed]
        else:
            key = place, state_key()
            known = key in self._merge_points
            point = self._merge_points.setdefault(key, len(self._merge_points) + 1)
            self._arrivals.setdefault(point, []).append((self._from, self._weight, self._out_of))
            if known:
                raise Merged
            self._trail[self._passed :] = [point]
        self._passed += 1
        self._pass(point)
        return point

    def finish(self) -> None:
        self._endings.append((self._from, self._weight, self._out_of))

    def advance(self) -> bool:
        path = self._path
        while path and path[-1].taken + 1 == len(path[-1].answers):
            path.pop()
        self._start_run()
        if not path:
            return False
        path[-1].taken += 1
        if self.runs > self._max_runs:
            raise over_budget()
        return True

    def weights(self) -> tuple[list[int], int]:
        """The weight of each finished run, in order, and their sum."""
        sources = {point: [way[0] for way in ways] for point, ways in self._arrivals.items()}
        chances: dict[int, Fraction] = {}
        for point in TopologicalSorter(sources).static_order():
            ways = [chances[source] * Fraction(w, of) for source, w, of in self._arrivals[point]]
            chances[point] = sum(ways, Fraction(point == _START))
        ratios = [
            (weight * chances[source].numerator, out_of * chances[source].denominator)
            for source, weight, out_of in self._endings
        ]
        whole = lcm(*{out_of for _, out_of in ratios})
        return [weight * (whole // out_of) for weight, out_of in ratios], whole


def _breadth_of(answers: Split) -> int:
    """How much a fork multiplies the runs, for refusing early. Only wide ones reliably do."""
    return len(answers) if len(answers) > _WIDE else 1
