"""Every way that a command can end, each with its weight, found by running the real rules."""

from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Any, Final, Generic, NamedTuple, TypeVar

from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.outcomes import Outcome
from rulekeeper.core.runtime.budget import units_for_sheets
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.odds.branches import Branches, Merged
from rulekeeper.odds.readings import MAX_RUNS, over_budget

MAX_COMBATANT_RUNS: Final = 100_000
"""Bounds the work of a command that touches many combatants on each of its runs."""
_UNITS_PER_RUN: Final = 80
T = TypeVar("T")


class Weighted(NamedTuple, Generic[T]):
    endings: list[tuple[T, int]]
    whole: int
    """The sum of the weights."""
    used_dice: set[tuple[str, str]]
    accepted_choices: set[tuple[str, str]]
    """The dice and choices that the command gives and some branch needs."""


def weighted_outcomes(
    fight: Fight[Any, Any],
    command: Command,
    measure: Callable[[Fight[Any, Any], Outcome], T],
    max_runs: int = MAX_RUNS,
    walk: type[Branches] = Branches,
    sheets: int = 0,
    max_units: float = inf,
) -> Weighted[T]:
    """Runs the command on forks, and gives what `measure` makes of each ending.

    In a fork, `before` holds those whom the command touched. `fight` stays as it is, and its own
    dice play no part. A refusal on any branch is raised, as is `OverBudgetError` past `max_runs`
    or `max_units` of work. `sheets` is `units_for_sheets` of those involved, for a caller that
    knows it already.
    """
    branches, measured = walk(max_runs), []
    used_dice: set[tuple[str, str]] = set()
    accepted: set[tuple[str, str]] = set()
    # A fork that has edited nobody is the cheapest to fork again.
    start, work = fight.fork(branches), 0
    most_spent = fight.work.spent + max_units
    while True:
        fork = start.fork()
        with suppress(Merged):
            measured.append(measure(fork, fork.perform(command)))
            branches.finish()
        used_dice.update(fork.used_dice)
        accepted |= fork.accepted_choices
        work += len(fork.before)
        sheets = sheets or units_for_sheets(filter(None, fork.before.values()))
        fork.work.charge(
            _UNITS_PER_RUN + len(fork.combatants) // 4 + (sheets + 18) * len(fork.before)
        )
        if work > MAX_COMBATANT_RUNS or fork.work.spent > most_spent:
            raise over_budget()
        if not branches.advance():
            break
    weights, whole = branches.weights()
    return Weighted(list(zip(measured, weights, strict=True)), whole, used_dice, accepted)
