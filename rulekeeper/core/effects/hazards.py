"""The harmful zones that a combatant knows of, and so would rather keep out of."""

from typing import Any, Final, NamedTuple

from rulekeeper.core.effects.surroundings import is_affected_by
from rulekeeper.core.model.map import Cell, Zone
from rulekeeper.core.runtime import positions, zones
from rulekeeper.core.runtime.fight import AnyFight


class Hazards(NamedTuple):
    to_enter: frozenset[Cell] = frozenset()
    """The cells of those that it is not in yet."""
    to_stay_in: frozenset[Cell] = frozenset()
    """The cells of those that go on doing harm after they are entered."""


_NONE: Final = Hazards()


def hazards_for(fight: AnyFight, who: Any) -> Hazards:
    if not (laid := zones.zones_of(fight)) or positions.is_aloft(who):
        return _NONE
    here, to_enter, to_stay_in = positions.cells_of(fight, who), set[Cell](), set[Cell]()
    for zone in laid:
        if triggers := _harmful_triggers(fight, zone, who):
            fight.work.charge(1 + len(zone.cells) // 5)
            if set(here).isdisjoint(zone.cells):
                to_enter.update(zone.cells)
            if triggers != {"enter"}:
                to_stay_in.update(zone.cells)
    return Hazards(frozenset(to_enter), frozenset(to_stay_in))


def _harmful_triggers(fight: AnyFight, zone: Zone, who: Any) -> set[str]:
    row = fight.game.zones.get(zone.kind)
    if row is None:
        return {"turn_end"} if zone.kind in fight.game.harmful_terrain else set()
    # A path that bent round a withheld zone would tell the players where it is.
    if row.withheld or not is_affected_by(fight, zone, who):
        return set()
    # A condition that is meant only for its maker's allies is taken to be a gift.
    harms = ("damage",) if row.on == "allies" else ("damage", "inflict")
    return {
        effect.trigger
        for effect in row.effects
        if any(each.verb in harms and each.to == "self" for each in effect.do)
    }
