"""The tactician in mirror fights, against scripts and other settings.

`python -m benchmarks.tactics PARTIES FIGHTS` sets the counts.
"""

import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any, NamedTuple

from benchmarks import rivals
from benchmarks.parties import SIDES, Json, mirrored, published_parties, random_party
from benchmarks.timing import print_table
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.runtime.policy import Policy
from rulekeeper.simulate import interval
from rulekeeper_schemas.operations import load_request
from rulekeeper_schemas.operations.analysis import simulation_of

WILDS = "shattered-wilds"
OLD, NEW = {"edition": "2025-07"}, {"edition": "2026-02"}
SCRIPTS: dict[str, Policy[Any]] = {
    "Waiting": rivals.Waiting(("vp",), beyond_movement=1),
    "Waiting to Charge": rivals.Waiting(("vp", "fp", "sp"), beyond_movement=2),
    "Kiting": rivals.Kiting(),
}


class Setting(NamedTuple):
    name: str
    system: str
    rules: Json
    on_map: bool


SETTINGS = (
    Setting("2025-07", WILDS, OLD, on_map=False),
    Setting("2026-02", WILDS, NEW, on_map=False),
    Setting("2025-07, map", WILDS, OLD, on_map=True),
    Setting("2026-02, map", WILDS, NEW, on_map=True),
    Setting("3d6", "3d6", {}, on_map=False),
)


def rivals_in(setting: Setting) -> Iterator[tuple[str, Any]]:
    """Each with its `tactic`. One that is in `SCRIPTS` is played by that."""
    yield from ((name, "tactician") for name in SCRIPTS if setting.on_map)
    yield "basic", "basic"
    if setting.system == "3d6":
        for level in (1, 2, 3):
            yield f"Extra strength {level}", {"attack": {"type": "hit", "extra_strength": level}}
        yield "Never defending", {"defend": "never"}
        return
    for attack in ("strike", "stun", "feint", "trip"):
        yield f"Only {attack.title()}", {"base": "tactician", "attack": {"type": attack}}
    yield "No feat, spell or die", {"spend": "never"}
    yield "Never defending", {"defend": "never"}
    if setting.on_map:
        yield "Holding", {"stance": "hold"}
        yield "Charging", {"stance": "charge"}
        yield "Keeping its range", {"stance": "keep_range"}


def parties_in(setting: Setting, count: int) -> list[list[Json]]:
    published = published_parties() if setting.system == WILDS else []
    return published + [random_party(setting.system, n) for n in range(count - len(published))]


def score(setting: Setting, fights: int, rival: tuple[str, Any], party: tuple[int, Any]) -> float:
    """The tactician's wins against its mirror image. A fight that nobody wins is half of one.

    It plays each seed from both sides, so that the luck of the dice favours neither.
    """
    (name, tactic), (number, members), won = rival, party, 0.0
    for side in SIDES:
        state = mirrored(members, number, on_map=setting.on_map)
        for who in state["combatants"]:
            who["tactic"] = "tactician" if who["side"] == side else tactic
        body = {"rules": setting.rules, "state": state, "seed": f"mirror{number}", "max_rounds": 20}
        game, request = load_request(setting.system, "simulate", body)
        if name in SCRIPTS:
            _hand_over(game, SCRIPTS[name], but_for=side)
        tally = simulation_of(game, request).run(0, fights // 2)
        won += tally.wins[side] + (tally.draws + tally.unfinished) / 2
    return won


def _hand_over(game: AnyGame, script: Policy[Any], but_for: str) -> None:
    def policy_for(combatant: Any) -> Any:
        return script if combatant.side in SIDES and combatant.side != but_for else game.tactician

    game.policy_for = policy_for  # type: ignore[method-assign]


def main(parties: int = 6, fights: int = 40) -> None:
    rows: dict[str, dict[str, str]] = {}
    with ProcessPoolExecutor() as pool:
        for setting in SETTINGS:
            everyone = list(enumerate(parties_in(setting, parties)))
            played = len(everyone) * fights
            for rival in rivals_in(setting):
                won = sum(pool.map(partial(score, setting, fights, rival), everyone))
                low, high = interval(round(won), played)
                cell = f"{won / played:.0%} ({low * 100:.0f} to {high * 100:.0f})"
                rows.setdefault(rival[0], {})[setting.name] = cell
    names = [setting.name for setting in SETTINGS]
    cells = [[rival, *(row.get(name, "") for name in names)] for rival, row in rows.items()]
    print_table(["The tactician beats", *names], cells)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
