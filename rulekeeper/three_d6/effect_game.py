"""What the effect mechanism's operations do in the 3d6 game."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rulekeeper.core.effects.situation import HitRecord, Situation
from rulekeeper.core.game.game import Game
from rulekeeper.core.model.costs import Cost
from rulekeeper.core.model.effects import Source, StatCheck
from rulekeeper.core.model.events import Bonus, total_of
from rulekeeper.core.runtime.ports import RollFacts
from rulekeeper.three_d6.actions import use
from rulekeeper.three_d6.actions.action import ThreeD6Action
from rulekeeper.three_d6.model import events
from rulekeeper.three_d6.model.action import ActionRow
from rulekeeper.three_d6.model.commands import HitFields
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules import checks, costs, damage, vitals
from rulekeeper.three_d6.rules.vocabulary import ACTION_NAMES, VOCABULARY


class ThreeD6Effects(Game[Fighter]):
    vocabulary = VOCABULARY
    action_names = ACTION_NAMES
    actions: Mapping[str, ActionRow] = {}
    removed_actions: frozenset[str] = frozenset()
    """The built-in actions that homebrew has removed or replaced."""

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
        self, fight: Any, who: Fighter, amounts: Cost, source: Source, kind: Any, hit: HitRecord
    ) -> None:
        raw, label = (amounts.get("stamina", 0), amounts.get("body", 0)), source.label
        facts = {"label": label, "damage_type": kind, **events.pools(raw)}
        fight.log(events.effect_harmed, source.rule, who, hit.dealer, **facts)
        fight.cite("effect.damage")
        damage.wound(fight, who, raw, kind, hit, raw)

    def heal(self, fight: Any, who: Fighter, pool: str, amount: int, source: Source) -> None:
        if getattr(who, pool) < self.bounds(who, pool)[1]:
            vitals.regain(fight, who, pool, amount, source.rule, by=source.label)

    def log_plain_roll(
        self, fight: Any, who: Fighter, dice: RollFacts, bonuses: list[Bonus], rule: str
    ) -> None:
        total = sum(dice["faces"]) + total_of(bonuses)
        fight.log(events.roll, rule, who, **dice, total=total, modifiers=bonuses)

    def roll_stat_check(
        self, fight: Any, who: Fighter, check: StatCheck, bonuses: list[Bonus], other: Any
    ) -> bool:
        outcome = checks.check(fight, who, check.stat, "check.score", bonuses, purpose="check")
        return bool(checks.log_result(fight, who, "check", outcome).success)

    def free_action_names(self) -> list[str]:
        return ["hit"] * ("hit" not in self.removed_actions) + list(self.actions)

    def free_action(self, fight: Any, who: Fighter, name: str, target: Fighter) -> ThreeD6Action:
        return use.free_action(fight, who, name, target)

    def stated_distance(self, situation: Situation) -> int | None:
        action = situation.action or situation.against
        far_end = situation.other if situation.action else situation.bearer
        is_target = action and any(who.id == far_end.id for who in action.targets)
        return (
            action.command.distance if is_target and isinstance(action.command, HitFields) else None
        )

    def multiplier(self, situation: Situation, per: str) -> int:
        value: int = (
            (situation.outcome.score or 0) if per == "score" else situation.bearer.stat(per)
        )
        return value
