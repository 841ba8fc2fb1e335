"""From a move's `to`, `path`, `toward` or `away_from` to its path, or to why it has none."""

from collections.abc import Mapping
from typing import Final

from rulekeeper.core.actions import headings
from rulekeeper.core.actions.action import Action
from rulekeeper.core.actions.routes import Routes, fits
from rulekeeper.core.errors import invalid
from rulekeeper.core.model.commands import HeadingFields, RouteFields
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import C
from rulekeeper.core.runtime import doors, positions
from rulekeeper.core.space.grids import Cell, Cells
from rulekeeper.core.space.paths import Path
from rulekeeper.core.text.phrases import counted
from rulekeeper.core.text.sentences import OBSTACLES

ROUTE_FIELDS: Final = ("to", "path", "toward", "away_from")
_OBSTACLE_RULES: Final = {"creature": "map.occupied", "fear": "map.fear"}


def route_field(action: Action[C]) -> str | None:
    """The field that says where it goes, if any does. Raises `InvalidError` if that cannot be."""
    fight, command = action.fight, action.command
    given = [field for field in ROUTE_FIELDS if getattr(command, field, None) is not None]
    if not given:
        return None
    if not positions.on_map(fight, action.actor):
        lack = "the state has no map" if fight.map is None else "the actor has no `at`"
        raise invalid(f"`{given[0]}` is a place on the map, and {lack}.", given[0])
    if len(given) > 1 and given != ["to", "path"]:
        raise invalid(f"Give `{given[0]}` or `{given[-1]}`, not both.", given[-1])
    cells: Cells = command.path or ()
    if cells and command.to not in (None, cells[-1]):
        raise invalid(f"The path ends at {positions.name_of(fight, cells[-1])}, not there.", "to")
    for index, here in enumerate((positions.position(action.actor), *cells)[:-1]):
        if positions.distance(fight, here, cells[index]) != 1:
            there, here_name = (positions.name_of(fight, cell) for cell in (cells[index], here))
            detail = f"{there} is not next to {here_name}. A path lists each cell entered"
            raise invalid(f"{detail}, without the start.", "path", index)
    return given[0]


def end_of(command: RouteFields) -> Cell | None:
    return command.path[-1] if command.path else command.to


class RouteChoice:
    """Each method that gives no path has added a refusal."""

    def __init__(self, routes: Routes, advice: Mapping[str, str] = {}) -> None:
        """`advice` follows the name of an obstacle, and says what gets past it."""
        self._routes, self._advice, self._actor = routes, advice, routes.actor
        self._refuse = routes.action.refuse_as_out_of_range
        self._most = routes.most()
        far = counted(self._most, routes.layout.grid.unit)
        self._takes = f"{routes.action.label} takes {self._actor.label} {far}"

    def path(self) -> Path | None:
        routes, command = self._routes, self._routes.action.command
        if (end := end_of(command)) is None:
            assert isinstance(command, HeadingFields)
            return headings.path_for(routes, command)
        if not self.may_end_at(end):
            return None
        if command.path:
            return self.checked(command.path)
        # With no way round, what is wrong with the straight line is the best explanation.
        return routes.best_to(end, self._most) or self.checked(routes.line_to(end), True)

    def may_end_at(self, end: Cell) -> bool:
        routes, actor, name = self._routes, self._actor, self._routes.name(end)
        assert routes.fight.map is not None
        if end == routes.start:
            self._refuse("map.path", f"{actor.label} is at {name} already")
        elif detail := positions.misfit(routes.fight.map, copy_with(actor, at=end)):
            self._refuse("map.terrain", detail)
        elif not routes.is_free(end) and (other := positions.occupant(routes.fight, actor, end)):
            self._refuse(
                "map.occupied", f"{actor.label} cannot stop at {name}: {other.label} is there"
            )
        elif (distance := routes.layout.grid.distance(routes.start, end)) > self._most:
            self._refuse("movement.allowance", f"{self._takes}; {name} is {distance} away")
        return not routes.action.is_out_of_range

    def checked(self, cells: Cells, is_example: bool = False) -> Path | None:
        routes, takes = self._routes, self._takes
        if is_example:
            takes += f", and no way to {routes.name(cells[-1])} is that short"
        if blocked := routes.first_obstacle(cells):
            what, rule = OBSTACLES[blocked.by], _OBSTACLE_RULES.get(blocked.by, "map.terrain")
            step = routes.mover.shape, blocked.left, blocked.cell
            if blocked.by == "wall" and doors.shut_across(routes.fight, *step):
                what, rule = "a shut door", doors.RULE
            why = f"{what} stops {self._actor.label} entering {routes.name(blocked.cell)}"
            why += self._advice.get(blocked.by, "")
            straight = f"{takes}: going straight, {why}"
            self._refuse(rule, straight if is_example else why[0].upper() + why[1:])
            return None
        path = routes.along(cells)
        if fits(path, self._most):
            return path
        rough = ", with difficult terrain counted double" if path.cost > len(cells) else ""
        way = "going straight" if is_example else "this way"
        self._refuse("movement.allowance", f"{takes}: {way} is {path.cost}{rough}")
        return None
