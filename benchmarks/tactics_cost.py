"""What the tactician costs beside `basic`, and `advise` beside a Strike. All in process."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any, Final

from ruamel.yaml import YAML

from benchmarks.tactics import TABLES, Json, random_party
from benchmarks.timing import print_table, seconds
from rulekeeper.analysis import readings
from rulekeeper.analysis.tactician.coarse_dice import coarse_split
from rulekeeper.analysis.tactician.memory import remembered
from rulekeeper_schemas.operations import call, load_request
from rulekeeper_schemas.operations.analysis import simulation_of

EXAMPLE: Final = Path(__file__).resolve().parents[1] / "examples/shattered-wilds-map.yaml"
CASTER, FOE = "miriel", "ogre"
PARTIES: Final = 3
BATCH: Final = 10
FIGHTS: Final = 200
"""As many as the panel's Simulate plays."""
ADVISED_FIGHTS: Final = 3
ROUNDS: Final = 7


def random_state(system: str, number: int, example: Json | None) -> Json:
    """Four against six. With an example, they take its map and its places."""
    combatants = [
        {**member, "id": f"c{place}", "side": "party" if place < 4 else "foes"}
        for place, member in enumerate(random_party(system, number, size=10))
    ]
    if example is None:
        return {"combatants": combatants}
    pairs = zip(combatants, example["combatants"], strict=True)
    return {"map": example["map"], "combatants": [{**one, "at": its["at"]} for one, its in pairs]}


def run_times(system: str, rules: Json, state: Json) -> list[tuple[float, float]]:
    """Of tacticians and of `basic`, for each batch of one run that starts with empty caches."""
    body = {"rules": rules, "state": state, "seed": "bench"}
    tactician, basic = (
        simulation_of(*load_request(system, "simulate", {**body, "tactic": tactic}))
        for tactic in ("tactician", "basic")
    )
    remembered.clear()
    return [
        (seconds(partial(tactician.run, k, BATCH)), seconds(partial(basic.run, k, BATCH)))
        for k in range(0, FIGHTS, BATCH)
    ]


def fight_row(title: str, system: str, rules: Json, states: Sequence[Json]) -> list[str]:
    runs = [run_times(system, rules, state) for state in states]
    cells = []
    for batches in (slice(1), slice(None), slice(-5, None)):
        times = [pair for run in runs for pair in run[batches]]
        ours, theirs = map(sum, zip(*times, strict=True))
        cells.append(f"{ours / theirs:.1f} ({ours / len(times) / BATCH * 1e3:.0f} ms)")
    return [title, *cells, "25" if "map" in states[0] else "10"]


def fight_rows(example: Json) -> Iterator[list[str]]:
    for ground in (None, example["state"]):
        for title, (system, rules) in TABLES.items():
            if ground and system == "3d6":
                continue  # That game has no rules for moving.
            states = [random_state(system, number, ground) for number in range(PARTIES)]
            yield fight_row(f"{title}, on a map" if ground else title, system, rules, states)
    title = "The map example, with feats and spells"
    yield fight_row(title, example["system"], example["rules"], [example["state"]])


def states_before_the_casters_commands(example: Json, number: int) -> list[Json]:
    system, body = example["system"], {"rules": example["rules"], "state": example["state"]}
    one = {"tactic": "tactician", "fights": 1, "first_fight": number, "replay": True}
    replay = call(system, "simulate", {**body, **one, "seed": "bench"})["replay"]
    state, states = replay["state"], []
    for command in replay["commands"]:
        if command.get("actor") == CASTER:
            states.append(state)
        state = call(system, "resolve", {**replay, "state": state, "commands": [command]})["state"]
    return states


def forget_dice() -> None:
    """And the trials. The tables of how dice fall serve every party, so a process soon has them."""
    remembered.clear()
    for table in (readings.ways_of, readings.split, coarse_split):
        table.cache_clear()


def advice_rows(example: Json) -> list[list[str]]:
    system, body = example["system"], {"rules": example["rules"], "state": example["state"]}
    strike: Any = {"type": "strike", "actor": CASTER, "target": FOE, "distance": 1}
    resolve = partial(call, system, "resolve", {**body, "commands": [strike], "seed": "a"})

    def in_strikes(state: Json, forget: Callable[[], None] = lambda: None) -> float:
        forget()
        advise = partial(call, system, "advise", {**body, "state": state, "actor": CASTER})
        before = seconds(resolve, 10)
        return 2 * seconds(advise) / (before + seconds(resolve, 10))

    new_process: list[float] = []
    new_party: list[float] = []
    later: list[float] = []
    for number in range(ADVISED_FIGHTS):
        opening, *rest = states_before_the_casters_commands(example, number)
        new_process += [in_strikes(opening, forget_dice) for _ in range(ROUNDS)]
        new_party += [in_strikes(opening, remembered.clear) for _ in range(ROUNDS)]
        later += map(in_strikes, rest)
    kinds = {
        "The first of a process, with no dice tables yet": new_process,
        "The first of a fight, with no trial remembered": new_party,
        "Each later one of that fight": later,
        "The same again": [in_strikes(opening) for _ in range(ROUNDS)],
    }
    return [
        [title, str(len(ratios)), f"{median(ratios):.0f}", f"{max(ratios):.0f}"]
        for title, ratios in kinds.items()
    ]


def main() -> None:
    example = YAML(typ="safe").load(EXAMPLE)
    header = ["The first 10 fights", f"All {FIGHTS}", "The last 50", "Target, at most"]
    print_table(["4 against 6, over basic", *header], list(fight_rows(example)))
    print()
    print_table(
        ["advise, in Strikes (target 50)", "Requests", "Median", "Most"], advice_rows(example)
    )


if __name__ == "__main__":
    main()
