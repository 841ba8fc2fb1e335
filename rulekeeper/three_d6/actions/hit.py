"""The Hit: its cost, its roll, and what becomes of the blow."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace

from rulekeeper.core.model.events import Bonus, total_of
from rulekeeper.core.model.state import Condition
from rulekeeper.core.runtime.conditions import gain
from rulekeeper.core.text.names import title
from rulekeeper.three_d6.actions import guards
from rulekeeper.three_d6.actions.attack_modes import (
    Moves,
    attack_mode_for,
    choose_attack_mode,
    divided,
    moves_of,
)
from rulekeeper.three_d6.model import events
from rulekeeper.three_d6.model.action import Action, ActionRow, AttackMode, Cost
from rulekeeper.three_d6.model.clash import Clash, ClashRules, Defense, resolve_clash
from rulekeeper.three_d6.model.commands import Hit
from rulekeeper.three_d6.model.dice import Pair, SuccessRule
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.outcomes import Outcome
from rulekeeper.three_d6.model.state import MAX_DAMAGE_CLASS, MAX_DROPPED, Fighter
from rulekeeper.three_d6.rules import action_effects, checks, costs, damage, dropping, reach
from rulekeeper.three_d6.rules.vitals import lowered


@dataclass(slots=True)
class HitPlan:
    actor: Fighter
    target: Fighter
    command: Hit
    mode: AttackMode
    moves: Moves
    time: Cost
    stamina: int
    row: ActionRow | None
    action: Action | None

    @property
    def price(self) -> Cost:
        if self.action:
            return self.action.price(self.time)
        return {**self.time, "stamina": self.stamina}


def validate_hit(
    fight: ThreeD6Fight, command: Hit, row: ActionRow | None = None, targets: Sequence[Fighter] = ()
) -> HitPlan:
    """`row` and `targets` are those of a homebrew attack."""
    actor, target = fight.edit(command.actor, "actor"), fight.edit(command.target, "target")
    house, extra = fight.game.house, command.extra_strength
    moves = moves_of(fight, command) if command.moves else []
    if row is None:
        time = costs.validate_action(fight, actor, "hit")
        mode = choose_attack_mode(fight, actor, command.with_, moves)
    else:
        time = costs.validate_time_for(fight, actor, row)
        mode = attack_mode_for(fight, actor, row, command.with_, moves)
    if extra > house.max_extra_strength:
        detail = f"Extra strength goes up to level {house.max_extra_strength}, not {extra}"
        fight.add_refusal("not_allowed", "hit.extra_strength", detail)
    if len(actor.dropped) >= MAX_DROPPED and any(move.throws_weapon for _, move, _ in moves):
        detail = f"{actor.label} has {MAX_DROPPED} weapons on the ground, the most that are kept"
        fight.add_refusal("not_allowed", "weapon.dropped", detail)
    if target is actor or (targets and any(each is actor for each in targets)):
        fight.add_refusal("not_allowed", "table.target", f"{actor.label} cannot Hit themselves")
    stamina = extra + sum([move.stamina * level for _, move, level in moves]) if moves else extra
    if row is None or row.cost is None:
        stamina += divided(fight, mode.strength, house.strength_per_stamina)
    plan = HitPlan(actor, target, command, mode, moves, time, stamina, row, None)
    if row or actor.effects or target.effects or command.using or command.choices:
        plan = _with_effects(fight, plan, targets)
    if fight.map is not None or command.distance:
        for each in targets or (target,):
            if why := why_out_of_reach(fight, replace(plan, target=each)):
                fight.add_refusal("out_of_range", "map.reach", why)
    return plan


def _with_effects(fight: ThreeD6Fight, plan: HitPlan, targets: Sequence[Fighter]) -> HitPlan:
    row = plan.row
    action = Action(row.name if row else "hit", plan.actor, plan.target, row, targets, plan.mode)
    action.moves = tuple([name for name, _, _ in plan.moves])
    action.roll_tags = action_effects.roll_tags("attack", (row and row.stat) or "agility")
    action.cost = row.points if row else {}
    action.cost["stamina"] = action.cost.get("stamina", 0) + plan.stamina
    action_effects.set_terms(fight, action, plan.command.using)
    return replace(plan, stamina=action.cost.get("stamina", 0), action=action)


def why_out_of_reach(fight: ThreeD6Fight, plan: HitPlan) -> str | None:
    thrown = any(move.throws_weapon for _, move, _ in plan.moves)
    most = (plan.row and plan.row.range) or reach.reach_of(
        plan.actor, plan.mode.hand, thrown=thrown
    )
    return reach.why_out_of_reach(fight, plan.actor, plan.target, most, plan.command.distance)


def _to_hit(fight: ThreeD6Fight, plan: HitPlan) -> list[Bonus]:
    actor, mode = plan.actor, plan.mode
    bonuses = [checks.skill_bonus(actor, mode.skill, "action.hit")]
    if mode.to_hit:
        bonuses.append((mode.label, mode.to_hit, "weapon.modifiers"))
    if mode.hand == "off_hand" and not actor.ambidextrous:
        bonuses.append(("off hand", fight.game.house.off_hand_modifier, "hit.off_hand"))
    for name, move, level in plan.moves:
        bonuses.append((title(name), move.to_hit * level, f"move.{name}"))
    return bonuses + plan.row.own_bonus if plan.row else bonuses


def _pay(fight: ThreeD6Fight, plan: HitPlan, *, hits: bool) -> None:
    actor, house = plan.actor, fight.game.house
    if not (plan.stamina and (hits or house.miss_costs_stamina)):
        return
    before, actor.stamina = actor.stamina, lowered(actor.stamina, plan.stamina)
    if fight.interactive:
        _explain_cost(fight, plan, before)
        if not hits:
            fight.cite("hit.miss_cost")
        if actor.stamina < 0 <= before:
            fight.cite("hit.stuns_attacker")


def _explain_cost(fight: ThreeD6Fight, plan: HitPlan, before: int) -> None:
    actor, row, strength = plan.actor, plan.row, plan.mode.strength
    changers = {f"move.{name}": title(name) for name, move, _ in plan.moves if move.stamina}
    for change in plan.action.adjustments.figures if plan.action else ():
        changers[change.rule] = change.label
    amount, after = plan.stamina, actor.stamina
    if row and row.cost is not None:
        fight.log(
            events.paid,
            row.source.rule,
            actor,
            pool="stamina",
            amount=amount,
            before=before,
            after=after,
        )
    else:
        fight.log(
            events.exerted,
            "hit.cost",
            actor,
            amount=amount,
            before=before,
            after=after,
            strength=strength,
            extra_strength=plan.command.extra_strength,
            changed_by=list(changers.values()) or None,
        )
        if strength % fight.game.house.strength_per_stamina:
            fight.cite("hit.rounding")
    fight.cite(*changers, *(plan.action.adjustments.rules if plan.action else ()))


def hit(fight: ThreeD6Fight, plan: HitPlan) -> Outcome:
    actor, target, command, mode = plan.actor, plan.target, plan.command, plan.mode
    row, action = plan.row, plan.action
    costs.take_action(fight, actor, row.name if row else "hit", plan.time, target, mode.label)
    if action:
        action_effects.pay(fight, action, but="stamina")
    if fight.map is not None:
        plan = replace(plan, command=reach.with_map_facts(fight, actor, target, command))
    stat, bonuses, gm = (row and row.stat) or "agility", _to_hit(fight, plan), command.modifier
    outcome = checks.check(
        fight, actor, "attack", stat, "action.hit", bonuses, gm, action, checks.HitOutcome
    )
    if fight.interactive:
        checks.log_result(fight, actor, "attack", outcome)
    outcome.target_id, outcome.lost = target.id, False
    on_target = outcome.on_target
    _pay(fight, plan, hits=on_target)
    if action and len(action.targets) > 1:
        _strike_each(fight, plan, command, action, outcome)
    else:
        if on_target:
            _land(fight, plan, outcome)
        else:
            damage.missed(outcome)
        if action:
            action_effects.conclude(fight, action, outcome)
    for name, move, _ in plan.moves:
        if move.throws_weapon and getattr(actor, mode.hand):
            dropping.drop(actor, mode.hand)
            fight.log(events.thrown, f"move.{name}", actor, label=mode.label)
            fight.cite("weapon.dropped")
            fight.mark_changed(actor)
    if actor.stamina < 0:
        # Only now, so that the cost Stuns the attacker after the blow.
        fight.mark_changed(actor)
    return outcome


def _strike_each(
    fight: ThreeD6Fight, plan: HitPlan, stated: Hit, action: Action, outcome: checks.CheckOutcome
) -> None:
    fight.cite("hit.several_targets")
    raw, rolls = None, {target.id: copy(outcome) for target in action.targets}
    for target in action.targets:
        own, command = rolls[target.id], plan.command
        action.other, own.target_id = target, target.id
        if fight.map is not None and target is not plan.target:
            command = reach.with_map_facts(fight, plan.actor, target, stated)
        if own.on_target:
            raw = _land(fight, replace(plan, target=target, command=command), own, raw)
        else:
            damage.missed(own)
        action_effects.conclude(fight, action, own)
    outcome.success, outcome.rolls = any(own.success for own in rolls.values()), dict(rolls)


def _clash(
    readings: tuple[int, ...],
    guard: str,
    target: int,
    success: SuccessRule,
    hit_score: int,
    rules: ClashRules,
) -> Clash:
    defense = Defense(guard, target - readings[0], success.succeeds(readings[0], target))
    return resolve_clash(hit_score, defense, rules)


def _land(
    fight: ThreeD6Fight, plan: HitPlan, outcome: checks.CheckOutcome, raw: Pair | None = None
) -> Pair | None:
    """`raw` is the damage if an earlier target had it rolled. It is returned, once rolled."""
    actor, target, command, mode = plan.actor, plan.target, plan.command, plan.mode
    moves, row, action = plan.moves, plan.row, plan.action
    game, armed = fight.game, mode.hand != "unarmed"
    defense = outcome.defense = guards.defend(fight, target, command, action, armed=armed)
    if defense is None:
        result = game.undefended_clash
    else:
        terms = defense.guard, defense.target, game.success_rule, outcome.score, game.clash_rules
        result = defense.rolled.ask(_clash, *terms)
        if fight.interactive:
            damage.log_defense(fight, actor, target, defense.as_defense(), outcome)
    if not result.lands:
        damage.missed(outcome)
        return raw
    outcome.graze = result.graze
    if raw is None:
        raw = damage.roll_damage(
            fight, actor, _damage_class(fight, plan, outcome), mode.damage_type
        )
    ignore_shield, ignore_armor = command.ignore_shield, command.ignore_armor
    for _, move, _ in moves:
        ignore_shield |= move.ignore_shield
        ignore_armor |= move.ignore_armor
    parried = defense is not None and defense.guard == "parry"
    blow = damage.Blow(actor, raw, mode.damage_type, ignore_shield, ignore_armor, parried)
    damage.take_hit(fight, blow, target, result, outcome)
    for name, move, _ in moves:
        _inflict(fight, plan, move.inflicts, move.turns, f"move.{name}")
    if row:
        _inflict(fight, plan, row.inflicts, None, row.source.rule)
    return raw


def _inflict(
    fight: ThreeD6Fight, plan: HitPlan, name: str | None, turns: int | None, rule: str
) -> None:
    if name:
        rank = 1 if fight.game.conditions[name].ranked else None
        condition = Condition(name=name, turns=turns, rank=rank, source=plan.actor.id)
        gain(fight, plan.target, condition, rule)


def _damage_class(fight: ThreeD6Fight, plan: HitPlan, outcome: Outcome) -> int:
    mode, moves, extra = plan.mode, plan.moves, plan.command.extra_strength
    house, unarmed = fight.game.house, mode.hand == "unarmed"
    if not (extra or moves or unarmed or plan.action):
        return mode.damage_class
    source = f"for Strength {mode.strength}" if unarmed else mode.label
    parts = [(source, mode.damage_class, "hit.unarmed" if unarmed else "damage.dice")]
    if extra:
        parts.append(("extra strength", extra * house.extra_strength_class, "hit.extra_strength"))
    parts += [
        (title(n), m.damage_class * level, f"move.{n}") for n, m, level in moves if m.damage_class
    ]
    if plan.action:
        parts += action_effects.class_changes(fight, plan.action, outcome, total_of(parts))
    least = min(house.min_damage_class, mode.damage_class)
    total = max(least, min(total_of(parts), MAX_DAMAGE_CLASS))
    if unarmed or len(parts) > 1:
        fight.log(events.damage_class, parts[-1][2], plan.actor, modifiers=parts, total=total)
        fight.cite("damage.dice")
        if total_of(parts) < least:
            fight.cite("hit.min_class")
    return total
