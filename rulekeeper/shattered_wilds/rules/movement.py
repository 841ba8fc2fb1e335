"""How far a combatant can move."""

from typing import Final

from rulekeeper.core.effects.applying import standing_adjustments
from rulekeeper.shattered_wilds.model.edition import Edition
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules.action import WildsAction

BASE_MOVEMENT: Final = 3
AGILITY_PER_HEX: Final = 4


def mount_of(edition: Edition, who: Fighter) -> int | None:
    """The Movement of its mount. An edition with no riding ignores one."""
    return who.tracking.mount if "ride_mount" in edition.actions else None


def movement_of(fight: WildsFight, who: Fighter) -> int:
    edition = fight.game.edition
    pace = who.sheet.value("agility") // AGILITY_PER_HEX
    on_foot = who.movement or BASE_MOVEMENT + edition.size_movement.get(who.size, 0) + pace
    on_foot = standing_adjustments(fight, who).figure("movement", on_foot)
    return mount_of(edition, who) or max(1, on_foot)


def allowance_of(action: WildsAction) -> int | None:
    hexes = action.row.hexes
    return hexes and max(1, hexes(movement_of(action.fight, action.actor)))


def carries_movement(action: WildsAction) -> bool:
    is_stride = "stride" in action.names and not action.was_prepared
    return is_stride and action.fight.game.edition.stride_carries


def movement_left(action: WildsAction) -> int:
    """What an earlier Stride has left for this one."""
    return action.actor.tracking.movement_left if carries_movement(action) else 0
