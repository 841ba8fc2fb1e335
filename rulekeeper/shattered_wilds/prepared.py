"""Preparing an action, and running it when its trigger comes."""

import dataclasses
from typing import Any

from rulekeeper.core.errors import Fault, InvalidError, RefusedError, invalid
from rulekeeper.core.layout import slots_of
from rulekeeper.core.names import match, unknown
from rulekeeper.core.shapes import altered
from rulekeeper.shattered_wilds import commands, costs
from rulekeeper.shattered_wilds.deeds import Deed, carry_out, row_named
from rulekeeper.shattered_wilds.rows import Action, Cost, Routine
from rulekeeper.shattered_wilds.scene import Scene
from rulekeeper.shattered_wilds.state import Outcome, Prepared
from rulekeeper.shattered_wilds.vitals import drop_prepared

_OWN_FIELDS = frozenset({"type", "actor", "dice", "choices", "force", "cancel"})
_STAND_INS = {"target": "", "dc": 0}
"""For pricing an action whose required fields will only be known at the trigger."""


def _given(source: Any) -> dict[str, Any]:
    held = vars(source).items()
    return {name: value for name, value in held if value is not None and name not in _OWN_FIELDS}


def _row_of(fight: Scene, intent: Any) -> Action:
    game = fight.game
    name = match(intent.type, (*game.action_commands, *game.aliases))
    if name is None:
        raise invalid(unknown("action", intent.type, game.action_commands), "command", "type")
    row = row_named(fight, game.aliases.get(name, name))
    if row.kind in ("meta", "reaction", "other"):
        raise RefusedError(
            "not_allowed", "action.prepare_action", f"{row.label} cannot be prepared"
        )
    return row


def _command(row: Action, actor: str, fields: dict[str, Any], *, partial: bool) -> Any:
    assert row.routine is not None
    slots = {slot.attribute: slot for slot in slots_of(row.routine.shape)}
    fields = {**fields, "type": row.name, "actor": actor}
    missing = [
        n for n, slot in slots.items() if slot.default is dataclasses.MISSING and n not in fields
    ]
    faults = [
        Fault((name,), f"{row.label} takes no {name}.") for name in fields if name not in slots
    ]
    if not partial:
        faults += [Fault((name,), f"The prepared {row.label} needs {name}.") for name in missing]
    if faults:
        raise InvalidError(*faults)
    fields |= {name: _STAND_INS[name] for name in missing}
    return row.routine.shape(**fields)


def _price(deed: Deed, row: Action) -> Cost:
    try:
        command = _command(row, deed.actor.id, _given(deed.command.command), partial=True)
        return Deed(deed.fight, row, deed.actor, command).cost
    except InvalidError as error:
        raise error.under("command") from None


def _vet(deed: Deed) -> None:
    intent = deed.command.command
    if intent.actor not in (None, deed.actor.id):
        raise invalid("A prepared action is the preparer's own.", "command", "actor")
    if intent.target is not None:
        deed.fight.edit(intent.target, "command", "target")
    row = _row_of(deed.fight, intent)
    deed.cost = costs.combined(deed.cost, _price(deed, row))
    deed.means = row.label


def _prepare(deed: Deed) -> Outcome:
    command: commands.PrepareAction = deed.command
    row = _row_of(deed.fight, command.command)
    prepared = Prepared(
        command=altered(command.command, type=row.name),
        trigger=command.trigger,
        paid=dict(_price(deed, row)),
    )
    deed.actor.tracking = altered(deed.actor.tracking, prepared=prepared)
    deed.fight.log("prepared", deed.row.rule, deed.actor, label=row.label, trigger=command.trigger)
    return Outcome(success=True)


def trigger_prepared(fight: Scene, command: Any) -> Outcome:
    actor = fight.edit(command.actor, "actor")
    prepared = actor.tracking.prepared
    if prepared is None:
        detail = f"{actor.label} has no prepared action"
        raise RefusedError("not_allowed", "action.prepare_action", detail)
    if command.cancel:
        drop_prepared(fight, actor, "action.prepare_action", "they give it up")
        return Outcome()
    row = _row_of(fight, prepared.command)
    action = _command(row, actor.id, _given(prepared.command) | _given(command), partial=False)
    actor.tracking = altered(actor.tracking, prepared=None)
    fight.log("triggered", "action.prepare_action", actor, label=row.label)
    deed = Deed(fight, row, actor, action)
    deed.was_prepared = True
    # Only what the trigger adds, such as a further hex of dragging, is still to pay.
    owed = {pool: amount - prepared.paid.get(pool, 0) for pool, amount in deed.cost.items()}
    deed.cost = {pool: amount for pool, amount in owed.items() if amount > 0}
    return carry_out(deed)


PREPARE = Routine(commands.PrepareAction, _vet, _prepare)
