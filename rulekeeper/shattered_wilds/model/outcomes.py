"""What a command comes to, and the figures that follow from a combatant."""

from dataclasses import dataclass
from typing import Annotated, Final

from rulekeeper.core.model import outcomes
from rulekeeper.core.model.shapes import Mark


@dataclass(frozen=True, kw_only=True)
class Losses:
    """Damage by pool, after Shrug Off and before the floor at 0."""

    vp: Annotated[int, "To Vitality."] = 0
    fp: Annotated[int, "To Focus."] = 0
    sp: Annotated[int, "To Spirit."] = 0


NO_LOSSES: Final = Losses()


@dataclass(kw_only=True)
class Outcome(outcomes.Outcome):
    """What a command came to. A key that does not apply is null."""

    total: Annotated[int | None, "The actor's dice, modifiers and crit."] = None
    against: Annotated[int | None, "The DC, or the opposing total."] = None
    crit: Annotated[int | None, "The part of the total that is crit: 0, 6 or 12."] = None
    auto_fail: Annotated[bool | None, "Whether two 1s failed an active check outright."] = None
    shifts: Annotated[int | None, "The Shifts earned."] = None
    damage: Annotated[Losses | None, "The damage dealt."] = None
    resisted: Annotated[
        bool | None, Mark.OPTIONAL, "For a spell, whether it beat 15 and was resisted all the same."
    ] = None


@dataclass(kw_only=True)
class Derived(outcomes.Derived):
    """What follows from a combatant's fields. Read-only."""

    max_vp: Annotated[int, "The most VP, after poison."]
    max_fp: Annotated[int, "The most FP."]
    max_sp: Annotated[int, "The most SP."]
    max_ap: Annotated[int, "The most AP."]
    max_heroism: Annotated[int, "The most Heroism."]
    movement: Annotated[int, "The hexes of one Stride."]
    initiative_modifier: Annotated[int, "Agility + Awareness, after armour."]
    influence_range: Annotated[
        int | None, Mark.OPTIONAL, "In hexes, for someone who can cast or channel."
    ] = None
