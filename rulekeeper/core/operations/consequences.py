"""The operations that change a combatant's points or conditions."""

from dataclasses import dataclass
from typing import Annotated, Any

from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.effects.validation import OperationCheck
from rulekeeper.core.model.effects import Amounts, Figures
from rulekeeper.core.model.shapes import Positive, Size, UserKey
from rulekeeper.core.model.state import Condition
from rulekeeper.core.names import quote
from rulekeeper.core.operations.base import Consequence, Scalable
from rulekeeper.core.runtime.conditions import change_rank, gain, lose


@dataclass(frozen=True, kw_only=True)
class DealDamage(Consequence, Scalable):
    verb = "damage"
    damage: Annotated[Amounts, Size(1, 8), "Deals damage, by pool."]
    damage_type: Annotated[UserKey | None, "A type for `damage:` tags to test."] = None

    def read(self, check: OperationCheck) -> Any:
        return check.keys("pool", self.damage, check.game.pools)

    def change(self, situation: Situation, who: Any) -> None:
        fight, bearer, source = situation.fight, situation.bearer, situation.active.source
        if self.scaled(situation, 1):
            amounts = self.all_scaled(situation, self.damage)
            # Under keys of its own, since taking damage can call for a decision and a roll.
            with fight.caused_by(bearer, source.name):
                dealer = None if who.id == bearer.id else bearer
                fight.game.deal_damage(fight, who, amounts, source, self.damage_type, dealer)


@dataclass(frozen=True, kw_only=True)
class Heal(Consequence, Scalable):
    verb = "heal"
    heal: Annotated[Amounts, Size(1, 8), "Restores points, by pool."]

    def read(self, check: OperationCheck) -> Any:
        return check.keys("pool", self.heal, check.game.vocabulary.cost_pools)

    def change(self, situation: Situation, who: Any) -> None:
        fight, source = situation.fight, situation.active.source
        for pool, amount in self.all_scaled(situation, self.heal).items():
            if amount and who.is_alive and getattr(who, pool) < fight.game.bounds(who, pool)[1]:
                fight.game.heal(fight, who, pool, amount, source)


@dataclass(frozen=True, kw_only=True)
class Inflict(Consequence, Scalable):
    verb = "inflict"
    inflict: Annotated[UserKey, "Gives a condition."]
    turns: Annotated[Positive | None, "How many turns the condition lasts."] = None
    rank: Annotated[Positive | None, "The condition's rank."] = None

    def read(self, check: OperationCheck) -> Any:
        name = check.condition(self.inflict)
        row = check.game.conditions.get(name)
        if row and self.rank and not row.ranked:
            check.fault(f"{quote(name)} has no rank.", "rank")
        return name

    def change(self, situation: Situation, who: Any) -> None:
        fight, rank = situation.fight, self.scaled(situation, self.rank or 1)
        # A condition of another edition has no row.
        if rank and (row := fight.game.conditions.get(self.inflict)):
            caster = _holder_of_spell(situation)
            condition = fight.game.shapes[Condition](
                name=row.name,
                turns=self.turns,
                rank=rank if row.ranked else None,
                source=caster or situation.bearer.id,
                held=bool(caster),
            )
            gain(fight, who, condition, situation.active.source.rule)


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
    clear: Annotated[UserKey, "Ends a condition."]

    def read(self, check: OperationCheck) -> Any:
        return check.condition(self.clear)

    def change(self, situation: Situation, who: Any) -> None:
        lose(situation.fight, who, self.clear, situation.active.source.rule)


@dataclass(frozen=True, kw_only=True)
class ChangeRank(Consequence, Scalable):
    verb = "change_rank"
    change_rank: Annotated[Figures, "Adds to a condition's rank. At 0 it ends."]

    def read(self, check: OperationCheck) -> Any:
        rows = check.game.conditions.values()
        ranked = [row.name for row in rows if row.ranked and not row.derived]
        known = (*ranked, *check.game.dormant_conditions)
        return check.keys("ranked condition", self.change_rank, known)

    def change(self, situation: Situation, who: Any) -> None:
        if self.scaled(situation, 1):
            for name, by in self.all_scaled(situation, self.change_rank).items():
                change_rank(situation.fight, who, name, by, situation.active.source.rule)
