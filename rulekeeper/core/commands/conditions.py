"""The `conditions` command: the GM adds and removes conditions."""

from typing import Any

from rulekeeper.core.errors import InvalidError, RefusedError, invalid
from rulekeeper.core.model.commands import ConditionFields, ConditionName, SetConditions
from rulekeeper.core.model.state import Condition
from rulekeeper.core.runtime.conditions import (
    expand_shorthand,
    gain,
    held_as,
    label_of,
    lose,
    lose_from,
)
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.game import AnyGame
from rulekeeper.core.text.names import title


def set_conditions(fight: Fight[Any, Any], command: SetConditions) -> None:
    bearer = fight.edit(command.target, "target")
    if not command.add and not command.remove:
        raise invalid("Name at least one condition in add or remove.", "add")
    change_conditions(fight, bearer, command, "table.conditions")


def check_conditions(game: Any, fields: ConditionFields) -> None:
    """Raises what `change_conditions` would, for a rule that may or may not come to call it."""
    for index, removal in enumerate(fields.remove):
        _named(game, removal, index)
    for index, condition in enumerate(fields.add):
        _storable(game, condition, "add", index)


def change_conditions(
    fight: Fight[Any, Any], bearer: Any, fields: ConditionFields, rule: str
) -> None:
    game = fight.game
    for index, removal in enumerate(fields.remove):
        held = held_as(bearer, removal.name)
        if held is None or removal.source not in (None, *(each.source for each in held.instances)):
            absent = held or _named(game, removal, index)
            fight.log(
                "condition_absent", rule, bearer, condition=absent.name, label=label_of(absent)
            )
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
        condition = expand_shorthand(game, written)
    except InvalidError as error:
        raise error.under(*path) from None
    if not condition.custom and (row := game.conditions[condition.name]).derived:
        detail = f"{title(row.name)} follows from a combatant's points: use damage or adjust"
        raise RefusedError("not_allowed", row.rule, detail)
    return condition
