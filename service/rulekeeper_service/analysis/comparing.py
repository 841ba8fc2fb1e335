"""What moved between two sets of house rules: exact odds, and sampled rates beside their noise."""

from collections.abc import Iterator
from fractions import Fraction
from math import prod, sqrt
from typing import Any, NamedTuple

from rulekeeper.simulate import interval
from rulekeeper_schemas.analysis import PLACES, probability
from rulekeeper_schemas.replies import OddsReply
from rulekeeper_service.analysis import playing, questions
from rulekeeper_service.analysis.fight_file import Setting
from rulekeeper_service.analysis.questions import Answer, Question


class Shift(NamedTuple):
    """A sampled rate under each rule set. `change`, `low` and `high` are of B less A."""

    kind: str
    """The count of the `simulate` reply: `wins`, `draws`, `unfinished` or `downs`."""
    who: str | None
    a: float
    b: float
    change: float
    low: float
    high: float
    fights_changed: int
    beyond_noise: bool


def paired_interval(a: int, b: int, both: int, fights: int) -> tuple[float, float]:
    """The 95% interval of B's rate less A's, when both were counted over the same fights.

    Newcombe's method for paired proportions: it joins the two Wilson intervals, and narrows as
    the same fights end the same way.
    """
    agreement = both * (fights - a - b + both) - (a - both) * (b - both)
    if agreement > 0:
        agreement = max(0, agreement - fights // 2)
    margins = prod((a, fights - a, b, fights - b))
    correlation = agreement / sqrt(margins) if margins else 0.0
    (low_a, high_a), (low_b, high_b) = interval(a, fights), interval(b, fights)
    rate_a, rate_b = a / fights, b / fights

    def joined(one: float, other: float) -> float:
        return sqrt(max(0.0, one**2 - 2 * correlation * one * other + other**2))

    change = rate_b - rate_a
    return (
        change - joined(rate_b - low_b, high_a - rate_a),
        change + joined(high_b - rate_b, rate_a - low_a),
    )


def shifts(counts: playing.Counts) -> list[Shift]:
    fights = counts.tallies[0].fights
    under_a, under_b = map(playing.endings, counts.tallies)
    found = []
    for ending, a in under_a.items():
        b, both = under_b[ending], counts.in_all[ending]
        low, high = paired_interval(a, b, both, fights)
        figures = (a / fights, b / fights, (b - a) / fights, low, high)
        rate_a, rate_b, change, least, most = (round(figure, PLACES) for figure in figures)
        changed, is_beyond = a + b - 2 * both, not low <= 0 <= high
        found.append(Shift(*ending, rate_a, rate_b, change, least, most, changed, is_beyond))
    return found


class Figure(NamedTuple):
    kind: str
    """`success`, `condition`, `mean_damage`, or `damage` for the chance of one amount."""
    who: str | None = None
    name: str | None = None
    """The pool or the condition."""
    amount: int | None = None


class Move(NamedTuple):
    """An exact figure that differs."""

    question: Question
    figure: Figure
    a: Fraction
    b: Fraction

    def as_json(self) -> dict[str, Any]:
        values = {"a": self.a, "b": self.b, "change": self.b - self.a}
        return {
            "command": self.question.command,
            **self.figure._asdict(),
            **{key: probability(value) for key, value in values.items()},
        }


class Gap(NamedTuple):
    """A command that has no odds under one rule set, or under both."""

    question: Question
    a: Answer
    b: Answer

    def as_json(self) -> dict[str, Any]:
        return {"command": self.question.command, "a": self.a.problem, "b": self.b.problem}


class OddsChanges(NamedTuple):
    compared: int
    """The commands that have odds under both."""
    moved: int
    moves: list[Move]
    gaps: list[Gap]


def _figures(reply: OddsReply) -> Iterator[tuple[Figure, Fraction]]:
    if reply["success"]:
        yield Figure("success"), Fraction(reply["success"]["exact"])
    for who, pools in reply["damage"].items():
        for pool, odds in pools.items():
            yield Figure("mean_damage", who, pool), Fraction(odds["mean_exact"])
            for row in odds["distribution"]:
                if row["amount"]:
                    yield Figure("damage", who, pool, row["amount"]), Fraction(row["exact"])
    for who, chances in reply["conditions"].items():
        for name, chance in chances.items():
            yield Figure("condition", who, name), Fraction(chance["exact"])


def _moves(question: Question, a: OddsReply, b: OddsReply) -> list[Move]:
    under_a, under_b = dict(_figures(a)), dict(_figures(b))
    moves = [
        Move(question, figure, under_a.get(figure, Fraction()), under_b.get(figure, Fraction()))
        for figure in under_a | under_b
    ]
    moves = [move for move in moves if move.a != move.b]
    # A mean that moved speaks for its pool. Single amounts show a change that keeps the mean.
    means = {move.figure for move in moves if move.figure.kind == "mean_damage"}
    return [
        move
        for move in moves
        if move.figure.kind != "damage" or Figure("mean_damage", *move.figure[1:3]) not in means
    ]


def odds_changes(a: Setting, b: Setting) -> OddsChanges:
    compared, gaps = [], []
    for question in questions.of_the_file(a) or questions.everything_on_offer([a, b]):
        one, other = questions.answer(a, question), questions.answer(b, question)
        if one.reply and other.reply:
            compared.append(_moves(question, one.reply, other.reply))
            continue
        if question.place and not one.reply and not other.reply:
            questions.answer(a, question, strict=True)
        gaps.append(Gap(question, one, other))
    moves = [move for moves in compared for move in moves]
    return OddsChanges(len(compared), sum(map(bool, compared)), moves, gaps)
