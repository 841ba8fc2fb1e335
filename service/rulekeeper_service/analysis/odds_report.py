"""`rulekeeper odds`: a table, and a histogram for each pool that can be hurt."""

import argparse
import textwrap
from collections.abc import Iterable, Iterator
from fractions import Fraction

from rulekeeper.core.names import title
from rulekeeper_schemas.replies import DamageOdds, OddsReply, Probability
from rulekeeper_service.analysis import questions
from rulekeeper_service.analysis.fight_file import load
from rulekeeper_service.analysis.questions import Answer, Question
from rulekeeper_service.analysis.terminal import bar, json_lines, percent, pool_name, table


def report(given: argparse.Namespace) -> Iterator[str]:
    setting = load(given.file, given.rules)
    asked = [] if given.actors or given.targets or given.action else questions.of_the_file(setting)
    asked = asked or questions.attacks(setting, given.actors, given.targets, given.action)
    answers = [questions.answer(setting, one, strict=one.place is not None) for one in asked]
    if not any(answer.reply for answer in answers):
        questions.answer(setting, asked[0], strict=True)
    pairs = list(zip(asked, answers, strict=True))
    if given.json:
        is_single = asked[0].place == setting.top.at("command")
        listed = [{"command": one.command, **answer._asdict()} for one, answer in pairs]
        yield from json_lines(answers[0].reply if is_single else {"odds": listed})
        return
    labels = setting.labels
    yield f"Exact odds in {given.file} ({setting.title})"
    if len(pairs) > 1:
        yield ""
        rows = [_summary_row(labels, *pair) for pair in pairs]
        yield from table([("Command", "Success", "Mean damage"), *rows], "<><")
    for question, (reply, problem) in pairs:
        yield from ("", _heading(labels, question))
        if reply:
            yield from _detail(labels, reply)
        elif problem:
            yield f"  No odds: {problem['detail']}"
    yield from assumed(next(reply["assumptions"] for reply, _ in answers if reply))


def assumed(assumptions: Iterable[str]) -> Iterator[str]:
    yield from ("", "Assumptions")
    for text in assumptions:
        yield from textwrap.wrap(text, 96, initial_indent="  - ", subsequent_indent="    ")


def _heading(labels: dict[str, str], question: Question) -> str:
    cast, terms = " on ".join(question.cast(labels)), question.terms
    return question.action + (f": {cast}" if cast else "") + (f" ({terms})" if terms else "")


def _chance(probability: Probability) -> str:
    return percent(Fraction(probability["exact"]))


def _harms(reply: OddsReply) -> list[tuple[str, str, DamageOdds]]:
    return [
        (who, pool_name(pool), odds)
        for who, pools in reply["damage"].items()
        for pool, odds in pools.items()
        if Fraction(odds["mean_exact"])
    ]


def _summary_row(labels: dict[str, str], question: Question, answer: Answer) -> tuple[str, ...]:
    heading, reply = _heading(labels, question), answer.reply
    if reply is None:
        return heading, "no odds", ""
    means = [
        f"{odds['mean']:.2f} {pool}"
        + ("" if who == question.command.get("target") else f" to {labels.get(who, who)}")
        for who, pool, odds in _harms(reply)
    ]
    return heading, _chance(reply["success"]) if reply["success"] else "", ", ".join(means)


def _detail(labels: dict[str, str], reply: OddsReply) -> Iterator[str]:
    if success := reply["success"]:
        yield f"  Success: {_chance(success)} ({success['exact']})"
    for who, pool, odds in _harms(reply):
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
    for kind, leftovers in (("dice", reply["unused_dice"]), ("choice", reply["unused_choices"])):
        for unused in leftovers:
            whose = labels.get(unused["who"], unused["who"])
            yield f"  Unused {kind}, with no effect on these odds: {whose}'s {unused['key']}"
