"""`give` and `take`: who may, in both games. Each game moves the item in its own way."""

from dataclasses import dataclass
from typing import Annotated, Any, Final

from rulekeeper.core.actions.action import Action
from rulekeeper.core.model import events
from rulekeeper.core.model.commands import Actor
from rulekeeper.core.model.shapes import Id, Mark
from rulekeeper.core.names import match, quote
from rulekeeper.core.runtime import positions

RULE: Final = "table.gear"


@dataclass(kw_only=True)
class TransferFields:
    actor: Actor
    target: Annotated[Id, Mark.PLAYER, "Who is given it, or from whom it is taken."]
    item: Annotated[
        Id | None, Mark.PLAYER, "Its id or name. It may be left out if there is only one."
    ] = None


def parties(action: Action[Any]) -> tuple[Any, Any]:
    """Who has the item, and who is to have it."""
    actor, other = action.actor, action.targets[0]
    return (actor, other) if action.name == "give" else (other, actor)


def declare_transfer(action: Action[Any]) -> str | None:
    """The item's key in its owner's `gear`. It adds every reason to refuse."""
    fight, actor = action.fight, action.actor
    other = fight.edit(action.command.target, "target")
    action.targets = (other,)
    if other is actor:
        fight.add_refusal("not_allowed", RULE, f"{actor.label} has that already")
    elif action.name == "give" and other.opposes(actor):
        detail = f"{other.label} is not {actor.label}'s ally, and takes nothing"
        fight.add_refusal("not_allowed", RULE, detail, waivable=True)
    elif action.name == "take" and not fight.game.is_down(other):
        detail = f"{other.label} has not fallen, and would have to give it"
        fight.add_refusal("not_allowed", RULE, detail, waivable=True)
    is_measured = fight.encounter is not None and positions.on_map(fight, actor, other)
    if is_measured and not positions.reaches(fight, actor, other, 1, 1):
        action.refuse_as_out_of_range(RULE, f"{actor.label} is not next to {other.label}")
    return _item_named(action, parties(action)[0], action.command.item)


def _item_named(action: Action[Any], owner: Any, name: str | None) -> str | None:
    gear: dict[str, str] = owner.gear
    if name in gear:
        return name
    fitting = [key for key in gear if name is None or match(name, (key, gear[key]))]
    if fitting and (name is not None or len(fitting) == 1):
        return fitting[0]
    what = "Say which item" if name is None else f"There is no {quote(name)} to {action.name}"
    has = ", ".join(map(quote, gear.values())) or "nothing that can change hands"
    action.fight.add_refusal("needs_equipment", RULE, f"{what}: {owner.label} has {has}")
    return None


def log_transfer(action: Action[Any], label: str) -> None:
    event = events.gave if action.name == "give" else events.took
    action.fight.log(event, RULE, action.actor, action.targets[0], label=label)
    for who in parties(action):
        action.fight.mark_changed(who)
