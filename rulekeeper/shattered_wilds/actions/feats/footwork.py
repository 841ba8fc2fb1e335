"""Fancy Footwork: whom the holder has attacked this turn, and need not fear."""

from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.model.shapes import MAX_COMBATANTS, copy_with


def note_target(situation: Situation) -> None:
    fight, who, other = situation.fight, situation.bearer, situation.other
    known = who.tracking.footwork
    if other.id not in known and (fight.encounter is None or fight.is_turn_of(who)):
        who.tracking = copy_with(who.tracking, footwork=(*known, other.id)[-MAX_COMBATANTS:])
        fight.log("footwork", situation.active.source.rule, who, other)
