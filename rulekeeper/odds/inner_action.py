"""A fight that stops at the end of an action inside the command, such as an Opportunity Attack."""

from typing import Any, Self

from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.outcomes import Outcome
from rulekeeper.core.runtime.dice_source import DiceSource
from rulekeeper.core.runtime.fight import Fight


class _Reached(Exception):  # noqa: N818 - not an error
    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class UntilInnerAction(Fight[Any, Any]):
    """`perform` gives the outcome of the innermost action that `key` is rolled or asked in."""

    key = ""
    inner_actor: str | None = None
    """Who took that action; None if the key belongs to the command itself."""

    def fork(self, dice_source: DiceSource | None = None) -> Self:
        fork = super().fork(dice_source)
        fork.key = self.key
        return fork

    def perform(self, command: Command) -> Outcome:
        try:
            return super().perform(command)
        except _Reached as reached:
            return reached.outcome

    def run(self, command: Command) -> Outcome:
        outcome = super().run(command)
        if self.cause and f"@{self.key.partition('@')[2]}@".startswith(f"{self.cause}@"):
            self.inner_actor = getattr(command, "actor", None)
            raise _Reached(outcome)
        return outcome
