"""The bases of what a command comes to, and of what follows from a combatant."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

from rulekeeper.core.model.commands import GivenFaces
from rulekeeper.core.model.shapes import Mark, Modifier


@dataclass(kw_only=True)
class Outcome:
    """What a command came to. A key that does not apply is null."""

    success: Annotated[bool | None, "Whether it worked; for an attack, whether it landed."] = None
    target_id: Annotated[str | None, "Who was the target in the end."] = None
    lost: Annotated[bool | None, "Whether a reaction, or an unseen creature, ended it early."] = (
        None
    )
    rolls: Annotated[
        dict[str, Outcome] | None, "For a command with several rolls, each one's outcome by id."
    ] = None


@dataclass(kw_only=True)
class Derived:
    """What follows from a combatant's fields. Read-only."""

    conditions: Annotated[list[str], "Sorted names of all conditions in force, derived ones too."]
    down: Annotated[bool, "Whether it has fallen. The Withdrawing have not."]
    cells: Annotated[
        tuple[tuple[int, int], ...] | None, Mark.OPTIONAL, "The cells that it fills, on a map."
    ] = None
    counters: Annotated[
        dict[str, int] | None, Mark.OPTIONAL, "The counters that it has a use for, as they stand."
    ] = None


@dataclass(kw_only=True)
class QuickCheck:
    """One roll, with no combatant. Each game adds its own terms."""

    modifier: Annotated[Modifier, "The sum of the roller's modifiers; positive helps."] = 0
    dice: Annotated[GivenFaces | None, "Real dice, in place of seeded ones."] = None
