"""What a game subclasses to define an action. `pipeline.py` calls the stages in order."""

from collections.abc import Collection, Sequence
from typing import Any, Generic

from rulekeeper.core.effects.applying import apply, fire, roll_adjustments
from rulekeeper.core.effects.requirements import refuse_if_blocked
from rulekeeper.core.effects.situation import NO_OPTIONS, UNADJUSTED, Adjustments, Situation
from rulekeeper.core.effects.sources import NO_EFFECTS, ActiveEffect, EffectIndex
from rulekeeper.core.model.costs import FREE, Cost
from rulekeeper.core.model.effects import Predicate
from rulekeeper.core.model.outcomes import Outcome
from rulekeeper.core.model.state import C
from rulekeeper.core.names import title
from rulekeeper.core.runtime.fight import Fight


class Action(Generic[C]):
    """One use of an action, from the command that names it to its last effect."""

    targets: Sequence[C] = ()
    cost = FREE
    """What it costs by itself. `price` is all that the actor will pay."""
    price = FREE
    own_effects: EffectIndex = NO_EFFECTS
    """Effects that apply only while this action is being taken."""
    when: tuple[Predicate, ...] = ()
    """Tags that must hold to take it."""
    against: "Action[C] | None" = None
    """For a defence, the attack that it meets."""
    using = NO_OPTIONS

    def __init__(
        self, fight: Fight[Any, C], command: Any, name: str = "", actor: C | None = None
    ) -> None:
        """The name and the actor are the command's `type` and `actor` unless they are given."""
        self.fight, self.command, self.name = fight, command, name or command.type
        self.actor = actor or fight.edit(command.actor, "actor")
        self.label, self.rule = title(self.name), f"action.{self.name}"
        self.adjustments = Adjustments()

    def __str__(self) -> str:
        return f"{self.actor.label}'s {self.label}"

    @property
    def names(self) -> Collection[str]:
        """What an `action:` tag knows it by."""
        return (self.name,)

    @property
    def roll_tags(self) -> tuple[str, ...]:
        """The `roll:` and `stat:` tags of the actor's roll. Empty if it makes none."""
        return ()

    @property
    def first_target(self) -> C | None:
        return self.targets[0] if self.targets else None

    def declare(self) -> None:
        """Finds the targets and the means, and adds a refusal for whatever is wrong with them."""

    def total_cost(self) -> Cost:
        """The price, once effects have filled in `adjustments`."""
        pools = self.fight.game.vocabulary.cost_pools
        return self.adjustments.with_options(self.adjustments.cost(self.cost, pools))

    def validate_price(self) -> None:
        """Adds a refusal if a condition rules the action out, or the actor cannot pay."""
        refuse_if_blocked(self.fight, self.actor, self.label, self.names)
        self.fight.game.validate_cost(self.fight, self.actor, self.price, self.label, self.rule)

    def pay(self) -> None:
        self.fight.game.deduct(self.fight, self.actor, self.price, self.rule)

    def carry_out(self) -> Outcome:
        """An action that its targets defend against overrides this with `pipeline.attempt`."""
        outcome = self.resolve()
        own = outcome.rolls or {}
        for target in self.targets:
            self.conclude(target, own.get(target.id, outcome))
        if not self.targets:
            self.conclude(None, outcome)
        return outcome

    def resolve(self) -> Outcome:
        """Makes any roll, and does what the action is for."""
        outcome: Outcome = self.fight.game.shapes[Outcome](success=True)
        return outcome

    def conclude(self, target: C | None, outcome: Outcome) -> None:
        """Fires the triggers `result` and `targeted`, for one target."""
        self.fire("result", target, outcome)
        if target and "targeted" in target.effects and not self.against:
            fire(Situation(self.fight, target, self.actor, None, self, outcome), "targeted")

    def effects(self, trigger: str) -> tuple[ActiveEffect, ...]:
        """The actor's effects for a trigger, then the action's own."""
        own: tuple[ActiveEffect, ...] = self.actor.effects.get(trigger, ())
        return own + self.own_effects.get(trigger, ())

    def situation(self, other: C | None, outcome: Outcome | None = None) -> Situation:
        return Situation(
            self.fight, self.actor, other, self, self.against, outcome, self.roll_tags, self.using
        )

    def fire(self, trigger: str, other: C | None, outcome: Outcome | None = None) -> Adjustments:
        effects = self.effects(trigger)
        return apply(self.situation(other, outcome), effects) if effects else UNADJUSTED

    def adjust_roll(self, other: C | None) -> Adjustments:
        """What effects give the actor's roll. Its options were paid for with the action."""
        if not (effects := self.effects("roll")):
            return self.adjustments
        return roll_adjustments(self.situation(other), effects, self.adjustments, options=False)
