"""Whether a Hit reaches on the map, and whether there is room to Dodge."""

from typing import Final, TypeVar

from rulekeeper.core.effects.surroundings import is_near
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.core.space.sight import MAX_SIGHT
from rulekeeper.core.space.steps import Mover, obstacle
from rulekeeper.core.text.phrases import counted
from rulekeeper.three_d6.model import events
from rulekeeper.three_d6.model.commands import Attack, Hit, HitFields
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.state import Fighter

MELEE_REACH: Final = 1
A = TypeVar("A", bound=Attack)


def reach_of(actor: Fighter, hand: str, *, thrown: bool) -> int:
    weapon = getattr(actor, hand) if hand in ("weapon", "off_hand") else None
    return (weapon and weapon.range) or (MAX_SIGHT if thrown else MELEE_REACH)


def why_out_of_reach(
    fight: ThreeD6Fight, actor: Fighter, target: Fighter, reach: int, command: HitFields
) -> str | None:
    """A stated distance is taken in place of the map's, walls and all."""
    stated = command.distance
    is_measured = stated is None and positions.on_map(fight, actor, target)
    distance = positions.distance(fight, actor, target) if is_measured else stated or 0
    if distance > reach:
        return f"{actor.label} reaches {counted(reach, 'cell')}; {target.label} is {distance} away"
    if is_measured and not positions.sees(fight, actor, target):
        return f"A wall stands between {actor.label} and {target.label}"
    return positions.why_not_level(actor, target, reach) if is_measured else None


def has_in_reach(fight: ThreeD6Fight, who: Fighter, foe: Fighter) -> bool:
    """With its main weapon. Off the map, it always has."""
    return is_near(fight, who, foe, reach_of(who, "weapon", thrown=False))


def _has_room(fight: ThreeD6Fight, who: Fighter) -> bool:
    layout, at = positions.layout_of(fight), positions.position(who)
    others = positions.cells_filled(fight, positions.living_besides(fight, who))
    mover = Mover(closed=others, swims=True, climbs=1, drops=1)
    return any(obstacle(layout, mover, at, cell) is None for cell in layout.grid.neighbours(at))


def with_map_facts(fight: ThreeD6Fight, actor: Fighter, target: Fighter, hit: Hit) -> Hit:
    """Logs what the map supplies, and returns the Hit as if it had stated that."""
    if hit.distance is None and positions.on_map(fight, actor, target):
        distance = positions.distance(fight, actor, target)
        fight.log(events.from_map, "map.reach", actor, target, field="distance", value=distance)
    return with_room_to_dodge(fight, actor, target, hit)


def with_room_to_dodge(fight: ThreeD6Fight, actor: Fighter, target: Fighter, hit: A) -> A:
    is_measured = hit.dodge.no_room is None and positions.on_map(fight, target)
    if is_measured and not _has_room(fight, target):
        fight.log(events.from_map, "map.room", actor, target, field="no_room", value=True)
        return copy_with(hit, dodge=copy_with(hit.dodge, no_room=True))
    return hit
