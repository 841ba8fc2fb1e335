"""Kinds of dice, and how a rule learns what they show."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

Faces = tuple[int, ...]
T = TypeVar("T", bound=Hashable)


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
        """What the first few faces contribute: equal keys read alike however the rest fall."""
        return tuple(sorted(faces))


class Rolled(ABC):
    """Dice that have been rolled. A rule learns about them only by asking.

    The odds follow one branch for each answer, so whatever a rule can see, they tell apart.
    """

    __slots__ = ()

    @abstractmethod
    def ask(self, question: Callable[..., T], *terms: Hashable) -> T:
        """`question(readings, *terms)`, with one reading for each handful that was rolled.

        Answers are cached, so a question is a module's own function of its arguments alone.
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
        answer: T = self._rolled.ask(
            _ask_rearranged, self._rearrange, self._extras, question, terms
        )
        return answer


def _ask_rearranged(
    readings: tuple[Any, ...],
    rearrange: Callable[..., Any],
    extras: tuple[Hashable, ...],
    question: Callable[..., Any],
    terms: tuple[Hashable, ...],
) -> Any:
    return question(rearrange(readings, *extras), *terms)
