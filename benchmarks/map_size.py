"""Whether a command costs more on a large map than on a small one."""

import random
from itertools import product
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


def dungeon(rooms_across: int, *, in_rock: bool) -> dict[str, Any]:
    """Rooms of 6 by 6 squares, cut from rock and joined by passages, or parted by thin walls.

    Every fifth room has a door, and each has some rubble.
    """
    step, rubble = 10 if in_rock else 6, random.Random("rubble")
    span = range(rooms_across * step)
    cells, corners = list(product(span, span)), list(product(span[::step], span[::step]))
    floor = {(x, y) for x, y in cells if max(x % step, y % step) < 6 or 4 in (x % step, y % step)}
    terrain = {"difficult": [[x + 5, y + rubble.randrange(6)] for x, y in corners]}
    walls = []
    if in_rock:
        terrain["solid"] = [[x, y] for x, y in cells if (x, y) not in floor]
    else:
        sides = [(x, y) for x, y in cells if x % step == 5 and y % step != 4]
        walls = [[[x, y], [x + 1, y]] for x, y in sides] + [[[y, x], [y, x + 1]] for x, y in sides]
    doorways = [[[x + 5, y + 4], [x + 6, y + 4]] for x, y in corners[::5]]
    return {
        "grid": "square",
        "bounds": {"columns": [0, span[-1]], "rows": [0, span[-1]]},
        "terrain": terrain,
        "walls": walls,
        "doors": [{"id": f"door{n}", "sides": [side]} for n, side in enumerate(doorways)],
    }


def _dungeon_row(name: str, ground: dict[str, Any], strike: dict[str, Any]) -> list[str]:
    """The map is in the form that `import-map` gives a map of its size."""
    listed = len(ground["walls"]) + sum(map(len, ground["terrain"].values()))
    imported = operations.call(SYSTEM, "import-map", {"map": ground})["map"]
    small = request(10, strike)
    large = small | {"state": {"map": imported, "combatants": COMBATANTS}}
    times = side_by_side(lambda: whole_request(large), lambda: whole_request(small))
    return _row(f"That Strike {name}, compact ({listed:,} listed)", times, "5")


def main() -> None:
    rows = [_row(name, _compared(first_resolve, c), "1.2") for name, c in COMMANDS.items()]
    strike = next(iter(COMMANDS.values()))
    times = _compared(whole_request, strike)
    rows.append(_row("The Strike, with reading and writing the map", times, "none"))
    rows.append(_dungeon_row("in a dungeon of rock", dungeon(13, in_rock=True), strike))
    rows.append(_dungeon_row("in a dungeon of thin walls", dungeon(31, in_rock=False), strike))
    print_table(["Job", "10,000 cells", "100 cells", "Ratio", "Target, at most"], rows)
