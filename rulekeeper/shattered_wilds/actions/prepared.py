"""Preparing an action, and running it when its trigger comes."""

from typing import Any

from rulekeeper.core.errors import InvalidError, RefusedError, invalid
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime.handlers import SimplePlan
from rulekeeper.core.text.names import match, unknown
from rulekeeper.shattered_wilds.actions.context import ActionContext, context_for, row_named
from rulekeeper.shattered_wilds.actions.partial_commands import command_for, given_fields
from rulekeeper.shattered_wilds.actions.pipeline import run_action, validate_action
from rulekeeper.shattered_wilds.model import commands, events
from rulekeeper.shattered_wilds.model.edition import ActionHandler, ActionRow, Cost
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.outcomes import Outcome
from rulekeeper.shattered_wilds.model.state import Fighter, Prepared
from rulekeeper.shattered_wilds.rules import costs
from rulekeeper.shattered_wilds.rules.vitals import drop_prepared


def _row_of(fight: WildsFight, intent: Any) -> ActionRow:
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


def _price(action: ActionContext, row: ActionRow) -> Cost:
    try:
        command = command_for(
            row, action.actor.id, given_fields(action.command.command), partial=True
        )
        return context_for(action.fight, row, action.actor, command).cost
    except InvalidError as error:
        raise error.under("command") from None


def _vet(action: ActionContext) -> None:
    intent = action.command.command
    if intent.actor not in (None, action.actor.id):
        raise invalid("A prepared action is the preparer's own.", "command", "actor")
    if intent.target is not None:
        action.fight.edit(intent.target, "command", "target")
    row = _row_of(action.fight, intent)
    action.cost = costs.combined(action.cost, _price(action, row))
    action.means = row.label


def _prepare(action: ActionContext) -> Outcome:
    command: commands.PrepareAction = action.command
    row = _row_of(action.fight, command.command)
    prepared = Prepared(
        command=copy_with(command.command, type=row.name),
        trigger=command.trigger,
        paid=dict(_price(action, row)),
    )
    action.actor.tracking = copy_with(action.actor.tracking, prepared=prepared)
    action.fight.log(
        events.prepared, action.row.rule, action.actor, label=row.label, trigger=command.trigger
    )
    return Outcome(success=True)


def validate_trigger(fight: WildsFight, command: Any) -> ActionContext | SimplePlan[Fighter]:
    actor = fight.edit(command.actor, "actor")
    prepared = actor.tracking.prepared
    if prepared is None:
        detail = f"{actor.label} has no prepared action"
        raise RefusedError("not_allowed", "action.prepare_action", detail)
    if command.cancel:
        return SimplePlan(actor, command)
    row = _row_of(fight, prepared.command)
    triggered = command_for(
        row, actor.id, given_fields(prepared.command) | given_fields(command), partial=False
    )
    fight.log(events.triggered, "action.prepare_action", actor, label=row.label)
    action = context_for(fight, row, actor, triggered)
    action.was_prepared = True
    action.prepaid = prepared.paid
    return validate_action(action)


def trigger_prepared(fight: WildsFight, plan: ActionContext | SimplePlan[Fighter]) -> Outcome:
    if isinstance(plan, SimplePlan):
        drop_prepared(fight, plan.actor, "action.prepare_action", "they give it up")
        return Outcome()
    plan.actor.tracking = copy_with(plan.actor.tracking, prepared=None)
    return run_action(fight, plan)


PREPARE = ActionHandler(commands.PrepareAction, _vet, _prepare)
