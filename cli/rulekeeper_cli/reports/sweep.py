"""`rulekeeper sweep`: each side's win rate at each value, with its interval."""

import argparse
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from rulekeeper_cli.analysis import simulations, sweep
from rulekeeper_cli.analysis.fight_file import load
from rulekeeper_cli.analysis.tactic_runs import direction, under_each_tactic
from rulekeeper_cli.reports.chart import Chart
from rulekeeper_cli.reports.formatting import percent, rate_interval
from rulekeeper_cli.reports.odds import assumed
from rulekeeper_cli.reports.simulate import both_rates, span
from rulekeeper_cli.reports.tactic_runs import assumptions_of, runs_as_json, under, verdict
from rulekeeper_cli.terminal import table
from rulekeeper_schemas.operations.replies import SimulateReply, WinRate

SCALE_WIDTH: Final = 40
NO_EFFECT: Final = (
    "Warning: every fight went the same way at every value. Check the spelling of --vary, and "
    "that the tactic ever uses this number."
)
TRENDS: Final = {1: "rises", -1: "falls", 0: "stays within noise"}


class Swept(NamedTuple):
    by_value: dict[int, SimulateReply]
    fights_changed: int


def report(args: argparse.Namespace) -> Iterator[str]:
    fight = load(args.file, args.rules)
    variants = sweep.variants(fight, args.vary, args.values)
    chart = Chart(args.chart) if args.chart else None

    def play(simulator: simulations.Simulator, tactic: str) -> Swept:
        replies, counts = simulator.play(variants, tactic)
        return Swept(dict(zip(args.values, replies, strict=True)), counts.differing)

    def as_json(swept: Swept) -> dict[str, Any]:
        rows = [{"value": value, "simulate": reply} for value, reply in swept.by_value.items()]
        return {"vary": args.vary, "values": rows, "fights_changed": swept.fights_changed}

    with simulations.simulator(vars(args)) as simulator:
        runs = under_each_tactic(simulator, variants, play)
    disagreement = next(_disagreements(*runs.pair), None) if runs.pair else None
    firsts = [swept.by_value[args.values[0]] for swept in runs.by_tactic.values()]
    varied, first = ", ".join(args.vary), firsts[0]
    heading = (
        f"{args.file} ({fight.title})",
        f"{span(first)} at each value, seed {first['seed']}",
    )
    if chart:
        curves = {under(runs, tactic): swept.by_value for tactic, swept in runs.by_tactic.items()}
        chart.draw(curves, varied, heading)
    if args.json:
        yield from runs_as_json(runs, as_json, disagreement)
        return
    yield from (*heading, f"Varied: {varied}")
    yield from verdict(runs, disagreement)
    for tactic, swept in runs.by_tactic.items():
        yield from ("", f"== Played {under(runs, tactic)} ==")
        if len(variants) > 1 and not swept.fights_changed:
            yield from ("", NO_EFFECT)
        for side in first["wins"]:
            yield ""
            yield from _rates(side, swept.by_value)
    yield from assumed(assumptions_of(firsts))


def _disagreements(tactician: Swept, basic: Swept) -> Iterator[str]:
    """Sentences on where the tactics differ: for each side, the trend first, then the rates."""
    values = list(basic.by_value)
    for side in basic.by_value[values[0]]["wins"]:
        ours, theirs = (
            [reply["win_rate"][side] for reply in swept.by_value.values()]
            for swept in (tactician, basic)
        )
        one, other = (TRENDS[direction(rates[0], rates[-1])] for rates in (ours, theirs))
        if one != other:
            yield (
                f"From {values[0]} to {values[-1]}, the win rate of {side} {one} under the "
                f"tactician and {other} under basic."
            )
        for value, *rates in zip(values, ours, theirs, strict=True):
            if direction(*rates):
                yield f"At {value}, {side} wins {both_rates(*rates)}. Its rate {one} under both."


def _rates(side: str, by_value: dict[int, SimulateReply]) -> Iterator[str]:
    scale = f"0%{'50%':^{SCALE_WIDTH - 3}}100%"
    rows = [("Value", f"Won by {side}", "95% interval", "Rounds", scale)]
    for value, reply in by_value.items():
        rate, rounds = reply["win_rate"][side], f"{reply['mean_rounds']:.1f}"
        rows.append((str(value), percent(rate["value"]), rate_interval(rate), rounds, _drawn(rate)))
    return table(rows, ">><><")


def _drawn(rate: WinRate) -> str:
    low, value, high = (round(n * SCALE_WIDTH) for n in (rate["low"], rate["value"], rate["high"]))
    marks = f"{' ' * low}{'-' * (value - low)}o{'-' * (high - value)}"
    return f"|{marks:<{SCALE_WIDTH + 1}}|"
