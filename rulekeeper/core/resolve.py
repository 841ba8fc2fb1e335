"""The one function: a state and commands in; a state, changes and events out."""

from collections.abc import Iterator, Mapping, Sequence, Sized
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from rulekeeper.core.admission import admit_state
from rulekeeper.core.budget import MAX_WORK, work_of_listing, work_of_readmitting
from rulekeeper.core.changes import changes_between
from rulekeeper.core.choices import Answer, Pause, Prompt
from rulekeeper.core.commands import Change, Command, Undo, left_unused
from rulekeeper.core.dice import Faces, Seeded, draw_seed
from rulekeeper.core.errors import (
    IncompleteCombatantError,
    InvalidError,
    OverBudgetError,
    Path,
    RefusedError,
)
from rulekeeper.core.events import Event
from rulekeeper.core.fight import Fight
from rulekeeper.core.game import Game, Outcome
from rulekeeper.core.shapes import altered
from rulekeeper.core.state import C, Combatant, State

T = TypeVar("T")


@dataclass(kw_only=True)
class Result:
    """What one command did."""

    outcome: Outcome | None
    """None for the command that paused."""
    dice: dict[str, dict[str, Faces]]
    choices: dict[str, dict[str, Answer]]
    unused_dice: list[tuple[str, str]]
    unused_choices: list[tuple[str, str]]
    changes: list[Change]
    events: list[Event]
    cast: Mapping[str, Combatant]
    """Everyone whom the events name, for `narrate`."""


@dataclass(kw_only=True)
class Resolution(Generic[C]):
    seed: str
    state: State[C]
    results: list[Result]
    changes: list[Change]
    prompt: Prompt | None = None
    """Set when the last result paused. The state is then the one that was given."""
    resume: list[Command] | None = None


def resolve(
    game: Game[C], state: State[C], commands: Sequence[Command], seed: str | None = None
) -> Resolution[C]:
    """Resolves every command or none. The same arguments always give the same resolution.

    Raises `InvalidError`, `RefusedError` or `OverBudgetError`. No argument is changed.
    """
    seed = draw_seed() if seed is None else seed
    state = admit_state(game, state)
    fight = Fight(game, state, Seeded(seed))
    results: list[Result] = []
    originals: dict[str, C | None] = {}
    leavers: set[str] = set()
    work = 0
    for index, command in enumerate(commands):
        ids, encounter = tuple(fight.combatants), fight.encounter
        try:
            with blame(state, ("commands", index), index):
                outcome = fight.perform(command)
        except Pause as pause:
            results.append(_result_of(fight, None, [], pause.prompt.who))
            return _paused(seed, state, commands, results, pause.prompt)
        encounters = (encounter, fight.encounter)
        changes = changes_between(fight.before, fight.combatants, ids, encounters)
        results.append(_result_of(fight, outcome, changes))
        for who, earlier in fight.before.items():
            originals.setdefault(who, earlier)
            if who not in fight.combatants:
                leavers.add(who)
        work += _work_of(results[-1]) + len(fight.before)
        if isinstance(command, Undo):
            work += work_of_readmitting(filter(None, fight.before.values()))
        if work > MAX_WORK:
            raise OverBudgetError(
                f"One request may cause {MAX_WORK:,} events and changes in all, and command "
                f"{index} passes that. Send fewer commands at a time: the result is the same."
            )
    if len(results) != 1:
        ids = tuple(combatant.id for combatant in state.combatants)
        encounters = (state.encounter, fight.encounter)
        changes = changes_between(originals, fight.combatants, ids, encounters, leavers)
    return Resolution(seed=seed, state=fight.state, results=results, changes=changes)


def _work_of(result: Result) -> int:
    listed: list[Sized] = [result.events, result.changes, result.unused_dice, result.unused_choices]
    listed += (c.after or c.before for c in result.changes if c.field == "order")
    return work_of_listing(listed, result.cast.values())


@contextmanager
def blame(state: State[Any], path: Path, index: int = 0) -> Iterator[None]:
    """Makes the errors of the command at `path` point into the request."""
    try:
        yield
    except RefusedError as refusal:
        refusal.command = index
        raise
    except IncompleteCombatantError as error:
        ids = [combatant.id for combatant in state.combatants]
        if error.who in ids:
            raise error.under("state", "combatants", ids.index(error.who)) from None
        raise error.under(*path, "combatant") from None
    except InvalidError as error:
        raise error.under(*path) from None


def _result_of(
    fight: Fight[Any, Any], outcome: Outcome | None, changes: list[Change], asked: str | None = None
) -> Result:
    """The record of the command that `fight` last began."""
    command = fight.command
    finished = outcome is not None
    return Result(
        outcome=outcome,
        dice=_nested(fight.used_dice),
        choices=_nested(fight.used_choices),
        unused_dice=left_unused(command.dice, fight.used_dice) if finished else [],
        unused_choices=left_unused(command.choices, fight.heeded) if finished else [],
        changes=changes,
        events=fight.events,
        cast=_cast(fight, asked),
    )


def _cast(fight: Fight[Any, Any], asked: str | None) -> dict[str, Combatant]:
    cast = {}
    for who in {asked, *(event.who for event in fight.events), *(e.other for e in fight.events)}:
        if who is not None:
            earlier, later = fight.before.get(who), fight.combatants.get(who)
            # Someone who was hidden when the command began stays hidden in its events.
            if earlier and (later is None or earlier.hidden):
                later = earlier
            cast[who] = later or Combatant(id=who, hidden=True)
    return cast


def _nested(flat: Mapping[tuple[str, str], T]) -> dict[str, dict[str, T]]:
    nested: dict[str, dict[str, T]] = {}
    for (who, key), value in flat.items():
        nested.setdefault(who, {})[key] = value
    return nested


def _merged(
    given: Mapping[str, dict[str, T]], used: Mapping[str, dict[str, T]]
) -> dict[str, dict[str, T]]:
    return {who: given.get(who, {}) | used.get(who, {}) for who in {**given, **used}}


def _paused(
    seed: str, state: State[C], commands: Sequence[Command], results: list[Result], prompt: Prompt
) -> Resolution[C]:
    resume = list(commands)
    for index, result in enumerate(results):
        command = commands[index]
        resume[index] = altered(
            command,
            dice=_merged(command.dice, result.dice),
            choices=_merged(command.choices, result.choices),
        )
        result.changes = []
    return Resolution(
        seed=seed, state=state, results=results, changes=[], prompt=prompt, resume=resume
    )
