"""Validating a move against the map: its route, and what that costs."""

from typing import Final

from rulekeeper.core.errors import invalid
from rulekeeper.core.model.costs import Cost, combined
from rulekeeper.core.model.map import MAX_PATH
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.core.space.cell_names import cell_text
from rulekeeper.core.space.grids import Cell, Cells
from rulekeeper.core.space.paths import Path
from rulekeeper.core.text.phrases import counted
from rulekeeper.core.text.sentences import OBSTACLES
from rulekeeper.shattered_wilds.map.measuring import refuse_as_out_of_range
from rulekeeper.shattered_wilds.map.routes import Routes, fits
from rulekeeper.shattered_wilds.model import commands
from rulekeeper.shattered_wilds.rules.action import Route, WildsAction
from rulekeeper.shattered_wilds.rules.movement import allowance_of, movement_left

_LONGEST_DRAG: Final = 20
"""The AP set the limit, unless a house rule makes dragging free."""
_OBSTACLE_RULES: Final = {"creature": "map.occupied", "fear": "map.fear"}


def plan_route(action: WildsAction, weapon_reach: int = 1) -> None:
    """Finds the action's way across the map, and prices it. A Charge gives its weapon's reach."""
    command, is_placed = action.command, positions.on_map(action.fight, action.actor)
    _check_route_fields(action, is_placed=is_placed)
    end: Cell | None = command.path[-1] if command.path else command.to
    if not is_placed or (end is None and not _finds_own_end(action)):
        return
    routes = Routes(action)
    if isinstance(command, commands.StumbleThrough):
        path = _path_through(action, routes, end)
    elif end is None:
        path = _best_charge(action, routes, weapon_reach)
    else:
        path = _path_to(action, routes, end)
    if path is None:
        return
    action.route = Route(path, [foe.id for foe in routes.foes])
    action.cost = cost_along(action, path)
    if isinstance(command, commands.HexFields):
        hexes = len(path.cells)
        action.command = copy_with(command, hexes=hexes, difficult_hexes=path.cost - hexes)


def _has_placed_target(action: WildsAction) -> bool:
    target = action.first_target
    return target is not None and target.at is not None and target is not action.actor


def _states_hexes(command: commands.RouteFields) -> bool:
    return isinstance(command, commands.HexFields) and bool(
        command.hexes > 1 or command.difficult_hexes
    )


def _check_route_fields(action: WildsAction, *, is_placed: bool) -> None:
    command: commands.RouteFields = action.command
    if command.to is None and command.path is None:
        return
    field = "path" if command.to is None else "to"
    if not is_placed:
        lack = "the state has no map" if action.fight.map is None else "the actor has no `at`"
        raise invalid(f"`{field}` is a place on the map, and {lack}.", field)
    if _states_hexes(command):
        raise invalid(f"The map counts the hexes of `{field}`: give one or the other.", "hexes")
    if command.path and command.to not in (None, command.path[-1]):
        raise invalid(f"The path ends at {cell_text(command.path[-1])}, not there.", "to")
    grid, cells = positions.layout_of(action.fight).grid, command.path or ()
    for index, here in enumerate((positions.position(action.actor), *cells)[:-1]):
        if grid.distance(here, cells[index]) != 1:
            detail = f"{cell_text(cells[index])} is not next to {cell_text(here)}."
            raise invalid(
                f"{detail} A path lists each cell entered, without the start.", "path", index
            )


def range_of(action: WildsAction) -> int:
    """The most that its path may cost."""
    return min((allowance_of(action) or _LONGEST_DRAG) + movement_left(action), MAX_PATH)


def cost_along(action: WildsAction, path: Path) -> Cost:
    """What the action costs, given that it has been priced for one hex."""
    if "drag_grappler" in action.row.names:
        further = {pool: each * (path.cost - 1) for pool, each in action.row.cost.items()}
        return combined(action.cost, further) if path.cost > 1 else action.cost
    return {} if path.cost <= movement_left(action) else action.cost


