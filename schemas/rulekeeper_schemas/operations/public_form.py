"""The forms of a result, a prompt and an error that players may see."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from rulekeeper.core.commands.results import Replayed, Result
from rulekeeper.core.errors import InvalidError, RefusedError
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.commands import (
    Command,
    DoorFields,
    Join,
    Paint,
    SetMap,
    SetZones,
    Undo,
    subject_of,
)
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
    untold,
)
from rulekeeper.core.players.fog import out_of_sight, side_of
from rulekeeper.core.players.knowledge import withheld_from
from rulekeeper.core.players.rights import Player
from rulekeeper.core.resolve import Resolution
from rulekeeper.core.runtime.dice_source import Seeded
from rulekeeper.core.runtime.fight import Fight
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


def in_the_fog(game: AnyGame, result: Result, audience: Audience | None) -> Withheld:
    """Those whom the players cannot see after the command, if the request asks for fog."""
    if not (audience and audience.fog):
        return {}
    fight = Fight(game, result.state, Seeded(""), interactive=False)
    everyone = {**result.participants, **fight.combatants}
    return out_of_sight(fight, side_of(fight), everyone.values())


def known_to(audience: Audience | None, result: Result, withheld: Withheld) -> Result:
    """In the fog, players learn of the GM's changes to the map only by seeing them."""
    command = result.command
    is_gms_door = isinstance(command, DoorFields) and subject_of(command) is None
    may_change_map = is_gms_door or isinstance(command, SetMap | Paint | SetZones | Undo)
    if may_change_map and audience and audience.fog:
        return untold(result)
    return known_result(result, withheld)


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


def shown(game: AnyGame, result: Result, known: Result, withheld: Withheld) -> replies.Shown:
    events = public_events(narrate(game, known.events, known.participants))
    return {
        "outcome": to_json(result.outcome) if is_outcome_open(result, known, withheld) else None,
        "events": events,
        "summary": summary(events),
        "brief": Briefer(game, known).line(public=True),
    }


def withheld_during(result: Result) -> Withheld:
    """Those who were withheld as the command began or as it ended."""
    touched = (*(earlier for earlier, _ in result.edited), *result.participants.values())
    return {who.id: who for who in (*result.state.combatants, *touched) if who.withheld}


def _known_and_shown(
    game: AnyGame, result: Result, withheld: Withheld, audience: Audience | None
) -> replies.Shown:
    withheld = {**withheld, **in_the_fog(game, result, audience)}
    return shown(game, result, known_to(audience, result, withheld), withheld)


def public_replays(
    result: Result, withheld: Withheld, audience: Audience | None
) -> list[replies.PublicReplay] | None:
    """What players may see of the entries that an undo played again."""
    if result.replayed is None:
        return None
    return [_public_replay(again, withheld, audience) for again in result.replayed]


def _public_replay(
    again: Replayed, withheld: Withheld, audience: Audience | None
) -> replies.PublicReplay:
    # Someone who has since left, or been revealed, may have been withheld at the time.
    withheld = summoned_unseen([again.result], {**withheld, **withheld_during(again.result)})
    told = _known_and_shown(again.game, again.result, withheld, audience)
    return {**told, "differs": again.differs}


def public_alone(game: AnyGame, result: Result, audience: Audience) -> replies.PublicResult:
    """For a result that is a request's only one."""
    named = withheld_among((), audience)
    told = _known_and_shown(game, result, {**named, **withheld_during(result)}, audience)
    return {**told, "replayed": public_replays(result, named, audience)}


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
            {
                **_known_and_shown(game, result, withheld, request.public),
                "replayed": public_replays(result, withheld, request.public),
            }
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
