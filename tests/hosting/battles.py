"""Requests of any size, for the tests and the benchmarks."""

from typing import Any

from rulekeeper_schemas.openapi.examples import EXAMPLES

Json = dict[str, Any]
SYSTEMS = ("shattered-wilds", "3d6")


def army(system: str, size: int, **fields: Any) -> Json:
    """A state with two sides: the even-numbered against the odd-numbered."""
    pair = EXAMPLES[system]["resolve"]["state"]["combatants"]
    return {
        "combatants": [
            {**pair[n % 2], "id": f"c{n}", "name": f"Fighter {n}", **fields} for n in range(size)
        ]
    }


def attack(system: str, actor: int = 0, target: int = 1, **fields: Any) -> Json:
    verb = "hit" if system == "3d6" else "strike"
    return {"type": verb, "actor": f"c{actor}", "target": f"c{target}", **fields}


def skirmish(system: str, combatants: int, commands: int) -> Json:
    """A `resolve` request in which each of the even-numbered in turn attacks the next."""
    attacks = [
        attack(system, 2 * n % combatants, (2 * n + 1) % combatants) for n in range(commands)
    ]
    return {"state": army(system, combatants), "commands": attacks, "seed": "table-4"}
