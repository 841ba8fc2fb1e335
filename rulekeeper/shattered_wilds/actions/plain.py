"""An action that is like no other: a check, a contest, or only its effects."""

from rulekeeper.core.actions.use import acts_on_target
from rulekeeper.core.errors import invalid
from rulekeeper.shattered_wilds.map.measuring import measure_targets
from rulekeeper.shattered_wilds.model import commands
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.outcomes import Outcome
from rulekeeper.shattered_wilds.rules.action import WildsAction


def needs_target(row: ActionRow) -> bool:
    return bool(row.against) or acts_on_target(row.effects)


class Plain(WildsAction):
    shape = commands.Targeted
    takes_several = True

    def validate(self) -> None:
        named = self.command.target
        if named == self.actor.id and not self.row.against:
            self.targets = self.targets or (self.actor,)
        elif named is not None:
            self.aim_at(named)
        elif needs_target(self.row):
            raise invalid(f"{self.label} needs a target.", "target")
        self.validate_further_targets()
        measure_targets(self, self.actor)

    def resolve(self) -> Outcome:
        if not self.stats:
            return Outcome(success=True)
        return self.contest(self.targets) if self.row.against else self.check(self.dc)
