"""`rulekeeper simulate`: win rates, a histogram of rounds, who goes down, and what each did."""

import argparse
from collections.abc import Iterator

from rulekeeper.core.names import title
from rulekeeper_cli.analysis import simulations
from rulekeeper_cli.analysis.comparison import uses_of
from rulekeeper_cli.analysis.fight_file import UsageError, load
from rulekeeper_cli.analysis.tactic_runs import direction, under_each_tactic
from rulekeeper_cli.reports.formatting import bar, percent, pool_name, rate_interval
from rulekeeper_cli.reports.odds import assumed
from rulekeeper_cli.reports.tactic_runs import assumptions_of, runs_as_json, under, verdict
from rulekeeper_cli.terminal import table
from rulekeeper_schemas.operations.replies import SimulateReply, WinRate


def report(args: argparse.Namespace) -> Iterator[str]:
    fight, flags = load(args.file, args.rules), vars(args)
    if args.replay is not None:
        if args.fights is not None or args.first_fight is not None:
            raise UsageError("--replay plays one fight: leave out --fights and --first-fight.")
        flags = {**flags, "cluster": None}

    def play(simulator: simulations.Simulator, tactic: str) -> SimulateReply:
        if args.replay is None:
            return simulator.play([fight], tactic)[0][0]
        return simulations.replay(fight, simulator.flags, args.replay)

    with simulations.simulator(flags) as simulator:
        runs = under_each_tactic(simulator, [fight], play)
    disagreement = next(_disagreements(*runs.pair), None) if runs.pair else None
    if args.json:
        yield from runs_as_json(runs, dict, disagreement)
        return
    yield f"{span(runs.first)} of {args.file} ({fight.title}), seed {runs.first['seed']}"
    if args.replay is None:
        yield from verdict(runs, disagreement)
    for tactic, reply in runs.by_tactic.items():
        yield from ("", f"== Played {under(runs, tactic)} ==", "")
        yield from (
            _figures(fight.labels, reply) if reply["events"] is None else _replay_lines(reply)
        )
    yield from assumed(assumptions_of(runs.by_tactic.values()))


def _disagreements(tactician: SimulateReply, basic: SimulateReply) -> Iterator[str]:
    for side, rate in tactician["win_rate"].items():
        if direction(rate, other := basic["win_rate"][side]):
            yield f"The win rate of {side} is {both_rates(rate, other)}."


def both_rates(tactician: WinRate, basic: WinRate) -> str:
    one, other = percent(tactician["value"]), percent(basic["value"])
    return f"{one} under the tactician and {other} under basic"


def _replay_lines(reply: SimulateReply) -> Iterator[str]:
    yield from (event["text"] for event in reply["events"] or ())
    winners = [f"Won by {side}" for side, wins in reply["wins"].items() if wins]
    ending = winners[0] if winners else "A draw" if reply["draws"] else "Unfinished"
    yield from ("", f"{ending} in round {reply['total_rounds']}.")


def span(reply: SimulateReply) -> str:
    first, count = reply["first_fight"], reply["fights"]
    if count == 1:
        return f"Fight {first}"
    return f"Fights {first:,} to {first + count - 1:,}" if first else f"{count:,} fights"


def _figures(labels: dict[str, str], reply: SimulateReply) -> Iterator[str]:
    fights = reply["fights"]

    def row(name: str, count: int) -> tuple[str, str, str]:
        return name, f"{count:,}", percent(count / fights)

    yield from table(
        [
            ("Won by", "Fights", "Rate", "95% interval"),
            *(
                (*row(side, reply["wins"][side]), rate_interval(rate))
                for side, rate in reply["win_rate"].items()
            ),
            (*row("(draw)", reply["draws"]), ""),
            (*row("(unfinished)", reply["unfinished"]), ""),
        ],
        "<>><",
    )
    lengths = {length["rounds"]: length["fights"] for length in reply["lengths"]}
    tallest = max(lengths.values())
    yield from ("", f"A fight lasts {reply['mean_rounds']:.2f} rounds on average.")
    rounds = [(*row(str(n), count), bar(count / tallest)) for n, count in lengths.items()]
    yield from table([("Rounds", "Fights", "Share", ""), *rounds], ">>><")
    yield ""
    downs = [(*row(labels[who], n), bar(n / fights)) for who, n in reply["downs"].items()]
    yield from table([("Down at the end", "Fights", "Share", ""), *downs], "<>><")
    yield ""
    yield from _points(labels, reply)
    yield from ("", "Actions and feats used, in an average fight")
    yield from table(_uses(labels, reply), "<<")


def _points(labels: dict[str, str], reply: SimulateReply) -> Iterator[str]:
    def means(totals: dict[str, int]) -> str:
        return " / ".join(f"{total / reply['fights']:4.1f}" for total in totals.values())

    everyone = reply["combatants"]
    pools = " / ".join(map(pool_name, next(iter(everyone.values()))["points_left"]))
    rows = [
        (labels[who], *map(means, (own["damage_dealt"], own["damage_taken"], own["points_left"])))
        for who, own in everyone.items()
    ]
    yield f"{pools}, in an average fight"
    yield from table([("", "Damage dealt", "Damage taken", "Points left"), *rows], "<>>>", gap=4)


def _uses(labels: dict[str, str], reply: SimulateReply) -> Iterator[tuple[str, str]]:
    for who, own in reply["combatants"].items():
        uses = uses_of(own).most_common()
        means = [(title(name), total / reply["fights"]) for name, total in uses]
        listed = [f"{name} {mean:.2f}" if mean >= 0.01 else f"{name} <0.01" for name, mean in means]
        yield labels[who], ", ".join(listed) or "None"
