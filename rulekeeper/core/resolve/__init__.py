"""The one function: a state and commands in; a state, changes and events out."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic

from rulekeeper.core import errors
from rulekeeper.core.commands.results import Result, charge_for, play, result_of, with_inputs
from rulekeeper.core.game.game import Game
from rulekeeper.core.game.normalize import normalize_state
from rulekeeper.core.model.changes import changes_between
from rulekeeper.core.model.choices import Pause, Prompt
from rulekeeper.core.model.commands import Change, Command
from rulekeeper.core.model.map_changes import map_changes
from rulekeeper.core.model.state import C, State
from rulekeeper.core.runtime.budget import MAX_ENTRIES
from rulekeeper.core.runtime.dice_source import Seeded, draw_seed
from rulekeeper.core.runtime.fight import Fight


@dataclass
class Resolution(Generic[C]):
    seed: str
    state: State[C]
    results: list[Result]
    changes: list[Change]
    prompt: Prompt | None = None
    """Set when the last result paused. The state is then the one that was given."""
    resume: list[Command] | None = None


def resolve(
    game: Game[C],
    state: State[C],
    commands: Sequence[Command],
    seed: str | None = None,
    *,
    explain: bool = False,
) -> Resolution[C]:
    """Resolves every command or none. The same arguments always give the same resolution.

    Raises `InvalidError`, `RefusedError` or `OverBudgetError`. No argument is changed.
    With `explain`, each result lists the effects that did not apply.
    """
    seed = draw_seed() if seed is None else seed
    state = normalize_state(game, state)
    fight = Fight(game, state, Seeded(seed))
    results: list[Result] = []
    originals: dict[str, C | None] = {}
    leavers: set[str] = set()
    entries = 0
    for index, command in enumerate(commands):
        fight.skipped = {} if explain else None
        try:
            with locate_errors(state, ("commands", index), index):
                results.append(play(fight, command))
        except Pause as pause:
            results.append(result_of(fight, None, [], pause.prompt.who))
            return Resolution(seed, state, results, [], pause.prompt, _roll_back(commands, results))
        for who, earlier in fight.before.items():
            originals.setdefault(who, earlier)
            if who not in fight.combatants:
                leavers.add(who)
        entries += charge_for(fight, results[-1])
        if entries > MAX_ENTRIES:
            raise errors.OverBudgetError(
                f"One request may cause {MAX_ENTRIES:,} events and changes in all, and command "
                f"{index} passes that. Send fewer commands at a time: the result is the same."
            )
    if len(results) == 1:
        return Resolution(seed, fight.state, results, results[0].changes)
    ids = tuple(combatant.id for combatant in state.combatants)
    encounters = (state.encounter, fight.encounter)
    changes = changes_between(originals, fight.combatants, ids, encounters, leavers)
    changes += map_changes(state.map, fight.map)
    return Resolution(seed=seed, state=fight.state, results=results, changes=changes)


@contextmanager
def locate_errors(state: State[Any], path: errors.FieldPath, index: int = 0) -> Iterator[None]:
    """Makes the errors of the command at `path` point into the request."""
    try:
        yield
    except errors.RefusedError as refusal:
        refusal.command = index
        raise
    except errors.IncompleteCombatantError as error:
        ids = [combatant.id for combatant in state.combatants]
        if error.who in ids:
            raise error.under("state", "combatants", ids.index(error.who)) from None
        raise error.under(*path, "combatant") from None
    except errors.InvalidError as error:
        raise error.under(*path) from None


def _roll_back(commands: Sequence[Command], results: list[Result]) -> list[Command]:
    """Clears the changes of a request that paused, and returns the commands that resume it."""
    resume = list(commands)
    for index, result in enumerate(results):
        resume[index] = with_inputs(commands[index], result)
        result.changes, result.edited = [], []
    return resume
