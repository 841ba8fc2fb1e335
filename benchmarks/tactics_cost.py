"""The tactician's speed on the map example, beside the one that it replaced. It needs git."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from benchmarks import ROOT
from benchmarks.parties import MAP_EXAMPLE
from benchmarks.timing import print_table

RELEASED = "08a1d85"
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
    ("A fight, of the first 50", "A fight, of the next 50"): (
        "print(timed(fights.run, 0, 50) / 50, timed(fights.run, 50, 50) / 50)"
    ),
    ("The first advice of a process, for a fighter",): "print(advice('zigog'))",
    ("The same for a caster", "The caster's advice again"): (
        "print(advice('miriel'), advice('miriel'))"
    ),
}
"""Each runs in a new process, and prints the seconds for its rows."""


@contextmanager
def checkout(commit: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder)


def _seconds(tree: Path, job: str) -> list[float]:
    paths = os.pathsep.join([str(tree), str(tree / "schemas")])
    words = [sys.executable, "-c", SET_UP + job, str(MAP_EXAMPLE)]
    printed = subprocess.check_output(words, cwd=tree, env={**os.environ, "PYTHONPATH": paths})
    return list(map(float, printed.split()))


def main() -> None:
    rows = []
    with checkout(RELEASED) as old:
        for names, job in JOBS.items():
            runs = [(_seconds(ROOT, job), _seconds(old, job)) for _ in range(PAIRS)]
            for row, name in enumerate(names):
                pairs = [(now[row], then[row]) for now, then in runs]
                times = (f"{median(each) * 1e3:.0f} ms" for each in zip(*pairs, strict=True))
                rows.append([name, *times, f"{median([then / now for now, then in pairs]):.1f}"])
    print_table(["On the map example", "Now", f"At {RELEASED}", "Times as fast"], rows)


if __name__ == "__main__":
    main()
