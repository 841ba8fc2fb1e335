"""GitHub's Markdown, in which whatever a user wrote stays text."""

import re
from collections.abc import Iterable, Iterator, Sequence

from rulekeeper_cli.terminal import printable


def code(text: str) -> str:
    """A code span: unlike escapes, it also stops mentions, links and emoji."""
    text = printable(text)
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    gap = " " if not text or (text.strip() and {text[0], text[-1]} & {"`", " "}) else ""
    return f"{fence}{gap}{text}{gap}{fence}"


def _row(cells: Iterable[str]) -> str:
    # Renderers disagree on a pipe that follows a backslash, so that pipe is written as \x7c.
    safe = (cell.replace("\\|", "\\\\x7c").replace("|", "\\|") for cell in cells)
    return f"| {' | '.join(safe)} |"


def table(head: Sequence[str], rows: Iterable[Sequence[str]], align: str) -> Iterator[str]:
    """`align` has `<` or `>` for each column."""
    yield _row(head)
    yield _row("---" if side == "<" else "---:" for side in align)
    yield from map(_row, rows)
    yield ""


def folded(summary: str, lines: Iterable[str]) -> Iterator[str]:
    yield from (f"<details><summary>{summary}</summary>", "", *lines, "</details>", "")
