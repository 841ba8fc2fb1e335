"""The spells whose effect is a procedure."""

from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.runtime import positions, pushing
from rulekeeper.core.runtime.conditions import gain
from rulekeeper.shattered_wilds.actions import hits
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Condition
from rulekeeper.shattered_wilds.rules import checks, rolls
from rulekeeper.shattered_wilds.rules.damage import deal


def magic_shove(situation: Situation) -> None:
    """The Shifts buy Prone, then further hexes, as the command asks. The rest deal VP."""
    fight: WildsFight = situation.fight
    action, target = situation.action, situation.other
    if target is None:
        return
    rule, shifts = action.spell.rule, situation.outcome.shifts
    prone = min(shifts, action.command.knock_prone)
    further = min(shifts - prone, action.command.push_hexes)
    if positions.on_map(fight, action.actor, target) and target is not action.actor:
        pushing.push(fight, action.actor, target, 1 + further, rule)
    else:
        fight.log(events.pushed, rule, target, hexes=1 + further)
    if prone:
        gain(fight, target, Condition(name="prone", source=action.actor.id), rule)
    hits.deal_hit_damage(action, target, situation.outcome, rule, "vp", 0, shifts - prone - further)


def face_hideous_visage(situation: Situation) -> None:
    """The target meets the same total with Tenacity, or loses 1 SP and is Distraught."""
    fight, action, target = situation.fight, situation.action, situation.other
    if target is None:
        return
    caster, rule, cast = action.actor, action.spell.rule, situation.outcome
    with fight.caused_by(caster, action.spell.name):
        tenacity = rolls.resisting(fight, target, ("tenacity",), caster, action)
        if checks.oppose(fight, cast, tenacity).success:
            cast.damage = deal(fight, target, "sp", 1, rule, action.record, action.damage_type)
            gain(fight, target, Condition(name="distraught", source=caster.id, held=True), rule)
