"""Noxious Gas on the map."""

from collections.abc import Iterable
from typing import Final

from rulekeeper.core.effects.situation import HitRecord
from rulekeeper.core.model.map import Cell
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.conditions import MAX_RANK
from rulekeeper.core.runtime.zones import zones_at
from rulekeeper.core.space.grids import shifted
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import checks, rolls
from rulekeeper.shattered_wilds.rules.damage import deal
from rulekeeper.shattered_wilds.rules.vitals import adjust

DC_INSIDE: Final = 20
DC_PASSED_THROUGH: Final = 15


def note_passage(fight: WildsFight, who: Fighter, entered: Iterable[Cell]) -> None:
    shape = () if positions.is_aloft(who) else positions.shape_of(fight, who)
    if zones_at(fight, (cell for at in entered for cell in shifted(shape, at)), "noxious_gas"):
        who.tracking = copy_with(who.tracking, passed_through_gas=True)


def breathe(fight: WildsFight, who: Fighter) -> None:
    """The check against gas as the fighter's turn ends: one, however many clouds it met."""
    passed = who.tracking.passed_through_gas
    if passed:
        who.tracking = copy_with(who.tracking, passed_through_gas=False)
    is_grounded = positions.on_map(fight, who) and not positions.is_aloft(who)
    cells = positions.cells_of(fight, who) if is_grounded else ()
    inside = bool(zones_at(fight, cells, "noxious_gas"))
    if who.dead or not (inside or passed):
        return
    fight.log(events.in_gas, "gas.noxious", who, inside=inside)
    fight.cite("gas.timing")
    with fight.caused_by(who, "noxious_gas"):
        bonuses, occasion = rolls.stat_bonuses(who, "resilience"), rolls.Occasion(("resilience",))
        roll = rolls.prepare_roll(fight, who, "check", bonuses, occasion, active=False)
        if checks.check(fight, roll, DC_INSIDE if inside else DC_PASSED_THROUGH).success:
            return
        if "incapacitated" not in who.status:
            deal(fight, who, "vp", 1, "gas.noxious", HitRecord(), "poison")
            return
        adjust(fight, who, "poisoned", min(who.poisoned + 1, MAX_RANK), "gas.noxious")
