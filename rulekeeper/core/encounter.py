"""The turn order: starting, passing turns, joining, leaving and ending."""

from collections.abc import Sequence
from typing import Any

from rulekeeper.core.admission import admit
from rulekeeper.core.commands import Command, EndTurn, Join, Leave
from rulekeeper.core.conditions import count_down
from rulekeeper.core.errors import InvalidError, RefusedError, invalid
from rulekeeper.core.fight import Fight
from rulekeeper.core.names import quote
from rulekeeper.core.shapes import MAX_COMBATANTS, MAX_STEP, altered
from rulekeeper.core.state import C, Encounter


def start_encounter(fight: Fight[Any, Any], command: Command) -> None:
    game = fight.game
    if fight.encounter is not None:
        raise RefusedError("not_allowed", "table.one_encounter", "An encounter is under way")
    if not fight.combatants:
        raise RefusedError("not_allowed", "table.one_encounter", "There is nobody to fight")
    everyone = [fight.edit(who) for who in fight.combatants]
    for combatant in everyone:
        game.roll_initiative(fight, combatant)
    ranked = sorted(everyone, key=game.precedence, reverse=True)
    order = tuple(combatant.id for combatant in ranked)
    announce_order(fight, order, "initiative.order")
    for combatant in everyone:
        game.enter_encounter(fight, combatant, command)
    pass_turn(fight, order, len(order), 0)


def announce_order(fight: Fight[Any, Any], order: Sequence[str], rule: str) -> None:
    if not fight.live:
        return
    ranked = [fight.combatants[who] for who in order]
    fight.log("order_set", rule, order=list(order), names=[c.label for c in ranked])
    if len({combatant.initiative for combatant in ranked}) < len(ranked):
        fight.cite("initiative.ties")


def pass_turn(fight: Fight[Any, Any], order: tuple[str, ...], start: int, round_: int) -> None:
    """Gives the turn to the first able combatant from `start` on; past the end is a new round."""
    game, size = fight.game, len(order)
    place = start
    while not game.takes_turns(fight.combatants[order[place % size]]):
        place += 1
        if place == start + size:
            # With nobody able, the turn still moves one place, so that the GM can go on.
            place = start
            break
    new_round = place >= size
    who = order[place % size]
    fight.encounter = Encounter(round=min(round_ + new_round, MAX_STEP), order=order, turn=who)
    for passed in range(start, place + 1):
        if passed == size:
            fight.log("round_started", "encounter.turns", round=fight.encounter.round)
            game.begin_round(fight, order)
        if passed < place:
            fight.log("turn_skipped", "encounter.skip", fight.combatants[order[passed % size]])
    combatant = fight.edit(who)
    fight.log("turn_started", "encounter.turns", combatant)
    game.begin_turn(fight, combatant)


def end_turn(fight: Fight[Any, Any], command: EndTurn) -> None:
    encounter = fight.encounter
    if command.actor is not None:
        actor = fight.edit(command.actor, "actor")
        fight.require_turn(actor)
        fight.uphold(actor)
    elif encounter is None:
        raise invalid("With no encounter, end_turn needs an actor.", "actor")
    if encounter is not None:
        actor = fight.edit(encounter.turn)
    fight.log("turn_ended", "encounter.turns", actor)
    borne = actor.conditions
    fight.game.finish_turn(fight, actor)
    if actor.conditions or actor.tracking.fresh:
        count_down(fight, actor)
    if actor.conditions is not borne:
        fight.game.settle(fight, actor)
    if encounter is not None:
        pass_turn(fight, encounter.order, encounter.order.index(actor.id) + 1, encounter.round)


def end_encounter(fight: Fight[Any, Any], command: Command) -> None:
    if fight.encounter is None:
        raise RefusedError("not_allowed", "table.one_encounter", "There is no encounter to end")
    _close(fight)


def _close(fight: Fight[Any, Any]) -> None:
    fight.encounter = None
    fight.log("encounter_ended", "table.one_encounter")
    for who in fight.combatants:
        combatant = fight.edit(who)
        combatant.initiative = None
        combatant.tracking = type(combatant.tracking)()
        fight.game.exit_encounter(fight, combatant)


def placed(
    fight: Fight[Any, C], order: tuple[str, ...], combatant: C, earliest: int = 0
) -> tuple[str, ...]:
    """The order with the combatant put before the first one, from `earliest`, that it outranks."""
    precedence = fight.game.precedence
    own = precedence(combatant)
    place = earliest
    while place < len(order) and precedence(fight.combatants[order[place]]) >= own:
        place += 1
    return (*order[:place], combatant.id, *order[place:])


def join(fight: Fight[Any, Any], command: Join) -> None:
    game = fight.game
    try:
        newcomer = admit(game, command.combatant)
    except InvalidError as error:
        raise error.under("combatant") from None
    if newcomer.id in fight.combatants:
        raise invalid(f"There is already a combatant {quote(newcomer.id)}.", "combatant", "id")
    if len(fight.combatants) >= MAX_COMBATANTS:
        detail = f"A fight holds at most {MAX_COMBATANTS} combatants"
        raise RefusedError("not_allowed", "table.join", detail)
    fight.before[newcomer.id] = None
    fight.combatants[newcomer.id] = newcomer
    fight.log("joined", "table.join", newcomer)
    if fight.encounter is not None:
        if newcomer.initiative is None:
            game.roll_initiative(fight, newcomer)
        order = placed(fight, fight.encounter.order, newcomer)
        fight.encounter = altered(fight.encounter, order=order)
        announce_order(fight, order, "table.join")
        game.enter_encounter(fight, newcomer, command)


def leave(fight: Fight[Any, Any], command: Leave) -> None:
    leaver = fight.edit(command.actor, "actor")
    fight.log("left", "table.leave", leaver)
    del fight.combatants[leaver.id]
    fight.game.forget(fight, leaver)
    encounter = fight.encounter
    if encounter is None or leaver.id not in encounter.order:
        return
    order = tuple(who for who in encounter.order if who != leaver.id)
    if not order:
        _close(fight)
    elif encounter.turn == leaver.id:
        pass_turn(fight, order, encounter.order.index(leaver.id), encounter.round)
    else:
        fight.encounter = altered(encounter, order=order)
