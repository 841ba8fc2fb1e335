"""The rules that differ between two fights, and those of them that made no difference."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rulekeeper.core.model.rules import HouseRules
from rulekeeper.core.model.serialization import to_json
from rulekeeper_cli.analysis import comparison
from rulekeeper_cli.analysis.fight_file import LoadedFight
from rulekeeper_cli.analysis.simulations import Simulator
from rulekeeper_cli.source_locations import UnusableFileError
from rulekeeper_schemas.files.scenario import scenario_schemas

Key = tuple[str, ...]


def spelt_out(fight: LoadedFight) -> dict[str, Any]:
    """Its rules with every default, and each name in one spelling."""
    rules: dict[str, Any] = to_json(scenario_schemas(fight.system).load(HouseRules, fight.rules))
    return rules


def _changed(a: dict[str, Any], b: dict[str, Any], within: Key = ()) -> Iterator[Key]:
    """A row of a table is one rule: `moves.charge`, or `homebrew.feats.brawler`."""
    for name in a | b:
        key, one, other = (*within, name), a.get(name), b.get(name)
        is_table = len(key) < (3 if key[0] == "homebrew" else 2)
        if is_table and (isinstance(one, dict) or isinstance(other, dict)):
            yield from _changed(one or {}, other or {}, key)
        elif one != other:
            yield key


def _taken_back(b: dict[str, Any], a: dict[str, Any], key: Key) -> dict[str, Any]:
    """`b`, with what `a` has at that key."""
    name, rest = key[0], key[1:]
    if rest:
        return {**b, name: _taken_back(b.get(name) or {}, a.get(name) or {}, rest)}
    return {**b, name: a[name]} if name in a else {k: v for k, v in b.items() if k != name}


def unexercised(
    a: LoadedFight, b: LoadedFight, simulator: Simulator, *, anything_moved: bool
) -> list[str]:
    """The changed rules without which B has the very same fights and odds."""
    rules_a, rules_b = spelt_out(a), spelt_out(b)
    changed = list(_changed(rules_a, rules_b))
    if len(changed) == 1 and a.state == b.state:
        return [] if anything_moved else [".".join(changed[0])]
    return [
        ".".join(key)
        for key in changed
        if not _matters(key, replace(b, rules=_taken_back(rules_b, rules_a, key)), b, simulator)
    ]


def _matters(key: Key, without: LoadedFight, b: LoadedFight, simulator: Simulator) -> bool:
    try:
        without.resolve()
        return (
            simulator.any_fight_differs([without, b], f"Looking for a use of {'.'.join(key)}")
            or comparison.compare_odds(without, b, simulator).anything_moved
        )
    except UnusableFileError:
        # The fight cannot do without it: someone has that feat, say.
        return True
