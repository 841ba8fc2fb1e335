"""Every way that dice can fall, grouped by what a rule can read in them."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import product
from math import prod
from typing import Any, Final

from rulekeeper.core.errors import OverBudgetError
from rulekeeper.core.model.dice import Dice, Faces, PlainDice

MAX_RUNS: Final = 20_000
MAX_READINGS: Final = 1_500
"""The most distinct partial results of one handful of dice."""
_SMALL_HANDFUL: Final = 24


class Ways:
    """The readings that a roll may still have, each with its weight. Equal only to itself."""

    __slots__ = ("members", "weight")

    def __init__(self, members: list[tuple[int, tuple[Any, ...]]]) -> None:
        self.members = members
        self.weight = sum([weight for weight, _ in members])


Split = tuple[tuple[Any, Ways], ...]
"""Each answer to a question, with the ways that give it."""


def over_budget() -> OverBudgetError:
    return OverBudgetError(
        f"Exact odds are limited to {MAX_RUNS:,} ways for a command to go, and this one has too "
        "many. Fix some of its dice or choices, or use simulate."
    )


def units_for(dice: Dice) -> int:
    """The work of `_readings` for an effect's dice. The games' own are part of a run's charge."""
    size = dice.count * dice.sides
    return size**2 // 2 if isinstance(dice, PlainDice) and size > _SMALL_HANDFUL else 0


@lru_cache(maxsize=64)
def _readings(dice: Dice) -> list[tuple[int, Any]]:
    """Each reading with its weight, built up a die at a time."""
    ways: dict[Hashable, tuple[int, Faces]] = {None: (1, ())}
    for thrown in range(1, dice.count + 1):
        key_of = dice.read if thrown == dice.count else dice.merge_key
        earlier, ways = ways.values(), {}
        for (weight, so_far), face in product(earlier, range(1, dice.sides + 1)):
            key = key_of(faces := (*so_far, face))
            ways[key] = weight + ways.get(key, (0, ()))[0], faces
        if len(ways) > MAX_READINGS:
            raise over_budget()
    return [(weight, reading) for reading, (weight, _) in ways.items()]


@lru_cache(maxsize=16)
def ways_of(handfuls: tuple[tuple[Dice, Faces | None], ...]) -> Ways:
    """Handfuls rolled together, each with its faces if those are given."""
    each = [[(1, dice.read(given))] if given else _readings(dice) for dice, given in handfuls]
    columns = (zip(*together, strict=True) for together in product(*each))
    return Ways([(prod(weights), readings) for weights, readings in columns])


@lru_cache(maxsize=1024)
def split(ways: Ways, question: Callable[..., Hashable], terms: tuple[Hashable, ...]) -> Split:
    groups: dict[Hashable, list[tuple[int, tuple[Any, ...]]]] = {}
    for member in ways.members:
        groups.setdefault(question(member[1], *terms), []).append(member)
    if len(groups) == 1:
        return ((next(iter(groups)), ways),)
    return tuple([(answer, Ways(members)) for answer, members in groups.items()])
