"""`rulekeeper odds`: a table, and a histogram for each pool that can be hurt."""

import argparse
import textwrap
from collections.abc import Iterable, Iterator
from fractions import Fraction

from rulekeeper.core.names import title
from rulekeeper_cli.analysis import odds_queries
from rulekeeper_cli.analysis.fight_file import load
from rulekeeper_cli.analysis.odds_queries import OddsQuery, OddsResult
from rulekeeper_cli.reports.formatting import bar, json_lines, percent, pool_name
from rulekeeper_cli.terminal import table
from rulekeeper_schemas.operations.replies import DamageOdds, OddsReply, Probability


def report(args: argparse.Namespace) -> Iterator[str]:
    fight = load(args.file, args.rules)
    asked = [] if args.actors or args.targets or args.action else odds_queries.listed_in_file(fight)
    asked = asked or odds_queries.attacks(fight, args.actors, args.targets, args.action)
    results = [odds_queries.find_odds(fight, one, strict=one.node is not None) for one in asked]
    if not any(result.reply for result in results):
        odds_queries.find_odds(fight, asked[0], strict=True)
    pairs = list(zip(asked, results, strict=True))
    if args.json:
        is_single = asked[0].node == fight.top.at("command")
        listed = [{"command": one.command, **result._asdict()} for one, result in pairs]
        yield from json_lines(results[0].reply if is_single else {"odds": listed})
        return
    labels = fight.labels
    yield f"Exact odds in {args.file} ({fight.title})"
    if len(pairs) > 1:
        yield ""
        rows = [_summary_row(labels, *pair) for pair in pairs]
        yield from table([("Command", "Success", "Mean damage"), *rows], "<><")
    for query, (reply, problem) in pairs:
        yield from ("", _heading(labels, query))
        if reply:
            yield from _detail(labels, reply)
        elif problem:
            yield f"  No odds: {problem['detail']}"
    yield from assumed(next(reply["assumptions"] for reply, _ in results if reply))


def assumed(assumptions: Iterable[str]) -> Iterator[str]:
    yield from ("", "Assumptions")
    for text in assumptions:
        yield from textwrap.wrap(text, 96, initial_indent="  - ", subsequent_indent="    ")


def _heading(labels: dict[str, str], query: OddsQuery) -> str:
    participants, terms = " on ".join(query.participants(labels)), query.terms
    return (
        query.action
        + (f": {participants}" if participants else "")
        + (f" ({terms})" if terms else "")
    )


def _chance(probability: Probability) -> str:
    return percent(Fraction(probability["exact"]))


def _damage_taken(reply: OddsReply) -> list[tuple[str, str, DamageOdds]]:
    return [
        (who, pool_name(pool), odds)
        for who, pools in reply["damage"].items()
        for pool, odds in pools.items()
        if Fraction(odds["mean_exact"])
    ]


def _summary_row(labels: dict[str, str], query: OddsQuery, result: OddsResult) -> tuple[str, ...]:
    heading, reply = _heading(labels, query), result.reply
    if reply is None:
        return heading, "no odds", ""
    means = [
        f"{odds['mean']:.2f} {pool}"
        + ("" if who == query.command.get("target") else f" to {labels.get(who, who)}")
        for who, pool, odds in _damage_taken(reply)
    ]
    return heading, _chance(reply["success"]) if reply["success"] else "", ", ".join(means)


def _detail(labels: dict[str, str], reply: OddsReply) -> Iterator[str]:
    if success := reply["success"]:
        yield f"  Success: {_chance(success)} ({success['exact']})"
    for who, pool, odds in _damage_taken(reply):
        yield f"  {pool} damage to {labels.get(who, who)}: mean {odds['mean']:.2f}"
        rows = [
            (str(row["amount"]), _chance(row), bar(row["value"]), row["exact"])
            for row in odds["distribution"]
        ]
        yield from table(rows, ">><<", "    ")
    for who, chances in reply["conditions"].items():
        for name, chance in chances.items():
            bearing = f"{labels.get(who, who)} is {title(name)}"
            yield f"  {bearing}: {_chance(chance)} ({chance['exact']})"
    for kind, inputs in (("dice", reply["unused_dice"]), ("choice", reply["unused_choices"])):
        for unused in inputs:
            whose = labels.get(unused["who"], unused["who"])
            yield f"  Unused {kind}, with no effect on these odds: {whose}'s {unused['key']}"
