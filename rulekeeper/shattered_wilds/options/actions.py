"""The commands that `options` tries for an actor."""

from collections.abc import Iterator
from typing import Any

from rulekeeper.core.actions.use import friend_in_need, is_helpful
from rulekeeper.core.commands.door import door_candidates
from rulekeeper.core.effects.requirements import has_feats_for
from rulekeeper.core.game.game import Candidate
from rulekeeper.core.model.serialization import slots_of
from rulekeeper.shattered_wilds.actions.plain import needs_target
from rulekeeper.shattered_wilds.model import commands
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.options.feats import feat_candidates, nearest_ally
from rulekeeper.shattered_wilds.options.reach import with_destination

_SUGGESTED_DC = 20
_SUGGESTED_MOUNT = 6


def candidates(fight: WildsFight, actor: Fighter, target: Fighter | None) -> Iterator[Candidate]:
    target_id = (target or actor).id
    for row in fight.game.actions.values():
        if row.kind == "magic" or row.is_removed:
            continue
        if row.by_use:
            if has_feats_for(actor, row.when):
                fields = _fields(fight, row, actor, target_id)
                use = commands.Use(type="use", actor=actor.id, action=row.name, **fields)
                yield Candidate(row.label, row.kind, use)
        elif row.handler and row.handler.shape is commands.Door:
            yield from door_candidates(fight, actor)
        elif row.handler is not None:
            fields = _fields(fight, row, actor, target_id)
            command = row.handler.shape(type=row.name, actor=actor.id, **fields)
            if fight.map is not None:
                command = with_destination(fight, command)
            yield Candidate(row.label, row.kind, command)
    if actor.feats:
        yield from feat_candidates(fight, actor, target_id)
    prepared = actor.tracking.prepared
    row_name = prepared.command.type if prepared and prepared.command.target is None else ""
    waiting = fight.game.actions.get(row_name)
    aimed = waiting and _fields(fight, waiting, actor, target_id).get("target")
    trigger = commands.TriggerPrepared(type="trigger_prepared", actor=actor.id, target=aimed)
    yield Candidate("Trigger Prepared", "meta", trigger)
    yield Candidate("Check", "other", commands.Check(type="check", actor=actor.id, stat="body"))
    yield Candidate("Short Rest", "other", commands.Rest(type="rest", actor=actor.id))
    yield Candidate("Long Rest", "other", commands.Rest(type="rest", actor=actor.id, kind="long"))


def _fields(fight: WildsFight, row: ActionRow, actor: Fighter, target: str) -> dict[str, Any]:
    """Working values for the fields that the action cannot do without."""
    shape = row.handler.shape if row.handler else commands.Act
    if shape is commands.Inspire:
        return {"target": nearest_ally(fight, actor, target)}
    if shape is commands.Order:
        ally = nearest_ally(fight, actor, target)
        return {"target": ally, "command": commands.Intent(type="stride")}
    if shape is commands.Targeted:
        if not (needs_target(row) or row.area):
            return {}
        if is_helpful(row) and not row.against:
            target = friend_in_need(fight, actor, row, fight.combatants[target]).id
        return {"target": target}
    if shape is commands.PrepareAction:
        return {"command": commands.Intent(type="strike")}
    if shape is commands.DecreaseInitiative:
        return {"to": (actor.initiative or 0) - 1}
    if shape is commands.WriteHistory:
        return {"dc": _SUGGESTED_DC}
    if shape is commands.RideMount:
        return {"movement": None if actor.tracking.mount else _SUGGESTED_MOUNT}
    is_aimed = any(s.key == "target" and s.default is not None for s in slots_of(shape))
    return {"target": target} if is_aimed else {}
