"""Checks what a schema cannot, and spells out a state's shorthand."""

from typing import Any

from rulekeeper.core.conditions import spell_out
from rulekeeper.core.errors import MAX_FAULTS, Fault, InvalidError
from rulekeeper.core.game import Game
from rulekeeper.core.names import quote, unknown
from rulekeeper.core.shapes import FULL, altered
from rulekeeper.core.state import C, Condition, Encounter, State


def admit_state(game: Game[C], state: State[C]) -> State[C]:
    """The state with everything spelt out, or `InvalidError` with paths from the request."""
    faults: list[Fault] = []
    admitted: dict[str, C] = {}
    for index, combatant in enumerate(state.combatants):
        path = ("combatants", index)
        if combatant.id in admitted:
            faults.append(Fault((*path, "id"), f"Two combatants have id {quote(combatant.id)}."))
        try:
            admitted[combatant.id] = admit(
                game, combatant, in_encounter=state.encounter is not None
            )
        except InvalidError as error:
            admitted[combatant.id] = combatant
            faults += error.under(*path).faults
        if len(faults) >= MAX_FAULTS:
            raise InvalidError(*faults).under("state")
    if state.encounter is not None:
        faults += encounter_faults(state.encounter, admitted)
    if faults:
        raise InvalidError(*faults).under("state")
    return altered(state, combatants=tuple(admitted.values()))


def admit(game: Game[C], original: C, *, clamp: bool = False, in_encounter: bool = False) -> C:
    """One combatant, spelt out. A counter out of bounds is a fault unless `clamp`."""
    combatant = altered(original)
    faults: list[Fault] = []
    if combatant.conditions:
        combatant.conditions = _conditions(game, combatant.conditions, faults)
    game.prepare(combatant, in_encounter=in_encounter)
    for counter in game.counters:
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
    game.refresh(combatant)
    return combatant


def _conditions(
    game: Game[Any], given: tuple[Condition, ...], faults: list[Fault]
) -> tuple[Condition, ...]:
    held: dict[str, Condition] = {}
    for index, written in enumerate(given):
        path = ("conditions", index)
        try:
            condition = spell_out(game, written)
        except InvalidError as error:
            faults += error.under(*path).faults
            continue
        name = quote(condition.name)
        if not condition.custom and game.conditions[condition.name].derived:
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
