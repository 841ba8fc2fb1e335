"""A map from a room drawn in characters, one for each cell."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Final, Literal, NamedTuple

from rulekeeper.core.errors import MAX_FAULTS, Fault, InvalidError, invalid
from rulekeeper.core.model.map import TERRAIN_KINDS, Bounds
from rulekeeper.core.names import quote
from rulekeeper.core.space.grids import GRIDS, Cell, Grid, Side, plus
from rulekeeper.core.text.picture import SIDE_SYMBOLS, SYMBOLS
from rulekeeper.core.work import current_meter
from rulekeeper.importing import imported

FLOOR: Final = "."
SHUT_DOOR, OPEN_DOOR, WINDOW = (SIDE_SYMBOLS[kind] for kind in ("door", "open_door", "window"))
_SOLID: Final = SYMBOLS["solid"]
_MEANINGS: Final = {
    FLOOR: "floor",
    **{SYMBOLS[kind]: kind for kind in TERRAIN_KINDS},
    SHUT_DOOR: "shut door",
    OPEN_DOOR: "open door",
    WINDOW: "window",
}
_AS_TYPED: Final = str.maketrans("\u2018\u2019\u201c\u201d\xa0", "''\"\" ", "\ufeff")
"""Undoes what phones and word processors do to quotes and spaces."""
_UNITS_PER_CELL: Final = 4
_UNITS_PER_OPENING: Final = 80


class _Line(NamedTuple):
    number: int
    text: str

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip(" "))


class _Mark(NamedTuple):
    character: str
    line: int
    column: int

    @property
    def where(self) -> str:
        return f"line {self.line}, column {self.column}"


def _lines(text: str) -> list[_Line]:
    """Those that are not blank."""
    numbered = enumerate(text.translate(_AS_TYPED).splitlines(), 1)
    lines = [_Line(number, line.rstrip()) for number, line in numbered if line.strip()]
    if not lines:
        raise invalid("The drawing is blank.")
    return lines


def _check_characters(lines: list[_Line]) -> None:
    """Names each unknown character once, where it first appears."""
    faults: list[Fault] = []
    seen = {" ", *_MEANINGS}
    for number, text in lines:
        for character in dict.fromkeys(text):
            if not (character in seen or character.isalnum()) and len(faults) < MAX_FAULTS:
                seen.add(character)
                where = _Mark(character, number, text.index(character) + 1).where
                faults.append(Fault((), f"Unknown character {quote(character)} at {where}."))
    if faults:
        key = ", ".join(f"{character} {meaning}" for character, meaning in _MEANINGS.items())
        first = Fault((), f"{faults[0].detail} Draw with {key}, and letters or digits for places.")
        raise InvalidError(first, *faults[1:])


def _is_spaced(lines: list[_Line]) -> bool:
    """Whether a space follows each cell, as in `# . . #`."""
    if any(line.text[line.indent + 1 :: 2].strip() for line in lines):
        return False
    return any(re.search(r"\S \S", line.text) for line in lines)


def _cells(lines: list[_Line], grid: Grid) -> tuple[dict[Cell, _Mark], Bounds]:
    """Every cell of the rectangle, in reading order. Short lines are filled with spaces."""
    stride, margin = 2 if _is_spaced(lines) else 1, min(line.indent for line in lines)
    shifts = [(line.indent - margin) % stride for line in lines]
    # A hex in an odd row is half a cell to the right, so an indented first line is row 1.
    top = shifts[0]
    if any(shifts):
        if grid.unit != "hex":
            raise invalid("Its lines are staggered, as hexes are. Give `grid: hex`, or align them.")
        for row, (line, shift) in enumerate(zip(lines, shifts, strict=True), top):
            if shift != row % 2:
                raise invalid(f"Line {line.number} is not half a hex to one side of the last.")
    starts = [margin + shift for shift in shifts]
    width = max(len(line.text[start::stride]) for line, start in zip(lines, starts, strict=True))
    imported.check_size(width, len(lines))
    current_meter().charge(width * len(lines) * _UNITS_PER_CELL)
    marks = {
        grid.cell_at(column, row): _Mark(character, line.number, start + column * stride + 1)
        for row, (line, start) in enumerate(zip(lines, starts, strict=True), top)
        for column, character in enumerate(line.text[start::stride].ljust(width))
    }
    return marks, Bounds(columns=(0, width - 1), rows=(top, top + len(lines) - 1))


class _Room:
    def __init__(self, marks: dict[Cell, _Mark], grid: Grid) -> None:
        self._marks, self._grid = marks, grid
        self.cells: dict[str, list[Cell]] = defaultdict(list)
        self.warnings: list[str] = []
        has_floor = any(mark.character == FLOOR for mark in marks.values())
        space = _SOLID if has_floor else FLOOR
        for cell, mark in marks.items():
            self.cells[space if mark.character == " " else mark.character].append(cell)
        self._open = marks.keys() - self.cells[_SOLID]
        spaces = (cell for cell in self.cells[_SOLID] if marks[cell].character == " ")
        if gap := next(filter(self._open_beside, spaces), None):
            self.warnings.append(
                f"Blanks, as at {marks[gap].where}, are solid, since floor is drawn with dots."
            )

    def _open_beside(self, cell: Cell) -> list[Cell]:
        return [each for side in self._grid.sides if (each := plus(cell, side)) in self._open]

    def openings(self, character: str) -> Iterator[tuple[list[Side], str]]:
        """Each run of a door's or a window's character: its sides that face open cells, and where.

        So it fills its cells, and can be reached from either side, whichever way the wall runs.
        """
        unreached = set(self.cells[character])
        current_meter().charge(len(unreached) * _UNITS_PER_OPENING)
        for start in filter(unreached.__contains__, self.cells[character]):
            unreached.remove(start)
            run, sides, where = [start], [], self._marks[start].where
            for cell in run:
                for beside in self._open_beside(cell):
                    if beside in unreached:
                        unreached.remove(beside)
                        run.append(beside)
                    elif self._marks[beside].character != character:
                        sides.append((cell, beside))
            if not sides:
                raise invalid(f"The {_MEANINGS[character]} at {where} has no floor beside it.")
            yield sides, where

    def doors(self) -> list[tuple[list[Side], bool]]:
        doors = []
        for character in (SHUT_DOOR, OPEN_DOOR):
            for sides, where in self.openings(character):
                # The side between a shut door and an open one is the shut one's.
                own = [side for side in sides if self._marks[side[1]].character != SHUT_DOOR]
                imported.check_door(own, where)
                doors += [(own, character == OPEN_DOOR)] if own else []
        return doors


def read_characters(text: str, grid: Literal["hex", "square"]) -> imported.ImportedMap:
    lines = _lines(text)
    current_meter().charge(3 * len(lines) + len(text) // 4)
    _check_characters(lines)
    marks, bounds = _cells(lines, GRIDS[grid])
    room = _Room(marks, GRIDS[grid])
    windows = imported.sorted_sides(side for sides, _ in room.openings(WINDOW) for side in sides)
    terrain = {kind: tuple(room.cells[SYMBOLS[kind]]) for kind in TERRAIN_KINDS}
    doors = imported.numbered_doors(room.doors())
    ground = imported.built_map(grid, bounds, {**terrain, "windows": windows}, doors)
    places = {name: room.cells[name] for name in sorted(room.cells) if name.isalnum()}
    return imported.ImportedMap(ground, room.warnings, places=places)
