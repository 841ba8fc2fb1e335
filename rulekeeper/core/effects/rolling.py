"""The dice that effects roll: amounts, chances, checks and saves."""

from collections.abc import Hashable
from typing import Any, Final

from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.model import events
from rulekeeper.core.model.dice import Rolled, read_formula
from rulekeeper.core.model.effects import StatCheck
from rulekeeper.core.text.sentences import PLAIN_ROLL

_UNITS_PER_ROLL: Final = 20


def _roll(situation: Situation, text: str) -> tuple[Rolled, int, int]:
    fight, who, source = situation.fight, situation.bearer, situation.active.source
    formula = read_formula(text)
    assert formula is not None
    fight.work.charge(_UNITS_PER_ROLL + formula.dice.count // 4)
    purpose = fight.next_roll(who, f"{source.name}{PLAIN_ROLL}")
    rolled = fight.roll((who, purpose, formula.dice))
    if fight.interactive:
        bonuses = [(source.label, formula.plus, source.rule)] if formula.plus else []
        dice = fight.facts_of_roll(who, purpose, formula.dice)
        fight.game.log_plain_roll(fight, who, dice, bonuses, source.rule)
    return rolled, formula.plus, formula.sign


def rolled_amount(situation: Situation, text: str, key: Hashable) -> int:
    """All who suffer one effect share its roll, as do all the targets of one action."""
    hit = situation.hit
    memory = hit.shared if hit and situation.is_own_hit else situation.memory
    key = id(situation.active.effect), key
    if key not in memory:
        rolled, plus, sign = _roll(situation, text)
        memory[key] = sign * max(0, rolled.reading() + plus)
    return memory[key]


def _reaches(readings: tuple[int, ...], least: int) -> bool:
    return readings[0] >= least


def is_lucky(situation: Situation) -> bool:
    """Whether the effect's `chance` and `check` go its way, if it has them."""
    fight, who, (effect, source, _) = situation.fight, situation.bearer, situation.active
    if chance := effect.chance:
        rolled, plus, _ = _roll(situation, chance.dice)
        least, label = chance.at_least, source.label
        success = rolled.ask(_reaches, least - plus)
        fight.log(
            events.chance_rolled, source.rule, who, label=label, at_least=least, success=success
        )
        if not success:
            return False
    return effect.check is None or _passes(situation, who, effect.check, situation.other)


def is_saved(situation: Situation, who: Any) -> bool:
    """Whether this creature has made the effect's `save`. It rolls once for the whole effect."""
    fight, bearer, (effect, source, _) = situation.fight, situation.bearer, situation.active
    is_bearer = who.id == bearer.id
    if effect.save is None or (is_bearer and effect.acts_on_others):
        return False
    if (key := (id(effect), who.id)) not in situation.memory:
        other = situation.other if is_bearer else bearer
        situation.memory[key] = _passes(situation, who, effect.save, other)
        if situation.memory[key]:
            cause, halves = None if is_bearer else bearer, effect.save.halves
            fight.log(events.saved, source.rule, who, cause, label=source.label, halves=halves)
    return bool(situation.memory[key])


def _passes(situation: Situation, who: Any, check: StatCheck, other: Any) -> bool:
    fight, source = situation.fight, situation.active.source
    bonuses = [(source.label, check.bonus, source.rule)] if check.bonus else []
    with fight.caused_by(situation.bearer, source.name, who):
        passed: bool = fight.game.roll_stat_check(fight, fight.edit(who.id), check, bonuses, other)
    return passed
