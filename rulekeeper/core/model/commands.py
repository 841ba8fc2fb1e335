"""The commands that both games share, and the bases of their own."""

from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar

from rulekeeper.core.model.choices import Answer
from rulekeeper.core.model.dice import MAX_SIDES
from rulekeeper.core.model.homebrew import MAX_HOMEBREW
from rulekeeper.core.model.map import (
    MAX_PATH,
    MAX_ZONES,
    Bounds,
    Cell,
    Drawing,
    Map,
    NamedCell,
    Zone,
)
from rulekeeper.core.model.rules import HouseRules
from rulekeeper.core.model.shapes import (
    MAX_COMBATANTS,
    Id,
    Ids,
    Mark,
    Modifier,
    Points,
    Range,
    Shorthand,
    SignedPoints,
    Size,
    Sparse,
    UserKey,
)
from rulekeeper.core.model.state import MAX_CONDITIONS, Combatant, Conditions

MAX_DICE = 100
MAX_CHANGES = 8000
MAX_LATER = 1000

GivenFaces = Annotated[tuple[Annotated[int, Range(1, MAX_SIDES)], ...], Size(1, MAX_DICE)]
Key = Annotated[str, Size(1, 1000), Mark.ROLL_KEY]
"""Long enough for nested causes, each of which holds an id."""
Answers = Annotated[dict[Key, Annotated[Answer, Shorthand("value")]], Size(0, 1000)]
GivenDice = Annotated[
    dict[Id, Annotated[dict[Key, GivenFaces], Size(0, 1000)]], Size(0, MAX_COMBATANTS)
]
GivenChoices = Annotated[dict[Id, Answers], Size(0, MAX_COMBATANTS)]

Actor = Annotated[Id, Mark.PLAYER, "The id of the combatant who acts."]
Target = Annotated[Id, Mark.PLAYER, "The id of the combatant who is acted on."]
Toward = Annotated[
    Id | Cell | None, Mark.PLAYER, "For an area: whom, or which cell, it is aimed at."
]
RollModifier = Annotated[Modifier, "The GM's modifier on the actor's roll; positive helps."]
DefenseModifier = Annotated[Modifier, "The GM's modifier on the defence roll; positive helps it."]


@dataclass(kw_only=True)
class Command(Sparse):
    for_players: ClassVar[bool] = False
    """Whether a player may send it at all. `Mark.PLAYER` says with which fields."""

    type: Annotated[str, Mark.PLAYER, "Which command this is."]
    dice: Annotated[GivenDice, "Real dice: who, then purpose, then faces."] = field(
        default_factory=dict
    )
    choices: Annotated[GivenChoices, Mark.PLAYER, "Answers: who, then decision, then answer."] = (
        field(default_factory=dict)
    )
    force: Annotated[
        bool, "The GM waives turn order, blocking conditions and costs that cannot be met."
    ] = False
    affected: Annotated[
        Ids | None,
        Mark.MAP_FACT,
        "Who is in any area, or near enough for any group, that homebrew reaches in this command. "
        "Null leaves it to the map.",
    ] = None


def subject_of(command: Command) -> str | None:
    """Whose command it is: its actor's, or with none its target's."""
    return getattr(command, "actor", None) or getattr(command, "target", None)


@dataclass(kw_only=True)
class StartEncounter(Command):
    """Rolls Initiative for everyone and starts the first turn."""

    initiative: Annotated[
        dict[Id, SignedPoints],
        Size(0, MAX_COMBATANTS),
        "Initiative that the table has already rolled, by combatant. The others roll.",
    ] = field(default_factory=dict)


@dataclass(kw_only=True)
class EndTurn(Command):
    """Ends the current turn and starts the next."""

    for_players = True

    actor: Annotated[
        Id | None,
        Mark.PLAYER,
        "Whose turn should end: a guard against double clicks. Required with no encounter.",
    ] = None


@dataclass(kw_only=True)
class EndEncounter(Command):
    """Clears the order, Initiative, banks and bookkeeping. Wounds and conditions stay."""


@dataclass(kw_only=True)
class Join(Command):
    """Adds a combatant, who takes a place in the order if there is an encounter."""

    combatant: Annotated[Combatant, "The newcomer. Its Initiative is rolled unless it has one."]
    behind: Annotated[str | None, Mark.INTERNAL] = None
    """The id of a summoner, before whom no tie may put the newcomer."""


@dataclass(kw_only=True)
class Leave(Command):
    """Removes a combatant from the state."""

    actor: Actor


@dataclass(frozen=True, kw_only=True)
class ConditionName(Sparse):
    """A condition to end."""

    bare = "name"

    name: Annotated[Id, Mark.PLAYER, "Its name."]
    custom: Annotated[bool, Mark.PLAYER, "Whether it is the table's own."] = False
    source: Annotated[
        Id | None, Mark.PLAYER, "Ends only what this source caused; null ends it all."
    ] = None


ConditionNames = Annotated[
    tuple[Annotated[ConditionName, Shorthand("name")], ...], Size(0, MAX_CONDITIONS)
]


@dataclass(kw_only=True)
class Place(Command):
    """Puts a combatant on a cell, at no cost and provoking nobody."""

    actor: Actor
    at: Annotated[NamedCell | None, "The cell. Null takes it off the map."]
    elevation: Annotated[Points | None, "Its levels above the ground. Null keeps them."] = None


@dataclass(kw_only=True)
class RouteFields:
    to: Annotated[
        NamedCell | None, Mark.PLAYER, "On a map, the cell to move to, by the best path."
    ] = None
    path: Annotated[
        Annotated[tuple[NamedCell, ...], Size(1, MAX_PATH)] | None,
        Mark.PLAYER,
        "In place of `to`, each cell that is entered.",
    ] = None


