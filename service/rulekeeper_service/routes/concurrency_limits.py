"""Keeps heavy requests to a few at a time, so that play always gets its turn.

One process runs one thread of Python at a time. More heavy requests at once would finish no
sooner; they would only take more memory, and more turns ahead of a GM's roll.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import Semaphore
from typing import Final

from werkzeug.exceptions import ServiceUnavailable

from rulekeeper.core.work import metered

MAX_WAITING: Final = 16
"""The queue of each limit. A waiting request holds a body, and a thread that play may need."""
RETRY_AFTER_SECONDS: Final = 2
LARGE_BODY_BYTES: Final = 64_000


class ConcurrencyLimit:
    def __init__(self, name: str, *, at_once: int, wait_seconds: float) -> None:
        self.name, self.at_once, self.wait_seconds = name, at_once, wait_seconds
        self._admitted = Semaphore(at_once + MAX_WAITING)
        self._running = Semaphore(at_once)

    @contextmanager
    def slot(self) -> Iterator[None]:
        with self._acquire(self._admitted, 0), self._acquire(self._running, self.wait_seconds):
            yield

    @contextmanager
    def _acquire(self, semaphore: Semaphore, seconds: float) -> Iterator[None]:
        if not semaphore.acquire(timeout=seconds):
            raise ServiceUnavailable(
                f"The service is busy with other {self.name} requests. "
                f"Try again in {RETRY_AFTER_SECONDS} seconds.",
                retry_after=RETRY_AFTER_SECONDS,
            )
        try:
            yield
        finally:
            semaphore.release()


class ConcurrencyLimits:
    def __init__(self) -> None:
        self.simulate = ConcurrencyLimit("simulate", at_once=1, wait_seconds=2)
        # Apart from simulations, so that an attack's preview never waits for one.
        self.odds = ConcurrencyLimit("odds", at_once=2, wait_seconds=2)
        self.large = ConcurrencyLimit("large", at_once=1, wait_seconds=20)

    @contextmanager
    def admit(self, operation: str, body_bytes: int) -> Iterator[None]:
        """Held while the request is worked on. Ordinary play neither waits nor is turned away."""
        limit = {"simulate": self.simulate, "difficulty": self.simulate, "odds": self.odds}.get(
            operation
        )
        if limit or body_bytes > LARGE_BODY_BYTES:
            with (limit or self.large).slot():
                yield
        else:
            # Size does not foretell cost, so a small request takes a slot once it proves heavy.
            with ExitStack() as held, metered(lambda: held.enter_context(self.large.slot())):
                yield
