"""Checks what a schema cannot, and expands a state's shorthand."""

from typing import Any

from rulekeeper.core.errors import MAX_FAULTS, Fault, InvalidError, invalid
from rulekeeper.core.game.game import Game
from rulekeeper.core.game.tactics import read_reactions, read_tactic
from rulekeeper.core.model.map import Map
from rulekeeper.core.model.named_cells import with_cells_read
from rulekeeper.core.model.rules import feat_key
from rulekeeper.core.model.shapes import FULL, copy_with
from rulekeeper.core.model.state import C, Combatant, Condition, Encounter, Feat, State
from rulekeeper.core.names import match, match_all, match_key, quote, unknown
from rulekeeper.core.runtime.counters import store_counter
from rulekeeper.core.runtime.dice_source import Seeded
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.positions import misfit
from rulekeeper.core.runtime.zones import zone_kind


def normalize_state(game: Game[C], state: State[C]) -> State[C]:
    """The state with everything spelt out, or `InvalidError` with paths from the request."""
    faults: list[Fault] = []
    normalized: dict[str, C] = {}
    for index, combatant in enumerate(state.combatants):
        path = ("combatants", index)
        if combatant.id in normalized:
            faults.append(Fault((*path, "id"), f"Two combatants have id {quote(combatant.id)}."))
        try:
            normalized[combatant.id] = normalize(
                game,
                with_cells_read(combatant, state.map),
                in_encounter=state.encounter is not None,
            )
        except InvalidError as error:
            normalized[combatant.id] = copy_with(combatant, at=None)
            faults += error.under(*path).faults
        if len(faults) >= MAX_FAULTS:
            raise InvalidError(*faults).under("state")
    if state.encounter is not None:
        faults += encounter_faults(state.encounter, normalized)
    if state.map is not None:
        faults += _map_faults(state.map, tuple(normalized.values()))
    if faults:
        raise InvalidError(*faults).under("state")
    state = copy_with(state, combatants=tuple(normalized.values()))
    if state.map is not None and state.map.zones:
        state = copy_with(state, map=with_zones_read(game, state.map, "state", "map"))
    return with_surroundings(game, state)


def with_zones_read(game: Game[Any], ground: Map, *path: str) -> Map:
    zones = [
        copy_with(zone, kind=zone_kind(game, zone.kind, *path, "zones", index, "kind"))
        for index, zone in enumerate(ground.zones)
    ]
    return copy_with(ground, zones=tuple(sorted(zones, key=lambda zone: zone.id)))


def with_surroundings(game: Game[C], state: State[C]) -> State[C]:
    """The state with everyone's auras and zones worked out."""
    fight = Fight(game, state, Seeded(""), interactive=False)
    game.update_surroundings(fight)
    return fight.state if fight.before else state


def _map_faults(ground: Map, combatants: tuple[C, ...]) -> list[Fault]:
    if ground.faults:
        return [Fault(("map", *fault.path), fault.detail) for fault in ground.faults]
    ids = [zone.id for zone in ground.zones]
    return [
        Fault(("map", "zones", index, "id"), f"Two zones have id {quote(name)}.")
        for index, name in enumerate(ids)
        if name in ids[:index]
    ] + [
        Fault(("combatants", index, "at"), f"{detail}.")
        for index, who in enumerate(combatants)
        if who.at is not None and (detail := misfit(ground, who))
    ]


def normalize(game: Game[C], original: C, *, clamp: bool = False, in_encounter: bool = False) -> C:
    """One combatant, spelt out. A counter out of bounds is a fault unless `clamp`."""
    combatant = copy_with(original, surroundings=(), idle_feats=game.idle_feats)
    faults: list[Fault] = []
    if combatant.counters:
        _read_counters(game, combatant, faults, clamp=clamp)
    if combatant.conditions:
        combatant.conditions = _conditions(game, combatant.conditions, faults)
    if combatant.feats:
        combatant.feats = _feats(game, combatant.feats, faults)
    if combatant.tactic:
        combatant.tactic = read_tactic(game, combatant.tactic, faults)
    if isinstance(combatant.reactions, dict):
        combatant.reactions = read_reactions(game, combatant.reactions, faults)
    game.fill_defaults(combatant, in_encounter=in_encounter)
    for counter in game.point_fields:
        low, high = game.bounds(combatant, counter)
        value = getattr(combatant, counter)
        if not low <= value <= high:
            if value != FULL and not clamp:
                limit = f"maximum is {high}" if value > high else f"minimum is {low}"
                detail = f"{combatant.label} has {counter} {value}, but the {limit}."
                faults.append(Fault((counter,), detail))
            setattr(combatant, counter, max(low, min(value, high)))
    if faults:
        raise InvalidError(*faults)
    game.derive_status(combatant)
    combatant.settled_status, combatant.settled_down = combatant.status, game.is_down(combatant)
    combatant.settled_out = game.is_out(combatant)
    return combatant


