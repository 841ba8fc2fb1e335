"""The questions that a run of a command asks of its dice: noting them, and asking them again."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from rulekeeper.analysis.branches import OpenRoll
from rulekeeper.analysis.readings import Ways, ways_of
from rulekeeper.analysis.tactician.coarse_dice import CoarseBranches, coarse_split
from rulekeeper.core.model.dice import Dice, Faces, Rolled
from rulekeeper.core.runtime.dice_source import DiceSource, RollRequest

A = TypeVar("A", bound=Hashable)
Terms = tuple[Hashable, ...]


class Roll(NamedTuple):
    place: int
    """Among the rolls of its run."""
    rollers: tuple[str, ...]
    handfuls: tuple[tuple[Dice, Faces | None], ...]


class Question(NamedTuple):
    roll: Roll
    function: Callable[..., Hashable]
    terms: Terms


Path = tuple[tuple[Question, Hashable], ...]
"""The questions of one run, in order, each with its answer."""


class TracedBranches(CoarseBranches):
    """`path` is that of the run under way."""

    def _start_run(self) -> None:
        super()._start_run()
        self.path: Path = ()
        self._traced: dict[Rolled, Roll] = {}

    def roll(self, step: int, requests: Sequence[RollRequest]) -> Rolled:
        rolled = super().roll(step, requests)
        self._traced[rolled] = _roll_of(len(self._traced), requests)
        return rolled

    def follow(self, roll: OpenRoll, question: Callable[..., Any], terms: Any) -> Any:
        answer = super().follow(roll, question, terms)
        self.path += ((Question(self._traced[roll], question, terms), answer),)
        return answer


class Diverged(Exception):  # noqa: N818 - not an error
    """Ends a run that asks something other than its path does."""


class Retracing(DiceSource):
    """Gives a path's answers again, as long as the questions differ only in their numbers."""

    def __init__(self, path: Path) -> None:
        self.ahead = list(reversed(path))
        self.new_terms: dict[Question, Terms] = {}
        """For each of the path's questions whose numbers were different this time."""
        self._rolls = 0

    def roll(self, step: int, requests: Sequence[RollRequest]) -> Rolled:
        self._rolls += 1
        return _RetracedRoll(self, _roll_of(self._rolls - 1, requests))

    def answer(self, asked: Question) -> Any:
        if not self.ahead:
            raise Diverged
        question, answer = self.ahead.pop()
        if asked != question:
            if asked[:2] != question[:2] or _form(asked.terms) != _form(question.terms):
                raise Diverged
            self.new_terms[question] = asked.terms
        return answer


class _RetracedRoll(Rolled):
    def __init__(self, source: Retracing, roll: Roll) -> None:
        self._source, self._roll = source, roll

    def ask(self, question: Callable[..., A], *terms: Hashable) -> A:
        answer: A = self._source.answer(Question(self._roll, question, terms))
        return answer


def chance_of(path: Path, new_terms: Mapping[Question, Terms]) -> float:
    """That the dice give these answers, when some of the questions have other terms."""
    chance, left = 1.0, dict[int, Ways]()
    for question, answer in path:
        (place, _, handfuls), function, terms = question
        ways = left.get(place) or ways_of(handfuls)
        for given, narrowed in coarse_split(ways, function, new_terms.get(question, terms)):
            if given == answer:
                chance *= narrowed.weight / ways.weight
                left[place] = narrowed
                break
        else:
            return 0.0
    return chance


def _roll_of(place: int, requests: Sequence[RollRequest]) -> Roll:
    rollers = tuple([who for (who, _), _, _ in requests])
    return Roll(place, rollers, tuple([(dice, given) for _, dice, given in requests]))


def _form(terms: Terms) -> Terms:
    """The terms without their numbers."""
    return tuple([_form(t) if type(t) is tuple else int if type(t) is int else t for t in terms])
