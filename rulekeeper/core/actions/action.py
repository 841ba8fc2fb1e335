"""What a game subclasses to define an action. `pipeline.py` calls the stages in order."""

from collections.abc import Collection, Sequence
from typing import Any, Generic, NamedTuple

from rulekeeper.core.effects.applying import apply, fire, is_in_force, roll_adjustments
from rulekeeper.core.effects.requirements import refuse_if_blocked
from rulekeeper.core.effects.situation import (
    NO_OPTIONS,
    UNADJUSTED,
    Adjustments,
    HitRecord,
    Situation,
)
from rulekeeper.core.effects.sources import NO_EFFECTS, ONCE, ActiveEffect, EffectIndex
from rulekeeper.core.model.costs import FREE, Cost
from rulekeeper.core.model.effects import Predicate
from rulekeeper.core.model.homebrew import Area
from rulekeeper.core.model.outcomes import Outcome
from rulekeeper.core.model.state import C
from rulekeeper.core.names import title
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.space.grids import Cells


class MeasuredRoute(NamedTuple):
    path: Cells
    cost: int
    ap: int
    provokes: list[str]


class MeasuredArea(NamedTuple):
    cells: Cells
    targets: list[str]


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
    area: Area | None = None
    area_cells: Cells = ()
    """On a map, the cells of its area."""
    is_free = False
    """Whether an effect has its bearer take it, out of turn and in no time."""
    is_out_of_range = False
    """Whether the map rules it out, whatever else does."""
    record: HitRecord
    """The hit under way. `begin_hit` makes it."""
    _concluded: tuple[tuple[C | None, Outcome, HitRecord], ...] = ()
    _fallen: Collection[str] = ()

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

    @property
    def is_reaction(self) -> bool:
        """Nobody reacts to a reaction."""
        return self.is_free

    def declare(self) -> None:
        """Finds the targets and the means, and adds a refusal for whatever is wrong with them."""

    def measured_route(self) -> MeasuredRoute | None:
        """Once it is declared, the way that it takes its actor across the map."""
        return None

    def measured_area(self) -> MeasuredArea | None:
        """Once it is declared, the ground that it covers."""
        cells = self.area_cells
        return MeasuredArea(cells, [who.id for who in self.targets]) if cells else None

    def refuse_as_out_of_range(self, rule: str, detail: str) -> None:
        self.is_out_of_range = True
        self.fight.add_refusal("out_of_range", rule, detail)

    def total_cost(self) -> Cost:
        """The price, once effects have filled in `adjustments`."""
        pools = self.fight.game.cost_pools
        return self.adjustments.with_options(self.adjustments.cost(self.cost, pools))

    def validate_price(self) -> None:
        """Adds a refusal if a condition rules the action out, or the actor cannot pay."""
        refuse_if_blocked(self.fight, self.actor, self.label, self.names)
        self.fight.game.validate_cost(self.fight, self.actor, self.price, self.label, self.rule)

    def pay(self) -> None:
        self.fight.game.deduct(self.fight, self.actor, self.price, self.rule)

    def pay_when_lost(self) -> None:
        """Takes what is left to pay of an action that a reaction has ended."""

    def begin_hit(self) -> None:
        """Call again before each repeat of an attack."""
        self.record = HitRecord(self.actor, self)
        self._fallen = [who.id for who in self.targets if who.settled_down]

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
            situation = Situation(self.fight, target, self.actor, None, self, outcome)
            situation.hit, situation.victim = self.record, target.id
            situation.was_down = target.id in self._fallen
            fire(situation, "targeted")
        self._concluded += ((target, outcome, self.record),)

    def conclude_use(self) -> None:
        """Applies each effect that is for the whole use, at the first target that it holds of."""
        for active in self.effects(ONCE):
            records = {id(record): record for _, _, record in self._concluded}.values()
            wounds = [wound for record in records for wound in record.wounds]
            for target, outcome, _ in self._concluded:
                situation = self.situation(target, outcome)
                situation.hit, situation.conditions = (
                    HitRecord(self.actor, self, wounds),
                    self.actor.conditions,
                )
                if is_in_force(situation, active):
                    apply(situation, [active])
                    break

    def effects(self, trigger: str) -> tuple[ActiveEffect, ...]:
        """The actor's effects for a trigger, then the action's own."""
        own: tuple[ActiveEffect, ...] = self.actor.effects.get(trigger, ())
        return own + self.own_effects.get(trigger, ())

    def situation(self, other: C | None, outcome: Outcome | None = None) -> Situation:
        situation = Situation(
            self.fight, self.actor, other, self, self.against, outcome, self.roll_tags, self.using
        )
        # Whoever falls in the middle of an action still finishes it.
        situation.was_down = None if outcome is None else False
        return situation

    def fire(self, trigger: str, other: C | None, outcome: Outcome) -> Adjustments:
        if not (effects := self.effects(trigger)):
            return UNADJUSTED
        situation = self.situation(other, outcome)
        situation.hit, situation.victim = self.record, other.id if other else None
        return apply(situation, effects)

    def adjust_roll(self, other: C | None) -> Adjustments:
        """What effects give the actor's roll. Its options were paid for with the action."""
        if not (effects := self.effects("roll")):
            return self.adjustments
        return roll_adjustments(self.situation(other), effects, self.adjustments, options=False)
