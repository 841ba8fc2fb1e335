"""Keeps heavy requests to a few at a time, so that play always gets its turn.

One process runs one thread of Python at a time. More heavy requests at once would finish no
sooner; they would only take more memory, and more turns ahead of a GM's roll.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from threading import Lock, Semaphore
from typing import Final

from werkzeug.exceptions import ServiceUnavailable

AT_ONCE: Final = {"simulate": 1, "odds": 2}
"""Odds have places of their own, so that an attack's preview never waits for a simulation."""
PATIENCE_SECONDS: Final = 2
RETRY_AFTER_SECONDS: Final = 2
LARGE: Final = 64_000
"""Bytes times commands, past which a request of play waits for others of its size."""


class Lanes:
    def __init__(self) -> None:
        self._places = {operation: Semaphore(count) for operation, count in AT_ONCE.items()}
        self._large = Lock()

    def place_for(self, operation: str, body: bytes) -> AbstractContextManager[object]:
        """Held while the request is worked on. Play may have to wait, but is never turned away."""
        if operation in self._places:
            return self._place_or_busy(operation)
        # An estimate will do, and it has to come before parsing, which is part of the cost.
        commands = max(1, body.count(b'"type"'))
        return self._large if len(body) * commands > LARGE else nullcontext()

    @contextmanager
    def _place_or_busy(self, operation: str) -> Iterator[None]:
        places = self._places[operation]
        if not places.acquire(timeout=PATIENCE_SECONDS):
            raise ServiceUnavailable(
                f"The service is busy with other {operation} requests. "
                f"Try again in {RETRY_AFTER_SECONDS} seconds.",
                retry_after=RETRY_AFTER_SECONDS,
            )
        try:
            yield
        finally:
            places.release()
