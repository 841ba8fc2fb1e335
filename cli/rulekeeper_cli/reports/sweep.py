"""`rulekeeper sweep`: each side's win rate at each value, with its interval."""

import argparse
from collections.abc import Iterator
from typing import Final

from rulekeeper_cli.analysis import simulations, sweep
from rulekeeper_cli.analysis.fight_file import load
from rulekeeper_cli.reports.chart import Chart
from rulekeeper_cli.reports.formatting import json_lines, percent, rate_interval
from rulekeeper_cli.reports.odds import assumed
from rulekeeper_cli.reports.simulate import span
from rulekeeper_cli.terminal import table
from rulekeeper_schemas.operations.replies import SimulateReply, WinRate

SCALE_WIDTH: Final = 40
NO_EFFECT: Final = (
    "Warning: every fight went the same way at every value. Check the spelling of --vary, and "
    "that the tactic ever uses this number."
)


def report(given: argparse.Namespace) -> Iterator[str]:
    fight = load(given.file, given.rules)
    variants = sweep.variants(fight, given.vary, given.values)
    chart = Chart(given.chart) if given.chart else None
    with simulations.simulator(vars(given)) as simulator:
        replies, counts = simulator.play(variants)
    by_value = dict(zip(given.values, replies, strict=True))
    varied, first = ", ".join(given.vary), replies[0]
    heading = (
        f"{given.file} ({fight.title})",
        f"{span(first)} at each value, {simulator.tactic_of(fight)} tactic, seed {first['seed']}",
    )
    if chart:
        chart.draw(by_value, varied, heading)
    if given.json:
        rows = [{"value": value, "simulate": reply} for value, reply in by_value.items()]
        yield from json_lines(
            {"vary": given.vary, "values": rows, "fights_changed": counts.differing}
        )
        return
    yield from (*heading, f"Varied: {varied}")
    if len(replies) > 1 and not counts.differing:
        yield from ("", NO_EFFECT)
    for side in first["wins"]:
        yield ""
        yield from _rates(side, by_value)
    yield from assumed(first["assumptions"])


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
