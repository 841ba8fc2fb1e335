"""The engine in process, against the d20 and icepool libraries."""

import subprocess
import sys
import time
from fractions import Fraction
from pathlib import Path
from typing import Any

import d20
from ruamel.yaml import YAML

from benchmarks.timing import print_table, seconds, side_by_side
from rulekeeper import ShatteredWilds
from rulekeeper.core.game import standalone_check
from rulekeeper.core.model.commands import Command
from rulekeeper.core.runtime.dice_source import Seeded
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.shattered_wilds.rules.standalone_checks import QuickCheck
from rulekeeper_schemas import operations
from rulekeeper_schemas.operations.analysis import simulation_of
from tests.engine import icepool_models

ROOT = Path(__file__).resolve().parents[1]
ATTACKS = {"strike", "stun", "hit"}
NO_DAMAGE = Fraction(196469731, 429981696)
FOUR_DICE_STRIKE = {
    "rules": {"edition": "2026-02"},
    "state": {
        "combatants": [
            {"id": "a", "level": 2, "stats": {"str": 4, "int": 5, "fortune": 4}},
            {"id": "b", "stats": {"body": 2, "toughness": 3}},
        ]
    },
    "command": {
        "type": "strike",
        "actor": "a",
        "target": "b",
        "extra": "int",
        "luck": True,
        "choices": {"b": {"defense": "dodge", "shrug_off": True}},
    },
}


def our_odds() -> None:
    reply = operations.call("shattered-wilds", "odds", FOUR_DICE_STRIKE)
    assert Fraction(reply["damage"]["b"]["vp"]["distribution"][0]["exact"]) == NO_DAMAGE


def icepool_odds() -> None:
    models: Any = icepool_models
    damage = models.strike(4, 5, new=True, toughness=3, limits=(5, 4))
    assert models.chances(damage)[0] == NO_DAMAGE


def cold(function: str) -> float:
    """The first call in a new process, after its imports and its schemas are ready."""
    code = (
        "from benchmarks.engine import *; "
        "operations.load_request('shattered-wilds', 'odds', FOUR_DICE_STRIKE); "
        f"print(seconds({function}))"
    )
    return float(subprocess.check_output([sys.executable, "-c", code], cwd=ROOT))


def d20_roll() -> float:
    return seconds(lambda: d20.roll("2d12+5"), 3000)


def seeded_check() -> float:
    game = ShatteredWilds.under()
    return seconds(
        lambda: standalone_check.check(game, QuickCheck(modifier=5, dc=15), "bench", 7), 3000
    )


def simulated_attacks(system: str, fights: int = 20) -> list[tuple[float, float]]:
    """An attack in the example fight: alone, then with its share of everything else in a fight."""
    state = YAML(typ="safe").load(ROOT / "examples" / f"{system}-4v6.yaml")["state"]
    request = operations.load_request(system, "simulate", {"state": state, "seed": "bench"})
    simulation = simulation_of(*request)
    played: list[list[Command]] = [[] for _ in range(fights)]
    for k, commands in enumerate(played):
        simulation.run(k, 1, on_command=commands.append)
    attacks = sum(command.type in ATTACKS for commands in played for command in commands)

    def alone() -> float:
        spent = 0.0
        for k, commands in enumerate(played):
            opening, seed = simulation.setup(k)
            fight = Fight(simulation.game, opening, Seeded(seed), interactive=False)
            for command in commands:
                start = time.perf_counter()
                fight.perform(command)
                spent += (time.perf_counter() - start) * (command.type in ATTACKS)
        return spent / attacks

    def all_in() -> float:
        return seconds(lambda: simulation.run(0, fights)) / attacks

    return [side_by_side(alone, d20_roll), side_by_side(all_in, d20_roll)]


def _row(name: str, against: str, times: tuple[float, float], target: str) -> list[str]:
    scale, unit = (1e3, "ms") if times[1] > 1e-3 else (1e6, "µs")
    ours, theirs = (f"{time * scale:.1f} {unit}" for time in times)
    return [name, ours, f"{theirs} ({against})", f"{times[0] / times[1]:.2f}", target]


def main() -> None:
    from_cold = side_by_side(lambda: cold("our_odds"), lambda: cold("icepool_odds"), 5)
    warm = side_by_side(lambda: seconds(our_odds, 5), lambda: seconds(icepool_odds))
    wilds, three_d6 = map(simulated_attacks, ("shattered-wilds", "3d6"))
    rows = [
        _row("Seeded check", "d20", side_by_side(seeded_check, d20_roll), "1"),
        _row("Simulated attack, Shattered Wilds", "d20", wilds[0], "4"),
        _row("Simulated attack, 3d6", "d20", three_d6[0], "4"),
        _row("Whole fights over their attacks, Shattered Wilds", "d20", wilds[1], "none"),
        _row("Whole fights over their attacks, 3d6", "d20", three_d6[1], "none"),
        _row("Odds, cold", "icepool", from_cold, "1"),
        _row("Odds, warm", "icepool", warm, "0.33"),
    ]
    print_table(["Job", "Rulekeeper", "Beside it", "Ratio", "Target, at most"], rows)


if __name__ == "__main__":
    main()
