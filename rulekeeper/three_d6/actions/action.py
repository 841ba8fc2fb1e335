"""What the 3d6 game's actions share: they take an action, and may cost points or make a roll."""

from collections.abc import Sequence

from rulekeeper.core.actions.action import Action
from rulekeeper.core.effects.options import log_taken
from rulekeeper.core.effects.requirements import refuse_if_blocked
from rulekeeper.core.model.costs import Cost, combined, without_zeros
from rulekeeper.core.model.events import Bonus
from rulekeeper.three_d6.model import events
from rulekeeper.three_d6.model.action import ActionRow, AttackMode
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.outcomes import Outcome
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules import checks, costs


class ThreeD6Action(Action[Fighter]):
    fight: ThreeD6Fight
    purpose, stat = "check", ""
    """The key and the stat of its roll. With no stat it makes no roll."""
    note = ""
    """Shown beside its name in the log."""
    row: ActionRow | None = None
    """Only a homebrew action has a row."""
    mode: AttackMode | None = None
    move_names: tuple[str, ...] = ()

    @property
    def is_reaction(self) -> bool:
        return self.is_free or self.name == "check"

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, "area") if self.area else (self.name,)

    @property
    def roll_tags(self) -> tuple[str, ...]:
        return checks.roll_tags(self.purpose, self.stat) if self.stat else ()

    def time_needed(self) -> Cost:
        """The action or extra action that it takes. It adds a refusal if there is none to take."""
        if self.is_free:
            costs.validate_state(self.fight, self.actor)
            return {}
        if self.row is None or self.row.takes_action:
            return costs.validate_action(self.fight, self.actor, self.name)
        costs.validate_state(self.fight, self.actor)
        self.fight.require_turn(self.actor)
        return {}

    def declare(self) -> None:
        if self.row is None:
            costs.refuse_if_removed(self.fight, self.name)
        self.time = self.time_needed()

    def total_cost(self) -> Cost:
        self.cost = without_zeros(self.adjustments.cost(self.cost, self.fight.game.cost_pools))
        return self.adjustments.with_options(combined(self.time, self.cost))

    def validate_price(self) -> None:
        fight, actor = self.fight, self.actor
        if self.name != "check":
            refuse_if_blocked(fight, actor, self.label, self.names)
        # An action's own Stamina may take the actor below 0. That of an option may not.
        needed = self.adjustments.with_options({**self.cost, "stamina": 0})
        rule = self.rule if self.row else "effect.costs"
        fight.game.validate_cost(fight, actor, needed, self.label, rule)

    def pay(self) -> None:
        self.announce()
        self.pay_points(self.cost)

    def announce(self) -> None:
        target = self.targets[0].label if self.targets else None
        costs.take_action(self.fight, self.actor, self.name, self.time, target, self.note)

    def pay_points(self, cost: Cost) -> None:
        """Takes that much of its own cost, and all that its options cost."""
        fight, actor, rules = self.fight, self.actor, self.adjustments.rules
        if rules and not self.cost:
            fight.log(events.cost_waived, rules[0], actor, label=self.label)
        rule = self.rule if self.row else next(iter(rules), "effect.costs")
        costs.pay_points(fight, actor, cost, rule, *rules)
        for taken in self.adjustments.taken:
            log_taken(fight, actor, taken)
            costs.pay_points(fight, actor, taken.cost, taken.active.source.rule)

    def make_roll(
        self,
        bonuses: Sequence[Bonus],
        gm: int,
        rule: str = "",
        kind: type[checks.CheckOutcome] = checks.CheckOutcome,
    ) -> checks.CheckOutcome:
        """`rule` is what calls for the stat, if that is not the action's own rule."""
        found = self.adjust_roll(self.first_target)
        target = checks.with_stat(self.actor, self.stat, rule or self.rule, bonuses, found)
        return checks.roll(self.fight, self.actor, self.purpose, target, gm, found.used_up, kind)

    def check(self, bonuses: Sequence[Bonus] = (), rule: str = "") -> checks.CheckOutcome:
        outcome = self.make_roll(bonuses, self.command.modifier, rule)
        checks.log_result(self.fight, self.actor, self.purpose, outcome)
        return outcome


class Check(ThreeD6Action):
    """It takes no action and needs no turn."""

    def declare(self) -> None:
        self.time, self.stat = {}, self.command.stat

    def pay(self) -> None:
        self.pay_points(self.cost)

    def resolve(self) -> Outcome:
        skill, rule = self.command.skill, "check.score"
        return self.check([checks.skill_bonus(self.actor, skill, rule)] if skill else (), rule)
