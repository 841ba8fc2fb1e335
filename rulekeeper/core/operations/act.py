"""`act`: an action out of turn, such as a boss takes when someone else's turn ends."""

from dataclasses import dataclass
from typing import Annotated, Any

from rulekeeper.core.effects.checker import OperationCheck
from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.errors import RefusedError
from rulekeeper.core.model.shapes import UserKey
from rulekeeper.core.names import match, unknown
from rulekeeper.core.operations.base import Consequence, is_in_a_roll
from rulekeeper.core.runtime.budget import UNITS_PER_APPRAISAL
from rulekeeper.core.text.phrases import Words, without_numbers


def acted(*, label: str, success: bool) -> None: ...


def _in_words(e: Words) -> str:
    return (
        f"{e['who']}'s free {e['label']} is over, and {'succeeded' if e['success'] else 'failed'}."
    )


@dataclass(frozen=True, kw_only=True)
class Act(Consequence):
    verb = "act"
    reaches_others = True
    sentences = {acted: without_numbers(_in_words)}  # noqa: RUF012

    act: Annotated[
        UserKey,
        "Takes this action at once, aimed at the other party, for no AP or action. The effect "
        "waits for a moment when the action is possible.",
    ]

    @classmethod
    def fits(cls, has: tuple[str, ...]) -> bool:
        return "other" in has and "fall" not in has and not is_in_a_roll(has)

    def read(self, check: OperationCheck) -> Any:
        def check_name() -> None:
            if name not in (known := check.game.free_action_names()):
                check.fault(unknown("action to take out of turn", self.act, known), "act")

        if self.to != "self":
            check.fault("The bearer takes the action.", "to")
        name = match(self.act, check.game.action_names) or self.act
        check.checker.later.append(check_name)
        return name

    def _validated(self, situation: Situation) -> tuple[Any, str | None]:
        fight, other = situation.fight, situation.other
        if other is None or other.id not in fight.combatants:
            return None, "there is nobody to aim it at"
        fight.work.charge(UNITS_PER_APPRAISAL)
        try:
            action = fight.game.free_action(fight, situation.bearer, self.act, other)
        except RefusedError as error:
            fight.take_refusal()
            return None, error.detail
        refusal = fight.take_refusal()
        return action, refusal.detail if refusal else None

    def hindrance(self, situation: Situation) -> str | None:
        return self._validated(situation)[1]

    def change(self, situation: Situation, who: Any) -> None:
        fight, source = situation.fight, situation.active.source
        action, hindrance = self._validated(situation)
        if hindrance is None:
            with fight.caused_by(who, source.name):
                outcome = fight.game.take_free_action(action)
                # Reading the outcome would make the odds tell more ways apart.
                if fight.interactive:
                    target, success = action.first_target, outcome.success is not False
                    fight.log(acted, source.rule, who, target, label=action.label, success=success)
