"""Counts the work of a request, so that its limit depends on neither the clock nor the machine.

A unit is about a microsecond on a small server. Code whose cost grows with the input, such as a
loop over conditions, a path search or a look-ahead, calls `fight.work.charge`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf
from typing import Final

from rulekeeper.core.errors import OverBudgetError

MAX_UNITS: Final = 10_000_000
HEAVY_UNITS: Final = 20_000
"""Far more than a command of ordinary play takes."""


class WorkLimitError(OverBudgetError):
    """The whole request is over its limit. Code that catches it must not carry on."""

    def __init__(self, advice: str = "") -> None:
        super().__init__(f"This takes more work than one request may do. {advice}".strip())


class WorkMeter:
    __slots__ = ("_next_check", "_on_heavy", "limit", "spent")

    def __init__(self, limit: float = inf, on_heavy: Callable[[], object] | None = None) -> None:
        self.spent, self.limit, self._on_heavy = 0, limit, on_heavy
        self._next_check = HEAVY_UNITS if on_heavy else limit

    def charge(self, units: int) -> None:
        """Raises `WorkLimitError` past the limit."""
        self.spent += units
        if self.spent > self._next_check:
            if self.spent > self.limit:
                raise WorkLimitError
            self._next_check = self.limit
            if self._on_heavy:
                self._on_heavy()


_current: ContextVar[WorkMeter | None] = ContextVar("work_meter", default=None)


def current_meter() -> WorkMeter:
    """The meter of the request under way. Outside `metered`, work has no limit."""
    return _current.get() or WorkMeter()


@contextmanager
def metered(on_heavy: Callable[[], object] | None = None) -> Iterator[None]:
    """Every fight made inside, forks included, shares one limit. An outer `metered` stays in force.

    `on_heavy` is called once, when the work passes `HEAVY_UNITS`.
    """
    token = _current.set(_current.get() or WorkMeter(MAX_UNITS, on_heavy))
    try:
        yield
    finally:
        _current.reset(token)
