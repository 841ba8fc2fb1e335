"""Plays the same ranges of fights in one variant of a fight, or in several."""

import json
import threading
from collections import Counter
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass, field
from importlib.util import find_spec
from typing import Any, Final, NamedTuple

from rulekeeper.core.errors import InvalidError, RulekeeperError
from rulekeeper.core.model.serialization import to_json
from rulekeeper.simulate import Simulation, Tally
from rulekeeper_cli.analysis import workers
from rulekeeper_cli.analysis.extras import missing_extra
from rulekeeper_cli.analysis.fight_file import LoadedFight, UsageError
from rulekeeper_cli.terminal import Progress
from rulekeeper_schemas import operations
from rulekeeper_schemas.operations import analysis
from rulekeeper_schemas.operations.replies import SimulateReply
from rulekeeper_schemas.operations.requests import SimulateRequest

RANGE_COMBATANT_FIGHTS: Final = 500
"""Keeps a range to a fraction of a second, so that progress is smooth and Ctrl-C is quick."""
TACTICIAN_COST: Final = 5
"""About how many basic fights one of the tactician's takes."""
WHICH_FIGHTS: Final = ("seed", "fights", "first_fight")

Ending = tuple[str, str | None]
"""A count of the `simulate` reply, with its side or combatant if it has one."""
Loaded = tuple[Simulation[Any], SimulateRequest]

_latest = threading.local()
"""A worker's last job, loaded: a tactician's next range reuses what it has worked out."""


@dataclass
class Counts:
    tallies: list[Tally]
    """One for each variant."""
    in_all: Counter[Ending] = field(default_factory=Counter)
    """The fights that had each ending in every variant."""
    differing: int = 0
    """The fights in which any count was not the same in every variant."""

    def add(self, other: "Counts") -> None:
        for mine, theirs in zip(self.tallies, other.tallies, strict=True):
            mine.add(theirs)
        self.in_all.update(other.in_all)
        self.differing += other.differing


def endings(tally: Tally) -> dict[Ending, int]:
    return {
        **{("wins", side): count for side, count in tally.wins.items()},
        ("draws", None): tally.draws,
        ("unfinished", None): tally.unfinished,
        **{("downs", who): count for who, count in tally.downs.items()},
    }


def _load(system: str, body: dict[str, Any]) -> Loaded:
    game, request = operations.load_request(system, "simulate", body)
    return analysis.simulation_of(game, request), request


class Job(NamedTuple):
    system: str
    bodies: str
    """A `simulate` request for each variant, as JSON."""

    def play(self, fights: range) -> Counts | tuple[int, int]:
        """The counts, or else the variant and fight that failed: errors cannot be pickled."""
        if getattr(_latest, "job", None) != self:
            _latest.simulations = [_load(self.system, body)[0] for body in json.loads(self.bodies)]
            _latest.job = self
        counts = Counts([Tally() for _ in _latest.simulations])
        for k in fights:
            tallies = []
            for index, simulation in enumerate(_latest.simulations):
                try:
                    tallies.append(simulation.run(k, 1))
                except RulekeeperError:
                    return index, k
            had = [{ending for ending, count in endings(t).items() if count} for t in tallies]
            differs = any(tally != tallies[0] for tally in tallies[1:])
            counts.add(Counts(tallies, Counter(set.intersection(*had)), differs))
        return counts


def check_flags(variant: LoadedFight, body: dict[str, Any]) -> None:
    """The file is known to be sound, so a fault of the request is a flag's."""
    try:
        operations.load_request(variant.system, "simulate", body)
    except InvalidError as error:
        fault = error.faults[0]
        raise UsageError(f"--{str(fault.path[0]).replace('_', '-')}: {fault.detail}") from None


