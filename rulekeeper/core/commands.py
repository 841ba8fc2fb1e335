"""The commands that both games share, and the bases of their own."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from rulekeeper.core.choices import Answer
from rulekeeper.core.shapes import (
    MAX_COMBATANTS,
    Id,
    Mark,
    Modifier,
    Range,
    Shorthand,
    Size,
    Sparse,
)
from rulekeeper.core.state import MAX_CONDITIONS, Combatant, Conditions

MAX_DICE = 100
MAX_CHANGES = 5000

GivenFaces = Annotated[tuple[Annotated[int, Range(1, 12)], ...], Size(1, MAX_DICE)]
Key = Annotated[str, Size(1, 300), Mark.ROLL_KEY]
Answers = Annotated[dict[Key, Annotated[Answer, Shorthand("value")]], Size(0, 1000)]
GivenDice = Annotated[
    dict[Id, Annotated[dict[Key, GivenFaces], Size(0, 1000)]], Size(0, MAX_COMBATANTS)
]
GivenChoices = Annotated[dict[Id, Answers], Size(0, MAX_COMBATANTS)]

Actor = Annotated[Id, "The id of the combatant who acts."]
Target = Annotated[Id, "The id of the combatant who is acted on."]
RollModifier = Annotated[Modifier, "The GM's modifier on the actor's roll; positive helps."]
DefenseModifier = Annotated[Modifier, "The GM's modifier on the defence roll; positive helps it."]


@dataclass(kw_only=True)
class Command(Sparse):
    type: Annotated[str, "Which command this is."]
    dice: Annotated[GivenDice, "Real dice: who, then purpose, then faces."] = field(
        default_factory=dict
    )
    choices: Annotated[GivenChoices, "Answers: who, then decision, then answer."] = field(
        default_factory=dict
    )
    force: Annotated[
        bool, "The GM waives turn order, blocking conditions and costs that cannot be met."
    ] = False


def left_unused(
    given: Mapping[str, Iterable[str]], used: Container[tuple[str, str]]
) -> list[tuple[str, str]]:
    """Who and key, for each of a command's `dice` or `choices` that is not among `used`."""
    return [(who, key) for who, keys in given.items() for key in keys if (who, key) not in used]


@dataclass(kw_only=True)
class StartEncounter(Command):
    """Rolls Initiative for everyone and starts the first turn."""


@dataclass(kw_only=True)
class EndTurn(Command):
    """Ends the current turn and starts the next."""

    actor: Annotated[
        Id | None,
        "Whose turn should end: a guard against double clicks. Required with no encounter.",
    ] = None


@dataclass(kw_only=True)
class EndEncounter(Command):
    """Clears the order, Initiative, banks and bookkeeping. Wounds and conditions stay."""


@dataclass(kw_only=True)
class Join(Command):
    """Adds a combatant, who takes a place in the order if there is an encounter."""

    combatant: Annotated[Combatant, "The newcomer. Its Initiative is rolled unless it has one."]


@dataclass(kw_only=True)
class Leave(Command):
    """Removes a combatant from the state."""

    actor: Actor


@dataclass(kw_only=True)
class ConditionFields:
    add: Annotated[Conditions, "Conditions to apply. One already borne is replaced."] = ()
    remove: Annotated[
        tuple[Id, ...], Size(0, MAX_CONDITIONS), "Names of conditions to end, before any is added."
    ] = ()


@dataclass(kw_only=True)
class SetConditions(Command, ConditionFields):
    """Adds and removes conditions."""

    target: Target


@dataclass(kw_only=True)
class DamageFields:
    """What a `damage` command takes besides its target. Each game names its own."""


@dataclass(kw_only=True)
class Amounts(Sparse):
    """Signed amounts for a combatant's points and counters. Each game names its own."""


@dataclass(kw_only=True)
class Settings(Sparse):
    """New values for a combatant's fields. Each game names its own."""

    hidden: Annotated[bool | None, "Whether its numbers stay out of `public_summary`."] = None


@dataclass(kw_only=True)
class Adjust(Command):
    """Healing and GM rulings. Results are kept within bounds."""

    target: Target
    by: Annotated[Amounts | None, "Amounts to add."] = None
    set: Annotated[Settings | None, "Values to set, before `by` is added."] = None


@dataclass(frozen=True, kw_only=True)
class Change:
    """One difference between the state before and the state after."""

    combatant: Annotated[Id | None, "Whose field it is; null for the encounter's."]
    field: Annotated[
        Annotated[str, Size(1, 300)] | None,
        "Such as `vp`, `conditions.prone` or `turn`; null for a join or a leave. `position` is "
        "the place in `combatants` that a leaver had.",
    ]
    before: Annotated[Any, "The earlier value; null if there was none."]
    after: Annotated[Any, "The later value; null if there is none."]


@dataclass(kw_only=True)
class Undo(Command):
    """Reverses an earlier reply's changes on today's state."""

    changes: Annotated[tuple[Change, ...], Size(0, MAX_CHANGES), "The `changes` of that reply."]
