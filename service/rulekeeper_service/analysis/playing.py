"""Plays ranges of fights on every core, under one set of house rules or several."""

import multiprocessing
import os
import signal
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from rulekeeper.core.errors import InvalidError, RulekeeperError
from rulekeeper.simulate import Simulation, Tally
from rulekeeper_schemas import analysis, operations
from rulekeeper_schemas.replies import SimulateReply
from rulekeeper_schemas.requests import SimulateRequest
from rulekeeper_service.analysis.fight_file import Setting
from rulekeeper_service.analysis.terminal import Progress, UsageError

RANGE_COMBATANT_FIGHTS: Final = 500
"""Keeps a range to a fraction of a second, so that progress is smooth and Ctrl-C is quick."""
MOST_WINDOWS_WORKERS: Final = 61

Ending = tuple[str, str | None]
"""A count of the `simulate` reply, with its side or combatant if it has one."""


@dataclass
class Counts:
    tallies: list[Tally]
    """One for each setting."""
    in_all: Counter[Ending] = field(default_factory=Counter)
    """The fights that had each ending under every setting."""

    def add(self, other: "Counts") -> None:
        for mine, theirs in zip(self.tallies, other.tallies, strict=True):
            mine.add(theirs)
        self.in_all.update(other.in_all)


def endings(tally: Tally) -> dict[Ending, int]:
    return {
        **{("wins", side): count for side, count in tally.wins.items()},
        ("draws", None): tally.draws,
        ("unfinished", None): tally.unfinished,
        **{("downs", who): count for who, count in tally.downs.items()},
    }


class Job(NamedTuple):
    system: str
    bodies: list[dict[str, Any]]

    def loaded(self, index: int) -> tuple[Simulation[Any], SimulateRequest]:
        game, request = operations.load_request(self.system, "simulate", self.bodies[index])
        return analysis.simulation_of(game, request), request

    def play(self, fights: range) -> Counts | tuple[int, int]:
        """The counts, or else the setting and fight that failed: errors do not survive pickling."""
        simulations = [self.loaded(index)[0] for index in range(len(self.bodies))]
        counts = Counts([Tally() for _ in simulations])
        for k in fights:
            tallies = []
            for index, simulation in enumerate(simulations):
                try:
                    tallies.append(simulation.run(k, 1))
                except RulekeeperError:
                    return index, k
            had = [{ending for ending, count in endings(t).items() if count} for t in tallies]
            counts.add(Counts(tallies, Counter(set.intersection(*had))))
        return counts


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, MOST_WINDOWS_WORKERS)


def _start_worker() -> None:
    """Leaves Ctrl-C to the parent, and does not outlive a parent that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent

    def follow() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=follow, daemon=True).start()


def _played(job: Job, ranges: Iterator[range], workers: int) -> Iterator[Counts | tuple[int, int]]:
    """In order, with only a few ranges handed out ahead."""
    if workers == 1:
        yield from map(job.play, ranges)
        return
    pool = ProcessPoolExecutor(workers, initializer=_start_worker)
    ahead: deque[Future[Counts | tuple[int, int]]] = deque()
    try:
        for fights in ranges:
            ahead.append(pool.submit(job.play, fights))
            if len(ahead) > 4 * workers:
                yield ahead.popleft().result()
        yield from (future.result() for future in ahead)
    finally:
        pool.shutdown(cancel_futures=True)


def _check_flags(setting: Setting, body: dict[str, Any]) -> None:
    """The file is known to be sound, so a fault of the request is a flag's."""
    try:
        operations.load_request(setting.system, "simulate", body)
    except InvalidError as error:
        fault = error.faults[0]
        raise UsageError(f"--{str(fault.path[0]).replace('_', '-')}: {fault.detail}") from None


def play(
    settings: Sequence[Setting], flags: Mapping[str, Any]
) -> tuple[list[SimulateReply], Counts]:
    """The same fights under each setting: for each, the reply of a route that had no cap."""
    job = Job(settings[0].system, [setting.simulate_body(flags) for setting in settings])
    loaded = []
    for index, setting in enumerate(settings):
        _check_flags(setting, job.bodies[index])
        with setting.blaming():
            loaded.append(job.loaded(index))
    request = loaded[0][1]
    fights = range(request.first_fight, request.first_fight + request.fights)
    size = max(1, RANGE_COMBATANT_FIGHTS // len(request.state.combatants))
    starts = range(0, len(fights), size)
    workers = min(flags["jobs"] or cores(), len(starts))
    progress: Callable[[int], None] | None = None if flags["quiet"] else Progress(len(fights))

    total = Counts([Tally() for _ in settings])
    for part in _played(job, (fights[start : start + size] for start in starts), workers):
        if isinstance(part, tuple):
            index, k = part
            with settings[index].blaming():
                loaded[index][0].run(k, 1)
            raise AssertionError(f"Fight {k} failed once, and then did not.")
        total.add(part)
        if progress:
            progress(part.tallies[0].fights)
    reports = zip(loaded, total.tallies, strict=True)
    return [analysis.report(*pair, tally) for pair, tally in reports], total


def replay(setting: Setting, flags: Mapping[str, Any], fight: int) -> SimulateReply:
    body = setting.simulate_body({**flags, "first_fight": fight, "fights": 1}) | {"replay": True}
    _check_flags(setting, body)
    with setting.blaming():
        reply: SimulateReply = operations.call(setting.system, "simulate", body)
    return reply
