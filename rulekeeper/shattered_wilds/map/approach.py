"""For tactics: whether a foe is in range, and the next move towards having one in range."""

from collections.abc import Sequence

from rulekeeper.core.actions.headings import goal_of, way_to
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.map import MAX_PATH
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import doors, positions
from rulekeeper.core.runtime.policy import opens_doors
from rulekeeper.core.space.ways import ANY_LEVELS, Allowances, Walker, run_towards
from rulekeeper.shattered_wilds.map.reach import MELEE_LEVELS
from rulekeeper.shattered_wilds.map.routes import WildsRoutes, range_of
from rulekeeper.shattered_wilds.model import commands
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules.action import WildsAction, action_for
from rulekeeper.shattered_wilds.rules.movement import movement_of


def _range_and_levels(me: Fighter) -> tuple[int, int]:
    """How many cells, and how many levels up or down, its usual attack reaches."""
    mode = me.sheet.attack_modes[0] if me.sheet.attack_modes else None
    return (mode and mode.range) or 1, ANY_LEVELS if mode and mode.ranged else MELEE_LEVELS


def is_in_range(fight: WildsFight, me: Fighter, foe: Fighter) -> bool:
    """Whether its usual attack reaches with no penalty for range. Off the map, it always does."""
    if not positions.on_map(fight, me, foe):
        return True
    return positions.reaches(fight, me, foe, *_range_and_levels(me))


def _moving(fight: WildsFight, me: Fighter, name: str) -> WildsAction:
    row = fight.game.actions[name]
    return action_for(fight, row.handler.shape(type=name, actor=me.id), row, me)


def _allowances(fight: WildsFight, me: Fighter) -> Allowances:
    movement = movement_of(fight, me)
    rows = [fight.game.actions[name] for name in Allowances._fields]
    return Allowances(*[min(row.hexes(movement), MAX_PATH) if row.hexes else 1 for row in rows])


def approach(fight: WildsFight, me: Fighter, foes: Sequence[Fighter]) -> Command | None:
    """The next move on the cheapest way to have one of the foes in range, or to queue for that.

    It Strides, Swims, Climbs or opens a door. Where none of those gets it any nearer, it Runs over
    the bodies.
    """
    placed = [foe for foe in foes if foe.at is not None]
    if not placed:
        return None
    striding = WildsRoutes(_moving(fight, me, "stride"))
    walker = Walker(striding.mover, _allowances(fight, me), striding.taken)
    goal = goal_of(fight, me, placed, *_range_and_levels(me))
    way, goal, door = way_to(striding, walker, goal, opens_doors=opens_doors(me))
    names: tuple[str, ...] = Allowances._fields
    if door and doors.is_beside(fight, me, door):
        return commands.Door(type="door", actor=me.id, id=door.id)
    if not way and me.ap >= fight.game.actions["run"].ap:
        terms = walker, striding.start, goal, range_of(_moving(fight, me, "run"))
        names, way = ("run",), striding.layout.remember_search(run_towards, *terms)
    for name in names if way else ():
        routes = striding if name == "stride" else WildsRoutes(_moving(fight, me, name))
        if leg := routes.first_leg(way, range_of(routes.action)):
            command: Command = copy_with(routes.action.command, path=leg)
            return command
    return None
