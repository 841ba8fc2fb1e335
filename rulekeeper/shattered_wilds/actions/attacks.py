"""An attack: its weapon, the reactions to it, the contest, and any repeat."""

from collections.abc import Sequence
from typing import Final

from rulekeeper.core.actions.pipeline import attempt, merge
from rulekeeper.core.effects.situation import Using
from rulekeeper.core.model.costs import Cost
from rulekeeper.core.model.events import Bonus, total_of
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.shattered_wilds.actions import attack_reactions, defense, hits, weapon_choice
from rulekeeper.shattered_wilds.actions.defense import TargetPlan
from rulekeeper.shattered_wilds.map import measuring
from rulekeeper.shattered_wilds.model import commands, equipment, events
from rulekeeper.shattered_wilds.model.dice import TWO_D12
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.outcomes import Losses, Outcome
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import checks, rolls
from rulekeeper.shattered_wilds.rules.action import WildsAction
from rulekeeper.shattered_wilds.rules.checks import CheckOutcome
from rulekeeper.shattered_wilds.rules.vitals import VITAL_POOLS, change_item, is_down

MAX_ATTACKS: Final = 5
TACKLE: Final = "shove"
_STAT_RULES: Final = {"spell": "attack.spell", "voice": "stats.tree"}


class Attack(WildsAction):
    shape = commands.Attack
    command: commands.Attack
    purpose = "attack"
    mode = weapon_choice.UNARMED
    takes_several = may_be_taunted = True

    @property
    def attack(self) -> ActionRow:
        """The attack that it makes. A Charge or an Opportunity Attack lets the actor choose."""
        return self.row

    @property
    def pays_attack_ap(self) -> bool:
        return self.attack is self.row or self.row.pays_attack_ap

    @property
    def damage_type(self) -> str | None:
        return self.attack.damage_type or self.mode.damage_type

    def validate(self) -> None:
        self.validate_targets()
        self.arm(melee="melee" in self.traits)
        measuring.measure_targets(self, self.actor, self.mode)

    def validate_targets(self) -> None:
        fight, command = self.fight, self.command
        target = self.aim_at(command.target)
        self.validate_further_targets()
        for field in ("flankers", "taunters", "adjacent", "coverers"):
            if named := getattr(command, field):
                fight.edit_all(named, field)
        if command.knock_prone and not self.attack.shift_buys:
            self.forbid("knock_prone is only for a Shove, in edition 2026-02")
        if not command.item:
            return
        item = equipment.find(target.equipment, command.item)
        if item is None:
            self.forbid(equipment.not_carried(target.label, target.equipment, command.item))
        elif item.is_natural:
            detail = f"{target.label}'s {item.label} is part of the body"
            fight.add_refusal("not_allowed", "weapon.natural", detail)
        elif not item.is_held:
            self.forbid(f"{target.label}'s {item.label} is worn, and cannot be knocked away")

    def arm(self, *, melee: bool) -> None:
        """Chooses what it attacks with, which decides its stats and may add traits."""
        mode = self.mode = weapon_choice.choose_attack_mode(self, self.attack, melee=melee)
        self.stats, self.tags = self._stats(), mode.tags
        if mode.label != weapon_choice.UNARMED.label or mode.item:
            self.means = mode.label
        elif self.actor.sheet.attack_modes:
            self.means = "bare hands"
        if mode.traits or self.command.traits:
            self.traits = self.traits.union(mode.traits & {"concentrate", "channel"})
            self.traits = self.traits.union(self.command.traits)

    def is_aimed_at(self, target: Fighter) -> bool:
        return self.aimed_at == target.id and self.mode.ranged and self.mode.kind != "voice"

    def _stats(self) -> tuple[str, ...]:
        game, own, spell_stat = self.fight.game, self.row.stat, self.command.stat
        stats = (spell_stat,) if spell_stat else game.edition.attack_stats[self.mode.kind]
        if own and not spell_stat:
            stats = tuple(own if stat == "str" else stat for stat in stats)
        return (*stats, game.actions["aim"].stat) if self.is_aimed_at(self.target) else stats

    def total_cost(self) -> Cost:
        usual = self.attack.ap
        if self.adjustments.changes("attack_ap") and self.pays_attack_ap:
            saved = usual - max(0, self.adjustments.figure("attack_ap", usual))
            self.cost = {**self.cost, "ap": self.cost.get("ap", 0) - saved}
        return super().total_cost()

    def carry_out(self) -> Outcome:
        """With repeats the outcome is the first's, with all the damage. Any hit is a success."""
        first = attempt(self)
        times, outcomes = min(self.adjustments.figure("attacks", 1), MAX_ATTACKS), [first]
        if times < 2:
            return first
        self._drop_what_helps_once()
        while len(outcomes) < times and self._can_repeat():
            with self.fight.caused_by(self.actor, f"attack_{len(outcomes) + 1}"):
                self.begin_hit()
                outcomes.append(attempt(self))
        first.success, first.target_id = any(o.success for o in outcomes), outcomes[-1].target_id
        if losses := [each.damage for each in outcomes if each.damage]:
            first.damage = Losses(**{p: sum(getattr(n, p) for n in losses) for p in VITAL_POOLS})
        return first

    def _drop_what_helps_once(self) -> None:
        using = Using({**self.using, "inspiration": 0})
        using.applied.update(using)
        self.using, self.dice = using, TWO_D12
        if self.aimed_at and self.mode.kind != "voice":
            self.aimed_at, figures = None, self.adjustments.figures
            self.stats = self._stats()
            self.adjustments.figures = tuple(f for f in figures if f.rule != "feat.take_aim")

    def _can_repeat(self) -> bool:
        used = self.mode.item
        now = used and next(item for item in self.actor.equipment if item.id == used.id)
        is_ready = not now or (now.equipped and (now.loaded or self.mode.kind != "ranged"))
        return is_ready and not (self.target.dead or is_down(self.actor))

    def plan_for(self, target: Fighter) -> TargetPlan:
        attack, command = self.attack, self.command
        realm = None if attack.against else command.against or "body"
        rule = "attack.spell" if realm else "attack.special"
        return TargetPlan(
            self, target, attack.label, rule, realm, attack.against, self.mode.ranged, command.cover
        )

    def react(self) -> list[TargetPlan]:
        """Several targets are not Taunted or covered, and only a Sweep Attack is Flanked."""
        plans = [self.plan_for(target) for target in self.targets]
        if self.may_be_taunted and not self.is_several:
            attack_reactions.offer_taunts(plans[0], self.mode)
        if "sweep_attack" in self.names or not self.is_several:
            attack_reactions.offer_flanks(plans)
        if not self.is_several:
            attack_reactions.offer_cover(plans[0], self.mode)
        for plan in plans:
            plan.defense = defense.defend(plan)
        return plans

    def roll(self, plans: list[TargetPlan]) -> CheckOutcome:
        fight, actor, plan = self.fight, self.actor, plans[0]
        if self.is_several:
            outcome = checks.roll_alone(fight, self._attack_roll(plan, ()))
        else:
            outcome = checks.contest(fight, self._attack_roll(plan, plan.flanks), plan.defended)
        self._spend_missile()
        if actor.tracking.concealed_from and fight.game.house.attack_ends_concealment:
            actor.tracking = copy_with(actor.tracking, concealed_from=())
            fight.log(events.revealed, "concealment.attack", actor)
        attack_reactions.take_near_miss(plan, outcome)
        outcome.target_id = plan.target.id
        return outcome

    def _attack_roll(self, plan: TargetPlan, flanks: Sequence[Bonus]) -> rolls.Roll:
        actor, mode, row, attack = self.actor, self.mode, self.row, self.attack
        aimed = self.is_aimed_at(plan.target)
        rule = "action.aim" if aimed else _STAT_RULES.get(mode.kind, "attack.weapon")
        bonuses = rolls.stat_bonuses(actor, rolls.best_stat(actor, self.stats), rule)
        if mode.bonus:
            bonuses.append((mode.label, mode.bonus, "attack.weapon"))
        bonuses += rolls.own_bonus(attack)
        if row is not attack and (row.hexes is None or attack.name == TACKLE):
            bonuses += rolls.own_bonus(row)
        if mode.ranged:
            bonuses += weapon_choice.range_bonuses(self, mode, aimed=aimed)
            bonuses += weapon_choice.height_bonuses(self)
            bonuses += plan.cover_bonuses("attack")
        return self.prepare_roll([*bonuses, *flanks], plan.target)

    def _spend_missile(self) -> None:
        fight, actor, mode, item = self.fight, self.actor, self.mode, self.mode.item
        if item and mode.kind == "thrown" and fight.game.house.thrown_unequips:
            change_item(fight, actor, item, events.unequipped, "weapon.thrown", equipped=False)
        elif item and mode.kind == "ranged" and "reload" in mode.traits:
            change_item(fight, actor, item, events.unloaded, "weapon.reload", loaded=False)

    def apply(self, roll: CheckOutcome, plans: list[TargetPlan]) -> list[tuple[Fighter, Outcome]]:
        results: list[tuple[Fighter, Outcome]] = []
        for plan in plans:
            own = self._oppose(roll, plan) if self.is_several else roll
            self.land(plan.target, own)
            results.append((plan.target, own))
        if self.is_several:
            merge(roll, {who.id: own for who, own in results})
        return results

    def _oppose(self, first: CheckOutcome, plan: TargetPlan) -> CheckOutcome:
        if bonus := total_of(plan.flanks):
            self.fight.log(events.flanked, "action.flank", self.actor, plan.target, bonus=bonus)
        return checks.oppose(self.fight, first, plan.defended, bonus)

    def land(self, target: Fighter, outcome: Outcome) -> None:
        hits.apply_hit(self, self.attack, target, outcome)
