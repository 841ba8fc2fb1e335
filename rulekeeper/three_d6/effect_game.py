"""What the effect mechanism's operations do in the 3d6 game."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rulekeeper.core.effects.game import EffectGame
from rulekeeper.core.effects.options import log_taken
from rulekeeper.core.effects.situation import Situation, Taken
from rulekeeper.core.effects.sources import ActiveEffect
from rulekeeper.core.model.effects import Source
from rulekeeper.core.runtime.handlers import Plan
from rulekeeper.three_d6.model import events
from rulekeeper.three_d6.model.action import ActionRow
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules import costs, vitals, wounds
from rulekeeper.three_d6.rules.vocabulary import ACTION_NAMES, COST_POOLS, VOCABULARY


class ThreeD6Effects(EffectGame[Fighter]):
    vocabulary = VOCABULARY
    healable = COST_POOLS
    action_names = ACTION_NAMES
    own_decisions = ("defense",)
    actions: Mapping[str, ActionRow] = {}

    def sources(self) -> Iterator[Source]:
        yield from super().sources()
        yield from (row.source for row in self.actions.values())

    def options_on_offer(self, plan: Plan) -> Iterable[ActiveEffect]:
        action = getattr(plan, "action", None)
        return action.adjustments.on_offer if action else ()

    def items_of(self, who: Fighter) -> Iterable[tuple[str, str]]:
        held = (("weapon", who.weapon), ("off_hand", who.off_hand), ("shield", who.shield))
        return [(item.name, hand) for hand, item in held if item and item.name]

    def is_item_in_use(self, who: Fighter, key: str, action: Any) -> bool:
        return key == "shield" or action is None or action.mode is None or action.mode.hand == key

    def can_pay(self, fight: ThreeD6Fight, who: Fighter, cost: Mapping[str, int]) -> bool:
        costs.validate_points(fight, who, cost, "")
        return fight.take_refusal() is None

    def pay_for(self, fight: ThreeD6Fight, who: Fighter, taken: Taken) -> None:
        log_taken(fight, who, taken)
        costs.pay_points(fight, who, taken.cost, taken.active.source.rule)

    def deal_damage(
        self,
        fight: ThreeD6Fight,
        who: Fighter,
        amounts: Mapping[str, int],
        source: Source,
        damage_type: str | None,
        dealer: Fighter | None,
    ) -> None:
        stamina, body = amounts.get("stamina", 0), amounts.get("body", 0)
        if stamina or body:
            fight.log(
                events.effect_harmed,
                source.rule,
                who,
                dealer,
                label=source.label,
                damage_type=damage_type,
                stamina=stamina,
                body=body,
            )
            fight.cite("effect.damage")
            wounds.wound(fight, who, (stamina, body), damage_type, dealer)

    def heal(
        self, fight: ThreeD6Fight, who: Fighter, amounts: Mapping[str, int], source: Source
    ) -> None:
        for pool, amount in amounts.items():
            if amount and getattr(who, pool) < (most := self.bounds(who, pool)[1]):
                vitals.regain(fight, who, pool, amount, most, source.rule, by=source.label)

    def multiplier(self, situation: Situation, per: str) -> int:
        value: int = (
            (situation.outcome.score or 0) if per == "score" else situation.bearer.stat(per)
        )
        return value
