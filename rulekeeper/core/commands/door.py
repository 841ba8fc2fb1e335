"""The `door` command: an action for an actor, and otherwise the GM's."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rulekeeper.core.errors import invalid
from rulekeeper.core.game.game import Candidate
from rulekeeper.core.model.costs import FREE, Cost
from rulekeeper.core.model.map import Door
from rulekeeper.core.model.outcomes import Outcome
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.runtime import doors
from rulekeeper.core.runtime.fight import AnyFight
from rulekeeper.core.runtime.handlers import CommandHandler, Plan


class _Ruling(NamedTuple):
    door: Door
    actor: None = None
    price: Cost = FREE


def door_handler(as_action: CommandHandler) -> CommandHandler:
    """`as_action` is the game's own handler, for a command that has an actor."""

    def validate(fight: AnyFight, command: Any) -> Plan:
        if command.actor is not None and as_action.validate:
            return as_action.validate(fight, command)
        if command.using:
            raise invalid("Options are an actor's: give one.", "using")
        return _Ruling(doors.validate_change(fight, command, None))

    def run(fight: AnyFight, plan: Plan) -> Outcome | None:
        if not isinstance(plan, _Ruling):
            return as_action.run(fight, plan)
        doors.change(fight, plan.door, None)
        return None

    return CommandHandler(as_action.shape, run, validate)


def door_candidates(fight: AnyFight, actor: Combatant) -> Iterator[Candidate]:
    shape = fight.game.command_handlers["door"].shape
    for door in doors.beside(fight, actor):
        command = shape(type="door", actor=actor.id, id=door.id, open=not door.open)
        yield Candidate(f"{'Shut' if door.open else 'Open'} the door", "other", command)
