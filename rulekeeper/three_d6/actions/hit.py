"""The Hit: its cost, its roll, and what becomes of the blow."""

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import chain
from typing import NamedTuple

from rulekeeper.core.actions.pipeline import attempt, merge
from rulekeeper.core.model.costs import combined
from rulekeeper.core.model.events import Bonus, total_of
from rulekeeper.core.names import title
from rulekeeper.core.runtime.conditions import inflict
from rulekeeper.three_d6.actions import guards
from rulekeeper.three_d6.actions.action import ThreeD6Action
from rulekeeper.three_d6.actions.attack_modes import choose_attack_mode, divided, moves_of
from rulekeeper.three_d6.model import commands, events
from rulekeeper.three_d6.model.action import AttackMode
from rulekeeper.three_d6.model.clash import Clash, ClashRules, Defense, resolve_clash
from rulekeeper.three_d6.model.dice import Pair, SuccessRule
from rulekeeper.three_d6.model.outcomes import Outcome
from rulekeeper.three_d6.model.state import MAX_DAMAGE_CLASS, MAX_DROPPED, Fighter
from rulekeeper.three_d6.rules import checks, damage, dropping, reach
from rulekeeper.three_d6.rules.checks import CheckOutcome
from rulekeeper.three_d6.rules.vitals import lowered


class TargetPlan(NamedTuple):
    target: Fighter
    command: commands.Hit
    """The Hit with what the map says about this target."""


