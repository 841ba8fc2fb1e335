"""Decisions: what is on offer, what was answered, and the pause that asks for more."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, NamedTuple

from rulekeeper.core.model.dice import Dice
from rulekeeper.core.model.effects import MAX_OPTION_LEVEL, Using
from rulekeeper.core.model.shapes import Mark, Modifier, Range, Size, Sparse, UserKey

Value = (
    bool
    | Annotated[int, Range(0, MAX_OPTION_LEVEL)]
    | UserKey
    | Annotated[tuple[UserKey, ...], Size(1, 8)]
)


@dataclass(kw_only=True)
class Answer(Sparse):
    """An answer to a decision, with what shapes the roll that it leads to."""

    bare = "value"

    value: Annotated[Value, Mark.PLAYER, "The `value` of one of the options."]
    modifier: Annotated[Modifier, "The GM's modifier on the roll that this answer leads to."] = 0
    using: Using = field(default_factory=dict)


class Option(NamedTuple):
    value: Value
    cost: Mapping[str, int]
    text: str
    bonus: int = 0
    """How much better the roll is with this option than if it is declined."""


@dataclass(slots=True)
class Decision:
    """What a combatant's policy is asked."""

    name: str
    options: Sequence[Option]
    """The first option declines."""
    about: Any = None
    """What the rule knows that bears on the choice, such as the damage about to be taken."""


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
        """The key without its cause or its number."""
        return self.key.partition("@")[0].partition("#")[0]


class Pause(Exception):  # noqa: N818 - not an error
    """Unwinds a command that needs an answer. Nothing is kept: resuming replays the command."""

    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


def canonical(value: Value) -> Value:
    """A list of names means the same in any order, and a list of one means that name."""
    if isinstance(value, tuple):
        return value[0] if len(value) == 1 else tuple(sorted(value))
    return value
