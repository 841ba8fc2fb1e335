"""Reading d12s, and judging a total against a number. Nothing here touches a state."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cache
from typing import ClassVar, Final, NamedTuple

from rulekeeper.core.dice import Dice, Faces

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
    sides: ClassVar[int] = 12  # type: ignore[misc]

    count: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "count", 2 + len(self.limits))

    def valid(self, faces: Faces) -> list[int]:
        valid = [faces[0], faces[1]]
        for face, limit in zip(faces[2:], self.limits, strict=True):
            if face <= limit:
                valid.append(face)
        return valid

    def read(self, faces: Faces) -> Reading:
        return self._read(faces) if self.limits else _read_two(faces)

    def _read(self, faces: Faces) -> Reading:
        valid = self.valid(faces)
        crit_dice = faces if self.all_can_crit else valid
        crit = CRIT * ((self.sides in crit_dice) + (len(set(crit_dice)) < len(crit_dice)))
        valid.sort()
        return Reading(valid[-1] + valid[-2] + crit, crit, faces.count(1) > 1)

    def gist(self, faces: Faces) -> Hashable:
        # Only the two base dice are interchangeable.
        return faces if len(faces) != 2 else (min(faces), max(faces))


TWO_D12: Final = D12s()
_read_two = cache(TWO_D12._read)


class Scale(NamedTuple):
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


def judge(reading: Reading, needed: int, active: bool, scale: Scale) -> tuple[bool, int]:
    """Success and Shifts. `needed` is the number to beat, less the roller's modifiers."""
    points, crit, two_ones = reading
    excess = points - needed
    if excess < 0 or (active and (two_ones or not (excess or crit))):
        return False, 0
    return True, scale.shifts(excess) if active or scale.passive_earns_shifts else 0


def judge_contest(active: Reading, passive: Reading, edge: int, scale: Scale) -> tuple[bool, int]:
    """The active side's success and Shifts. `edge` is the passive side's lead in modifiers."""
    return judge(active, passive.points + edge, True, scale)


def judge_passive_side(passive: Reading, active: Reading, edge: int, scale: Scale) -> Hashable:
    """`judge_contest` for when the active side has rolled already."""
    return judge_contest(active, passive, edge, scale)


def judge_success_only(passive: Reading, active: Reading, edge: int, scale: Scale) -> Hashable:
    """`judge_passive_side` for when nothing follows from the Shifts."""
    return judge_contest(active, passive, edge, scale)[0]


def judge_with_second_chance(
    active: Reading, passive: Reading, edge: int, scale: Scale
) -> Hashable:
    """`judge_contest` for when the loser may roll again against the same total."""
    verdict = judge_contest(active, passive, edge, scale)
    return verdict, active if verdict[0] else None
