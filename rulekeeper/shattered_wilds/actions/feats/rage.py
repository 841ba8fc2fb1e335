"""The parts of Rage that are not data."""

from typing import Final

from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime.conditions import lose
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.fight import WildsFight

KEPT_FP: Final = 1


def drain_focus(situation: Situation) -> None:
    who, adjustments = situation.bearer, situation.action.adjustments
    kept = max(KEPT_FP, adjustments.figure("kept_fp", KEPT_FP))
    if who.fp > kept:
        fight: WildsFight = situation.fight
        fight.log(events.adjusted, "feat.rage", who, field="fp", before=who.fp, after=kept)
        who.fp = kept


def note_attack(situation: Situation) -> None:
    who, fight = situation.bearer, situation.fight
    if fight.encounter is None or fight.is_turn_of(who):
        who.tracking = copy_with(who.tracking, has_attacked=True)


def end_if_idle(situation: Situation) -> None:
    if not situation.bearer.tracking.has_attacked:
        lose(situation.fight, situation.bearer, "enraged", "condition.enraged")
