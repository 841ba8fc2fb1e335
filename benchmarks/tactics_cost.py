"""The tactician's speed on the map example, beside the one that it replaced. It needs git."""

import os
import statistics
import subprocess
import sys
from pathlib import Path

from benchmarks.first_release import ROOT, checkout
from benchmarks.parties import MAP_EXAMPLE
from benchmarks.rivals import RELEASED
from benchmarks.timing import print_table

PAIRS = 3
SET_UP = """
import sys, time
from ruamel.yaml import YAML
from rulekeeper_schemas.operations import call, load_request
from rulekeeper_schemas.operations.analysis import simulation_of
body = YAML(typ="safe").load(open(sys.argv[1]))
system = body.pop("system")
call(system, "resolve", {**body, "commands": []})
request = load_request(system, "simulate", {**body, "tactic": "tactician", "seed": "bench"})
fights = simulation_of(*request)
def timed(job, *terms):
    start = time.process_time()
    job(*terms)
    return time.process_time() - start
def advice(actor):
    return timed(call, system, "advise", {**body, "actor": actor, "limit": 1})
"""
JOBS = {
    "A fight, of the first 50": "print(timed(fights.run, 0, 50) / 50)",
    "A fight, of the next 50": "fights.run(0, 50); print(timed(fights.run, 50, 50) / 50)",
    "The first advice of a process, for a fighter": "print(advice('zigog'))",
    "The same for a caster": "print(advice('miriel'))",
    "The caster's advice again": "advice('miriel'); print(advice('miriel'))",
}


def _seconds(tree: Path, job: str) -> float:
    """Of processor time, in a new process."""
    paths = os.pathsep.join([str(tree), str(tree / "schemas")])
    words = [sys.executable, "-c", SET_UP + job, str(MAP_EXAMPLE)]
    return float(subprocess.check_output(words, cwd=tree, env={**os.environ, "PYTHONPATH": paths}))


def main() -> None:
    rows = []
    with checkout(RELEASED) as old:
        for name, job in JOBS.items():
            pairs = [(_seconds(ROOT, job), _seconds(old, job)) for _ in range(PAIRS)]
            times = (f"{statistics.median(each) * 1e3:.0f} ms" for each in zip(*pairs, strict=True))
            rate = statistics.median([then / now for now, then in pairs])
            rows.append([name, *times, f"{rate:.1f}"])
    print_table(["On the map example", "Now", f"At {RELEASED}", "Times as fast"], rows)


if __name__ == "__main__":
    main()
