"""Turns a request's homebrew into rows of the game's own tables."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any, Final

from rulekeeper.core.effects.homebrew import FREE_GROUPS, HomebrewReader
from rulekeeper.core.game.normalize import normalize
from rulekeeper.core.model.costs import without_zeros
from rulekeeper.core.model.map import ZONE_KINDS
from rulekeeper.core.model.rules import Origin
from rulekeeper.core.names import match, match_key, quote, title
from rulekeeper.shattered_wilds.actions.attack_kinds import VerbalAttack
from rulekeeper.shattered_wilds.actions.attacks import Attack
from rulekeeper.shattered_wilds.actions.plain import Plain, needs_target
from rulekeeper.shattered_wilds.content.vocabulary import TRAITS
from rulekeeper.shattered_wilds.model.commands import Act, Attempt
from rulekeeper.shattered_wilds.model.edition import ActionRow, ConditionRow
from rulekeeper.shattered_wilds.model.equipment import Item
from rulekeeper.shattered_wilds.model.homebrew import Homebrew, HomebrewAction, HomebrewSpell
from rulekeeper.shattered_wilds.model.spells import SpellRow

_PLAIN: Final = ActionRow(
    name="action", kind="miscellaneous", summary="", handler=Plain, cost={"ap": 1}
)
_SPELL_FIELDS: Final = ("school", "per_hex", "amount", "held", "radius", "area", "zone_turns")
_ITEM_FIELDS: Final = ("attacks", "traits", "armor", "dex_penalty", "shield")
_ACTION_FIELDS: Final = ("stat", "dc", "bonus", "pool", "amount")
_COPYABLE: Final = ("attack", "movement", "miscellaneous")


def add_homebrew(game: Any, homebrew: Homebrew, origin: Origin = "house") -> None:
    reader = HomebrewReader(game, homebrew, origin)
    rows = game.actions.values()
    replaceable = [
        row.name for row in rows if row.handler and (row.by_use or row.kind in _COPYABLE)
    ]
    reader.claim_names("items", game.gear)
    taken = (*game.action_names, *game.command_handlers, *game.aliases)
    reader.claim_names("actions", taken, (*replaceable, *FREE_GROUPS))
    reader.claim_names("spells", game.spells)
    reader.declare(ConditionRow)
    names = {written: match(written, replaceable) or written for written in homebrew.actions}
    game.action_names = tuple(dict.fromkeys((*game.action_names, *names.values())))
    game.spells = {**game.spells, **dict.fromkeys(homebrew.spells)}
    reader.read()
    game.spells |= {name: _spell(reader, name, each) for name, each in homebrew.spells.items()}
    game.gear, game.item_sources = dict(game.gear), {}
    for name, item in homebrew.items.items():
        game.gear[name] = Item(name=name, **{key: getattr(item, key) for key in _ITEM_FIELDS})
        for index, attack in enumerate(item.attacks):
            if attack.damage_type:
                path = reader.path("items", name, "attacks", index, "damage_type")
                reader.damage_type(attack.damage_type, *path)
        if item.effects or item.aura:
            game.item_sources[match_key(name)] = reader.source("items", "item", name, item)
    own = {
        names[key]: _action(reader, key, names[key], each) for key, each in homebrew.actions.items()
    }
    _remove_actions(reader, kept=own)
    game.actions |= own
    reader.finish(normalize)


def _remove_actions(reader: HomebrewReader, kept: Collection[str]) -> None:
    """Those that the table names, and those that need a feat which it has removed or replaced."""
    game = reader.game
    named, feats = (
        reader.removed_actions(game.actions),
        {f"feat:{name}" for name in game.idle_feats},
    )
    for row in game.actions.values():
        needs_feat = not feats.isdisjoint(tag for tag in row.when if isinstance(tag, str))
        if (row.name in named or needs_feat) and row.name not in kept:
            game.actions[row.name] = replace(row, is_removed=True)
            reader.add_rule(row.rule, "This table plays without it.")


def _spell(reader: HomebrewReader, name: str, written: HomebrewSpell) -> SpellRow:
    path = reader.path("spells", name)
    if written.damage_type and not written.pool:
        reader.fault("With no pool it deals no damage to have a type.", *path, "damage_type")
    if written.area and (written.radius or not written.area.size):
        reader.fault("Give a radius, or an area with a size.", *path, "area")
    spell = SpellRow(
        name=name,
        origin=reader.origin,
        damage_type=written.damage_type
        and reader.damage_type(written.damage_type, *path, "damage_type"),
        zone=written.zone
        and reader.name("zone", written.zone, (*ZONE_KINDS, *reader.game.zones), *path, "zone"),
        summary=written.summary or "The table's own spell.",
        augmentations=((title(name), written.modifier),),
        against=written.against or "",
        is_attack=bool(written.against) and not written.helpful,
        is_welcome=written.helpful,
        pool=written.pool or "",
        effects=reader.effects_of("spells", name, written.effects),
        **{key: getattr(written, key) for key in _SPELL_FIELDS},
    )
    reader.add_rule(spell.rule, spell.summary)
    return spell


def copyable_actions(game: Any) -> dict[str, ActionRow]:
    rows = [row for row in game.actions.values() if row.handler and not row.by_use]
    return {row.name: row for row in rows if row.kind in _COPYABLE}


def _model(reader: HomebrewReader, key: str, name: str, like: str | None) -> ActionRow:
    """The row that an action copies. One that replaces a command copies that command's."""
    game, path = reader.game, reader.path("actions", key, "like")
    models = copyable_actions(game)
    if name in models and like and not match(like, (name,)):
        detail = (
            f"What replaces {quote(name)} is like it. For another, remove it and use a new name."
        )
        reader.fault(detail, *path)
    if name in models:
        return models[name]
    return models.get(reader.name("action", like, models, *path), _PLAIN) if like else _PLAIN


