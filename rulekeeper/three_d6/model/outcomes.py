"""What a command comes to, and the figures that follow from a combatant."""

from dataclasses import dataclass
from typing import Annotated

from rulekeeper.core.model import outcomes
from rulekeeper.core.model.shapes import Mark, Points


@dataclass(kw_only=True)
class Harm:
    """An amount of damage."""

    stamina: Annotated[Points, Mark.PLAYER, "To Stamina."] = 0
    body: Annotated[Points, Mark.PLAYER, "To Body."] = 0


@dataclass(kw_only=True)
class Absorbed:
    """What Resilience took off the raw damage."""

    armor: Annotated[Harm, "By the armour."]
    shield: Annotated[Harm, "By the shield."]


@dataclass(kw_only=True)
class Outcome(outcomes.Outcome):
    """What a command came to. A key that does not apply is null."""

    roll: Annotated[int | None, "The sum of the three dice."] = None
    target: Annotated[int | None, "The number rolled against, modifiers included."] = None
    score: Annotated[int | None, "The target less the roll."] = None
    defense_score: Annotated[int | None, "The score of the parry or dodge, if one was rolled."] = (
        None
    )
    effective_score: Annotated[int | None, "The hit score, less a successful defence's."] = None
    graze: Annotated[bool | None, "Whether the defence left only a graze."] = None
    shield_used: Annotated[bool | None, "Whether the shield's Resilience counted."] = None
    raw: Annotated[Harm | None, "The damage before Resilience, and after any graze."] = None
    absorbed: Annotated[Absorbed | None, "What armour and shield each absorbed."] = None
    damage: Annotated[Harm | None, "The damage taken."] = None


@dataclass(kw_only=True)
class Derived(outcomes.Derived):
    """What follows from a combatant's fields. Read-only."""

    max_stamina: Annotated[int, "The most Stamina."]
    max_body: Annotated[int, "The most Body."]
    morale_due: Annotated[bool, "Whether the GM should now call for a morale roll."]
