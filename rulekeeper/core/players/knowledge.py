"""The table as a player knows it. What is worked out from that table can give nothing away."""

from collections.abc import Collection
from typing import Any, Final

from rulekeeper.core.game.game import Game
from rulekeeper.core.game.normalize import normalize, normalize_state, with_surroundings
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import C, Condition, Encounter, State
from rulekeeper.core.players.rights import Player, check_player
from rulekeeper.core.runtime.zones import is_withheld

_VISIBLE: Final = ("id", "name", "side", "player", "hidden", "at", "elevation", "footprint")


def known_state(game: Game[C], state: State[C], player: Player | None) -> State[C]:
    """The normalized state. For a player it lacks the withheld, and has stand-ins for the hidden.

    Players know all about those whom they control.
    """
    state = normalize_state(game, state)
    if player is None:
        return state
    check_player(game, state.combatants, player)
    state = without(state, withheld_from(player, state.combatants))
    hidden = {who.id for who in state.combatants if who.hidden} - set(player.controls)
    shown = (_with_auras_stored(game, who, hidden) for who in state.combatants)
    combatants = (_stand_in(game, who) if who.id in hidden else who for who in shown)
    state = without_secret_zones(
        game, copy_with(state, combatants=tuple(combatants)), player.controls
    )
    return with_surroundings(game, state)


def _with_auras_stored(game: Game[C], who: C, hidden: Collection[str]) -> C:
    """A stand-in has no feat or item to give an aura, but the conditions that it gives show."""
    given = [
        game.shapes[Condition](name=name, source=source)
        for kind, name, source, _ in who.surroundings
        if kind == "aura" and source in hidden and not who.condition(name)
    ]
    return normalize(game, copy_with(who, conditions=(*who.conditions, *given))) if given else who


def without_secret_zones(game: Game[C], state: State[C], own: Collection[str] = ()) -> State[C]:
    """The very same state if it has none. Those that someone of `own` laid are no secret."""
    zones = state.map.zones if state.map else ()
    seen = tuple([z for z in zones if not is_withheld(game, z.kind) or z.source in own])
    return state if seen == zones else copy_with(state, map=copy_with(state.map, zones=seen))


def withheld_from(player: Player | None, combatants: Collection[C]) -> set[str]:
    """The ids that this player does not know of; with none, those that no player knows of."""
    return {who.id for who in combatants if who.withheld} - set(player.controls if player else ())


def known_to_tactic(state: State[C], actor: C) -> State[C]:
    """A tactic knows where its withheld allies are, and nothing of withheld foes."""
    state = without(state, {w.id for w in state.combatants if w.withheld and w.is_foe_of(actor)})
    revealed = [copy_with(who, withheld=False) for who in state.combatants]
    return copy_with(state, combatants=tuple(revealed))


def without(state: State[C], ids: Collection[str]) -> State[C]:
    """The state with no trace of these combatants."""
    if not ids:
        return state
    combatants = tuple(
        copy_with(who, conditions=_unsourced(who.conditions, ids))
        for who in state.combatants
        if who.id not in ids
    )
    ground = state.map
    if ground:
        zones = (copy_with(z, source=None) if z.source in ids else z for z in ground.zones)
        ground = copy_with(ground, zones=tuple(zones))
    encounter = state.encounter and order_without(state.encounter, ids)
    return copy_with(state, combatants=combatants, encounter=encounter, map=ground)


def order_without(encounter: Encounter, ids: Collection[str]) -> Encounter | None:
    """A turn of one of these seems to be the next one's, as a gap would show that it is there."""
    order = tuple(who for who in encounter.order if who not in ids)
    if not order:
        return None
    to_come = encounter.order[encounter.order.index(encounter.turn) :]
    turn = next((who for who in to_come if who not in ids), None)
    return Encounter(round=encounter.round + (turn is None), order=order, turn=turn or order[0])


def _unsourced(conditions: tuple[Condition, ...], ids: Collection[str]) -> tuple[Condition, ...]:
    return tuple(
        copy_with(
            held,
            source=None if held.source in ids else held.source,
            parameter=None if held.parameter in ids else held.parameter,
            earlier=_unsourced(held.earlier, ids),
        )
        for held in conditions
    )


def _stand_in(game: Game[C], who: C) -> C:
    """It is built from a list of what shows, so a new field of a sheet stays secret."""
    fields: dict[str, Any] = {name: getattr(who, name) for name in _VISIBLE}
    fields["conditions"] = tuple(
        type(held)(name=held.name, custom=held.custom, source=held.source)
        for held in who.conditions
    )
    return normalize(game, type(who)(**fields, **game.visible_fields(who)))
