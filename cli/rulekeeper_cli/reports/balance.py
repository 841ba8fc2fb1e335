"""`rulekeeper balance`: how many of a foe give the wanted win rate, under each tactic."""

import argparse
from collections.abc import Iterator
from functools import cache, partial
from typing import Any, NamedTuple

from rulekeeper_cli.analysis import simulations
from rulekeeper_cli.analysis.balance import Reinforcements, bracket
from rulekeeper_cli.analysis.fight_file import load
from rulekeeper_cli.analysis.tactic_runs import BOTH, direction, under_each_tactic
from rulekeeper_cli.reports.formatting import percent, rate_interval
from rulekeeper_cli.reports.odds import assumed
from rulekeeper_cli.reports.simulate import both_rates, span
from rulekeeper_cli.reports.tactic_runs import assumptions_of, runs_as_json, under, verdict
from rulekeeper_cli.terminal import table
from rulekeeper_schemas.operations.replies import SimulateReply

Rows = dict[int, dict[str, SimulateReply]]
"""By the number of foes, and then by tactic."""


class Search(NamedTuple):
    """The result of the search for a number of foes, under one tactic."""

    tactic: str
    numbers: list[int]
    """The two numbers of foes that bracket the wanted rate, or else the nearest limit."""
    best: int
    is_reached: bool


def report(args: argparse.Namespace) -> Iterator[str]:
    fight = load(args.file, args.rules)
    foes, wanted = Reinforcements(fight, args.foe, args.side), args.win_rate
    with simulations.simulator(vars(args)) as simulator:

        @cache
        def played(number: int, tactic: str) -> SimulateReply:
            what = f"{number} x {foes.label}, {tactic}"
            return simulator.with_tactic(tactic).play([foes.fight_with(number)], what)[0][0]

        def rate(number: int, tactic: str) -> float:
            reply = played(number, tactic)
            return reply["wins"][foes.side] / reply["fights"]

        def search(_: simulations.Simulator, tactic: str) -> Search:
            numbers = bracket(partial(rate, tactic=tactic), wanted, foes.fewest, foes.most)
            best = min(numbers, key=lambda number: abs(rate(number, tactic) - wanted))
            return Search(tactic, numbers, best, len(numbers) > 1 or rate(best, tactic) == wanted)

        def as_json(found: Search) -> dict[str, Any]:
            """Reports each number of foes under both tactics, even if only one was asked for."""
            tactics = dict.fromkeys((*BOTH, found.tactic))
            return {
                "foe": foes.foe["id"],
                "side": foes.side,
                "wanted": wanted,
                "tactic": found.tactic,
                "count": found.best,
                "reached": found.is_reached,
                "counts": [
                    {"count": number, **{tactic: played(number, tactic) for tactic in tactics}}
                    for number in found.numbers
                ],
            }

        runs = under_each_tactic(simulator, [foes.fight_with(1)], search)
        numbers = sorted({n for found in runs.by_tactic.values() for n in found.numbers})
        rows = {n: {tactic: played(n, tactic) for tactic in runs.by_tactic} for n in numbers}
        disagreement = next(_disagreements(foes, rows, *runs.pair), None) if runs.pair else None
        if args.json:
            yield from runs_as_json(runs, as_json, disagreement)
            return
    reply, aim = rows[runs.first.best][runs.first.tactic], f"{wanted * 100:g}%"
    yield f"{args.file} ({fight.title})"
    yield from (f"{span(reply)} for each row, seed {reply['seed']}", "")
    for tactic, _, best, is_reached in runs.by_tactic.values():
        won = f"{percent(rate(best, tactic))} {under(runs, tactic)}"
        result = f"With {best} x {foes.label}, {foes.side} wins {won}"
        if is_reached:
            yield f"{result}: the nearest to {aim}."
        else:
            end = "fewest" if best == foes.fewest else "most"
            yield f"No number gives {aim}. {result}, and that is the {end}."
    yield from verdict(runs, disagreement)
    yield ""
    yield from _rates(foes, rows, runs.is_everyone_exempt)
    yield from assumed(assumptions_of(rows[numbers[-1]].values()))


def _disagreements(
    foes: Reinforcements, rows: Rows, tactician: Search, basic: Search
) -> Iterator[str]:
    if tactician.best != basic.best:
        yield f"The number is {tactician.best} under the tactician and {basic.best} under basic."
    rates = [reply["win_rate"][foes.side] for reply in rows[tactician.best].values()]
    if direction(*rates):
        yield f"With {tactician.best} x {foes.label}, {foes.side} wins {both_rates(*rates)}."


def _rates(foes: Reinforcements, rows: Rows, is_everyone_exempt: bool) -> Iterator[str]:
    lines = [(foes.label, "Tactic", f"Won by {foes.side}", "95% interval", "Rounds")]
    for number, replies in rows.items():
        for tactic, reply in replies.items():
            rate, rounds = reply["win_rate"][foes.side], f"{reply['mean_rounds']:.1f}"
            name = "their own" if is_everyone_exempt else tactic
            lines.append((str(number), name, percent(rate["value"]), rate_interval(rate), rounds))
    return table(lines, "><><>")
