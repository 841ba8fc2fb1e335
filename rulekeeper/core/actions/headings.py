"""Moves that are told only which way to go: toward something, or away from someone."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from rulekeeper.core.actions.routes import Routes
from rulekeeper.core.errors import RefusedError
from rulekeeper.core.model.commands import HeadingFields
from rulekeeper.core.model.map import Door
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.names import quote
from rulekeeper.core.runtime import doors, positions
from rulekeeper.core.runtime.fight import AnyFight
from rulekeeper.core.space.grids import Cell, Cells, shifted
from rulekeeper.core.space.paths import MAX_RADIUS, Path
from rulekeeper.core.space.ways import ANY_LEVELS, Allowances, Goal, Walker, way_towards

RULE: Final = "map.heading"
DOOR_DETOUR: Final = 4
"""It walks up to this many cells farther, so as not to open a door."""
HAZARD_DETOUR: Final = 8
"""And this many, so as not to enter a harmful zone."""


class Way(NamedTuple):
    cells: Cells
    """Over as many moves as it takes. Empty if it can get no nearer."""
    goal: Goal
    door: Door | None = None
    """The shut door that the cells lead to, if the way goes through one."""


def goal_of(
    fight: AnyFight, me: Combatant, others: Sequence[Combatant], reach: int, levels: int
) -> Goal:
    cells = tuple([positions.cells_of(fight, other) for other in others])
    return Goal(cells, reach, levels, tuple([positions.rise(me, other) for other in others]))


def _goal_at(cells: Cells) -> Goal:
    return Goal(tuple([(cell,) for cell in cells]), 0, ANY_LEVELS, (0,) * len(cells))


def _round_hazards(routes: Routes, walker: Walker, goal: Goal, way: Cells) -> Cells:
    """A way that keeps out of harmful zones, if one meets the goal and is not much longer."""
    if not routes.is_hazardous(Path(way, 0)):
        return way
    careful = walker._replace(mover=routes.careful(walker.mover))
    other = routes.layout.remember_search(way_towards, careful, routes.start, goal)
    arrives = other and goal.is_met(routes.layout, shifted(walker.mover.shape, other[-1]))
    return other if arrives and len(other) <= len(way) + HAZARD_DETOUR else way


def way_to(routes: Routes, walker: Walker, goal: Goal, *, opens_doors: bool) -> Way:
    def search(goal: Goal) -> Cells:
        way = routes.layout.remember_search(way_towards, walker, routes.start, goal)
        return _round_hazards(routes, walker, goal, way)

    way = search(goal)
    if not opens_doors or all(door.open or door.locked for door in doors.doors_of(routes.fight)):
        return Way(way, goal)
    # Creatures are left out, since whoever is right behind a door is the reason to open it.
    alone = walker._replace(mover=walker.mover.alone, taken=frozenset())
    terms = alone, routes.start, goal._replace(range=0, levels=ANY_LEVELS)
    through = doors.with_doors_open(routes.fight).remember_search(way_towards, *terms)
    end = shifted(walker.mover.shape, way[-1] if way else routes.start)
    if goal.is_met(routes.layout, end) and len(way) <= len(through) + DOOR_DETOUR:
        return Way(way, goal)
    for left, entered in pairwise((routes.start, *through)):
        if door := doors.shut_across(routes.fight, walker.mover.shape, left, entered):
            at_door = _goal_at(doors.cells_by(door))
            is_there = doors.is_beside(routes.fight, routes.actor, door)
            return Way(() if is_there else search(at_door), at_door, door)
    return Way(way, goal)


def path_for(routes: Routes, command: HeadingFields) -> Path | None:
    """None after a refusal, which says why the move would be of no use."""
    if command.away_from is not None:
        return _away(routes, _placed(routes.fight.edit(command.away_from, "away_from")))
    assert command.toward is not None
    fight, given = routes.fight, command.toward
    door = next((door for door in doors.doors_of(fight) if door.id == given), None)
    if door and given not in fight.combatants:
        return _toward(routes, _goal_at(doors.cells_by(door)), quote(door.id))
    place = positions.place_named(fight, given, "toward")
    if isinstance(place, tuple):
        return _toward(routes, _goal_at((place,)), routes.name(place))
    if place is routes.actor:
        raise RefusedError("not_allowed", RULE, f"{place.label} cannot move toward themselves")
    goal = goal_of(fight, routes.actor, [_placed(place)], 1, ANY_LEVELS)
    return _toward(routes, goal, place.label)


def _placed(who: Combatant) -> Combatant:
    if who.at is None:
        raise RefusedError("out_of_range", RULE, f"{who.label} is not on the map")
    return who


def _toward(routes: Routes, goal: Goal, name: str) -> Path | None:
    who, shape, ranges = routes.actor.label, routes.mover.shape, routes.usual_ranges()
    refuse = routes.action.refuse_as_out_of_range

    def arrives(aim: Goal, at: Cell) -> bool:
        return aim.is_met(routes.layout, shifted(shape, at))

    if arrives(goal, routes.start):
        refuse(RULE, f"{who} is {'next to' if goal.range else 'at'} {name} already")
        return None
    walker = Walker(routes.mover, Allowances(*[ranges[-1]] * 3), routes.taken)
    way = way_to(routes, walker, goal, opens_doors=True)
    for most in ranges:
        near = list(routes.within(min(most, MAX_RADIUS)))
        for aim in (goal, way.goal) if way.cells else (goal,):
            if there := [path for path in near if arrives(aim, path.cells[-1])]:
                return min(there, key=routes.rank)
        if leg := routes.first_leg(way.cells, most):
            return routes.best_to(leg[-1], most)
    if way.door and not way.cells:
        refuse(doors.RULE, f"{who} has to open {quote(way.door.id)} to get nearer to {name}")
    else:
        refuse(RULE, f"{who} has no way to get nearer to {name} by {routes.action.label}")
    return None


def _away(routes: Routes, other: Combatant) -> Path | None:
    if other is routes.actor:
        raise RefusedError("not_allowed", RULE, f"{other.label} cannot move away from themselves")
    cells, gap = positions.cells_of(routes.fight, other), routes.layout.grid.gap

    def room(at: Cell) -> int:
        return gap(shifted(routes.mover.shape, at), cells)

    def rank(path: Path) -> tuple[int, ...]:
        return -room(path.cells[-1]), *routes.rank(path)

    for most in routes.usual_ranges():
        best = min(routes.within(min(most, MAX_RADIUS)), key=rank, default=None)
        if best and room(best.cells[-1]) > room(routes.start):
            return best
    detail = f"{routes.action.label} takes {routes.actor.label} no farther from {other.label}"
    routes.action.refuse_as_out_of_range(RULE, detail)
    return None
