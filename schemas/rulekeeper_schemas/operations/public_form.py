"""The forms of a result, a prompt and an error that players may see."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from rulekeeper.core.commands.results import Result
from rulekeeper.core.errors import InvalidError, RefusedError
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.commands import Command, Join
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.state import Combatant, State
from rulekeeper.core.narration.briefs import Briefer
from rulekeeper.core.narration.events import narrate, summary
from rulekeeper.core.narration.public_form import (
    Withheld,
    is_outcome_open,
    known_result,
    public_detail,
    public_events,
    summoned_unseen,
)
from rulekeeper.core.players.knowledge import withheld_from
from rulekeeper.core.players.rights import Player
from rulekeeper.core.resolve import Resolution
from rulekeeper.core.text.phrases import one_line
from rulekeeper.core.text.sentences import field_name
from rulekeeper_schemas.operations import replies
from rulekeeper_schemas.operations.requests import Audience, ResolveRequest


def withheld_among(
    everyone: Iterable[Combatant], audience: Audience | None, player: Player | None = None
) -> Withheld:
    """Those who are withheld by their own field or by the request. An id's last entry counts."""
    by_id = {who.id: who for who in everyone}
    ids = [*withheld_from(player, by_id.values()), *(audience.withhold if audience else ())]
    return {who: by_id.get(who) or Combatant(id=who) for who in ids}


def everyone_in(state: State[Any], commands: Iterable[Command]) -> list[Combatant]:
    return [*state.combatants, *(each.combatant for each in commands if isinstance(each, Join))]


def public_message(
    everyone: list[Combatant], audience: Audience | None, error: RefusedError | InvalidError
) -> str | None:
    """The error as players may be told it, if the request asks for that."""
    return public_detail(error, everyone, withheld_among(everyone, audience)) if audience else None


@contextmanager
def with_public_messages(everyone: list[Combatant], audience: Audience | None) -> Iterator[None]:
    try:
        yield
    except (RefusedError, InvalidError) as error:
        error.public_detail = public_message(everyone, audience, error)
        raise


def _shown(game: AnyGame, result: Result, known: Result, withheld: Withheld) -> replies.Shown:
    events = public_events(narrate(game, known.events, known.participants))
    return {
        "outcome": to_json(result.outcome) if is_outcome_open(result, known, withheld) else None,
        "events": events,
        "summary": summary(events),
        "brief": Briefer(game, known).line(public=True),
    }


def public_result(
    game: AnyGame, result: Result, known: Result, withheld: Withheld
) -> replies.PublicResult:
    replayed: list[replies.PublicReplay] = [
        {
            **_shown(again.game, again.result, known_result(again.result, withheld), withheld),
            "differs": again.differs,
        }
        for again in result.replayed or ()
    ]
    shown = _shown(game, result, known, withheld)
    return {**shown, "replayed": None if result.replayed is None else replayed}


def public_form(
    game: AnyGame, request: ResolveRequest, resolution: Resolution[Any], question: str | None
) -> replies.PublicForm:
    """Someone who is withheld before or after any of the commands is left out of them all."""
    everyone = everyone_in(request.state, request.commands)
    edited = [later for result in resolution.results for _, later in result.edited]
    withheld = withheld_among([*everyone, *(w for w in edited if w.withheld)], request.public)
    withheld = summoned_unseen(resolution.results, withheld)
    return {
        "results": [
            public_result(game, result, known_result(result, withheld), withheld)
            for result in resolution.results
        ],
        "prompt": _question(question, resolution, withheld),
    }


def _question(text: str | None, resolution: Resolution[Any], withheld: Withheld) -> str | None:
    prompt = resolution.prompt
    if prompt is None or prompt.who in withheld:
        return None
    participants = resolution.results[-1].participants
    is_open = participants.keys().isdisjoint(withheld) and not participants[prompt.who].hidden
    if is_open or prompt.kind == "roll":
        return text
    return bare_question(participants[prompt.who], prompt.decision)


def bare_question(who: Combatant, decision: str) -> str:
    """A question without its occasion, which may hold a name or an amount of damage."""
    return one_line(f"{who.label}: {field_name(decision)}?")
