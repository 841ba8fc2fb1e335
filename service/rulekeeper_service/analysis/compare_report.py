"""`rulekeeper compare`: Markdown for a pull request."""

import argparse
from collections.abc import Iterator
from fractions import Fraction
from typing import Final

from rulekeeper.core.events import counted
from rulekeeper.core.names import title
from rulekeeper_schemas.replies import SimulateReply
from rulekeeper_service.analysis import comparing, playing
from rulekeeper_service.analysis.comparing import Gap, Move, OddsChanges, Shift
from rulekeeper_service.analysis.fight_file import Setting, load
from rulekeeper_service.analysis.markdown import code, folded, table
from rulekeeper_service.analysis.questions import Question
from rulekeeper_service.analysis.simulate_report import span
from rulekeeper_service.analysis.terminal import json_lines, percent, pool_name

MOST_ROWS: Final = 100
"""Of a table of odds, so that the report fits a comment on a pull request."""
KINDS: Final = ("success", "mean_damage", "damage", "condition")


def report(given: argparse.Namespace) -> Iterator[str]:
    a, b = load(given.file, given.rules), load(given.file, given.against)
    odds = comparing.odds_changes(a, b)
    replies, counts = playing.play([a, b], vars(given))
    shifts = comparing.shifts(counts)
    if given.json:
        yield from json_lines(
            {
                "a": {"rules": a.rules, "simulate": replies[0]},
                "b": {"rules": b.rules, "simulate": replies[1]},
                "rates": [shift._asdict() for shift in shifts],
                "commands_compared": odds.compared,
                "odds_moved": [move.as_json() for move in odds.moves],
                "without_odds": [gap.as_json() for gap in odds.gaps],
            }
        )
        return
    yield from (f"## Rule comparison: {code(str(given.file))}", "")
    yield from (f"- **A**: {_source(a)}", f"- **B**: {_source(b)}", "")
    yield from _fights(a.labels, replies, shifts)
    yield from _odds(a, odds)
    assumptions = dict.fromkeys(text for reply in replies for text in reply["assumptions"])
    yield from folded("Assumptions", [*(f"- {text}" for text in assumptions), ""])


def _source(setting: Setting) -> str:
    overlay = setting.overlay
    return f"{code(str(overlay.document.path)) if overlay else 'as written'} ({setting.title})"


def _signed(value: float | Fraction, places: int) -> str:
    """A change too small for its places still shows its direction."""
    if value and abs(value) < 10**-places / 2:
        return f"{float(value):+.0e}"
    return f"{float(value):+.{places}f}" if value else "0"


def _points(change: float | Fraction) -> str:
    return _signed(change * 100, 1)


def _rates(head: str, named: list[tuple[str, Shift]]) -> Iterator[str]:
    rows = [
        (
            *(name, percent(shift.a), percent(shift.b), _points(shift.change)),
            f"{shift.low * 100:+.1f} to {shift.high * 100:+.1f}",
            "**beyond noise**"
            if shift.beyond_noise
            else ("within noise" if shift.fights_changed else "same in every fight"),
        )
        for name, shift in named
    ]
    return table((head, "A", "B", "Change (points)", "95% interval", "Verdict"), rows, "<>>>><")


def _fights(
    labels: dict[str, str], replies: list[SimulateReply], shifts: list[Shift]
) -> Iterator[str]:
    a, b = replies
    yield from ("### Win rates", "")
    yield f"{span(a)} under each, from the same seed, {code(a['seed'])}. A change is B less A."
    yield ""
    endings = [
        (title(shift.kind) if shift.who is None else f"{code(shift.who)} wins", shift)
        for shift in shifts
        if shift.kind == "wins" or (shift.who is None and shift.a + shift.b + shift.fights_changed)
    ]
    yield from _rates("Ending", endings)
    yield f"A fight lasts {a['mean_rounds']:.2f} rounds under A and {b['mean_rounds']:.2f} under B."
    yield ""
    downs = [(code(labels[str(shift.who)]), shift) for shift in shifts if shift.kind == "downs"]
    yield from folded("Who is down at the end", _rates("Combatant", downs))


