"""A combatant of the 3d6 game, and what it holds."""

from dataclasses import dataclass, field
from typing import Annotated, Final, Literal

from rulekeeper.core.errors import IncompleteCombatantError
from rulekeeper.core.model import state
from rulekeeper.core.model.shapes import (
    FULL,
    MAX_POINTS,
    Count,
    Id,
    Mark,
    Modifier,
    Names,
    Points,
    Positive,
    Range,
    Shorthand,
    SignedPoints,
    Size,
    Sparse,
    UserKey,
)
from rulekeeper.core.names import match, title

STATS: Final = ("strength", "agility", "constitution", "willpower", "initiative", "speed")
MAX_DAMAGE_CLASS: Final = 100
MAX_DROPPED: Final = 20

Stat = Annotated[str, Names(STATS)]
DamageType = Literal["impact", "piercing"] | UserKey
DamageClass = Annotated[int, Range(1, MAX_DAMAGE_CLASS)]
Guard = Literal["parry", "dodge"]
MoraleCause = Literal["wounds", "losses"]


@dataclass(frozen=True, kw_only=True)
class Weapon:
    """A weapon in the hand."""

    name: Annotated[Id, "What sentences call it, unless it is a homebrew item's key."] = "weapon"
    skill: Annotated[UserKey, "The key of `skills` that it is used with."]
    required_strength: Annotated[Count, "Sets the Stamina that a Hit with it costs."]
    damage_class: Annotated[DamageClass, "How many damage dice it rolls."]
    damage_type: Annotated[
        DamageType, "Its damage type. One with no table is read against `impact`."
    ]
    initiative: Annotated[Modifier, "Added to the target of the Initiative roll."] = 0
    range: Annotated[
        Positive | None, Mark.OPTIONAL, "How many cells it reaches, if more than 1."
    ] = None
    to_hit: Annotated[Modifier, Mark.OPTIONAL, "Added to the target of a Hit with it."] = 0
    parry: Annotated[Modifier, Mark.OPTIONAL, "Added to the target of a Parry with it."] = 0
    item_label: Annotated[str, Mark.INTERNAL] = field(default="", compare=False)
    """What the homebrew item is called, if `name` is the key of one."""

    @property
    def label(self) -> str:
        return self.item_label or self.name


@dataclass(frozen=True, kw_only=True)
class Shield:
    """A shield on the off arm."""

    resilience: Annotated[Count, "What it absorbs when a parry brings it to bear."]
    skill: Annotated[UserKey, "The key of `skills` that it is used with."] = "shield"
    bash_class: Annotated[DamageClass, "The damage class of a Shield Bash."] = 1
    name: Annotated[Id | None, Mark.OPTIONAL, "Its name in `rules.homebrew.items`."] = None


@dataclass(frozen=True, kw_only=True)
class ItemName(Sparse):
    """Stands for a weapon or a shield until `gear.expand_shorthand` looks it up."""

    bare = "name"

    name: Id


HeldWeapon = Annotated[Weapon, Shorthand("name", shape=ItemName)]
HeldShield = Annotated[Shield, Shorthand("name", shape=ItemName)]


@dataclass(frozen=True, kw_only=True)
class Dropped:
    """A weapon that has left the hand."""

    hand: Annotated[Literal["weapon", "off_hand"], "The hand that it goes back to."]
    weapon: Annotated[HeldWeapon, "The weapon, or a homebrew item's name."]


@dataclass(frozen=True, kw_only=True)
class Tracking(state.Tracking):
    """The engine's bookkeeping. Pass it back unread."""

    natural_three: Annotated[bool, "Whether its Initiative roll was a 3."] = False
    bought: Annotated[Points, "Extra actions bought this round."] = 0
    tries: Annotated[Points, "Attempts to stay active this round."] = 0
    moved: Annotated[Points, "How much of this turn's free move is used."] = 0
    morale_rolled_for: Annotated[
        tuple[MoraleCause, ...], Size(0, 2), "The causes that its last morale roll answered."
    ] = ()


@dataclass(kw_only=True)
class Fighter(state.Combatant):
    """Someone in a 3d6 fight."""

    tracking: Annotated[Tracking, Mark.FLATTENED, "The engine's bookkeeping."] = Tracking()
    stats: Annotated[
        dict[Stat, Modifier],
        Size(0, len(STATS)),
        "Its stats. One may be left out until a rule needs it.",
    ] = field(default_factory=dict)
    skills: Annotated[
        dict[UserKey, Modifier], Size(0, 200), "Skill levels by name. A missing skill is 0."
    ] = field(default_factory=dict)
    max_stamina: Annotated[int, Range(1, MAX_POINTS), "The most Stamina."]
    max_body: Annotated[int, Range(1, MAX_POINTS), "The most Body."]
    stamina: Annotated[SignedPoints, "Stamina; full by default. Below 0 is Stunned."] = FULL
    body: Annotated[SignedPoints, "Body; full by default. Below 0 is Unconscious."] = FULL
    armor: Annotated[Count, "The Resilience of its armour."] = 0
    weapon: Annotated[
        HeldWeapon | None, "The weapon in its main hand, or a homebrew item's name."
    ] = None
    off_hand: Annotated[HeldWeapon | None, "A second weapon. It excludes `shield`."] = None
    shield: Annotated[HeldShield | None, "Its shield, or a homebrew item's name."] = None
    dropped: Annotated[
        tuple[Dropped, ...],
        Size(0, MAX_DROPPED),
        Mark.OPTIONAL,
        "Weapons that it has thrown or put down, oldest first.",
    ] = ()
    ambidextrous: Annotated[bool, "Whether it uses both hands equally well."] = False
    speed_bank: Annotated[Points, "Its Speed Bank."] = 0
    actions: Annotated[
        int,
        Range(0, 1),
        "1 while this round's own action is unspent, as it is by default in an encounter.",
    ] = FULL
    extra_actions: Annotated[Points, "Extra actions bought and not yet used."] = 0
    guard: Annotated[Guard | None, "The defence that it has raised."] = None

    @property
    def items(self) -> dict[str, Weapon | Shield]:
        """By name. Of two with one name, it is the one that would be missed least."""
        held = (self.weapon, self.off_hand, self.shield, *(each.weapon for each in self.dropped))
        return {item.name or "shield": item for item in held if item}

    @property
    def gear(self) -> dict[str, str]:
        return {name: getattr(item, "label", title(name)) for name, item in self.items.items()}

    def skill(self, name: str) -> int:
        """The level of a skill, however it is spelt; 0 if the fighter lacks it."""
        if name in self.skills:
            return self.skills[name]
        return self.skills.get(match(name, self.skills) or "", 0)

    def stat(self, name: str) -> int:
        try:
            return self.stats[name]
        except KeyError:
            detail = f"This needs {self.label}'s {name}, which its stats leave out."
            raise IncompleteCombatantError(self.id, detail, "stats", name) from None
