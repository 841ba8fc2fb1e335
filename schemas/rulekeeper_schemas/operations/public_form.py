"""The form of a `resolve` reply that players may see."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from rulekeeper.core.commands.results import Result
from rulekeeper.core.errors import InvalidError, RefusedError
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.narration.briefs import Briefer
from rulekeeper.core.narration.events import summary
from rulekeeper.core.narration.public_form import public_detail, public_events
from rulekeeper.core.resolve import Resolution
from rulekeeper.core.text.phrases import one_line
from rulekeeper.core.text.sentences import field_name
from rulekeeper_schemas.operations import replies
from rulekeeper_schemas.operations.requests import OptionsRequest, ResolveRequest


def _withheld(
    request: ResolveRequest | OptionsRequest, known: Iterable[Combatant]
) -> dict[str, str]:
    """The name of each combatant that the request withholds, by id."""
    labels = {who.id: who.label for who in known}
    return {
        who: labels.get(who, who) for who in (request.public.withhold if request.public else ())
    }


def public_message(
    request: ResolveRequest | OptionsRequest, error: RefusedError | InvalidError
) -> str | None:
    """The error as players may be told it, if the request asks for that."""
    everyone = request.state.combatants
    return public_detail(error, everyone, _withheld(request, everyone)) if request.public else None


@contextmanager
def with_public_messages(request: ResolveRequest) -> Iterator[None]:
    try:
        yield
    except (RefusedError, InvalidError) as error:
        error.public_detail = public_message(request, error)
        raise


def _shown(
    game: AnyGame, result: Result, told: replies.Narrated, withheld: dict[str, str]
) -> replies.Shown:
    events = public_events(told["events"], withheld)
    is_open = not any(who.hidden or who.id in withheld for who in result.participants.values())
    return {
        "outcome": told["outcome"] if is_open else None,
        "events": events,
        "summary": summary(events),
        "brief": Briefer(game, result, withheld).line(public=True),
    }


def public_form(
    game: AnyGame, request: ResolveRequest, resolution: Resolution[Any], reply: replies.ResolveReply
) -> replies.PublicForm:
    withheld = _withheld(request, (*request.state.combatants, *resolution.state.combatants))
    results: list[replies.PublicResult] = []
    for result, told in zip(resolution.results, reply["results"], strict=True):
        replayed: list[replies.PublicReplay] | None = None
        if result.replayed is not None and told["replayed"] is not None:
            replayed = [
                {**_shown(again.game, again.result, words, withheld), "differs": again.differs}
                for again, words in zip(result.replayed, told["replayed"], strict=True)
            ]
        results.append({**_shown(game, result, told, withheld), "replayed": replayed})
    return {"results": results, "prompt": _question(reply["prompt"], resolution, withheld)}


def _question(
    prompt: replies.Prompt | None, resolution: Resolution[Any], withheld: dict[str, str]
) -> str | None:
    if prompt is None or prompt["who"] in withheld:
        return None
    participants = resolution.results[-1].participants
    if participants.keys().isdisjoint(withheld):
        return prompt["text"]
    return one_line(f"{participants[prompt['who']].label}: {field_name(prompt['decision'])}?")
