"""`rulekeeper compare`: Markdown for a pull request."""

import argparse
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Final

from rulekeeper.core.text.names import title
from rulekeeper.core.text.phrases import counted
from rulekeeper_cli.analysis import comparison, rule_changes, simulations
from rulekeeper_cli.analysis.comparison import (
    CostChange,
    MissingOdds,
    OddsChange,
    OddsComparison,
    RateChange,
)
from rulekeeper_cli.analysis.fight_file import LoadedFight, UsageError, load
from rulekeeper_cli.analysis.odds_queries import OddsQuery
from rulekeeper_cli.reports.formatting import json_lines, percent, pool_name
from rulekeeper_cli.reports.markdown import code, folded, table
from rulekeeper_cli.reports.simulate import span
from rulekeeper_schemas.operations.replies import SimulateReply

MAX_ROWS: Final = 100
"""Of a table of odds, so that the report fits a comment on a pull request."""
KINDS: Final = ("success", "mean_damage", "damage", "condition")


def report(given: argparse.Namespace) -> Iterator[str]:
    a, b = _fights_compared(given)
    odds = comparison.compare_odds(a, b)
    with simulations.simulator(vars(given)) as simulator:
        replies, counts = simulator.play([a, b])
        moved = bool(counts.differing) or odds.anything_moved
        unexercised = rule_changes.unexercised(a, b, simulator, anything_moved=moved)
    rate_changes = comparison.compare_rates(counts)
    if given.json:
        yield from json_lines(
            {
                "a": {"rules": a.rules, "simulate": replies[0]},
                "b": {"rules": b.rules, "simulate": replies[1]},
                "rates": [rate._asdict() for rate in rate_changes],
                "commands_compared": odds.compared,
                "odds_moved": [change.as_json() for change in odds.changes],
                "without_odds": [one.as_json() for one in odds.missing],
                "costs": [cost.as_json() for cost in odds.costs],
                "unexercised": unexercised,
            }
        )
        return
    files = " and ".join(code(str(path)) for path in (given.file, given.other) if path)
    yield from (f"## {'Fight' if given.other else 'Rule'} comparison: {files}", "")
    for name, fight in (("A", a), ("B", b)):
        file = f"{code(str(fight.top.document.path))}, " if given.other else ""
        yield f"- **{name}**: {file}{_source(fight)}"
    yield ""
    yield from _warning(unexercised)
    yield from _fights(a.labels, replies, rate_changes)
    yield from _costs(a.labels, odds.costs)
    yield from _odds(a, odds)
    assumptions = dict.fromkeys(text for reply in replies for text in reply["assumptions"])
    yield from folded("Assumptions", [*(f"- {text}" for text in assumptions), ""])


def _fights_compared(given: argparse.Namespace) -> tuple[LoadedFight, LoadedFight]:
    if not (given.other or given.against):
        raise UsageError("Give a second fight file, or other house rules with --against.")
    a = load(given.file, given.rules)
    b = load(given.other or given.file, given.against or given.rules)
    if a.system != b.system:
        raise UsageError(f"{given.file} is a fight of {a.system}, and {given.other} of {b.system}.")
    return a, b


def _warning(unexercised: list[str]) -> Iterator[str]:
    if unexercised:
        yield (
            f"> **Not exercised:** {', '.join(map(code, unexercised))}. No fight and no odds would "
            "differ without such a change, so this report does not show that it is harmless. Add "
            "`commands` that use it, or a `tactic` that does."
        )
        yield ""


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
    """A change too small for its places still shows its direction."""
    if value and abs(value) < 10**-places / 2:
        return f"{float(value):+.0e}"
    return f"{float(value):+.{places}f}" if value else "0"


def _points(change: float | Fraction) -> str:
    return _signed(change * 100, 1)


def _rates(head: str, named: list[tuple[str, RateChange]]) -> Iterator[str]:
    rows = [
        (
            *(name, percent(rate.a), percent(rate.b), _points(rate.change)),
            f"{rate.low * 100:+.1f} to {rate.high * 100:+.1f}",
            "**beyond noise**"
            if rate.beyond_noise
            else ("within noise" if rate.fights_changed else "same in every fight"),
        )
        for name, rate in named
    ]
    return table((head, "A", "B", "Change (points)", "95% interval", "Verdict"), rows, "<>>>><")


def _fights(
    labels: dict[str, str], replies: list[SimulateReply], rate_changes: list[RateChange]
) -> Iterator[str]:
    a, b = replies
    yield from ("### Win rates", "")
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
    """By action. Conditions that move as one, as when someone falls, share a row."""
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


def _odds(fight: LoadedFight, odds: OddsComparison) -> Iterator[str]:
    labels, is_listed = fight.labels, bool(fight.commands())
    scope = "in the file" if is_listed else "open to the combatants, each against its first foe"
    yield from ("### Odds", "")
    yield (
        f"The odds moved for {odds.moved} of {counted(odds.compared, 'command')} {scope}. "
        "Odds are exact, so no change here is noise."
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
    """One for each kind of command and of obstacle, with the first reason given."""
    rows: dict[tuple[str, str, str], str] = {}
    for query, a, b in missing:
        problem = a.problem or b.problem
        assert problem
        under = " and ".join(side for side, one in (("A", a), ("B", b)) if one.problem)
        rows.setdefault((_action(query), under, problem["code"]), code(problem["detail"]))
    return [(action, under, why) for (action, under, _), why in rows.items()]
