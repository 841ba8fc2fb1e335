"""What the effect mechanism's operations do in Shattered Wilds."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rulekeeper.core.effects.situation import HitRecord, Situation
from rulekeeper.core.game.game import Game
from rulekeeper.core.model.costs import Cost
from rulekeeper.core.model.effects import Save, Source, StatCheck
from rulekeeper.core.model.events import Bonus, total_of
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.ports import RollFacts
from rulekeeper.shattered_wilds.actions import running
from rulekeeper.shattered_wilds.actions.attacks import Attack
from rulekeeper.shattered_wilds.actions.feats import distributed_shifts
from rulekeeper.shattered_wilds.actions.opportunity import RETALIATION
from rulekeeper.shattered_wilds.content.vocabulary import VOCABULARY
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.commands import WithDistance
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.spells import SpellRow
from rulekeeper.shattered_wilds.model.state import MOST_AP, Fighter
from rulekeeper.shattered_wilds.rules import checks, costs, rolls, vitals
from rulekeeper.shattered_wilds.rules.action import WildsAction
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
        self, fight: Any, who: Fighter, amounts: Cost, source: Source, kind: Any, hit: HitRecord
    ) -> None:
        rule, label, event = source.rule, source.label, events.effect_harmed
        for pool, n in amounts.items():
            if n and not who.dead:
                fight.log(
                    event, rule, who, hit.dealer, label=label, pool=pool, amount=n, damage_type=kind
                )
                deal(fight, who, pool, n, rule, hit, kind)

    def heal(self, fight: Any, who: Fighter, pool: str, amount: int, source: Source) -> None:
        if pool == "ap" and (excess := who.ap + amount - who.maximum("ap")) > 0:
            extra = min(who.tracking.extra_ap + excess, MOST_AP)
            who.tracking = copy_with(who.tracking, extra_ap=extra)
        if getattr(who, pool) < who.maximum(pool):
            vitals.restore(fight, who, pool, amount, source.rule, source.label)
        if "incapacitated" in who.settled_status:
            fight.settle()  # It comes round now, so that the next operation can clear its Prone.

    def log_plain_roll(
        self, fight: Any, who: Fighter, dice: RollFacts, bonuses: list[Bonus], rule: str
    ) -> None:
        faces, total = dice["faces"], sum(dice["faces"]) + total_of(bonuses)
        fight.log(
            events.roll,
            rule,
            who,
            **dice,
            crit=0,
            total=total,
            limits=(),
            kept=faces,
            modifiers=bonuses,
        )

    def roll_stat_check(
        self, fight: Any, who: Fighter, check: StatCheck, bonuses: list[Bonus], other: Any
    ) -> bool:
        """A save is passive, as a defence is."""
        bonuses = rolls.stat_bonuses(who, check.stat) + bonuses
        occasion, is_save = rolls.Occasion((check.stat,), other=other), isinstance(check, Save)
        purpose = "defense" if is_save else "check"
        roll = rolls.prepare_roll(fight, who, purpose, bonuses, occasion, active=not is_save)
        return bool(checks.check(fight, roll, check.dc).success)

    def free_action_names(self) -> list[str]:
        return [row.name for row in self.actions.values() if running.can_be_free(row)]

    def free_action(self, fight: Any, who: Fighter, name: str, target: Fighter) -> WildsAction:
        return running.free_action(fight, who, name, target)

    def take_free_action(self, action: WildsAction) -> Any:
        return running.run_action(action.fight, action)

    def stated_distance(self, situation: Situation) -> int | None:
        own = situation.action
        action = own if isinstance(own, WildsAction) else situation.against
        if not (isinstance(action, WildsAction) and isinstance(action.command, WithDistance)):
            return None
        far_end = situation.other if action is own else situation.bearer
        # With several targets, the command's distance is that of the farthest.
        is_measured = action.is_several and positions.on_map(action.fight, action.actor, far_end)
        is_target = any(who.id == far_end.id for who in action.targets)
        return action.command.distance if is_target and not is_measured else None

    def multiplier(self, situation: Situation, per: str) -> int:
        value: int = (
            (situation.outcome.shifts or 0) if per == "shift" else situation.bearer.sheet.value(per)
        )
        return value
