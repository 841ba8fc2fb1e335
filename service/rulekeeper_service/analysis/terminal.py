"""Tables, bars, progress and errors on a terminal."""

import json
import os
import sys
import time
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any, Final

from rulekeeper_schemas.documents import DocumentError
from rulekeeper_service.scenarios.places import UnusableError
from rulekeeper_service.scenarios.suite import UNUSABLE, say
from rulekeeper_service.scenarios.wording import printable

BAR_WIDTH: Final = 30
REDRAW_SECONDS: Final = 0.1


class UsageError(Exception):
    """A flag that does not fit the file."""


def run(report: Callable[[], Iterable[str]]) -> int:
    """Prints the whole report, or else why there is none. Returns the exit status."""
    try:
        lines = list(report())
    except UnusableError as error:
        say(map(str, error.findings), "ERROR ", sys.stderr)
        return UNUSABLE
    except (DocumentError, UsageError) as error:
        say([str(error)], "ERROR ", sys.stderr)
        return UNUSABLE
    try:
        say(lines)
        sys.stdout.flush()
    except BrokenPipeError:
        # A reader such as `head` has seen enough; the flush at exit must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def json_lines(value: Any) -> list[str]:
    return json.dumps(value, indent=2).splitlines()


def percent(share: float | Fraction) -> str:
    """To one place, but never 0% for what can happen, nor 100% for what may not."""
    if 0 < share < 0.001:
        return "<0.1%"
    return ">99.9%" if 0.999 < share < 1 else f"{float(share):.1%}"


def pool_name(pool: str) -> str:
    return pool.upper() if len(pool) == 2 else pool.title()


def bar(share: float | Fraction) -> str:
    return "#" * round(share * BAR_WIDTH)


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(c) in "WF" for c in text)
    return len(text) + wide - sum(bool(unicodedata.combining(c)) for c in text)


def table(rows: Iterable[Sequence[str]], align: str, indent: str = "") -> Iterator[str]:
    """`align` has `<` or `>` for each column."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = [
            cell + gap if side == "<" else gap + cell
            for cell, width, side in zip(row, widths, align, strict=True)
            for gap in [" " * (width - _width(cell))]
        ]
        yield (indent + "  ".join(padded)).rstrip()


class Progress:
    """Counts fights on stderr: in place on a terminal, and a line for each tenth in a log."""

    def __init__(self, total: int) -> None:
        self.total, self.done = total, 0
        self._drawn_at = 0.0

    def __call__(self, more: int) -> None:
        earlier, self.done = self.done, self.done + more
        text = f"{self.done:,} of {self.total:,} fights ({self.done * 100 // self.total}%)"
        if not sys.stderr.isatty():
            if self.done * 10 // self.total > earlier * 10 // self.total:
                print(text, file=sys.stderr, flush=True)
        elif self.done == self.total:
            print(f"\r{text}", file=sys.stderr, flush=True)
        elif time.monotonic() - self._drawn_at > REDRAW_SECONDS:
            self._drawn_at = time.monotonic()
            print(f"\r{text}", end="", file=sys.stderr, flush=True)
