"""Attacks on several foes at once, each worth what it would be on those foes one by one."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any, Final

from rulekeeper.analysis.tactician.choices import takes_several
from rulekeeper.analysis.tactician.ranking import Idea
from rulekeeper.core.errors import InvalidError
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime.fight import Fight

MOST_AT_ONCE: Final = 3


def combined(fight: Fight[Any, Any], me: Any, ideas: list[Idea]) -> Iterator[Idea]:
    by_attack: dict[str, list[Idea]] = {}
    for idea in ideas:
        if idea.target and takes_several(idea.candidate):
            by_attack.setdefault(idea.candidate.label, []).append(idea)
    for singles in by_attack.values():
        for size in range(2, MOST_AT_ONCE + 1):
            for group in combinations(singles[: MOST_AT_ONCE + 1], size):
                others = tuple([idea.target for idea in group[1:]])
                command = copy_with(group[0].command(me.id), targets=others)
                try:
                    is_legal = fight.is_legal(command)
                except InvalidError:
                    is_legal = False
                if is_legal:
                    candidate = group[0].candidate._replace(command=command)
                    score = sum([idea.score for idea in group])
                    yield Idea(score, candidate, None, f"It meets {size} foes at once.")
