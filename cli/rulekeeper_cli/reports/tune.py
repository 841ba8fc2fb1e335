"""`rulekeeper tune`: each side's best settings, what they gain, and what dominates the game."""

import argparse
import sys
import textwrap
from collections.abc import Hashable, Iterator
from io import StringIO
from typing import Any, Final

from ruamel.yaml import YAML

from rulekeeper.core.names import title
from rulekeeper_cli.analysis import simulations
from rulekeeper_cli.analysis.fight_file import load
from rulekeeper_cli.analysis.tuning import Favourite, Result, Tuning, tune
from rulekeeper_cli.defaults import TUNE_FIGHTS
from rulekeeper_cli.reports.formatting import json_lines, percent
from rulekeeper_cli.reports.gains import GAIN_HEADS, gain_cells, gain_json
from rulekeeper_cli.reports.odds import assumed
from rulekeeper_cli.terminal import table

LOPSIDED: Final = 0.95
WHO_PLAYS: Final = "The default is each one's own tactic, with the tactician in place of `basic`."
PHRASES: Final[dict[tuple[str, Hashable], str]] = {
    ("never", None): "allow every action",
    ("stance", "charge"): "charge",
    ("stance", "hold"): "hold its ground",
    ("stance", "keep_range"): "keep its range",
    ("defend", "never"): "never defend",
    ("defend", "when_it_pays"): "defend when that pays",
    ("defend", "always"): "always defend",
    ("spend", "never"): "spend no points",
    ("heal_below", 0): "never heal",
    ("flee_below", 0): "never flee",
}
TEMPLATES: Final = {
    "never": "never use {name}",
    "only": "attack only with {name}",
    "first": "use {name} before anything else",
    "target": "attack the {value} foe",
    "focus": "attack {foe} first",
    "spend": "spend points {value}",
    "heal_below": "heal below {value}% of its health",
}
"""Wording for the settings that are not in `PHRASES`."""


def report(args: argparse.Namespace) -> Iterator[str]:
    fight = load(args.file, args.rules)
    fights = fight.simulate_body(vars(args)).get("fights", TUNE_FIGHTS)
    with simulations.simulator({**vars(args), "fights": fights}) as simulator:
        tuning = tune(simulator, fight, args.turns)
    if args.json:
        yield from json_lines(_as_json(tuning))
        return
    tested, seed = tuning.test_fights, tuning.sample["seed"]
    yield f"{args.file} ({fight.title})"
    yield f"Tested on {len(tested):,} fights that the search had not played, seed {seed}"
    for side, result in tuning.results.items():
        yield ""
        yield from _side(tuning, side, result)
    for favourite in tuning.favourites:
        yield ""
        yield from _favourite(tuning, favourite)
    for warning in _warnings(tuning):
        yield from ("", *textwrap.wrap(warning, 96))
    yield from assumed([WHO_PLAYS, *tuning.sample["assumptions"]])


def _in_words(tuning: Tuning, setting: str, value: Hashable) -> str:
    key, foe = setting.partition(".")[0], tuning.lineup.fight.labels.get(str(value))
    phrase = PHRASES.get((key, value))
    return phrase or TEMPLATES[key].format(value=value, name=title(str(value)), foe=foe)


def _tactics(tuning: Tuning, side: str) -> dict[str, dict[str, Any]]:
    lineup, settings = tuning.lineup, tuning.results[side].settings
    return {sheet["id"]: lineup.tactic(sheet, settings) for sheet in lineup.sides[side]}


def _yaml_line(tactic: dict[str, Any]) -> str:
    yaml, text = YAML(typ="safe", pure=True), StringIO()
    yaml.default_flow_style, yaml.allow_unicode, yaml.width = True, False, sys.maxsize
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.dump(tactic, text)
    return f"tactic: {text.getvalue().strip()}"


def _side(tuning: Tuning, side: str, result: Result) -> Iterator[str]:
    if not result.settings:
        count = sum(map(len, result.tried.values()))
        yield f"{side}: The default is as good. None of {count} changes did clearly better."
        yield f"  It wins {_default_rates(result)}."
        return
    words = [_in_words(tuning, *setting) for setting in result.settings.items()]
    yield f"{side}: Its best is to {', and '.join(words)}."
    owners: dict[str, list[str]] = {}
    for who, tactic in _tactics(tuning, side).items():
        owners.setdefault(_yaml_line(tactic), []).append(tuning.lineup.fight.labels[who])
    for line, names in owners.items():
        yield f"  {line}" + (f"  # {', '.join(names)}" if len(owners) > 1 else "")
    rows: list[tuple[str, ...]] = [("Against", "Default", "Best", *GAIN_HEADS)]
    rows.append(("the default", *gain_cells(result.against_default)))
    if any(other.settings for name, other in tuning.results.items() if name != side):
        rows.append(("their best", *gain_cells(result.against_best)))
    yield from table(rows, "<>>>><", "  ")
    if not result.is_better:
        yield "  It gains nothing beyond noise: the default is as good."


def _default_rates(result: Result) -> str:
    alone, answered = percent(result.against_default.a), percent(result.against_best.a)
    return alone if alone == answered else f"{alone}, and {answered} against their best"


def _favourite(tuning: Tuning, favourite: Favourite) -> Iterator[str]:
    verdict = "dominates this fight" if favourite.dominates else "does not dominate this fight"
    if favourite.setting:
        words = _in_words(tuning, favourite.setting, favourite.value)
        text = f"Every side chose to {words}. That setting {verdict}."
    else:
        name = str(favourite.value)
        shares = (f"{percent(own[name])} for {side}" for side, own in tuning.attack_shares.items())
        text = f"{title(name)} is most of every side's attacks: {', '.join(shares)}. It {verdict}."
    yield from textwrap.wrap(text, 96)
    rows = [(side, *gain_cells(gain)) for side, gain in favourite.gains.items()]
    yield from table([("Won by", "Without", "With", *GAIN_HEADS), *rows], "<>>>><", "  ")


def _warnings(tuning: Tuning) -> Iterator[str]:
    for side, result in tuning.results.items():
        if min(result.against_default.a, result.against_best.b) > LOPSIDED:
            yield (
                f"Warning: {side} wins nearly every fight, so settings have little to show. "
                "`rulekeeper balance` can make the fight even."
            )
    if not tuning.is_settled:
        yield "The sides were still answering each other. More --turns may find better settings."


def _as_json(tuning: Tuning) -> dict[str, Any]:
    sides = {
        side: {
            "tried": result.tried,
            "settings": result.settings,
            "words": [_in_words(tuning, *setting) for setting in result.settings.items()],
            "tactics": _tactics(tuning, side),
            "against_default": gain_json(result.against_default),
            "against_best": gain_json(result.against_best),
            "better": result.is_better,
            "attack_shares": tuning.attack_shares[side],
        }
        for side, result in tuning.results.items()
    }
    favourites = [
        {
            **favourite._asdict(),
            "gains": {side: gain_json(gain) for side, gain in favourite.gains.items()},
            "dominates": favourite.dominates,
        }
        for favourite in tuning.favourites
    ]
    return {
        "seed": tuning.sample["seed"],
        "first_fight": tuning.test_fights.start,
        "fights": len(tuning.test_fights),
        "settled": tuning.is_settled,
        "sides": sides,
        "favourites": favourites,
    }
