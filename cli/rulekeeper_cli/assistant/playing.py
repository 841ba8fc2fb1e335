"""The tools that play a fight on, or take it back."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from rulekeeper_bridge import InvalidError, Table
from rulekeeper_bridge.replies import Json
from rulekeeper_cli.analysis.fight_file import UsageError
from rulekeeper_cli.assistant import arguments
from rulekeeper_cli.assistant.folder import Folder
from rulekeeper_cli.assistant.limits import Limits
from rulekeeper_cli.playing.history import undo_last
from rulekeeper_cli.playing.turns import Turn, play_monsters, said

_ENOUGH_TEXT: Final = 900
"""No further turn begins after this many characters, which leaves a long one room under 2 KB."""


class Referee(NamedTuple):
    """What the user launched the server with."""

    folder: Folder
    limits: Limits


def one_of(given: object, *names: str) -> None:
    if sum(getattr(given, name) is not None for name in names) != 1:
        raise UsageError(f"Give exactly one of: {', '.join(names)}.")


def play(referee: Referee, given: arguments.Play) -> Iterator[str]:
    one_of(given, "line", "commands")
    table = referee.folder.open(given.fight)
    if given.commands:
        yield from play_commands(referee, table, given.commands)
    else:
        try:
            commands = table.game.parse(table.state, given.line or "")["commands"]
        except InvalidError:
            # It may be a question, such as `help`. Nothing of this reply is saved.
            yield from said(table.game.play(table.state, text=given.line))
            return
        referee.limits.check_commands(table, commands)
        yield from said(table.play(given.line))
    yield from _what_next(table)


def play_commands(referee: Referee, table: Table, commands: Sequence[Json]) -> Iterator[str]:
    referee.limits.check_commands(table, commands)
    yield from said(table.play(commands=commands))


def play_turns(referee: Referee, given: arguments.PlayTurns) -> Iterator[str]:
    table, told = referee.folder.open(given.fight), 0
    is_one = given.actor is not None or table.is_waiting
    for reply in [table.play(turn=True, actor=given.actor)] if is_one else play_monsters(table):
        yield from said(reply)
        told += sum(map(len, reply["say"]))
        if told > _ENOUGH_TEXT:
            break
    if not told:
        raise UsageError(f"No monster is to play. {Turn(table)}")
    yield from _what_next(table)


def answer(referee: Referee, given: arguments.Answer) -> Iterator[str]:
    table = referee.folder.open(given.fight)
    referee.limits.check_answer(table, given.answer)
    yield from said(table.answer(given.answer))
    yield from _what_next(table)


def undo(referee: Referee, given: arguments.Undo) -> Iterator[str]:
    table = referee.folder.open(given.fight)
    referee.limits.check_undo(table)
    yield undo_last(table)
    yield from _what_next(table)


def _what_next(table: Table) -> Iterator[str]:
    turn = Turn(table)
    if table.is_waiting:
        yield "Next: answer."
    elif turn.is_contested and turn.mover:
        tool = "play, as its player says" if turn.mover.player else "play_turns, or play"
        yield f"Next, for {turn.mover.id}: {tool}."
    else:
        yield str(turn)
