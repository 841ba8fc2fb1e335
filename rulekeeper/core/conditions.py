"""Storing, ending and counting down conditions. What each one does is the game's affair."""

from typing import Any

from rulekeeper.core.commands import SetConditions
from rulekeeper.core.errors import InvalidError, RefusedError, invalid
from rulekeeper.core.fight import Fight
from rulekeeper.core.game import AnyGame
from rulekeeper.core.names import match, quote, title, unknown
from rulekeeper.core.shapes import altered
from rulekeeper.core.state import MAX_CONDITIONS, C, Combatant, Condition


def spell_out(game: AnyGame, condition: Condition) -> Condition:
    """The condition under its catalogue name, and with a rank if it needs one."""
    name = condition.name
    known = name if name in game.conditions else match(name, game.conditions)
    if condition.custom:
        if known:
            raise invalid(f"{quote(name)} is one of the game's conditions, so it is not custom.")
        return condition
    if known is None:
        raise invalid(
            game.explain_unknown_condition(name)
            or unknown("condition", name, game.conditions)
            + " For one of your own, give {name, custom: true}."
        )
    rank = (condition.rank or 1) if game.conditions[known].ranked else condition.rank
    return altered(condition, name=known, rank=rank)


def names_in_force(combatant: Combatant) -> list[str]:
    return sorted(combatant.status.union([held.name for held in combatant.conditions]))


def label_of(condition: Condition) -> str:
    return condition.name if condition.custom else title(condition.name)


def store(fight: Fight[Any, C], bearer: C, name: str, condition: Condition | None) -> None:
    """Replaces or removes the named condition, silently."""
    kept = [held for held in bearer.conditions if held.name != name]
    if condition is not None:
        kept.append(condition)
        kept.sort(key=lambda held: held.name)
    bearer.conditions = tuple(kept)
    timed = condition is not None and condition.turns is not None
    if timed or name in bearer.tracking.fresh:
        fresh = tuple(other for other in bearer.tracking.fresh if other != name)
        if timed and fight.is_turn_of(bearer):
            fresh += (name,)
        bearer.tracking = altered(bearer.tracking, fresh=fresh)


def gain(fight: Fight[Any, C], bearer: C, condition: Condition, rule: str) -> None:
    """Stores a condition. Follow with `settle` to update `status`."""
    if fight.game.resists(fight, bearer, condition):
        return
    if len(bearer.conditions) >= MAX_CONDITIONS and not bearer.condition(condition.name):
        detail = f"{bearer.label} already has {MAX_CONDITIONS} conditions, which is the limit"
        raise RefusedError("not_allowed", "table.conditions", detail)
    store(fight, bearer, condition.name, condition)
    fight.log(
        "condition_gained",
        rule,
        bearer,
        condition=condition.name,
        label=label_of(condition),
        turns=condition.turns,
        rank=condition.rank,
        source=condition.source,
    )
    if not condition.custom:
        fight.cite(f"condition.{condition.name}")


def lose(fight: Fight[Any, C], bearer: C, name: str, rule: str) -> None:
    """Ends a stored condition if the bearer has it. Follow with `settle` to update `status`."""
    if condition := bearer.condition(name):
        store(fight, bearer, name, None)
        fight.log("condition_ended", rule, bearer, condition=name, label=label_of(condition))


def count_down(fight: Fight[Any, C], bearer: C) -> None:
    fresh = bearer.tracking.fresh
    for condition in bearer.conditions:
        name, turns = condition.name, condition.turns
        if turns is None or name in fresh:
            continue
        if turns == 1:
            lose(fight, bearer, name, "table.duration")
        else:
            store(fight, bearer, name, altered(condition, turns=turns - 1))
            facts = {"condition": name, "label": label_of(condition), "turns": turns - 1}
            fight.log("condition_counted", "table.duration", bearer, **facts)
    if bearer.tracking.fresh:
        bearer.tracking = altered(bearer.tracking, fresh=())


def set_conditions(fight: Fight[Any, Any], command: SetConditions) -> None:
    game = fight.game
    bearer = fight.edit(command.target, "target")
    if not command.add and not command.remove:
        raise invalid("Name at least one condition in add or remove.", "add")
    blank = game.shapes[Condition]
    for index, written in enumerate(command.remove):
        borne = bearer.condition(written)
        name = borne.name if borne else match(written, (held.name for held in bearer.conditions))
        if name is None:
            name = _storable(game, blank(name=written), "remove", index).name
            facts = {"condition": name, "label": title(name)}
            fight.log("condition_absent", "table.conditions", bearer, **facts)
        lose(fight, bearer, name, "table.conditions")
    for index, condition in enumerate(command.add):
        gain(fight, bearer, _storable(game, condition, "add", index), "table.conditions")
    game.settle(fight, bearer)


def _storable(game: AnyGame, written: Condition, *path: str | int) -> Condition:
    try:
        condition = spell_out(game, written)
    except InvalidError as error:
        raise error.under(*path) from None
    if not condition.custom and (row := game.conditions[condition.name]).derived:
        detail = f"{title(row.name)} follows from a combatant's points: use damage or adjust"
        raise RefusedError("not_allowed", row.rule, detail)
    return condition
