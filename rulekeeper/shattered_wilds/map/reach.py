"""Who can hit whom in melee: reach, threat and flanking."""

from collections.abc import Iterable
from typing import Final

from rulekeeper.core.effects.requirements import blocker
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.conditions import lose_from
from rulekeeper.core.runtime.positions import Place, cells_of
from rulekeeper.core.space.grids import between_centres
from rulekeeper.shattered_wilds.model.equipment import AttackMode
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter

MELEE_LEVELS: Final = 1
WIDE_FLANK_DEGREES: Final = 120


def in_reach(fight: WildsFight, who: Place, other: Place, reach: int = 1) -> bool:
    """Near enough, in sight, and at most one level up or down. A reach of 1 is touch."""
    return positions.reaches(fight, who, other, reach, MELEE_LEVELS)


def melee_reach(fight: WildsFight, who: Fighter) -> int:
    """How many hexes the fighter threatens; 0 with nothing to threaten with."""
    longest = 0
    for mode in who.sheet.attack_modes:
        if not mode.ranged:
            longest = max(longest, mode.range or 1)
    return longest or int(fight.game.house.unarmed_threatens or who.sheet.shield is not None)


def weapon_that_reaches(fight: WildsFight, who: Fighter, other: Fighter) -> AttackMode | None:
    modes = (mode for mode in who.sheet.attack_modes if not mode.ranged)
    return next((mode for mode in modes if in_reach(fight, who, other, mode.range or 1)), None)


def can_react(fight: WildsFight, who: Fighter) -> bool:
    row = fight.game.actions["opportunity_attack"]
    return not (who.dead or who.tracking.prepared or blocker(fight, who, row.traits, row.despite))


def threatens(fight: WildsFight, who: Fighter, other: Place) -> bool:
    reach = melee_reach(fight, who)
    return bool(reach) and in_reach(fight, who, other, reach) and can_react(fight, who)


def in_turn_order(fight: WildsFight, combatants: Iterable[Fighter]) -> list[Fighter]:
    order = {who: n for n, who in enumerate(fight.encounter.order if fight.encounter else ())}
    return sorted(combatants, key=lambda who: order.get(who.id, len(order)))


def watchful_foes(fight: WildsFight, of: Fighter) -> list[Fighter]:
    """The foes, at any distance, who are aware of the fighter and can react, in turn order."""
    if of.withheld:
        return []
    unaware = of.tracking.concealed_from
    foes = [who for who in positions.placed(fight) if who.is_foe_of(of) and who.id not in unaware]
    return in_turn_order(fight, [who for who in foes if can_react(fight, who)])


def opportunists(fight: WildsFight, against: Fighter) -> list[Fighter]:
    """The foes who could make an Opportunity Attack on the fighter, if it were in their reach."""
    actions = fight.game.actions
    row = actions["opportunity_attack"]
    least = row.ap + min(actions[attack].ap for attack in row.attacks)
    foes = [who for who in watchful_foes(fight, against) if who.id not in against.tracking.footwork]
    return [who for who in foes if who.ap >= least and melee_reach(fight, who)]


def threats_to(fight: WildsFight, who: Fighter) -> list[Fighter]:
    """The foes who could make an Opportunity Attack on `who` where it stands, in turn order."""
    return [foe for foe in opportunists(fight, who) if threatens(fight, foe, who)]


def is_flanking(fight: WildsFight, flanker: Fighter, attacker: Fighter, target: Fighter) -> bool:
    if not threatens(fight, flanker, target):
        return False
    geometry, grid = fight.game.house.flank_geometry, positions.layout_of(fight).grid
    centre = cells_of(fight, target)
    one, other = (between_centres(centre, cells_of(fight, who)) for who in (attacker, flanker))
    if geometry == "wide":
        return grid.is_wider(one, other, WIDE_FLANK_DEGREES, or_equal=True)
    return geometry == "any" or grid.is_wider(one, other, grid.opposite_beyond)


def release_stretched_grapples(fight: WildsFight, moved: Fighter) -> None:
    """Ends each grapple, by or on someone who has moved, that the grappler no longer reaches."""
    for held in positions.bodies(fight):
        grapple = held.condition("immobilized") if held.conditions else None
        for each in grapple.instances if grapple else ():
            grappler = fight.combatants.get(each.source or "")
            if grappler is None or grappler.at is None or moved.id not in (held.id, grappler.id):
                continue
            if not in_reach(fight, grappler, held, max(1, melee_reach(fight, grappler))):
                lose_from(fight, fight.edit(held.id), each.name, grappler.id, "map.grapple")
