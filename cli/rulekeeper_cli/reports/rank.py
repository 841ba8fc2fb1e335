"""`rulekeeper rank`: who wins most duels, and what each feat and item is worth to its owner."""

import argparse
import textwrap
from collections.abc import Iterator
from typing import Any, Final

from rulekeeper_cli.analysis import simulations
from rulekeeper_cli.analysis.fight_file import load
from rulekeeper_cli.analysis.ranking import Character, Part, Ranking, characters_of, rank
from rulekeeper_cli.analysis.records import win_rate_change
from rulekeeper_cli.defaults import RANK_FIGHTS
from rulekeeper_cli.reports.formatting import json_lines, percent, rate_interval
from rulekeeper_cli.reports.gains import GAIN_HEADS, gain_cells, gain_json
from rulekeeper_cli.reports.odds import assumed
from rulekeeper_cli.terminal import table
from rulekeeper_schemas.operations.analysis import win_rate

MAP_LEFT_OUT: Final = (
    "The file's map is left out, as its cells would favour some. Every duel starts within reach, "
    "so range and speed count for nothing."
)


def report(args: argparse.Namespace) -> Iterator[str]:
    fight = load(args.file, args.rules)
    everyone = characters_of(fight, args.side, with_parts=not args.duels_only)
    tactic = args.tactic or (None if fight.top.at("tactic").value else "tactician")
    each = fight.simulate_body(vars(args)).get("fights", RANK_FIGHTS)
    with simulations.simulator({**vars(args), "tactic": tactic, "fights": each}) as simulator:
        ranking = rank(simulator, fight, everyone)
    seed, tactic = ranking.sample["seed"], ranking.sample["tactic"]
    has_map = bool(fight.state.get("map"))
    if args.json:
        terms = {"seed": seed, "tactic": tactic, "fights": each, "map_left_out": has_map}
        yield from json_lines({**terms, **_as_json(ranking)})
        return
    yield f"{args.file} ({fight.title})"
    yield f"One against one, {each:,} for each pair, {tactic} tactic, seed {seed}"
    if has_map:
        yield from textwrap.wrap(MAP_LEFT_OUT, 96)
    yield ""
    yield from _standings(ranking)
    for who in ranking.characters if not args.duels_only else ():
        yield ""
        yield from _parts(who)
    yield from assumed(ranking.sample["assumptions"])


def _standings(ranking: Ranking) -> Iterator[str]:
    everyone = ranking.characters
    against = {
        pair: percent(duel.record.tally.wins[pair[0]] / len(duel.fights))
        for duel in ranking.duels
        for pair in (duel.ids, duel.ids[::-1])
    }
    places = [f"v {place + 1}" for place in range(len(everyone))]
    rows = [("", "Character", "Won", "95% interval", "No winner", *places)]
    for place, who in enumerate(everyone, 1):
        winners = who.record.winners
        rate, undecided = win_rate(who.wins, len(winners)), winners.count(None) / len(winners)
        figures = (percent(rate["value"]), rate_interval(rate), percent(undecided))
        each = (against.get((who.id, foe.id), "") for foe in everyone)
        rows.append((str(place), who.label, *figures, *each))
    return table(rows, "><><>" + ">" * len(everyone))


def _uses(who: Character, part: Part) -> int | None:
    """How often the feat was used. None if it is passive, as simulations do not count those."""
    return who.record.tally.usage.get((who.id, "feats", part.name), 0) if part.is_counted else None


def _parts(who: Character) -> Iterator[str]:
    rows: list[tuple[str, ...]] = [(who.label, "Uses a fight", "Without", "With", *GAIN_HEADS)]
    gains = [(part, win_rate_change(who.id, part.without, who.record)) for part in who.parts]
    for part, gain in sorted(gains, key=lambda row: (not row[0].without.differing, -row[1].change)):
        *figures, verdict = gain_cells(gain)
        uses = _uses(who, part)
        if uses == 0:
            verdict = f"never used, yet {verdict}" if gain.beyond_noise else "never used"
        if not part.without.differing and not uses:
            figures[2:], verdict = ("", ""), verdict if uses == 0 else "changed no fight"
        mean = "" if uses is None else f"{uses / len(who.record.winners):.2f}"
        rows.append((f"  {part.label}", mean, *figures, verdict))
    yield from table(rows, "<>>>>><") if gains else [f"{who.label} has no feat or item to try."]
    if who.untried:
        untried = f"Not tried, being reminders or part of its stats: {', '.join(who.untried)}."
        yield from textwrap.wrap(untried, 96, initial_indent="  ", subsequent_indent="  ")


def _as_json(ranking: Ranking) -> dict[str, Any]:
    characters = [
        {
            "id": who.id,
            "fights": len(who.record.winners),
            "wins": who.wins,
            "win_rate": win_rate(who.wins, len(who.record.winners)),
            "parts": [
                {
                    "kind": part.kind,
                    "name": part.name,
                    "label": part.label,
                    "uses": _uses(who, part),
                    "fights_differing": part.without.differing,
                    **gain_json(win_rate_change(who.id, part.without, who.record)),
                }
                for part in who.parts
            ],
            "untried": who.untried,
        }
        for who in ranking.characters
    ]
    duels = [
        {"first_fight": fights.start, "wins": {who: record.tally.wins[who] for who in ids}}
        for ids, fights, record in ranking.duels
    ]
    return {"characters": characters, "duels": duels}
