"""The tool that searches a game's catalogue."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Final

from rulekeeper.core.names import match, unknown
from rulekeeper_cli.analysis.fight_file import UsageError
from rulekeeper_cli.assistant import arguments
from rulekeeper_cli.assistant.looking import compact
from rulekeeper_cli.assistant.playing import Referee, one_of
from rulekeeper_cli.in_process import InProcessClient

_LISTS: Final = ("actions", "conditions", "feats", "spells", "equipment", "bestiary")
_DETAILS: Final = ("cost", "dc", "traits", "rank", "attacks", "armor", "shield", "combatant")
_ENOUGH_TEXT: Final = 1600
_MOST_NAMED: Final = 10
_WORD: Final = re.compile(r"[^\W_]+")


def look_up(referee: Referee, given: arguments.LookUp) -> Iterator[str]:
    one_of(given, "fight", "system")
    in_fight = given.fight and referee.folder.open(given.fight).game
    game = in_fight or InProcessClient().game(given.system or "")
    catalogue: Mapping[str, Any] = game.house_catalogue()
    if listed := match(given.query, _LISTS):
        yield ", ".join(entry["name"] for entry in catalogue[listed]) or "This game has none."
        return
    entries = _entries(catalogue)
    found = _ranked(entries, given.query)
    if not found:
        raise UsageError(unknown("rule", given.query, (key.partition(".")[2] for key in entries)))
    told = 0
    while found and (not told or told + len(entries[found[0]]) < _ENOUGH_TEXT):
        told += len(entries[found[0]])
        yield entries[found.pop(0)]
    if found:
        yield f"{len(found)} more, such as: {', '.join(found[:_MOST_NAMED])}"


def _ranked(entries: Mapping[str, str], query: str) -> list[str]:
    """The entry of that name, then those with all the words, then those named by some of them."""
    words = set(_WORD.findall(query.lower()))

    def fit(key: str) -> tuple[bool, bool, int]:
        is_it = match(query, (key, key.partition(".")[2])) is not None
        has_all = bool(words) and all(word in entries[key].lower() for word in words)
        return is_it, has_all, len(words.intersection(_WORD.findall(key)))

    return sorted((key for key in entries if any(fit(key))), key=fit, reverse=True)


def _entries(catalogue: Mapping[str, Any]) -> dict[str, str]:
    """A line for each thing, by its rule's id. An action's row tells more than its bare rule."""
    rows = {rule["id"]: rule for rule in catalogue["rules"]}
    for kind in _LISTS:
        rows |= {row.get("rule") or f"{kind}.{row['name']}": row for row in catalogue[kind]}
    return {key: _line(key, row) for key, row in rows.items()}


def _line(key: str, row: Mapping[str, Any]) -> str:
    head = f"{key} ({row['origin']}):" if "origin" in row else f"{key}:"
    details = {name: row[name] for name in _DETAILS if row.get(name)}
    return " ".join(filter(None, [head, row.get("summary"), compact(details) if details else ""]))
