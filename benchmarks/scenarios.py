"""How `rulekeeper test` grows with the number of scenarios: `python -m benchmarks.scenarios`."""

import io
import json
import tempfile
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import Any, Final

from benchmarks.timing import print_table, seconds
from rulekeeper_service import cli

COUNTS: Final = (250, 1000, 4000)
STATE: Final = {
    "combatants": [
        {"id": "wren", "side": "party", "stats": {"dex": 3}, "equipment": ["rapier"]},
        {"id": "osk", "side": "party", "stats": {"body": 3}, "equipment": ["mace"]},
        {"id": "brute", "side": "raiders", "stats": {"body": 2}, "equipment": ["light_armor"]},
    ]
}


def _scenario(number: int) -> dict[str, Any]:
    """A Strike, which costs 2 AP, and the end of turn that gives them back."""
    dice = {"wren": {"attack": [1 + number % 12, 1 + number // 12 % 12]}}
    strike = {"type": "strike", "actor": "wren", "target": "brute", "dice": dice}
    steps = [
        {"do": strike, "expect": {"combatants": {"wren": {"ap": 2}}}},
        {
            "do": {"type": "end_turn", "actor": "wren"},
            "expect": {"combatants": {"wren": {"ap": 4}}},
        },
    ]
    return {"name": f"scenario {number}", "steps": steps}


def _as_json(count: int) -> str:
    scenarios = [_scenario(number) for number in range(count)]
    return json.dumps({"system": "shattered-wilds", "state": STATE, "scenarios": scenarios})


def _as_yaml(count: int) -> str:
    lines = ["system: shattered-wilds", f"state: {STATE}", "scenarios:"]
    for scenario in map(_scenario, range(count)):
        lines += [f"  - name: {scenario['name']}", "    steps:"]
        for step in scenario["steps"]:
            lines += [f"      - do: {step['do']}", f"        expect: {step['expect']}"]
    return "\n".join(lines).replace("'", "")


def _run(file: Path, count: int) -> None:
    with redirect_stdout(io.StringIO()) as output:
        cli.main(["test", str(file)])
    if output.getvalue() != f"{count} passed, 0 failed\n":
        raise RuntimeError(output.getvalue()[:2000])


def main() -> None:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for kind, write in (("YAML", _as_yaml), ("JSON", _as_json)):
            file = Path(folder, f"scenarios.{kind.lower()}")
            file.write_text(write(1), "utf-8")
            _run(file, 1)  # Imports are paid for once, outside the figures.
            each = []
            for count in COUNTS:
                file.write_text(write(count), "utf-8")
                took = seconds(partial(_run, file, count))
                each.append(took / count)
                cells = f"{took:.2f} s", f"{1000 * each[-1]:.2f} ms", f"{each[-1] / each[0]:.2f}"
                rows.append([kind, f"{count:,}", *cells])
    print_table(["File", "Scenarios", "Time", "Each", f"Against {COUNTS[0]}"], rows)


if __name__ == "__main__":
    main()
