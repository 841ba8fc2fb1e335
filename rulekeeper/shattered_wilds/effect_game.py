"""What the effect mechanism's operations do in Shattered Wilds."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.game.game import Game
from rulekeeper.core.model.costs import Cost
from rulekeeper.core.model.effects import Source
from rulekeeper.shattered_wilds.actions.attacks import Attack
from rulekeeper.shattered_wilds.actions.feats import distributed_shifts
from rulekeeper.shattered_wilds.actions.opportunity import RETALIATION
from rulekeeper.shattered_wilds.content.vocabulary import VOCABULARY
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.spells import SpellRow
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import costs, vitals
from rulekeeper.shattered_wilds.rules.damage import deal


class WildsEffects(Game[Fighter]):
    vocabulary = VOCABULARY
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

    def items_of(self, who: Fighter) -> Iterable[tuple[str, str]]:
        return [(item.name, item.id or item.name) for item in who.equipment]

    def is_item_in_use(self, who: Fighter, key: str, action: Any) -> bool:
        item = next(item for item in who.equipment if item.id == key)
        if not (item.attacks and isinstance(action, Attack) and "attack" in action.names):
            return item.equipped
        # A thrown weapon is no longer equipped by the time that it hits.
        return action.mode.item is not None and action.mode.item.id == key

    validate_cost = staticmethod(costs.validate_cost)

    def deduct(self, fight: WildsFight, who: Fighter, cost: Cost, rule: str) -> None:
        costs.deduct(fight, who, cost)

    def deal_damage(
        self, fight: Any, who: Fighter, amounts: Cost, source: Source, kind: Any, dealer: Any
    ) -> None:
        rule, label = source.rule, source.label
        for pool, n in amounts.items():
            if n and not who.dead:
                event = events.effect_harmed
                fight.log(
                    event, rule, who, dealer, label=label, pool=pool, amount=n, damage_type=kind
                )
                deal(fight, who, pool, n, rule, dealer, kind)

    def heal(self, fight: Any, who: Fighter, pool: str, amount: int, source: Source) -> None:
        vitals.restore(fight, who, pool, amount, source.rule, source.label)

    def multiplier(self, situation: Situation, per: str) -> int:
        value: int = (
            (situation.outcome.shifts or 0) if per == "shift" else situation.bearer.sheet.value(per)
        )
        return value
