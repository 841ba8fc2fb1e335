"""`rulekeeper simulate`: win rates, a histogram of rounds, and who goes down."""

import argparse
from collections.abc import Iterator

from rulekeeper_schemas.replies import SimulateReply
from rulekeeper_service.analysis import playing
from rulekeeper_service.analysis.fight_file import load
from rulekeeper_service.analysis.odds_report import assumed
from rulekeeper_service.analysis.terminal import UsageError, bar, json_lines, percent, table


def report(given: argparse.Namespace) -> Iterator[str]:
    setting = load(given.file, given.rules)
    if given.replay is None:
        (reply,), _ = playing.play([setting], vars(given))
    elif given.fights is None and given.first_fight is None:
        reply = playing.replay(setting, vars(given), given.replay)
    else:
        raise UsageError("--replay plays one fight: leave out --fights and --first-fight.")
    if given.json:
        yield from json_lines(reply)
        return
    yield f"{span(reply)} of {given.file} ({setting.title}), seed {reply['seed']}"
    yield ""
    if reply["events"] is None:
        yield from _figures(setting.labels, reply)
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
                (*row(side, reply["wins"][side]), f"{rate['low']:.1%} to {rate['high']:.1%}")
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
