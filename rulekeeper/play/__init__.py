"""Plays commands or a whole turn one command at a time, up to a prompt or a refusal."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Final, NamedTuple

from rulekeeper.core.commands.results import Result, with_inputs
from rulekeeper.core.errors import Fault, InvalidError, RefusedError
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.commands import Command, EndTurn, LaterEntry
from rulekeeper.core.model.shapes import Count, Id, Size, Sparse, copy_with
from rulekeeper.core.model.state import State
from rulekeeper.core.narration.public_form import plain_detail
from rulekeeper.core.players.knowledge import known_state
from rulekeeper.core.players.rights import Player
from rulekeeper.core.resolve import Resolution, resolve
from rulekeeper.core.runtime.budget import MAX_COMMANDS_IN_A_TURN, UNITS_PER_ENTRY
from rulekeeper.core.work import current_meter
from rulekeeper.tactician.advice import next_command

MAX_COMMANDS: Final = 100
Commands = Annotated[tuple[Command, ...], Size(0, MAX_COMMANDS)]


@dataclass(frozen=True, kw_only=True)
class Agenda(Sparse):
    """What is still to be played."""

    commands: Annotated[Commands, "The commands, the next one first."] = ()
    follows: Annotated[
        tuple[bool, ...],
        Size(0, MAX_COMMANDS),
        "For each, whether it comes from the same words as the one before.",
    ] = ()
    why: Annotated[str | None, "Why a tactic chose the next one."] = None
    turn: Annotated[Id | None, "Whose tactic plays on, once the commands are played."] = None
    chosen: Annotated[Count, "How many commands that tactic has chosen in this turn."] = 0
    sender: Annotated[Player | None, "The player who sent them, unless the GM did."] = None


class Step(NamedTuple):
    """One command, which was played or is waiting."""

    before: State[Any]
    resolution: Resolution[Any]
    why: str | None
    follows: bool

    @property
    def result(self) -> Result:
        return self.resolution.results[0]

    @property
    def entry(self) -> LaterEntry:
        command = with_inputs(self.result.command, self.result)
        changes = tuple(self.result.changes)
        return LaterEntry(command=command, changes=changes, why=self.why, follows=self.follows)


@dataclass
class Played:
    state: State[Any]
    steps: list[Step] = field(default_factory=list)
    """The commands that stay played."""
    waiting: Step | None = None
    rest: Agenda | None = None
    """If a command is waiting: that one, with its dice and choices so far, and what follows."""
    refused: RefusedError | InvalidError | None = None


def play(game: AnyGame, state: State[Any], seed: str, agenda: Agenda) -> Played:
    """`state` is normalized. A refusal is raised only if nothing was played before it."""
    played = Played(state)
    while agenda.commands or agenda.turn:
        current_meter().charge(UNITS_PER_ENTRY * len(played.state.combatants))
        try:
            agenda = _with_next_command(game, played.state, agenda)
            resolution = _resolve(game, played.state, agenda.commands[0], seed, agenda.sender)
        except (RefusedError, InvalidError) as error:
            played.refused = _numbered(error, len(played.steps))
            if not played.steps:
                raise played.refused from None
            break
        step = Step(played.state, resolution, agenda.why, any(agenda.follows[:1]))
        if resolution.resume:
            played.waiting = step
            played.rest = replace(agenda, commands=(*resolution.resume, *agenda.commands[1:]))
            break
        played.steps.append(step)
        played.state = resolution.state
        turn = agenda.turn if _turn_goes_on(step, agenda.turn) else None
        agenda = replace(
            agenda, commands=agenda.commands[1:], follows=agenda.follows[1:], why=None, turn=turn
        )
    return played


def _with_next_command(game: AnyGame, state: State[Any], agenda: Agenda) -> Agenda:
    if agenda.commands or agenda.turn is None:
        return agenda
    command: Command
    if agenda.chosen < MAX_COMMANDS_IN_A_TURN:
        command, why = next_command(game, known_state(game, state, agenda.sender), agenda.turn)
    else:
        command, why = EndTurn(type="end_turn", actor=agenda.turn), "The turn has gone on too long."
    return replace(agenda, commands=(command,), why=why, chosen=agenda.chosen + 1)


def _turn_goes_on(step: Step, actor: str | None) -> bool:
    encounter = step.resolution.state.encounter
    is_theirs = encounter is None or encounter.turn == actor
    return is_theirs and not isinstance(step.result.command, EndTurn)


def _resolve(
    game: AnyGame, state: State[Any], command: Command, seed: str, sender: Player | None
) -> Resolution[Any]:
    """A player is refused in the words that the table would give, were it as they know it."""
    if sender is None:
        return resolve(game, state, [command], seed)
    expected = _rehearse(game, state, command, sender)
    try:
        return resolve(game, state, [command], seed)
    except RefusedError as error:
        raise expected or RefusedError(error.code, "", plain_detail(error)) from None
    except InvalidError as error:
        raise expected or InvalidError(Fault(("commands", 0), plain_detail(error))) from None


def _rehearse(
    game: AnyGame, state: State[Any], command: Command, sender: Player
) -> RefusedError | None:
    """Tries the command, with other dice, on the table that the player knows.

    So naming someone withheld is invalid. A refusal is only returned, as a hidden target's real
    numbers may allow what its stand-in's do not.
    """
    dice = {who: own for who, own in command.dice.items() if who in sender.controls}
    choices = {who: own for who, own in command.choices.items() if who in sender.controls}
    known = known_state(game, state, sender)
    try:
        resolve(game, known, [copy_with(command, dice=dice, choices=choices)], "")
    except RefusedError as error:
        return error
    return None


def _numbered(error: RefusedError | InvalidError, index: int) -> RefusedError | InvalidError:
    """The error of a command that was resolved alone, for its place among several."""
    if isinstance(error, RefusedError):
        error.command = index
        return error
    return InvalidError(
        *(
            Fault(("commands", index, *f.path[2:]), f.detail) if f.path[0] == "commands" else f
            for f in error.faults
        )
    )
