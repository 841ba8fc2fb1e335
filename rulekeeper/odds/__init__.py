"""The exact odds of a command, found by running it once for each way that it can go."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from rulekeeper.core.errors import OverBudgetError
from rulekeeper.core.game.game import Game
from rulekeeper.core.game.normalize import normalize_state
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.outcomes import Outcome
from rulekeeper.core.model.state import C, State
from rulekeeper.core.resolve import locate_errors
from rulekeeper.core.runtime.budget import MAX_ENTRIES, entries_for_listing
from rulekeeper.core.runtime.conditions import names_in_force
from rulekeeper.core.runtime.dice_source import Seeded
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.given import left_unused
from rulekeeper.odds.outcomes import weighted_outcomes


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
    cost: Mapping[str, int]
    """What the action itself costs its actor, as `options` would list it."""
    involved: frozenset[str] = frozenset()
    """The ids of those whose sheets the command drew on, on any branch."""


class _Ending(NamedTuple):
    success: bool | None
    target: str | None
    damage_dealt: tuple[tuple[str, str, int], ...]
    conditions: tuple[tuple[str, tuple[str, ...]], ...]
    """The conditions in force on each combatant whom the command touched."""


def odds(game: Game[C], state: State[C], command: Command) -> Odds:
    """Given dice and choices hold; a refusal on any branch refuses the whole."""
    if entries_for_listing([*command.dice.values(), *command.choices.values()], ()) > MAX_ENTRIES:
        raise OverBudgetError(f"One command may give {MAX_ENTRIES:,} dice and choices in all.")
    state = normalize_state(game, state)
    fight = Fight(game, state, Seeded(""), interactive=False)
    with locate_errors(state, ("command",)):
        found = weighted_outcomes(fight, command, _ending)
        plan, _ = fight.appraise(command)
    endings: Counter[_Ending] = Counter()
    for ending, weight in found.endings:
        endings[ending] += weight
    weighed, whole = list(endings.items()), found.whole
    decided = all(ending.success is not None for ending, _ in weighed)
    return Odds(
        Fraction(sum(w for ending, w in weighed if ending.success), whole) if decided else None,
        _damage(game, weighed, whole),
        _conditions(state, weighed, whole),
        left_unused(command.dice, found.used_dice),
        left_unused(command.choices, found.accepted_choices),
        plan.price if plan else {},
        frozenset(who for ending in endings for who, _ in ending.conditions),
    )


def _ending(fight: Fight[Any, Any], outcome: Outcome) -> _Ending:
    touched = [fight.combatants[who] for who in fight.before if who in fight.combatants]
    conditions = tuple((who.id, tuple(names_in_force(who))) for who in touched)
    return _Ending(outcome.success, outcome.target_id, tuple(fight.damage_dealt), conditions)


def _damage(
    game: Game[Any], weighed: list[tuple[_Ending, int]], whole: int
) -> dict[str, dict[str, dict[int, Fraction]]]:
    victims = {ending.target: None for ending, _ in weighed if ending.target is not None}
    victims |= {who: None for ending, _ in weighed for who, _, _ in ending.damage_dealt}
    tallies = {(who, pool): Counter[int]() for who in victims for pool in game.pools}
    for ending, weight in weighed:
        dealt: Counter[tuple[str, str]] = Counter()
        for who, pool, amount in ending.damage_dealt:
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
