"""The tools that start a fight, and bring characters and maps into it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Final

from rulekeeper import GAMES
from rulekeeper.core.errors import RulekeeperError
from rulekeeper_bridge import ServiceError, Table
from rulekeeper_cli.analysis import fight_file
from rulekeeper_cli.analysis.fight_file import UsageError
from rulekeeper_cli.assistant import arguments
from rulekeeper_cli.assistant.looking import compact
from rulekeeper_cli.assistant.playing import Referee, one_of, play_commands
from rulekeeper_cli.in_process import InProcessClient
from rulekeeper_cli.map_file import source_in
from rulekeeper_cli.playing.opening import SAVED_SUFFIX
from rulekeeper_cli.playing.turns import Turn
from rulekeeper_cli.source_locations import UnusableFileError
from rulekeeper_schemas import operations
from rulekeeper_schemas.files.documents import DocumentError
from rulekeeper_schemas.operations.requests import MAX_CHARACTER_TEXT

_MOST_WARNINGS: Final = 5


@contextmanager
def _unquoted(path: Path, kind: str, advice: str) -> Iterator[None]:
    """A reader's own messages quote the file, which may be anything but what it was taken for."""
    try:
        yield
    except (DocumentError, UnusableFileError, RulekeeperError, ServiceError, ValueError):
        raise UsageError(f"{path.name} cannot be read as {kind}. {advice}") from None


def start_fight(referee: Referee, given: arguments.StartFight) -> Iterator[str]:
    one_of(given, "system", "file")
    path = referee.folder.new_path(given.fight)
    system: str = given.system or ""
    state, rules = {}, {"edition": given.edition} if given.edition else {}
    if given.file:
        if given.edition:
            raise UsageError("edition goes with system: a file has its own.")
        source = referee.folder.given_file(given.file, (".yaml", ".yml", ".json"))
        with _unquoted(source, "a fight", "`rulekeeper play` on it tells the user why."):
            fight = fight_file.load(source)
        system, state, rules = fight.system, fight.state, fight.rules
    table = Table.create(path, InProcessClient(), system, state, rules=rules)
    yield f"Started {path.name.removesuffix(SAVED_SUFFIX)}, a fight of {GAMES[system].name}."
    yield from table.view()["text"].splitlines()
    yield str(Turn(table))


def add_character(referee: Referee, given: arguments.AddCharacter) -> Iterator[str]:
    one_of(given, "sheet", "share_string", "file")
    table = referee.folder.open(given.fight)
    sheet, warnings = given.sheet, list[str]()
    if sheet is None:
        sheet, warnings = _imported(referee, table, given)
    is_player = sheet.get("player", True) if given.player is None else given.player
    sheet = {"reactions": "ask" if is_player else "auto", **sheet, "player": is_player}
    sheet["side"] = given.side or sheet.get("side") or "party"
    yield from play_commands(referee, table, [{"type": "join", "combatant": sheet}])
    yield from _first(warnings)


def _imported(
    referee: Referee, table: Table, given: arguments.AddCharacter
) -> tuple[dict[str, Any], list[str]]:
    if table.game.system != "shattered-wilds":
        raise UsageError("Only Shattered Wilds has share strings. Give a sheet.")
    read = partial(operations.call, table.game.system, "import")
    if given.file:
        path = referee.folder.given_file(given.file, (".txt",))
        unquoted = _unquoted(path, "a share string", "The user should export it again, whole.")
        with unquoted, path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_CHARACTER_TEXT + 1)
            reply = read({"rules": table.game.rules, "share_string": text})
    else:
        reply = read({"rules": table.game.rules, "share_string": given.share_string})
    # The builder knows nothing of these, so the import leaves them at their defaults.
    sheet = {k: v for k, v in reply["combatant"].items() if k not in ("player", "reactions")}
    return sheet, reply["warnings"]


def import_map(referee: Referee, given: arguments.ImportMap) -> Iterator[str]:
    one_of(given, "text", "file")
    table = referee.folder.open(given.fight)
    if given.file:
        path = referee.folder.given_file(given.file, (".dd2vtt", ".df2vtt", ".uvtt"))
        with _unquoted(path, "a map", "`rulekeeper import-map` on it tells the user why."):
            reply = table.game.import_map(**source_in(path))
    else:
        reply = table.game.import_map(text=given.text)
    yield from play_commands(referee, table, [{"type": "set_map", "map": reply["map"]}])
    yield from table.view()["text"].splitlines()
    if reply["places"]:
        yield f"Places: {compact(reply['places'])}"
    yield from _first(reply["warnings"])


def _first(warnings: list[str]) -> Iterator[str]:
    yield from (f"Warning: {warning}" for warning in warnings[:_MOST_WARNINGS])
    if len(warnings) > _MOST_WARNINGS:
        yield f"There are {len(warnings) - _MOST_WARNINGS} more warnings."
