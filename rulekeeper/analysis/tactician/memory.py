"""What trials have shown, kept from one request to the next."""

from collections.abc import Hashable
from typing import Any, Final

MAX_REMEMBERED: Final = 20_000
MAX_UNITS_REMEMBERED: Final = 20_000_000


class Memory:
    """Results and the work that they took, for all requests. A key holds all that its result needs.

    Work stands for size, since a long result takes long to work out.
    """

    def __init__(self) -> None:
        self.entries: dict[Hashable, tuple[Any, int]] = {}
        self._units = 0

    def keep(self, key: Hashable, result: Any, units: int) -> None:
        if self._units > MAX_UNITS_REMEMBERED or len(self.entries) >= MAX_REMEMBERED:
            self.clear()
        self.entries[key] = result, units
        self._units += units

    def clear(self) -> None:
        self.entries, self._units = {}, 0


remembered: Final = Memory()
