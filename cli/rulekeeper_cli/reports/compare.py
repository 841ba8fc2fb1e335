"""`rulekeeper compare`: Markdown for a pull request."""

import argparse
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, Final, NamedTuple

from rulekeeper.core.names import title
from rulekeeper.core.text.phrases import counted
from rulekeeper_cli.analysis import comparison, rule_changes, simulations
from rulekeeper_cli.analysis.comparison import (
    CostChange,
    MissingOdds,
    OddsChange,
    OddsComparison,
    RateChange,
    UseChange,
)
from rulekeeper_cli.analysis.fight_file import LoadedFight, UsageError, load
from rulekeeper_cli.analysis.odds_queries import OddsQuery
from rulekeeper_cli.analysis.tactic_runs import Runs, direction, under_each_tactic
from rulekeeper_cli.reports.formatting import percent, pool_name
from rulekeeper_cli.reports.markdown import code, folded, table
from rulekeeper_cli.reports.simulate import span
from rulekeeper_cli.reports.tactic_runs import assumptions_of, runs_as_json, under, verdict
from rulekeeper_schemas.operations.replies import SimulateReply, WinRate

MAX_ROWS: Final = 100
"""The most rows in a table, so that the report fits a comment on a pull request."""
LEAST_CHANGE_OF_USE: Final = 0.05
KINDS: Final = ("success", "mean_damage", "damage", "condition")


class Compared(NamedTuple):
    """The two fights being compared, A and B, played under one tactic."""

    replies: list[SimulateReply]
    rates: list[RateChange]
    uses: list[UseChange]
    odds: OddsComparison
    unexercised: list[str]


def report(args: argparse.Namespace) -> Iterator[str]:
    a, b = _fights_compared(args)
    with simulations.simulator(vars(args)) as simulator:
        runs = under_each_tactic(simulator, [a, b], partial(_compare, a, b))
    disagreement = next(_disagreements(*runs.pair), None) if runs.pair else None
    if args.json:
        yield from runs_as_json(runs, partial(_as_json, a, b), disagreement)
        return
    files = " and ".join(code(str(path)) for path in (args.file, args.other) if path)
    yield from (f"## {'Fight' if args.other else 'Rule'} comparison: {files}", "")
    for name, fight in (("A", a), ("B", b)):
        file = f"{code(str(fight.top.document.path))}, " if args.other else ""
        yield f"- **{name}**: {file}{_source(fight)}"
    yield from (*verdict(runs, disagreement, code), "")
    yield from _warnings(runs)
    for compared in runs.by_tactic.values():
        yield from _fights(a.labels, compared, _played(runs, compared))
        yield from _uses(compared.uses, _played(runs, compared))
    yield from _costs(a.labels, runs.first.odds.costs)
    yield from ("### Odds", "")
    yield from _odds(a, runs.first.odds, _played(runs, runs.first))
    if runs.pair:
        yield from folded("Odds under basic", _odds(a, runs.pair[1].odds, under(runs, "basic")))
    replies = [reply for compared in runs.by_tactic.values() for reply in compared.replies]
    yield from folded("Assumptions", [*(f"- {text}" for text in assumptions_of(replies)), ""])


def _compare(
    a: LoadedFight, b: LoadedFight, simulator: simulations.Simulator, tactic: str
) -> Compared:
    odds = comparison.compare_odds(a, b, simulator)
    replies, counts = simulator.play([a, b], tactic)
    moved = bool(counts.differing) or odds.anything_moved
    unexercised = rule_changes.unexercised(a, b, simulator, anything_moved=moved)
    uses = comparison.compare_uses([a, b], replies)
    return Compared(replies, comparison.compare_rates(counts), uses, odds, unexercised)


def _as_json(a: LoadedFight, b: LoadedFight, compared: Compared) -> dict[str, Any]:
    replies, rates, uses, odds, unexercised = compared
    return {
        "a": {"rules": a.rules, "simulate": replies[0]},
        "b": {"rules": b.rules, "simulate": replies[1]},
        "rates": [rate._asdict() for rate in rates],
        "action_use": [use._asdict() for use in uses],
        "commands_compared": odds.compared,
        "odds_moved": [change.as_json() for change in odds.changes],
        "without_odds": [one.as_json() for one in odds.missing],
        "costs": [cost.as_json() for cost in odds.costs],
        "unexercised": unexercised,
    }


