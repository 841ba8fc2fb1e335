"""The operations that change a combatant's points or conditions."""

from dataclasses import dataclass
from typing import Annotated, Any, Final, Self

from rulekeeper.core.effects.checker import OperationCheck
from rulekeeper.core.effects.matching import tags_in
from rulekeeper.core.effects.situation import HitRecord, Situation
from rulekeeper.core.model.effects import DiceText, RolledAmounts, RolledFigures
from rulekeeper.core.model.rules import ConditionRow
from rulekeeper.core.model.shapes import Id, Mark, Positive, UserKey, copy_with
from rulekeeper.core.model.state import Condition
from rulekeeper.core.names import match, quote
from rulekeeper.core.operations.base import Consequence, Scalable
from rulekeeper.core.runtime.conditions import change_rank, gain, lose
from rulekeeper.core.runtime.counters import amount_of, set_counter

_NAMES_SOMEONE: Final = "target_is:parameter"


@dataclass(frozen=True, kw_only=True)
class DealDamage(Consequence, Scalable):
    verb = "damage"
    damage: Annotated[RolledAmounts, "Deals damage, by pool."]
    damage_type: Annotated[UserKey | None, "Its type, such as `fire`."] = None

    def checked(self, check: OperationCheck) -> Self:
        kind = self.damage_type and match(self.damage_type, check.game.damage_types)
        return copy_with(super().checked(check), damage_type=kind)

    def read(self, check: OperationCheck) -> Any:
        return check.amounts("pool", self.damage, check.game.pools)

    def change(self, situation: Situation, who: Any) -> None:
        self._deal(situation, who, self.all_scaled(situation, self.damage))

    def change_after_save(self, situation: Situation, who: Any) -> None:
        if (save := situation.active.effect.save) and save.halves:
            amounts = self.all_scaled(situation, self.damage).items()
            self._deal(situation, who, {pool: amount // 2 for pool, amount in amounts})

    def _deal(self, situation: Situation, who: Any, amounts: dict[str, int]) -> None:
        fight, bearer, source = situation.fight, situation.bearer, situation.active.source
        hit = HitRecord() if who.id == bearer.id else HitRecord(bearer)
        if hit.dealer and situation.hit and situation.is_own_hit:
            hit = situation.hit
        if any(amounts.values()):
            # Under keys of its own, since taking damage can call for a decision and a roll.
            with fight.caused_by(bearer, source.name):
                fight.game.deal_damage(fight, who, amounts, source, self.damage_type, hit)


@dataclass(frozen=True, kw_only=True)
class Heal(Consequence, Scalable):
    verb = "heal"
    is_help = True

    heal: Annotated[RolledAmounts, "Restores points, by pool."]

    def read(self, check: OperationCheck) -> Any:
        amounts = check.amounts("pool", self.heal, check.game.vocabulary.cost_pools)
        is_all = list(amounts) == ["ap"] and len(check.effect.do) == 1
        if is_all and (check.effect.trigger, self.to) == ("turn_end", "self"):
            check.fault("AP is refilled as a turn ends: heal it on turn_start.", "heal")
        return amounts

    def change(self, situation: Situation, who: Any) -> None:
        for pool, amount in self.all_scaled(situation, self.heal).items():
            if amount and who.is_alive:
                situation.fight.game.heal(
                    situation.fight, who, pool, amount, situation.active.source
                )


@dataclass(frozen=True, kw_only=True)
class Gain(Consequence, Scalable):
    verb = "gain"

    gain: Annotated[RolledFigures, "Adds to counters, or with a minus takes from them."]

    def read(self, check: OperationCheck) -> Any:
        return check.amounts("counter", self.gain, check.game.counters, signed=True)

    def change(self, situation: Situation, who: Any) -> None:
        fight = situation.fight
        for name, by in self.all_scaled(situation, self.gain).items():
            amount = amount_of(fight.game, who, name) + by
            set_counter(fight, who, name, amount, situation.active.source.rule)


@dataclass(frozen=True, kw_only=True)
class Inflict(Consequence, Scalable):
    verb = "inflict"
    inflict: Annotated[UserKey, "Gives a condition."]
    turns: Annotated[Positive | None, "How many turns the condition lasts."] = None
    rank: Annotated[Positive | DiceText | None, "The condition's rank."] = None
    parameter: Annotated[
        Id | None, "What it is about. For `target_is:parameter`, null is the other of the two."
    ] = None
    names_other: Annotated[bool, Mark.INTERNAL] = False
    """Whether the condition does nothing unless it is about the other party."""

    @property
    def needs_other_party(self) -> bool:
        return self.names_other or super().needs_other_party

    def checked(self, check: OperationCheck) -> Self:
        spelt = super().checked(check)
        row = check.game.conditions.get(spelt.inflict)
        is_open = self.to == "self" and self.parameter is None
        return copy_with(spelt, names_other=is_open and bool(row and _tags_needed(row)))

    def read(self, check: OperationCheck) -> Any:
        name = check.condition(self.inflict)
        row = check.game.conditions.get(name)
        if row and self.rank and not row.ranked:
            check.fault(f"{quote(name)} has no rank.", "rank")
        elif isinstance(self.rank, str):
            check.checker.dice(self.rank, *check.path, "rank")
        if row and self.parameter is None:
            check.checker.later.append(lambda: self._check_parameter(check, name))
        return name

    def _is_one_at_most(self) -> bool:
        return self.rank in (None, 1)

    def _check_parameter(self, check: OperationCheck, name: str) -> None:
        has_other = self.to != "self" or "other" in check.trigger.has
        for tag in _tags_needed(check.game.conditions[name]):
            if not (tag == _NAMES_SOMEONE and has_other):
                check.fault(f"{quote(name)} tests {tag}, so it needs a parameter.", "inflict")

    def change(self, situation: Situation, who: Any) -> None:
        if rank := self.scaled(situation, self.rank or 1):
            _give(situation, who, self, self.inflict, rank, self.turns, self.parameter)


def _give(
    situation: Situation,
    who: Any,
    operation: Consequence,
    name: str,
    rank: int,
    turns: int | None = None,
    parameter: str | None = None,
) -> None:
    fight, caster, other = (
        situation.fight,
        _holder_of_spell(situation),
        operation.opposite(situation),
    )
    # A condition of another edition has no row.
    if row := fight.game.conditions.get(name):
        if parameter is None and other and _NAMES_SOMEONE in _parameter_tags(row):
            parameter = other.id
        condition = fight.game.shapes[Condition](
            name=name,
            turns=turns,
            rank=rank if row.ranked else None,
            source=caster or situation.bearer.id,
            held=bool(caster),
            parameter=parameter,
        )
        gain(fight, who, condition, situation.active.source.rule)


def _parameter_tags(row: ConditionRow) -> list[str]:
    tags = (tag for effect in row.effects for each in effect.when for tag in tags_in(each))
    return [tag for tag in tags if tag.endswith(":parameter")]


def _tags_needed(row: ConditionRow) -> list[str]:
    """The tags on its parameter without which none of the condition's effects applies."""
    tags = dict.fromkeys(() if row.aura else _parameter_tags(row))
    return [tag for tag in tags if all(tag in effect.when for effect in row.effects)]


def _holder_of_spell(situation: Situation) -> str | None:
    """Who holds the spell that this effect comes of, directly or through a condition."""
    source = situation.active.source
    if source.kind == "spell":
        return situation.bearer.id if source.held else None
    for giver in situation.conditions if source.kind == "condition" else ():
        if giver.name == source.name and all(each.held for each in giver.instances):
            return giver.source
    return None


@dataclass(frozen=True, kw_only=True)
class Clear(Consequence):
    verb = "clear"
    is_help = True
    clear: Annotated[UserKey, "Ends a condition."]

    def read(self, check: OperationCheck) -> Any:
        return check.condition(self.clear)

    def change(self, situation: Situation, who: Any) -> None:
        lose(situation.fight, who, self.clear, situation.active.source.rule)


@dataclass(frozen=True, kw_only=True)
class ChangeRank(Consequence, Scalable):
    verb = "change_rank"
    change_rank: Annotated[
        RolledFigures,
        "Adds to a condition's rank. It gives one that is not there, and at 0 ends it.",
    ]

    def read(self, check: OperationCheck) -> Any:
        rows = check.game.conditions.values()
        ranked = [row.name for row in rows if row.ranked and not row.derived]
        known = (*ranked, *check.game.dormant_conditions)
        return check.amounts("ranked condition", self.change_rank, known, signed=True)

    def change(self, situation: Situation, who: Any) -> None:
        for name, by in self.all_scaled(situation, self.change_rank).items():
            if by and who.condition(name):
                change_rank(situation.fight, who, name, by, situation.active.source.rule)
            elif by > 0:
                _give(situation, who, self, name, by)
