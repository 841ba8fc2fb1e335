"""Who is where on the map. Check `on_map` first: the other functions assume that it holds."""

from collections.abc import Iterable
from typing import Any, Final

from rulekeeper.core.errors import invalid
from rulekeeper.core.model.map import Map
from rulekeeper.core.model.state import C, Combatant
from rulekeeper.core.names import unknown
from rulekeeper.core.runtime.working_copy import WorkingCopy
from rulekeeper.core.space import cell_names, sight
from rulekeeper.core.space.grids import Cell, Cells, shifted
from rulekeeper.core.space.layout import Layout
from rulekeeper.core.space.steps import straddles_wall

Place = Combatant | Cell
LEVELS_FILLED: Final = 1
"""A creature is in the way of what is this many levels above or below it, and no more."""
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


def name_of(fight: WorkingCopy[Any], place: Place) -> str:
    return cell_names.name_of(layout_of(fight), place) if isinstance(place, tuple) else place.label


def place_named(fight: WorkingCopy[C], given: str | Cell, field: str) -> C | Cell:
    """A combatant, ready to edit, or a cell. An id goes before a cell's name."""
    if isinstance(given, tuple):
        return given
    if given in fight.combatants or fight.map is None or not cell_names.CELL_NAME.fullmatch(given):
        return fight.edit(given, field)
    if (cell := cell_names.cell_named(fight.map.layout, given)) is None:
        no_cell = cell_names.why_no_cell(fight.map.layout, given)
        raise invalid(f"{unknown('combatant', given, fight.combatants)} {no_cell}", field)
    return cell


def elevation_of(place: Place) -> int:
    return 0 if isinstance(place, tuple) else place.elevation


def rise(one: Place, other: Place) -> int:
    return elevation_of(other) - elevation_of(one)


def are_level(one: Place, other: Place, levels: int = LEVELS_FILLED) -> bool:
    """Whether their elevations differ by at most that much. A cell's is 0."""
    return abs(rise(one, other)) <= max(levels, LEVELS_FILLED)


def why_not_level(who: Combatant, other: Place, levels: int) -> str | None:
    """Why something that reaches so many cells does not reach that far up or down."""
    if are_level(who, other, levels):
        return None
    up, what = rise(who, other), "The ground" if isinstance(other, tuple) else other.label
    return f"{what} is {abs(up)} levels {'above' if up > 0 else 'below'} {who.label}"


def is_aloft(place: Place) -> bool:
    """Clear of the ground, and so of its terrain and its zones."""
    return elevation_of(place) > LEVELS_FILLED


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


def range_to(fight: WorkingCopy[Any], one: Place, other: Place) -> int:
    """How far a shot or a spell has to go: the distance, or the difference in elevation."""
    return max(distance(fight, one, other), abs(rise(one, other)))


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
    return sight.reaches(layout_of(fight), start, end, cells, levels, rise(one, other))


def cover(
    fight: WorkingCopy[Any], shooter: Place, target: Place, *, by_wall: bool = True
) -> sight.Cover:
    start, end = cells_of(fight, shooter), cells_of(fight, target)
    crowd = giving_cover(fight, shooter, target)
    found = sight.cover(layout_of(fight), start, end, crowd, by_wall=by_wall)
    is_shot_over = found.cause == "low" and (is_aloft(shooter) or is_aloft(target))
    return sight.wall_cover(layout_of(fight), end, by_wall=by_wall) if is_shot_over else found


def giving_cover(fight: WorkingCopy[Any], *ends: Place) -> frozenset[Cell]:
    """The cells of everyone who is standing, and is level with each end of the shot."""
    crowd = [who for who in placed(fight) if who.is_standing]
    for end in ends:
        crowd = [who for who in crowd if are_level(who, end)]
    return cells_filled(fight, crowd)


def standing_in(fight: WorkingCopy[C], area: Iterable[Cell], origin: Place, size: int) -> list[C]:
    """Everyone with a cell in the area, the fallen and the withheld included.

    An area reaches as many levels above and below its origin as its size.
    """
    cells = frozenset(area)
    inside = [who for who in bodies(fight) if not cells.isdisjoint(cells_of(fight, who))]
    return [who for who in inside if are_level(who, origin, size)]


def radius(fight: WorkingCopy[Any], centre: Cell, cells: int) -> list[Cell]:
    """The cells within that distance of the centre, and in sight of it."""
    return sight.in_sight_within(layout_of(fight), centre, cells)


def is_connected(fight: WorkingCopy[Any], area: Iterable[Cell]) -> bool:
    return layout_of(fight).grid.is_connected(area)


def cells_filled(fight: WorkingCopy[Any], combatants: Iterable[Combatant]) -> frozenset[Cell]:
    return frozenset([cell for who in combatants for cell in cells_of(fight, who)])


def living_besides(fight: WorkingCopy[C], mover: Combatant) -> list[C]:
    """Every other living combatant who is `placed` at its elevation. No move may end on one."""
    return [who for who in in_the_way_of(fight, mover) if not who.withheld]


def in_the_way_of(fight: WorkingCopy[C], mover: Combatant) -> list[C]:
    """Every other living creature at its elevation, withheld or not."""
    others = [who for who in bodies(fight) if who.is_alive and who.id != mover.id]
    return [who for who in others if are_level(who, mover)]


def occupant(fight: WorkingCopy[C], who: Combatant, at: Cell) -> C | None:
    """A living creature, withheld or not, with whom `who` would share a cell if it stood there."""
    cells, others = set(shifted(shape_of(fight, who), at)), in_the_way_of(fight, who)
    met = [other for other in others if not cells.isdisjoint(cells_of(fight, other))]
    return min(met, key=lambda other: other.withheld, default=None)


def misfit(ground: Map, who: Combatant) -> str | None:
    """Why the ground does not let the combatant stand where it is. Creatures are ignored."""
    layout = ground.layout
    cells = shifted(who.shape_on(layout.grid), position(who))
    where = f"{who.label} cannot be at {cell_names.name_of(layout, position(who))}"
    for cell in cells:
        if not layout.is_open(cell):
            why = "solid" if cell in layout.solid else "off the edge of the map"
            return (
                f"{where}: {'it' if cell == who.at else cell_names.name_of(layout, cell)} is {why}"
            )
    return f"{where}: a wall would run through them" if straddles_wall(layout, cells) else None
