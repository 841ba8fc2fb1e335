"""Simulated fights with the `basic` tactic, beside the first release's. It needs a git clone."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from benchmarks.timing import print_table, side_by_side

ROOT = Path(__file__).resolve().parents[1]
FIRST_RELEASE = "9d4999e"
FIGHTS = 10
TABLES = {
    "Shattered Wilds, 2025-07": ("shattered-wilds", {}),
    "Shattered Wilds, 2026-02": ("shattered-wilds", {"edition": "2026-02"}),
    "3d6": ("3d6", {}),
}
TIMER = """
import json, sys, time
from rulekeeper_schemas.operations import call
def seconds(system, body):
    start = time.process_time()
    call(system, "simulate", body)
    return time.process_time() - start
for line in sys.stdin:
    print(seconds(*json.loads(line)), flush=True)
"""


@contextmanager
def checkout(commit: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder)


def _timer(tree: Path) -> subprocess.Popen[str]:
    paths = os.pathsep.join([str(tree), str(tree / "schemas")])
    return subprocess.Popen(
        [sys.executable, "-c", TIMER],
        cwd=tree,
        env={**os.environ, "PYTHONPATH": paths},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def _seconds(timer: subprocess.Popen[str], system: str, body: dict[str, Any]) -> float:
    assert timer.stdin is not None
    assert timer.stdout is not None
    print(json.dumps([system, body]), file=timer.stdin, flush=True)
    return float(timer.stdout.readline())


def _seconds_a_fight(timer: subprocess.Popen[str], system: str, body: dict[str, Any]) -> float:
    """A request for one fight is taken off, which leaves out the cost of reading the request."""
    many, one = (_seconds(timer, system, {**body, "fights": n}) for n in (1 + FIGHTS, 1))
    return (many - one) / FIGHTS


def main() -> None:
    rows = []
    with ExitStack() as stack:
        old = stack.enter_context(checkout(FIRST_RELEASE))
        timers = [stack.enter_context(_timer(tree)) for tree in (ROOT, old)]
        for name, (system, rules) in TABLES.items():
            state = YAML(typ="safe").load(old / "examples" / f"{system}-4v6.yaml")["state"]
            body = {"rules": rules, "state": state, "seed": "bench"}
            ours, theirs = (partial(_seconds_a_fight, timer, system, body) for timer in timers)
            now, then = side_by_side(ours, theirs, 31)
            rows.append([name, f"{now * 1e3:.1f} ms", f"{then * 1e3:.1f} ms", f"{then / now:.2f}"])
    print_table(["A 4 against 6 fight", "Now", "First release", "Rate (target 0.8)"], rows)


if __name__ == "__main__":
    main()
