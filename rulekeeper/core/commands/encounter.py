"""The turn order: starting, passing turns, joining, leaving and ending."""

from typing import Any

from rulekeeper.core.effects.reactions import tell_others
from rulekeeper.core.errors import InvalidError, RefusedError, invalid
from rulekeeper.core.game.normalize import normalize
from rulekeeper.core.model import events
from rulekeeper.core.model.commands import Command, EndTurn, Join, Leave, StartEncounter
from rulekeeper.core.model.shapes import MAX_COMBATANTS, copy_with
from rulekeeper.core.names import quote
from rulekeeper.core.runtime.conditions import count_down
from rulekeeper.core.runtime.fight import AnyFight
from rulekeeper.core.runtime.handlers import SimplePlan
from rulekeeper.core.runtime.turn_order import announce_order, pass_turn, placed
from rulekeeper.core.runtime.zones import remove_zone, zones_of


def start_encounter(fight: AnyFight, command: StartEncounter) -> None:
    game = fight.game
    if fight.encounter is not None:
        raise RefusedError("not_allowed", "table.one_encounter", "An encounter is under way")
    if not fight.combatants:
        raise RefusedError("not_allowed", "table.one_encounter", "There is nobody to fight")
    everyone = [fight.edit(who) for who in fight.combatants]
    for who, rolled in command.initiative.items():
        fight.edit(who, "initiative", who).initiative = rolled
    for combatant in everyone:
        if combatant.id not in command.initiative:
            game.roll_initiative(fight, combatant)
    ranked = sorted(everyone, key=game.turn_order_key, reverse=True)
    order = tuple(combatant.id for combatant in ranked)
    announce_order(fight, order, "initiative.order")
    for combatant in everyone:
        game.enter_encounter(fight, combatant, command)
    for combatant in everyone:
        game.trigger(fight, "encounter_start", combatant)
    fight.settle()
    for summoned in [who for who in fight.combatants.values() if who.id not in order]:
        order = placed(fight, order, summoned)
    pass_turn(fight, order, len(order), 0)


def end_turn(fight: AnyFight, command: EndTurn) -> None:
    encounter = fight.encounter
    if command.actor is not None:
        actor = fight.edit(command.actor, "actor")
        fight.require_turn(actor)
        fight.raise_if_refused(actor)
    elif encounter is None:
        raise invalid("With no encounter, end_turn needs an actor.", "actor")
    if encounter is not None:
        actor = fight.edit(encounter.turn)
    if fight.interactive:
        fight.log(events.turn_ended, "encounter.turns", actor)
    if "turn_end" in actor.effects:
        fight.game.trigger(fight, "turn_end", actor)
    fight.game.finish_turn(fight, actor)
    if actor.conditions or actor.tracking.fresh:
        count_down(fight, actor)
    # Settled first, since whoever has just gone down may be skipped.
    fight.settle()
    tell_others(fight, "other_turn_end", actor)
    fight.settle()
    if encounter := fight.encounter:
        pass_turn(fight, encounter.order, encounter.order.index(actor.id) + 1, encounter.round)


def end_encounter(fight: AnyFight, command: Command) -> None:
    if fight.encounter is None:
        raise RefusedError("not_allowed", "table.one_encounter", "There is no encounter to end")
    _close(fight)


def _close(fight: AnyFight) -> None:
    fight.encounter = None
    fight.log(events.encounter_ended, "table.one_encounter")
    for zone in zones_of(fight):
        if zone.turns is not None:
            remove_zone(fight, zone, "table.zones")
    fight.game.update_surroundings(fight)
    everyone = [fight.edit(who) for who in fight.combatants]
    for combatant in everyone:
        combatant.initiative = None
        combatant.tracking = type(combatant.tracking)()
        fight.game.exit_encounter(fight, combatant)
        fight.game.trigger(fight, "encounter_end", combatant)
        fight.game.end_period(fight, combatant, "encounter_end")


def validate_rest(fight: AnyFight, command: Any) -> SimplePlan[Any]:
    """For each game's `rest` command."""
    who = fight.edit(command.actor, "actor")
    if fight.encounter is not None:
        detail = "Nobody rests during an encounter: end it first"
        fight.add_refusal("not_allowed", "table.rest", detail, waivable=True)
    return SimplePlan(who, command)


def finish_rest(fight: AnyFight, who: Any, length: str) -> None:
    """For each game's `rest` command. `length` is `short` or `long`."""
    fight.game.end_period(fight, who, f"{length}_rest")
    fight.game.trigger(fight, "rest", who, f"rest:{length}")


def join(fight: AnyFight, command: Join) -> None:
    game = fight.game
    try:
        newcomer = normalize(game, command.combatant)
    except InvalidError as error:
        raise error.under("combatant") from None
    if newcomer.id in fight.combatants:
        raise invalid(f"There is already a combatant {quote(newcomer.id)}.", "combatant", "id")
    if len(fight.combatants) >= MAX_COMBATANTS:
        detail = f"A fight holds at most {MAX_COMBATANTS} combatants"
        raise RefusedError("not_allowed", "table.join", detail)
    fight.before[newcomer.id] = None
    fight.combatants[newcomer.id] = newcomer
    fight.falls += 1
    fight.log(events.joined, "table.join", newcomer)
    game.update_surroundings(fight)
    if fight.encounter is not None:
        if newcomer.initiative is None:
            game.roll_initiative(fight, newcomer)
        order = fight.encounter.order
        earliest = order.index(command.behind) + 1 if command.behind in order else 0
        order = placed(fight, order, newcomer, earliest)
        fight.encounter = copy_with(fight.encounter, order=order)
        announce_order(fight, order, "table.join")
        game.enter_encounter(fight, newcomer, command)
        game.trigger(fight, "encounter_start", newcomer)


def leave(fight: AnyFight, command: Leave) -> None:
    leaver = fight.edit(command.actor, "actor")
    fight.log(events.left, "table.leave", leaver)
    del fight.combatants[leaver.id]
    fight.game.on_leave(fight, leaver)
    encounter = fight.encounter
    if encounter is None or leaver.id not in encounter.order:
        return
    order = tuple(who for who in encounter.order if who != leaver.id)
    if not order:
        _close(fight)
    elif encounter.turn == leaver.id:
        pass_turn(fight, order, encounter.order.index(leaver.id), encounter.round)
    else:
        fight.encounter = copy_with(encounter, order=order)
