"""Putting something off: Prepare Action with its trigger, and Decrease Initiative."""

from typing import Any

from rulekeeper.core.actions.pipeline import validate
from rulekeeper.core.errors import InvalidError, RefusedError, invalid
from rulekeeper.core.model.costs import combined
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import turn_order
from rulekeeper.core.runtime.handlers import SimplePlan
from rulekeeper.shattered_wilds.actions.running import (
    command_for,
    given_fields,
    row_of_intent,
    run_action,
)
from rulekeeper.shattered_wilds.model import commands, events
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.outcomes import Outcome
from rulekeeper.shattered_wilds.model.state import Fighter, Prepared
from rulekeeper.shattered_wilds.rules.action import WildsAction, action_for
from rulekeeper.shattered_wilds.rules.vitals import drop_prepared

_RULE = "action.prepare_action"


def _row_of(fight: WildsFight, intent: Any) -> ActionRow:
    try:
        row = row_of_intent(fight, intent)
    except InvalidError as error:
        raise error.under("command") from None
    if row.kind in ("meta", "reaction", "other"):
        raise RefusedError("not_allowed", _RULE, f"{row.label} cannot be prepared")
    return row


class Prepare(WildsAction):
    shape = commands.PrepareAction

    def validate(self) -> None:
        fight, actor, intent = self.fight, self.actor, self.command.command
        if intent.actor not in (None, actor.id):
            raise invalid("A prepared action is the preparer's own.", "command", "actor")
        if intent.target is not None:
            fight.edit(intent.target, "command", "target")
        row = _row_of(fight, intent)
        try:
            command = command_for(row, actor.id, given_fields(intent), partial=True)
            paid = dict(action_for(fight, command, row, actor).cost)
        except InvalidError as error:
            raise error.under("command") from None
        named = copy_with(intent, type=row.name)
        self.prepared = Prepared(command=named, trigger=self.command.trigger, paid=paid)
        self.cost, self.means = combined(self.cost, paid), row.label

    def resolve(self) -> Outcome:
        actor, label, trigger = self.actor, self.means or "", self.prepared.trigger
        actor.tracking = copy_with(actor.tracking, prepared=self.prepared)
        self.fight.log(events.prepared, self.rule, actor, label=label, trigger=trigger)
        return Outcome(success=True)


def validate_trigger(fight: WildsFight, command: Any) -> WildsAction | SimplePlan[Fighter]:
    actor = fight.edit(command.actor, "actor")
    prepared = actor.tracking.prepared
    if prepared is None:
        raise RefusedError("not_allowed", _RULE, f"{actor.label} has no prepared action")
    if command.cancel:
        return SimplePlan(actor, command)
    row = _row_of(fight, prepared.command)
    triggered = command_for(row, actor.id, given_fields(prepared.command) | given_fields(command))
    fight.log(events.triggered, _RULE, actor, label=row.label)
    action = action_for(fight, triggered, row, actor)
    action.was_prepared, action.prepaid = True, prepared.paid
    return validate(action)


def trigger_prepared(fight: WildsFight, plan: WildsAction | SimplePlan[Fighter]) -> Any:
    if isinstance(plan, SimplePlan):
        drop_prepared(fight, plan.actor, _RULE, "they give it up")
        return Outcome()
    plan.actor.tracking = copy_with(plan.actor.tracking, prepared=None)
    return run_action(fight, plan)


class DecreaseInitiative(WildsAction):
    shape = commands.DecreaseInitiative

    def validate(self) -> None:
        actor = self.actor
        if not self.fight.is_turn_of(actor) or actor.initiative is None:
            self.forbid("Initiative is lowered at the start of one's own turn in an encounter")
        elif actor.tracking.acted:
            self.forbid(f"{actor.label} has already acted this turn")
        elif self.command.to >= actor.initiative:
            self.forbid(f"Initiative only goes down, and {actor.label}'s is {actor.initiative}")

    def resolve(self) -> Outcome:
        fight, actor, now, to = self.fight, self.actor, self.fight.encounter, self.command.to
        assert now is not None
        before, actor.initiative = actor.initiative or 0, to
        actor.tracking = copy_with(actor.tracking, acted=0)
        fight.log(events.adjusted, self.rule, actor, field="initiative", before=before, after=to)
        place = now.order.index(actor.id)
        order = turn_order.placed(fight, now.order[:place] + now.order[place + 1 :], actor, place)
        turn_order.announce_order(fight, order, self.rule)
        turn_order.pass_turn(fight, order, place, now.round)
        return Outcome(success=True)
