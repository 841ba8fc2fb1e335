"""The attacks that differ from a Strike in more than their row."""

from collections.abc import Collection
from typing import Final

from rulekeeper.core.actions.pipeline import attempt
from rulekeeper.core.errors import invalid
from rulekeeper.core.model.costs import Cost, combined
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.shattered_wilds.actions.attacks import Attack
from rulekeeper.shattered_wilds.actions.movement import make_move, validate_distance
from rulekeeper.shattered_wilds.map.measuring import measure_targets
from rulekeeper.shattered_wilds.map.planning import plan_route
from rulekeeper.shattered_wilds.model import commands, events
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.equipment import AttackMode
from rulekeeper.shattered_wilds.model.outcomes import Outcome
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules.action import row_named
from rulekeeper.shattered_wilds.rules.costs import refuse_if_removed
from rulekeeper.shattered_wilds.rules.vitals import die

VOICE: Final = AttackMode("a voice", "voice", 0, None, True)


class VerbalAttack(Attack):
    mode = VOICE

    def arm(self, *, melee: bool) -> None:
        command = self.command
        if command.weapon or command.stat or command.thrown or command.mode:
            field = "stat" if command.stat else "weapon"
            raise invalid(f"{self.label} uses no weapon or spell.", field)


class _ChosenAttack(Attack):
    """An action that makes a melee attack of the actor's choice."""

    command: commands.Charge | commands.OpportunityAttack

    @property
    def attack(self) -> ActionRow:
        return row_named(self.fight, self.command.attack)

    @property
    def names(self) -> Collection[str]:
        return self.row.names | self.attack.names

    def base_cost(self) -> Cost:
        cost = self.attack.cost.items()
        return combined(self.row.cost, {p: n for p, n in cost if p != "ap" or self.pays_attack_ap})

    def validate_chosen(self) -> None:
        attack, allowed = self.attack, self.row.attacks
        if attack.name not in allowed:
            edition = self.fight.game.edition.name
            self.forbid(f"{self.label} is one of {', '.join(allowed)} in edition {edition}")
        refuse_if_removed(self.fight, attack)
        self.traits |= attack.traits
        self.validate_targets()
        self.arm(melee=True)
        self.means = f"{attack.label} ({self.means})" if self.means else attack.label


class OpportunityAttack(_ChosenAttack):
    shape = commands.OpportunityAttack

    def validate(self) -> None:
        self.validate_chosen()
        if self.actor.id in self.target.tracking.footwork:
            detail = f"{self.target.label} provokes none from {self.actor.label} this turn"
            self.fight.add_refusal("not_allowed", "feat.fancy_footwork", detail, waivable=True)
        measure_targets(self, self.actor, self.mode)


class Charge(_ChosenAttack):
    shape = commands.Charge

    def validate(self) -> None:
        validate_distance(self)
        self.validate_chosen()
        plan_route(self, self.mode.range or 1)
        if self.route:
            measure_targets(self, copy_with(self.actor, at=self.route.path.cells[-1]), self.mode)

    def carry_out(self) -> Outcome:
        make_move(self)
        return super().carry_out()


class CoupDeGrace(Attack):
    may_be_taunted = False
    """It is only for the Incapacitated, so nobody who can Taunt is a valid target."""

    def validate(self) -> None:
        super().validate()
        if self.fight.encounter is not None:
            self.forbid("A Coup de Grace waits until the encounter has ended", waivable=True)
        if "incapacitated" not in self.target.status:
            self.forbid(f"{self.target.label} is not Incapacitated")
        if self.plan_for(self.target).realm != "body":
            self.forbid("A Coup de Grace is against Body")

    def carry_out(self) -> Outcome:
        """It is never repeated."""
        return attempt(self)

    def land(self, target: Fighter, outcome: Outcome) -> None:
        if outcome.success:
            die(self.fight, target, self.rule)
        else:
            self.fight.log(events.injury_due, self.rule, target)
