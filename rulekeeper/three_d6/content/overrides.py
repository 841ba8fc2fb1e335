"""The damage tables and the moves under a request's house rules."""

from dataclasses import replace
from typing import Any

from rulekeeper.core.effects.validation import EffectChecker
from rulekeeper.core.errors import invalid
from rulekeeper.core.model.rules import Rule
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.names import match_all
from rulekeeper.three_d6.content.rulebook import rule_of_move
from rulekeeper.three_d6.model.house_rules import HouseRules, Move


def add_damage_tables(game: Any, house: HouseRules) -> None:
    path = "rules", "damage_tables"
    names = match_all(house.damage_tables, game.damage_tables, "damage type", *path)
    for written, kind in names.items():
        table, key = house.damage_tables[written], f"damage_tables.{kind}"
        if table.by == "face" and len(table.rows) != game.die_sides:
            detail = f"A table by face has {game.die_sides} rows, not {len(table.rows)}."
            raise invalid(detail, *path, written, "rows")
        game.damage_tables[kind] = table
        rule = Rule(f"damage.{kind}_table", "house", "The table's own damage type.", (key,))
        game.rules.setdefault(rule.id, rule)
        game.changed.add(key)


def add_moves(game: Any, house: HouseRules) -> dict[str, str]:
    """Returns each move's name by its key in the request, for `check_moves`."""
    names = match_all(house.moves, game.moves, "move", "rules", "moves")
    for written, name in names.items():
        game.moves[name] = replace(game.moves.get(name, Move()), **to_json(house.moves[written]))
    return names


def check_moves(game: Any, names: dict[str, str]) -> None:
    """Checks the names in each changed move, and adds its rule. Call after reading homebrew."""
    checker = EffectChecker(game)
    for written, name in names.items():
        move, path = game.moves[name], ("rules", "moves", written)
        excluded = enumerate(move.excludes)
        move = game.moves[name] = replace(
            move,
            excludes=tuple(
                checker.name("move", each, game.moves, *path, "excludes", i) for i, each in excluded
            ),
            inflicts=move.inflicts and checker.stored_condition(move.inflicts, *path, "inflicts"),
        )
        if move.turns and not move.inflicts:
            checker.fault("turns goes with inflicts.", *path, "turns")
        if name in move.excludes:
            checker.fault("A move cannot exclude itself.", *path, "excludes")
        rule = rule_of_move(name, move)
        game.rules[rule.id] = rule
        game.changed.update(rule.keys)
    checker.raise_faults()
