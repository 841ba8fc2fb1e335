"""Turns a request's homebrew into rows of the game's own tables."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, Final

from rulekeeper.core.effects.homebrew import HomebrewReader
from rulekeeper.core.model.costs import without_zeros
from rulekeeper.core.names import match_key, title
from rulekeeper.shattered_wilds.actions.attack_kinds import VerbalAttack
from rulekeeper.shattered_wilds.actions.attacks import Attack
from rulekeeper.shattered_wilds.actions.plain import Plain
from rulekeeper.shattered_wilds.content.vocabulary import TRAITS
from rulekeeper.shattered_wilds.model.edition import COST_POOLS, ActionRow, ConditionRow
from rulekeeper.shattered_wilds.model.equipment import Item
from rulekeeper.shattered_wilds.model.homebrew import Homebrew, HomebrewAction, HomebrewSpell
from rulekeeper.shattered_wilds.model.spells import SpellRow

_PLAIN: Final = ActionRow(
    name="action", kind="miscellaneous", summary="", handler=Plain, cost={"ap": 1}
)
_SPELL_FIELDS: Final = ("school", "per_hex", "amount", "held", "radius", "zone", "zone_turns")
_ITEM_FIELDS: Final = ("attacks", "traits", "armor", "dex_penalty", "shield")
_ACTION_FIELDS: Final = ("stat", "dc", "bonus", "pool", "amount")
_COPYABLE: Final = ("attack", "movement", "miscellaneous")


def add_homebrew(game: Any, homebrew: Homebrew, taken_actions: Iterable[str]) -> None:
    reader = HomebrewReader(game, homebrew)
    reader.claim_names("items", game.gear)
    reader.claim_names("actions", taken_actions)
    reader.claim_names("spells", game.spells)
    reader.declare(ConditionRow)
    game.action_names = (*game.action_names, *homebrew.actions)
    game.spells = {**game.spells, **dict.fromkeys(homebrew.spells)}
    reader.read()
    game.spells |= {name: _spell(reader, name, each) for name, each in homebrew.spells.items()}
    game.gear, game.item_sources = dict(game.gear), {}
    for name, item in homebrew.items.items():
        game.gear[name] = Item(name=name, **{key: getattr(item, key) for key in _ITEM_FIELDS})
        if item.effects:
            game.item_sources[match_key(name)] = reader.source("items", "item", name, item)
    rows = {name: _action(reader, name, each) for name, each in homebrew.actions.items()}
    game.actions = {**game.actions, **rows}
    reader.raise_faults()


def _spell(reader: HomebrewReader, name: str, written: HomebrewSpell) -> SpellRow:
    spell = SpellRow(
        name=name,
        origin="house",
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


def _action(reader: HomebrewReader, name: str, written: HomebrewAction) -> ActionRow:
    game, path = reader.game, reader.path("actions", name)
    model = _PLAIN
    if written.like:
        built_in = (row for row in game.actions.values() if row.handler and not row.by_use)
        models = [row.name for row in built_in if row.kind in _COPYABLE]
        model = game.actions.get(reader.name("action", written.like, models, *path, "like"), _PLAIN)
    stated = {key: getattr(written, key) for key in _ACTION_FIELDS}
    changes = {key: value for key, value in stated.items() if value is not None}
    if written.cost is not None:
        cost = reader.keys("pool", written.cost, COST_POOLS, *path, "cost")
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
    default_summary = f"Like {model.label}." if written.like else "The table's own action."
    summary = written.summary or default_summary
    row = replace(
        model,
        **changes,
        name=name,
        origin="house",
        summary=summary,
        keys=(),
        by_use=True,
        like=model.name if written.like else "",
        when=reader.when(written.when, ("other", "action"), "an action", path),
        effects=reader.effects_of("actions", name, written.effects),
        targets=written.targets,
        range=written.range,
    )
    is_plain = model is _PLAIN
    reader.refuse_triggers(row.effects, path, hit=is_plain, roll=is_plain and not row.stat)
    for key in _useless_keys(row, model, written):
        reader.fault(f"{key} would do nothing in this action.", *path, key)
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
    }
    stated = (key for key in has_effect if getattr(written, key) is not None)
    yield from (key for key in stated if not has_effect[key])
    if written.targets > 1 and not (is_attack or is_plain):
        yield "targets"
