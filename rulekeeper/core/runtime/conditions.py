"""Storing, ending and counting down conditions. What each one does is the game's affair."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final, TypedDict

from rulekeeper.core.errors import RefusedError
from rulekeeper.core.model import events
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import MAX_CONDITIONS, MAX_SOURCES, C, Combatant, Condition
from rulekeeper.core.names import match, title
from rulekeeper.core.runtime.counters import is_over
from rulekeeper.core.runtime.fight import Fight

MAX_TURNS: Final = 1000
MAX_RANK: Final = 1000


def names_in_force(combatant: Combatant) -> list[str]:
    return sorted(combatant.status.union([held.name for held in combatant.conditions]))


class ConditionFacts(TypedDict):
    condition: str
    label: str


def facts_of(condition: Condition) -> ConditionFacts:
    """How every event about a condition names it."""
    name = condition.name
    return {"condition": name, "label": name if condition.custom else title(name)}


def _store(fight: Fight[Any, C], bearer: C, name: str, instances: Sequence[Condition]) -> None:
    """Replaces the named condition with `instances`, newest first. With none, it is removed."""
    kept = [held for held in bearer.conditions if held.name != name]
    if instances:
        kept.append(copy_with(instances[0], earlier=tuple(instances[1 : MAX_SOURCES + 1])))
        kept.sort(key=lambda held: held.name)
    elif name in bearer.tracking.fresh:
        _set_fresh(bearer, name, fresh=False)
    bearer.conditions = tuple(kept)
    fight.mark_changed(bearer)


def _set_fresh(bearer: Combatant, name: str, *, fresh: bool) -> None:
    others = tuple([other for other in bearer.tracking.fresh if other != name])
    bearer.tracking = copy_with(bearer.tracking, fresh=(*others, name) if fresh else others)


def held_as(bearer: Combatant, name: str) -> Condition | None:
    """The stored condition of that name, however it is spelt."""
    spelt = bearer.condition(name)
    return spelt or bearer.condition(match(name, [held.name for held in bearer.conditions]) or "")


def _may_outlast(game: Any, old: Condition, new: Condition) -> bool:
    """Whether the condition from another source could still hold when the new one has ended."""
    if (old.source, old.held) == (new.source, new.held):
        return False
    row = None if new.custom else game.conditions[new.name]
    if row and row.name in game.marks:
        return True
    if new.held or (row and (row.fades or (row.ends_with_source and new.source))):
        return True
    return new.turns is not None and (old.turns is None or old.turns > new.turns)


def gain(fight: Fight[Any, C], bearer: C, condition: Condition, rule: str) -> None:
    """Stores a condition, unless an effect makes the bearer resist it."""
    if fight.game.resists(fight, bearer, condition):
        return
    held = held_as(bearer, condition.name) if condition.custom else bearer.condition(condition.name)
    instances, was_fresh = [*condition.instances], condition.name in bearer.tracking.fresh
    if held:
        condition = instances[0] = copy_with(instances[0], name=held.name)
        olds = list(held.instances)
        if (was_fresh := held.name in bearer.tracking.fresh) and held.turns:
            # Only the newest instance skips this turn's countdown, so the older gets a turn more.
            olds[0] = copy_with(olds[0], turns=min(held.turns + 1, MAX_TURNS))
        instances += [old for old in olds if _may_outlast(fight.game, old, condition)]
    elif len(bearer.conditions) >= MAX_CONDITIONS:
        detail = f"{bearer.label} already has {MAX_CONDITIONS} conditions, which is the limit"
        raise RefusedError("not_allowed", "table.conditions", detail)
    _store(fight, bearer, condition.name, instances)
    fresh = condition.turns is not None and fight.is_turn_of(bearer)
    if fresh or was_fresh:
        _set_fresh(bearer, condition.name, fresh=fresh)
    if fight.interactive:
        turns, rank, source = condition.turns, condition.rank, condition.source
        named = facts_of(condition)
        fight.log(
            events.condition_gained, rule, bearer, **named, turns=turns, rank=rank, source=source
        )
    if not condition.custom:
        fight.cite(f"condition.{condition.name}")
    if len(instances) > 1:
        fight.cite("table.sources")
    if "gain" in bearer.effects and not condition.custom:
        fight.game.trigger(fight, "gain", bearer, f"gained:{condition.name}")


def inflict(
    fight: Fight[Any, C], bearer: C, name: str, source: C, rule: str, turns: int | None = None
) -> None:
    """Gives a condition that an action names. A ranked one starts at rank 1."""
    rank = 1 if fight.game.conditions[name].ranked else None
    condition = fight.game.shapes[Condition](name=name, turns=turns, rank=rank, source=source.id)
    gain(fight, bearer, condition, rule)


def lose(fight: Fight[Any, C], bearer: C, name: str, rule: str) -> None:
    """Ends a stored condition, whatever its sources, if the bearer has it."""
    revise(fight, bearer, name, lambda _: None, rule)


def lose_from(fight: Fight[Any, C], bearer: C, name: str, source: str | None, rule: str) -> None:
    """Ends what one source contributes to a condition."""
    revise(fight, bearer, name, lambda each: None if each.source == source else each, rule)


def revise(
    fight: Fight[Any, C], bearer: C, name: str, change: Callable[[Any], Condition | None], rule: str
) -> Condition | None:
    """Passes the condition from each source through `change`, where None ends it.

    It logs what has ended, and returns what is left.
    """
    held = bearer.condition(name)
    if held is None:
        return None
    before = held.instances
    changed = [change(each) for each in before]
    if tuple(changed) == before:
        return held
    left = [each for each in changed if each is not None]
    _store(fight, bearer, name, left)
    if not left:
        fight.log(events.condition_ended, rule, bearer, **facts_of(held))
    elif len(left) < len(before):
        if changed[0] is None and name in bearer.tracking.fresh:
            _set_fresh(bearer, name, fresh=False)
        kind, source = events.condition_remains, left[0].source
        fight.log(kind, "table.sources", bearer, **facts_of(held), source=source)
        fight.cite(rule)
    return bearer.condition(name)


def count_down(fight: Fight[Any, C], bearer: C) -> None:
    for held in bearer.conditions:
        if held.turns is None and not held.earlier:
            continue
        spared = held.instances[0] if held.name in bearer.tracking.fresh else None
        left = revise(fight, bearer, held.name, partial(_one_turn_less, spared), "table.duration")
        if left and left.turns and left.source == held.source and not spared:
            named = facts_of(held)
            fight.log(events.condition_counted, "table.duration", bearer, **named, turns=left.turns)
    if bearer.tracking.fresh:
        bearer.tracking = copy_with(bearer.tracking, fresh=())


def _one_turn_less(spared: Condition | None, condition: Condition) -> Condition | None:
    if condition.turns is None or condition == spared:
        return condition
    return copy_with(condition, turns=condition.turns - 1) if condition.turns > 1 else None


def one_rank_less(condition: Condition) -> Condition | None:
    """For `revise`, as a condition fades."""
    rank = (condition.rank or 1) - 1
    return copy_with(condition, rank=rank) if rank else None


def change_rank(fight: Fight[Any, C], bearer: C, name: str, by: int, rule: str) -> None:
    """Changes the rank of the condition's newest instance, which ends at rank 0."""
    held = bearer.condition(name)
    if held is None:
        return
    newest, rank = held.instances[0], min((held.rank or 0) + by, MAX_RANK)
    changed = copy_with(newest, rank=rank) if rank > 0 else None
    revise(fight, bearer, name, lambda each: changed if each == newest else each, rule)
    if changed:
        fight.log(events.rank_changed, rule, bearer, **facts_of(held), rank=rank)


def end_with_period(fight: Fight[Any, C], bearer: C, moment: str) -> None:
    """Ends the conditions whose `lasts` this moment is the end of."""
    for held in bearer.conditions:
        row = None if held.custom else fight.game.conditions.get(held.name)
        if row and is_over(row.lasts, moment):
            lose(fight, bearer, held.name, row.rule)
