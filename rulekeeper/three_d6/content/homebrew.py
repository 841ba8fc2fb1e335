"""Turns a request's homebrew into rows of the game's own tables."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Final

from rulekeeper.core.effects.homebrew import HomebrewReader
from rulekeeper.core.model.costs import without_zeros
from rulekeeper.core.model.rules import ConditionRow
from rulekeeper.core.names import match, match_key, title
from rulekeeper.three_d6.model.action import ActionRow
from rulekeeper.three_d6.model.homebrew import Homebrew, HomebrewAction, HomebrewItem
from rulekeeper.three_d6.model.state import Weapon
from rulekeeper.three_d6.rules.vocabulary import COST_POOLS

_ATTACK_KEYS: Final = ("damage_class", "damage_type", "inflicts")


def add_homebrew(game: Any, homebrew: Homebrew) -> None:
    reader = HomebrewReader(game, homebrew)
    reader.claim_names("items", ())
    taken = [*game.action_names, *game.command_handlers]
    # Stored house rules may have an action of this name, so the built-in one gives way to it.
    if match("pick_up", homebrew.actions):
        taken = [name for name in taken if name != "pick_up"]
        del game.rules["action.pick_up"]
        game.has_own_pick_up = True
    reader.claim_names("actions", taken)
    reader.declare(ConditionRow)
    game.action_names = (*game.action_names, *homebrew.actions)
    reader.read()
    game.weapons, game.shields, game.item_sources, game.item_labels = {}, {}, {}, {}
    for name, item in homebrew.items.items():
        label = game.item_labels[name] = _own_name(item) or title(name)
        if weapon := item.weapon:
            path = reader.path("items", name, "weapon", "damage_type")
            kind = reader.name("damage type", weapon.damage_type, game.damage_tables, *path)
            game.weapons[name] = replace(weapon, name=name, damage_type=kind)
        if item.shield:
            game.shields[name] = replace(item.shield, name=name)
        if item.effects:
            source = reader.source("items", "item", name, item)
            game.item_sources[match_key(name)] = replace(source, label=label)
    game.actions = {name: _action(reader, name, each) for name, each in homebrew.actions.items()}
    reader.raise_faults()


def _own_name(item: HomebrewItem) -> str | None:
    if item.weapon and item.weapon.name != Weapon.name:
        return item.weapon.name
    return item.shield.name if item.shield else None


def _action(reader: HomebrewReader, name: str, written: HomebrewAction) -> ActionRow:
    game, path = reader.game, reader.path("actions", name)
    checked: dict[str, Any] = {
        "when": reader.when(written.when, ("other", "action"), "an action", path),
        "effects": reader.effects_of("actions", name, written.effects),
    }
    if written.cost is not None:
        cost = reader.keys("pool", written.cost, ("actions", *COST_POOLS), *path, "cost")
        checked["cost"] = without_zeros(cost)
        if cost.get("actions", 0) > 1:
            reader.fault("An action costs 1 of actions, or none.", *path, "cost", "actions")
    if kind := written.damage_type:
        tables = game.damage_tables
        checked["damage_type"] = reader.name("damage type", kind, tables, *path, "damage_type")
    if written.inflicts:
        checked["inflicts"] = reader.stored_condition(written.inflicts, *path, "inflicts")
    for key in _useless_keys(written):
        reader.fault(f"{key} would do nothing in this action.", *path, key)
    rolls = bool(written.like or written.stat)
    reader.refuse_triggers(checked["effects"], path, hit=not written.like, roll=not rolls)
    row = ActionRow(**{**vars(written), **checked}, name=name)
    reader.add_rule(row.source.rule, written.summary or "The table's own action.")
    return row


def _useless_keys(written: HomebrewAction) -> Iterator[str]:
    if not written.like:
        useless = _ATTACK_KEYS if written.stat else (*_ATTACK_KEYS, "skill", "bonus")
        yield from (key for key in useless if getattr(written, key) is not None)
