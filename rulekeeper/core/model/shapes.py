"""The vocabulary for declaring a shape once, with its limits and its description.

A field is `Annotated[type, limits..., "description"]`. The engine reads the markers to diff and
serialise; `rulekeeper_schemas` reads them to validate requests and to write the OpenAPI document.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Annotated, Any, ClassVar, Final, TypeVar

MAX_COMBATANTS: Final = 200
MAX_TARGETS: Final = 20
MAX_POINTS: Final = 1_000_000
MAX_STEP: Final = 10**12
FULL: Final = 10**9
"""The default of a pool, outside every accepted range: it stands for the pool's maximum."""


@dataclass(frozen=True)
class Range:
    """Inclusive bounds of an integer."""

    low: int
    high: int


@dataclass(frozen=True)
class Size:
    """Inclusive bounds on the length of a text, a list or a mapping."""

    low: int
    high: int


@dataclass(frozen=True, eq=False)
class Names:
    """One of the game's own names, read without regard to case, spaces or hyphens."""

    values: tuple[str, ...]
    aliases: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Shorthand:
    """A bare value may stand for the object that has only this field."""

    field: str
    flag: str | None = None
    """An internal field that is set to true when the bare value was written."""
    shape: type | None = None
    """What the bare value becomes, where the full shape has other required fields."""


@dataclass(frozen=True)
class KeyedBy:
    """Each member of this collection is a field of its own in `changes`."""

    attribute: str


class Mark(Enum):
    INTERNAL = auto()
    """Worked out by the engine; never read from or written to JSON."""
    SNAKE_CASE = auto()
    """A name that the user coins, stored in lower case with underscores."""
    ROLL_KEY = auto()
    """A purpose or a decision, with its optional `@who.cause`."""
    FLATTENED = auto()
    """Each field of this object is a field of its own in `changes`."""
    VERBATIM = auto()
    """The caller's own JSON, which goes out as it came in."""
    OPTIONAL = auto()
    """Left out of JSON while it holds its default, so that older replies stay as they were."""
    PLAYER = auto()
    """A player may send it. Every other field of a command or an answer is the GM's."""
    CELL_NAME = auto()
    """A cell that a request may give by its name, such as `C4`."""
    MAP_FACT = auto()
    """The map supplies it. On a map it is the GM's, even if it is marked `PLAYER`."""


class Sparse:
    """Base of the shapes whose JSON leaves out the fields that hold their default."""

    bare: ClassVar[str] = ""
    """A field that stands for the whole object when no other is set."""


Id = Annotated[str, Size(1, 200)]
Ids = Annotated[tuple[Id, ...], Size(0, MAX_COMBATANTS)]
Text = Annotated[str, Size(0, 500)]
UserKey = Annotated[str, Size(1, 100), Mark.SNAKE_CASE]
Modifier = Annotated[int, Range(-1000, 1000)]
Count = Annotated[int, Range(0, 1000)]
Positive = Annotated[int, Range(1, 1000)]
Points = Annotated[int, Range(0, MAX_POINTS)]
SignedPoints = Annotated[int, Range(-MAX_POINTS, MAX_POINTS)]
Step = Annotated[int, Range(0, MAX_STEP)]

T = TypeVar("T")
_blank, _assign = object.__new__, object.__setattr__


def copy_with(original: T, **changes: Any) -> T:
    """A shallow copy with some fields changed; several times quicker than `dataclasses.replace`."""
    duplicate: T = _blank(type(original))
    _assign(duplicate, "__dict__", original.__dict__ | changes)
    return duplicate
