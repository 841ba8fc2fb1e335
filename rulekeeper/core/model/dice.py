"""Kinds of dice, and how a rule learns what they show."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Final, NamedTuple, TypeVar

Faces = tuple[int, ...]
T = TypeVar("T", bound=Hashable)
_Terms = tuple[Hashable, ...]

MAX_SIDES: Final = 20
_FORMULA: Final = re.compile(r"([+-]?)([0-9]*)d([0-9]+)([+-][0-9]{1,3})?")


class Dice(ABC):
    """A handful of dice and the way in which a rule reads them. Equal handfuls hash alike."""

    count: int
    sides: int
    names: tuple[str, ...] = ()
    """What each die is called, where the order of the faces matters."""

    @abstractmethod
    def read(self, faces: Faces) -> Any:
        """All that a rule may learn from these faces, as a small hashable value."""

    def merge_key(self, faces: Faces) -> Hashable:
        """A key for the faces so far. Partial rolls with one key read alike, whatever follows."""
        return tuple(sorted(faces))


class Rolled(ABC):
    """Dice that have been rolled. A rule learns about them only by asking.

    The odds follow one branch for each possible answer, and so ignore what no rule asks about.
    """

    __slots__ = ()

    @abstractmethod
    def ask(self, question: Callable[..., T], *terms: Hashable) -> T:
        """`question(readings, *terms)`, with one reading for each handful that was rolled.

        Answers are cached, so `question` must be a pure function, defined at module level.
        """

    def reading(self, handful: int = 0) -> Any:
        """All that one handful shows. The odds then follow every way that it can fall."""
        return self.ask(_reading, handful)


def _reading(readings: tuple[Any, ...], handful: int) -> Any:
    return readings[handful]


class KnownRoll(Rolled):
    __slots__ = ("faces", "readings")

    def __init__(self, faces: tuple[Faces, ...], readings: tuple[Any, ...]) -> None:
        self.faces, self.readings = faces, readings

    def ask(self, question: Callable[..., T], *terms: Hashable) -> T:
        return question(self.readings, *terms)

    def reading(self, handful: int = 0) -> Any:
        return self.readings[handful]


class Rearranged(Rolled):
    """A roll whose questions see `rearrange(readings, *extras)`, such as the two sides swapped."""

    def __init__(self, rolled: Rolled, rearrange: Callable[..., Any], *extras: Hashable) -> None:
        self._rolled, self._rearrange, self._extras = rolled, rearrange, extras

    def ask(self, question: Callable[..., T], *terms: Hashable) -> T:
        found: T = self._rolled.ask(_ask_rearranged, question, self._rearrange, self._extras, terms)
        return found


def _ask_rearranged(
    readings: Any, question: Callable[..., T], rearrange: Any, extras: _Terms, terms: _Terms
) -> T:
    return question(rearrange(readings, *extras), *terms)


@dataclass(frozen=True)
class PlainDice(Dice):
    """Dice that are only added up."""

    count: int
    sides: int

    def read(self, faces: Faces) -> int:
        return sum(faces)

    def merge_key(self, faces: Faces) -> Hashable:
        return sum(faces)


class Formula(NamedTuple):
    """Such as `2d6+1`. `-1d4` has the sign -1, which applies to the whole."""

    dice: PlainDice
    plus: int
    sign: int


def read_formula(text: str) -> Formula | None:
    found = _FORMULA.fullmatch(text.lower().replace(" ", ""))
    if found is None:
        return None
    sign, count, sides, plus = found.groups()
    dice = PlainDice(int(count or 1), int(sides))
    return Formula(dice, int(plus or 0), -1 if sign == "-" else 1)
