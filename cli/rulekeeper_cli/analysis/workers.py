"""Hands out work in order, and runs it in this process or on every core."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Final, NamedTuple, Protocol, TypeVar

MAX_WINDOWS_WORKERS: Final = 61
TASKS_AHEAD: Final = 4
"""For each worker. More would only be more to cancel."""

T = TypeVar("T")
R = TypeVar("R")
R_co = TypeVar("R_co", covariant=True)


class Workers(Protocol):
    def map(self, work: Callable[[T], R], tasks: Iterable[T], count: int) -> Generator[R]:
        """The results of `count` tasks, in order. Closing it cancels those not begun."""


class Pending(Protocol[R_co]):
    def result(self) -> R_co: ...

    def cancel(self) -> object: ...


def in_order(
    submit: Callable[[T], Pending[R]], tasks: Iterable[T], size: Callable[[], int]
) -> Generator[R]:
    """`size` gives the number of workers, which may change on the way."""
    ahead: deque[Pending[R]] = deque()
    try:
        for task in tasks:
            ahead.append(submit(task))
            while len(ahead) > TASKS_AHEAD * size():
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()
    finally:
        for pending in ahead:
            pending.cancel()


class _Processes(NamedTuple):
    pool: Executor | None
    """None for this process alone."""
    size: int

    def map(self, work: Callable[[T], R], tasks: Iterable[T], count: int) -> Generator[R]:
        if (pool := self.pool) is None or count == 1:
            yield from map(work, tasks)
        else:
            yield from in_order(lambda task: pool.submit(work, task), tasks, lambda: self.size)


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, MAX_WINDOWS_WORKERS)


def _start_worker() -> None:
    """Leaves Ctrl-C to the parent, and does not outlive a parent that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent

    def follow() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=follow, daemon=True).start()


@contextmanager
def local(jobs: int | None) -> Iterator[Workers]:
    size = jobs or cores()
    if size == 1:
        yield _Processes(None, 1)
        return
    pool = ProcessPoolExecutor(size, initializer=_start_worker)
    try:
        yield _Processes(pool, size)
    finally:
        pool.shutdown(cancel_futures=True)
