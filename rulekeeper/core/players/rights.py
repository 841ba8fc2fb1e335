"""What a player may send. It is an allow-list: a field is the GM's unless it is marked `PLAYER`."""

import dataclasses
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Final

from rulekeeper.core.errors import FieldPath, ForbiddenError, invalid
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.choices import Answer
from rulekeeper.core.model.commands import Command, EndEncounter, StartEncounter, subject_of
from rulekeeper.core.model.serialization import given_slots, slots_of
from rulekeeper.core.model.shapes import Ids, Mark, Size, Sparse, UserKey
from rulekeeper.core.model.state import Combatant, State
from rulekeeper.core.names import quote, unknown

_BY_COMBATANT: Final = ("dice", "choices", "initiative")
_NEVER_OPEN: Final = ("undo", "join", "set_map", "paint", "zones")
"""These have no actor or target to hold to the player's own, and could change anyone's lot."""


@dataclass(frozen=True, kw_only=True)
class Player(Sparse):
    """The player whose request this is. The table's host adds it; a player never writes it."""

    controls: Annotated[Ids, "The ids that they act and answer for. With none, they only watch."]
    may: Annotated[
        tuple[UserKey, ...],
        Size(0, 100),
        "The GM's fields and commands that are open to them, such as `modifier`, `dice` or `rest`.",
    ] = ()


def check_player(game: AnyGame, everyone: Iterable[Combatant], player: Player) -> None:
    """Raises `InvalidError` for an id or a name that means nothing here."""
    ids, names = {who.id for who in everyone}, _names_to_open(type(game))
    for index, who in enumerate(player.controls):
        if who not in ids:
            raise invalid(unknown("combatant", who, ()), "player", "controls", index)
    for index, name in enumerate(player.may):
        if name not in names:
            raise invalid(unknown("field or command", name, names), "player", "may", index)
        if name in _NEVER_OPEN:
            raise invalid(f"{name} cannot be opened to players.", "player", "may", index)


@cache
def _names_to_open(game: type[AnyGame]) -> list[str]:
    shapes = [handler.shape for handler in game.command_handlers.values()]
    return sorted({*game.command_handlers, *(s.key for shape in shapes for s in slots_of(shape))})


def require_control(player: Player, who: str | None, *path: str | int) -> None:
    """The message holds only the id that was sent, so it is the same whether or not it exists."""
    if who not in player.controls:
        whom = "others" if who is None else quote(who)
        raise ForbiddenError(f"You do not act for {whom}.", *path)


def authorize(player: Player, state: State[Any], command: Command, *path: str | int) -> None:
    """Raises `ForbiddenError` unless the player may send the command, which is at `path`.

    An `end_turn` has to name its actor, or it could end a turn that the player does not know of.
    """
    if not (command.for_players or command.type in player.may):
        raise ForbiddenError(f"Only the GM may use {command.type}.", *path, "type")
    subject = subject_of(command)
    if not isinstance(command, StartEncounter | EndEncounter):
        require_control(player, subject, *path, "actor" if hasattr(command, "actor") else "target")
    for field in _BY_COMBATANT:
        for who in getattr(command, field, ()):
            require_control(player, who, *path, field, who)
    is_placed = any(who.id == subject and who.at is not None for who in state.combatants)
    _require_open(player, command, path, is_on_map=is_placed and state.map is not None)


def may_send(player: Player, state: State[Any], command: Command) -> bool:
    try:
        authorize(player, state, command)
    except ForbiddenError:
        return False
    return True


def authorize_answer(player: Player, answer: Answer, *path: str | int) -> None:
    _require_open(player, answer, path, is_on_map=True)


def _require_open(player: Player, value: Any, path: FieldPath, *, is_on_map: bool) -> None:
    for place, part in _shapes_in(value, path):
        for slot, member in given_slots(part):
            is_measured = is_on_map and Mark.MAP_FACT in slot.markers
            if Mark.PLAYER in slot.markers and not is_measured:
                _require_open(player, member, (*place, slot.key), is_on_map=is_on_map)
            elif slot.key not in player.may:
                why = ": the map gives it" if is_measured else ""
                raise ForbiddenError(f"Only the GM may give {slot.key}{why}.", *place, slot.key)


def _shapes_in(value: Any, path: FieldPath) -> Iterator[tuple[FieldPath, Any]]:
    """The value if it is a shape, or else each shape in its lists and mappings."""
    if dataclasses.is_dataclass(value):
        yield path, value
    elif isinstance(value, dict | tuple):
        for key, member in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _shapes_in(member, (*path, key))
