"""A source of dice that walks every way a command can go, with integer weights."""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import Any, Final

from rulekeeper.core.dice import Dice, Faces, Throw, Verdict
from rulekeeper.core.errors import OverBudgetError

MAX_RUNS: Final = 20_000
MAX_READINGS: Final = 1_500
"""The most distinct partial results of one handful of dice."""

Fork = tuple[tuple[int, Any], ...]
"""The ways that a roll can go: each a weight, and faces that stand for all that go that way."""


def over_budget() -> OverBudgetError:
    return OverBudgetError(
        f"Exact odds are limited to {MAX_RUNS:,} ways for a command to go, and this one has too "
        "many. Fix some of its dice or choices, or use simulate."
    )


def _merge(ways: Iterable[tuple[Hashable, int, Any]]) -> Fork:
    merged: dict[Hashable, list[Any]] = {}
    for key, weight, faces in ways:
        if (way := merged.get(key)) is None:
            merged[key] = [weight, faces]
        else:
            way[0] += weight
    return tuple((weight, faces) for weight, faces in merged.values())


@lru_cache(maxsize=64)
def _readings(dice: Dice) -> Fork:
    """One way for each reading, built up a die at a time."""
    ways: Fork = ((1, ()),)
    sides = [(face,) for face in range(1, dice.sides + 1)]
    for thrown in range(1, dice.count + 1):
        sort_by = dice.read if thrown == dice.count else dice.gist
        grown = ((weight, faces + side) for weight, faces in ways for side in sides)
        ways = _merge((sort_by(faces), weight, faces) for weight, faces in grown)
        if len(ways) > MAX_READINGS:
            raise over_budget()
    return ways


@lru_cache(maxsize=512)
def _verdicts(dice: Dice, verdict: Verdict) -> Fork:
    judge, terms = verdict
    return _merge((judge(dice.read(f), *terms), weight, f) for weight, f in _readings(dice))


@lru_cache(maxsize=256)
def _joint_verdicts(first: Dice, second: Dice, verdict: Verdict) -> Fork:
    judge, terms = verdict
    ones, twos = ([(w, f, dice.read(f)) for w, f in _readings(dice)] for dice in (first, second))
    return _merge(
        (judge(reading, other_reading, *terms), weight * other_weight, (faces, other_faces))
        for weight, faces, reading in ones
        for other_weight, other_faces, other_reading in twos
    )


class Branches:
    """Run the command, read `weight` and `out_of`, then `advance`; repeat while that is true."""

    def __init__(self) -> None:
        self._path: list[list[Any]] = []
        """For each roll of this run: its fork, the way taken, and the sum of its weights."""
        self._depth = 0
        self._runs = 1
        self.weight = 1
        self.out_of = 1

    def roll(self, step: int, throw: Throw, verdict: Verdict | None) -> Faces:
        if self._depth == len(self._path):
            self._enter(_verdicts(throw[2], verdict) if verdict else _readings(throw[2]))
        faces: Faces = self._take()
        return faces

    def roll_both(
        self, step: int, first: Throw, second: Throw, verdict: Verdict
    ) -> tuple[Faces, Faces]:
        if self._depth == len(self._path):
            self._enter(_joint_verdicts(first[2], second[2], verdict))
        both: tuple[Faces, Faces] = self._take()
        return both

    def _enter(self, fork: Fork) -> None:
        # If every way here were as branched as this one, would they fit? That refuses early.
        breadth = len(fork)
        for earlier, _, _ in self._path:
            breadth *= len(earlier)
        if breadth > MAX_RUNS:
            raise over_budget()
        self._path.append([fork, 0, sum(weight for weight, _ in fork)])

    def _take(self) -> Any:
        fork, way, total = self._path[self._depth]
        self._depth += 1
        weight, faces = fork[way]
        self.weight *= weight
        self.out_of *= total
        return faces

    def advance(self) -> bool:
        path = self._path
        while path and path[-1][1] + 1 == len(path[-1][0]):
            path.pop()
        if not path:
            return False
        path[-1][1] += 1
        self._depth, self.weight, self.out_of = 0, 1, 1
        self._runs += 1
        if self._runs > MAX_RUNS:
            raise over_budget()
        return True
