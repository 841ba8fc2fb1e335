"""The route that says what to do now: `advise`."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict, cast

from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.catalogue import Cost
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.shapes import Id, Range
from rulekeeper.core.text.phrases import one_line
from rulekeeper.tactician.advice import Advice, advise
from rulekeeper.tactician.policy import TURN_TACTIC
from rulekeeper_schemas.operations import replies, requests
from rulekeeper_schemas.operations.analysis import probability

TacticName = Literal["basic", "tactician"]


@dataclass(kw_only=True)
class AdviseRequest(requests.WithRules):
    """Whom to advise. There is no seed, so advice cannot foresee the dice."""

    state: requests.GivenState
    actor: Annotated[Id, "The id of the combatant. In an encounter it must be its turn."]
    limit: Annotated[int, Range(1, 20), "The most commands to list."] = 5


class ExpectedEffect(TypedDict):
    """What a command does to one combatant, on average."""

    who: Annotated[str, "The combatant's id."]
    field: Annotated[str, "A pool such as `vp`, a condition such as `conditions.prone`, or `down`."]
    mean: Annotated[
        float,
        "The mean change, costs included. For a condition or `down` it is the chance of gaining "
        "it, or less the chance of losing it.",
    ]


class AdvisedCommand(TypedDict):
    """One thing to do."""

    command: Annotated[Command, "The command, ready to send to `resolve`."]
    label: Annotated[str, "Its name for people, with its target."]
    why: Annotated[str, "The reason, in plain text. It may show a hidden combatant's numbers."]
    chance: Annotated[
        replies.Probability | None,
        "That it succeeds; null if that does not apply, or if it has too many ways to go.",
    ]
    cost: Cost
    effects: Annotated[list[ExpectedEffect], "Its mean effects."]
    value: Annotated[
        float | None,
        "The turns that it gains for a turn's time, so a good attack is near 1; null if the "
        "tactician did not weigh it.",
    ]


class AdviseReply(TypedDict):
    """What a combatant should do now."""

    actor: Annotated[str, "The actor's id."]
    tactic: Annotated[TacticName, "The tactic that chose the first command."]
    advice: Annotated[
        list[AdvisedCommand],
        "What its tactic would do now, which may be `end_turn`; then the tactician's other "
        "choices, best first. It is never empty.",
    ]
    assumptions: replies.Assumptions


def _advised(advice: Advice) -> AdvisedCommand:
    return {
        "command": to_json(advice.command),
        "label": one_line(advice.label),
        "why": one_line(advice.why),
        "chance": None if advice.chance is None else probability(advice.chance),
        "cost": dict(advice.cost),
        "effects": [
            {"who": who, "field": field, "mean": replies.rounded(mean)}
            for who, field, mean in advice.effects
        ],
        "value": None if advice.value is None else replies.rounded(advice.value),
    }


def advise_actor(game: AnyGame, request: AdviseRequest) -> AdviseReply:
    tactic, advice = advise(game, request.state, request.actor, request.limit)
    return {
        "actor": request.actor,
        "tactic": cast(TacticName, tactic),
        "advice": [_advised(each) for each in advice],
        "assumptions": [
            f"The tactician: {TURN_TACTIC}",
            "Chances and effects follow each combatant's reactions, with ask counted as auto.",
        ],
    }
