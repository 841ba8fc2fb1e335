"""Effects as data. Built-in feats and conditions have the same shape as a request's homebrew."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Any, Final, Literal

from rulekeeper.core.model.shapes import (
    Count,
    Mark,
    Modifier,
    Positive,
    Range,
    Size,
    Sparse,
    Text,
    UserKey,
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
class Operation(Sparse):
    """One thing that an effect does. It has one of the keys from `bonus` to `change_rank`."""

    bonus: Annotated[Modifier | None, "Adds to the roll."] = None
    swap: Annotated[Swaps | None, "Lets the second stat stand for the first, if it is higher."] = (
        None
    )
    add: Annotated[Figures | None, "Adds to figures, such as `{ap: -1}`."] = None
    set: Annotated[Figures | None, "Replaces figures. Every `set` comes before any `add`."] = None
    pay_with: Annotated[Swaps | None, "Moves a cost from the first pool to the second."] = None
    add_trait: Annotated[UserKey | None, "Gives the action a trait."] = None
    remove_trait: Annotated[UserKey | None, "Takes a trait off the action."] = None
    block: Annotated[UserKey | None, "Rules out whatever has this trait; `any` rules out all."] = (
        None
    )
    prevent: Annotated[UserKey | None, "Keeps this condition off."] = None
    damage: Annotated[Amounts | None, "Deals damage, by pool."] = None
    heal: Annotated[Amounts | None, "Restores points, by pool."] = None
    inflict: Annotated[UserKey | None, "Gives a condition."] = None
    clear: Annotated[UserKey | None, "Ends a condition."] = None
    change_rank: Annotated[Figures | None, "Adds to a condition's rank. At 0 it ends."] = None

    to: Annotated[Literal["self", "target"], "Whom it acts on: the bearer or the other party."] = (
        "self"
    )
    per: Annotated[
        UserKey | None,
        "Multiplies its numbers: by the `rank` of the effect's condition, each `shift`, or a stat.",
    ] = None
    min: Annotated[Modifier | None, "With `add`, what it cannot take a figure below."] = None
    turns: Annotated[Positive | None, "With `inflict`, how many turns the condition lasts."] = None
    rank: Annotated[Positive | None, "With `inflict`, the condition's rank."] = None
    damage_type: Annotated[UserKey | None, "With `damage`, a type for `damage:` tags to test."] = (
        None
    )

    call: Annotated[Callable[[Any], None] | None, Mark.INTERNAL] = None
    """For the few built-in rules that are procedures. It takes the `Situation`."""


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


def on(trigger: str, *when: Predicate, do: tuple[Operation, ...] = (), **fields: Any) -> Effect:
    """An effect, written briefly: the keys of one operation may stand beside the effect's own."""
    own = {key: fields.pop(key) for key in ("pay", "ask", "levels", "name") if key in fields}
    return Effect(trigger=trigger, when=when, do=do or (Operation(**fields),), **own)


def any_of(*tags: str) -> AnyOf:
    return AnyOf(any=tags)


def none_of(*tags: str) -> Not:
    return Not(not_=tags[0] if len(tags) == 1 else any_of(*tags))
