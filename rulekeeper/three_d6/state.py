"""A combatant of the 3d6 game, and the shapes of its results."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, Final, Literal, TypeAlias

from rulekeeper.core import game, state
from rulekeeper.core.errors import IncompleteCombatantError
from rulekeeper.core.fight import Fight
from rulekeeper.core.shapes import (
    FULL,
    MAX_POINTS,
    Coined,
    Count,
    Id,
    Mark,
    Modifier,
    Names,
    Points,
    Range,
    SignedPoints,
    Size,
)

if TYPE_CHECKING:
    from rulekeeper.three_d6.game import ThreeD6

STATS: Final = ("strength", "agility", "constitution", "willpower", "initiative", "speed")
MAX_DAMAGE_CLASS: Final = 100

Stat = Annotated[str, Names(STATS)]
DamageType = Literal["impact", "piercing"]
DamageClass = Annotated[int, Range(1, MAX_DAMAGE_CLASS)]
Guard = Literal["parry", "dodge"]


@dataclass(frozen=True, kw_only=True)
class Weapon:
    """A weapon in the hand."""

    name: Annotated[Id, "What sentences call it."] = "weapon"
    skill: Annotated[Coined, "The key of `skills` that it is used with."]
    required_strength: Annotated[Count, "Sets the Stamina that a Hit with it costs."]
    damage_class: Annotated[DamageClass, "How many damage dice it rolls."]
    damage_type: Annotated[DamageType, "Which table its dice are read against."]
    initiative: Annotated[Modifier, "Added to the target of the Initiative roll."] = 0


@dataclass(frozen=True, kw_only=True)
class Shield:
    """A shield on the off arm."""

    resilience: Annotated[Count, "What it absorbs when a parry brings it to bear."]
    skill: Annotated[Coined, "The key of `skills` that it is used with."] = "shield"
    bash_class: Annotated[DamageClass, "The damage class of a Shield Bash."] = 1


@dataclass(frozen=True, kw_only=True)
class Tracking(state.Tracking):
    """The engine's bookkeeping. Pass it back unread."""

    natural_three: Annotated[bool, "Whether its Initiative roll was a 3."] = False
    bought: Annotated[Points, "Extra actions bought this round."] = 0
    tries: Annotated[Points, "Attempts to stay active this round."] = 0


@dataclass(kw_only=True)
class Fighter(state.Combatant):
    """Someone in a 3d6 fight."""

    tracking: Annotated[Tracking, Mark.SPREAD, "The engine's bookkeeping."] = Tracking()
    stats: Annotated[
        dict[Stat, Modifier],
        Size(0, len(STATS)),
        "Its stats. One may be left out until a rule needs it.",
    ] = field(default_factory=dict)
    skills: Annotated[
        dict[Coined, Modifier], Size(0, 200), "Skill levels by name. A missing skill is 0."
    ] = field(default_factory=dict)
    max_stamina: Annotated[int, Range(1, MAX_POINTS), "The most Stamina."]
    max_body: Annotated[int, Range(1, MAX_POINTS), "The most Body."]
    stamina: Annotated[SignedPoints, "Stamina; full by default. Below 0 is Stunned."] = FULL
    body: Annotated[SignedPoints, "Body; full by default. Below 0 is Unconscious."] = FULL
    armor: Annotated[Count, "The Resilience of its armour."] = 0
    weapon: Annotated[Weapon | None, "The weapon in its main hand."] = None
    off_hand: Annotated[Weapon | None, "A second weapon. It excludes `shield`."] = None
    shield: Annotated[Shield | None, "Its shield."] = None
    ambidextrous: Annotated[bool, "Whether it uses both hands equally well."] = False
    speed_bank: Annotated[Points, "Its Speed Bank."] = 0
    actions: Annotated[
        int,
        Range(0, 1),
        "1 while this round's own action is unspent, as it is by default in an encounter.",
    ] = FULL
    extra_actions: Annotated[Points, "Extra actions bought and not yet used."] = 0
    guard: Annotated[Guard | None, "The defence that it has raised."] = None

    def stat(self, name: str) -> int:
        try:
            return self.stats[name]
        except KeyError:
            detail = f"This needs {self.label}'s {name}, which its stats leave out."
            raise IncompleteCombatantError(self.id, detail, "stats", name) from None


Scene: TypeAlias = Fight["ThreeD6", Fighter]


@dataclass(kw_only=True)
class Harm:
    """An amount of damage."""

    stamina: Annotated[Points, "To Stamina."] = 0
    body: Annotated[Points, "To Body."] = 0


@dataclass(kw_only=True)
class Absorbed:
    """What Resilience took off the raw damage."""

    armor: Annotated[Harm, "By the armour."]
    shield: Annotated[Harm, "By the shield."]


@dataclass(kw_only=True)
class Outcome(game.Outcome):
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
class Derived(game.Derived):
    """What follows from a combatant's fields. Read-only."""

    max_stamina: Annotated[int, "The most Stamina."]
    max_body: Annotated[int, "The most Body."]
    morale_due: Annotated[bool, "Whether the GM should now call for a morale roll."]
