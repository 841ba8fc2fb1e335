"""What the effect mechanism's operations do in the 3d6 game."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.game.game import Game
from rulekeeper.core.model.costs import Cost
from rulekeeper.core.model.effects import Source
from rulekeeper.three_d6.model import events
from rulekeeper.three_d6.model.action import ActionRow
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules import costs, damage, vitals
from rulekeeper.three_d6.rules.vocabulary import ACTION_NAMES, VOCABULARY


class ThreeD6Effects(Game[Fighter]):
    vocabulary = VOCABULARY
    action_names = ACTION_NAMES
    actions: Mapping[str, ActionRow] = {}

    def sources(self) -> Iterator[Source]:
        yield from super().sources()
        yield from (row.source for row in self.actions.values())

    def items_of(self, who: Fighter) -> Iterable[tuple[str, str]]:
        held = (("weapon", who.weapon), ("off_hand", who.off_hand), ("shield", who.shield))
        return [(item.name, hand) for hand, item in held if item and item.name]

    def is_item_in_use(self, who: Fighter, key: str, action: Any) -> bool:
        return key == "shield" or action is None or action.mode is None or action.mode.hand == key

    def deduct(self, fight: ThreeD6Fight, who: Fighter, cost: Cost, rule: str) -> None:
        costs.pay_points(fight, who, cost, rule)

    def deal_damage(
        self, fight: Any, who: Fighter, amounts: Cost, source: Source, kind: Any, dealer: Any
    ) -> None:
        harm = events.Pools(stamina=amounts.get("stamina", 0), body=amounts.get("body", 0))
        if any(harm.values()):
            rule, label = source.rule, source.label
            fight.log(
                events.effect_harmed, rule, who, dealer, label=label, damage_type=kind, **harm
            )
            fight.cite("effect.damage")
            damage.wound(fight, who, (harm["stamina"], harm["body"]), kind, dealer)

    def heal(self, fight: Any, who: Fighter, pool: str, amount: int, source: Source) -> None:
        vitals.regain(fight, who, pool, amount, source.rule, by=source.label)

    def multiplier(self, situation: Situation, per: str) -> int:
        value: int = (
            (situation.outcome.score or 0) if per == "score" else situation.bearer.stat(per)
        )
        return value
