"""Forced movement."""

from typing import Any, Final

from rulekeeper.core.model import events
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.positions import Place, cells_of
from rulekeeper.core.space.grids import Cell, between_centres, plus, shifted
from rulekeeper.core.space.steps import Mover, obstacle

_ANY_DROP: Final = 1_000_000


def push_directions(fight: Fight[Any, Any], source: Place, target: Combatant) -> list[Cell]:
    """The direction that leads straightest away from the source, or two that tie."""
    onward = between_centres(cells_of(fight, source), cells_of(fight, target))
    return positions.layout_of(fight).grid.directions_nearest(onward)


def push(
    fight: Fight[Any, Any],
    source: Place,
    target: Combatant,
    cells: int,
    rule: str,
    to: Cell | None = None,
) -> None:
    """Pushes the target away from the source. Where two directions tie, `to` is the first cell."""
    start, directions = positions.position(target), push_directions(fight, source, target)
    q, r = next((d for d in directions if plus(start, d) == to), directions[0])
    way = [plus(start, (q * step, r * step)) for step in range(1, cells + 1)]
    _force(fight, target, way, events.pushed, rule)


def pull(fight: Fight[Any, Any], source: Place, target: Combatant, cells: int, rule: str) -> None:
    """Pulls the target towards the source, until the two are side by side."""
    grid, shape = positions.layout_of(fight).grid, positions.shape_of(fight, target)
    goal, way = cells_of(fight, source), [positions.position(target)]
    while len(way) <= cells and grid.gap(filled := shifted(shape, way[-1]), goal) > 1:
        way.append(plus(way[-1], grid.directions_nearest(between_centres(filled, goal))[0]))
    _force(fight, target, way[1:], events.pulled, rule)


def _force(fight: Fight[Any, Any], who: Combatant, way: list[Cell], event: Any, rule: str) -> None:
    layout, trail = positions.layout_of(fight), [positions.position(who)]
    closed = positions.cells_filled(fight, positions.in_the_way_of(fight, who))
    mover = Mover(positions.shape_of(fight, who), closed, swims=True, drops=_ANY_DROP)
    stop = None
    for cell in way:
        if stop := obstacle(layout, mover, trail[-1], cell):
            break
        trail.append(cell)
    start, end, moved = trail[0], trail[-1], len(trail) - 1
    who.at = end
    if moved:
        fight.log(event, rule, who, hexes=moved, unit=layout.grid.unit, from_=start, to=end)
        fight.cite("map.push")
    if stop:
        met = positions.occupant(fight, who, way[moved]) if stop == "creature" else None
        fight.log(
            events.push_stopped, "map.push", who, met, obstacle=stop, pulled=event is events.pulled
        )
    if levels := layout.level(start) - layout.level(end):
        fight.log(events.fell, "map.push", who, levels=levels)
    fight.game.after_forced_move(fight, who, trail)