def _action(question: Question) -> str:
    return question.action + (f" ({code(question.terms)})" if question.terms else "")


def _figure_name(labels: dict[str, str], move: Move) -> str:
    kind, who, name, amount = move.figure
    if who is None or name is None:
        return "Success"
    roles = [role for role in ("target", "actor") if move.question.command.get(role) == who]
    whom = f"the {roles[0]}" if roles else code(labels.get(who, who))
    if kind == "condition":
        return f"{code(name)} on {whom}"
    return f"{'Mean' if amount is None else f'Exactly {amount}'} {pool_name(name)} to {whom}"


def _move_cells(labels: dict[str, str], move: Move) -> tuple[str, ...]:
    cast = " on ".join(map(code, move.question.cast(labels)))
    change = move.b - move.a
    if move.figure.kind == "mean_damage":
        return cast, f"{float(move.a):.3f}", f"{float(move.b):.3f}", _signed(change, 3)
    return cast, percent(move.a), percent(move.b), f"{_points(change)} points"


def _capped(head: tuple[str, ...], rows: list[tuple[str, ...]], align: str) -> Iterator[str]:
    yield from table(head, rows[:MOST_ROWS], align)
    if len(rows) > MOST_ROWS:
        yield from (f"`--json` lists the other {len(rows) - MOST_ROWS} too.", "")


def _in_reading_order(moves: list[Move], is_listed: bool) -> list[Move]:
    """By action. Conditions that move as one, as when someone falls, share a row."""
    merged: dict[object, Move] = {}
    for move in moves:
        kind, who, name, _ = figure = move.figure
        key = (id(move.question), who, move.a, move.b, kind if kind == "condition" else figure)
        if earlier := merged.get(key):
            move = move._replace(figure=figure._replace(name=f"{earlier.figure.name}, {name}"))
        merged[key] = move
    if is_listed:
        return list(merged.values())
    actions = list(dict.fromkeys(move.question.action for move in moves))
    return sorted(
        merged.values(),
        key=lambda move: (actions.index(move.question.action), KINDS.index(move.figure.kind)),
    )


def _odds(setting: Setting, odds: OddsChanges) -> Iterator[str]:
    labels, is_listed = setting.labels, bool(setting.commands())
    scope = "in the file" if is_listed else "open to the combatants, each against its first foe"
    yield from ("### Odds", "")
    yield (
        f"The odds moved for {odds.moved} of {counted(odds.compared, 'command')} {scope}. "
        "Odds are exact, so no change here is noise."
    )
    yield ""
    groups: dict[object, list[Move]] = {}
    for move in _in_reading_order(odds.moves, is_listed):
        kind = (move.question.action, move.question.terms, _figure_name(labels, move))
        groups.setdefault(len(groups) if is_listed else kind, []).append(move)
    rows = [
        (
            *(_action(move.question), _figure_name(labels, move), *_move_cells(labels, move)),
            *([] if is_listed else [str(len(moves) - 1)]),
        )
        for moves in groups.values()
        for move in [max(moves, key=lambda move: abs(move.b - move.a))]
    ]
    if rows and is_listed:
        yield from _capped(("Command", "Figure", "Who", "A", "B", "Change"), rows, "<<<>>>")
    elif rows:
        head = ("Command", "Figure", "Moved most for", "A", "B", "Change", "Others moved")
        yield from _capped(head, rows, "<<<>>>>")
    if odds.gaps:
        yield from ("### Not compared", "")
        yield from _capped(("Command", "No odds under", "Why"), _gap_rows(odds.gaps), "<<<")


def _gap_rows(gaps: list[Gap]) -> list[tuple[str, ...]]:
    """One for each kind of command and of obstacle, with the first reason given."""
    rows: dict[tuple[str, str, str], str] = {}
    for question, a, b in gaps:
        problem = a.problem or b.problem
        assert problem
        under = " and ".join(side for side, one in (("A", a), ("B", b)) if one.problem)
        rows.setdefault((_action(question), under, problem["code"]), code(problem["detail"]))
    return [(action, under, why) for (action, under, _), why in rows.items()]
