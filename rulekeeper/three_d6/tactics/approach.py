"""For tactics: the next move towards having a foe in reach."""

from collections.abc import Sequence

from rulekeeper.core.actions.headings import goal_of, way_to
from rulekeeper.core.model.commands import Command
from rulekeeper.core.runtime import doors, positions
from rulekeeper.core.runtime.policy import opens_doors
from rulekeeper.core.space.ways import ANY_LEVELS, Allowances, Walker
from rulekeeper.three_d6.actions.move import routes_of
from rulekeeper.three_d6.model import commands
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules.reach import reach_of


def approach(fight: ThreeD6Fight, me: Fighter, foes: Sequence[Fighter]) -> Command | None:
    """It takes the free move first, and opens a door that is in its way."""
    reach = reach_of(me, "weapon", thrown=False)
    placed = [foe for foe in foes if foe.at and positions.are_level(me, foe, reach)]
    if not placed:
        return None
    routes = routes_of(fight, me)
    walker = Walker(routes.mover, Allowances(*[routes.most()] * 3), routes.taken)
    goal = goal_of(fight, me, placed, reach, ANY_LEVELS)
    way, _, door = way_to(routes, walker, goal, opens_doors=opens_doors(me))
    if door and doors.is_beside(fight, me, door):
        return commands.Door(type="door", actor=me.id, id=door.id)
    legs = (routes.first_leg(way, most) for most in routes.usual_ranges())
    leg = next(filter(None, legs), None)
    return commands.Move(type="move", actor=me.id, path=leg) if leg else None
