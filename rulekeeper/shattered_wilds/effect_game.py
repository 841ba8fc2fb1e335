"""What the effect mechanism's operations do in Shattered Wilds."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rulekeeper.core.effects.game import EffectGame
from rulekeeper.core.effects.situation import Situation, Taken
from rulekeeper.core.effects.sources import ActiveEffect
from rulekeeper.core.model.effects import Source
from rulekeeper.core.runtime.handlers import Plan
from rulekeeper.shattered_wilds.actions.context import ActionContext
from rulekeeper.shattered_wilds.actions.feats import distributed_shifts
from rulekeeper.shattered_wilds.actions.opportunity import RETALIATION
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.spells import SpellRow
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import costs, vitals
from rulekeeper.shattered_wilds.rules.damage import deal
from rulekeeper.shattered_wilds.rules.vocabulary import COST_POOLS, VOCABULARY


class WildsEffects(EffectGame[Fighter]):
    vocabulary = VOCABULARY
    healable = COST_POOLS
    stat_stand_ins = ("parameter", "primary")
    actions: Mapping[str, ActionRow]
    spells: Mapping[str, SpellRow]

    def sources(self) -> Iterator[Source]:
        yield from super().sources()
        yield from (row.source for row in self.actions.values() if row.effects)
        yield from (spell.source for spell in self.spells.values())

    @property
    def effect_decisions(self) -> list[str]:
        return [*super().effect_decisions, distributed_shifts.DECISION, RETALIATION]

    def stat_named(self, situation: Situation, written: str) -> str | None:
        primary: str | None = situation.bearer.primary
        return primary if written == "primary" else super().stat_named(situation, written)

    def options_on_offer(self, plan: Plan) -> Iterable[ActiveEffect]:
        return (
            plan.adjustments.on_offer
            if isinstance(plan, ActionContext) and plan.adjustments
            else ()
        )

    def items_of(self, who: Fighter) -> Iterable[tuple[str, str]]:
        return [(item.name, item.id or item.name) for item in who.equipment]

    def is_item_in_use(self, who: Fighter, key: str, action: Any) -> bool:
        item = next(item for item in who.equipment if item.id == key)
        if not (item.attacks and action is not None and "attack" in action.names):
            return item.equipped
        # A thrown weapon is no longer equipped by the time that it hits.
        mode = getattr(action, "mode", None)
        return item.equipped if mode is None else mode.item is not None and mode.item.id == key

    def can_pay(self, fight: WildsFight, who: Fighter, cost: Mapping[str, int]) -> bool:
        costs.validate_cost(fight, who, cost, "", "")
        return fight.take_refusal() is None

    def pay_for(self, fight: WildsFight, who: Fighter, taken: Taken) -> None:
        costs.pay_for_option(fight, who, taken)

    def deal_damage(
        self,
        fight: WildsFight,
        who: Fighter,
        amounts: Mapping[str, int],
        source: Source,
        damage_type: str | None,
        dealer: Fighter | None,
    ) -> None:
        for pool, amount in amounts.items():
            if amount and not who.dead:
                fight.log(
                    events.effect_harmed,
                    source.rule,
                    who,
                    dealer,
                    label=source.label,
                    pool=pool,
                    amount=amount,
                    damage_type=damage_type,
                )
                deal(fight, who, pool, amount, source.rule, dealer, damage_type)

    def heal(
        self, fight: WildsFight, who: Fighter, amounts: Mapping[str, int], source: Source
    ) -> None:
        for pool, amount in amounts.items():
            if amount and not who.dead and getattr(who, pool) < who.maximum(pool):
                vitals.restore(fight, who, pool, amount, source.rule, source.label)

    def multiplier(self, situation: Situation, per: str) -> int:
        value: int = (
            (situation.outcome.shifts or 0) if per == "shift" else situation.bearer.sheet.value(per)
        )
        return value
