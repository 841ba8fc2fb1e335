"""What several operations have in common."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Final, Self

from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.effects.validation import OperationCheck
from rulekeeper.core.errors import OverBudgetError
from rulekeeper.core.model import events
from rulekeeper.core.model.effects import Operation
from rulekeeper.core.model.shapes import Mark, UserKey, copy_with

MAX_DEPTH: Final = 3
"""An effect may set off another, and that one a third. There it stops."""
MAX_EFFECTS_IN_A_COMMAND: Final = 1_000
_MAX_AMOUNT: Final = 1000
_UNITS_PER_CONSEQUENCE: Final = 20


@dataclass(frozen=True, kw_only=True)
class Scalable(Operation):
    """An operation whose numbers are multiplied by an option's level, and by `per`."""

    per: Annotated[
        UserKey | None,
        "Multiplies its numbers: by the `rank` of the effect's condition, each `shift`, or a stat.",
    ] = None

    def checked(self, check: OperationCheck) -> Self:
        return copy_with(super().checked(check), per=self.per and check.multiplier(self.per))

    def scaled(self, situation: Situation, amount: int) -> int:
        if self.per == "rank":
            held = situation.bearer.condition(situation.active.source.name)
            amount *= (held and held.rank) or 0
        elif self.per:
            amount *= max(0, situation.fight.game.multiplier(situation, self.per))
        return max(-_MAX_AMOUNT, min(amount * situation.level, _MAX_AMOUNT))

    def all_scaled(self, situation: Situation, amounts: Mapping[str, int]) -> dict[str, int]:
        return {name: self.scaled(situation, amount) for name, amount in amounts.items()}


@dataclass(frozen=True, kw_only=True)
class Consequence(Operation):
    """An operation that changes a combatant at once. Each game allows them on the same triggers."""

    is_consequence = True

    @abstractmethod
    def change(self, situation: Situation, who: Any) -> None:
        """`who` is the combatant that `to` names, ready to edit."""

    def apply(self, situation: Situation) -> None:
        fight, bearer, source = situation.fight, situation.bearer, situation.active.source
        subject = situation.other if self.to == "target" else bearer
        if subject is None or subject.id not in fight.combatants:
            return
        fight.effects_applied += 1
        if fight.effects_applied > MAX_EFFECTS_IN_A_COMMAND:
            raise OverBudgetError(
                f"One command may set off {MAX_EFFECTS_IN_A_COMMAND:,} effects, and this one sets "
                f"off more, {source.label} among them."
            )
        if fight.effect_depth >= MAX_DEPTH:
            fight.log(events.effects_stopped, "effect.depth", bearer, label=source.label)
            return
        fight.work.charge(_UNITS_PER_CONSEQUENCE + len(subject.conditions))
        fight.effect_depth += 1
        self.change(situation, fight.edit(subject.id))
        fight.effect_depth -= 1


@dataclass(frozen=True, kw_only=True)
class Call(Operation):
    """For the few built-in rules that are procedures. Homebrew cannot name it."""

    call: Annotated[Callable[[Situation], None], Mark.INTERNAL]

    def apply(self, situation: Situation) -> None:
        self.call(situation)
