"""The part of a fight's state that both games share."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Annotated, Any, Generic, Literal, NamedTuple, Self, TypeVar, cast

from rulekeeper.core.model.map import Map, NamedCell
from rulekeeper.core.model.shapes import (
    MAX_COMBATANTS,
    MAX_STEP,
    Count,
    Id,
    Ids,
    KeyedBy,
    Mark,
    Points,
    Positive,
    Range,
    Shorthand,
    SignedPoints,
    Size,
    Sparse,
    Step,
    UserKey,
    copy_with,
)
from rulekeeper.core.model.tactics import NamedTactic, Reactions
from rulekeeper.core.space.grids import Cells, Grid

MAX_CONDITIONS = 50
MAX_SOURCES = 20
MAX_FEATS = 150
MAX_COUNTERS = 100
MAX_FOOTPRINT = 25
Offset = Annotated[int, Range(-8, 8)]
_NAME = attrgetter("name")


@dataclass(frozen=True, kw_only=True)
class Condition:
    """Something that holds of a combatant for a while."""

    name: Annotated[Id, Mark.PLAYER, "One of the game's conditions, or any name if `custom`."]
    turns: Annotated[
        Positive | None,
        Mark.PLAYER,
        "How many of the bearer's turns it lasts, not counting a turn in which it was applied. "
        "Null lasts until it is removed.",
    ] = None
    source: Annotated[
        Id | None, Mark.PLAYER, "Who or what caused it, such as the grappler's id."
    ] = None
    rank: Annotated[Count | None, Mark.PLAYER, "Its strength, for a condition that has one."] = None
    custom: Annotated[
        bool, Mark.PLAYER, "The table's own condition, with no effect but its duration."
    ] = False
    parameter: Annotated[
        Id | None,
        Mark.OPTIONAL,
        Mark.PLAYER,
        "What it is about, for one that names an item, a skill or a foe.",
    ] = None
    held: Annotated[
        bool, Mark.OPTIONAL, "Whether it ends with the spell that its source holds."
    ] = False
    earlier: Annotated[
        tuple["Condition", ...],
        Size(0, MAX_SOURCES),
        Mark.OPTIONAL,
        "The same condition from earlier sources, newest first. When this one ends by its own "
        "duration or source, the first of them takes its place.",
    ] = ()

    @property
    def instances(self) -> "tuple[Self, ...]":
        """The condition once for each source, newest first."""
        if not self.earlier:
            return (self,)
        return (copy_with(self, earlier=()), *cast("tuple[Self, ...]", self.earlier))


Conditions = Annotated[tuple[Annotated[Condition, Shorthand("name")], ...], Size(0, MAX_CONDITIONS)]


@dataclass(frozen=True, kw_only=True)
class Tracking(Sparse):
    """The engine's bookkeeping. Pass it back unread."""

    fresh: Annotated[
        tuple[Id, ...],
        Size(0, MAX_CONDITIONS),
        "Timed conditions applied during the bearer's current turn.",
    ] = ()


@dataclass(frozen=True, kw_only=True)
class Feat(Sparse):
    """A feat that a combatant has."""

    bare = "name"

    name: Annotated[Id, "One of the catalogue's feats, or of `rules.homebrew`."]
    parameter: Annotated[Id | None, "What was chosen with it, such as a skill or a spell."] = None


class Surrounding(NamedTuple):
    """An aura or a zone that a combatant is in. It follows from the map, and is never stored."""

    kind: Literal["aura", "zone"]
    name: str
    """The aura's condition, or the zone's kind."""
    source: str | None
    rule: str = ""
    """For an aura, the rule id of the feat or the like that has it."""


