"""Turns a request's homebrew into rows of the game's own tables."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import Any, Final

from rulekeeper.core.actions.use import acts_on_target
from rulekeeper.core.effects.homebrew import FREE_GROUPS, HomebrewReader
from rulekeeper.core.game.normalize import normalize
from rulekeeper.core.model.costs import without_zeros
from rulekeeper.core.model.effects import Effect
from rulekeeper.core.model.rules import ConditionRow, Origin
from rulekeeper.core.names import match, match_key, title
from rulekeeper.three_d6.model.action import ActionRow
from rulekeeper.three_d6.model.homebrew import Homebrew, HomebrewAction, HomebrewItem
from rulekeeper.three_d6.model.state import Weapon

_ATTACK_KEYS: Final = ("damage_class", "damage_type", "inflicts")


_REPLACEABLE: Final = (
    *("hit", "parry", "dodge", "recovery"),
    *("pick_up", "other", "extra_action", "stay_active", "move", "door"),
)


def add_homebrew(game: Any, homebrew: Homebrew, origin: Origin = "house") -> None:
    reader, built_in = HomebrewReader(game, homebrew, origin), (*_REPLACEABLE, *game.actions)
    reader.claim_names("items", ())
    taken = (*game.action_names, *game.command_handlers)
    reader.claim_names("actions", taken, (*built_in, *FREE_GROUPS))
    reader.declare(ConditionRow)
    game.action_names = tuple(dict.fromkeys((*game.action_names, *homebrew.actions)))
    reader.read()
    game.weapons, game.shields, game.item_sources, game.item_labels = {}, {}, {}, {}
    for name, item in homebrew.items.items():
        label = game.item_labels[name] = _own_name(item) or title(name)
        if weapon := item.weapon:
            path = reader.path("items", name, "weapon", "damage_type")
            kind = reader.damage_type(weapon.damage_type, *path)
            game.weapons[name] = replace(weapon, name=name, damage_type=kind)
        if item.shield:
            game.shields[name] = replace(item.shield, name=name)
        if item.effects or item.aura:
            source = reader.source("items", "item", name, item)
            game.item_sources[match_key(name)] = replace(source, label=label)
    _remove_actions(reader, built_in, homebrew.actions)
    game.actions |= {name: _action(reader, name, each) for name, each in homebrew.actions.items()}
    reader.finish(normalize)


def _remove_actions(
    reader: HomebrewReader, built_in: Collection[str], own: Collection[str]
) -> None:
    """Those that the table names or replaces, and those that need a feat which it does."""
    game = reader.game
    feats = [f"feat:{name}" for name in game.idle_feats]
    gone = reader.removed_actions(built_in) | {name for name in built_in if match(name, own)}
    gone |= {row.name for row in game.actions.values() if any(tag in feats for tag in row.when)}
    for name in gone:
        game.actions.pop(name, None)
        reader.add_rule(f"action.{name}", "This table plays without the built-in one.")
    game.removed_actions = frozenset(gone.intersection(_REPLACEABLE))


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
        cost = reader.keys("pool", written.cost, ("actions", *game.cost_pools), *path, "cost")
        checked["cost"] = without_zeros(cost)
        if cost.get("actions", 0) > 1:
            reader.fault("An action costs 1 of actions, or none.", *path, "cost", "actions")
    if kind := written.damage_type:
        checked["damage_type"] = reader.damage_type(kind, *path, "damage_type")
    if written.inflicts:
        checked["inflicts"] = reader.stored_condition(written.inflicts, *path, "inflicts")
    for key in _useless_keys(written, checked["effects"]):
        reader.fault(f"{key} would do nothing in this action.", *path, key)
    reader.check_aim(name, written, is_attack=bool(written.like))
    if name == "hit" and written.like and (written.area or written.targets > 1):
        reader.fault("The hit command has one target: give this action another name.", *path)
    rolls = bool(written.like or written.stat)
    reader.refuse_triggers(checked["effects"], path, hit=not written.like, roll=not rolls)
    row = ActionRow(**{**vars(written), **checked}, name=name)
    reader.add_rule(row.source.rule, written.summary or "The table's own action.")
    return row


def _useless_keys(written: HomebrewAction, effects: Iterable[Effect]) -> Iterator[str]:
    if not written.like:
        useless = _ATTACK_KEYS if written.stat else (*_ATTACK_KEYS, "skill", "bonus")
        yield from (key for key in useless if getattr(written, key) is not None)
        if written.helpful is not None and not (written.area or acts_on_target(effects)):
            yield "helpful"
