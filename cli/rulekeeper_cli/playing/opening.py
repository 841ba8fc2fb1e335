"""Finds or starts the table that the argument of `rulekeeper play` stands for."""

import argparse
import json
import os
from pathlib import Path
from typing import Final

from rulekeeper import GAMES
from rulekeeper.core.names import match, unknown
from rulekeeper_bridge import Table
from rulekeeper_cli.analysis import fight_file
from rulekeeper_cli.analysis.fight_file import UsageError
from rulekeeper_cli.in_process import InProcessClient
from rulekeeper_cli.rules_file import RulesFile

SAVED_SUFFIX: Final = ".table.json"
DEFAULT_SYSTEM: Final = "shattered-wilds"


def open_table(args: argparse.Namespace) -> tuple[Table, str]:
    """The table, and a sentence that says which one it is."""
    given: Path = args.fight
    system = args.system and match(args.system, GAMES)
    if args.system is not None and not system:
        raise UsageError(unknown("system", args.system, GAMES))
    is_fight_file = os.path.isfile(given) and not _is_saved_fight(given)
    if args.save and not is_fight_file:
        raise UsageError(f"--save goes with a fight file, and {given} is not one.")
    path = (args.save or given.with_suffix(SAVED_SUFFIX)) if is_fight_file else _saved_as(given)
    if is_fight_file and not args.save and os.path.isfile(path):
        changed = given.stat().st_mtime > path.stat().st_mtime
        advice = f" {given} has changed since." * changed + " Delete it to start afresh."
        return _resume(path, system, args), f"Taking up {path}.{advice}"
    if os.path.exists(path):
        return _resume(path, system, args), f"Taking up {path}."
    if is_fight_file:
        fight = fight_file.load(given, args.rules)
        _require_system(system, fight.system, given)
        system, state, rules = fight.system, fight.state, fight.rules
    else:
        system, state, rules = system or DEFAULT_SYSTEM, {}, None
        if args.rules:
            house = RulesFile(args.rules)
            house.check_applies_to_any([system])
            rules = house.rules_for(system).value
    table = Table.create(path, InProcessClient(), system, state, rules=rules, seed=args.seed)
    return table, f"A new fight of {GAMES[system].name}, saved as {path}."


def _is_saved_fight(path: Path) -> bool:
    if path.name.lower().endswith(SAVED_SUFFIX):
        return True
    try:
        content = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return False  # The reader of fight files names the cause.
    return isinstance(content, dict) and "format" in content


def _saved_as(given: Path) -> Path:
    if os.path.isfile(given) or given.suffix.lower() == ".json":
        return given
    if given.suffix.lower() in (".yaml", ".yml"):
        raise UsageError(f"There is no fight file {given}.")
    if os.path.exists(given):
        raise UsageError(f"{given} is not a file. Give a fight's file, or a new name.")
    return Path(f"{given}{SAVED_SUFFIX}")


def _resume(path: Path, system: str | None, args: argparse.Namespace) -> Table:
    table = Table.open(path, InProcessClient())
    _require_system(system, table.game.system, path)
    for flag, value in (("--rules", args.rules), ("--seed", args.seed)):
        if value is not None:
            raise UsageError(f"{path} has begun, and keeps its own. Leave out {flag} to play on.")
    return table


def _require_system(wanted: str | None, found: str, path: Path) -> None:
    if wanted not in (None, found):
        raise UsageError(f"{path} is a fight of {found}, not of {wanted}.")
