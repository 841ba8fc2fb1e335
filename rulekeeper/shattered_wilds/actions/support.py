"""Actions that mend, hearten or ready someone."""

from collections.abc import Callable
from operator import attrgetter
from typing import Final, cast

from rulekeeper.core.errors import invalid
from rulekeeper.core.model.events import Bonus
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime.conditions import gain, lose
from rulekeeper.core.text.names import match
from rulekeeper.shattered_wilds.actions.attacks import opposed
from rulekeeper.shattered_wilds.actions.context import ActionContext
from rulekeeper.shattered_wilds.actions.movement import clear, validate_has_condition
from rulekeeper.shattered_wilds.map.fear import is_in_sight_of_source
from rulekeeper.shattered_wilds.model import commands, equipment, events
from rulekeeper.shattered_wilds.model.edition import ActionHandler, ActionRow, Cost
from rulekeeper.shattered_wilds.model.equipment import Item
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.outcomes import Outcome
from rulekeeper.shattered_wilds.model.state import Condition, Fighter
from rulekeeper.shattered_wilds.rules import checks, costs
from rulekeeper.shattered_wilds.rules.vitals import VITAL_POOLS, restore

UNSEEN_PENALTY: Final = -3
PENALTY_PER_FURTHER_ALLY: Final = -6
WANING_FEAR_BONUS: Final = 3


def _item_handler(
    suits: Callable[[Item], bool], field: str, value: bool, lack: str, already: str
) -> ActionHandler:
    """An action that sets one flag of an item that it `suits`."""

    def chosen(action: ActionContext) -> Item | None:
        carried, named = action.actor.equipment, action.command.item
        pending = [item for item in carried if suits(item) and getattr(item, field) != value]
        if named is None:
            return next(iter(pending), None) or next(filter(suits, carried), None)
        return equipment.find(pending, named) or equipment.find(carried, named)

    def validate(action: ActionContext) -> None:
        actor, item, named = action.actor, chosen(action), action.command.item
        action.item = item
        if item is None or not suits(item):
            detail = f"{action.row.label} needs {lack}"
            if named is not None and item is None:
                detail = equipment.not_carried(actor.label, actor.equipment, named)
            elif item and item.is_natural:
                detail = f"{actor.label}'s {item.label} is part of the body"
            action.fight.add_refusal("needs_equipment", action.row.rule, detail)
        elif getattr(item, field) == value:
            action.forbid(f"{actor.label}'s {item.label} is already {already}")

    def perform(action: ActionContext) -> Outcome:
        item = chosen(action)
        assert item is not None
        action.actor.replace_item(copy_with(item, **{field: value}))
        kind = events.equipped if value else events.unequipped
        kind = events.loaded if field == "loaded" else kind
        action.fight.log(
            kind, action.row.rule, action.actor, item=cast(str, item.id), label=item.label
        )
        return Outcome(success=True)

    return ActionHandler(commands.HandleItem, validate, perform)


def _needs_loading(item: Item) -> bool:
    return item.equipped and (match("reload", item.traits) is not None or not item.loaded)


def recover(action: ActionContext, ally: Fighter | None = None) -> Outcome:
    """The actor rolls, for its own good or for an ally's."""
    row, who = action.row, ally or action.actor
    outcome = checks.check(action.fight, action.roll(), row.dc)
    if "distracted" in row.despite and "distracted" in action.actor.status:
        action.fight.cite("focus.while_distracted")
    if outcome.success:
        restore(action.fight, who, row.pool, row.amount, row.rule)
    lose(action.fight, who, row.clears, row.rule)
    return outcome


def _allies(action: ActionContext) -> list[Fighter]:
    command: commands.Inspire = action.command
    named = [(command.target, "target")] if command.target else []
    named += [(who, "targets") for who in command.targets]
    if not named:
        raise invalid("Inspire needs a target.", "target")
    allies = list({who: action.aim_at(who, field) for who, field in named}.values())
    action.target = allies[0]
    return allies


def _validate_inspire_many(action: ActionContext) -> None:
    action.allies = _allies(action)
    for ally in action.allies:
        if opposed(ally, action.actor):
            action.forbid(f"{ally.label} is not {action.actor.label}'s ally")


def _validate_inspire_one(action: ActionContext) -> None:
    _validate_inspire_many(action)
    if len(action.allies) > 1:
        action.forbid(f"Inspire reaches one ally in edition {action.fight.game.edition.name}")


