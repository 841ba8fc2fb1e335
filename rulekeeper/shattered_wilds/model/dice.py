"""Reading d12s, and judging a total against a number. Nothing here touches a state."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cache
from typing import ClassVar, Final, NamedTuple

from rulekeeper.core.model.dice import Dice, Faces

CRIT: Final = 6
SHIFT: Final = 6


class Reading(NamedTuple):
    points: int
    """The two best valid dice, and the crit."""
    crit: int
    two_ones: bool


@dataclass(frozen=True)
class D12s(Dice):
    """Two d12s, and one more for each limit: the Extra die, then the Luck die."""

    limits: tuple[int, ...] = ()
    all_can_crit: bool = False
    names: tuple[str, ...] = field(default=(), compare=False)
    sides: ClassVar[int] = 12  # type: ignore[misc]

    count: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "count", 2 + len(self.limits))

    def valid(self, faces: Faces) -> list[int]:
        bought = zip(faces[2:], self.limits, strict=True)
        return [*faces[:2], *[face for face, limit in bought if face <= limit]]

    def read(self, faces: Faces) -> Reading:
        return self._read(faces) if self.limits else _read_two(faces)

    def _read(self, faces: Faces) -> Reading:
        valid = self.valid(faces)
        crit_dice = faces if self.all_can_crit else valid
        crit = CRIT * ((self.sides in crit_dice) + (len(set(crit_dice)) < len(crit_dice)))
        valid.sort()
        return Reading(valid[-1] + valid[-2] + crit, crit, faces.count(1) > 1)

    def merge_key(self, faces: Faces) -> Hashable:
        # Only the two base dice are interchangeable.
        return faces if len(faces) != 2 else (min(faces), max(faces))


TWO_D12: Final = D12s()
_read_two = cache(TWO_D12._read)


class ShiftRule(NamedTuple):
    """How an edition, or a table, counts Shifts."""

    widening: bool
    passive_earns_shifts: bool

    def shifts(self, excess: int) -> int:
        if not self.widening:
            return max(0, excess // SHIFT)
        count = 0
        while excess >= SHIFT * (count + 1):
            count += 1
            excess -= SHIFT * count
        return count


Readings = tuple[Reading, ...]
"""The roller's, then any opponent's. The functions below are the questions that rules ask."""


def succeeds(readings: Readings, needed: int, active: bool) -> bool:
    """`needed` is the DC or the opponent's modifiers, less the roller's modifiers."""
    points, crit, two_ones = readings[0]
    excess = points - needed - (readings[1].points if len(readings) > 1 else 0)
    return not two_ones and (excess > 0 or (excess == 0 and crit > 0)) if active else excess >= 0


def shifts_earned(readings: Readings, needed: int, active: bool, rule: ShiftRule) -> int:
    own = readings[0]
    if own.two_ones if active else not rule.passive_earns_shifts:
        return 0
    return rule.shifts(own.points - needed - (readings[1].points if len(readings) > 1 else 0))


def reaches(readings: Readings, needed: int) -> bool:
    """Whether the total is at least that, crit or no crit."""
    return readings[0].points - opposing_points(readings) >= needed


def crit_of(readings: Readings) -> int:
    return readings[0].crit


def has_two_ones(readings: Readings) -> bool:
    return readings[0].two_ones


def opposing_points(readings: Readings) -> int:
    return readings[1].points if len(readings) > 1 else 0
