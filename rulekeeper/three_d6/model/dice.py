"""The dice of the 3d6 game, and what counts as a success."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Final, NamedTuple

from rulekeeper.core.model.dice import Dice, Faces
from rulekeeper.three_d6.model.house_rules import DamageTable

BEST_ROLL: Final = 3
WORST_ROLL: Final = 18
Pair = tuple[int, int]
"""Stamina and Body."""


@dataclass(frozen=True)
class Summed(Dice):
    count: int
    sides: int = 6

    def read(self, faces: Faces) -> int:
        return sum(faces)

    def merge_key(self, faces: Faces) -> Hashable:
        return sum(faces)


THREE_D6: Final = Summed(3)
ONE_D6: Final = Summed(1)


class SuccessRule(NamedTuple):
    """What counts as a success at this table."""

    success_at: int
    natural_criticals: bool

    def succeeds(self, roll: int, target: int) -> bool:
        if self.natural_criticals and roll in (BEST_ROLL, WORST_ROLL):
            return roll == BEST_ROLL
        return target - roll >= self.success_at


@dataclass(unsafe_hash=True)
class DamageDice(Dice):
    count: int
    table: DamageTable
    sides: int = 6

    def read(self, faces: Faces) -> Pair:
        rows = self.table.rows
        if self.table.by == "total":
            stamina, body = rows[min(sum(faces), len(rows)) - 1]
            return stamina, body
        stamina = body = 0
        for face in faces:
            row = rows[face - 1]
            stamina += row[0]
            body += row[1]
        return stamina, body

    def merge_key(self, faces: Faces) -> Hashable:
        return sum(faces) if self.table.by == "total" else self.read(faces)