def _disagreements(tactician: Compared, basic: Compared) -> Iterator[str]:
    """A sentence for each side whose win rate changes differently under the two tactics."""
    for pair in zip(tactician.rates, basic.rates, strict=True):
        verdicts = {(rate.beyond_noise, rate.beyond_noise and rate.change > 0) for rate in pair}
        changes = [WinRate(value=rate.change, low=rate.low, high=rate.high) for rate in pair]
        if pair[0].kind == "wins" and (len(verdicts) > 1 or direction(*changes)):
            one, other = (f"{_points(rate.change)} points ({_verdict(rate)})" for rate in pair)
            yield (
                f"The win rate of {code(str(pair[0].who))} moves by {one} under the tactician, "
                f"and by {other} under basic."
            )


def _played(runs: Runs[Compared], compared: Compared) -> str:
    """Names the tactic played, or both if A's file and B's name different ones."""
    in_a, in_b = (under(runs, reply["tactic"]) for reply in compared.replies)
    return in_a if in_a == in_b else f"{in_a} in A and {in_b} in B"


def _fights_compared(args: argparse.Namespace) -> tuple[LoadedFight, LoadedFight]:
    if not (args.other or args.against):
        raise UsageError("Give a second fight file, or other house rules with --against.")
    a = load(args.file, args.rules)
    b = load(args.other or args.file, args.against or args.rules)
    if a.system != b.system:
        raise UsageError(f"{args.file} is a fight of {a.system}, and {args.other} of {b.system}.")
    return a, b


def _warnings(runs: Runs[Compared]) -> Iterator[str]:
    lists = {tactic: compared.unexercised for tactic, compared in runs.by_tactic.items()}
    never = [rule for rule in runs.first.unexercised if all(rule in own for own in lists.values())]
    if never:
        yield (
            f"> **Not exercised:** {', '.join(map(code, never))}. No fight and no odds would "
            "differ without such a change, so this report does not show that it is harmless. Add "
            "`commands` that use it, or a `tactic` that does."
        )
        yield ""
    for tactic, own in lists.items():
        if rules := [code(rule) for rule in own if rule not in never]:
            yield from (f"> Not exercised {under(runs, tactic)}: {', '.join(rules)}.", "")


def _price(cost: Mapping[str, int]) -> str:
    return ", ".join(f"{amount} {pool_name(pool)}" for pool, amount in cost.items()) or "Free"


def _costs(labels: dict[str, str], costs: list[CostChange]) -> Iterator[str]:
    rows = [
        (
            _action(query) if query else code(action),
            " on ".join(map(code, query.participants(labels))) if query else "Everyone",
            *(_price(a), _price(b)),
        )
        for action, query, a, b in costs
    ]
    if rows:
        yield from ("### Costs", "")
        yield from _capped(("Action", "For", "A", "B"), rows, "<<<<")


def _source(fight: LoadedFight) -> str:
    rules_file = fight.rules_file
    return f"{code(str(rules_file.document.path)) if rules_file else 'as written'} ({fight.title})"


def _signed(value: float | Fraction, places: int) -> str:
    """Formats with a sign, and with an exponent if the value would round to zero."""
    if value and abs(value) < 10**-places / 2:
        return f"{float(value):+.0e}"
    return f"{float(value):+.{places}f}" if value else "0"


def _points(change: float | Fraction) -> str:
    return _signed(change * 100, 1)


def _verdict(rate: RateChange) -> str:
    if rate.beyond_noise:
        return "**beyond noise**"
    return "within noise" if rate.fights_changed else "same in every fight"


def _rates(head: str, named: list[tuple[str, RateChange]]) -> Iterator[str]:
    rows = [
        (
            *(name, percent(rate.a), percent(rate.b), _points(rate.change)),
            f"{rate.low * 100:+.1f} to {rate.high * 100:+.1f}",
            _verdict(rate),
        )
        for name, rate in named
    ]
    return table((head, "A", "B", "Change (points)", "95% interval", "Verdict"), rows, "<>>>><")


def _fights(labels: dict[str, str], compared: Compared, played: str) -> Iterator[str]:
    (a, b), rate_changes = compared.replies, compared.rates
    yield from (f"### Win rates {played}", "")
    yield f"{span(a)} under each, from the same seed, {code(a['seed'])}. A change is B less A."
    yield ""
    endings = [
        (title(rate.kind) if rate.who is None else f"{code(rate.who)} wins", rate)
        for rate in rate_changes
        if rate.kind == "wins" or (rate.who is None and rate.a + rate.b + rate.fights_changed)
    ]
    yield from _rates("Ending", endings)
    yield f"A fight lasts {a['mean_rounds']:.2f} rounds under A and {b['mean_rounds']:.2f} under B."
    yield ""
    downs = [(code(labels[str(rate.who)]), rate) for rate in rate_changes if rate.kind == "downs"]
    yield from folded("Who is down at the end", _rates("Combatant", downs))


