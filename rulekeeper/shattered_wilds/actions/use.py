"""The `use` command: a feat's action, or a homebrew one."""

from typing import Any

from rulekeeper.core.errors import invalid
from rulekeeper.core.model.serialization import slots_of
from rulekeeper.core.text.names import match, title, unknown
from rulekeeper.shattered_wilds.actions.context import ActionContext, context_for
from rulekeeper.shattered_wilds.actions.partial_commands import command_for, given_fields
from rulekeeper.shattered_wilds.actions.pipeline import validate_action
from rulekeeper.shattered_wilds.model.commands import Use
from rulekeeper.shattered_wilds.model.fight import WildsFight


def validate_use(fight: WildsFight, command: Any) -> ActionContext:
    actor = fight.edit(command.actor, "actor")
    usable = [name for name, row in fight.game.actions.items() if row.by_use]
    name = match(command.action, usable)
    if name is None:
        if own := match(command.action, fight.game.action_commands):
            raise invalid(f'{title(own)} is a command of its own: give "type": "{own}".', "action")
        raise invalid(unknown("action", command.action, usable), "action")
    row, fields = fight.game.actions[name], given_fields(command)
    assert row.handler is not None
    ids = list(
        dict.fromkeys([command.target, *command.targets] if command.target else command.targets)
    )
    if not (hasattr(row.handler.shape, "targets") and command.targets):
        del fields["targets"]
        fields |= {"target": ids[0]} if ids else {}
    action = context_for(fight, row, actor, command_for(row, actor.id, fields, partial=False))
    if len(ids) > 1 and "targets" not in fields:
        fight.edit_all(command.targets, "targets")
        action.targets = fight.edit_all(ids, "target")
    return validate_action(action)


def command_of(action: ActionContext) -> Any:
    """The command that would start this action again. Not every action is a command of its own."""
    if not action.row.by_use:
        return action.command
    taken = {slot.attribute for slot in slots_of(Use)}
    fields = {name: value for name, value in given_fields(action.command).items() if name in taken}
    if action.targets:
        first, *others = (who.id for who in action.targets)
        fields |= {"target": first, "targets": tuple(others)}
    return Use(type="use", actor=action.actor.id, action=action.row.name, **fields)
