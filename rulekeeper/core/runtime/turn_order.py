"""Places in the turn order, and passing the turn on."""

from collections.abc import Sequence
from typing import Any

from rulekeeper.core.model import events
from rulekeeper.core.model.shapes import MAX_STEP
from rulekeeper.core.model.state import C, Encounter
from rulekeeper.core.runtime.counters import refill_counters
from rulekeeper.core.runtime.fight import AnyFight, Fight
from rulekeeper.core.runtime.zones import count_zones_down, zones_of


def announce_order(fight: AnyFight, order: Sequence[str], rule: str) -> None:
    if not fight.interactive:
        return
    ranked = [fight.combatants[who] for who in order]
    fight.log(events.order_set, rule, order=list(order), names=[c.label for c in ranked])
    if len({combatant.initiative for combatant in ranked}) < len(ranked):
        fight.cite("initiative.ties")


def pass_turn(fight: AnyFight, order: tuple[str, ...], start: int, round_: int) -> None:
    """Gives the turn to the first able combatant from `start` on; past the end is a new round."""
    game, size = fight.game, len(order)
    game.update_surroundings(fight)
    place = start
    while not game.takes_turns(fight.combatants[order[place % size]]):
        place += 1
        if place == start + size:
            # With nobody able, the turn still moves one place, so that the GM can go on.
            place = start
            break
    who, is_new_round = order[place % size], place >= size
    if is_new_round and round_ < MAX_STEP:
        round_ += 1
    fight.encounter = Encounter(round=round_, order=order, turn=who)
    if is_new_round or place > start or fight.interactive:
        for passed in range(start, place + 1):
            if passed == size:
                fight.log(events.round_started, "encounter.turns", round=round_)
                game.begin_round(fight, order)
            if passed < place:
                skipped = fight.combatants[order[passed % size]]
                fight.log(events.turn_skipped, "encounter.skip", skipped)
                game.skip_turn(fight, skipped)
    combatant = fight.edit(who)
    if fight.interactive:
        fight.log(events.turn_started, "encounter.turns", combatant)
    if zones_of(fight):
        count_zones_down(fight, combatant)
        game.update_surroundings(fight)
    game.begin_turn(fight, combatant)
    if combatant.counters:
        refill_counters(fight, combatant, "turn_start")
    if "turn_start" in combatant.effects:
        game.trigger(fight, "turn_start", combatant)


def placed(
    fight: Fight[Any, C], order: tuple[str, ...], combatant: C, earliest: int = 0
) -> tuple[str, ...]:
    """The order with the combatant inserted by Initiative, at index `earliest` or later."""
    turn_order_key = fight.game.turn_order_key
    own = turn_order_key(combatant)
    place = earliest
    while place < len(order) and turn_order_key(fight.combatants[order[place]]) >= own:
        place += 1
    return (*order[:place], combatant.id, *order[place:])
