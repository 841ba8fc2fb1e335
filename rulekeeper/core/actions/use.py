"""What every game's `use` command shares: finding the action, and reading its targets."""

from collections.abc import Collection, Iterable
from typing import Any

from rulekeeper.core.actions.action import Action
from rulekeeper.core.errors import invalid
from rulekeeper.core.model.effects import Effect
from rulekeeper.core.model.state import C
from rulekeeper.core.names import match, title, unknown
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.text.phrases import counted


def action_named(fight: Fight[Any, Any], written: str, usable: Collection[str]) -> str:
    if name := match(written, usable):
        return name
    if own := match(written, fight.game.command_handlers):
        raise invalid(f'{title(own)} is a command of its own: give "type": "{own}".', "action")
    raise invalid(f"{unknown('action', written, usable)} Your own go in rules.homebrew.", "action")


def named_targets(fight: Fight[Any, C], command: Any) -> list[C]:
    """The command's `target`, then its `targets`, each once."""
    named = [fight.edit(command.target, "target")] if command.target else []
    return list(
        {who.id: who for who in named + fight.edit_all(command.targets, "targets")}.values()
    )


def acts_on_target(effects: Iterable[Effect]) -> bool:
    operations = (operation for effect in effects for operation in effect.do)
    return any(each.to == "target" or each.needs_other_party for each in operations)


def limit_targets(action: Action[Any], most: int) -> None:
    if (count := len(action.targets)) > most:
        detail = f"{action.label} takes at most {counted(most, 'target')}, not {count}"
        action.fight.add_refusal("not_allowed", action.rule, detail)
