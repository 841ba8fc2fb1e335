"""Decisions: what is on offer, what was answered, and the pause that asks for more."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from rulekeeper.core.dice import Dice
from rulekeeper.core.shapes import Coined, Modifier, Size, Sparse

Value = bool | Coined | Annotated[tuple[Coined, ...], Size(1, 8)]


@dataclass(kw_only=True)
class Answer(Sparse):
    """An answer to a decision, with what shapes the roll that it leads to."""

    bare = "value"

    value: Annotated[Value, "The `value` of one of the options."]
    modifier: Annotated[Modifier, "The GM's modifier on the roll that this answer leads to."] = 0


class Option(NamedTuple):
    value: Value
    cost: Mapping[str, int]
    text: str


class Prompt(NamedTuple):
    kind: Literal["choice", "roll"]
    who: str
    key: str
    options: tuple[Option, ...] = ()
    default: Value | tuple[int, ...] = False
    dice: Dice | None = None
    occasion: str = ""

    @property
    def decision(self) -> str:
        """The key without its cause."""
        return self.key.partition("@")[0]


class Pause(Exception):  # noqa: N818 - not an error
    """Unwinds a command that needs an answer. Nothing is kept: resuming replays the command."""

    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


def canonical(value: Value) -> Value:
    """A list of names means the same in any order, and a list of one means that name."""
    if isinstance(value, tuple):
        return value[0] if len(value) == 1 else tuple(sorted(value))
    return value
