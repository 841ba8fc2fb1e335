"""Kinds of dice, and the seeded source of faces."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from functools import cache
from hashlib import sha256
from typing import Any, Protocol

Faces = tuple[int, ...]


class Dice(ABC):
    """A handful of dice and the way in which a rule reads them. Equal handfuls hash alike."""

    count: int
    sides: int

    @abstractmethod
    def read(self, faces: Faces) -> Any:
        """All that a rule may learn from these faces, as a small hashable value."""

    def gist(self, faces: Faces) -> Hashable:
        """What the first few faces contribute: equal gists read alike however the rest fall."""
        return tuple(sorted(faces))


Verdict = tuple[Callable[..., Hashable], tuple[Hashable, ...]]
"""`judge` and `terms`: a promise that what follows depends only on `judge(*readings, *terms)`.

Play ignores it. The odds use it to run the rest of a command once for each verdict, instead of
once for each way that the dice can fall.
"""


Throw = tuple[str, str, Dice]
"""Who rolls, under which key, and what."""


class Chance(Protocol):
    """Where faces come from when the request does not give them."""

    def roll(self, step: int, throw: Throw, verdict: Verdict | None) -> Faces: ...

    def roll_both(
        self, step: int, first: Throw, second: Throw, verdict: Verdict
    ) -> tuple[Faces, Faces]: ...


def draw_seed() -> str:
    return secrets.token_hex(8)


@cache
def _byte_reading(sides: int) -> tuple[bytes, bytes]:
    faces = bytes(byte % sides + 1 for byte in range(256))
    biased = bytes(range(256 - 256 % sides, 256))
    return faces, biased


class Seeded:
    """Faces that depend only on the seed, the step, who rolls and the key: see docs/api.md."""

    def __init__(self, seed: str) -> None:
        self.seed = seed

    def roll(self, step: int, throw: Throw, verdict: Verdict | None = None) -> Faces:
        who, key, dice = throw
        (reading, biased), count = _byte_reading(dice.sides), dice.count
        faces, block = b"", 0
        while len(faces) < count:
            name = f"{self.seed}\0{step}\0{who}\0{key}\0{block}"
            faces += sha256(name.encode()).digest().translate(reading, biased)
            block += 1
        return tuple(faces[:count])

    def roll_both(
        self, step: int, first: Throw, second: Throw, verdict: Verdict | None = None
    ) -> tuple[Faces, Faces]:
        return self.roll(step, first), self.roll(step, second)