@dataclass(kw_only=True)
class HeadingFields(RouteFields):
    toward: Annotated[
        Id | Cell | None,
        Mark.PLAYER,
        "In place of `to`, a combatant, a door or a cell to get as near to as it can.",
    ] = None
    away_from: Annotated[
        Id | None, Mark.PLAYER, "In place of `to`, a combatant to get as far from as it can."
    ] = None


@dataclass(kw_only=True)
class DoorFields:
    id: Annotated[
        Id | None, Mark.PLAYER, "The door's id. An actor may leave it out for the one beside them."
    ] = None
    open: Annotated[
        bool | None, Mark.PLAYER, "False shuts it. Null opens it, unless `locked` is given."
    ] = None
    locked: Annotated[bool | None, "Locks or unlocks it. Only without an actor."] = None


DoorActor = Annotated[
    Id | None, Mark.PLAYER, "Who does it, as an action. Null is the GM, at no cost."
]


@dataclass(kw_only=True)
class SetMap(Command):
    """Gives the fight a map, or takes it away. Either takes everyone off the old one."""

    map: Annotated[Map | None, "The new map. Null leaves the fight with none."]


@dataclass(kw_only=True)
class Paint(Command):
    """Changes the map's terrain, sides, doors or edge."""

    add: Annotated[Drawing, "What to draw."] = field(default_factory=Drawing)
    remove: Annotated[Drawing, "What to rub out first. A door is known by its id."] = field(
        default_factory=Drawing
    )
    bounds: Annotated[Bounds | None, "A new edge. Null keeps the old one."] = None


@dataclass(kw_only=True)
class SetZones(Command):
    """Adds and removes lasting terrain."""

    add: Annotated[
        tuple[Zone, ...], Size(0, MAX_ZONES), "Zones to add. One with the same id is replaced."
    ] = ()
    remove: Annotated[
        tuple[Id, ...], Size(0, MAX_ZONES), "Ids of zones to end, before any is added."
    ] = ()


@dataclass(kw_only=True)
class ConditionFields:
    add: Annotated[
        Conditions,
        Mark.PLAYER,
        "Conditions to apply. One already borne is replaced, unless it comes from another source "
        "and could outlast the new one.",
    ] = ()
    remove: Annotated[ConditionNames, Mark.PLAYER, "Conditions to end, before any is added."] = ()


@dataclass(kw_only=True)
class SetConditions(Command, ConditionFields):
    """Adds and removes conditions."""

    for_players = True

    target: Target


@dataclass(kw_only=True)
class DamageFields:
    """What a `damage` command takes besides its target. Each game names its own."""


@dataclass(kw_only=True)
class Amounts(Sparse):
    """Signed amounts for a combatant's points and counters. Each game names its own."""

    counters: Annotated[
        Annotated[dict[UserKey, Modifier], Size(1, MAX_HOMEBREW)] | None, "Homebrew counters."
    ] = None


@dataclass(kw_only=True)
class Settings(Sparse):
    """New values for a combatant's fields. Each game names its own."""

    hidden: Annotated[bool | None, "Whether its numbers stay out of `public_summary`."] = None
    withheld: Annotated[bool | None, "Whether the players do not know that it is there."] = None


@dataclass(kw_only=True)
class Adjust(Command):
    """Healing and GM rulings. Results are kept within bounds."""

    target: Target
    by: Annotated[Amounts | None, "Amounts to add."] = None
    set: Annotated[Settings | None, "Values to set, before `by` is added."] = None


@dataclass(frozen=True, kw_only=True)
class Change:
    """One difference between the state before and the state after."""

    combatant: Annotated[Id | None, "Whose field it is; null for the encounter's or the map's."]
    field: Annotated[
        Annotated[str, Size(1, 300)] | None,
        "Such as `vp`, `conditions.prone` or `turn`; null for a join or a leave. `position` is "
        "the place in `combatants` that a leaver had. `map` is the whole map, "
        "`map.bounds` its edge and `map.zones.<id>` one zone. For `map.walls`, the other kinds "
        "of side, `map.doors` and `map.terrain.<kind>`, `before` lists the members that left and "
        "`after` those that came, each as `{index, member}`.",
    ]
    before: Annotated[Any, "The earlier value; null if there was none."]
    after: Annotated[Any, "The later value; null if there is none."]


Changes = Annotated[tuple[Change, ...], Size(0, MAX_CHANGES)]


@dataclass(frozen=True, kw_only=True)
class LaterEntry(Sparse):
    """A command that was played after the one to undo."""

    command: Annotated[Command, "The command, with the `dice` and `choices` of its result."]
    changes: Annotated[Changes, "The `changes` of its result."]
    rules: Annotated[
        HouseRules | None, "The house rules that it was played under, if not the request's."
    ] = None
    brief: Annotated[str | None, "What it came to, as `play` words it. An undo drops it."] = None
    why: Annotated[str | None, "Why a tactic chose it. An undo drops it."] = None
    follows: Annotated[
        bool,
        "The same typed words gave the entry before it, as `add 3 goblins` gives three: take them "
        "back together. An undo drops it.",
    ] = False


@dataclass(kw_only=True)
class Undo(Command):
    """Takes an earlier reply's changes out of the fight."""

    changes: Annotated[Changes, "The `changes` of that reply."]
    later: Annotated[
        Annotated[tuple[LaterEntry, ...], Size(0, MAX_LATER)] | None,
        "All that was played since, oldest first. It is played again, so that the result is the "
        "fight without the undone entry. Leave it out only for the newest entry: every field "
        "must then still hold its `after` value.",
    ] = None
