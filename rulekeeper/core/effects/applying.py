"""Applies the effects that a moment triggers."""

from collections.abc import Iterable
from typing import Any, Final

from rulekeeper.core.effects.matching import first_unmet
from rulekeeper.core.effects.options import ask_level
from rulekeeper.core.effects.situation import Adjustments, FigureChange, Situation, Taken
from rulekeeper.core.effects.sources import ActiveEffect
from rulekeeper.core.errors import OverBudgetError
from rulekeeper.core.model import events
from rulekeeper.core.model.effects import Operation
from rulekeeper.core.model.state import Condition
from rulekeeper.core.runtime.budget import UNITS_PER_CONSEQUENCE
from rulekeeper.core.runtime.conditions import change_rank, gain, lose
from rulekeeper.core.runtime.fight import Fight

MAX_DEPTH: Final = 3
"""An effect may set off another, and that one a third. There it stops."""
MAX_EFFECTS_IN_A_COMMAND: Final = 1_000
_MAX_AMOUNT: Final = 1000


def apply(
    situation: Situation, actives: Iterable[ActiveEffect], *, options: bool = True
) -> Adjustments:
    """Applies each effect whose tags hold. Unless `options`, those for `using` are left out.

    Consequences happen at once. The rest adds up in what is returned, for the rule to read.
    """
    adjustments, situation.conditions = situation.adjustments, situation.bearer.conditions
    for active in actives:
        effect = active.effect
        if not is_in_force(situation, active):
            continue
        level = 1
        if effect.pay is not None or effect.ask:
            if active.is_decision:
                level = ask_level(situation, active)
            elif options:
                adjustments.on_offer += (active,)
                if level := situation.using.get(active.option, 0):
                    adjustments.taken += (Taken(active, level),)
                    situation.using.applied.add(active.option)
            else:
                level = 0
        if level:
            situation.level = level
            for operation in effect.do:
                _operate(situation, operation)
    return adjustments


def _is_in_use(situation: Situation) -> bool:
    game = situation.fight.game
    return bool(game.is_item_in_use(situation.bearer, situation.parameter, situation.action))


def is_in_force(situation: Situation, active: ActiveEffect) -> bool:
    situation.fight.work.charge(2 * len(active.effect.do))
    situation.active = active
    when = active.effect.when
    if when and first_unmet(when, situation) is not None:
        return False
    return active.source.kind != "item" or _is_in_use(situation)


def _times(situation: Situation, operation: Operation) -> int:
    per, level = operation.per, situation.level
    if per is None:
        return level
    if per == "rank":
        held = situation.bearer.condition(situation.active.source.name)
        return level * ((held and held.rank) or 0)
    return level * max(0, int(situation.fight.game.multiplier(situation, per)))


def _bounded(amount: int) -> int:
    return max(-_MAX_AMOUNT, min(amount, _MAX_AMOUNT))


def _operate(situation: Situation, operation: Operation) -> None:
    source, adjustments = situation.active.source, situation.adjustments
    if operation.bonus is not None:
        if bonus := _bounded(operation.bonus * _times(situation, operation)):
            named = situation.fight.game.feats[source.feat] if source.feat else source
            adjustments.bonuses.append((named.label, bonus, named.rule))
    elif operation.call:
        operation.call(situation)
    elif operation.swap:
        for stat, written in operation.swap.items():
            if other := situation.fight.game.stat_named(situation, written):
                adjustments.swaps += ((stat, other, source.rule),)
    elif (
        operation.damage
        or operation.heal
        or operation.change_rank
        or operation.inflict
        or operation.clear
    ):
        _have_consequence(situation, operation)
    elif not (operation.block or operation.prevent):
        _adjust_action(situation, operation)


def _adjust_action(situation: Situation, operation: Operation) -> None:
    source, adjustments = situation.active.source, situation.adjustments
    for figure, amount in (operation.set or operation.add or {}).items():
        amount = _bounded(amount * _times(situation, operation))
        replaces = bool(operation.set)
        change = FigureChange(figure, amount, replaces, operation.min, source.label, source.rule)
        adjustments.figures += (change,)
    adjustments.pool_swaps += tuple((operation.pay_with or {}).items())
    if operation.add_trait:
        adjustments.added_traits |= {operation.add_trait}
    if operation.remove_trait:
        adjustments.removed_traits |= {operation.remove_trait}
    adjustments.rules += (source.rule,)


def _have_consequence(situation: Situation, operation: Operation) -> None:
    fight: Fight[Any, Any] = situation.fight
    bearer, source = situation.bearer, situation.active.source
    subject = situation.other if operation.to == "target" else bearer
    if subject is None or subject.id not in fight.combatants:
        return
    fight.effects_applied += 1
    if fight.effects_applied > MAX_EFFECTS_IN_A_COMMAND:
        raise OverBudgetError(
            f"One command may set off {MAX_EFFECTS_IN_A_COMMAND:,} effects, and this one sets off "
            f"more, {source.label} among them."
        )
    if fight.effect_depth >= MAX_DEPTH:
        fight.log(events.effects_stopped, "effect.depth", bearer, label=source.label)
        return
    fight.work.charge(UNITS_PER_CONSEQUENCE + len(subject.conditions))
    fight.effect_depth += 1
    _change(situation, operation, fight.edit(subject.id), _times(situation, operation))
    fight.effect_depth -= 1


def _change(situation: Situation, operation: Operation, who: Any, times: int) -> None:
    fight, bearer, source = situation.fight, situation.bearer, situation.active.source
    game, rule = fight.game, source.rule
    if operation.clear:
        lose(fight, who, operation.clear, rule)
    elif not times:
        return
    elif operation.inflict:
        _inflict(situation, operation, who, times)
    elif operation.change_rank:
        for name, by in operation.change_rank.items():
            change_rank(fight, who, name, by * times, rule)
    elif operation.heal:
        amounts = {pool: _bounded(n * times) for pool, n in operation.heal.items()}
        game.heal(fight, who, amounts, source)
    elif operation.damage:
        amounts = {pool: _bounded(n * times) for pool, n in operation.damage.items()}
        # Under keys of its own, since taking damage can call for a decision and a roll.
        with fight.caused_by(bearer, source.name):
            dealer = None if who.id == bearer.id else bearer
            game.deal_damage(fight, who, amounts, source, operation.damage_type, dealer)


def _inflict(situation: Situation, operation: Operation, who: Any, times: int) -> None:
    fight, name = situation.fight, str(operation.inflict)
    row = fight.game.conditions.get(name)
    if row is None:
        # It belongs to another edition.
        return
    rank = _bounded((operation.rank or 1) * times) if row.ranked else None
    shape = fight.game.shapes[Condition]
    caster = _holder_of_spell(situation)
    source = caster or situation.bearer.id
    condition = shape(name=name, turns=operation.turns, rank=rank, source=source, held=bool(caster))
    gain(fight, who, condition, situation.active.source.rule)


def _holder_of_spell(situation: Situation) -> str | None:
    """Who holds the spell that this effect comes of, directly or through a condition."""
    source = situation.active.source
    if source.kind == "spell":
        return situation.bearer.id if situation.action.holds_spell else None
    for giver in situation.conditions if source.kind == "condition" else ():
        if giver.name == source.name and all(each.held for each in giver.instances):
            return giver.source
    return None


def fire(situation: Situation, trigger: str) -> Adjustments:
    return apply(situation, situation.bearer.effects.get(trigger, ()))