def _action(reader: HomebrewReader, key: str, name: str, written: HomebrewAction) -> ActionRow:
    game, path, model = (
        reader.game,
        reader.path("actions", key),
        _model(reader, key, name, written.like),
    )
    is_plain, is_command = model is _PLAIN, model.name == name
    stated = {key: getattr(written, key) for key in _ACTION_FIELDS}
    changes = {key: value for key, value in stated.items() if value is not None}
    if written.cost is not None:
        cost = reader.keys("pool", written.cost, game.cost_pools, *path, "cost")
        changes["cost"] = without_zeros(cost)
    if written.traits is not None:
        traits = enumerate(written.traits)
        changes["traits"] = frozenset(
            reader.name("trait", t, TRAITS, *path, "traits", i) for i, t in traits
        )
    if written.against:
        changes["against"] = (written.against,)
    if written.inflicts:
        changes["inflicts"] = reader.stored_condition(written.inflicts, *path, "inflicts")
    if written.stat and model.handler is Attack:
        changes["handler"] = VerbalAttack
    if written.damage_type:
        changes["damage_type"] = reader.damage_type(written.damage_type, *path, "damage_type")
    default_summary = "The table's own action." if is_plain else f"Like {model.label}."
    summary = written.summary or default_summary
    row = replace(
        model,
        **changes,
        name=name,
        origin=reader.origin,
        summary=summary,
        keys=(),
        by_use=not is_command,
        like="" if is_plain else model.name,
        when=reader.when(written.when, ("other", "action"), "an action", path),
        effects=reader.effects_of("actions", key, written.effects),
        targets=written.targets,
        range=written.range,
        area=written.area,
        helpful=written.helpful,
    )
    reader.check_aim(key, written, is_attack=row.kind == "attack")
    reader.refuse_triggers(row.effects, path, hit=is_plain, roll=is_plain and not row.stat)
    for index, effect in enumerate(row.effects if row.handler.shape in (Act, Attempt) else ()):
        if all(operation.needs_other_party for operation in effect.do):
            detail = f"{model.label} has no target, so this effect would do nothing."
            reader.fault(detail, *path, "effects", index)
    for useless in _useless_keys(row, model, written):
        reader.fault(f"{useless} would do nothing in this action.", *path, useless)
    reader.add_rule(row.rule, summary)
    return row


def _useless_keys(row: ActionRow, model: ActionRow, written: HomebrewAction) -> Iterator[str]:
    is_attack, is_plain = model.kind == "attack", model is _PLAIN
    has_effect = {
        "stat": is_attack or is_plain or bool(model.stat),
        "against": is_attack or bool(row.stat if is_plain else model.against),
        "dc": bool(row.stat and not row.against) if is_plain else "dc" in model.figures,
        "bonus": bool(row.stat) if is_plain else "bonus" in model.figures,
        "pool": is_attack or bool(model.pool),
        "amount": bool(model.amount or (is_attack and row.pool)),
        "inflicts": is_attack,
        "range": is_attack or is_plain,
        "damage_type": is_attack and bool(row.pool),
        "area": row.by_use and (is_plain or model.handler in (Attack, VerbalAttack)),
        "helpful": is_attack or (is_plain and needs_target(row)),
    }
    stated = (key for key in has_effect if getattr(written, key) is not None)
    yield from (key for key in stated if not has_effect[key])
    if written.targets > 1 and not (row.by_use and (is_attack or is_plain)):
        yield "targets"
