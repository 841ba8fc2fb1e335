"""Reads a map's file as it was saved, and prints what `import-map` makes of it."""

import argparse
import json
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any, Final

from rulekeeper import GAMES
from rulekeeper.core.errors import InvalidError, RulekeeperError, invalid
from rulekeeper.core.model.map import Map
from rulekeeper.core.space.cell_names import name_of
from rulekeeper.core.space.grids import Cell
from rulekeeper.core.text.picture import MAX_COLUMNS, MAX_ROWS, picture
from rulekeeper_cli.source_locations import dotted
from rulekeeper_cli.terminal import ERROR, print_errors, print_lines
from rulekeeper_schemas import operations
from rulekeeper_schemas.validation.builder import reply_schemas

MAX_BYTES: Final = 500_000_000
_UVTT_SUFFIXES: Final = (".dd2vtt", ".df2vtt", ".uvtt", ".json")
_ANY_GAME: Final = next(iter(GAMES))


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise invalid(f"The file is over the limit of {MAX_BYTES:,} bytes.")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise invalid(f"Cannot read it: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise invalid("It is not text in UTF-8, as a map's file must be.") from None


def source_in(path: Path) -> dict[str, Any]:
    """The file as a field of the request. No drawing starts with a brace."""
    text = _text_of(path)
    if path.suffix.lower() not in _UVTT_SUFFIXES and not text.lstrip().startswith("{"):
        return {"text": text}
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise invalid(f"It is cut short, or is not a Universal VTT file: {error}.") from None
    if not isinstance(document, dict):
        raise invalid("This is not a Universal VTT file, which is one JSON object.")
    return {"uvtt": document | {"image": None}}


def _pictures(ground: Map, places: dict[Cell, str]) -> Iterator[str]:
    """All of the map, in parts of the size that `view` shows."""
    assert ground.bounds is not None
    (left, right), (top, bottom) = ground.bounds.columns, ground.bounds.rows
    corners = product(range(top, bottom + 1, MAX_ROWS), range(left, right + 1, MAX_COLUMNS))
    for number, (row, column) in enumerate(corners):
        centre = ground.layout.grid.cell_at(column + MAX_COLUMNS // 2, row + MAX_ROWS // 2)
        yield from [""] * bool(number) + picture(ground, places, centre)


def _notes(ground: Map, places: dict[Cell, str], warnings: list[str]) -> Iterator[str]:
    for door in ground.doors:
        one, other = (name_of(ground.layout, cell) for cell in door.sides[0])
        yield f"{door.id} is between {one} and {other}."
    names: dict[str, list[str]] = {}
    for cell, place in places.items():
        names.setdefault(place, []).append(name_of(ground.layout, cell))
    yield from (f"Place {place} is at {', '.join(cells)}." for place, cells in names.items())
    yield from (f"WARNING {warning}" for warning in warnings)


def print_map(options: argparse.Namespace) -> int:
    """Returns the exit status."""
    try:
        body = source_in(options.file) | {"grid": options.grid, "compact": options.compact}
        reply = operations.call(_ANY_GAME, "import-map", body)
    except InvalidError as error:
        print_errors(
            ": ".join(filter(None, (str(options.file), dotted(fault.path[1:]), fault.detail)))
            for fault in error.faults
        )
        return ERROR
    except RulekeeperError as error:
        print_errors([f"{options.file}: {error}"])
        return ERROR
    ground = reply_schemas(GAMES[_ANY_GAME]).load(Map, reply["map"])
    places = {(q, r): place for place, cells in reply["places"].items() for q, r in cells}
    if options.picture:
        print_lines(_pictures(ground, places))
    else:
        print_lines([json.dumps(reply["map"], separators=(",", ": "))])
    print_lines(_notes(ground, places, reply["warnings"]), stream=sys.stderr)
    return 0
