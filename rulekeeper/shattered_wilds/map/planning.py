"""Validating a move against the map: its route, and what that costs."""

from typing import Final

from rulekeeper.core.actions.route_choice import RouteChoice, end_of, route_field
from rulekeeper.core.errors import invalid
from rulekeeper.core.model.commands import RouteFields
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.core.space.grids import Cell
from rulekeeper.core.space.paths import Path
from rulekeeper.core.text.phrases import counted
from rulekeeper.shattered_wilds.map.routes import WildsRoutes, cost_along, range_of
from rulekeeper.shattered_wilds.model import commands
from rulekeeper.shattered_wilds.rules.action import Route, WildsAction

_ADVICE: Final = {"water": ", which takes Swim", "height": ", which takes Climb, a level at a time"}


def plan_route(action: WildsAction, weapon_reach: int = 1) -> None:
    """Finds the action's way across the map, and prices it. A Charge gives its weapon's reach."""
    command, field = action.command, route_field(action)
    if field and _states_hexes(command):
        raise invalid(f"The map counts the hexes of `{field}`: give one or the other.", "hexes")
    if not (field or (positions.on_map(action.fight, action.actor) and _finds_own_end(action))):
        return
    routes, end = WildsRoutes(action), end_of(command)
    if isinstance(command, commands.StumbleThrough):
        path = _path_through(action, routes, end)
    elif not isinstance(command, commands.Charge):
        path = RouteChoice(routes, _ADVICE).path()
    elif end is None:
        path = _best_charge(action, routes, weapon_reach)
    else:
        path = _charge_to(routes, end)
    if path is None:
        return
    action.route = Route(routes, path, [foe.id for foe in routes.foes])
    action.cost = cost_along(action, path.cost)
    if isinstance(command, commands.HexFields):
        hexes = len(path.cells)
        action.command = copy_with(command, hexes=hexes, difficult_hexes=path.cost - hexes)


def _has_placed_target(action: WildsAction) -> bool:
    target = action.first_target
    return target is not None and target.at is not None and target is not action.actor


def _states_hexes(command: RouteFields) -> bool:
    return isinstance(command, commands.HexFields) and bool(
        command.hexes > 1 or command.difficult_hexes
    )


def _finds_own_end(action: WildsAction) -> bool:
    """A Charge that states how far it goes, or how far off its target is, leaves its token."""
    command = action.command
    if isinstance(command, commands.Charge):
        is_stated = _states_hexes(command) or command.distance is not None
        return _has_placed_target(action) and not is_stated
    return isinstance(command, commands.StumbleThrough) and _has_placed_target(action)


def _charge_to(routes: WildsRoutes, end: Cell) -> Path | None:
    choice = RouteChoice(routes, _ADVICE)
    if not choice.may_end_at(end):
        return None
    line = routes.line_to(end)
    if routes.action.command.path in (None, line):
        return choice.checked(line)
    detail = f"A Charge goes in a straight line, by {', '.join(map(routes.name, line))}"
    routes.action.refuse_as_out_of_range("map.charge", detail)
    return None


def _best_charge(action: WildsAction, routes: WildsRoutes, weapon_reach: int) -> Path | None:
    most = range_of(action)
    if found := routes.charges(most, weapon_reach):
        return found[0]
    line = f"No open straight line of {counted(most, routes.layout.grid.unit)} or fewer"
    detail = f"{line} brings {action.target.label} into {action.actor.label}'s reach"
    action.refuse_as_out_of_range("map.charge", detail)
    return None


def _path_through(action: WildsAction, routes: WildsRoutes, end: Cell | None) -> Path | None:
    actor, target = action.actor, action.target
    if not _has_placed_target(action) or positions.distance(action.fight, actor, target) > 1:
        detail = f"{actor.label} is not next to {target.label}"
    elif path := (ways := routes.ways_through()).get(end or routes.opposite()):
        return path
    else:
        others = f"; `to` may be {', '.join(map(routes.name, ways))}" if ways else ""
        where = routes.name(end or routes.opposite())
        detail = f"{actor.label} cannot get past {target.label} to {where}{others}"
    action.refuse_as_out_of_range("map.stumble_through", detail)
    return None
