"""Actions that mend, hearten or ready someone."""

from typing import Final

from rulekeeper.core.actions.use import named_targets
from rulekeeper.core.errors import invalid
from rulekeeper.core.model.costs import Cost, combined
from rulekeeper.core.model.events import Bonus
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime.conditions import gain, lose
from rulekeeper.shattered_wilds.actions.movement import ClearCondition
from rulekeeper.shattered_wilds.map.measuring import measure_inspire
from rulekeeper.shattered_wilds.model import commands
from rulekeeper.shattered_wilds.model.outcomes import Outcome
from rulekeeper.shattered_wilds.model.state import Condition
from rulekeeper.shattered_wilds.rules.action import WildsAction
from rulekeeper.shattered_wilds.rules.fear import is_in_sight_of_source
from rulekeeper.shattered_wilds.rules.vitals import VITAL_POOLS, restore

UNSEEN_PENALTY: Final = -3
PENALTY_PER_FURTHER_ALLY: Final = -6
WANING_FEAR_BONUS: Final = 3


class Recover(WildsAction):
    """The actor rolls for its own good, or for its target's."""

    shape: type[commands.Act] = commands.Attempt

    def resolve(self) -> Outcome:
        row, who, outcome = self.row, self.first_target or self.actor, self.check(self.dc)
        if "distracted" in row.despite and "distracted" in self.actor.status:
            self.fight.cite("focus.while_distracted")
        if outcome.success:
            restore(self.fight, who, row.pool, row.amount, row.rule)
        lose(self.fight, who, row.clears, row.rule)
        return outcome


class InspireBonus(WildsAction):
    shape = commands.Inspire

    def validate(self) -> None:
        self.allies = [self.aim_at(who.id) for who in named_targets(self.fight, self.command)]
        if not self.allies:
            raise invalid("Inspire needs a target.", "target")
        for ally in self.allies:
            if ally.opposes(self.actor):
                self.forbid(f"{ally.label} is not {self.actor.label}'s ally")
        measure_inspire(self, self.allies)

    def resolve(self) -> Outcome:
        extras: list[Bonus] = [("unseen", UNSEEN_PENALTY, self.rule)] if self.command.unseen else []
        if further := len(self.allies) - 1:
            extras.append(("further allies", PENALTY_PER_FURTHER_ALLY * further, self.rule))
        outcome = self.check(self.dc, *extras)
        if outcome.success:
            self.inspire(outcome)
        return outcome

    def inspire(self, outcome: Outcome) -> None:
        name, bonus = self.row.inflicts, min(self.row.amount * (1 + (outcome.shifts or 0)), 1000)
        for ally in self.allies:
            earlier = ally.condition(name)
            rank = max(bonus, (earlier and earlier.rank) or 0)
            inspired = Condition(name=name, rank=rank, turns=1, source=self.actor.id)
            gain(self.fight, ally, inspired, self.rule)


class InspirePoints(InspireBonus):
    def validate(self) -> None:
        super().validate()
        if len(self.allies) > 1:
            self.forbid(f"Inspire reaches one ally in edition {self.fight.game.edition.name}")

    def inspire(self, outcome: Outcome) -> None:
        restore(self.fight, self.target, self.row.pool, self.row.amount, "inspire.points")


class Relentlessness(WildsAction):
    shape = commands.Attempt

    def validate(self) -> None:
        if "incapacitated" not in self.actor.status:
            self.forbid(f"{self.actor.label} is not Incapacitated")

    def resolve(self) -> Outcome:
        outcome = self.check(self.dc)
        for pool in VITAL_POOLS if outcome.success else ():
            if not getattr(self.actor, pool):
                restore(self.fight, self.actor, pool, self.row.amount, self.rule)
        return outcome


class Aim(WildsAction):
    shape = commands.Aim

    def validate(self) -> None:
        self.aim_at(self.command.target)

    def resolve(self) -> Outcome:
        self.actor.tracking = copy_with(self.actor.tracking, aim=self.target.id)
        return Outcome(success=True)


class WriteHistory(WildsAction):
    shape = commands.WriteHistory

    def base_cost(self) -> Cost:
        return combined(self.row.cost, {"heroism": self.command.points})

    def resolve(self) -> Outcome:
        return self.check(self.dc)


class Dispel(ClearCondition):
    shape = commands.Dispel

    def _fear(self) -> tuple[Condition | None, int | None]:
        """What is to be dispelled, and the DC of its cause."""
        fear = next((held for held in self.actor.conditions if held.name == self.row.clears), None)
        known = (self.command.dc, fear and fear.dc, self.row.dc)
        return fear, next((dc for dc in known if isinstance(dc, int)), None)

    def validate(self) -> None:
        super().validate()
        fear, dc = self._fear()
        if fear and dc is None:
            self.forbid(f"{self.actor.label}'s fear has no dc, so the GM has to give one")

    def resolve(self) -> Outcome:
        fear, dc = self._fear()
        assert fear is not None
        is_intense = fear.intensified or is_in_sight_of_source(self.fight, self.actor, fear)
        extras = [] if is_intense else [("not intensified", WANING_FEAR_BONUS, self.rule)]
        outcome = self.check((dc or 0) + (fear.rank or 0), *extras)
        if outcome.success:
            super().resolve()
        return outcome
