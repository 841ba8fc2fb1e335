"""The commands that `options` tries for an actor."""

from collections.abc import Iterator
from typing import Any

from rulekeeper.core.game import Candidate
from rulekeeper.core.layout import slots_of
from rulekeeper.shattered_wilds import commands
from rulekeeper.shattered_wilds.attacks import opposed
from rulekeeper.shattered_wilds.rows import Action
from rulekeeper.shattered_wilds.scene import Scene
from rulekeeper.shattered_wilds.state import Fighter

_SUGGESTED_DC = 20
_SUGGESTED_MOUNT = 6


def candidates(fight: Scene, actor: Fighter, target: Fighter | None) -> Iterator[Candidate]:
    target_id = (target or actor).id
    for row in fight.game.actions.values():
        if row.routine is not None:
            fields = _fields(fight, row, actor, target_id)
            command = row.routine.shape(type=row.name, actor=actor.id, **fields)  # type: ignore[call-arg]
            yield Candidate(row.label, row.kind, command)
    prepared = actor.tracking.prepared
    row_name = prepared.command.type if prepared and prepared.command.target is None else ""
    waiting = fight.game.actions.get(row_name)
    aimed = waiting and _fields(fight, waiting, actor, target_id).get("target")
    trigger = commands.TriggerPrepared(type="trigger_prepared", actor=actor.id, target=aimed)
    yield Candidate("Trigger Prepared", "meta", trigger)
    yield Candidate("Check", "other", commands.Check(type="check", actor=actor.id, stat="body"))
    yield Candidate("Short Rest", "other", commands.Rest(type="rest", actor=actor.id))
    yield Candidate("Long Rest", "other", commands.Rest(type="rest", actor=actor.id, kind="long"))


def _fields(fight: Scene, row: Action, actor: Fighter, target: str) -> dict[str, Any]:
    """Working values for the fields that the action cannot do without."""
    shape = row.routine.shape if row.routine else commands.Act
    if shape is commands.Inspire:
        others = (who for who in fight.combatants.values() if who.id != actor.id)
        allies = [who.id for who in others if not (who.dead or opposed(who, actor))]
        return {"target": target if target in allies or not allies else allies[0]}
    if shape is commands.PrepareAction:
        return {"command": commands.Intent(type="strike")}
    if shape is commands.DecreaseInitiative:
        return {"to": (actor.initiative or 0) - 1}
    if shape is commands.WriteHistory:
        return {"dc": _SUGGESTED_DC}
    if shape is commands.RideMount:
        return {"movement": None if actor.tracking.mount else _SUGGESTED_MOUNT}
    needs_target = any(s.key == "target" and s.default is not None for s in slots_of(shape))
    return {"target": target} if needs_target else {}
