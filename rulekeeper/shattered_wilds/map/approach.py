"""For tactics: whether a foe is in range, and the next move towards having one in range."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, Final

from rulekeeper.core.model.commands import Command
from rulekeeper.core.runtime import positions
from rulekeeper.core.space import paths, sight
from rulekeeper.core.space.grids import Cell, Cells, shifted
from rulekeeper.core.space.layout import Layout
from rulekeeper.core.space.steps import Mover
from rulekeeper.shattered_wilds.actions.context import ActionContext
from rulekeeper.shattered_wilds.map.planning import range_of
from rulekeeper.shattered_wilds.map.reach import MELEE_LEVELS
from rulekeeper.shattered_wilds.map.routes import Routes, fits
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter

MAX_CELLS_SEARCHED: Final = 2000
_NO_LIMIT: Final = 1_000_000


def _range_and_levels(me: Fighter) -> tuple[int, int]:
    """Of its usual attack."""
    mode = me.sheet.attack_modes[0] if me.sheet.attack_modes else None
    return (mode and mode.range) or 1, _NO_LIMIT if mode and mode.ranged else MELEE_LEVELS


def is_in_range(fight: WildsFight, me: Fighter, foe: Fighter) -> bool:
    """Whether its usual attack reaches with no penalty for range. Off the map, it always does."""
    if not positions.on_map(fight, me, foe):
        return True
    return positions.reaches(fight, me, foe, *_range_and_levels(me))


def _way_into_range(
    layout: Layout,
    mover: Mover,
    start: Cell,
    taken: frozenset[Cell],
    foes: tuple[Cells, ...],
    limits: tuple[int, int],
) -> Cells:
    filled = [cell for foe in foes for cell in foe]

    def still_to_go(at: Cell) -> int:
        return max(0, layout.grid.gap(shifted(mover.shape, at), filled) - limits[0])

    found = paths.arrivals(layout, mover, (), start, _NO_LIMIT, still_to_go)
    for arrival in islice(found, MAX_CELLS_SEARCHED):
        body = shifted(mover.shape, arrival.cell)
        if taken.isdisjoint(body) and any(sight.reaches(layout, body, f, *limits) for f in foes):
            return paths.cells_of(layout, start, arrival)
    return ()


def _moving(fight: WildsFight, me: Fighter, name: str) -> ActionContext:
    shape: Any = fight.game.command_handlers[name].shape
    return ActionContext(fight, fight.game.actions[name], me, shape(type=name, actor=me.id))


def approach(fight: WildsFight, me: Fighter, foes: Sequence[Fighter]) -> Command | None:
    """A Stride, Swim or Climb along the cheapest way to have one of the foes in range."""
    walking = Routes(_moving(fight, me, "stride"))
    way = walking.layout.remember(
        _way_into_range,
        walking.mover._replace(swims=True, climbs=1, drops=1),
        walking.start,
        positions.cells_filled(fight, positions.living_besides(fight, me)),
        tuple([positions.cells_of(fight, foe) for foe in foes if foe.at is not None]),
        _range_and_levels(me),
    )
    for name in ("stride", "swim", "climb") if way else ():
        action = _moving(fight, me, name)
        routes, most = Routes(action), range_of(action)
        for steps in range(min(most, len(way)), 0, -1):
            leg = way[:steps]
            is_open = routes.is_free(leg[-1]) and not routes.first_obstacle(leg)
            if is_open and fits(routes.along(leg), most):
                command: Command = type(action.command)(type=name, actor=me.id, path=leg)
                return command
    return None
