"""A fight in the terminal. Every line but the few in `_WORDS` is the service's to read."""

import argparse
import io
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Final

from rulekeeper_bridge import ServiceError, Table, TableFileError
from rulekeeper_cli.analysis.fight_file import UsageError
from rulekeeper_cli.playing.history import numbered_log, undo_last, undo_steps
from rulekeeper_cli.playing.opening import open_table
from rulekeeper_cli.playing.turns import Turn, play_monsters, said
from rulekeeper_cli.source_locations import UnusableFileError
from rulekeeper_cli.terminal import (
    ERROR,
    FAILED,
    INTERRUPTED,
    PASSED,
    print_errors,
    print_lines,
    printable,
)
from rulekeeper_schemas.files.documents import DocumentError

_WORDS: Final = (
    "The terminal's own words: auto (the tactic plays this turn), log, undo, undo 3, quit."
)
_LOG_LENGTH: Final = 20


def run(args: argparse.Namespace) -> int:
    try:
        table, which = open_table(args)
        print_lines([which, f"Type a command, or help. {_WORDS}"])
        return Session(table, is_manual=args.manual).play()
    except UnusableFileError as error:
        print_errors(map(str, error.findings))
    except ServiceError as error:
        print_errors([error.detail])
    except (DocumentError, TableFileError, UsageError) as error:
        print_errors([str(error)])
    return ERROR


class Session:
    def __init__(self, table: Table, *, is_manual: bool) -> None:
        self._table, self._is_manual = table, is_manual

    def play(self) -> int:
        """Returns the exit status. Raises `TableFileError` rather than play on unsaved."""
        is_typed = sys.stdin.isatty()
        if isinstance(sys.stdin, io.TextIOWrapper):
            encoding = None if is_typed else "utf-8-sig"
            sys.stdin.reconfigure(encoding=encoding, errors="replace", newline=None)
        status = PASSED
        try:
            self._tell(self._opening())
            for line in filter(None, self._typed() if is_typed else _piped()):
                if line.lower() in ("quit", "exit"):
                    break
                if not self._tell(self._hear(line)) and not is_typed:
                    status = FAILED
        except EOFError:
            print_lines([""])
        except KeyboardInterrupt:
            print_lines([""])
            status = INTERRUPTED
        print_lines([f"Saved in {self._table.path}."])
        return status

    def _typed(self) -> Iterator[str]:
        with suppress(ImportError):
            import readline  # noqa: F401, PLC0415 - gives `input` its history; Windows has none
        while True:
            mover = Turn(self._table).mover
            who = "answer" if self._table.is_waiting else mover.label if mover else "GM"
            yield input(f"{printable(who)}> ").strip()

    def _tell(self, lines: Iterable[str]) -> bool:
        """False if they end in a refusal."""
        try:
            for line in lines:
                print_lines([line])
        except (ServiceError, UsageError) as error:
            cause = error.detail if isinstance(error, ServiceError) else str(error)
            print_lines([cause], "! ", sys.stderr)
            return False
        return True

    def _opening(self) -> Iterator[str]:
        yield from self._table.view()["text"].splitlines()
        yield from said(self._table.ask()) if self._table.is_waiting else [str(Turn(self._table))]

    def _hear(self, line: str) -> Iterator[str]:
        words = line.lower()
        if undo := re.fullmatch(r"undo(?:\s+([1-9][0-9]{0,3}))?", words):
            yield from self._undo(int(undo[1] or 1))
        elif words.split()[0] == "undo":
            raise UsageError("Type undo, or undo and a number from the log, such as undo 3.")
        elif words == "log":
            yield from numbered_log(self._table, _LOG_LENGTH)
        else:
            yield from self._play(line)
            if words == "help":
                yield _WORDS

    def _undo(self, count: int) -> Iterator[str]:
        """The monsters do not play on afterwards, or nobody could undo past their turns."""
        most = len(undo_steps(self._table)) + self._table.is_waiting
        if count > most > 0:
            raise UsageError(f"Only {most} can be undone.")
        for _ in range(count):
            yield undo_last(self._table)
        yield str(Turn(self._table))

    def _play(self, line: str) -> Iterator[str]:
        table, before = self._table, Turn(self._table)
        if line.lower() == "auto":
            if before.mover is None:
                raise UsageError(str(before))
            reply = table.play(turn=True)
        else:
            reply = table.answer(line) if table.is_waiting else table.play(line)
        yield from said(reply)
        after = Turn(table)
        has_turn_passed = after.mover and after.place != before.place
        # Within a monster's turn the GM has taken over, and with no players nothing would stop it.
        if has_turn_passed and not self._is_manual and any(who.player for who in after.everyone):
            for monsters in play_monsters(table):
                yield from said(monsters)
            after = Turn(table)
        if not table.is_waiting and (has_turn_passed or after.is_contested != before.is_contested):
            yield from ("", *table.view()["text"].splitlines(), str(after))


def _piped() -> Iterator[str]:
    for line in map(str.strip, sys.stdin):
        print_lines([f"> {line}"] if line else [])
        yield line
