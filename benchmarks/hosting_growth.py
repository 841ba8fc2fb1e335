"""What ten times the job costs: parsing, resolving and writing the reply, in process."""

from typing import Any

from benchmarks.timing import print_table, seconds, side_by_side
from rulekeeper_schemas import operations
from rulekeeper_schemas.validation import json_text
from tests.hosting.battles import SYSTEMS, army, attack, skirmish


def _cost(system: str, operation: str, body: Any) -> float:
    data = json_text.encode(body)
    return seconds(
        lambda: json_text.encode(operations.call(system, operation, json_text.parse(data))), 5
    )


def _jobs(system: str, n: int) -> dict[str, tuple[str, Any]]:
    state = army(system, n)
    return {
        "Combatants, one attack": ("resolve", skirmish(system, n, 1)),
        "Combatants, start_encounter": (
            "resolve",
            {"state": state, "commands": [{"type": "start_encounter"}], "seed": "bench"},
        ),
        "Combatants, options": ("options", {"state": state, "actor": "c0"}),
        "Combatants, odds": ("odds", {"state": state, "command": attack(system)}),
        "Combatants, one simulated round": (
            "simulate",
            {"state": state, "fights": 1, "max_rounds": 1, "seed": "bench"},
        ),
        "Commands, on 100 combatants": ("resolve", skirmish(system, 100, n)),
        "Both": ("resolve", skirmish(system, n, n)),
    }


def _row(system: str, job: str) -> list[str]:
    small, large = _jobs(system, 10)[job], _jobs(system, 100)[job]
    ten, hundred = side_by_side(lambda: _cost(system, *small), lambda: _cost(system, *large), 11)
    return [job, system, f"{ten * 1e3:.1f} ms", f"{hundred * 1e3:.1f} ms", f"{hundred / ten:.1f}"]


def main() -> None:
    rows = [_row(system, job) for system in SYSTEMS for job in _jobs(system, 2)]
    print_table(["What grows", "System", "10", "100", "Ratio (in step: 10)"], rows)


if __name__ == "__main__":
    main()
