"""Where a movement action can take its actor, and by which cells."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Final, NamedTuple

from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions, zones
from rulekeeper.core.space import paths
from rulekeeper.core.space.grids import Cell, Cells, between_centres, plus, shifted
from rulekeeper.core.space.layout import Layout
from rulekeeper.core.space.paths import Path, Threat
from rulekeeper.core.space.steps import Mover, Obstacle, obstacle, step_cost
from rulekeeper.shattered_wilds.map import reach
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules.action import WildsAction
from rulekeeper.shattered_wilds.rules.fear import feared_by

DIFFICULT_KINDS: Final = ("difficult", "vegetation")
_WORK_OF_A_LINE: Final = 30
_IGNORE_TERRAIN: Final = ("side_step", "stumble_through")


def slowing_terrain(action: WildsAction) -> tuple[str, ...]:
    """The kinds of terrain that count double for this action."""
    if "ignores_terrain" in action.traits or not action.row.names.isdisjoint(_IGNORE_TERRAIN):
        return ()
    return ("difficult",) if "ignores_vegetation" in action.traits else DIFFICULT_KINDS


def bars_the_way(action: WildsAction, other: Fighter) -> bool:
    if "drag_grappler" in action.row.names:
        # The grappler ends on the last cell but one, so that has to be free as well.
        return True
    if "stumble_through" in action.row.names and other.id == action.target.id:
        return False
    is_passable = action.fight.game.house.pass_allies and not other.is_foe_of(action.actor)
    return not is_passable and "incapacitated" not in other.status


def mover_for(action: WildsAction, others: Sequence[Fighter] = ()) -> Mover:
    """`others` are the creatures that may bar its way."""
    fight, actor, names = action.fight, action.actor, action.row.names
    slowed_by, lasting = slowing_terrain(action), zones.zones_of(fight)
    fight.work.charge(sum([len(zone.cells) for zone in lasting]) // 10)
    slowing = [zone for zone in lasting if zones.terrain_of(fight.game, zone) in slowed_by]
    return Mover(
        shape=positions.shape_of(fight, actor),
        closed=positions.cells_filled(fight, [o for o in others if bars_the_way(action, o)]),
        slowed_by=slowed_by,
        slowed_at=frozenset([cell for zone in slowing for cell in zone.cells]),
        swims="swim" in names or "stumble_through" in names,
        climbs=int("climb" in names),
        drops=int("climb" in names),
        fears=tuple([positions.cells_of(fight, source) for source in feared_by(fight, actor)]),
    )


def _who_may_attack(action: WildsAction) -> list[Fighter]:
    """The foes that a path may provoke. Those in `threatened_by` attack before it, not on it."""
    is_stated = action.command.threatened_by is not None
    if is_stated or action.was_prepared or "leaves" not in action.traits:
        return []
    foes = reach.opportunists(action.fight, action.actor)
    comes_along = action.first_target if "drag_grappler" in action.row.names else None
    return [foe for foe in foes if comes_along is None or foe.id != comes_along.id]


def _threat_of(fight: WildsFight, foe: Fighter) -> Threat:
    return Threat(positions.cells_of(fight, foe), reach.melee_reach(fight, foe), reach.MELEE_LEVELS)


class Blocked(NamedTuple):
    cell: Cell
    by: Obstacle


class Routes:
    """The paths open to one action, from where its actor stands."""

    def __init__(self, action: WildsAction) -> None:
        fight = action.fight
        self.action = action
        self.layout = positions.layout_of(fight)
        self.start = positions.position(action.actor)
        others = positions.living_besides(fight, action.actor)
        self.mover = mover_for(action, others)
        self.taken = positions.cells_filled(fight, others)

    @cached_property
    def foes(self) -> list[Fighter]:
        """The foes that a path may provoke, as they stand when this is first read."""
        return _who_may_attack(self.action)

    @cached_property
    def _threats(self) -> tuple[Threat, ...]:
        return tuple([_threat_of(self.action.fight, foe) for foe in self.foes])

    def is_free(self, at: Cell) -> bool:
        """Whether a move may end there."""
        return at != self.start and self.taken.isdisjoint(shifted(self.mover.shape, at))

    def first_obstacle(self, cells: Cells) -> Blocked | None:
        for here, there in zip((self.start, *cells), cells, strict=False):
            if found := obstacle(self.layout, self.mover, here, there):
                return Blocked(there, found)
        return None

    def along(self, cells: Cells) -> Path:
        return paths.follow(self.layout, self.mover, self._threats, self.start, cells)

    def first_leg(self, way: Cells, most: int) -> Cells:
        """As much of a longer way as this move can take, which may be nothing."""
        length = cost = 0
        for steps, (here, there) in enumerate(zip((self.start, *way), way, strict=False), 1):
            cost += step_cost(self.layout, self.mover, here, there)
            if (cost > most and steps > 1) or obstacle(self.layout, self.mover, here, there):
                break
            if self.is_free(there):
                length = steps
        return way[:length]

    def best_to(self, end: Cell, most: int) -> Path | None:
        """A neighbour is in range whatever it costs, since one hex is always possible."""
        terms = (self.mover, self._threats, self.start, end, most)
        found = self.layout.remember_search(paths.best_path, *terms)
        is_next = self.layout.grid.distance(self.start, end) == 1
        if found is None and is_next and not self.first_obstacle((end,)):
            return self.along((end,))
        return found

    def within(self, most: int) -> Iterator[Path]:
        """The best path to each free cell in range, cheapest first."""
        layout, start = self.layout, self.start
        unreached = dict.fromkeys(layout.grid.neighbours(start))
        for cell, path in paths.arrivals(layout, self.mover, self._threats, start, most):
            unreached.pop(cell, None)
            if self.is_free(cell):
                yield path
        for cell in unreached:
            if self.is_free(cell) and not self.first_obstacle((cell,)):
                yield self.along((cell,))

    def line_to(self, end: Cell) -> Cells:
        return tuple(self.layout.grid.line(self.start, end)[1:])

    def charges(self, most: int, weapon: int) -> list[Path]:
        """The straight lines that end with the target within the weapon's reach, best first."""
        fight, actor, target = self.action.fight, self.action.actor, self.action.target
        grid = self.layout.grid
        shapes = (self.mover.shape, positions.shape_of(fight, target))
        spread = sum(grid.radius_of(shape, (0, 0)) for shape in shapes)
        # A Charge ends both near the target and near its start, so search the smaller circle.
        centre, radius = min(
            (positions.position(target), weapon + spread), (self.start, most), key=lambda c: c[1]
        )
        found, ends = [], grid.disc(centre, min(radius, paths.MAX_RADIUS))
        fight.work.charge(_WORK_OF_A_LINE * len(ends))
        for end in ends:
            if grid.distance(self.start, end) > most or not self.is_free(end):
                continue
            if reach.in_reach(fight, copy_with(actor, at=end), target, weapon):
                line = self.line_to(end)
                if not self.first_obstacle(line) and fits(path := self.along(line), most):
                    found.append(path)
        return sorted(found, key=lambda path: (path.cost, len(path.provoked), self._turns(path)))

    def _turns(self, path: Path) -> list[int]:
        steps = zip((self.start, *path.cells), path.cells, strict=False)
        return [self.layout.grid.neighbours(here).index(there) for here, there in steps]

    def ways_through(self) -> dict[Cell, Path]:
        """Each free cell that a path through the target's cells comes out on, opposite first."""
        body = positions.cells_of(self.action.fight, self.action.target)
        exits = _exits_through(self.layout, self.mover, self.start, frozenset(body))
        ordered = sorted(exits, key=lambda end: end != self.opposite())
        return {end: self.along(exits[end]) for end in ordered if self.is_free(end)}

    def opposite(self) -> Cell:
        """The first position past the target, going straight at it."""
        body = positions.cells_of(self.action.fight, self.action.target)
        onward = between_centres(shifted(self.mover.shape, self.start), body)
        direction = self.layout.grid.directions_nearest(onward)[0]
        at = plus(self.start, direction)
        while not set(body).isdisjoint(shifted(self.mover.shape, at)):
            at = plus(at, direction)
        return at


def fits(path: Path, most: int) -> bool:
    return path.cost <= most or len(path.cells) == 1


def _exits_through(
    layout: Layout, mover: Mover, start: Cell, body: frozenset[Cell]
) -> dict[Cell, Cells]:
    found: dict[Cell, Cells] = {start: ()}
    inside, exits = [start], {}
    for here in inside:
        for there in layout.grid.neighbours(here):
            overlaps = not body.isdisjoint(shifted(mover.shape, there))
            is_wanted = there not in found and (overlaps or here != start)
            if is_wanted and not obstacle(layout, mover, here, there):
                found[there] = (*found[here], there)
                if overlaps:
                    inside.append(there)
                else:
                    exits[there] = found[there]
    return exits