@dataclass(kw_only=True)
class Combatant:
    """Someone in the fight."""

    id: Annotated[Id, "Any text, unique in the state, and matched exactly."]
    name: Annotated[Id | None, "What sentences call it. They use the id if this is null."] = None
    side: Annotated[Id | None, "Combatants with the same side are allies."] = None
    player: Annotated[bool, "Whether a player, rather than the GM, plays it."] = False
    hidden: Annotated[bool, "Keeps its numbers and dice out of `public_summary`."] = False
    withheld: Annotated[bool, Mark.OPTIONAL, "The players do not know that it is there."] = False
    reactions: Annotated[
        Reactions,
        "What an unanswered decision does: decline (`never`), follow its tactic (`auto`), or "
        "pause (`ask`). A mapping gives one for each decision, and `default` for the rest.",
    ] = "never"
    tactic: Annotated[
        NamedTactic | None, Mark.OPTIONAL, "How it is played when nobody chooses for it."
    ] = None
    rolls: Annotated[
        Literal["auto", "ask"],
        "What a roll that was not given does: come from the seed, or pause for real dice.",
    ] = "auto"
    initiative: Annotated[SignedPoints | None, "Its Initiative in the encounter."] = None
    conditions: Annotated[
        Conditions, KeyedBy("name"), "Its stored conditions, sorted by name."
    ] = ()
    at: Annotated[NamedCell | None, Mark.OPTIONAL, "Its cell on the map. Null is off the map."] = (
        None
    )
    elevation: Annotated[
        Points, Mark.OPTIONAL, "How many levels it is above its cell's ground."
    ] = 0
    footprint: Annotated[
        tuple[tuple[Offset, Offset], ...],
        Size(0, MAX_FOOTPRINT),
        Mark.OPTIONAL,
        "The cells that it fills, as offsets from `at`, in place of those of its size.",
    ] = ()
    feats: Annotated[
        tuple[Annotated[Feat, Shorthand("name")], ...],
        Size(0, MAX_FEATS),
        Mark.OPTIONAL,
        "Its feats: names, or `{name, parameter}`.",
    ] = ()
    counters: Annotated[
        dict[UserKey, Count],
        Size(0, MAX_COUNTERS),
        Mark.OPTIONAL,
        "Those of the catalogue's counters that differ from their start.",
    ] = field(default_factory=dict)
    meta: Annotated[Any, Mark.VERBATIM, "The caller's own JSON, returned untouched."] = None
    tracking: Annotated[Tracking, Mark.FLATTENED, "The engine's bookkeeping."] = Tracking()
    status: Annotated[frozenset[str], Mark.INTERNAL] = frozenset()
    """The game's conditions now in force, derived ones included and custom ones left out."""
    settled_status: Annotated[frozenset[str], Mark.INTERNAL] = field(
        default=frozenset(), compare=False
    )
    """`status` when the rules last reacted to it, so that they can tell what is new."""
    settled_down: Annotated[bool, Mark.INTERNAL] = field(default=False, compare=False)
    """`game.is_down` when the rules last reacted. It is up to date between commands."""
    settled_out: Annotated[bool, Mark.INTERNAL] = field(default=False, compare=False)
    """`game.is_out` when the rules last reacted, for tactics and simulations."""
    effects: Annotated[Mapping[str, tuple[Any, ...]], Mark.INTERNAL] = field(
        default_factory=dict, compare=False, repr=False
    )
    """The effects of its conditions, feats and items, by trigger."""
    surroundings: Annotated[tuple[Surrounding, ...], Mark.INTERNAL] = ()
    idle_feats: Annotated[frozenset[str], Mark.INTERNAL] = field(default=frozenset(), compare=False)
    """The built-in feats that house rules have removed or replaced."""

    @property
    def label(self) -> str:
        return self.name or self.id

    @property
    def hexes_filled(self) -> int:
        return 1

    def shape_on(self, grid: Grid) -> Cells:
        return self.footprint or grid.shapes[self.hexes_filled]

    @property
    def is_alive(self) -> bool:
        return True

    @property
    def gear(self) -> dict[str, str]:
        """What can change hands: each item's label, under the name that a command takes."""
        return {}

    @property
    def is_standing(self) -> bool:
        return self.is_alive and self.status.isdisjoint(("prone", "unconscious"))

    def condition(self, name: str) -> Condition | None:
        return next((held for held in self.conditions if held.name == name), None)

    def lists_feat(self, name: str) -> bool:
        return name in map(_NAME, self.feats)

    def has_feat(self, name: str) -> bool:
        """Whether the game's own rules for the feat apply to it."""
        return name in map(_NAME, self.feats) and name not in self.idle_feats

    @property
    def aura_conditions(self) -> list[str]:
        return [each.name for each in self.surroundings if each.kind == "aura"]

    def is_among(self, whom: str, of: "Combatant") -> bool:
        """Whether it is one of the other's `allies` or `foes`. All are among `everyone`."""
        return whom == "everyone" or self.is_foe_of(of) == (whom == "foes")

    def opposes(self, other: "Combatant") -> bool:
        """Whether both have a side and the sides differ. Without one, they may be allies."""
        return self.side is not None and other.side is not None and self.side != other.side

    def is_foe_of(self, other: "Combatant") -> bool:
        """Like `opposes`, but a combatant with no side is everyone's foe."""
        return self.id != other.id and (self.side is None or self.side != other.side)


@dataclass(frozen=True, kw_only=True)
class Encounter:
    """The turn order, and where in it the fight stands."""

    round: Annotated[int, Range(1, MAX_STEP), "The round, counted from 1."]
    order: Annotated[Ids, "The ids of those who take turns, first to last."]
    turn: Annotated[Id, "The id of the combatant whose turn it is."]


C = TypeVar("C", bound=Combatant)


@dataclass(frozen=True, kw_only=True)
class State(Generic[C]):
    """Everything about a fight. What comes back is valid input."""

    combatants: Annotated[tuple[C, ...], Size(0, MAX_COMBATANTS), "Everyone in the fight."] = ()
    encounter: Annotated[Encounter | None, "Null when there is no turn order."] = None
    step: Annotated[Step, "How many commands have been resolved. Seeded dice depend on it."] = 0
    map: Annotated[Map | None, Mark.OPTIONAL, "With one, the rules measure for themselves."] = None
