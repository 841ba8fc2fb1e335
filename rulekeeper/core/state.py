"""The part of a fight's state that both games share."""

from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal, TypeVar

from rulekeeper.core.shapes import (
    MAX_COMBATANTS,
    MAX_STEP,
    Count,
    Id,
    Ids,
    KeyedBy,
    Mark,
    Positive,
    Range,
    Shorthand,
    SignedPoints,
    Size,
    Sparse,
    Step,
)

MAX_CONDITIONS = 50


@dataclass(frozen=True, kw_only=True)
class Condition:
    """Something that holds of a combatant for a while."""

    name: Annotated[Id, "One of the game's conditions, or any name if `custom`."]
    turns: Annotated[
        Positive | None,
        "How many of the bearer's turns it lasts, not counting a turn in which it was applied. "
        "Null lasts until it is removed.",
    ] = None
    source: Annotated[Id | None, "Who or what caused it, such as the grappler's id."] = None
    rank: Annotated[Count | None, "Its strength, for a condition that has one."] = None
    custom: Annotated[bool, "The table's own condition, with no effect but its duration."] = False


Conditions = Annotated[tuple[Annotated[Condition, Shorthand("name")], ...], Size(0, MAX_CONDITIONS)]


@dataclass(frozen=True, kw_only=True)
class Tracking(Sparse):
    """The engine's bookkeeping. Pass it back unread."""

    fresh: Annotated[
        tuple[Id, ...],
        Size(0, MAX_CONDITIONS),
        Mark.TRANSIENT,
        "Timed conditions applied during the bearer's current turn.",
    ] = ()


@dataclass(kw_only=True)
class Combatant:
    """Someone in the fight."""

    id: Annotated[Id, "Any text, unique in the state, and matched exactly."]
    name: Annotated[Id | None, "What sentences call it. They use the id if this is null."] = None
    side: Annotated[Id | None, "Combatants with the same side are allies."] = None
    player: Annotated[bool, "Whether a player, rather than the GM, plays it."] = False
    hidden: Annotated[bool, "Keeps its numbers and dice out of `public_summary`."] = False
    reactions: Annotated[
        Literal["never", "auto", "ask"],
        "What an unanswered decision does: decline, follow the catalogue's tactic, or pause.",
    ] = "never"
    rolls: Annotated[
        Literal["auto", "ask"],
        "What a roll that was not given does: come from the seed, or pause for real dice.",
    ] = "auto"
    initiative: Annotated[SignedPoints | None, "Its Initiative in the encounter."] = None
    conditions: Annotated[
        Conditions, KeyedBy("name"), "Its stored conditions, sorted by name."
    ] = ()
    meta: Annotated[Any, Mark.VERBATIM, "The caller's own JSON, returned untouched."] = None
    tracking: Annotated[Tracking, Mark.SPREAD, "The engine's bookkeeping."] = Tracking()
    status: Annotated[frozenset[str], Mark.INTERNAL] = frozenset()
    """The game's conditions now in force, derived ones included and custom ones left out."""

    @property
    def label(self) -> str:
        return self.name or self.id

    def condition(self, name: str) -> Condition | None:
        return next((held for held in self.conditions if held.name == name), None)

    def is_foe_of(self, other: "Combatant") -> bool:
        """Those with no side are on nobody's."""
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
