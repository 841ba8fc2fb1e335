"""The `conditions` command: the GM adds and removes conditions."""

from collections.abc import Container
from typing import Any

from rulekeeper.core.errors import InvalidError, RefusedError, invalid
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.game.normalize import read_condition
from rulekeeper.core.model import events
from rulekeeper.core.model.commands import ConditionFields, ConditionName, SetConditions
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Combatant, Condition
from rulekeeper.core.names import title
from rulekeeper.core.runtime.conditions import facts_of, gain, held_as, lose, lose_from
from rulekeeper.core.runtime.fight import AnyFight


def set_conditions(fight: AnyFight, command: SetConditions) -> None:
    bearer = fight.edit(command.target, "target")
    if not command.add and not command.remove:
        raise invalid("Name at least one condition in add or remove.", "add")
    removed = {held.name for one in command.remove if (held := held_as(bearer, one.name))}
    added = tuple(_merged_with_stored(bearer, written, removed) for written in command.add)
    change_conditions(fight, bearer, copy_with(command, add=added), "table.conditions")


def _merged_with_stored(
    bearer: Combatant, written: Condition, removed: Container[str]
) -> Condition:
    """A new duration for a stored condition, or any new field for a spell's, keeps its others."""
    stored = held_as(bearer, written.name)
    if stored is None or stored.name in removed:
        return written
    blank = vars(type(written)(name=written.name))
    given = {field: value for field, value in vars(written).items() if value != blank[field]}
    for each in stored.instances:
        is_same_cause = written.source == each.source or (each.held and written.source is None)
        if is_same_cause and (written.turns or (each.held and given)):
            return copy_with(each, **{"turns": None} | given)
    return written


def check_conditions(game: Any, fields: ConditionFields) -> None:
    """Raises the errors of `change_conditions` early, for an action that calls it on a success."""
    for index, removal in enumerate(fields.remove):
        _named(game, removal, index)
    for index, condition in enumerate(fields.add):
        _storable(game, condition, "add", index)


def change_conditions(fight: AnyFight, bearer: Any, fields: ConditionFields, rule: str) -> None:
    game = fight.game
    for index, removal in enumerate(fields.remove):
        held = held_as(bearer, removal.name)
        if held is None or removal.source not in (None, *(each.source for each in held.instances)):
            absent = held or _named(game, removal, index)
            fight.log(events.condition_absent, rule, bearer, **facts_of(absent))
        elif removal.source is None:
            lose(fight, bearer, held.name, rule)
        else:
            lose_from(fight, bearer, held.name, removal.source, rule)
    for index, condition in enumerate(fields.add):
        gain(fight, bearer, _storable(game, condition, "add", index), rule)
    fight.mark_changed(bearer)


def _named(game: AnyGame, removal: ConditionName, index: int) -> Condition:
    written = game.shapes[Condition](name=removal.name, custom=removal.custom)
    return _storable(game, written, "remove", index)


def _storable(game: AnyGame, written: Condition, *path: str | int) -> Condition:
    try:
        condition = read_condition(game, written)
    except InvalidError as error:
        raise error.under(*path) from None
    if not condition.custom and (row := game.conditions[condition.name]).derived:
        detail = f"{title(row.name)} follows from a combatant's points: use damage or adjust"
        raise RefusedError("not_allowed", row.rule, detail)
    return condition
