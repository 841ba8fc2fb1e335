"""A result and a prompt as a reply has them."""

from collections.abc import Iterable
from typing import Any

from rulekeeper.core.commands.results import Replayed, Result
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.events import Event
from rulekeeper.core.model.outcomes import Outcome
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.narration.briefs import Briefer
from rulekeeper.core.narration.events import narrate, public_summary, summary
from rulekeeper.core.narration.public_form import known_result, summoned_unseen
from rulekeeper.core.resolve import Resolution
from rulekeeper.core.text.phrases import one_line
from rulekeeper.core.text.sentences import field_name
from rulekeeper.odds import Odds
from rulekeeper.odds.forecasts import Forecast, forecasts
from rulekeeper_schemas.operations import public_form, replies


def narrated(
    game: AnyGame, outcome: Outcome | None, events: Iterable[Event], participants: Any
) -> replies.Narrated:
    worded = narrate(game, events, participants)
    return {
        "outcome": to_json(outcome),
        "events": worded,
        "summary": summary(worded),
        "public_summary": public_summary(worded),
    }


def told(game: AnyGame, result: Result) -> replies.Narrated:
    """For the GM, and in its `public_` fields for players, who know nothing of the withheld."""
    reply = narrated(game, result.outcome, result.events, result.participants)
    if known := _without_the_withheld(result):
        for event, its in zip(result.events, reply["events"], strict=True):
            if event not in known.events:
                its["public_text"], its["secret"] = None, True
        reply["public_summary"] = public_summary(narrate(game, known.events, known.participants))
    return reply


def briefed(game: AnyGame, result: Result) -> replies.Briefed:
    brief, public_brief = Briefer(game, result).both()
    if known := _without_the_withheld(result):
        public_brief = Briefer(game, known).line(public=True)
    return {"brief": brief, "public_brief": public_brief}


def _without_the_withheld(result: Result) -> Result | None:
    """None if nobody is withheld."""
    withheld = summoned_unseen([result], public_form.withheld_during(result))
    return known_result(result, withheld) if withheld else None


def unused_inputs(result: Result | Odds) -> replies.UnusedInputs:
    return {
        "unused_dice": [{"who": who, "key": key} for who, key in result.unused_dice],
        "unused_choices": [{"who": who, "key": key} for who, key in result.unused_choices],
    }


def forecast_of(forecast: Forecast | None) -> replies.Forecast | None:
    if forecast is None:
        return None
    text, modifier, chance, damage = forecast
    return {
        "text": text,
        "modifier": modifier,
        "chance": None if chance is None else replies.rounded(chance),
        "damage": None if damage is None else {p: replies.rounded(n) for p, n in damage.items()},
    }


def prompt_of(game: AnyGame, resolution: Resolution[Any]) -> replies.Prompt | None:
    prompt = resolution.prompt
    if prompt is None:
        return None
    name, topic = resolution.results[-1].participants[prompt.who].label, field_name(prompt.decision)
    dice = prompt.dice
    if dice:
        order = f" ({', '.join(map(field_name, dice.names))})" if dice.names else ""
        text = f"{name}: roll {dice.count}d{dice.sides} for {topic}{order}."
    else:
        text = f"{name}: {topic} {prompt.occasion}".rstrip() + "?"
    return {
        "kind": prompt.kind,
        "command": len(resolution.results) - 1,
        "who": prompt.who,
        "key": prompt.key,
        "decision": prompt.decision,
        "text": one_line(text),
        "options": [
            {
                "value": to_json(option.value),
                "cost": dict(option.cost),
                "text": one_line(option.text),
                "forecast": forecast_of(forecast),
            }
            for option, forecast in zip(prompt.options, forecasts(game, resolution), strict=True)
        ],
        "default": to_json(prompt.default),
        "count": dice.count if dice else None,
        "sides": dice.sides if dice else None,
        "dice_names": list(dice.names) if dice and dice.names else None,
    }


def replayed_result(again: Replayed) -> replies.ReplayedResult:
    game, result = again.game, again.result
    return {**told(game, result), **briefed(game, result), "differs": again.differs}


def command_result(game: AnyGame, result: Result) -> replies.CommandResult:
    return {
        **told(game, result),
        **briefed(game, result),
        "dice": to_json(result.dice),
        "choices": to_json(result.choices),
        **unused_inputs(result),
        "changes": to_json(result.changes),
        "later": to_json(result.replayed and [again.entry for again in result.replayed]),
        "replayed": None if result.replayed is None else [*map(replayed_result, result.replayed)],
    }
