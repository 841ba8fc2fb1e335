"""Lines, tables, progress and errors on a terminal, and the exit statuses."""

import os
import sys
import time
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Final, TextIO

PASSED: Final = 0
FAILED: Final = 1
ERROR: Final = 2
INTERRUPTED: Final = 130
REDRAW_SECONDS: Final = 0.1


class OutputError(Exception):
    """Output cannot be written, as on a full disk."""


def printable(line: str) -> str:
    """Escapes the characters that could move a cursor, start a line or break XML."""
    if line.isprintable():
        return line
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in line)


@contextmanager
def _writing(stream: TextIO) -> Iterator[None]:
    try:
        yield
        stream.flush()
    except OSError as error:
        # Later writes, and the flush at exit, must not fail again.
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        # A broken pipe is a reader such as `head` that has seen enough.
        if not isinstance(error, BrokenPipeError):
            raise OutputError(f"Cannot write the output: {error.strerror}.") from None


def print_lines(lines: Iterable[str], indent: str = "", stream: TextIO | None = None) -> None:
    """Raises `OutputError` the first time that the stream fails, and then drops what follows."""
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    text = "".join(f"{indent}{printable(line)}\n" for line in lines)
    with _writing(stream):
        # A Windows pipe cannot encode every name.
        stream.write(text.encode(encoding, "backslashreplace").decode(encoding))


def print_errors(lines: Iterable[str]) -> None:
    with suppress(OutputError):
        print_lines(lines, "ERROR ", sys.stderr)


def print_document(text: str) -> None:
    """The same bytes on every system, for output that is saved as a file."""
    with _writing(sys.stdout):
        sys.stdout.buffer.write(text.encode())


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(c) in "WF" for c in text)
    return len(text) + wide - sum(bool(unicodedata.combining(c)) for c in text)


def table(
    rows: Iterable[Sequence[str]], align: str, indent: str = "", gap: int = 2
) -> Iterator[str]:
    """`align` has `<` or `>` for each column."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = [
            cell + fill if side == "<" else fill + cell
            for cell, width, side in zip(row, widths, align, strict=True)
            for fill in [" " * (width - _width(cell))]
        ]
        yield (indent + (" " * gap).join(padded)).rstrip()


class Progress:
    """Counts fights on stderr: in place on a terminal, and a line for each tenth in a log."""

    def __init__(
        self, total: int, what: str = "", *, is_shown: bool = True, unit: str = "fights"
    ) -> None:
        self.total, self.done, self.is_shown, self.unit = total, 0, is_shown, unit
        self._heading = f"{printable(what)}: " if what else ""
        self._drawn_at = 0.0

    def __call__(self, more: int) -> None:
        earlier, self.done = self.done, self.done + more
        if not self.is_shown:
            return
        share = self.done * 100 // self.total
        text = f"{self._heading}{self.done:,} of {self.total:,} {self.unit} ({share}%)"
        if not sys.stderr.isatty():
            if self.done * 10 // self.total > earlier * 10 // self.total:
                print(text, file=sys.stderr, flush=True)
        elif self.done == self.total or time.monotonic() - self._drawn_at > REDRAW_SECONDS:
            self._drawn_at = time.monotonic()
            print(f"\r{text}", end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        """Ends the progress line on a terminal, even if the count is unfinished."""
        if self._drawn_at:
            print(file=sys.stderr, flush=True)
