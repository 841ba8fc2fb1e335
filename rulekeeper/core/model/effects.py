"""Effects as data. Built-in feats and conditions have the same shape as a request's homebrew."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Final, Literal, Self

from rulekeeper.core.model.shapes import (
    Count,
    Mark,
    Modifier,
    Range,
    Size,
    Sparse,
    UserKey,
    copy_with,
)

MAX_EFFECTS: Final = 10
MAX_OPERATIONS: Final = 8
MAX_TAGS: Final = 12
MAX_REACH: Final = 20
"""In cells, of an aura, an area or a forced move."""
MAX_OPTION_LEVEL: Final = 100

Tag = Annotated[str, Size(1, 120)]
Amounts = Annotated[dict[UserKey, Count], Size(0, 8)]
DiceText = Annotated[str, Size(1, 20)]
"""Such as `1d4` or `2d6+1`."""
Reach = Annotated[int, Range(1, MAX_REACH)]
Whom = Literal["allies", "foes", "everyone"]
Figures = Annotated[dict[UserKey, Modifier], Size(1, 8)]
RolledFigures = Annotated[dict[UserKey, Modifier | DiceText], Size(1, 8)]
RolledAmounts = Annotated[dict[UserKey, Count | DiceText], Size(1, 8)]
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
class Group(Sparse):
    """Those within so many cells of the bearer and in its sight, the bearer aside. Give one key."""

    everyone: Annotated[Reach | None, "Friend and foe."] = None
    allies: Annotated[Reach | None, "Its allies."] = None
    foes: Annotated[Reach | None, "Its foes."] = None

    @property
    def stated(self) -> list[tuple[Any, int]]:
        return [(whom, cells) for whom, cells in vars(self).items() if cells]


@dataclass(frozen=True, kw_only=True)
class Operation(Sparse, ABC):
    """One thing that an effect does. Each kind is a class in `core/operations/`."""

    verb: ClassVar[str] = ""
    """The field that tells this kind from the others, and holds its main value."""
    is_consequence: ClassVar[bool] = False
    reaches_others: ClassVar[bool] = False
    """Whether it affects someone besides the bearer, whatever its `to`."""
    is_help: ClassVar[bool] = False
    """Whether it is meant for a friend, as `heal` is."""
    sentences: ClassVar[Mapping[Callable[..., None], Any]] = {}
    """Events that only this operation logs, each with its `Sentence`."""

    to: Annotated[
        Literal["self", "target"] | Group,
        "Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.",
    ] = "self"

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or f"The operation `{cls.verb}`."

    def read(self, check: Any) -> Any:
        """The verb's value with its names spelt as the game does. `check` collects the faults."""
        return getattr(self, self.verb)

    def checked(self, check: Any) -> Self:
        return copy_with(self, **{self.verb: self.read(check)})

    @classmethod
    def fits(cls, has: tuple[str, ...]) -> bool:
        """For a consequence, whether it can be done at a moment that has these parts."""
        return True

    @property
    def needs_other_party(self) -> bool:
        return self.to == "target"

    def hindrance(self, situation: Any) -> str | None:
        """Why it cannot be done just now. Its effect is then neither offered nor applied."""
        return None

    @abstractmethod
    def apply(self, situation: Any) -> None: ...


@dataclass(frozen=True, kw_only=True)
class Chance(Sparse):
    """A roll of plain dice by the bearer, such as a 5 or 6 on 1d6."""

    dice: Annotated[DiceText, "The dice, such as `1d6`."]
    at_least: Annotated[Modifier, "The least total that counts."]


@dataclass(frozen=True, kw_only=True)
class StatCheck(Sparse):
    """A check of one stat, by the game's own dice."""

    stat: Annotated[UserKey, "The stat."]
    dc: Annotated[Modifier | None, "Its DC. Shattered Wilds needs one, and 3d6 has none."] = None
    bonus: Annotated[Modifier, "A modifier; positive helps the roller."] = 0


@dataclass(frozen=True, kw_only=True)
class Save(StatCheck):
    """A check by each creature that the effect acts on. A success spares it."""

    halves: Annotated[bool, "A success halves the damage, and spares it the rest."] = False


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

    chance: Annotated[Chance | None, "It works only on this roll, made after any `pay`."] = None
    check: Annotated[StatCheck | None, "It works only if the bearer passes this check."] = None
    save: Annotated[
        Save | None, "Rolled by each other creature that it acts on, or with none by the bearer."
    ] = None
    once: Annotated[
        bool, "On `result`: once for a use, after the last target, and not for each."
    ] = False
    while_down: Annotated[
        bool | None,
        "Whether it works for a bearer who was down already. Null is yes if it acts only on them.",
    ] = None

    @property
    def is_option(self) -> bool:
        return self.pay is not None or self.ask

    @property
    def acts_on_others(self) -> bool:
        return any(each.to != "self" or each.reaches_others for each in self.do)

    @property
    def works_while_down(self) -> bool:
        return not self.acts_on_others if self.while_down is None else self.while_down


Effects = Annotated[tuple[Effect, ...], Size(0, MAX_EFFECTS)]


@dataclass(frozen=True, kw_only=True)
class Aura(Sparse):
    """A condition that others have while they are near a bearer who is not down."""

    within: Annotated[Reach, "How many cells it reaches. Walls stop it."]
    on: Annotated[Whom, "Who has the condition. The bearer never does."] = "allies"
    gives: Annotated[UserKey, "A homebrew condition, with no rank."]


@dataclass(frozen=True, eq=False)
class Source:
    """A condition, a feat, an item, an action, a zone or a rule, as far as it has effects."""

    kind: Literal["condition", "feat", "item", "action", "spell", "zone", "rule"]
    name: str
    label: str
    rule: str
    effects: tuple[Effect, ...]
    feat: str = ""
    """For a condition, the feat that gives it."""
    held: bool = False
    """For a spell, whether the conditions that it gives last only while the caster holds it."""
    aura: Aura | None = None


def any_of(*tags: str) -> AnyOf:
    return AnyOf(any=tags)


def none_of(*tags: str) -> Not:
    return Not(not_=tags[0] if len(tags) == 1 else any_of(*tags))
