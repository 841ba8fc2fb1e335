"""Finds the scenario files that paths stand for."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Final

SUFFIXES: Final = (".yaml", ".yml", ".json")
EDITOR_SCHEMA: Final = ".schema.json"


class NoFilesError(Exception):
    """A folder cannot be listed, or has no scenario file. The message says which."""


def scenario_files(path: Path, rules: Path | None) -> list[Path]:
    """The file itself, or those in a folder at any depth, less the file of house `rules`."""
    if not os.path.isdir(path):
        return [path]
    try:
        found = list(_under(path, set()))
    except OSError as error:
        raise NoFilesError(f"{error.filename}: Cannot list it: {error.strerror}.") from None
    skipped = rules and os.path.realpath(rules)
    if files := [file for file in found if os.path.realpath(file) != skipped]:
        return files
    raise NoFilesError(f"{path}: No scenario found: it holds no {', '.join(SUFFIXES)} file.")


def _under(folder: Path, visited: set[str]) -> Iterator[Path]:
    """Walks the folder. It follows links, as skipped scenarios would look like a clean run."""
    visited.add(os.path.realpath(folder))
    for entry in sorted(folder.iterdir()):
        name = entry.name.lower()
        if name.startswith("."):
            continue
        if entry.is_dir():
            if os.path.realpath(entry) not in visited:
                yield from _under(entry, visited)
        elif name.endswith(SUFFIXES) and not name.endswith(EDITOR_SCHEMA):
            yield entry
