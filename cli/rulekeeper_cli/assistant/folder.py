"""The one folder that an assistant's tools read and write."""

import os
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from rulekeeper.core.names import quote, unknown
from rulekeeper_bridge import Table
from rulekeeper_cli.analysis.fight_file import UsageError
from rulekeeper_cli.in_process import InProcessClient
from rulekeeper_cli.playing.opening import SAVED_SUFFIX

MAX_NAME: Final = 50
"""Of four bytes each, with the suffix of a draft, these still fit a file name's 255."""
_WINDOWS_DEVICE: Final = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


def _stem(name: str) -> str:
    """The same for names that some file system would not tell apart."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "-".join(re.findall(r"[^ _-]+", folded))


class Folder:
    def __init__(self, path: Path) -> None:
        """Makes it if need be. Raises `OSError`."""
        self.path = Path(os.path.realpath(os.path.expanduser(path)))
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)

    def fights(self) -> dict[str, Path]:
        """By name, the last played first."""
        found = {p: p.name.removesuffix(SAVED_SUFFIX) for p in self.files([SAVED_SUFFIX])}
        return {found[p]: p for p in sorted(found, key=os.path.getmtime, reverse=True)}

    def files(self, suffixes: Sequence[str]) -> list[Path]:
        """A link is left out, as it may lead anywhere."""
        named = (p for p in self.path.iterdir() if p.name.lower().endswith(tuple(suffixes)))
        return sorted(p for p in named if p.is_file() and not p.is_symlink() and p.name[0] != ".")

    def open(self, name: str) -> Table:
        """The file is read afresh for each call, since `rulekeeper play` may have played on."""
        fights = self.fights()
        alike = [name] if name in fights else [n for n in fights if _stem(n) == _stem(name)]
        if len(alike) != 1:
            raise UsageError(unknown("fight", name, fights))
        return Table.open(fights[alike[0]], InProcessClient())

    def new_path(self, name: str) -> Path:
        stem = _stem(name)
        is_plain = all(c == "-" or unicodedata.category(c)[0] in "LMN" for c in stem)
        if not (is_plain and 0 < len(stem) <= MAX_NAME):
            raise UsageError(f"Name a fight with 1 to {MAX_NAME} letters, digits and spaces.")
        if _WINDOWS_DEVICE.fullmatch(stem):
            raise UsageError(f"{quote(name)} is a device on Windows. Choose another name.")
        path = self.path / f"{stem}{SAVED_SUFFIX}"
        if os.path.lexists(path) or stem in map(_stem, self.fights()):
            raise UsageError(f"There is already a fight called {quote(stem)}. Choose another name.")
        return path

    def given_file(self, name: str, suffixes: Sequence[str]) -> Path:
        """A file that the user has put here. A saved fight is none, since it holds its seed."""
        files = {p.name: p for p in self.files(suffixes) if p not in self.fights().values()}
        if name not in files:
            where = f"It must be a {', '.join(suffixes)} file that the user has put in {self.path}."
            raise UsageError(f"{unknown('file', name, files)} {where}")
        return files[name]
