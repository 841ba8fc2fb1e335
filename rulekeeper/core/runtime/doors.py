"""Doors: who is beside one, which one a step would cross, and opening or shutting it."""

from rulekeeper.core.errors import RefusedError, invalid
from rulekeeper.core.model import events
from rulekeeper.core.model.commands import DoorFields
from rulekeeper.core.model.map import Door
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.names import quote, unknown
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.fight import AnyFight
from rulekeeper.core.space.grids import Cell, Cells, shifted
from rulekeeper.core.space.layout import Layout

RULE = "map.doors"


def doors_of(fight: AnyFight) -> tuple[Door, ...]:
    doors = fight.map.doors if fight.map else ()
    fight.work.charge(len(doors))
    return doors


def cells_by(door: Door) -> Cells:
    return tuple(dict.fromkeys(cell for side in door.sides for cell in side))


def with_doors_open(fight: AnyFight) -> Layout:
    """The layout for someone who opens every door that is not locked."""
    barred = [door for door in doors_of(fight) if door.locked and not door.open]
    return positions.layout_of(fight).with_doors_shut(tuple(s for d in barred for s in d.sides))


def shut_across(fight: AnyFight, shape: Cells, start: Cell, end: Cell) -> Door | None:
    """A shut door that the step would cross, or cut the corner of."""
    steps = zip(shifted(shape, start), shifted(shape, end), strict=True)
    layout = positions.layout_of(fight)
    crossed = {frozenset(side) for step in steps for side in layout.sides_crossed(*step)}
    shut = (door for door in doors_of(fight) if not door.open)
    return next((d for d in shut if not crossed.isdisjoint(map(frozenset, d.sides))), None)


def is_beside(fight: AnyFight, who: Combatant, door: Door) -> bool:
    """Whether it is on one side of the door, or a free step from there and next to the other."""
    if not positions.on_map(fight, who):
        return False
    layout = positions.layout_of(fight)
    fight.work.charge(len(door.sides))
    return any(
        cell in side or not all(layout.is_parted(cell, end) for end in side)
        for cell in positions.cells_of(fight, who)
        for side in door.sides
        if all(layout.grid.distance(cell, end) <= 1 for end in side)
    )


def beside(fight: AnyFight, who: Combatant) -> list[Door]:
    return [door for door in doors_of(fight) if is_beside(fight, who, door)]


def door_named(fight: AnyFight, given: str) -> Door:
    doors = {door.id: door for door in doors_of(fight)}
    if given not in doors:
        raise invalid(unknown("door", given, doors) if doors else "There are no doors.", "id")
    return doors[given]


def _as_asked(door: Door, command: DoorFields) -> Door:
    is_open = command.open if command.open is not None else door.open or command.locked is None
    locked = door.locked if command.locked is None else command.locked
    return copy_with(door, open=is_open, locked=locked)


def _own_door(fight: AnyFight, who: Combatant, command: DoorFields) -> Door:
    near = beside(fight, who)
    fitting = [door for door in near if _as_asked(door, command) != door] or near[:1]
    if not fitting:
        raise RefusedError("out_of_range", RULE, f"{who.label} is beside no door")
    if len(fitting) > 1:
        ids = " and ".join(quote(door.id) for door in fitting)
        raise invalid(f"{who.label} is beside {ids}: say which.", "id")
    return fitting[0]


def _in_doorway(fight: AnyFight, door: Door) -> list[Combatant]:
    """Those who have a cell on each side of it."""
    filled = ((who, set(positions.cells_of(fight, who))) for who in positions.bodies(fight))
    return [who for who, cells in filled if any(map(cells.issuperset, door.sides))]


def validate_change(fight: AnyFight, command: DoorFields, who: Combatant | None) -> Door:
    """The door as the command would leave it. It adds every reason to refuse."""
    if who and command.locked is not None:
        raise invalid("Only the GM locks or unlocks a door: leave the actor out.", "locked")
    if command.id is not None:
        door = door_named(fight, command.id)
    elif who:
        door = _own_door(fight, who, command)
    else:
        raise invalid("Give the door's id, or an actor who is beside it.", "id")
    asked = _as_asked(door, command)
    if who and not is_beside(fight, who, door):
        # It says no more, since a player may not know how a door out of sight stands.
        raise RefusedError("out_of_range", RULE, f"{who.label} is not beside {quote(door.id)}")
    if asked == door:
        state = ("open" if door.open else "shut") + (" and locked" if door.locked else "")
        fight.add_refusal("not_allowed", RULE, f"The door is {state} already")
    elif who and door.locked:
        fight.add_refusal("not_allowed", RULE, "The door is locked", waivable=True)
    for other in () if asked.open else _in_doorway(fight, door):
        if not (who and other.withheld):
            fight.add_refusal("not_allowed", RULE, f"{other.label} is in the doorway")
    return asked


def change(fight: AnyFight, asked: Door, who: Combatant | None) -> bool:
    """False if the door meets a withheld creature, and stays open."""
    assert fight.map is not None
    if not asked.open and _in_doorway(fight, asked):
        fight.log(events.door_stuck, RULE, who, door=asked.id)
        return False
    before, fight.map = door_named(fight, asked.id), fight.map.with_door(asked)
    log_change(fight, before, asked, RULE, who)
    for other in () if asked.open else positions.bodies(fight):
        fight.game.on_moved(fight, other)
    return True


def log_change(
    fight: AnyFight, before: Door, after: Door, rule: str, who: Combatant | None = None
) -> None:
    changes = []
    if before.open != after.open:
        changes.append("opened" if after.open else "shut")
    if before.locked != after.locked:
        changes.append("locked" if after.locked else "unlocked")
    if changes:
        fight.log(events.door_changed, rule, who, door=after.id, how=" and ".join(changes))
