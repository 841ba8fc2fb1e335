"""The cells and creatures that a player's side can see, and what it remembers of the ground."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Annotated, Any, Final

from rulekeeper.core.errors import invalid
from rulekeeper.core.model.map import (
    MAX_DOORS,
    MAX_MARKED,
    SIDE_KINDS,
    TERRAIN_KINDS,
    Coordinate,
    Height,
    Map,
    Sides,
)
from rulekeeper.core.model.shapes import Id, Size, copy_with
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.fight import AnyFight
from rulekeeper.core.space.grids import Cell

FOG_RADIUS: Final = 20
"""How far the ground is seen, as open ground has no end. Creatures are seen at any distance."""
MAX_EXPLORED: Final = MAX_MARKED


@dataclass(frozen=True, kw_only=True)
class Memory:
    """What a side has seen of one map. Keep it, and send it back unread."""

    runs: Annotated[
        tuple[tuple[Coordinate, Coordinate, Coordinate], ...],
        Size(0, MAX_EXPLORED),
        "Cells in a row: the row, then the first and the last.",
    ] = ()
    open_doors: Annotated[
        tuple[Id, ...], Size(0, MAX_DOORS), "The doors that were open when they were last seen."
    ] = ()

    def cells(self) -> set[Cell]:
        if sum(max(0, last - first + 1) for _, first, last in self.runs) > MAX_EXPLORED:
            raise invalid(f"It holds at most {MAX_EXPLORED:,} cells.", "memory", "runs")
        return {(q, row) for row, first, last in self.runs for q in range(first, last + 1)}


def memory_of(known: Map, explored: set[Cell]) -> Memory:
    in_rows = sorted((row, q) for q, row in explored)
    runs = []
    # Along a run, a cell's column and its place in the list grow in step.
    for (row, _), run in groupby(enumerate(in_rows), lambda e: (e[1][0], e[1][1] - e[0])):
        columns = [q for _, (_, q) in run]
        runs.append((row, columns[0], columns[-1]))
    return Memory(runs=tuple(runs), open_doors=tuple(d.id for d in known.doors if d.open))


def side_of(fight: AnyFight, controls: Collection[str] = ()) -> list[Combatant]:
    """Those with these ids and their allies. With no ids, the players' characters and theirs."""
    everyone = [w for w in fight.combatants.values() if w.id in controls or not w.withheld]
    own = [who for who in everyone if (who.id in controls if controls else who.player)]
    return [who for who in everyone if any(not who.is_foe_of(each) for each in own)]


def _viewers(fight: AnyFight, side: list[Combatant]) -> list[Combatant]:
    return [who for who in side if who.at is not None and not fight.game.is_down(who)]


def out_of_sight(
    fight: AnyFight, side: list[Combatant], creatures: Iterable[Combatant]
) -> dict[str, Combatant]:
    """A side sees through those of it who are up. It knows where its own are, and who is off
    the map."""
    viewers, own = _viewers(fight, side), {who.id for who in side}
    return {
        who.id: who
        for who in creatures
        if who.id not in own
        and positions.on_map(fight, who)
        and not any(positions.sees(fight, viewer, who) for viewer in viewers)
    }


def cells_in_sight(fight: AnyFight, side: list[Combatant], seen: list[Combatant]) -> set[Cell]:
    """With the cells of the creatures that are `seen`, and the rock that borders on it all."""
    cells = set(positions.cells_filled(fight, [who for who in seen if who.at is not None]))
    for viewer in _viewers(fight, side):
        cells.update(positions.radius(fight, positions.position(viewer), FOG_RADIUS))
    layout = positions.layout_of(fight)
    around = {beside for cell in cells for beside in layout.grid.neighbours(cell)}
    return cells | (around & layout.solid)


def known_part(ground: Map, seen: set[Cell], explored: set[Cell], memory: Memory) -> Map:
    """The map without its edge, which would tell how large the place is.

    Out of sight, a door is as it was last seen, and there are no zones.
    """

    def kept(cells: tuple[Cell, ...], among: set[Cell] = explored) -> tuple[Cell, ...]:
        return tuple(cell for cell in cells if cell in among)

    def beside(sides: Sides) -> Sides:
        return tuple(side for side in sides if not open_cells.isdisjoint(side))

    open_cells, open_in_sight = explored - ground.layout.solid, seen - ground.layout.solid
    lists: dict[str, tuple[Any, ...]] = {k: kept(ground.members(k)) for k in TERRAIN_KINDS}
    lists |= {kind: beside(ground.members(kind)) for kind in SIDE_KINDS}
    doors = []
    for door in ground.doors:
        if sides := beside(door.sides):
            is_in_sight = any(not open_in_sight.isdisjoint(side) for side in sides)
            is_open = door.open if is_in_sight else door.id in memory.open_doors
            doors.append(copy_with(door, sides=sides, open=is_open))
    return Map(
        grid=ground.grid,
        doors=tuple(doors),
        heights=tuple(
            Height(level=h.level, cells=cells) for h in ground.heights if (cells := kept(h.cells))
        ),
        zones=tuple(copy_with(z, cells=c) for z in ground.zones if (c := kept(z.cells, seen))),
    ).with_lists(lists)