def _finds_own_end(action: WildsAction) -> bool:
    """A Charge that states how far it goes, or how far off its target is, leaves its token."""
    command = action.command
    if isinstance(command, commands.Charge):
        is_stated = _states_hexes(command) or command.distance is not None
        return _has_placed_target(action) and not is_stated
    return isinstance(command, commands.StumbleThrough) and _has_placed_target(action)


def _refuse_end(action: WildsAction, routes: Routes, end: Cell) -> bool:
    actor = action.actor
    assert action.fight.map is not None
    if end == routes.start:
        refuse_as_out_of_range(action, "map.path", f"{actor.label} is at {cell_text(end)} already")
    elif detail := positions.misfit(action.fight.map, copy_with(actor, at=end)):
        refuse_as_out_of_range(action, "map.terrain", detail)
    elif not routes.is_free(end) and (other := positions.occupant(action.fight, actor, end)):
        detail = f"{actor.label} cannot stop at {cell_text(end)}: {other.label} is there"
        refuse_as_out_of_range(action, "map.occupied", detail)
    return action.is_out_of_range


def _path_to(action: WildsAction, routes: Routes, end: Cell) -> Path | None:
    most, grid, given = range_of(action), routes.layout.grid, action.command.path
    if _refuse_end(action, routes, end):
        return None
    takes = f"{action.row.label} takes {action.actor.label} {counted(most, grid.unit)}"
    if (distance := grid.distance(routes.start, end)) > most:
        detail = f"{takes}; {cell_text(end)} is {distance} away"
        refuse_as_out_of_range(action, "movement.allowance", detail)
        return None
    if isinstance(action.command, commands.Charge):
        line = routes.line_to(end)
        if given in (None, line):
            return _checked(action, routes, line, takes)
        detail = f"A Charge goes in a straight line, by {', '.join(map(cell_text, line))}"
        refuse_as_out_of_range(action, "map.charge", detail)
        return None
    if given:
        return _checked(action, routes, given, takes)
    # With no way round, what is wrong with the straight line is the best explanation.
    no_way = f"{takes}, and no way to {cell_text(end)} is that short"
    return routes.best_to(end, most) or _checked(action, routes, routes.line_to(end), no_way, True)


def _checked(
    action: WildsAction, routes: Routes, cells: Cells, takes: str, is_example: bool = False
) -> Path | None:
    if blocked := routes.first_obstacle(cells):
        why = (
            f"{OBSTACLES[blocked.by]} stops {action.actor.label} entering {cell_text(blocked.cell)}"
        )
        why += {
            "water": ", which takes Swim",
            "height": ", which takes Climb, a level at a time",
        }.get(blocked.by, "")
        detail = f"{takes}: going straight, {why}" if is_example else why[0].upper() + why[1:]
        refuse_as_out_of_range(action, _OBSTACLE_RULES.get(blocked.by, "map.terrain"), detail)
        return None
    path = routes.along(cells)
    if fits(path, range_of(action)):
        return path
    rough = ", with difficult terrain counted double" if path.cost > len(cells) else ""
    way = "going straight" if is_example else "this way"
    refuse_as_out_of_range(action, "movement.allowance", f"{takes}: {way} is {path.cost}{rough}")
    return None


def _best_charge(action: WildsAction, routes: Routes, weapon_reach: int) -> Path | None:
    most = range_of(action)
    if found := routes.charges(most, weapon_reach):
        return found[0]
    line = f"No open straight line of {counted(most, routes.layout.grid.unit)} or fewer"
    detail = f"{line} brings {action.target.label} into {action.actor.label}'s reach"
    refuse_as_out_of_range(action, "map.charge", detail)
    return None


def _path_through(action: WildsAction, routes: Routes, end: Cell | None) -> Path | None:
    actor, target = action.actor, action.target
    if not _has_placed_target(action) or positions.distance(action.fight, actor, target) > 1:
        detail = f"{actor.label} is not next to {target.label}"
    elif path := (ways := routes.ways_through()).get(end or routes.opposite()):
        return path
    else:
        others = f"; `to` may be {', '.join(map(cell_text, ways))}" if ways else ""
        where = cell_text(end or routes.opposite())
        detail = f"{actor.label} cannot get past {target.label} to {where}{others}"
    refuse_as_out_of_range(action, "map.stumble_through", detail)
    return None
