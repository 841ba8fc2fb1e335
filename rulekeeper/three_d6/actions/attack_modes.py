"""What a Hit is struck with, and with which moves."""

from rulekeeper.core.errors import invalid
from rulekeeper.core.names import match_all, title, unknown
from rulekeeper.three_d6.model.action import ActionRow, AttackMode
from rulekeeper.three_d6.model.commands import Hit
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.house_rules import Move
from rulekeeper.three_d6.model.state import Fighter

Moves = list[tuple[str, Move, int]]


def divided(fight: ThreeD6Fight, strength: int, divisor: int) -> int:
    rounding = fight.game.house.rounding
    nudge = 0 if rounding == "down" else divisor - 1 if rounding == "up" else divisor // 2
    return max(1, (strength + nudge) // divisor)


def moves_of(fight: ThreeD6Fight, command: Hit) -> Moves:
    if not command.moves:
        return []
    table, moves = fight.game.moves, []
    for written, name in match_all(command.moves, table, "move", "moves").items():
        level = command.moves[written]
        if name not in table:
            raise invalid(unknown("move", written, table), "moves", written)
        if level > table[name].levels:
            detail = f"{title(name)} goes up to level {table[name].levels}, not {level}"
            fight.add_refusal("not_allowed", f"move.{name}", detail)
        if level:
            moves.append((name, table[name], level))
    chosen = {name for name, _, _ in moves}
    for name, move, _ in moves:
        if other := next((each for each in move.excludes if each in chosen), None):
            detail = f"{title(name)} cannot go with {title(other)}"
            fight.add_refusal("not_allowed", f"move.{name}", detail)
    return moves


def _usual_mode(fight: ThreeD6Fight, actor: Fighter, hand: str | None, moves: Moves) -> AttackMode:
    """After a refusal it falls back on a fist, so that validating can go on."""
    house = fight.game.house
    bash = next((n for n, move, _ in moves if move.needs == "shield"), None) if moves else None
    if bash and hand:
        fight.add_refusal(
            "not_allowed", f"move.{bash}", f"{title(bash)} strikes with the shield alone"
        )
    hand = "shield" if bash else hand or ("weapon" if actor.weapon else "unarmed")
    for name, move, _ in moves:
        if (move.needs == "weapon" or move.throws_weapon) and hand not in ("weapon", "off_hand"):
            fight.add_refusal("needs_equipment", f"move.{name}", f"{title(name)} needs a weapon")
    if hand == "unarmed":
        strength = actor.stat("strength")
        damage_class = divided(fight, strength, house.unarmed_class_divisor)
        return AttackMode(
            hand, "", "unarmed", strength, damage_class, fight.game.unarmed_damage_type
        )
    if hand == "shield" and (shield := actor.shield):
        return AttackMode(
            hand, "shield", shield.skill, actor.stat("strength"), shield.bash_class, "impact"
        )
    if weapon := getattr(actor, hand):
        return AttackMode(
            hand,
            weapon.label,
            weapon.skill,
            weapon.required_strength,
            weapon.damage_class,
            weapon.damage_type,
            weapon.to_hit,
        )
    lack = {"weapon": "weapon", "off_hand": "weapon in the off hand", "shield": "shield"}[hand]
    rule = f"move.{bash}" if bash else "action.hit"
    fight.add_refusal("needs_equipment", rule, f"{actor.label} has no {lack}")
    return AttackMode(hand, "", "unarmed", 0, 1, "impact")


def choose_attack_mode(
    fight: ThreeD6Fight, actor: Fighter, hand: str | None, moves: Moves, row: ActionRow | None
) -> AttackMode:
    """`row` is that of a homebrew attack, whose own figures replace the weapon's."""
    if row is None:
        return _usual_mode(fight, actor, hand, moves)
    if row.damage_class is None:
        mode = _usual_mode(fight, actor, hand, moves)
    else:
        label = row.source.label
        if hand or any(move.needs != "nothing" or move.throws_weapon for _, move, _ in moves):
            fight.add_refusal("not_allowed", row.source.rule, f"{label} uses no weapon or shield")
        strength = actor.stat("strength") if row.cost is None else 0
        mode = AttackMode("natural", label, "unarmed", strength, row.damage_class, "impact")
    mode.skill, mode.damage_type = row.skill or mode.skill, row.damage_type or mode.damage_type
    return mode
