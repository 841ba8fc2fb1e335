"""What a scenario step can expect."""

from typing import Annotated, Any, Final, Literal, TypedDict

from rulekeeper.core.errors import RefusalCode
from rulekeeper.core.model.outcomes import Derived, Outcome
from rulekeeper.core.model.state import Combatant, Encounter
from rulekeeper.core.narration.events import ToldEvent
from rulekeeper_schemas.operations import replies


class Refusable(TypedDict):
    refused: Annotated[
        Literal[RefusalCode, "invalid", "over_budget"] | None, "The code that refuses the step."
    ]
    refusal: Annotated[replies.Refusal | None, "The refusal's `code`, `rule` and `detail`."]


class Citing(TypedDict):
    cites: Annotated[list[str], "Rule ids that the step must cite, among any others."]


class AfterDo(Refusable, Citing, replies.UnusedInputs):
    """What a command must come to."""

    outcome: Annotated[Outcome | None, "The command's outcome; null if refused or pending."]
    combatants: Annotated[dict[str, Combatant], "Each combatant afterwards, by id."]
    derived: Annotated[dict[str, Derived], "What follows from each one's fields, by id."]
    encounter: Annotated[Encounter | None, "The turn order afterwards."]
    prompt: Annotated[replies.Prompt | None, "The decision or roll that the step stops at."]
    changes: replies.Changes
    dice: Annotated[dict[str, dict[str, list[int]]], "Every roll used: who, purpose, faces."]
    choices: Annotated[dict[str, dict[str, Any]], "Every answer used: who, decision, answer."]
    events: Annotated[list[ToldEvent], "What happened, in order."]


class AfterCheck(Refusable, Citing, replies.CheckReply):
    """What a check must come to."""


class AfterOdds(Refusable, replies.OddsReply):
    """What the odds must be."""


class AfterSimulate(Refusable, replies.SimulateReply):
    """What the fights must come to."""


AFTER: Final[dict[str, type]] = {
    "do": AfterDo,
    "check": AfterCheck,
    "odds": AfterOdds,
    "simulate": AfterSimulate,
}
"""The fields that `expect` may hold, by kind of step."""
