"""Output that never makes a request wait, even if nobody reads it."""

import os
import time
from collections import deque
from contextlib import suppress
from threading import Lock, Thread
from typing import Final

MAX_WAITING_LINES: Final = 10_000
_FLUSH_SECONDS: Final = 1


class BackgroundWriter:
    """Writes to a file descriptor from a thread of its own. When it is behind, it drops lines."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._reset()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._reset)

    def _reset(self) -> None:
        self._lock = Lock()
        self._waiting: deque[str] = deque(maxlen=MAX_WAITING_LINES)
        self._thread: Thread | None = None

    def write(self, text: str) -> None:
        with self._lock:
            self._waiting.append(text)
            if self._thread is None:
                self._thread = Thread(target=self._run, daemon=True)
                self._thread.start()

    def wait(self) -> None:
        """Gives the waiting lines a moment to be written, before the process ends."""
        if thread := self._thread:
            thread.join(_FLUSH_SECONDS)

    def _run(self) -> None:
        while True:
            while self._waiting:
                # A short write cannot mix with another worker's. A full disk must not stop play.
                with suppress(OSError):
                    os.write(self._descriptor, self._waiting.popleft().encode(errors="replace"))
            # On a busy service, the next lines then need no new thread.
            time.sleep(0.02)
            with self._lock:
                if not self._waiting:
                    self._thread = None
                    return
