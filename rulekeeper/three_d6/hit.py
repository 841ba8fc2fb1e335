"""The Hit: what strikes, with which moves, at what cost."""

from typing import Final, NamedTuple

from rulekeeper.core.errors import invalid
from rulekeeper.core.events import Bonus, total_of
from rulekeeper.core.names import match, title, unknown
from rulekeeper.three_d6 import actions, checks, damage, guards
from rulekeeper.three_d6.commands import Hit
from rulekeeper.three_d6.house_rules import Move
from rulekeeper.three_d6.state import MAX_DAMAGE_CLASS, DamageType, Fighter, Outcome, Scene
from rulekeeper.three_d6.vitals import lowered, settle

STRENGTH_PER_STAMINA: Final = 4


class Arm(NamedTuple):
    """What a blow is struck with."""

    hand: str
    """`weapon`, `off_hand`, `shield` or `unarmed`."""
    label: str
    skill: str
    strength: int
    """The Strength that sets the Stamina cost."""
    damage_class: int
    damage_type: DamageType


Moves = list[tuple[str, Move, int]]


def _divided(fight: Scene, strength: int, divisor: int) -> int:
    rounding = fight.game.house.rounding
    nudge = 0 if rounding == "down" else divisor - 1 if rounding == "up" else divisor // 2
    return max(1, (strength + nudge) // divisor)


def _moves(fight: Scene, command: Hit) -> Moves:
    table, moves = fight.game.moves, []
    for written, level in command.moves.items():
        name = written if written in table else match(written, table)
        if name is None:
            raise invalid(unknown("move", written, table), "moves", written)
        if level > table[name].levels:
            detail = f"{title(name)} goes up to level {table[name].levels}, not {level}"
            fight.object("not_allowed", f"move.{name}", detail)
        if level:
            moves.append((name, table[name], level))
    return moves


def _arm(fight: Scene, actor: Fighter, hand: str | None, moves: Moves) -> Arm:
    """After an objection it returns a stand-in, so that vetting can go on."""
    house = fight.game.house
    bash = next((name for name, move, _ in moves if move.needs == "shield"), None)
    if bash and hand:
        fight.object("not_allowed", f"move.{bash}", f"{title(bash)} strikes with the shield alone")
    hand = "shield" if bash else hand or ("weapon" if actor.weapon else "unarmed")
    for name, move, _ in moves:
        if (move.needs == "weapon" or move.throws_weapon) and hand not in ("weapon", "off_hand"):
            fight.object("needs_equipment", f"move.{name}", f"{title(name)} needs a weapon")
    if hand == "unarmed":
        strength = actor.stat("strength")
        damage_class = _divided(fight, strength, house.unarmed_class_divisor)
        return Arm(hand, "", "unarmed", strength, damage_class, house.unarmed_damage_type)
    if hand == "shield" and (shield := actor.shield):
        return Arm(
            hand, "shield", shield.skill, actor.stat("strength"), shield.bash_class, "impact"
        )
    if weapon := getattr(actor, hand):
        strength = weapon.required_strength
        return Arm(
            hand, weapon.name, weapon.skill, strength, weapon.damage_class, weapon.damage_type
        )
    lack = {"weapon": "weapon", "off_hand": "weapon in the off hand", "shield": "shield"}[hand]
    rule = f"move.{bash}" if bash else "action.hit"
    fight.object("needs_equipment", rule, f"{actor.label} has no {lack}")
    return Arm(hand, "", "unarmed", 0, 1, "impact")


def _to_hit(fight: Scene, actor: Fighter, arm: Arm, moves: Moves) -> list[Bonus]:
    bonuses = [
        checks.stat_bonus(actor, "agility", "action.hit"),
        checks.skill_bonus(actor, arm.skill, "action.hit"),
    ]
    if arm.hand == "off_hand" and not actor.ambidextrous:
        bonuses.append(("off hand", fight.game.house.off_hand_modifier, "hit.off_hand"))
    for name, move, level in moves:
        bonuses.append((title(name), move.to_hit * level, f"move.{name}"))
    return bonuses


def _damage_class(fight: Scene, actor: Fighter, arm: Arm, moves: Moves, extra: int) -> int:
    house, unarmed = fight.game.house, arm.hand == "unarmed"
    if not (extra or moves or unarmed):
        return arm.damage_class
    source = f"for Strength {arm.strength}" if unarmed else arm.label
    parts = [(source, arm.damage_class, "hit.unarmed" if unarmed else "damage.dice")]
    if extra:
        parts.append(("extra strength", extra * house.extra_strength_class, "hit.extra_strength"))
    parts += [
        (title(n), m.damage_class * level, f"move.{n}") for n, m, level in moves if m.damage_class
    ]
    least = min(house.min_damage_class, arm.damage_class)
    total = max(least, min(total_of(parts), MAX_DAMAGE_CLASS))
    if unarmed or len(parts) > 1:
        fight.log("damage_class", parts[-1][2], actor, modifiers=parts, total=total)
        fight.cite("damage.dice")
        if total_of(parts) < least:
            fight.cite("hit.min_class")
    return total


def _pay(fight: Scene, actor: Fighter, arm: Arm, extra: int, cost: int, *, hits: bool) -> None:
    if not (hits or fight.game.house.miss_costs_stamina):
        return
    before, actor.stamina = actor.stamina, lowered(actor.stamina, cost)
    if fight.live:
        facts = {"amount": cost, "strength": arm.strength, "extra_strength": extra}
        fight.log("exerted", "hit.cost", actor, **facts, before=before, after=actor.stamina)
        if arm.strength % STRENGTH_PER_STAMINA:
            fight.cite("hit.rounding")
        if not hits:
            fight.cite("hit.miss_cost")
        if actor.stamina < 0 <= before:
            fight.cite("hit.stuns_attacker")


def hit(fight: Scene, command: Hit) -> Outcome:
    actor, target = fight.edit(command.actor, "actor"), fight.edit(command.target, "target")
    house, extra = fight.game.house, command.extra_strength
    action = actions.vet_action(fight, actor, "hit")
    moves = _moves(fight, command) if command.moves else []
    arm = _arm(fight, actor, command.with_, moves)
    if extra > house.max_extra_strength:
        detail = f"Extra strength goes up to level {house.max_extra_strength}, not {extra}"
        fight.object("not_allowed", "hit.extra_strength", detail)
    if target is actor:
        fight.object("not_allowed", "table.target", f"{actor.label} cannot Hit themselves")
    stamina = _divided(fight, arm.strength, STRENGTH_PER_STAMINA) + extra
    fight.price = {**action, "stamina": stamina}
    actions.take_action(fight, actor, "hit", action, target, arm.label)

    bonuses = _to_hit(fight, actor, arm, moves)
    outcome = checks.check(
        fight, actor, "attack", bonuses, command.modifier, checks.score_of_success
    )
    checks.decided(fight, actor, "attack", outcome)
    outcome.target_id, outcome.lost = target.id, False
    _pay(fight, actor, arm, extra, stamina, hits=bool(outcome.success))
    if outcome.success:
        _land(fight, command, actor, target, arm, moves, outcome)
    else:
        damage.missed(outcome)
    for name, move, _ in moves:
        if move.throws_weapon and getattr(actor, arm.hand):
            setattr(actor, arm.hand, None)
            fight.log("thrown", f"move.{name}", actor, label=arm.label)
    if actor.stamina < 0:
        settle(fight, actor)
    return outcome


def _land(
    fight: Scene,
    command: Hit,
    actor: Fighter,
    target: Fighter,
    arm: Arm,
    moves: Moves,
    outcome: Outcome,
) -> None:
    defense = guards.defend(fight, target, command, outcome.score or 0, armed=arm.hand != "unarmed")
    result = damage.meet(fight, actor, target, defense, outcome)
    if not result.lands:
        damage.missed(outcome)
        return
    blow = damage.Blow(
        actor,
        None,
        _damage_class(fight, actor, arm, moves, command.extra_strength),
        arm.damage_type,
        command.ignore_shield,
        command.ignore_armor or any(move.ignore_armor for _, move, _ in moves),
        defense.score if defense and defense.kind == "parry" else None,
    )
    damage.take_hit(fight, blow, target, result, outcome)
