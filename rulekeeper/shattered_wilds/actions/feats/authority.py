"""Exert Authority: another creature's action, inside one's own."""

from typing import Any, Final

from rulekeeper.core.errors import InvalidError, RefusedError, invalid
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.core.text.names import match, unknown
from rulekeeper.shattered_wilds.actions import action_effects
from rulekeeper.shattered_wilds.actions.attacks import opposed
from rulekeeper.shattered_wilds.actions.context import ActionContext, context_for, row_named
from rulekeeper.shattered_wilds.actions.partial_commands import command_for, given_fields
from rulekeeper.shattered_wilds.actions.pipeline import run_action, validate_action
from rulekeeper.shattered_wilds.model import commands
from rulekeeper.shattered_wilds.model.edition import ActionHandler, ActionRow
from rulekeeper.shattered_wilds.model.outcomes import Outcome

ORDERED_AP: Final = 1


def _row_of(action: ActionContext, intent: Any) -> ActionRow:
    game = action.fight.game
    known = [*game.action_commands, *(row.name for row in game.actions.values() if row.by_use)]
    name = match(intent.type, (*known, *game.aliases))
    if name is None:
        raise invalid(unknown("action", intent.type, known), "type")
    row = row_named(action.fight, game.aliases.get(name, name))
    if (
        row.ap != ORDERED_AP
        or row.kind in ("reaction", "meta", "magic")
        or row.handler is AUTHORITY
    ):
        detail = f"An order names a plain action of {ORDERED_AP} AP, which {row.label} is not"
        raise RefusedError("not_allowed", action.row.rule, detail)
    return row


def _validate(action: ActionContext) -> None:
    fight, actor, intent = action.fight, action.actor, action.command.command
    other = action.aim_at(action.command.target)
    if opposed(other, actor):
        detail = f"{other.label} is not {actor.label}'s ally, and so is not willing"
        fight.add_refusal("not_allowed", action.row.rule, detail, waivable=True)
    if "blinded" in other.status:
        action.forbid(f"{other.label} is Blinded, and cannot see {actor.label}")
    elif positions.on_map(fight, actor, other) and not positions.sees(fight, other, actor):
        detail = f"{other.label} has no line of sight to {actor.label}"
        fight.add_refusal("out_of_range", "map.sight", detail)
    try:
        if intent.actor not in (None, other.id):
            raise invalid("The action that is ordered is the target's own.", "actor")
        row = _row_of(action, intent)
        command = command_for(row, other.id, given_fields(intent), partial=False)
        ordered = context_for(fight, row, other, command)
        ordered.is_ordered = True
        ordered.prepaid = {"ap": ORDERED_AP}
        action.ordered = validate_action(ordered)
    except InvalidError as error:
        raise error.under("command") from None


def _perform(action: ActionContext) -> Outcome:
    """Its outcome is that of the action ordered."""
    action_effects.conclude(action, Outcome(success=True))
    other = action.target
    outcome = run_action(action.fight, action.ordered)
    if other.tracking.movement_left:
        other.tracking = copy_with(other.tracking, movement_left=0)
    return outcome


AUTHORITY: Final = ActionHandler(commands.Order, _validate, _perform)
