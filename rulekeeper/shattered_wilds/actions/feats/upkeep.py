"""The feats that look after a weapon, a body or an ally."""

from typing import Final

from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.conditions import gain
from rulekeeper.shattered_wilds.actions import support
from rulekeeper.shattered_wilds.actions.attacks import opposed
from rulekeeper.shattered_wilds.actions.context import ActionContext
from rulekeeper.shattered_wilds.map.reach import in_reach
from rulekeeper.shattered_wilds.model import commands, equipment, events
from rulekeeper.shattered_wilds.model.edition import ActionHandler
from rulekeeper.shattered_wilds.model.outcomes import Outcome
from rulekeeper.shattered_wilds.model.state import Condition
from rulekeeper.shattered_wilds.rules.vitals import add_exhaustion

_SACRED_CALM: Final = "feat.sacred_calm"


def _validate_honing(action: ActionContext) -> None:
    actor, named, rule = action.actor, action.command.item, action.row.rule
    weapons = [item for item in actor.equipment if item.attacks]
    first = min(
        weapons, key=lambda item: (item.is_marked("Honed"), not item.equipped), default=None
    )
    item = equipment.find(actor.equipment, named) if named else first
    if named and item is None:
        detail = equipment.not_carried(actor.label, actor.equipment, named)
        action.fight.add_refusal("needs_equipment", rule, detail)
    elif item is None or not item.attacks:
        action.fight.add_refusal("needs_equipment", rule, f"{action.row.label} needs a weapon")
    elif item.is_marked("Honed"):
        action.forbid(f"{actor.label}'s {item.label} has the bonus in its figures already")
    else:
        action.item, action.means = item, item.label


def _hone(action: ActionContext) -> Outcome:
    assert action.item is not None
    honed = Condition(name="honed", parameter=action.item.id, source=action.actor.id)
    gain(action.fight, action.actor, honed, action.row.rule)
    return Outcome(success=True)


def _validate_endurance(action: ActionContext) -> None:
    if not action.actor.exhaustion:
        action.forbid(f"{action.actor.label} has no Exhaustion")


def _endure(action: ActionContext) -> Outcome:
    add_exhaustion(action.fight, action.actor, -1, action.row.rule)
    return Outcome(success=True)


def _validate_calm(action: ActionContext) -> None:
    fight, actor, command = action.fight, action.actor, action.command
    if command.target in (None, actor.id):
        return
    ally = action.aim_at(command.target)
    if not actor.has_feat("sacred_calm"):
        detail = f"{actor.label} needs the feat Sacred Calm to Calm someone else"
        fight.add_refusal("not_allowed", _SACRED_CALM, detail)
    elif opposed(ally, actor):
        fight.add_refusal("not_allowed", _SACRED_CALM, f"{ally.label} is not {actor.label}'s ally")
    if command.distance is not None:
        is_near = command.distance <= 1
    else:
        is_near = not positions.on_map(fight, actor, ally) or in_reach(fight, actor, ally)
    if not is_near:
        fight.add_refusal("out_of_range", _SACRED_CALM, f"{actor.label} cannot touch {ally.label}")


def _calm(action: ActionContext) -> Outcome:
    if ally := getattr(action, "target", None):
        action.fight.log(events.calming, _SACRED_CALM, action.actor, ally)
    return support.recover(action, ally)


HONE: Final = ActionHandler(commands.HandleItem, _validate_honing, _hone)
ENDURE: Final = ActionHandler(commands.Act, _validate_endurance, _endure)
CALM: Final = ActionHandler(commands.Calm, _validate_calm, _calm)
