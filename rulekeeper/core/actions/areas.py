"""Whom an action with an area reaches."""

from typing import Any, Generic, NamedTuple

from rulekeeper.core.actions.use import named_targets
from rulekeeper.core.errors import RefusedError, invalid
from rulekeeper.core.model.homebrew import Area
from rulekeeper.core.model.map import Cell
from rulekeeper.core.model.state import C
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.space import areas
from rulekeeper.core.space.grids import Cells
from rulekeeper.core.text.phrases import counted

_RULE = "effect.areas"


class Covered(NamedTuple, Generic[C]):
    cells: Cells
    """Empty off the map."""
    targets: list[C]
    is_empty: bool
    """Whether the actor can know of nobody in it. Aiming must not be a free way to find them."""


class EmptyAreaError(RefusedError):
    def __init__(self, cells: Cells, label: str) -> None:
        how = "" if cells else ": with no map, list them in targets"
        super().__init__("out_of_range", _RULE, f"Nobody is in the area of {label}{how}")
        self.cells = cells


def covered(
    fight: Fight[Any, C], actor: C, command: Any, area: Area, reach: int | None, label: str
) -> Covered[C]:
    """The command aims with `toward`, or else `target`. `reach` is how far off a burst may be."""
    toward, is_placed = command.toward, positions.on_map(fight, actor)
    if toward is not None and not area.is_aimed(reach):
        raise invalid(f"{label} is all around {actor.label}, and is not aimed.", "toward")
    aim: Any = None if toward is None else positions.place_named(fight, toward, "toward")
    named, cells = named_targets(fight, command), ()
    if is_placed:
        if command.targets:
            raise invalid(f"On a map, {label} reaches those in its area: give toward.", "targets")
        aim = aim or next(iter(named), None)
        cells = _cells(fight, actor, aim, area, reach, label)
    elif isinstance(aim, tuple):
        raise invalid(
            "With no map there are no cells: list those in the area in targets.", "toward"
        )
    elif (command.distance or 0) > (most := reach or area.size):
        detail = f"{label} reaches {counted(most, 'cell')}; the target is {command.distance} away"
        fight.add_refusal("out_of_range", _RULE, detail)
    if command.affected is not None:
        inside = fight.edit_all(command.affected, "affected")
    elif is_placed:
        origin = aim if aim and area.shape == "burst" and reach is not None else actor
        inside = positions.standing_in(fight, cells, origin, area.size)
    else:
        inside = list({who.id: who for who in ([aim] if aim else []) + named}.values())
    meant = [w for w in inside if w.is_alive and w.id != actor.id and w.is_among(area.on, actor)]
    # The log names the first target, who therefore is one that the players know of.
    meant.sort(key=lambda who: (who.withheld, who.id != getattr(aim, "id", None)))
    stated = {getattr(aim, "id", None), *(who.id for who in named), *(command.affected or ())}
    is_empty = all(who.withheld and who.id not in stated for who in meant)
    return Covered(cells, [fight.edit(who.id) for who in meant], is_empty)


def require_someone(found: Covered[Any], label: str) -> None:
    if found.is_empty:
        raise EmptyAreaError(found.cells, label)


def _cells(
    fight: Fight[Any, C], actor: C, aim: Any, area: Area, reach: int | None, label: str
) -> Any:
    layout, own = positions.layout_of(fight), positions.cells_of(fight, actor)
    if not area.is_aimed(reach):
        return tuple(areas.burst(layout, own, area.size))
    if aim is None:
        raise invalid(f"{label} has to be aimed: give toward, an id or a cell.", "toward")
    if not isinstance(aim, tuple) and aim.at is None:
        raise RefusedError("out_of_range", _RULE, f"{aim.label} is not on the map")
    pairs = [(start, end) for start in own for end in positions.cells_of(fight, aim)]
    origin, point = min(pairs, key=lambda pair: layout.grid.distance(*pair))
    if area.shape == "burst":
        _require_in_reach(fight, actor, point, reach or 0, label)
        if why := positions.why_not_level(actor, aim, reach or 0):
            raise RefusedError("out_of_range", "map.elevation", why)
        return tuple(areas.burst(layout, (point,), area.size))
    if point == origin:
        raise RefusedError(
            "not_allowed", _RULE, f"{actor.label} cannot aim {label} at their own cell"
        )
    shape = areas.cone if area.shape == "cone" else areas.line
    return tuple(shape(layout, origin, point, area.size))


def _require_in_reach(fight: Fight[Any, C], actor: C, point: Cell, reach: int, label: str) -> None:
    name = positions.name_of(fight, point)
    if (distance := positions.distance(fight, actor, point)) > reach:
        detail = f"{label} reaches {counted(reach, 'cell')}; {name} is {distance} away"
        raise RefusedError("out_of_range", _RULE, detail)
    if not (positions.layout_of(fight).is_open(point) and positions.sees(fight, actor, point)):
        raise RefusedError("out_of_range", _RULE, f"{actor.label} cannot see {name}")
