"""Effects as data. Built-in feats and conditions have the same shape as a request's homebrew."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Final, Literal, Self

from rulekeeper.core.model.shapes import (
    Count,
    Mark,
    Modifier,
    Range,
    Size,
    Sparse,
    Text,
    UserKey,
    copy_with,
)

MAX_EFFECTS: Final = 10
MAX_OPERATIONS: Final = 8
MAX_TAGS: Final = 12
MAX_HOMEBREW: Final = 50
"""Of each kind: conditions, feats and so on."""
MAX_OPTION_LEVEL: Final = 100

Tag = Annotated[str, Size(1, 120)]
Amounts = Annotated[dict[UserKey, Count], Size(0, 8)]
Figures = Annotated[dict[UserKey, Modifier], Size(1, 8)]
Swaps = Annotated[dict[UserKey, UserKey], Size(1, 8)]
Using = Annotated[
    dict[UserKey, Annotated[int, Range(0, MAX_OPTION_LEVEL)]],
    Size(0, 20),
    Mark.PLAYER,
    "The paid options to use, such as a feat's: name to level, which is usually 1.",
]


@dataclass(frozen=True, kw_only=True)
class AnyOf(Sparse):
    """Holds if one of its tags does."""

    any: Annotated[tuple[Tag, ...], Size(1, MAX_TAGS), "The tags."]


@dataclass(frozen=True, kw_only=True)
class Not(Sparse):
    """Holds if its tag does not."""

    not_: Annotated[Tag | AnyOf, "The tag, or several of which none may hold."]


Predicate = Tag | Not | AnyOf
When = Annotated[tuple[Predicate, ...], Size(0, MAX_TAGS)]


@dataclass(frozen=True, kw_only=True)
class Operation(Sparse, ABC):
    """One thing that an effect does. Each kind is a class in `core/operations/`."""

    verb: ClassVar[str] = ""
    """The field that tells this kind from the others, and holds its main value."""
    is_consequence: ClassVar[bool] = False
    needs_other_party: ClassVar[bool] = False
    sentences: ClassVar[Mapping[Callable[..., None], Any]] = {}
    """Events that only this operation logs, each with its `Sentence`."""

    to: Annotated[Literal["self", "target"], "Whom it acts on: the bearer or the other party."] = (
        "self"
    )

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or f"The operation `{cls.verb}`."

    def read(self, check: Any) -> Any:
        """The verb's value with its names spelt as the game does. `check` collects the faults."""
        return getattr(self, self.verb)

    def checked(self, check: Any) -> Self:
        return copy_with(self, **{self.verb: self.read(check)})

    @abstractmethod
    def apply(self, situation: Any) -> None: ...


@dataclass(frozen=True, kw_only=True)
class Effect(Sparse):
    """When something happens and these tags hold, do this. The catalogue lists the words."""

    trigger: Annotated[UserKey, "When it applies, such as `roll` or `turn_end`."]
    when: Annotated[When, "Tags such as `target:prone`, all of which must hold."] = ()
    do: Annotated[tuple[Operation, ...], Size(1, MAX_OPERATIONS), "What it does, in order."]
    pay: Annotated[
        Amounts | None,
        "Makes it an option with this cost, which may be `{}`. Before a roll it is named in "
        "`using`; later it is a decision.",
    ] = None
    ask: Annotated[bool, "Makes it a decision, even before a roll."] = False
    levels: Annotated[
        Annotated[int, Range(1, MAX_OPTION_LEVEL)] | Literal["level"],
        "An option's highest level, or the bearer's `level`. Cost and numbers are for each level.",
    ] = 1
    name: Annotated[UserKey | None, "The option's name, if not that of what has the effect."] = None

    @property
    def is_option(self) -> bool:
        return self.pay is not None or self.ask


Effects = Annotated[tuple[Effect, ...], Size(0, MAX_EFFECTS)]


@dataclass(frozen=True, eq=False)
class Source:
    """A condition, a feat, an item, an action or a rule, as far as it has effects."""

    kind: Literal["condition", "feat", "item", "action", "spell", "rule"]
    name: str
    label: str
    rule: str
    effects: tuple[Effect, ...]
    feat: str = ""
    """For a condition, the feat that gives it."""
    held: bool = False
    """For a spell, whether the conditions that it gives last only while the caster holds it."""


@dataclass(frozen=True, kw_only=True)
class HomebrewFeat(Sparse):
    """A feat of the table's own. With no effects it is a reminder."""

    summary: Annotated[Text, "What it does, for people."] = ""
    effects: Annotated[Effects, "What it does."] = ()


@dataclass(frozen=True, kw_only=True)
class HomebrewCondition(HomebrewFeat):
    """A condition of the table's own."""

    ranked: Annotated[bool, "Whether it has a `rank`."] = False
    fades: Annotated[bool, "Whether its rank falls by 1 as each of its bearer's turns ends."] = (
        False
    )


@dataclass(frozen=True, kw_only=True)
class Homebrew(Sparse):
    """The table's own content, by name. Each game adds its items and actions."""

    conditions: Annotated[
        dict[UserKey, HomebrewCondition], Size(0, MAX_HOMEBREW), "New conditions."
    ] = field(default_factory=dict)
    feats: Annotated[dict[UserKey, HomebrewFeat], Size(0, MAX_HOMEBREW), "New feats."] = field(
        default_factory=dict
    )
    everyone: Annotated[
        dict[UserKey, HomebrewFeat], Size(0, MAX_HOMEBREW), "Rules whose effects everyone has."
    ] = field(default_factory=dict)


def any_of(*tags: str) -> AnyOf:
    return AnyOf(any=tags)


def none_of(*tags: str) -> Not:
    return Not(not_=tags[0] if len(tags) == 1 else any_of(*tags))