class Simulator(NamedTuple):
    """Plays fights as the command line's flags ask."""

    flags: Mapping[str, Any]
    workers: workers.Workers

    def play(
        self, variants: Sequence[LoadedFight], what: str = ""
    ) -> tuple[list[SimulateReply], Counts]:
        """Each reply is the route's, without its limits. `what` heads the progress."""
        loaded = self._loaded(variants)
        total = Counts([Tally() for _ in variants])
        for part in self._parts(variants, loaded, what):
            total.add(part)
        reports = zip(loaded, total.tallies, strict=True)
        return [analysis.report(*pair, tally) for pair, tally in reports], total

    def any_fight_differs(self, variants: Sequence[LoadedFight], what: str) -> bool:
        """It stops at the first range in which one does."""
        with closing(self._parts(variants, self._loaded(variants), what)) as parts:
            return any(part.differing for part in parts)

    def tactic_of(self, fight: LoadedFight) -> str:
        """That of those who name none."""
        return analysis.tactic_name(self._loaded([fight])[0][1])

    def as_played(self, fight: LoadedFight) -> LoadedFight:
        """The fight with the `reactions` and the `tactic` that each combatant is simulated with."""
        played = to_json(self._loaded([fight])[0][0].setup(0).state)["combatants"]
        return fight.with_combatants(
            [
                {**written, "reactions": who["reactions"], "tactic": who.get("tactic")}
                for written, who in zip(fight.state["combatants"], played, strict=True)
            ]
        )

    def with_tactic(self, tactic: str) -> "Simulator":
        return self._replace(flags={**self.flags, "tactic": tactic})

    def _bodies(self, variants: Sequence[LoadedFight]) -> list[dict[str, Any]]:
        """The first variant says which fights are played."""
        bodies = [variant.simulate_body(self.flags) for variant in variants]
        shared = {key: bodies[0][key] for key in WHICH_FIGHTS if key in bodies[0]}
        return [
            {k: v for k, v in body.items() if k not in WHICH_FIGHTS} | shared for body in bodies
        ]

    def _loaded(self, variants: Sequence[LoadedFight]) -> list[Loaded]:
        loaded = []
        for variant, body in zip(variants, self._bodies(variants), strict=True):
            check_flags(variant, body)
            with variant.locating_errors():
                loaded.append(_load(variant.system, body))
        return loaded

    def _parts(
        self, variants: Sequence[LoadedFight], loaded: list[Loaded], what: str
    ) -> Generator[Counts]:
        job, request = Job(variants[0].system, json.dumps(self._bodies(variants))), loaded[0][1]
        fights = range(request.first_fight, request.first_fight + request.fights)
        weight = sum(
            len(simulation.state.combatants) * (TACTICIAN_COST if simulation.looks_ahead else 1)
            for simulation, _ in loaded
        )
        size = max(1, RANGE_COMBATANT_FIGHTS // weight)
        starts = range(0, len(fights), size)
        ranges = (fights[start : start + size] for start in starts)
        progress = Progress(len(fights), what, is_shown=not self.flags["quiet"])
        with closing(progress), closing(self.workers.map(job.play, ranges, len(starts))) as parts:
            for part in parts:
                if isinstance(part, tuple):
                    index, k = part
                    with variants[index].locating_errors():
                        loaded[index][0].run(k, 1)
                    raise AssertionError(f"Fight {k} failed once, and then did not.")
                yield part
                progress(part.tallies[0].fights)


def _workers(flags: Mapping[str, Any]) -> AbstractContextManager[workers.Workers]:
    if flags["cluster"] is None:
        return workers.local(flags["jobs"])
    if not find_spec("distributed"):
        raise missing_extra("--cluster", "Dask", "dask")
    from rulekeeper_cli.analysis import cluster  # noqa: PLC0415 - needs an optional extra

    return cluster.connected(flags["cluster"])


@contextmanager
def simulator(flags: Mapping[str, Any]) -> Iterator[Simulator]:
    with _workers(flags) as found:
        yield Simulator(flags, found)


def replay(variant: LoadedFight, flags: Mapping[str, Any], fight: int) -> SimulateReply:
    body = variant.simulate_body({**flags, "first_fight": fight, "fights": 1}) | {"replay": True}
    check_flags(variant, body)
    with variant.locating_errors():
        reply: SimulateReply = operations.call(variant.system, "simulate", body)
    return reply