class Hit(ThreeD6Action):
    command: commands.Hit
    mode: AttackMode
    purpose, stat = "attack", "agility"
    _raw: Pair | None = None
    """The damage, which is rolled once for all targets."""

    @property
    def names(self) -> tuple[str, ...]:
        return *super().names, "hit", "attack"

    def declare(self) -> None:
        fight, actor, command, row = self.fight, self.actor, self.command, self.row
        house, extra = fight.game.house, command.extra_strength
        self.targets = self.targets or [fight.edit(command.target, "target")]
        self.moves = moves_of(fight, command)
        self.move_names = tuple([name for name, _, _ in self.moves])
        self.throws = [name for name, move, _ in self.moves if move.throws_weapon]
        super().declare()
        self.mode = choose_attack_mode(fight, actor, command.with_, self.moves, row)
        self.note = self.mode.label
        if extra > house.max_extra_strength:
            detail = f"Extra strength goes up to level {house.max_extra_strength}, not {extra}"
            fight.add_refusal("not_allowed", "hit.extra_strength", detail)
        if self.throws and len(actor.dropped) >= MAX_DROPPED:
            detail = (
                f"{actor.label} has {MAX_DROPPED} weapons on the ground, the most that are kept"
            )
            fight.add_refusal("not_allowed", "weapon.dropped", detail)
        for target in self.targets:
            if target is actor:
                detail = f"{actor.label} cannot Hit themselves"
                fight.add_refusal("not_allowed", "table.target", detail)
            if not self.area and (why := self.why_out_of_reach(target)):
                fight.add_refusal("out_of_range", "map.reach", why)
        stamina = extra + sum([move.stamina * level for _, move, level in self.moves])
        if row is None or row.cost is None:
            stamina += divided(fight, self.mode.strength, house.strength_per_stamina)
        self.cost = combined(self.cost, {"stamina": stamina})

    def why_out_of_reach(self, target: Fighter) -> str | None:
        usual = reach.reach_of(self.actor, self.mode.hand, thrown=bool(self.throws))
        most = (self.row and self.row.range) or (self.area and self.area.size) or usual
        return reach.why_out_of_reach(self.fight, self.actor, target, most, self.command)

    def pay(self) -> None:
        """Its Stamina waits for the roll, since a house rule may make a miss free."""
        self.announce()
        self.pay_points({pool: n for pool, n in self.cost.items() if pool != "stamina"})

    def pay_when_lost(self) -> None:
        self._pay_stamina(hits=True)
        self.fight.mark_changed(self.actor)

    def carry_out(self) -> Outcome:
        fight, actor, outcome = self.fight, self.actor, attempt(self)
        if self.throws and getattr(actor, self.mode.hand):
            dropping.drop(actor, self.mode.hand)
            fight.log(events.thrown, f"move.{self.throws[0]}", actor, label=self.mode.label)
            fight.cite("weapon.dropped")
            fight.mark_changed(actor)
        if actor.stamina < 0:
            # Only now, so that the cost Stuns the attacker after the blow.
            fight.mark_changed(actor)
        return outcome

    def react(self) -> Iterator[TargetPlan]:
        """Guards answer after the roll. Each further target is measured as the blow reaches it."""
        first, *others = self.targets
        return chain([self._plan_for(first)], map(self._plan_for, others))

    def _plan_for(self, target: Fighter) -> TargetPlan:
        return TargetPlan(
            target, reach.with_map_facts(self.fight, self.actor, target, self.command)
        )

    def roll(self, plans: Iterator[TargetPlan]) -> CheckOutcome:
        gm = self.command.modifier
        outcome = self.make_roll(self._to_hit(), gm, "action.hit", checks.HitOutcome)
        checks.log_result(self.fight, self.actor, "attack", outcome)
        outcome.target_id, outcome.lost = self.targets[0].id, False
        self._pay_stamina(hits=outcome.on_target)
        return outcome

    def _to_hit(self) -> list[Bonus]:
        actor, mode = self.actor, self.mode
        bonuses = [checks.skill_bonus(actor, mode.skill, "action.hit")]
        if mode.to_hit:
            bonuses.append((mode.label, mode.to_hit, "weapon.modifiers"))
        if mode.hand == "off_hand" and not actor.ambidextrous:
            bonuses.append(("off hand", self.fight.game.house.off_hand_modifier, "hit.off_hand"))
        for name, move, level in self.moves:
            bonuses.append((title(name), move.to_hit * level, f"move.{name}"))
        return bonuses + self.row.own_bonus if self.row else bonuses

    def _pay_stamina(self, *, hits: bool) -> None:
        fight, actor, amount = self.fight, self.actor, self.cost.get("stamina", 0)
        if not (amount and (hits or fight.game.house.miss_costs_stamina)):
            return
        before, actor.stamina = actor.stamina, lowered(actor.stamina, amount)
        if fight.interactive:
            self._explain_cost(events.Loss(amount=amount, before=before, after=actor.stamina))
            if not hits:
                fight.cite("hit.miss_cost")
            if actor.stamina < 0 <= before:
                fight.cite("hit.stuns_attacker")

    def _explain_cost(self, loss: events.Loss) -> None:
        fight, strength, extra = self.fight, self.mode.strength, self.command.extra_strength
        changers = {f"move.{name}": title(name) for name, move, _ in self.moves if move.stamina}
        changes = (c for c in self.adjustments.figures if c.figure not in fight.game.counters)
        changers |= {change.rule: change.label for change in changes}
        if self.row and self.row.cost is not None:
            fight.log(events.paid, self.rule, self.actor, pool="stamina", **loss)
        else:
            fight.log(
                events.exerted,
                "hit.cost",
                self.actor,
                **loss,
                strength=strength,
                extra_strength=extra,
                changed_by=list(changers.values()) or None,
            )
            if strength % fight.game.house.strength_per_stamina:
                fight.cite("hit.rounding")
        fight.cite(*changers, *self.adjustments.rules)

    def apply(
        self, roll: CheckOutcome, plans: Iterator[TargetPlan]
    ) -> Iterator[tuple[Fighter, Outcome]]:
        is_several = len(self.targets) > 1
        outcomes = {who.id: copy(roll) if is_several else roll for who in self.targets}
        if is_several:
            self.fight.cite("hit.several_targets")
        for plan in plans:
            own = outcomes[plan.target.id]
            own.target_id = plan.target.id
            if own.on_target and (clash := self._meet_guard(plan, own)).lands:
                self._land(plan.target, own, clash)
            else:
                damage.missed(own)
            yield plan.target, own
        if is_several:
            merge(roll, outcomes)

    def _meet_guard(self, plan: TargetPlan, outcome: CheckOutcome) -> Clash:
        fight, game, armed = self.fight, self.fight.game, self.mode.hand != "unarmed"
        guard = outcome.defense = guards.defend(fight, plan.target, plan.command, self, armed=armed)
        if guard is None:
            return game.undefended_clash
        if fight.interactive:
            damage.log_defense(fight, self.actor, plan.target, guard.as_defense(), outcome)
        terms = guard.guard, guard.target, game.success_rule, outcome.score, game.clash_rules
        return guard.rolled.ask(_clash, *terms)

    def _land(self, target: Fighter, outcome: CheckOutcome, clash: Clash) -> None:
        fight, actor, kind = self.fight, self.actor, self.mode.damage_type
        outcome.graze = clash.graze
        if self._raw is None:
            self._raw = damage.roll_damage(fight, actor, self._damage_class(target, outcome), kind)
        ignore_shield, ignore_armor = self.command.ignore_shield, self.command.ignore_armor
        for _, move, _ in self.moves:
            ignore_shield |= move.ignore_shield
            ignore_armor |= move.ignore_armor
        parried = outcome.defense is not None and outcome.defense.guard == "parry"
        blow = damage.Blow(
            actor, self._raw, kind, ignore_shield, ignore_armor, parried, self.record
        )
        damage.take_hit(fight, blow, target, clash, outcome)
        for name, move, _ in self.moves:
            if move.inflicts:
                inflict(fight, target, move.inflicts, actor, f"move.{name}", move.turns)
        if self.row and self.row.inflicts:
            inflict(fight, target, self.row.inflicts, actor, self.rule)

    def _damage_class(self, target: Fighter, outcome: Outcome) -> int:
        fight, mode, house = self.fight, self.mode, self.fight.game.house
        unarmed = mode.hand == "unarmed"
        source = f"for Strength {mode.strength}" if unarmed else mode.label
        parts = [(source, mode.damage_class, "hit.unarmed" if unarmed else "damage.dice")]
        if extra := self.command.extra_strength:
            dice = extra * house.extra_strength_class
            parts.append(("extra strength", dice, "hit.extra_strength"))
        for name, move, level in self.moves:
            if move.damage_class:
                parts.append((title(name), move.damage_class * level, f"move.{name}"))
        parts += self.fire("hit", target, outcome).steps("damage_class", total_of(parts))
        least = min(house.min_damage_class, mode.damage_class)
        total = max(least, min(total_of(parts), MAX_DAMAGE_CLASS))
        if unarmed or len(parts) > 1:
            fight.log(events.damage_class, parts[-1][2], self.actor, modifiers=parts, total=total)
            fight.cite("damage.dice")
            if total_of(parts) < least:
                fight.cite("hit.min_class")
        return total


def _clash(
    readings: Sequence[int], guard: str, target: int, rule: SuccessRule, hit: int, rules: ClashRules
) -> Clash:
    defense = Defense(guard, target - readings[0], rule.succeeds(readings[0], target))
    return resolve_clash(hit, defense, rules)
