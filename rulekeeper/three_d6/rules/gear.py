"""Looks up the names in what a combatant holds: homebrew items, and damage types."""

from collections.abc import Mapping
from typing import TypeVar

from rulekeeper.core.effects.damage import damage_type_named
from rulekeeper.core.errors import invalid
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.names import match, unknown
from rulekeeper.three_d6.model.fight import ThreeD6Game
from rulekeeper.three_d6.model.state import Fighter, ItemName, Weapon

Item = TypeVar("Item")


def _item_named(name: str, items: Mapping[str, Item], what: str, *path: str | int) -> Item:
    if found := match(name, items):
        return items[found]
    detail = f"{unknown(what, name, items)} Give its figures, or put it in rules.homebrew.items."
    raise invalid(detail, *path)


def _expanded(game: ThreeD6Game, written: Weapon | ItemName, *path: str | int) -> Weapon:
    if isinstance(written, ItemName):
        written = _item_named(written.name, game.weapons, "weapon", *path)
    elif written.damage_type not in game.damage_types:
        kind = damage_type_named(game, written.damage_type, *path, "damage_type")
        written = copy_with(written, damage_type=kind)
    label = game.item_labels.get(written.name, "")
    return written if label == written.item_label else copy_with(written, item_label=label)


def expand_shorthand(game: ThreeD6Game, who: Fighter) -> None:
    who.weapon = who.weapon and _expanded(game, who.weapon, "weapon")
    who.off_hand = who.off_hand and _expanded(game, who.off_hand, "off_hand")
    if isinstance(who.shield, ItemName):
        who.shield = _item_named(who.shield.name, game.shields, "shield", "shield")
    if who.dropped:
        who.dropped = tuple(
            copy_with(each, weapon=_expanded(game, each.weapon, "dropped", index, "weapon"))
            for index, each in enumerate(who.dropped)
        )
