"""Branches for trying commands out, in which a roll that is read whole has only a few results."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, Final

from rulekeeper.odds.branches import Branches
from rulekeeper.odds.readings import Split, Ways, split

MOST_EXACT_ANSWERS: Final = 8
"""Success, Shifts and the like have no more answers than this, and so stay exact."""
BANDS: Final = 3


class CoarseBranches(Branches):
    def answers_to(self, ways: Ways, question: Callable[..., Hashable], terms: Any) -> Split:
        return coarse_split(ways, question, terms)


@lru_cache(maxsize=1024)
def coarse_split(ways: Ways, question: Callable[..., Hashable], terms: Any) -> Split:
    """Low, middle and high results, equally likely, each shown by its most typical member."""
    answers = split(ways, question, terms)
    if len(answers) <= MOST_EXACT_ANSWERS:
        return answers
    bands: list[list[tuple[Any, Ways]]] = [[] for _ in range(BANDS)]
    below = 0
    for answer, its in sorted(answers, key=lambda each: sum(_numbers(each[0]))):
        bands[BANDS * (2 * below + its.weight) // (2 * ways.weight)].append((answer, its))
        below += its.weight
    return tuple([_typical(band) for band in bands if band])


def _numbers(answer: Any) -> list[int]:
    parts = answer if isinstance(answer, tuple) else (answer,)
    return [part if isinstance(part, int) else 0 for part in parts]


def _typical(band: list[tuple[Any, Ways]]) -> tuple[Any, Ways]:
    """The member nearest to the band's mean, with the weight of the whole band."""
    weight = sum([ways.weight for _, ways in band])
    weighed = [[n * ways.weight for n in _numbers(answer)] for answer, ways in band]
    sums = [sum(column) for column in zip(*weighed, strict=False)]

    def error(member: tuple[Any, Ways]) -> int:
        pairs = zip(_numbers(member[0]), sums, strict=False)
        return sum([(n * weight - total) ** 2 for n, total in pairs])

    answer, ways = min(band, key=error)
    members = [(own * weight // ways.weight, readings) for own, readings in ways.members]
    shortfall = weight - sum([own for own, _ in members])
    return answer, Ways([(members[0][0] + shortfall, members[0][1]), *members[1:]])
