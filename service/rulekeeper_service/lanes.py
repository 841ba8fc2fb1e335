"""Keeps heavy requests to a few at a time, so that play always gets its turn.

One process runs one thread of Python at a time. More heavy requests at once would finish no
sooner; they would only take more memory, and more turns ahead of a GM's roll.
"""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from threading import Lock, Semaphore
from typing import Final

from werkzeug.exceptions import ServiceUnavailable

MAX_WAITING: Final = 16
"""In each lane. Whoever waits holds a thread and a body, and play needs threads too."""
RETRY_AFTER_SECONDS: Final = 2
LARGE: Final = 64_000
"""Bytes times commands, past which any other request is heavy too."""
SWITCH_SECONDS: Final = 0.0005


class _ShortTurns:
    """While any heavy work runs, threads take shorter turns at the interpreter.

    A request gives the interpreter up at each system call, a dozen times or so. At Python's
    default of 5 ms, each of those would cost it a whole turn of every heavy request. With no heavy
    work, short turns would only interrupt requests that are about to finish.
    """

    def __init__(self) -> None:
        self._lock, self._running, self._usual = Lock(), 0, sys.getswitchinterval()

    def __enter__(self) -> None:
        self._count(1)

    def __exit__(self, *error: object) -> None:
        self._count(-1)

    def _count(self, change: int) -> None:
        with self._lock:
            self._running += change
            sys.setswitchinterval(SWITCH_SECONDS if self._running else self._usual)


_short_turns = _ShortTurns()


class Lane:
    def __init__(self, name: str, *, at_once: int, patience_seconds: float) -> None:
        self.name, self.at_once, self.patience_seconds = name, at_once, patience_seconds
        self._admitted = Semaphore(at_once + MAX_WAITING)
        self._running = Semaphore(at_once)

    @contextmanager
    def place(self) -> Iterator[None]:
        with (
            self._hold(self._admitted, 0),
            self._hold(self._running, self.patience_seconds),
            _short_turns,
        ):
            yield

    @contextmanager
    def _hold(self, places: Semaphore, seconds: float) -> Iterator[None]:
        if not places.acquire(timeout=seconds):
            raise ServiceUnavailable(
                f"The service is busy with other {self.name} requests. "
                f"Try again in {RETRY_AFTER_SECONDS} seconds.",
                retry_after=RETRY_AFTER_SECONDS,
            )
        try:
            yield
        finally:
            places.release()


class Lanes:
    def __init__(self) -> None:
        self.simulate = Lane("simulate", at_once=1, patience_seconds=2)
        # Apart from simulations, so that an attack's preview never waits for one.
        self.odds = Lane("odds", at_once=2, patience_seconds=2)
        self.large = Lane("large", at_once=1, patience_seconds=20)

    def place_for(self, operation: str, body: bytes) -> AbstractContextManager[None]:
        """Held while the request is worked on. Ordinary play neither waits nor is turned away."""
        if operation == "simulate":
            return self.simulate.place()
        if operation == "odds":
            return self.odds.place()
        # An estimate will do, and it has to come before parsing, which is part of the cost.
        commands = max(1, body.count(b'"type"'))
        return self.large.place() if len(body) * commands > LARGE else nullcontext()
