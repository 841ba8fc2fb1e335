"""Where words point on the map: a cell, so many steps in a direction, or a door."""

from typing import Final

from rulekeeper.core.names import quote
from rulekeeper.core.runtime import positions
from rulekeeper.core.space.cell_names import CELL_NAME, cell_named, why_no_cell
from rulekeeper.core.space.grids import Cell
from rulekeeper_schemas.parsing.draft import Draft, some_of
from rulekeeper_schemas.parsing.field_types import CELL, cells_in
from rulekeeper_schemas.parsing.names import IN_FULL, Match, Name, best, matches
from rulekeeper_schemas.parsing.people import NEAREST, placed_actor
from rulekeeper_schemas.parsing.words import count_in, first

STEPS: Final = [
    unit + plural
    for unit in ("hex", "square", "cell", "step", "space", "tile")
    for plural in ("", "s", "es")
]
_DIRECTIONS: Final = [
    Name(step, spellings[0], tuple(spellings))
    for step, *spellings in (
        ((0, -1), "north", "n"),
        ((1, -1), "northeast", "ne"),
        ((1, 0), "east", "e", "right"),
        ((1, 1), "southeast", "se"),
        ((0, 1), "south", "s"),
        ((-1, 1), "southwest", "sw"),
        ((-1, 0), "west", "w", "left"),
        ((-1, -1), "northwest", "nw"),
    )
]
_ON_HEXES: Final = {(1, 1): (0, 1), (-1, -1): (0, -1), (0, 1): None, (0, -1): None}


def cell_in(draft: Draft, words: list[str]) -> tuple[list[int], int] | None:
    """For `3,2`, `C4` or `cell C4`: the cell, and how many words name it."""
    is_said = first(words) in STEPS and len(words) > 1
    word = words[is_said] if words else ""
    if CELL.fullmatch(word):
        return cells_in(word)[0], 1 + is_said
    if not CELL_NAME.fullmatch(word):
        return None
    layout = draft.state.map.layout if draft.state.map else None
    cell = cell_named(layout, word)
    named = [] if is_said else best(matches(words, draft.combatants))
    if cell and named:
        either = f"a cell or {quote(named[0].name.label)}"
        raise draft.error(f"{quote(word)} could be {either}: say 'cell {word}', or the name.")
    if cell is None and not named and (is_said or word[1].isdigit()):
        raise draft.error(why_no_cell(layout, word.upper()))
    return (list(cell), 1 + is_said) if cell else None


def steps_in(draft: Draft, words: list[str], usual: int | None) -> tuple[Cell, int] | None:
    """For `2 east` or `east 2 hexes`: the offset, and how many words give it."""
    count, used = _count_of_steps(words)
    used += 2 * ([word.lower() for word in words[used : used + 2]] == ["to", "the"] and used > 0)
    found = draft.find(words[used:], _DIRECTIONS, in_part=False)
    if found is None:
        return None
    label, (across, down) = found.name.label, found.name.value
    if count is None and first(words) == "right" and first(words[1:]).isalpha():
        return None
    placed_actor(draft, label)
    used += found.length
    if count is None:
        count, more = _count_of_steps(words[used:])
        used += more
    if (count := usual if count is None else count) is None:
        raise draft.error(f"Say how far, as in '2 {label}'.")
    if positions.layout_of(draft.fight).grid.unit == "hex":
        if not (step := _ON_HEXES.get((across, down), (across, down))):
            raise draft.error(f"No hex lies due {label}: say {label}east or {label}west.")
        across, down = step
    return (count * across, count * down), used


def _count_of_steps(words: list[str]) -> tuple[int | None, int]:
    count = count_in(first(words))
    return count, 0 if count is None else 1 + (first(words[1:]) in STEPS)


def doors_in(draft: Draft, words: list[str]) -> list[Match]:
    """The doors that the first words fit best. `door` alone fits them all."""
    doors = draft.state.map.doors if draft.state.map else ()
    if first(words) in NEAREST and first(words[1:]) == "door" and doors:
        actor = placed_actor(draft, words[0])
        far = {
            door.id: min(positions.distance(draft.fight, actor, c) for s in door.sides for c in s)
            for door in doors
        }
        nearest = min(far.values())
        return [Match(2, IN_FULL, Name(d, d, ())) for d in far if far[d] == nearest]
    names = [Name(d.id, d.id, (d.id, f"door {d.id}", f"{d.id} door")) for d in doors]
    if first(words) == "it":
        return [Match(1, IN_FULL, n) for n in names if n.value == draft.setting.last_named]
    found = best(matches(words, names))
    if first(words) == "door" and not (found and found[0].length > 1):
        if count_in(first(words[1:])) is not None:
            known = f" There are {some_of(door.id for door in doors)}." if doors else ""
            raise draft.error(f"There is no door {words[1]}.{known}")
        return [Match(1, IN_FULL, name) for name in names]
    return found
