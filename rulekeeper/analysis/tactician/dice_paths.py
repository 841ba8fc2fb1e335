"""The questions that a run of a command asks of its dice: noting them, and asking them again."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from rulekeeper.analysis.branches import OpenRoll
from rulekeeper.analysis.readings import Ways
from rulekeeper.analysis.tactician.coarse_dice import CoarseBranches, coarse_split
from rulekeeper.core.model.dice import Rolled
from rulekeeper.core.runtime.dice_source import DiceSource, RollRequest

A = TypeVar("A", bound=Hashable)
Terms = tuple[Hashable, ...]
Requests = tuple[RollRequest, ...]


@dataclass(eq=False, slots=True)
class Question:
    """Within one trial, equal questions are one object."""

    place: int
    """That of its roll, among the rolls of a run."""
    requests: Requests
    function: Callable[..., Hashable]
    terms: Terms
    form: Terms
    """The terms without their numbers."""
    ways: Ways
    """Of its roll, before anything is asked."""

    @property
    def rollers(self) -> list[str]:
        return [who for (who, _), _, _ in self.requests]

    def is_like(self, other: "Question") -> bool:
        """Whether they differ at most in their numbers and their occasion."""
        is_alike = (self.function, self.form) == (other.function, other.form)
        return is_alike and self.rollers == other.rollers


Path = tuple[tuple[Question, Hashable], ...]
"""The questions of one run, in order, each with its answer."""


class TracedBranches(CoarseBranches):
    """`path` is that of the run under way."""

    def __init__(self, max_runs: int) -> None:
        super().__init__(max_runs)
        self._questions: dict[Hashable, Question] = {}

    def _start_run(self) -> None:
        super()._start_run()
        self.path: Path = ()
        self._rolled: dict[int, tuple[int, Requests, Ways]] = {}

    def roll(self, step: int, requests: Sequence[RollRequest]) -> OpenRoll:
        roll = super().roll(step, requests)
        self._rolled[roll.number] = len(self._rolled), tuple(requests), roll.ways
        return roll

    def follow(self, roll: OpenRoll, question: Callable[..., Any], terms: Any) -> Any:
        answer = super().follow(roll, question, terms)
        place, requests, ways = self._rolled[roll.number]
        if (asked := self._questions.get(key := (place, requests, question, terms))) is None:
            asked = self._questions[key] = Question(*key, _form(terms), ways)
        self.path += ((asked, answer),)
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
        return _RetracedRoll(self, self._rolls - 1, tuple(requests))

    def answer(self, place: int, requests: Requests, function: object, terms: Terms) -> Any:
        if not self.ahead:
            raise Diverged
        usual, answer = self.ahead.pop()
        if (place, requests, function) != (usual.place, usual.requests, usual.function):
            raise Diverged
        if terms != usual.terms:
            if _form(terms) != usual.form:
                raise Diverged
            self.new_terms[usual] = terms
        return answer


class _RetracedRoll(Rolled):
    def __init__(self, source: Retracing, place: int, requests: Requests) -> None:
        self._source, self._place, self._requests = source, place, requests

    def ask(self, question: Callable[..., A], *terms: Hashable) -> A:
        answer: A = self._source.answer(self._place, self._requests, question, terms)
        return answer


def chance_of(path: Path, new_terms: Mapping[Question, Terms]) -> float:
    """That the dice give these answers, when some of the questions have other terms."""
    chance, left = 1.0, dict[int, Ways]()
    for asked, answer in path:
        ways, terms = left.get(asked.place, asked.ways), new_terms.get(asked, asked.terms)
        for given, narrowed in coarse_split(ways, asked.function, terms):
            if given == answer:
                chance *= narrowed.weight / ways.weight
                left[asked.place] = narrowed
                break
        else:
            return 0.0
    return chance


def _form(terms: Terms) -> Terms:
    numberless = [int if type(term) is int else term for term in terms]
    return tuple([_form(term) if isinstance(term, tuple) else term for term in numberless])
