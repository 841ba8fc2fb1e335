"""Spells out what a combatant holds: an item's name, and a weapon's damage type."""

from collections.abc import Collection, Mapping

from rulekeeper.core.errors import invalid
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.text.names import match, unknown
from rulekeeper.three_d6.model.fight import ThreeD6Game
from rulekeeper.three_d6.model.state import Fighter, ItemName, Shield, Weapon


def damage_type_named(written: str, known: Collection[str], *path: str) -> str:
    if found := written if written in known else match(written, known):
        return found
    detail = f"{unknown('damage type', written, known)} Your own go in rules.damage_tables."
    raise invalid(detail, *path)


def _item_named(name: str, items: Mapping[str, Weapon | Shield], what: str, hand: str) -> object:
    if found := match(name, items):
        return items[found]
    detail = f"{unknown(what, name, items)} Give its figures, or put it in rules.homebrew.items."
    raise invalid(detail, hand)


def expand_shorthand(game: ThreeD6Game, who: Fighter) -> None:
    for hand in ("weapon", "off_hand", "shield"):
        held = getattr(who, hand)
        if isinstance(held, ItemName) and hand == "shield":
            setattr(who, hand, _item_named(held.name, game.shields, hand, hand))
        elif isinstance(held, ItemName):
            setattr(who, hand, _item_named(held.name, game.weapons, "weapon", hand))
        elif isinstance(held, Weapon) and held.damage_type not in game.damage_tables:
            kind = damage_type_named(held.damage_type, game.damage_tables, hand, "damage_type")
            setattr(who, hand, copy_with(held, damage_type=kind))
