"""The route that reads typed commands."""

from dataclasses import dataclass
from typing import Annotated, Any, Final, TypedDict

from rulekeeper.core.errors import ForbiddenError
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.shapes import Id, Size
from rulekeeper.core.model.state import State
from rulekeeper.core.names import title
from rulekeeper.core.players import rights
from rulekeeper.core.players.knowledge import known_state
from rulekeeper.core.players.rights import Player
from rulekeeper_schemas.operations.requests import GivenState, Sender, WithRules
from rulekeeper_schemas.parsing.commands import Caller, Parsed, parse
from rulekeeper_schemas.parsing.draft import UnreadError
from rulekeeper_schemas.validation.builder import request_schemas

MAX_TEXT: Final = 2000
_CURES: Final = ("channel", "catch_breath", "recovery")
OwnNames = Annotated[tuple[Annotated[str, Size(1, 100)], ...], Size(0, 20)]


@dataclass(kw_only=True)
class ParseRequest(WithRules):
    """A line that someone has typed. Nothing is played."""

    state: GivenState
    text: Annotated[str, Size(0, MAX_TEXT), "Such as `strike raider 2 with dagger +2`."]
    actor: Annotated[Id | None, "Who acts, unless the text says. By default, whose turn it is."] = (
        None
    )
    target: Annotated[Id | None, "The target, unless the text names one."] = None
    caller_keys: Annotated[
        OwnNames, "Keys of `key=value` pairs that are the caller's own. `*` stands for anything."
    ] = ()
    caller_commands: Annotated[OwnNames, "Commands that are the caller's own, such as `show`."] = ()
    names_only: Annotated[
        bool,
        "The state has only ids and names. If the words may name gear or feats, `commands` is then "
        "empty: ask again, with the whole sheets of those in `named`.",
    ] = False
    player: Sender = None


class ParseReply(TypedDict):
    """What the text says."""

    commands: Annotated[
        list[dict[str, Any]],
        "Ready for `resolve`. One of `caller_commands` has its `type`, and whom it names.",
    ]
    understood: Annotated[list[str], "Each command as it was read, in plain text."]
    named: Annotated[list[str], "The ids that the commands name, in the state or not."]
    extras: Annotated[dict[str, str], "The pairs whose keys are among `caller_keys`."]
    check: Annotated[
        dict[str, Any] | None, "For a `check` in pairs that has no actor, the body of that route."
    ]


def speaking_as(caller: Caller, player: Player | None) -> Caller:
    """A player's line is about their own character."""
    if player is None:
        return caller
    if caller.actor is not None:
        rights.require_control(player, caller.actor, "actor")
    own = player.controls[0] if len(player.controls) == 1 else None
    return caller._replace(usual_actor=own, is_player=True)


def read_line(
    game: AnyGame, known: State[Any], text: str, caller: Caller, player: Player | None
) -> Parsed:
    """A player's line has only commands that they may send."""
    try:
        parsed = parse(game, known, text, speaking_as(caller, player))
    except UnreadError as error:
        if player and error.command_type:
            _require_open(game, player, error.command_type)
        raise
    for written in parsed.commands if player else ():
        if player and written["type"] not in caller.commands:
            _require_open(game, player, written["type"])
            try:
                rights.authorize(player, known, request_schemas(type(game)).load(Command, written))
            except ForbiddenError as error:
                raise ForbiddenError(str(error), "text") from None
    return parsed


def _require_open(game: AnyGame, player: Player, name: str) -> None:
    """Help with the rest of a command is of no use to a player who may not send it."""
    handler = game.command_handlers.get(name)
    if handler and not (handler.shape.for_players or name in player.may):
        cures = [each for each in _CURES if each in game.command_handlers and name == "adjust"]
        instead = f" To heal, use {' or '.join(map(title, cures))}." if cures else ""
        raise ForbiddenError(f"Only the GM may use {name}.{instead}", "text")


def parse_text(game: AnyGame, request: ParseRequest) -> ParseReply:
    caller = Caller(
        request.actor,
        request.target,
        request.caller_keys,
        request.caller_commands,
        request.names_only,
    )
    known = known_state(game, request.state, request.player)
    parsed = read_line(game, known, request.text, caller, request.player)
    return {
        "commands": parsed.commands,
        "understood": parsed.understood,
        "named": parsed.named,
        "extras": parsed.extras,
        "check": parsed.check,
    }
