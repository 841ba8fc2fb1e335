"""Every rule of the 3d6 game with its origin, and our default damage tables and moves."""

from dataclasses import replace
from typing import Final

from rulekeeper.core.model.rules import ConditionRow, Rule
from rulekeeper.core.names import title
from rulekeeper.three_d6.model.house_rules import DamageTable, Move

DAMAGE_TABLES: Final[dict[str, DamageTable]] = {
    "impact": DamageTable(by="face", rows=((1, 0), (2, 1), (3, 1), (4, 1), (5, 1), (6, 2))),
    "piercing": DamageTable(by="face", rows=((1, 0), (1, 1), (2, 1), (3, 1), (3, 2), (4, 2))),
}

MOVES: Final = {
    "surprise_move": Move(levels=3, to_hit=1),
    "shield_bash": Move(needs="shield"),
    "charge": Move(to_hit=-1, damage_class=1),
    "set_weapon": Move(to_hit=1, damage_class=1, needs="weapon"),
    "placed_shot": Move(to_hit=-4, ignore_armor=True),
    "extended_aim": Move(levels=3, to_hit=1),
    "bracing": Move(to_hit=1),
    "throw": Move(to_hit=-2, needs="weapon", throws_weapon=True),
}

# fmt: off
CONDITIONS = {row.name: replace(row, reserves_name=True) for row in (
    ConditionRow(name="stunned", origin="book", derived=True, helpful=False,
                 summary="Stamina is below 0."),
    ConditionRow(name="unconscious", origin="book", derived=True, helpful=False,
                 summary="Body is below 0: out of the fight."),
    ConditionRow(name="staying_active", origin="book", helpful=True,
                 summary="Stunned, and acting all the same after a Willpower roll."),
    ConditionRow(name="withdrawing", origin="book", helpful=False,
                 summary="Looking for a way out after a failed morale roll, but not routed."),
)}

