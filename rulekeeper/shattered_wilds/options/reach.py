"""What a command could reach on the map: cells to move to, and foes to attack."""

from collections.abc import Iterable
from typing import Any, Final

from rulekeeper.core.actions.route_choice import ROUTE_FIELDS
from rulekeeper.core.game.game import Destination
from rulekeeper.core.model.commands import Command, RouteFields
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.budget import UNITS_PER_APPRAISAL
from rulekeeper.core.space.paths import MAX_RADIUS, Path
from rulekeeper.shattered_wilds.actions.attack_kinds import Charge
from rulekeeper.shattered_wilds.map.routes import WildsRoutes
from rulekeeper.shattered_wilds.model import commands
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.rules.action import WildsAction

_AIMED: Final = (commands.Charge, commands.StumbleThrough)


def _appraised(fight: WildsFight, command: Command) -> WildsAction | None:
    fight.work.charge(UNITS_PER_APPRAISAL)
    plan, _ = fight.appraise(command)
    return plan if isinstance(plan, WildsAction) else None


def _paths(action: WildsAction, routes: WildsRoutes, most: int) -> Iterable[Path]:
    if not isinstance(action.command, _AIMED):
        return routes.within(most)
    if action.target.at is None or action.target is action.actor:
        return ()
    if isinstance(action, Charge):
        return routes.charges(most, action.mode.range or 1)
    is_next = positions.distance(action.fight, action.actor, action.target) <= 1
    return routes.ways_through().values() if is_next else ()


def destinations(
    fight: WildsFight, command: Any, most: int = MAX_RADIUS
) -> list[Destination] | None:
    """The cells that a movement command's actor could go to and pay for, cheapest first."""
    if not hasattr(command, "path"):
        return None
    nowhere = {field: None for field in ROUTE_FIELDS if hasattr(command, field)}
    action = _appraised(fight, copy_with(command, **nowhere))
    if not (
        action and positions.on_map(fight, action.actor) and isinstance(action.command, RouteFields)
    ):
        return None
    routes = WildsRoutes(action)
    found, prices = [], dict[int, int]()
    for path in _paths(action, routes, min(most, routes.most())):
        # The price goes by the cost of the path alone.
        if path.cost not in prices:
            prices[path.cost] = routes.price(path.cost)
        if (ap := prices[path.cost]) <= action.actor.ap:
            provokes = [routes.foes[index].id for _, index in path.provoked]
            found.append(
                Destination(path.cells[-1], path.cost, ap, provokes, routes.is_hazardous(path))
            )
    return found


def with_destination(fight: WildsFight, command: Command) -> Command:
    """A movement command with the nearest cell that it can go to, if there is one."""
    is_aimed = isinstance(command, _AIMED)
    # Two steps get past an ally, where every neighbour is taken.
    found = destinations(fight, command, MAX_RADIUS if is_aimed else 2)
    return copy_with(command, to=found[0].at) if found else command


def targets(fight: WildsFight, command: Any) -> list[str] | None:
    """The living foes whom an attack or a spell would reach, whatever else may rule it out."""
    action = _appraised(fight, command)
    if action is None or not isinstance(action.command, commands.Attack | commands.Cast):
        return None
    actor = action.actor
    foes = [who for who in fight.combatants.values() if who.is_foe_of(actor) and not who.dead]
    if isinstance(command, commands.Cast):
        # A spell has no greatest range: it needs only sight.
        if command.target in (None, actor.id):
            return None
        return [who.id for who in foes if who.at is None or positions.sees(fight, actor, who)]
    anywhere = {"to": None, "path": None} if isinstance(command, commands.Charge) else {}
    plans = {w.id: _appraised(fight, copy_with(command, target=w.id, **anywhere)) for w in foes}
    return [who for who, plan in plans.items() if plan and not plan.is_out_of_range]
