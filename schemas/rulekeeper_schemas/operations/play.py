"""The route for a table: `play`. It turns a request into an agenda, and plays that."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Final

from rulekeeper.core.errors import (
    Fault,
    ForbiddenError,
    InvalidError,
    RefusedError,
    invalid,
)
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.game.normalize import normalize_state
from rulekeeper.core.model.choices import Answer, Prompt
from rulekeeper.core.model.commands import Command, EndTurn
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import State
from rulekeeper.core.narration.public_form import public_detail
from rulekeeper.core.players import rights
from rulekeeper.core.players.knowledge import known_state
from rulekeeper.core.resolve import resolve
from rulekeeper.core.runtime.dice_source import draw_seed
from rulekeeper.odds.previews import previews
from rulekeeper.play import Agenda, answers, play
from rulekeeper_schemas.operations import public_form
from rulekeeper_schemas.operations.play_questions import answer_to
from rulekeeper_schemas.operations.play_reply import reply_for
from rulekeeper_schemas.operations.play_shapes import (
    Pending,
    PlayReply,
    PlayRequest,
)
from rulekeeper_schemas.operations.text import read_line
from rulekeeper_schemas.operations.wording import forecast_of
from rulekeeper_schemas.parsing.commands import Caller
from rulekeeper_schemas.validation.builder import request_schemas

_SOURCES: Final = ("commands", "text", "turn", "pending")
_GOES_WITH: Final = {
    **dict.fromkeys(("answer", "amend", "preview"), ("pending",)),
    "actor": ("text", "turn"),
    "target": ("text",),
}
_NEVER_AMENDED: Final = ("type", "actor", "dice", "choices")
_NO_LONGER_ASKED: Final = "The fight has changed, and that question no longer arises."


def play_at_table(game: AnyGame, request: PlayRequest) -> PlayReply:
    source, pending = _source_of(request), request.pending
    if pending and request.amend:
        pending = _amended(game, pending, request.amend)
    seed = request.seed if request.seed is not None else pending.seed if pending else draw_seed()
    state, notes = normalize_state(game, request.state), list[str]()
    if request.player:
        # Someone who is still joining may be asked for their Initiative.
        everyone = public_form.everyone_in(state, pending.rest.commands if pending else ())
        rights.check_player(game, everyone, request.player)
    told: list[str] = []
    with _worded(request, source):
        try:
            if pending is None:
                agenda = _agenda(game, request, known_state(game, state, request.player))
            elif request.answer is None:
                agenda = pending.rest
            elif answered := _answered(game, request, pending, state, seed):
                agenda = answered
            else:
                agenda, notes = pending.rest, [_NO_LONGER_ASKED]
        except (InvalidError, ForbiddenError):
            # A command or an answer comes first, so that a table's own action may be called `help`.
            typed = request.answer if pending else request.text
            if not (isinstance(typed, str) and (told := answer_to(game, request, typed) or [])):
                raise
            agenda = pending.rest if pending else Agenda()
        played = play(game, state, seed, agenda)
    if played.refused:
        played.refused = _for_caller(request, source, played.refused)
    reply = reply_for(game, request, seed, played, notes)
    if played.waiting and played.rest:
        reply["waiting"] = to_json(played.rest.commands[0])
    if played.waiting and (prompt := reply["prompt"]) and request.preview is not None:
        found = previews(game, played.waiting.resolution, _shaping(game, request.preview))
        reply["preview"] = [
            {**option, "cost": dict(cost), "forecast": forecast_of(forecast), "refusal": refusal}
            for option, (cost, refusal, forecast) in zip(prompt["options"], found, strict=True)
        ]
    reply["say"][:0] = told
    reply["public"]["say"][:0] = told if request.player else ()
    return reply


def _source_of(request: PlayRequest) -> str:
    given = [name for name in _SOURCES if getattr(request, name) not in (None, False)]
    for name, sources in _GOES_WITH.items():
        if getattr(request, name) is not None and set(given).isdisjoint(sources):
            raise invalid(f"{name} goes with {' or '.join(sources)}.", name)
    if len(given) != 1:
        raise invalid("Give one of commands, text, turn and pending.", *given[1:2])
    for name in ("amend", "preview"):
        if request.player and getattr(request, name) is not None:
            raise ForbiddenError(f"{name} is the GM's.", name)
    if request.preview is not None and request.answer is not None:
        raise invalid("A preview answers nothing: give preview or answer.", "preview")
    return given[0]


def _amended(game: AnyGame, pending: Pending, fields: dict[str, Any]) -> Pending:
    if fixed := [key for key in fields if key in _NEVER_AMENDED]:
        raise invalid(f"A waiting command keeps its {fixed[0]}.", "amend", fixed[0])
    if not pending.rest.commands:
        raise invalid("No command is waiting.", "amend")
    waiting, *later = pending.rest.commands
    written = {key: v for key, v in (to_json(waiting) | fields).items() if v is not None}
    try:
        command = request_schemas(type(game)).load(Command, written)
    except InvalidError as error:
        raise error.under("amend") from None
    return replace(pending, rest=replace(pending.rest, commands=(command, *later)))


def _shaping(game: AnyGame, fields: dict[str, Any]) -> Answer:
    if "value" in fields:
        raise invalid("A preview is of every option, and takes no value.", "preview", "value")
    try:
        shaping: Answer = request_schemas(type(game)).load(Answer, {**fields, "value": False})
    except InvalidError as error:
        raise error.under("preview") from None
    return shaping


def _agenda(game: AnyGame, request: PlayRequest, known: State[Any]) -> Agenda:
    player, turn = request.player, known.encounter.turn if known.encounter else None
    if request.turn:
        if (actor := request.actor or turn) is None:
            raise invalid("With no encounter, turn needs an actor.", "actor")
        if player:
            rights.require_control(player, actor, "turn")
        return Agenda(turn=actor, sender=player)
    if request.text is not None:
        caller = Caller(request.actor, request.target, (), ())
        parsed = read_line(game, known, request.text, caller, player)
        if parsed.check is not None:
            raise invalid("A check needs someone to roll it: name them, or give an actor.", "text")
        commands = [request_schemas(type(game)).load(Command, each) for each in parsed.commands]
        follows = tuple(parsed.follows) if any(parsed.follows) else ()
        return Agenda(commands=tuple(commands), follows=follows, sender=player)
    if player is None:
        return Agenda(commands=request.commands or ())
    commands = [
        copy_with(each, actor=turn) if isinstance(each, EndTurn) and not each.actor else each
        for each in request.commands or ()
    ]
    for index, command in enumerate(commands):
        rights.authorize(player, known, command, "commands", index)
    return Agenda(commands=tuple(commands), sender=player)


def _answered(
    game: AnyGame, request: PlayRequest, pending: Pending, state: State[Any], seed: str
) -> Agenda | None:
    """What was pending, with the answer in its first command. None if that is no longer asked."""
    if request.player and pending.who not in request.player.controls:
        raise ForbiddenError("That question is for someone else.", "answer")
    waiting = pending.rest.commands[:1]
    prompt = resolve(game, state, waiting, seed).prompt
    if prompt is None or (prompt.who, prompt.key) != (pending.who, pending.key):
        return None
    command = _with_answer(game, request, waiting[0], prompt)
    return replace(pending.rest, commands=(command, *pending.rest.commands[1:]))


def _with_answer(game: AnyGame, request: PlayRequest, command: Command, prompt: Prompt) -> Command:
    given = request.answer
    if prompt.kind == "roll":
        words = " ".join(map(repr, given)) if isinstance(given, list) else str(given)
        return answers.with_faces(command, prompt, answers.faces_typed(prompt, words))
    if isinstance(given, str):
        answer = game.plain_answer(answers.option_typed(prompt, given).value)
    else:
        try:
            written = given if isinstance(given, dict) else {"value": given}
            answer = request_schemas(type(game)).load(Answer, written)
        except InvalidError as error:
            raise error.under("answer") from None
    if request.player:
        rights.authorize_answer(request.player, answer, "answer")
    return answers.with_answer(command, prompt, answer)


@contextmanager
def _worded(request: PlayRequest, source: str) -> Iterator[None]:
    try:
        yield
    except (RefusedError, InvalidError) as error:
        raise _for_caller(request, source, error) from None


def _for_caller(
    request: PlayRequest, source: str, error: RefusedError | InvalidError
) -> RefusedError | InvalidError:
    """The error, pointing at the field that the caller sent and in words that they may read."""
    everyone = public_form.everyone_in(request.state, request.commands or ())
    if isinstance(error, InvalidError) and source != "commands":
        field = "answer" if request.answer is not None else source
        faults = (Fault((field,), f.detail) if f.path[0] == "commands" else f for f in error.faults)
        error = InvalidError(*faults)
    if (player := request.player) and request.pending:
        # The waiting command may be someone else's, whose errors were not worked out for them.
        others = [who for who in everyone if who.id not in player.controls]
        detail = public_detail(error, others, public_form.withheld_among(others, request.public))
        if isinstance(error, RefusedError):
            rule = error.rule if detail == error.detail else ""
            error = RefusedError(error.code, rule, detail)
        elif detail != str(error):
            error = invalid(detail, "answer")
    error.public_detail = public_form.public_message(everyone, request.public, error)
    return error
