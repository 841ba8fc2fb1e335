"""Who won each fight of many variants, so that any two of them can be paired afterwards."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from typing import NamedTuple

from rulekeeper.simulate import Tally
from rulekeeper_cli.analysis import simulations
from rulekeeper_cli.analysis.comparison import RateChange, compare_rates
from rulekeeper_cli.analysis.fight_file import LoadedFight
from rulekeeper_cli.analysis.simulations import Counts, Job, Simulator
from rulekeeper_cli.terminal import Progress
from rulekeeper_schemas.operations.replies import SimulateReply


@dataclass
class Record:
    """How the fights of one variant went."""

    tally: Tally = field(default_factory=Tally)
    winners: list[str | None] = field(default_factory=list)
    """A side for each fight, in order. None for a draw or an unfinished fight."""
    differing: int = 0
    """The fights in which any count was not that of the batch's first variant."""

    def add(self, other: "Record") -> None:
        self.tally.add(other.tally)
        self.winners += other.winners
        self.differing += other.differing


class Batch(NamedTuple):
    """The same fights, to be played in each variant."""

    variants: Sequence[LoadedFight]
    fights: range


def play_one(simulator: Simulator, variant: LoadedFight, **flags: int) -> SimulateReply:
    """One fight, in this process. It checks the flags, and gives the seed and the assumptions."""
    simulations.check_flags(variant, variant.simulate_body(simulator.flags))
    single = simulator._replace(flags={**simulator.flags, **flags, "fights": 1, "quiet": True})
    return single.play([variant])[0][0]


def _play_range(task: tuple[Job, range]) -> list[Record] | tuple[int, int]:
    """A record for each variant, or else the variant and the fight that failed."""
    job, fights = task
    records: list[Record] = []
    for k in fights:
        if isinstance(counts := job.play(range(k, k + 1)), tuple):
            return counts
        records = records or [Record() for _ in counts.tallies]
        for record, tally in zip(records, counts.tallies, strict=True):
            winner = next((side for side, wins in tally.wins.items() if wins), None)
            record.add(Record(tally, [winner], tally != counts.tallies[0]))
    return records


def play(simulator: Simulator, batches: Sequence[Batch], what: str = "") -> list[list[Record]]:
    """The records of each batch. All are handed out together, so no worker waits between two."""
    tasks, owners = [], []
    for index, (variants, fights) in enumerate(batches):
        bodies = [variant.simulate_body(simulator.flags) for variant in variants]
        job = Job(variants[0].system, json.dumps(bodies))
        weight = simulations.TACTICIAN_COST * sum(len(variant.labels) for variant in variants)
        size = max(1, simulations.RANGE_COMBATANT_FIGHTS // weight)
        for start in range(0, len(fights), size):
            tasks.append((job, fights[start : start + size]))
            owners.append(index)
    found = [[Record() for _ in batch.variants] for batch in batches]
    total = sum(len(batch.variants) * len(batch.fights) for batch in batches)
    progress = Progress(total, what, is_shown=not simulator.flags["quiet"])
    with closing(progress), closing(simulator.workers.map(_play_range, tasks, len(tasks))) as parts:
        for owner, part in zip(owners, parts, strict=True):
            if isinstance(part, tuple):
                play_one(simulator, batches[owner].variants[part[0]], first_fight=part[1])
                raise AssertionError(f"Fight {part[1]} failed once, and then did not.")
            for record, more in zip(found[owner], part, strict=True):
                record.add(more)
            progress(len(part) * part[0].tally.fights)
    return found


def win_rate_change(side: str, a: Record, b: Record) -> RateChange:
    """The side's win rate in B less that in A, over the same fights."""
    both = list(zip(a.winners, b.winners, strict=True)).count((side, side))
    tallies = [Tally(len(r.winners), Counter({side: r.winners.count(side)})) for r in (a, b)]
    return compare_rates(Counts(tallies, Counter({("wins", side): both})))[0]
