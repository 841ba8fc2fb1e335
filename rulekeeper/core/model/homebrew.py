"""The shapes of the homebrew that every game has."""

from dataclasses import dataclass, field
from typing import Annotated, Final, Literal, TypeVar

from rulekeeper.core.model.effects import MAX_REACH, Aura, Effects, When, Whom
from rulekeeper.core.model.shapes import (
    MAX_TARGETS,
    Count,
    Positive,
    Range,
    Size,
    Sparse,
    Text,
    UserKey,
)

T = TypeVar("T")

MAX_HOMEBREW: Final = 50
"""Of each kind: conditions, feats and so on."""
PERIODS: Final = ("turn_start", "encounter_end", "short_rest", "long_rest")
"""Shortest first. What one of them refills or ends, each later one does too."""

HomebrewOf = Annotated[dict[UserKey, T], Size(0, MAX_HOMEBREW)]
NameList = Annotated[tuple[UserKey, ...], Size(0, MAX_HOMEBREW)]
Lasting = Literal["encounter_end", "short_rest", "long_rest", "removed"]


@dataclass(frozen=True, kw_only=True)
class HomebrewEntry(Sparse):
    summary: Annotated[Text, "What it does, for people."] = ""
    effects: Annotated[Effects, "What it does."] = ()


@dataclass(frozen=True, kw_only=True)
class HomebrewFeat(HomebrewEntry):
    """A feat of the table's own. With no effects and no aura it is a reminder."""

    aura: Annotated[Aura | None, "What it gives to those near its bearer."] = None


@dataclass(frozen=True, kw_only=True)
class HomebrewCondition(HomebrewFeat):
    """A condition of the table's own."""

    ranked: Annotated[bool, "Whether it has a `rank`."] = False
    fades: Annotated[bool, "Whether its rank falls by 1 as each of its bearer's turns ends."] = (
        False
    )
    lasts: Annotated[
        Lasting | None,
        "What ends it, at the latest. Null is any rest in Shattered Wilds, and nothing in 3d6.",
    ] = None
    helpful: Annotated[
        bool | None, "Whether it is shown as good for its bearer. Null goes by its effects."
    ] = None


@dataclass(frozen=True, kw_only=True)
class Counter(Sparse):
    """A number that every combatant has, such as arrows or a daily use."""

    summary: Annotated[Text, "What it counts, for people."] = ""
    max: Annotated[Positive, "The most that it holds."]
    start: Annotated[Count | None, "What it starts at. Null is full."] = None
    refills: Annotated[
        Literal["turn_start", "encounter_end", "short_rest", "long_rest"] | None,
        "When it goes back to its start. Each of these includes those before it.",
    ] = None

    @property
    def at_start(self) -> int:
        return self.max if self.start is None else self.start


@dataclass(frozen=True, kw_only=True)
class HomebrewZone(HomebrewEntry):
    """A kind of zone, such as a trap. Whoever is in one has its effects."""

    on: Annotated[Whom, "Whom it affects, by the side of the zone's `source`."] = "everyone"
    difficult: Annotated[bool, "Whether it is also difficult terrain."] = False
    single_use: Annotated[bool, "Whether it is gone once someone has set it off."] = False
    withheld: Annotated[bool, "Whether players do not see it, as with a trap."] = False


@dataclass(frozen=True, kw_only=True)
class Area(Sparse):
    """The cells that an action reaches, as far as walls let it. The actor is spared."""

    shape: Annotated[
        Literal["burst", "cone", "line"],
        "A burst is around the actor, or with a `range` a cell. The rest start at the actor.",
    ]
    size: Annotated[int, Range(0, MAX_REACH), "Its radius or its length, in cells."]
    on: Annotated[Whom, "Who in it is a target."] = "everyone"

    def is_aimed(self, reach: int | None) -> bool:
        return self.shape != "burst" or reach is not None


@dataclass(frozen=True, kw_only=True)
class ActionFields(HomebrewEntry):
    """What a homebrew action has in every game."""

    when: Annotated[When, "Tags that must hold to take it, such as `feat:dragon`."] = ()
    targets: Annotated[int, Range(1, MAX_TARGETS), "The most targets. They meet one roll."] = 1
    range: Annotated[Positive | None, "The most cells to a target, also with a melee weapon."] = (
        None
    )
    area: Annotated[Area | None, "In place of named targets, all who are in this area."] = None
    helpful: Annotated[
        bool | None, "Whether it is meant for a friend. Null is yes if it only heals or clears."
    ] = None


@dataclass(frozen=True, kw_only=True)
class Removed(Sparse):
    """Built-in content that the table plays without."""

    actions: Annotated[NameList, "Actions and reactions that nobody can take."] = ()
    feats: Annotated[NameList, "Feats that do nothing. A sheet may still list them."] = ()


@dataclass(frozen=True, kw_only=True)
class Homebrew(Sparse):
    """The table's own content, by name. Each game adds its items and actions."""

    conditions: Annotated[HomebrewOf[HomebrewCondition], "New conditions."] = field(
        default_factory=dict
    )
    feats: Annotated[
        HomebrewOf[HomebrewFeat], "New feats. One with a built-in feat's name replaces it."
    ] = field(default_factory=dict)
    everyone: Annotated[HomebrewOf[HomebrewFeat], "Rules whose effects everyone has."] = field(
        default_factory=dict
    )
    counters: Annotated[HomebrewOf[Counter], "New counters."] = field(default_factory=dict)
    zones: Annotated[HomebrewOf[HomebrewZone], "New kinds of zone."] = field(default_factory=dict)
    damage_types: Annotated[NameList, "New damage types, besides those that effects deal."] = ()
    remove: Annotated[Removed, "Built-in actions and feats to play without."] = Removed()
