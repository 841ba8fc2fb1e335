"""Combatants reduced to what a command depends on, so that equal situations are tried out once.

A `Profile` is a combatant without its name, place, points and time. A `Snapshot` adds the real
points, and is what gets a value. A `StandIn` adds typical points, and is what commands are run on.
"""

from collections.abc import Callable, Container, Hashable
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any, Final, NamedTuple

from rulekeeper.analysis.tactician.playbook import Points
from rulekeeper.core.model.shapes import copy_with

SELF: Final = "\0self"
OTHER: Final = "\0other"
"""What a profile has in place of the id of its bearer, and of anyone else."""
Fields = tuple[tuple[str, Any], ...]


class Change(NamedTuple):
    """What a command did to one stand-in."""

    points: Points
    turns: float
    savings: int
    key: bytes
    """Tells the three that follow apart; empty if they are."""
    fields: Fields
    """New values in its profile, conditions aside."""
    gained: tuple[Any, ...]
    lost: tuple[str, ...]
    """Conditions."""

    @property
    def identity(self) -> Hashable:
        return self[:4]


@dataclass(eq=False, slots=True)
class Profile:
    key: bytes
    combatant: Any
    maxima: Points
    is_particular: bool
    """Whether it has a feat or an item that turns on its own state or its target's."""
    snapshots: dict[Points, "Snapshot"] = field(default_factory=dict)
    stand_ins: dict[tuple[Points, bool], "StandIn"] = field(default_factory=dict)
    successors: dict[bytes, "Profile"] = field(default_factory=dict)
    variations: dict[tuple[Any, ...], "Profile"] = field(default_factory=dict)
    rested: "Profile | None" = None
    sheet_units: int | None = None


@dataclass(eq=False, slots=True)
class StandIn:
    profile: Profile
    points: Points
    ready: bool
    """Whether it has a whole turn's time, or none."""

    @property
    def key(self) -> Hashable:
        return self.profile.key, self.points, self.ready


@dataclass(eq=False, slots=True)
class Snapshot:
    profile: Profile
    points: Points
    is_down: bool
    ready: StandIn
    spent: StandIn
    wounded: StandIn
    """With room to be healed, if the real combatant has any."""
    worths: dict[Profile, float] = field(default_factory=dict)
    """By the foe whom it is measured against."""


def digest(value: Any) -> bytes:
    return blake2b(repr(value).encode(errors="backslashreplace"), digest_size=16).digest()


def renamed(shape: Any, rename: Callable[[str], str], ids: Container[str]) -> Any:
    """A copy of a shape, with these ids changed in each field and each list."""
    changes: dict[str, Any] = {}
    for name, value in vars(shape).items():
        if not value:
            continue
        if type(value) is str:
            if value in ids and name not in _NEVER_IDS:
                changes[name] = rename(value)
        elif type(value) is tuple and type(value[0]) is str and name not in _NEVER_IDS:
            changes[name] = tuple(dict.fromkeys([rename(v) if v in ids else v for v in value]))
    return copy_with(shape, **changes)


_NEVER_IDS: Final = frozenset(
    ("type", "name", "action", "attack", "weapon", "item", "spell", "mode", "stat", "against")
)
"""Fields whose value may happen to be spelt like a combatant's id."""