RULES = (
    Rule("check.score", "book", "The score is the target and its modifiers, less the roll of 3d6."),
    Rule("check.success", "assumed", "A score of 0 or more succeeds.", ("success_at",)),
    Rule("check.criticals", "assumed", "A natural 3 or 18 is nothing special.", ("criticals",)),
    Rule("check.circumstance", "book", "The GM may put a modifier on any roll."),
    Rule("initiative.order", "book",
         "The score against Initiative and the weapon's modifier is the Rank. Higher acts first, "
         "a natural 3 wins ties, and the order stays."),
    Rule("initiative.ambidextrous", "book", "The ambidextrous use the better weapon's modifier."),
    Rule("initiative.weapon", "assumed", "Others with two weapons use the main one's modifier.",
         ("initiative_weapon",)),
    Rule("initiative.ties", "assumed",
         "Ties that a natural 3 leaves go to the higher target, then the earlier in the request.",
         ("initiative_ties",)),
    Rule("encounter.turns", "book", "Turns go in order, and each has one action."),
    Rule("encounter.skip", "assumed", "The Unconscious are skipped."),
    Rule("map.reach", "assumed",
         "A Hit reaches 1 cell, or its weapon's range, or anyone if thrown, but not past a wall."),
    Rule("map.room", "assumed", "On a map, a Dodge needs a free cell to step into."),
    Rule("action.move", "assumed",
         "On a map, a move is 3 cells plus Speed. Each turn has one free, which may be taken in "
         "parts. An action buys another. Moving provokes nothing.",
         ("move_cells", "move_adds_speed", "free_move")),
    Rule("movement.allowance", "assumed", "One command goes no farther than the free move that is "
         "left and one more.", ("move_cells", "move_adds_speed", "free_move")),
    Rule("map.path", "assumed", "A move takes the cheapest path, then the earlier direction."),
    Rule("map.terrain", "assumed",
         "Walls, solid cells and the edge stop a move. Difficult ground, vegetation and water "
         "count double, and a step climbs or drops at most one level."),
    Rule("map.occupied", "assumed",
         "A move can cross allies, the Unconscious and the Withdrawing, and ends on nobody."),
    Rule("map.stopped", "assumed", "A mover who is felled or made unable to move stops."),
    Rule("map.withheld", "assumed", "A move that meets a withheld creature stops short."),
    Rule("action.door", "assumed", "On a map, an action opens or shuts a door that one is beside."),
    Rule("speed.bank", "book", "Each round, every active character banks 1d6 + Speed."),
    Rule("speed.active", "assumed",
         "The Unconscious are not active, nor the Stunned unless staying active.",
         ("stunned_roll_speed",)),
    Rule("action.extra_action", "book", "10 from the Speed Bank buys one more action this round.",
         ("extra_action_price",)),
    Rule("extra_action.use", "assumed",
         "Extra actions are bought as often as the bank allows, and used at any moment.",
         ("extra_actions_per_round", "extra_action_timing")),
    Rule("extra_action.expiry", "assumed", "Unused extra actions are lost as the round ends.",
         ("extra_actions_expire",)),
    Rule("action.hit", "book", "Roll against Agility and the weapon's skill. A failure is a miss."),
    Rule("action.parry", "book",
         "With a weapon or a shield, defend against Agility and the better of their skills."),
    Rule("action.dodge", "book",
         "With room to move, defend against Agility and unarmed skill, at -2 if the foe is armed.",
         ("dodge_armed_modifier",)),
    Rule("action.recovery", "book", "Roll against Constitution to regain Stamina, never Body."),
    Rule("action.pick_up", "assumed",
         "An action takes a dropped weapon back, wherever it fell. Another in that hand is put "
         "down."),
    Rule("action.other", "book", "An action that the GM rules on."),
    Rule("action.stay_active", "book",
         "The Stunned may roll against Willpower, which the GM may lower by the negative Stamina."),
    Rule("action.morale", "book", "Failing against Willpower means looking for a way out."),
    Rule("action.rest", "assumed", "Rest restores all Stamina, and 1 Body a day, or 2 with care.",
         ("rest_body_per_day", "rest_body_per_day_with_care")),
    Rule("guard.raised", "assumed",
         "A guard answers every attack, each with a fresh roll, until its owner's next turn.",
         ("guard_lasts",)),
    Rule("guard.on_the_spot", "assumed",
         "Raising a guard under attack spends the round's action, else an extra action, else 10 "
         "from the bank.", ("defense_cost", "extra_action_price")),
    Rule("guard.take_hit", "assumed",
         "In Take Hit a raised guard is rolled against the hit score, unless a parry or dodge "
         "score is given. Damage with no hit score is no attack."),
    Rule("hit.cost", "book",
         "A Hit costs a quarter of the required Strength, or of one's own if unarmed, at least 1, "
         "and 1 for each level of extra strength.", ("strength_per_stamina",)),
    Rule("hit.rounding", "assumed", "A quarter of Strength is rounded down.", ("rounding",)),
    Rule("hit.miss_cost", "assumed", "A miss costs the same Stamina.", ("miss_costs_stamina",)),
    Rule("hit.stuns_attacker", "assumed", "The cost can Stun the attacker, once the blow is over."),
    Rule("hit.off_hand", "assumed", "The off hand is at -3, unless ambidextrous.",
         ("off_hand_modifier",)),
    Rule("hit.extra_strength", "assumed", "Each level of extra strength, 3 at most, adds a class.",
         ("max_extra_strength", "extra_strength_class")),
    Rule("hit.unarmed", "assumed", "An unarmed blow is impact, of class Strength / 4, at least 1.",
         ("unarmed_class_divisor", "unarmed_damage_type")),
    Rule("hit.min_class", "assumed", "Moves never take the damage class below 1.",
         ("min_damage_class",)),
    Rule("defense.helpless", "assumed",
         "The Unconscious cannot defend, nor the Stunned unless staying active.",
         ("stunned_defend",)),
    Rule("parry.carried", "assumed", "Only the skill of what is carried counts in a parry.",
         ("parry_skill",)),
    Rule("parry.lowers", "book", "A successful parry lowers the hit score."),
    Rule("defense.effective", "assumed",
         "A successful parry's or dodge's score comes off the hit score; below 0 cancels the hit.",
         ("dodge_effect",)),
    Rule("defense.graze", "assumed", "An effective score of 0 halves the raw damage, rounded down.",
         ("graze",)),
    Rule("damage.dice", "book", "One d6 for each damage class is read against the type's table."),
    Rule("damage.impact_table", "assumed", "Our own impact table, read die by die.",
         ("damage_tables.impact",)),
    Rule("damage.piercing_table", "assumed", "Our own piercing table, read die by die.",
         ("damage_tables.piercing",)),
    Rule("damage.taken", "book", "What is left comes off Stamina and Body, which can go negative."),
    Rule("resilience.shield", "book",
         "The shield joins the armour only if the hit score is at most 2 above the parry score.",
         ("shield_margin",)),
    Rule("resilience.shield_test", "assumed",
         "The shield rule uses the hit score as rolled, counts a failed parry, and needs a parry.",
         ("shield_test_score", "shield_on_failed_parry", "shield_without_parry")),
    Rule("resilience.flags", "book", "Ignore shield and Ignore armour each drop their part."),
    Rule("resilience.alternates", "book", "Resilience absorbs Stamina and Body damage in turn."),
    Rule("resilience.order", "assumed",
         "Absorption starts with Stamina, a point for a point, and spills into the other pool.",
         ("absorb_first", "absorb_spillover")),
    Rule("stunned.limits", "assumed", "Unless staying active, the Stunned can only try Recovery."),
    Rule("stay_active.limits", "assumed",
         "Staying active is free, is tried once a round, and lasts until damage or recovery.",
         ("stay_active_tries", "stay_active_costs_action", "damage_ends_staying_active")),
    Rule("recovery.amount", "assumed", "Recovery restores 2 + its score, up to the maximum.",
         ("recovery_base", "recovery_adds_score")),
    Rule("morale.ends", "assumed",
         "Withdrawing ends with the encounter, or with a later morale roll that succeeds."),
    Rule("morale.due", "assumed",
         "A non-player's morale is due when half its side is out, or its Body is at half or less. "
         "A roll answers the causes that hold at the time.",
         ("morale_side_percent", "morale_body_percent")),
    Rule("weapon.modifiers", "assumed",
         "A weapon's own modifiers add to a Hit or a Parry with it. A Parry takes the best total."),
    Rule("weapon.dropped", "assumed",
         "A thrown weapon stays its owner's. It is back in its hand, if that is free, when the "
         "encounter ends or after a rest."),
    Rule("hit.several_targets", "assumed",
         "Several targets meet one attack roll and one roll of damage, and each defends alone."),
    Rule("effect.costs", "assumed",
         "An action's own Stamina cost may be overdrawn. An option, and any other cost, needs the "
         "points."),
    Rule("damage.other_types", "assumed",
         "The dice of a damage type that has no table of its own are read against that of impact."),
    Rule("effect.damage", "assumed", "Resilience does not absorb the damage of an effect."),
)
# fmt: on


def rule_of_move(name: str, move: Move) -> Rule:
    effects = [
        f"{move.to_hit:+d} to hit" if move.to_hit else "",
        f"{move.damage_class:+d} damage class" if move.damage_class else "",
        f"at each of up to {move.levels} levels" if move.levels > 1 else "",
        "needs a weapon" if move.needs == "weapon" else "",
        "strikes with a shield, by its skill and bash class" if move.needs == "shield" else "",
        "ignores armour" if move.ignore_armor else "",
        "ignores a shield" if move.ignore_shield else "",
        f"costs {move.stamina} more Stamina" if move.stamina else "",
        f"inflicts {title(move.inflicts)}" if move.inflicts else "",
        f"not with {' or '.join(map(title, move.excludes))}" if move.excludes else "",
        "the weapon leaves the hand" if move.throws_weapon else "",
    ]
    summary = ", ".join(filter(None, effects)) or "no effect"
    return Rule(f"move.{name}", "assumed", f"A move: {summary}.", (f"moves.{name}",))
