"""Whether a command costs more on a large map than on a small one."""

import random
from typing import Any

from benchmarks.timing import print_table, seconds, side_by_side
from rulekeeper.core.resolve import resolve
from rulekeeper_schemas import operations

SYSTEM = "shattered-wilds"
COMBATANTS = [
    {"id": "a", "side": "party", "at": [1, 1], "equipment": ["rapier", "bow"]},
    {"id": "b", "side": "party", "at": [3, 1], "reactions": "auto"},
    {"id": "c", "side": "foes", "at": [2, 1], "reactions": "auto"},
    {"id": "d", "side": "foes", "at": [4, 6]},
]
COMMANDS: dict[str, dict[str, Any]] = {
    "Strike, with a flanker": {"type": "strike", "actor": "a", "target": "c"},
    "Shot, with cover": {"type": "strike", "actor": "a", "target": "d", "weapon": "bow"},
    "Stride, with an Opportunity Attack": {"type": "stride", "actor": "a", "to": [0, 3]},
}


def request(side: int, command: dict[str, Any]) -> dict[str, Any]:
    """Every cell is listed. The corner where the fight is does not depend on `side`."""
    terrain: dict[str, list[list[int]]] = {"solid": [], "low": [], "difficult": []}
    for row in range(side):
        for column in range(side):
            kinds = ["low"] * 6 + ["difficult", "solid"] * (column > 7)
            kind = random.Random(f"{row} {column}").choice(kinds)
            terrain[kind].append([column - row // 2, row])
    ground = {"bounds": {"columns": [0, side - 1], "rows": [0, side - 1]}, "terrain": terrain}
    return {"state": {"map": ground, "combatants": COMBATANTS}, "commands": [command], "seed": "b"}


def first_resolve(body: dict[str, Any]) -> float:
    """On a map that has just been read, so that nothing is remembered from an earlier command."""
    game, loaded = operations.load_request(SYSTEM, "resolve", body)
    resolve(game, *_warm_up(body))
    return seconds(lambda: resolve(game, loaded.state, loaded.commands, loaded.seed))


def _warm_up(body: dict[str, Any]) -> tuple[Any, Any]:
    """Reading a large map empties the processor's caches. This refills them from another map."""
    _, other = operations.load_request(SYSTEM, "resolve", request(10, body["commands"][0]))
    return other.state, other.commands


def _row(name: str, times: tuple[float, float], target: str) -> list[str]:
    large, small = (f"{time * 1e3:.2f} ms" for time in times)
    return [name, large, small, f"{times[0] / times[1]:.2f}", target]


def _compared(measure: Any, command: dict[str, Any]) -> tuple[float, float]:
    large, small = request(100, command), request(10, command)
    return side_by_side(lambda: measure(large), lambda: measure(small))


def whole_request(body: dict[str, Any]) -> float:
    return seconds(lambda: operations.call(SYSTEM, "resolve", body))


def main() -> None:
    rows = [_row(name, _compared(first_resolve, c), "1.2") for name, c in COMMANDS.items()]
    strike = next(iter(COMMANDS.values()))
    rows.append(
        _row(
            "The Strike, with reading and writing the map", _compared(whole_request, strike), "none"
        )
    )
    print_table(["Job", "10,000 cells", "100 cells", "Ratio", "Target, at most"], rows)
