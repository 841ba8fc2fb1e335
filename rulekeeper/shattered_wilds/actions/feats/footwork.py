"""Fancy Footwork: whom the holder has attacked this turn, and need not fear."""

from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.model.shapes import MAX_COMBATANTS, copy_with
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.fight import WildsFight


def note_target(situation: Situation) -> None:
    fight: WildsFight = situation.fight
    who, other = situation.bearer, situation.other
    known = who.tracking.footwork
    if other.id not in known and (fight.encounter is None or fight.is_turn_of(who)):
        who.tracking = copy_with(who.tracking, footwork=(*known, other.id)[-MAX_COMBATANTS:])
        fight.log(events.footwork, situation.active.source.rule, who, other)