def _uses(uses: list[UseChange], played: str) -> Iterator[str]:
    rows = [
        (code(side), code(action), f"{a:.2f}", f"{b:.2f}", _signed(change, 2))
        for side, action, a, b, change in uses
        if abs(change) >= LEAST_CHANGE_OF_USE
    ]
    yield from (f"### Actions used {played}", "")
    if rows:
        yield from (f"Each side's uses a fight that moved by {LEAST_CHANGE_OF_USE} or more.", "")
        yield from _capped(("Side", "Action", "A", "B", "Change"), rows, "<<>>>")
    else:
        yield from (f"No side's use of an action moved by {LEAST_CHANGE_OF_USE} a fight.", "")


def _action(query: OddsQuery) -> str:
    return query.action + (f" ({code(query.terms)})" if query.terms else "")


def _figure_name(labels: dict[str, str], change: OddsChange) -> str:
    kind, who, name, amount = change.figure
    if who is None or name is None:
        return "Success"
    roles = [role for role in ("target", "actor") if change.query.command.get(role) == who]
    whom = f"the {roles[0]}" if roles else code(labels.get(who, who))
    if kind == "condition":
        return f"{code(name)} on {whom}"
    return f"{'Mean' if amount is None else f'Exactly {amount}'} {pool_name(name)} to {whom}"


def _change_cells(labels: dict[str, str], change: OddsChange) -> tuple[str, ...]:
    participants = " on ".join(map(code, change.query.participants(labels)))
    difference = change.b - change.a
    if change.figure.kind == "mean_damage":
        return (
            participants,
            f"{float(change.a):.3f}",
            f"{float(change.b):.3f}",
            _signed(difference, 3),
        )
    return participants, percent(change.a), percent(change.b), f"{_points(difference)} points"


def _capped(head: tuple[str, ...], rows: Sequence[tuple[str, ...]], align: str) -> Iterator[str]:
    yield from table(head, rows[:MAX_ROWS], align)
    if len(rows) > MAX_ROWS:
        yield from (f"`--json` lists the other {len(rows) - MAX_ROWS} too.", "")


def _in_reading_order(changes: list[OddsChange], is_listed: bool) -> list[OddsChange]:
    """Sorts by action. One combatant's conditions with equal odds share a row."""
    merged: dict[object, OddsChange] = {}
    for change in changes:
        kind, who, name, _ = figure = change.figure
        key = (id(change.query), who, change.a, change.b, kind if kind == "condition" else figure)
        if earlier := merged.get(key):
            change = change._replace(figure=figure._replace(name=f"{earlier.figure.name}, {name}"))
        merged[key] = change
    if is_listed:
        return list(merged.values())
    actions = list(dict.fromkeys(change.query.action for change in changes))
    return sorted(
        merged.values(),
        key=lambda change: (actions.index(change.query.action), KINDS.index(change.figure.kind)),
    )


def _odds(fight: LoadedFight, odds: OddsComparison, played: str) -> Iterator[str]:
    labels, is_listed = fight.labels, bool(fight.commands())
    scope = "in the file" if is_listed else "open to the combatants, each against its first foe"
    yield (
        f"The odds moved for {odds.moved} of {counted(odds.compared, 'command')} {scope}. "
        f"Everyone reacts as in the fights {played}. Odds are exact, so no change here is noise."
    )
    yield ""
    groups: dict[object, list[OddsChange]] = {}
    for change in _in_reading_order(odds.changes, is_listed):
        kind = (change.query.action, change.query.terms, _figure_name(labels, change))
        groups.setdefault(len(groups) if is_listed else kind, []).append(change)
    rows = [
        (
            *(_action(change.query), _figure_name(labels, change), *_change_cells(labels, change)),
            *([] if is_listed else [str(len(changes) - 1)]),
        )
        for changes in groups.values()
        for change in [max(changes, key=lambda change: abs(change.b - change.a))]
    ]
    if rows and is_listed:
        yield from _capped(("Command", "Figure", "Who", "A", "B", "Change"), rows, "<<<>>>")
    elif rows:
        head = ("Command", "Figure", "Moved most for", "A", "B", "Change", "Others moved")
        yield from _capped(head, rows, "<<<>>>>")
    if odds.missing:
        yield from ("### Not compared", "")
        yield from _capped(("Command", "No odds under", "Why"), _missing_rows(odds.missing), "<<<")


def _missing_rows(missing: list[MissingOdds]) -> list[tuple[str, ...]]:
    """A row for each action and error code, with the first reason that it has no odds."""
    rows: dict[tuple[str, str, str], str] = {}
    for query, a, b in missing:
        problem = a.problem or b.problem
        assert problem
        under = " and ".join(side for side, one in (("A", a), ("B", b)) if one.problem)
        rows.setdefault((_action(query), under, problem["code"]), code(problem["detail"]))
    return [(action, under, why) for (action, under, _), why in rows.items()]