def _inspiring_check(action: ActionContext) -> Outcome:
    extras: list[Bonus] = []
    if action.command.unseen:
        extras.append(("unseen", UNSEEN_PENALTY, action.row.rule))
    if further := len(action.allies) - 1:
        extras.append(("further allies", PENALTY_PER_FURTHER_ALLY * further, action.row.rule))
    return checks.check(action.fight, action.roll(*extras), action.row.dc)


def _inspire_points(action: ActionContext) -> Outcome:
    outcome = _inspiring_check(action)
    if outcome.success:
        restore(action.fight, action.target, action.row.pool, action.row.amount, "inspire.points")
    return outcome


def _inspire_bonus(action: ActionContext) -> Outcome:
    row = action.row
    outcome = _inspiring_check(action)
    if outcome.success:
        bonus = min(row.amount * (1 + (outcome.shifts or 0)), 1000)
        for ally in action.allies:
            earlier = ally.condition(row.inflicts)
            rank = max(bonus, (earlier and earlier.rank) or 0)
            inspired = Condition(name=row.inflicts, rank=rank, turns=1, source=action.actor.id)
            gain(action.fight, ally, inspired, row.rule)
    return outcome


def _validate_relentless(action: ActionContext) -> None:
    if "incapacitated" not in action.actor.status:
        action.forbid(f"{action.actor.label} is not Incapacitated")


def _relentless(action: ActionContext) -> Outcome:
    fight, actor, row = action.fight, action.actor, action.row
    outcome = checks.check(fight, action.roll(), row.dc)
    if outcome.success:
        for pool in VITAL_POOLS:
            if not getattr(actor, pool):
                restore(fight, actor, pool, row.amount, row.rule)
    return outcome


def _validate_aim(action: ActionContext) -> None:
    action.aim_at(action.command.target)


def _aim(action: ActionContext) -> Outcome:
    action.actor.tracking = copy_with(action.actor.tracking, aim=action.target.id)
    return Outcome(success=True)


def _price_history(fight: WildsFight, row: ActionRow, command: commands.WriteHistory) -> Cost:
    return costs.combined(row.cost, {"heroism": command.points})


def _write_history(action: ActionContext) -> Outcome:
    return checks.check(action.fight, action.roll(), action.command.dc)


def _fear(action: ActionContext) -> tuple[Condition | None, int | None]:
    """What is to be dispelled, and the DC of its cause."""
    fear = next((held for held in action.actor.conditions if held.name == action.row.clears), None)
    known = (action.command.dc, fear and fear.dc, action.row.dc)
    return fear, next((dc for dc in known if isinstance(dc, int)), None)


def _validate_dispel(action: ActionContext) -> None:
    validate_has_condition(action)
    fear, dc = _fear(action)
    if fear and dc is None:
        action.forbid(f"{action.actor.label}'s fear has no dc, so the GM has to give one")


def _dispel(action: ActionContext) -> Outcome:
    fear, dc = _fear(action)
    assert fear is not None
    assert dc is not None
    is_intense = fear.intensified or is_in_sight_of_source(action.fight, action.actor, fear)
    extras = [] if is_intense else [("not intensified", WANING_FEAR_BONUS, action.row.rule)]
    outcome = checks.check(action.fight, action.roll(*extras), dc + (fear.rank or 0))
    if outcome.success:
        clear(action)
    return outcome


_is_held, _HELD = attrgetter("is_held"), "a weapon or a shield"
SHEATHE = _item_handler(_is_held, "equipped", False, _HELD, "put away")
UNSHEATHE = _item_handler(_is_held, "equipped", True, _HELD, "equipped")
RELOAD = _item_handler(
    _needs_loading, "loaded", True, "an equipped weapon with the reload trait", "loaded"
)
RECOVER = ActionHandler(commands.Attempt, None, recover)
INSPIRE_POINTS = ActionHandler(commands.Inspire, _validate_inspire_one, _inspire_points)
INSPIRE_BONUS = ActionHandler(commands.Inspire, _validate_inspire_many, _inspire_bonus)
RELENTLESS = ActionHandler(commands.Attempt, _validate_relentless, _relentless)
AIM = ActionHandler(commands.Aim, _validate_aim, _aim)
WRITE_HISTORY = ActionHandler(commands.WriteHistory, None, _write_history, _price_history)
DISPEL = ActionHandler(commands.Dispel, _validate_dispel, _dispel)