def _read_counters(game: Game[Any], who: Combatant, faults: list[Fault], *, clamp: bool) -> None:
    written, who.counters = who.counters, {}
    for key, name in match_all(written, game.counters, "counter", "counters").items():
        if name not in game.counters:
            detail = f"{unknown('counter', key, game.counters)} Your own go in rules.homebrew."
            faults.append(Fault(("counters", key), detail))
        elif store_counter(game, who, name, written[key]) != written[key] and not clamp:
            most = game.counters[name].max
            detail = f"{who.label} has {name} {written[key]}, but the maximum is {most}."
            faults.append(Fault(("counters", key), detail))


def _feats(game: Game[Any], written: tuple[Feat, ...], faults: list[Fault]) -> tuple[Feat, ...]:
    """The feats under the catalogue's names, each once."""
    held: dict[tuple[str, str], Feat] = {}
    for index, feat in enumerate(written):
        if name := game.feat_names.get(feat_key(feat.name)):
            held.setdefault((name, match_key(feat.parameter or "")), copy_with(feat, name=name))
        else:
            # One near miss is enough: looking for each would be slow.
            detail = unknown("feat", feat.name, () if faults else game.feats)
            faults.append(Fault(("feats", index), f"{detail} Your own go in rules.homebrew."))
    return tuple(held.values())


def read_condition(game: Game[Any], condition: Condition) -> Condition:
    """The condition under its catalogue name, and with a rank if it needs one."""
    name = condition.name
    for index, each in enumerate(condition.earlier):
        if each.earlier or match_key(each.name) != match_key(name):
            detail = "An earlier source has the condition's own name, and no `earlier` itself."
            raise invalid(detail, "earlier", index)
    known = name if name in game.conditions else match(name, game.conditions)
    if condition.custom:
        if known and game.conditions[known].reserves_name:
            raise invalid(f"{quote(name)} is one of the game's conditions, so it is not custom.")
        return condition
    if known is None:
        raise invalid(
            game.explain_unknown_condition(name)
            or unknown("condition", name, game.conditions)
            + " For one of your own, give {name, custom: true}."
        )
    rank = (condition.rank or 1) if game.conditions[known].ranked else condition.rank
    earlier = tuple([copy_with(each, name=known) for each in condition.earlier])
    return copy_with(condition, name=known, rank=rank, earlier=earlier)


def _conditions(
    game: Game[Any], given: tuple[Condition, ...], faults: list[Fault]
) -> tuple[Condition, ...]:
    held: dict[str, Condition] = {}
    for index, written in enumerate(given):
        path = ("conditions", index)
        dormant = None if written.custom else match(written.name, game.dormant_conditions)
        try:
            condition = (
                copy_with(written, name=dormant) if dormant else read_condition(game, written)
            )
        except InvalidError as error:
            faults += error.under(*path).faults
            continue
        name = quote(condition.name)
        if not (condition.custom or dormant) and game.conditions[condition.name].derived:
            faults.append(Fault(path, f"{name} follows from the points, and is never stored."))
        elif condition.name in held:
            faults.append(Fault(path, f"{name} is listed twice."))
        held[condition.name] = condition
    return tuple(held[name] for name in sorted(held))


def encounter_faults(encounter: Encounter, combatants: dict[str, C]) -> list[Fault]:
    faults: list[Fault] = []
    seen: set[str] = set()
    for index, who in enumerate(encounter.order):
        path = ("encounter", "order", index)
        if who not in combatants:
            # One near miss is enough: looking for each would be quadratic.
            faults.append(Fault(path, unknown("combatant", who, () if faults else combatants)))
        elif who in seen:
            faults.append(Fault(path, f"{quote(who)} is in the order twice."))
        seen.add(who)
    if encounter.turn not in seen:
        faults.append(Fault(("encounter", "turn"), f"{quote(encounter.turn)} is not in the order."))
    return faults
