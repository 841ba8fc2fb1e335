"""A change of house rules in the middle of a fight, which sheets and the map have to follow."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Any

from rulekeeper.core.commands.edit import Edit
from rulekeeper.core.commands.take_back import log_other_fields, log_restored
from rulekeeper.core.effects.damage import NEW_TYPES
from rulekeeper.core.effects.surroundings import carry_over
from rulekeeper.core.errors import InvalidError, RefusedError
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.game.normalize import normalize
from rulekeeper.core.model import events
from rulekeeper.core.model.changes import field_differences
from rulekeeper.core.model.commands import Command, Join
from rulekeeper.core.model.map import ZONE_KINDS
from rulekeeper.core.model.patches import patch_between, patched
from rulekeeper.core.model.rules import HouseRules, feat_key
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.names import match
from rulekeeper.core.runtime.fight import AnyFight
from rulekeeper.core.runtime.zones import remove_zone, zones_of

_RULE = "table.edit"


@dataclass(kw_only=True)
class ChangeRules(Command):
    """Stands for the change among a fight's entries. No request holds it as a command."""

    type: str = "house_rules"
    to: HouseRules


def change_rules(fight: AnyFight, game: AnyGame) -> None:
    """Puts the fight under `game`. What that no longer has is taken off whoever had it."""
    for zone in zones_of(fight):
        if not match(zone.kind, (*ZONE_KINDS, *game.zones)):
            remove_zone(fight, zone, _RULE)
    earlier_game, fight.game = fight.game, game
    for who, earlier in fight.combatants.items():
        known = _without_unknown(game, earlier)
        later, own_gear = _with_gear_renewed(known, earlier_game, game)
        try:
            later = normalize(game, later, clamp=True)
        except InvalidError as error:
            causes = " ".join(fault.detail.removesuffix(NEW_TYPES) for fault in error.faults)
            detail = (
                f"{earlier.label} would not fit these rules, so edit that sheet first. {causes}"
            )
            raise RefusedError("not_allowed", _RULE, detail) from None
        fight.combatants[who] = later
        fight.before.setdefault(who, earlier)
        carry_over(game, known, later)
        log_restored(fight, earlier, later, _RULE)
        log_other_fields(fight, known, later, _RULE)
        for feat in (each for each in earlier.feats if each not in known.feats):
            fight.log(events.feat_lost, _RULE, later, feat=feat.name)
        for item in own_gear:
            fight.log(events.gear_kept, _RULE, later, item=item.name)


def _without_unknown(game: AnyGame, who: Combatant) -> Combatant:
    conditions = (*game.conditions, *game.dormant_conditions)
    rows: dict[str, Container[str]] = {"aura": game.conditions, "zone": game.zones}
    return copy_with(
        who,
        surroundings=tuple(each for each in who.surroundings if each.name in rows[each.kind]),
        conditions=tuple(c for c in who.conditions if c.custom or match(c.name, conditions)),
        feats=tuple(feat for feat in who.feats if feat_key(feat.name) in game.feat_names),
        counters={name: n for name, n in who.counters.items() if match(name, game.counters)},
    )


def _with_gear_renewed(who: Combatant, earlier: AnyGame, game: AnyGame) -> tuple[Any, list[Any]]:
    """A sheet holds copies of listed items. Those that were not altered take the new figures.

    It also gives the altered ones whose listing has changed.
    """
    kept = []

    def renewed(item: Any) -> Any:
        old, new = earlier.as_listed(item), game.as_listed(item)
        if new in (None, old, item):
            return item
        if item == old:
            return new
        kept.append(item)
        return item

    return game.with_gear(who, renewed), kept


def with_gear_renewed(fight: AnyFight, command: Command, earlier: AnyGame) -> Command:
    """A command that was played under `earlier`, with the fight's figures in the gear it brings."""
    if isinstance(command, Join):
        return copy_with(
            command, combatant=_with_gear_renewed(command.combatant, earlier, fight.game)[0]
        )
    if not isinstance(command, Edit) or command.target not in fight.combatants:
        return command
    who = fight.combatants[command.target]
    edited = patched(type(who), who, command.set)
    renewed = _with_gear_renewed(edited, earlier, fight.game)[0]
    fields = {field.partition(".")[0] for field, *_ in field_differences(edited, renewed)}
    merged = {key for key in fields if isinstance(command.set.get(key), dict)}
    replaced = {key: getattr(renewed, key) for key in fields - merged if key in command.set}
    return copy_with(command, set=command.set | replaced | patch_between(who, renewed, merged))
