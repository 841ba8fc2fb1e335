"""`rulekeeper balance`: a number of foes, and what each tactic makes of it."""

import argparse
from collections.abc import Iterator
from functools import cache

from rulekeeper_cli.analysis import simulations
from rulekeeper_cli.analysis.balance import Reinforcements, bracket
from rulekeeper_cli.analysis.fight_file import load
from rulekeeper_cli.commands.flags import TACTICS
from rulekeeper_cli.reports.formatting import json_lines, percent, rate_interval
from rulekeeper_cli.reports.odds import assumed
from rulekeeper_cli.reports.simulate import span
from rulekeeper_cli.terminal import table
from rulekeeper_schemas.operations.replies import SimulateReply


def report(given: argparse.Namespace) -> Iterator[str]:
    fight = load(given.file, given.rules)
    foes, wanted = Reinforcements(fight, given.foe, given.side), given.win_rate
    with simulations.simulator(vars(given)) as simulator:
        searched = simulator.tactic_of(fight)

        @cache
        def played(number: int, tactic: str) -> SimulateReply:
            what = f"{number} x {foes.label}, {tactic}"
            variant = foes.fight_with(number)
            return simulator.with_tactic(tactic).play([variant], what)[0][0]

        def rate_with(number: int) -> float:
            reply = played(number, searched)
            return reply["wins"][foes.side] / reply["fights"]

        numbers = bracket(rate_with, wanted, foes.fewest, foes.most)
        best = min(numbers, key=lambda number: abs(rate_with(number) - wanted))
        rows = {n: {tactic: played(n, tactic) for tactic in TACTICS} for n in numbers}
    is_reached = len(numbers) > 1 or rate_with(best) == wanted
    if given.json:
        found = {"foe": foes.foe["id"], "side": foes.side, "wanted": wanted, "tactic": searched}
        around = [{"count": number, **replies} for number, replies in rows.items()]
        yield from json_lines({**found, "count": best, "reached": is_reached, "counts": around})
        return
    reply = rows[best][searched]
    yield f"{given.file} ({fight.title})"
    yield from (f"{span(reply)} for each row, seed {reply['seed']}", "")
    aim = f"{wanted * 100:g}%"
    result = f"With {best} x {foes.label}, {foes.side} wins {percent(rate_with(best))}"
    if is_reached:
        yield f"{result} under the {searched} tactic: the nearest to {aim}."
    else:
        end = "fewest" if best == foes.fewest else "most"
        yield f"No number gives {aim}. {result} under the {searched} tactic, and that is the {end}."
    yield ""
    yield from _rates(foes, rows)
    used = (
        text for replies in rows.values() for r in replies.values() for text in r["assumptions"]
    )
    yield from assumed(list(dict.fromkeys(used)))


def _rates(foes: Reinforcements, rows: dict[int, dict[str, SimulateReply]]) -> Iterator[str]:
    lines = [(foes.label, "Tactic", f"Won by {foes.side}", "95% interval", "Rounds")]
    for number, replies in rows.items():
        for tactic, reply in replies.items():
            rate, rounds = reply["win_rate"][foes.side], f"{reply['mean_rounds']:.1f}"
            lines.append((str(number), tactic, percent(rate["value"]), rate_interval(rate), rounds))
    return table(lines, "><><>")
