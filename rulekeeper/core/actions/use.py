"""What every game's `use` command shares: finding the action, and reading its targets."""

from collections.abc import Collection, Iterable
from typing import Any

from rulekeeper.core.actions.action import Action
from rulekeeper.core.effects.surroundings import is_near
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
    return any(each.needs_other_party for each in operations)


def is_helpful(row: Any) -> bool:
    """For a row of either game: whether the action is meant for a friend."""
    if row.helpful is not None:
        return bool(row.helpful)
    verbs = [each for effect in row.effects for each in effect.do if each.to == "target"]
    return "target_is:ally" in row.when or (bool(verbs) and all(each.is_help for each in verbs))


def friend_in_need(fight: Fight[Any, C], actor: C, row: Any, preferred: C) -> C:
    """Whom `options` aims a helpful action at: `preferred` if a friend, else the worst hurt."""
    if preferred.id != actor.id and not preferred.is_foe_of(actor):
        return preferred
    game, is_for_others = fight.game, "target_is:ally" in row.when
    friends = [w for w in fight.combatants.values() if w.is_alive and not w.is_foe_of(actor)]
    near = [
        who
        for who in friends
        if not (is_for_others if who.id == actor.id else who.withheld)
        and (row.range is None or is_near(fight, actor, who, row.range))
    ]

    def share(who: C) -> tuple[float, bool]:
        return getattr(who, game.health) / max(
            1, game.bounds(who, game.health)[1]
        ), who.id != actor.id

    return min(near, key=share, default=actor)


def limit_targets(action: Action[Any], most: int) -> None:
    if (count := len(action.targets)) > most:
        detail = f"{action.label} takes at most {counted(most, 'target')}, not {count}"
        action.fight.add_refusal("not_allowed", action.rule, detail)
