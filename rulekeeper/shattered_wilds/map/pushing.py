"""Forced movement."""

from typing import Final

from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.positions import Place, cells_of
from rulekeeper.core.space.grids import Cell, between_centres, plus
from rulekeeper.core.space.steps import Mover, obstacle
from rulekeeper.shattered_wilds.map.reach import release_stretched_grapples
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter

_ANY_DROP: Final = 1_000_000


def push_directions(fight: WildsFight, source: Place, target: Fighter) -> list[Cell]:
    """The direction that leads straightest away from the source, or two that tie."""
    onward = between_centres(cells_of(fight, source), cells_of(fight, target))
    return positions.layout_of(fight).grid.directions_nearest(onward)


def push(
    fight: WildsFight, source: Place, target: Fighter, hexes: int, rule: str, to: Cell | None = None
) -> None:
    """Pushes the target away from the source. Where two directions tie, `to` is the first cell."""
    layout, start = positions.layout_of(fight), positions.position(target)
    directions = push_directions(fight, source, target)
    direction = next((d for d in directions if plus(start, d) == to), directions[0])
    others = [who for who in positions.bodies(fight) if who.is_alive and who.id != target.id]
    closed = positions.cells_filled(fight, others)
    mover = Mover(positions.shape_of(fight, target), closed, swims=True, drops=_ANY_DROP)
    at, moved, stop = start, 0, None
    while moved < hexes and not (stop := obstacle(layout, mover, at, plus(at, direction))):
        at, moved = plus(at, direction), moved + 1
    target.at = at
    if moved:
        unit = layout.grid.unit
        fight.log(events.pushed, rule, target, hexes=moved, unit=unit, from_=start, to=at)
        fight.cite("map.push")
    if stop:
        met = positions.occupant(fight, target, plus(at, direction)) if stop == "creature" else None
        fight.log(events.push_stopped, "map.push", target, met, obstacle=stop)
    if levels := layout.level(start) - layout.level(at):
        fight.log(events.fell, "map.push", target, levels=levels)
    release_stretched_grapples(fight, target)
