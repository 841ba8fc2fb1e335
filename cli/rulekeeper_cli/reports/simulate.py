"""`rulekeeper simulate`: win rates, a histogram of rounds, who goes down, and what each did."""

import argparse
from collections import Counter
from collections.abc import Iterator

from rulekeeper.core.text.names import title
from rulekeeper_cli.analysis import simulations
from rulekeeper_cli.analysis.fight_file import UsageError, load
from rulekeeper_cli.reports.formatting import bar, json_lines, percent, pool_name, rate_interval
from rulekeeper_cli.reports.odds import assumed
from rulekeeper_cli.terminal import table
from rulekeeper_schemas.operations.replies import SimulateReply


def report(given: argparse.Namespace) -> Iterator[str]:
    fight = load(given.file, given.rules)
    if given.replay is None:
        with simulations.simulator(vars(given)) as simulator:
            (reply,), _ = simulator.play([fight])
    elif given.fights is None and given.first_fight is None:
        reply = simulations.replay(fight, vars(given), given.replay)
    else:
        raise UsageError("--replay plays one fight: leave out --fights and --first-fight.")
    if given.json:
        yield from json_lines(reply)
        return
    yield f"{span(reply)} of {given.file} ({fight.title}), seed {reply['seed']}"
    yield ""
    if reply["events"] is None:
        yield from _figures(fight.labels, reply)
    else:
        yield from (event["text"] for event in reply["events"])
        winners = [f"Won by {side}" for side, wins in reply["wins"].items() if wins]
        ending = winners[0] if winners else "A draw" if reply["draws"] else "Unfinished"
        yield from ("", f"{ending} in round {reply['total_rounds']}.")
    yield from assumed(reply["assumptions"])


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
        # A feat that is an action is in both.
        uses = Counter(own["actions"] | own["feats"]).most_common()
        means = [(title(name), total / reply["fights"]) for name, total in uses]
        listed = [f"{name} {mean:.2f}" if mean >= 0.01 else f"{name} <0.01" for name, mean in means]
        yield labels[who], ", ".join(listed) or "None"
