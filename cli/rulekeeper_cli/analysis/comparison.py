"""What moved between two variants of a fight: exact odds, costs, rates and actions used."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import prod, sqrt
from typing import Any, NamedTuple

from rulekeeper.core.names import snake_case
from rulekeeper.simulate import interval
from rulekeeper_cli.analysis import odds_queries, simulations
from rulekeeper_cli.analysis.fight_file import LoadedFight
from rulekeeper_cli.analysis.odds_queries import OddsQuery, OddsResult
from rulekeeper_schemas import operations
from rulekeeper_schemas.operations.analysis import PLACES, probability
from rulekeeper_schemas.operations.replies import CombatantTotals, OddsReply, SimulateReply


class RateChange(NamedTuple):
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


def compare_rates(counts: simulations.Counts) -> list[RateChange]:
    fights = counts.tallies[0].fights
    under_a, under_b = map(simulations.endings, counts.tallies)
    found = []
    for ending in under_a | under_b:
        if ending[0] == "downs" and not (ending in under_a and ending in under_b):
            continue
        a, b, both = under_a.get(ending, 0), under_b.get(ending, 0), counts.in_all[ending]
        low, high = paired_interval(a, b, both, fights)
        figures = (a / fights, b / fights, (b - a) / fights, low, high)
        rate_a, rate_b, change, least, most = (round(figure, PLACES) for figure in figures)
        changed, is_beyond = a + b - 2 * both, not low <= 0 <= high
        found.append(RateChange(*ending, rate_a, rate_b, change, least, most, changed, is_beyond))
    return found


class UseChange(NamedTuple):
    """How often a side used an action, reaction or feat in an average fight."""

    side: str
    action: str
    a: float
    b: float
    change: float


def uses_of(totals: CombatantTotals) -> Counter[str]:
    # A feat that is an action is in both.
    return Counter(totals["actions"] | totals["feats"])


def _uses_by_side(fight: LoadedFight, reply: SimulateReply) -> dict[str, Counter[str]]:
    uses: dict[str, Counter[str]] = {side: Counter() for side in reply["wins"]}
    for who in fight.resolve()["combatants"]:
        uses[who["side"]] += uses_of(reply["combatants"][who["id"]])
    return uses


def compare_uses(
    fights: Sequence[LoadedFight], replies: Sequence[SimulateReply]
) -> list[UseChange]:
    """By side, and then with the largest change first."""
    under_a, under_b = map(_uses_by_side, fights, replies)
    found = []
    for side in under_a | under_b:
        a, b = under_a.get(side, Counter()), under_b.get(side, Counter())
        for action in sorted(a | b, key=lambda name: (-abs(b[name] - a[name]), name)):
            totals = (a[action], b[action], b[action] - a[action])
            means = (round(total / replies[0]["fights"], PLACES) for total in totals)
            found.append(UseChange(side, action, *means))
    return found


class Figure(NamedTuple):
    kind: str
    """`success`, `condition`, `mean_damage`, or `damage` for the chance of one amount."""
    who: str | None = None
    name: str | None = None
    """The pool or the condition."""
    amount: int | None = None


class OddsChange(NamedTuple):
    """An exact figure that differs."""

    query: OddsQuery
    figure: Figure
    a: Fraction
    b: Fraction

    def as_json(self) -> dict[str, Any]:
        values = {"a": self.a, "b": self.b, "change": self.b - self.a}
        return {
            "command": self.query.command,
            **self.figure._asdict(),
            **{key: probability(value) for key, value in values.items()},
        }


class MissingOdds(NamedTuple):
    """A command that has no odds under one rule set, or under both."""

    query: OddsQuery
    a: OddsResult
    b: OddsResult

    def as_json(self) -> dict[str, Any]:
        return {"command": self.query.command, "a": self.a.problem, "b": self.b.problem}


class CostChange(NamedTuple):
    """Of an action for everyone, or else of one command."""

    action: str
    query: OddsQuery | None
    a: Mapping[str, int]
    b: Mapping[str, int]

    def as_json(self) -> dict[str, Any]:
        command = self.query and self.query.command
        return {"action": self.action, "command": command, "a": self.a, "b": self.b}


class OddsComparison(NamedTuple):
    compared: int
    """The commands that have odds under both."""
    moved: int
    changes: list[OddsChange]
    missing: list[MissingOdds]
    costs: list[CostChange]

    @property
    def anything_moved(self) -> bool:
        """A cost alone does not count: it says nothing of what the change does."""
        return bool(self.changes) or any(one.a.reply or one.b.reply for one in self.missing)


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


def _changes(query: OddsQuery, a: OddsReply, b: OddsReply) -> list[OddsChange]:
    under_a, under_b = dict(_figures(a)), dict(_figures(b))
    changes = [
        OddsChange(query, figure, under_a.get(figure, Fraction()), under_b.get(figure, Fraction()))
        for figure in under_a | under_b
    ]
    changes = [change for change in changes if change.a != change.b]
    # A mean that moved speaks for its pool. Single amounts show a change that keeps the mean.
    means = {change.figure for change in changes if change.figure.kind == "mean_damage"}
    return [
        change
        for change in changes
        if change.figure.kind != "damage" or Figure("mean_damage", *change.figure[1:3]) not in means
    ]


def _listed_costs(a: LoadedFight, b: LoadedFight) -> list[CostChange]:
    under_a, under_b = (
        {row["name"]: row["cost"] for row in operations.describe(one.system, one.rules)["actions"]}
        for one in (a, b)
    )
    return [
        CostChange(name, None, cost, under_b[name])
        for name, cost in under_a.items()
        if under_b.get(name, cost) != cost
    ]


def compare_odds(
    a: LoadedFight, b: LoadedFight, simulator: simulations.Simulator
) -> OddsComparison:
    """Everyone reacts as in the simulator's fights."""
    compared, missing, costs = [], [], _listed_costs(a, b)
    listed = [(cost.action, cost.a, cost.b) for cost in costs]
    queries = odds_queries.listed_in_file(a) or odds_queries.available_commands([a, b])
    a, b = simulator.as_played(a), simulator.as_played(b)
    found = odds_queries.find_all_odds([a, b], queries, simulator)
    for query, (one, other) in zip(queries, found, strict=True):
        if one.reply and other.reply:
            compared.append(_changes(query, one.reply, other.reply))
            cost = CostChange(
                snake_case(query.action), query, one.reply["cost"], other.reply["cost"]
            )
            if cost.a != cost.b and (cost.action, cost.a, cost.b) not in listed:
                costs.append(cost)
            continue
        if query.node and not one.reply:
            # Raises what is the file's fault. B may lack someone or something that A has.
            odds_queries.find_odds(a, query, strict=not other.reply)
        missing.append(MissingOdds(query, one, other))
    changes = [change for changes in compared for change in changes]
    return OddsComparison(len(compared), sum(map(bool, compared)), changes, missing, costs)
