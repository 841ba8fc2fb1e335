"""Who is where on the map. Check `on_map` first: the other functions assume that it holds."""

from collections.abc import Iterable
from typing import Any, Final

from rulekeeper.core.model.map import Map
from rulekeeper.core.model.state import C, Combatant
from rulekeeper.core.runtime.working_copy import WorkingCopy
from rulekeeper.core.space import sight
from rulekeeper.core.space.cell_names import cell_text
from rulekeeper.core.space.grids import Cell, Cells, shifted
from rulekeeper.core.space.layout import Layout
from rulekeeper.core.space.steps import straddles_wall

Place = Combatant | Cell
_WORK_OF_A_LOOK: Final = 2


def on_map(fight: WorkingCopy[Any], *combatants: Combatant) -> bool:
    """Whether there is a map, and each of the combatants has a place on it."""
    return fight.map is not None and None not in [who.at for who in combatants]


def layout_of(fight: WorkingCopy[Any]) -> Layout:
    assert fight.map is not None
    return fight.map.layout


def shape_of(fight: WorkingCopy[Any], who: Combatant) -> Cells:
    if who.footprint:
        # Measuring between two shapes takes every pair of their cells.
        fight.work.charge(len(who.footprint) ** 2 // 2)
    return who.shape_on(layout_of(fight).grid)


def position(who: Combatant) -> Cell:
    assert who.at is not None
    return who.at


def cells_of(fight: WorkingCopy[Any], place: Place) -> Cells:
    if isinstance(place, tuple):
        return (place,)
    assert place.at is not None
    if place.hexes_filled == 1 and not place.footprint:
        return (place.at,)
    return shifted(shape_of(fight, place), place.at)


def placed(fight: WorkingCopy[C]) -> list[C]:
    """Those on the map whom the rules reckon with. The withheld matter only when they are met."""
    return [who for who in bodies(fight) if not who.withheld]


def bodies(fight: WorkingCopy[C]) -> list[C]:
    """Everyone on the map, the withheld included."""
    # Every rule that goes through the combatants on the map starts here, so it is charged here.
    fight.work.charge(_WORK_OF_A_LOOK * len(fight.combatants))
    return [who for who in fight.combatants.values() if who.at is not None]


def distance(fight: WorkingCopy[Any], one: Place, other: Place) -> int:
    """The steps between the nearest cells of the two places."""
    return layout_of(fight).grid.gap(cells_of(fight, one), cells_of(fight, other))


def line(fight: WorkingCopy[Any], one: Place, other: Place) -> list[Cell]:
    """The straight line between the nearest cells of the two places, both ends included."""
    grid = layout_of(fight).grid
    pairs = [(start, end) for start in cells_of(fight, one) for end in cells_of(fight, other)]
    return grid.line(*min(pairs, key=lambda pair: grid.distance(*pair)))


def sees(fight: WorkingCopy[Any], viewer: Place, viewed: Place) -> bool:
    """Whether there is a line of sight. Blindness and concealment are the game's affair."""
    return sight.sees(layout_of(fight), cells_of(fight, viewer), cells_of(fight, viewed))


def reaches(fight: WorkingCopy[Any], one: Place, other: Place, cells: int, levels: int) -> bool:
    """Whether `other` is within `cells`, in sight, and at most `levels` above or below."""
    start, end = cells_of(fight, one), cells_of(fight, other)
    return sight.reaches(layout_of(fight), start, end, cells, levels)


def cover(
    fight: WorkingCopy[Any], shooter: Place, target: Place, *, by_wall: bool = True
) -> sight.Cover:
    start, end = cells_of(fight, shooter), cells_of(fight, target)
    return sight.cover(layout_of(fight), start, end, giving_cover(fight), by_wall=by_wall)


def giving_cover(fight: WorkingCopy[Any]) -> frozenset[Cell]:
    """The cells of everyone who is standing, and so gives cover."""
    return cells_filled(fight, [who for who in placed(fight) if who.is_standing])


def within(fight: WorkingCopy[C], centre: Place, cells: int) -> list[C]:
    """Everyone within `cells` of the centre, walls or not. A combatant as centre is included."""
    return [who for who in placed(fight) if distance(fight, centre, who) <= cells]


def standing_in(fight: WorkingCopy[C], area: Iterable[Cell]) -> list[C]:
    """Everyone with a cell in the area, the fallen and the withheld included."""
    cells = frozenset(area)
    return [who for who in bodies(fight) if not cells.isdisjoint(cells_of(fight, who))]


def radius(fight: WorkingCopy[Any], centre: Cell, cells: int) -> list[Cell]:
    """The cells within that distance of the centre, and in sight of it."""
    return sight.in_sight_within(layout_of(fight), centre, cells)


def is_connected(fight: WorkingCopy[Any], area: Iterable[Cell]) -> bool:
    return layout_of(fight).grid.is_connected(area)


def cells_filled(fight: WorkingCopy[Any], combatants: Iterable[Combatant]) -> frozenset[Cell]:
    return frozenset([cell for who in combatants for cell in cells_of(fight, who)])


def living_besides(fight: WorkingCopy[C], *movers: Combatant) -> list[C]:
    """Every other living combatant who is `placed`. No move may end on one."""
    ids = [who.id for who in movers]
    return [who for who in placed(fight) if who.is_alive and who.id not in ids]


def occupant(fight: WorkingCopy[C], who: Combatant, at: Cell) -> C | None:
    """A living creature, withheld or not, with whom `who` would share a cell if it stood there."""
    cells = set(shifted(shape_of(fight, who), at))
    others = (other for other in bodies(fight) if other.is_alive and other.id != who.id)
    met = [other for other in others if not cells.isdisjoint(cells_of(fight, other))]
    return min(met, key=lambda other: other.withheld, default=None)


def misfit(ground: Map, who: Combatant) -> str | None:
    """Why the ground does not let the combatant stand where it is. Creatures are ignored."""
    layout = ground.layout
    cells = shifted(who.shape_on(layout.grid), position(who))
    where = f"{who.label} cannot be at {cell_text(position(who))}"
    for cell in cells:
        if not layout.is_open(cell):
            why = "solid" if cell in layout.solid else "off the edge of the map"
            return f"{where}: {'it' if cell == who.at else cell_text(cell)} is {why}"
    return f"{where}: a wall would run through them" if straddles_wall(layout, cells) else None
