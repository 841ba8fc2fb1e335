"""Matches the dice and the answers that a command gives with what a rule asks for."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from rulekeeper.core.errors import invalid
from rulekeeper.core.model.choices import Option, Value, canonical
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.dice import Dice, Faces
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.names import match_key, match_key_of_roll
from rulekeeper.core.text.phrases import counted

T = TypeVar("T")


def _spelling(value: Value) -> Value:
    if isinstance(value, int):
        return value
    return match_key(value) if isinstance(value, str) else canonical(tuple(map(match_key, value)))


def offered(value: Value, options: Sequence[Option]) -> Option | None:
    """The option that an answer names."""
    wanted = _spelling(value)
    return next((option for option in options if _spelling(option.value) == wanted), None)


def given_faces(command: Command, who: Combatant, key: str, dice: Dice) -> Faces | None:
    faces = look_up(command.dice, who.id, key)
    if faces is not None and (len(faces) != dice.count or max(faces) > dice.sides):
        detail = (
            f"{who.label}'s {key} roll is {dice.count}d{dice.sides}: give "
            f"{counted(dice.count, 'face')} from 1 to {dice.sides}, not {list(faces)}."
        )
        raise invalid(detail, "dice", who.id, key)
    return faces


def look_up(given: Mapping[str, Mapping[str, T]], who: str, key: str) -> T | None:
    """What a command's `dice` or `choices` hold for this key, however it is spelt."""
    own = given.get(who)
    if not own or key in own:
        return own[key] if own else None
    wanted = match_key_of_roll(key)
    return next((value for k, value in own.items() if match_key_of_roll(k) == wanted), None)


def left_unused(
    given: Mapping[str, Iterable[str]], used: Iterable[tuple[str, str]]
) -> list[tuple[str, str]]:
    """Who and key, for each of a command's `dice` or `choices` that is not among `used`."""
    spelt = {(who, match_key_of_roll(key)) for who, key in used}
    entries = ((who, key) for who, keys in given.items() for key in keys)
    return [(who, key) for who, key in entries if (who, match_key_of_roll(key)) not in spelt]
