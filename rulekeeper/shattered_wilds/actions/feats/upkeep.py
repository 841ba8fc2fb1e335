"""The feats that look after a weapon, a body or an ally."""

from typing import Final

from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.conditions import gain
from rulekeeper.shattered_wilds.actions.support import Recover
from rulekeeper.shattered_wilds.map.reach import in_reach
from rulekeeper.shattered_wilds.model import commands, equipment, events
from rulekeeper.shattered_wilds.model.outcomes import Outcome
from rulekeeper.shattered_wilds.model.state import Condition
from rulekeeper.shattered_wilds.rules.action import WildsAction
from rulekeeper.shattered_wilds.rules.vitals import add_exhaustion

_SACRED_CALM: Final = "feat.sacred_calm"


class Hone(WildsAction):
    shape = commands.HandleItem

    def validate(self) -> None:
        actor, named = self.actor, self.command.item
        weapons = [item for item in actor.equipment if item.attacks]
        first = min(weapons, key=lambda w: (w.is_marked("Honed"), not w.equipped), default=None)
        item = equipment.find(actor.equipment, named) if named else first
        if named and item is None:
            detail = equipment.not_carried(actor.label, actor.equipment, named)
            self.fight.add_refusal("needs_equipment", self.rule, detail)
        elif item is None or not item.attacks:
            self.fight.add_refusal("needs_equipment", self.rule, f"{self.label} needs a weapon")
        elif item.is_marked("Honed"):
            self.forbid(f"{actor.label}'s {item.label} has the bonus in its figures already")
        else:
            self.item, self.tags, self.means = item, item.tags, item.label

    def resolve(self) -> Outcome:
        honed = Condition(name="honed", parameter=self.item.id, source=self.actor.id)
        gain(self.fight, self.actor, honed, self.rule)
        return Outcome(success=True)


class Endure(WildsAction):
    def validate(self) -> None:
        if not self.actor.exhaustion:
            self.forbid(f"{self.actor.label} has no Exhaustion")

    def resolve(self) -> Outcome:
        add_exhaustion(self.fight, self.actor, -1, self.rule)
        return Outcome(success=True)


class Calm(Recover):
    shape = commands.Calm

    def validate(self) -> None:
        fight, actor, command = self.fight, self.actor, self.command
        if command.target in (None, actor.id):
            self.targets = ()
            return
        ally = self.aim_at(command.target)
        if not actor.has_feat("sacred_calm"):
            detail = f"{actor.label} needs the feat Sacred Calm to Calm someone else"
            fight.add_refusal("not_allowed", _SACRED_CALM, detail)
        elif ally.opposes(actor):
            detail = f"{ally.label} is not {actor.label}'s ally"
            fight.add_refusal("not_allowed", _SACRED_CALM, detail)
        if command.distance is not None:
            is_near = command.distance <= 1
        else:
            is_near = not positions.on_map(fight, actor, ally) or in_reach(fight, actor, ally)
        if not is_near:
            detail = f"{actor.label} cannot touch {ally.label}"
            fight.add_refusal("out_of_range", _SACRED_CALM, detail)

    def resolve(self) -> Outcome:
        if self.targets:
            self.fight.log(events.calming, _SACRED_CALM, self.actor, self.target)
        return super().resolve()
