"""Work on a Dask cluster. Dask waits for ever for workers that are gone, so this keeps watch."""

import time
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from functools import partial
from pkgutil import resolve_name
from typing import Any, Final, Generic, TypeVar

import distributed

from rulekeeper_cli.analysis import fingerprint
from rulekeeper_cli.analysis.fight_file import UsageError
from rulekeeper_cli.analysis.workers import in_order

WAIT_SECONDS: Final = 10
"""For the scheduler to take a connection, and for a worker when there is none."""
ANSWER_SECONDS: Final = 30
"""Longer, as a worker's first answer waits for it to import Rulekeeper."""
WATCH_SECONDS: Final = 0.5
MUST_MATCH: Final = {
    "distributed": "distributed:__version__",
    "Rulekeeper": f"{fingerprint.__name__}:FINGERPRINT",
}
"""Where each names its version. The standard library looks it up, so any machine can be asked."""

T = TypeVar("T")
R = TypeVar("R")


def _require(machine: str, package: str, found: object) -> None:
    ours = resolve_name(MUST_MATCH[package])
    if found != ours:
        has = f"{package} {found}" if isinstance(found, str) else f"no {package} to match ({found})"
        raise UsageError(
            f"--cluster: {machine} has {has}, and this command has {ours}. "
            "Install the same there, and restart it."
        )


def _run_checked(expected: str, work: Callable[[T], R], task: T) -> R:
    """A worker may have been restarted with other code, at an address that was already checked."""
    if expected != fingerprint.FINGERPRINT:
        raise UsageError(
            f"--cluster: The worker {distributed.get_worker().address} came back with Rulekeeper "
            f"{fingerprint.FINGERPRINT}, and this command has {expected}."
        )
    return work(task)


class _Client(distributed.Client):
    def start(self, **options: Any) -> None:
        try:
            super().start(**options)  # type: ignore[no-untyped-call]
        except TypeError:
            self.close()  # Left half open, it would hold up the program's exit for 20 seconds.
            raise


class Cluster:
    def __init__(self, client: distributed.Client, address: str) -> None:
        self._client, self._address = client, address
        self.threads: dict[str, int] = {}
        """By worker, for those that have been checked. No other is given a task."""
        self._next_watch = 0.0

    def map(self, work: Callable[[T], R], tasks: Iterable[T], count: int) -> Generator[R]:
        with self.naming_failures():
            yield from in_order(
                lambda task: _Task(self, work, task), tasks, lambda: sum(self.threads.values())
            )

    def submit(self, work: Callable[[T], R], task: T) -> Future[R]:
        # Dask's own kind of future breaks if a wait for it times out while its result is fetched.
        executor = self._client.get_executor(pure=False, workers=list(self.threads))
        future: Future[R] = executor.submit(_run_checked, fingerprint.FINGERPRINT, work, task)
        return future

    def check_scheduler(self) -> None:
        for package, name in MUST_MATCH.items():
            try:
                found = self._ask(self._client.run_on_scheduler, resolve_name, name)
            except ImportError as error:
                found = error
            _require(f"The scheduler {self._address}", package, found)

    def watch(self) -> None:
        """Checks the workers that have joined, and forgets those that have left."""
        if time.monotonic() < self._next_watch:
            return
        deadline = time.monotonic() + WAIT_SECONDS
        while not (present := self._ask(self._client.nthreads)):
            if time.monotonic() > deadline:
                lack = "has lost its last worker" if self.threads else "has no workers"
                raise UsageError(f"--cluster: The scheduler at {self._address} {lack}.")
            time.sleep(WATCH_SECONDS)
        if joined := sorted(present.keys() - self.threads.keys()):
            self._check_workers(joined)
        self.threads, self._next_watch = present, time.monotonic() + WATCH_SECONDS

    def _check_workers(self, workers: list[str]) -> None:
        run = partial(self._client.run, resolve_name, workers=workers, on_error="return")
        for package, name in MUST_MATCH.items():
            for worker, found in self._ask(run, name).items():
                _require(f"The worker {worker}", package, found)

    def _ask(self, method: Callable[..., Any], *arguments: object) -> Any:
        """Calls a method of the client, which by itself has no time limit."""
        if self._client.status != "running":
            raise ConnectionError
        return self._client.sync(method, *arguments, callback_timeout=ANSWER_SECONDS)

    @contextmanager
    def naming_failures(self) -> Iterator[None]:
        try:
            yield
        except distributed.KilledWorker:
            raise UsageError(
                "--cluster: Several workers died on the same fights. Their logs may say why."
            ) from None
        except (OSError, CancelledError):
            raise UsageError(
                f"--cluster: The scheduler at {self._address}, or a worker that it has just "
                "taken on, has stopped answering."
            ) from None


class _Task(Generic[R]):
    """Work that is given out again if all the workers that could take it have left."""

    def __init__(self, cluster: Cluster, work: Callable[[T], R], task: T) -> None:
        self._cluster, self._submit = cluster, partial(cluster.submit, work, task)
        self._give_out()

    def _give_out(self) -> None:
        self._takers, self._future = set(self._cluster.threads), self._submit()

    def result(self) -> R:
        while True:
            self._cluster.watch()
            if self._takers.isdisjoint(self._cluster.threads):
                self.cancel()
                self._give_out()
            with suppress(TimeoutError):
                return self._future.result(timeout=WATCH_SECONDS)

    def cancel(self) -> None:
        self._future.cancel()


@contextmanager
def connected(address: str) -> Iterator[Cluster]:
    """Raises `UsageError` for a cluster that cannot play, or whose counts could differ."""
    try:
        client = _Client(address, timeout=WAIT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UsageError(f"--cluster: No Dask scheduler answers at {address}. {error}") from None
    except TypeError as error:  # An older scheduler does not know the arguments of the greeting.
        raise UsageError(
            f"--cluster: What answers at {address} is not a scheduler of distributed "
            f"{resolve_name(MUST_MATCH['distributed'])}, which this command has. {error}"
        ) from None
    with client:
        cluster = Cluster(client, address)
        with cluster.naming_failures():
            cluster.check_scheduler()
            cluster.watch()
        yield cluster
