"""The exact odds of a command, found by running it once for each way that it can go."""

from collections import Counter
from fractions import Fraction
from math import lcm
from typing import Any, Final, NamedTuple

from rulekeeper.branches import Branches, over_budget
from rulekeeper.core.admission import admit_state
from rulekeeper.core.budget import MAX_WORK, work_of_listing
from rulekeeper.core.commands import Command, left_unused
from rulekeeper.core.conditions import names_in_force
from rulekeeper.core.errors import OverBudgetError
from rulekeeper.core.fight import Fight
from rulekeeper.core.game import Game
from rulekeeper.core.resolve import blame
from rulekeeper.core.state import C, State

MAX_COMBATANT_RUNS: Final = 100_000
"""Bounds the work of a command that touches many combatants on each of its runs."""


class Odds(NamedTuple):
    success: Fraction | None
    """None unless the command always succeeds or fails: a check with no DC does not."""
    damage: dict[str, dict[str, dict[int, Fraction]]]
    """Who, pool and amount, for the target and anyone else who can be hurt. Costs are left out."""
    conditions: dict[str, dict[str, Fraction]]
    """Who and name: the chance that the condition is in force afterwards."""
    unused_dice: list[tuple[str, str]]
    unused_choices: list[tuple[str, str]]
    """Given, and needed on no branch."""


class _Ending(NamedTuple):
    success: bool | None
    target: str | None
    harm: tuple[tuple[str, str, int], ...]
    conditions: tuple[tuple[str, tuple[str, ...]], ...]
    """Of those whom the command touched."""


def odds(game: Game[C], state: State[C], command: Command) -> Odds:
    """Given dice and choices hold; a refusal on any branch refuses the whole."""
    if work_of_listing([*command.dice.values(), *command.choices.values()], ()) > MAX_WORK:
        raise OverBudgetError(f"One command may give {MAX_WORK:,} dice and choices in all.")
    state = admit_state(game, state)
    branches = Branches()
    endings: Counter[tuple[_Ending, int]] = Counter()
    rolled: set[tuple[str, str]] = set()
    heeded: set[tuple[str, str]] = set()
    work = 0
    with blame(state, ("command",)):
        while True:
            fight = Fight(game, state, branches, live=False)
            outcome = fight.perform(command)
            touched = [fight.combatants[who] for who in fight.before if who in fight.combatants]
            conditions = tuple((who.id, tuple(names_in_force(who))) for who in touched)
            ending = _Ending(outcome.success, outcome.target_id, tuple(fight.harm), conditions)
            endings[ending, branches.out_of] += branches.weight
            rolled.update(fight.used_dice)
            heeded |= fight.heeded
            work += len(touched)
            if work > MAX_COMBATANT_RUNS:
                raise over_budget()
            if not branches.advance():
                break
    whole = lcm(*(out_of for _, out_of in endings))
    weighed = [(ending, w * (whole // out_of)) for (ending, out_of), w in endings.items()]
    decided = all(ending.success is not None for ending, _ in weighed)
    return Odds(
        Fraction(sum(w for ending, w in weighed if ending.success), whole) if decided else None,
        _damage(game, weighed, whole),
        _conditions(state, weighed, whole),
        left_unused(command.dice, rolled),
        left_unused(command.choices, heeded),
    )


def _damage(
    game: Game[Any], weighed: list[tuple[_Ending, int]], whole: int
) -> dict[str, dict[str, dict[int, Fraction]]]:
    victims = {ending.target: None for ending, _ in weighed if ending.target is not None}
    victims |= {who: None for ending, _ in weighed for who, _, _ in ending.harm}
    tallies = {(who, pool): Counter[int]() for who in victims for pool in game.pools}
    for ending, weight in weighed:
        dealt: Counter[tuple[str, str]] = Counter()
        for who, pool, amount in ending.harm:
            dealt[who, pool] += amount
        for key, tally in tallies.items():
            tally[dealt[key]] += weight
    return {
        who: {
            pool: {n: Fraction(w, whole) for n, w in sorted(tallies[who, pool].items())}
            for pool in game.pools
        }
        for who in victims
    }


def _conditions(
    state: State[Any], weighed: list[tuple[_Ending, int]], whole: int
) -> dict[str, dict[str, Fraction]]:
    tallies = {who.id: Counter[str]() for who in state.combatants}
    touched: Counter[str] = Counter()
    for ending, weight in weighed:
        for who, names in ending.conditions:
            touched[who] += weight
            tallies.setdefault(who, Counter()).update(dict.fromkeys(names, weight))
    for combatant in state.combatants:
        if untouched := whole - touched[combatant.id]:
            tallies[combatant.id].update(dict.fromkeys(names_in_force(combatant), untouched))
    return {
        who: {name: Fraction(weight, whole) for name, weight in sorted(tally.items())}
        for who, tally in tallies.items()
    }
