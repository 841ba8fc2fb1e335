"""Where faces come from when the request does not give them."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from hashlib import sha256
from typing import TypeVar

from rulekeeper.core.model.dice import Dice, Faces, KnownRoll, Rolled

T = TypeVar("T")

RollRequest = tuple[tuple[str, str], Dice, Faces | None]
"""Who rolls and under which key, what they roll, and the faces if the command gives them."""


class DiceSource(ABC):
    @abstractmethod
    def roll(self, step: int, requests: Sequence[RollRequest]) -> Rolled:
        """Rolls handfuls that a rule will judge together."""

    def one_by_one(
        self, run: Callable[[T], None], items: Iterable[T], state_key: Callable[[], Hashable]
    ) -> None:
        """Runs each item. The odds merge the branches whose `state_key` is then equal."""
        for item in items:
            run(item)


def draw_seed() -> str:
    return secrets.token_hex(8)


@cache
def _byte_reading(sides: int) -> tuple[bytes, bytes]:
    faces = bytes(byte % sides + 1 for byte in range(256))
    biased = bytes(range(256 - 256 % sides, 256))
    return faces, biased


class Seeded(DiceSource):
    """Faces that depend only on the seed, the step, who rolls and the key: see docs/api.md."""

    def __init__(self, seed: str) -> None:
        self.seed = seed

    def faces(self, step: int, who: str, key: str, dice: Dice) -> Faces:
        reading, biased = _byte_reading(dice.sides)
        name, block, count = f"{self.seed}\0{step}\0{who}\0{key}\0".encode(), 0, dice.count
        faces = sha256(name + b"0").digest().translate(reading, biased)
        while len(faces) < count:
            block += 1
            faces += sha256(name + b"%d" % block).digest().translate(reading, biased)
        return tuple(faces[:count])

    def roll(self, step: int, requests: Sequence[RollRequest]) -> KnownRoll:
        shown: tuple[Faces, ...] = ()
        readings: tuple[Hashable, ...] = ()
        for (who, key), dice, given in requests:
            faces = given or self.faces(step, who, key, dice)
            shown += (faces,)
            readings += (dice.read(faces),)
        return KnownRoll(shown, readings)
