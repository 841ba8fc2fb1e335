"""The cells that a command or an aura takes up, for a client to draw."""

from collections.abc import Iterator
from typing import NamedTuple

from rulekeeper.core.actions.action import Action, MeasuredArea, MeasuredRoute
from rulekeeper.core.actions.areas import EmptyAreaError
from rulekeeper.core.effects import surroundings
from rulekeeper.core.errors import RefusedError
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.named_cells import with_cells_read
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.fight import AnyFight
from rulekeeper.core.space.grids import Cell


class Measured(NamedTuple):
    route: MeasuredRoute | None = None
    area: MeasuredArea | None = None
    refusal: RefusedError | None = None


def measure(fight: AnyFight, command: Command) -> Measured:
    """What validating the command works out. An area shows even if nobody is in it."""
    if (validate := fight.game.command_handlers[command.type].validate) is None:
        return Measured()
    try:
        plan = validate(fight, with_cells_read(command, fight.map))
    except EmptyAreaError as error:
        return Measured(area=MeasuredArea(error.cells, []) if error.cells else None, refusal=error)
    except RefusedError as error:
        return Measured(refusal=error)
    refusal = fight.take_refusal()
    found = (plan.measured_route(), plan.measured_area()) if isinstance(plan, Action) else ()
    return Measured(*found)._replace(refusal=refusal.as_error() if refusal else None)


def auras(fight: AnyFight) -> Iterator[tuple[str, str, list[Cell]]]:
    """Each aura in force: its bearer's id, its condition and its cells."""
    for bearer in positions.bodies(fight):
        for condition, cells in surroundings.aura_cells(fight, bearer):
            yield bearer.id, condition, cells
