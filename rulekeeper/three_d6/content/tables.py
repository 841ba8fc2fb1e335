"""Our default damage tables and moves."""

from typing import Final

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
