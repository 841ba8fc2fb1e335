"""Where work runs: in this process, on every core, or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from importlib import metadata
from typing import Final, NamedTuple, TypeVar

from rulekeeper import __version__
from rulekeeper_cli.analysis.fight_file import UsageError

MAX_WINDOWS_WORKERS: Final = 61
CLUSTER_WAIT_SECONDS: Final = 10
TASKS_AHEAD: Final = 4
"""For each worker. More would only be more to cancel."""

T = TypeVar("T")
R = TypeVar("R")


class Workers(NamedTuple):
    executor: Executor | None
    """None for this process alone."""
    size: int
    are_local: bool = True

    def map(self, work: Callable[[T], R], tasks: Iterable[T], count: int) -> Generator[R]:
        """The results of `count` tasks, in order. Closing it cancels those not begun."""
        if self.executor is None or (count == 1 and self.are_local):
            yield from map(work, tasks)
            return
        ahead: deque[Future[R]] = deque()
        try:
            for task in tasks:
                ahead.append(self.executor.submit(work, task))
                if len(ahead) > TASKS_AHEAD * self.size:
                    yield ahead.popleft().result()
            while ahead:
                yield ahead.popleft().result()
        finally:
            for future in ahead:
                future.cancel()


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
        yield Workers(None, 1)
        return
    pool = ProcessPoolExecutor(size, initializer=_start_worker)
    try:
        yield Workers(pool, size)
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    """The workers of a Dask scheduler. Each must have this release, or the counts could differ."""
    try:
        from distributed import Client  # noqa: PLC0415 - an optional extra
    except ImportError:
        raise UsageError("--cluster needs Dask: pip install 'rulekeeper[dask]'.") from None
    try:
        client = Client(address, timeout=CLUSTER_WAIT_SECONDS, set_as_default=False)
    except (OSError, TypeError, ValueError) as error:
        raise UsageError(f"--cluster: No Dask scheduler answers at {address}. {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=CLUSTER_WAIT_SECONDS)
        except TimeoutError:
            raise UsageError(f"--cluster: The scheduler at {address} has no workers.") from None
        for worker, found in client.run(metadata.version, "rulekeeper", on_error="return").items():
            if found != __version__:
                has = f"Rulekeeper {found}" if isinstance(found, str) else "no Rulekeeper"
                raise UsageError(f"--cluster: The worker {worker} has {has}, not {__version__}.")
        threads = sum(client.nthreads().values())
        yield Workers(client.get_executor(pure=False), threads, are_local=False)
