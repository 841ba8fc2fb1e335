"""Where a movement action can take its actor, and by which cells."""

from functools import cached_property
from typing import Final

from rulekeeper.core.actions.routes import Routes, fits, mover_of
from rulekeeper.core.model.costs import Cost, combined
from rulekeeper.core.model.map import MAX_PATH
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.core.space import paths
from rulekeeper.core.space.grids import Cell, Cells, between_centres, plus, shifted
from rulekeeper.core.space.layout import Layout
from rulekeeper.core.space.paths import Path, Threat
from rulekeeper.core.space.steps import Mover, obstacle
from rulekeeper.shattered_wilds.map import reach
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules.action import WildsAction
from rulekeeper.shattered_wilds.rules.fear import feared_by
from rulekeeper.shattered_wilds.rules.movement import allowance_of, movement_left

DIFFICULT_KINDS: Final = ("difficult", "vegetation")
_LONGEST_DRAG: Final = 20
"""The AP set the limit, unless a house rule makes dragging free."""
_WORK_OF_A_LINE: Final = 30
_IGNORE_TERRAIN: Final = ("side_step", "stumble_through")


def slowing_terrain(action: WildsAction) -> tuple[str, ...]:
    """The kinds of terrain that count double for this action."""
    if "ignores_terrain" in action.traits or not action.row.names.isdisjoint(_IGNORE_TERRAIN):
        return ()
    return ("difficult",) if "ignores_vegetation" in action.traits else DIFFICULT_KINDS


def range_of(action: WildsAction) -> int:
    """The most that its path may cost."""
    return min((allowance_of(action) or _LONGEST_DRAG) + movement_left(action), MAX_PATH)


def cost_along(action: WildsAction, effort: int) -> Cost:
    """What the action costs for that much Movement, given that it has been priced for one hex."""
    if "drag_grappler" in action.row.names:
        further = {pool: each * (effort - 1) for pool, each in action.row.cost.items()}
        return combined(action.cost, further) if effort > 1 else action.cost
    return {} if effort <= movement_left(action) else action.cost


def _who_may_attack(action: WildsAction) -> list[Fighter]:
    """The foes that a path may provoke. Those in `threatened_by` attack before it, not on it."""
    is_stated = action.command.threatened_by is not None
    if is_stated or action.was_prepared or "leaves" not in action.traits:
        return []
    foes = reach.opportunists(action.fight, action.actor)
    comes_along = action.first_target if "drag_grappler" in action.row.names else None
    return [foe for foe in foes if comes_along is None or foe.id != comes_along.id]


class WildsRoutes(Routes):
    action: WildsAction

    def bars_the_way(self, other: Fighter) -> bool:
        action = self.action
        if "drag_grappler" in action.row.names:
            # The grappler ends on the last cell but one, so that has to be free as well.
            return True
        if "stumble_through" in action.row.names and other.id == action.target.id:
            return False
        is_passable = action.fight.game.house.pass_allies and not other.is_foe_of(action.actor)
        return not is_passable and "incapacitated" not in other.status

    def mover_among(self, blockers: list[Fighter]) -> Mover:
        fight, actor, names = self.action.fight, self.action.actor, self.action.row.names
        swims, slowing = "swim" in names or "stumble_through" in names, slowing_terrain(self.action)
        mover = mover_of(fight, actor, blockers, slowing, swims=swims, levels=int("climb" in names))
        fears = [positions.cells_of(fight, source) for source in feared_by(fight, actor)]
        return mover._replace(fears=tuple(fears)) if fears else mover

    def most(self) -> int:
        return range_of(self.action)

    def price(self, cost: int) -> int:
        return cost_along(self.action, cost).get("ap", 0)

    def usual_ranges(self) -> tuple[int, ...]:
        """Dragging is paid for by the hex, so it goes as far as the AP last."""
        affordable = (
            cost for cost in range(self.most(), 0, -1) if self.price(cost) <= self.actor.ap
        )
        return (next(affordable, self.most()),)

    @cached_property
    def foes(self) -> list[Fighter]:
        """The foes that a path may provoke, as they stand when this is first read."""
        return _who_may_attack(self.action)

    @cached_property
    def threats(self) -> tuple[Threat, ...]:
        fight, found = self.action.fight, []
        for foe in self.foes:
            cells, rise = positions.cells_of(fight, foe), positions.rise(foe, self.actor)
            found.append(Threat(cells, reach.melee_reach(fight, foe), reach.MELEE_LEVELS, rise))
        return tuple(found)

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
        return sorted(found, key=lambda path: (self.rank(path), self._turns(path)))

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
