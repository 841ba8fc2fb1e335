"""A Strike through `rulekeeper serve`, against a bare Flask echo of the same body.

Each server has one worker, which leaves a core for wrk. The service writes its request log.
"""

import sys
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.http_wrk import Load, wrk
from benchmarks.timing import print_table
from tests.hosting.battles import skirmish
from tests.hosting.processes import processor_seconds, workers_of
from tests.servers import running_server

ROOT = Path(__file__).resolve().parents[1]
ECHO = (sys.executable, "-m", "benchmarks.http_echo")
CONNECTIONS = 8


def _measure(server: Any, path: str, body: Any, seconds: int) -> tuple[Load, float]:
    """The load, and the worker's processor time for each request in µs."""
    (worker,) = workers_of(server.process.pid)
    before = processor_seconds(worker)
    load = wrk(server.url + path, body, seconds, CONNECTIONS)
    return load, (processor_seconds(worker) - before) / load.requests * 1e6


def _cells(runs: list[tuple[Load, float]]) -> list[str]:
    _, per_second, p50, p99 = map(median, zip(*(load for load, _ in runs), strict=True))
    processor = median(spent for _, spent in runs)
    return [f"{per_second:,.0f}", f"{p50:.1f} ms", f"{p99:.1f} ms", f"{processor:,.0f} µs"]


def main(rounds: int = 9, seconds: int = 2) -> None:
    rows = []
    with running_server() as service, running_server(program=ECHO, cwd=ROOT) as echo:
        for size, target in ((2, "0.30"), (10, "none")):
            body = skirmish("shattered-wilds", size, 1)
            ours, bare = [], []
            for _ in range(rounds):
                ours.append(_measure(service, "/v1/shattered-wilds/resolve", body, seconds))
                bare.append(_measure(echo, "/", body, seconds))
            pairs = zip(ours, bare, strict=True)
            ratio = median(a.per_second / b.per_second for (a, _), (b, _) in pairs)
            rows.append([f"Strike, {size} combatants", *_cells(ours), f"{ratio:.2f}", target])
            rows.append(["Echo of that body", *_cells(bare), "", ""])
    timings = ["Requests a second", "p50", "p99", "Processor time"]
    print_table([f"Job, {CONNECTIONS} connections", *timings, "Ratio", "Target, at least"], rows)


if __name__ == "__main__":
    main()
