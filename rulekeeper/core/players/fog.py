"""The cells and creatures that a player's side can see."""

from typing import Any, Final

from rulekeeper.core.model.map import SIDE_KINDS, TERRAIN_KINDS, Height, Map, Sides
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.players.rights import Player
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.fight import AnyFight
from rulekeeper.core.space.grids import Cell

FOG_RADIUS: Final = 20
"""How far the ground is seen, as open ground has no end. Creatures are seen at any distance."""


def in_sight(fight: AnyFight, player: Player) -> tuple[list[Combatant], set[Cell]]:
    """The side sees through those of it who are up. It knows where its own are, and who is off
    the map."""
    own = [fight.combatants[who] for who in player.controls]
    side = [w for w in fight.combatants.values() if any(not w.is_foe_of(each) for each in own)]
    viewers = [who for who in side if who.at is not None and not fight.game.is_down(who)]
    creatures = [
        who
        for who in fight.combatants.values()
        if who.at is None or who in side or any(positions.sees(fight, v, who) for v in viewers)
    ]
    cells = set(positions.cells_filled(fight, [who for who in creatures if who.at is not None]))
    for viewer in viewers:
        cells.update(positions.radius(fight, positions.position(viewer), FOG_RADIUS))
    layout = positions.layout_of(fight)
    around = {beside for cell in cells for beside in layout.grid.neighbours(cell)}
    return creatures, cells | (around & layout.solid)


def seen_part(ground: Map, seen: set[Cell]) -> Map:
    """The map without its edge, which would tell how large the place is."""

    def kept(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
        return tuple(cell for cell in cells if cell in seen)

    def beside(sides: Sides) -> Sides:
        return tuple(side for side in sides if not open_cells.isdisjoint(side))

    open_cells = seen - ground.layout.solid
    lists: dict[str, tuple[Any, ...]] = {k: kept(ground.members(k)) for k in TERRAIN_KINDS}
    lists |= {kind: beside(ground.members(kind)) for kind in SIDE_KINDS}
    return Map(
        grid=ground.grid,
        doors=tuple(
            copy_with(door, sides=sides) for door in ground.doors if (sides := beside(door.sides))
        ),
        heights=tuple(
            Height(level=h.level, cells=cells) for h in ground.heights if (cells := kept(h.cells))
        ),
        zones=tuple(copy_with(z, cells=cells) for z in ground.zones if (cells := kept(z.cells))),
    ).with_lists(lists)
