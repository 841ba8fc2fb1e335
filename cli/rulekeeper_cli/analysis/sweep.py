"""One number of the rules or of a combatant, at each of several values."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import Any, Final

from rulekeeper.core.errors import InvalidError, RulekeeperError
from rulekeeper.core.names import match, quote, unknown
from rulekeeper_cli.analysis.fight_file import LoadedFight, UsageError
from rulekeeper_cli.rules_file import merge_rules
from rulekeeper_schemas import operations

RULES: Final = "rules"


def _member(held: Any, key: str) -> Any:
    """None where a mapping has no such key. A list is indexed from 0."""
    if isinstance(held, list):
        places = {str(place): member for place, member in enumerate(held)}
        if key not in places:
            raise UsageError(f"--vary: {unknown('place in a list', key, places)}")
        return places[key]
    return held.get(match(key, held)) if isinstance(held, dict) else None


def _with_value(held: Any, keys: Sequence[str], value: int, *, is_whole: bool = False) -> Any:
    """A merge patch that puts the value at the keys. A list, with all in it, is given whole."""
    if not keys:
        return value
    is_list = isinstance(held, list)
    inner = _with_value(_member(held, keys[0]), keys[1:], value, is_whole=is_whole or is_list)
    if is_list:
        return [inner if str(place) == keys[0] else member for place, member in enumerate(held)]
    others = held if is_whole and isinstance(held, dict) else {}
    known = match(keys[0], held) if isinstance(held, dict) else None
    return {**others, known or keys[0]: inner}


def _as_edited(combatant: dict[str, Any]) -> dict[str, Any]:
    """An edit names each item by its id."""
    return {**combatant, "equipment": {item["id"]: item for item in combatant.get("equipment", ())}}


def _owners(combatants: list[dict[str, Any]], path: str) -> tuple[list[dict[str, Any]], list[str]]:
    """Whom the path starts with, by id or else by side, and its other keys. Ids may hold dots."""
    for field in ("id", "side"):
        names = [c[field] for c in combatants if c[field] and path.startswith(f"{c[field]}.")]
        if names:
            name = max(names, key=len)
            return [c for c in combatants if c[field] == name], path[len(name) + 1 :].split(".")
    if "." not in path:
        examples = f"{RULES}.KEY or {combatants[0]['id']}.stats.NAME"
        raise UsageError(f"--vary: {quote(path)} is not the path of a number, such as {examples}.")
    known = [RULES, *(c["id"] for c in combatants), *(c["side"] for c in combatants if c["side"])]
    raise UsageError(f"--vary: {unknown('combatant or side', path.partition('.')[0], known)}")


def _carriers(owners: list[dict[str, Any]], item: str) -> list[dict[str, Any]]:
    """An edit would give the item to those who lack it."""
    if carriers := [who for who in owners if match(item, who["equipment"])]:
        return carriers
    known = [name for who in owners for name in who["equipment"]]
    raise UsageError(f"--vary: {unknown('item', item, known)}")


def variant(fight: LoadedFight, paths: Sequence[str], value: int) -> LoadedFight:
    """The fight with every one of the paths set to the value."""
    for path in paths:
        try:
            fight = _with(fight, path, value)
        except RulekeeperError as error:
            cause = error.faults[0].detail if isinstance(error, InvalidError) else error
            raise UsageError(f"--vary {path} at {value}: {cause}") from None
    return fight


def _with(fight: LoadedFight, path: str, value: int) -> LoadedFight:
    if path.startswith(f"{RULES}."):
        changed = _with_value(fight.rules, path.split(".")[1:], value)
        fight = replace(fight, rules=merge_rules(fight.rules, changed))
        operations.call(fight.system, "resolve", fight.body())
        return fight
    owners, keys = _owners([_as_edited(who) for who in fight.resolve()["combatants"]], path)
    if keys[0] == "equipment" and len(keys) > 1:
        owners = _carriers(owners, keys[1])
    patches = {who["id"]: _with_value(who, keys, value) for who in owners}
    edits = [{"type": "edit", "target": who, "set": patch} for who, patch in patches.items()]
    after = operations.call(fight.system, "resolve", fight.body(commands=edits))["state"]
    for who in after["combatants"]:
        # An item left with no figures takes the catalogue's. None is a default, left out.
        found: Any = reduce(_member, keys, _as_edited(who)) if who["id"] in patches else None
        if found not in (value, None):
            raise UsageError(f"--vary {path} at {value}: The rules read that as {found}.")
    # Only the edited sheets are taken, since a later step would have other dice.
    return fight.with_combatants(after["combatants"])


def variants(fight: LoadedFight, paths: Sequence[str], values: Sequence[int]) -> list[LoadedFight]:
    # An edit spells out everyone's gear, which must be as the varied rules have it.
    rules_first = sorted(paths, key=lambda path: not path.startswith(f"{RULES}."))
    return [variant(fight, rules_first, value) for value in values]
