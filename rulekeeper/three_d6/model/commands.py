"""The shapes of the 3d6 game's own commands."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from rulekeeper.core.model import commands, outcomes
from rulekeeper.core.model.commands import (
    Actor,
    Command,
    DefenseModifier,
    DoorActor,
    DoorFields,
    HeadingFields,
    RollModifier,
    Target,
    Toward,
)
from rulekeeper.core.model.effects import Using
from rulekeeper.core.model.shapes import (
    Count,
    Id,
    Ids,
    Mark,
    Modifier,
    Range,
    SignedPoints,
    Size,
    Sparse,
    Text,
    UserKey,
)
from rulekeeper.three_d6.model.outcomes import Harm
from rulekeeper.three_d6.model.state import DamageClass, DamageType, Stat

IgnoreShield = Annotated[bool, "Leaves the shield's Resilience out."]
IgnoreArmor = Annotated[bool, "Leaves the armour's Resilience out."]
DodgeBonus = Annotated[int, Range(0, 3)]


@dataclass(kw_only=True)
class QuickCheck(outcomes.QuickCheck):
    """One roll, with no combatant."""

    target: Annotated[Modifier, "The number to roll at or under."]


@dataclass(kw_only=True)
class Act(Command):
    """A command that needs nothing but its actor."""

    for_players = True

    actor: Actor


@dataclass(kw_only=True)
class WithOptions(Act):
    using: Using = field(default_factory=dict)


@dataclass(kw_only=True)
class Other(WithOptions):
    """Spends an action on something that the GM rules on."""

    description: Annotated[Text, Mark.PLAYER, "What it is, for the log."] = ""


@dataclass(kw_only=True)
class Move(WithOptions, HeadingFields):
    """Moves on the map. Past the turn's free move, it takes an action."""


@dataclass(kw_only=True)
class Door(WithOptions, DoorFields):
    """Opens or shuts a door."""

    actor: DoorActor = None  # type: ignore[assignment]


@dataclass(kw_only=True)
class PickUp(WithOptions):
    """Spends an action on taking a dropped weapon back in hand."""

    item: Annotated[
        Id | None, Mark.PLAYER, "Its name. The default is the first whose hand is free."
    ] = None


@dataclass(kw_only=True)
class Recovery(WithOptions):
    """Spends an action on a Constitution roll to regain Stamina."""

    modifier: RollModifier = 0


@dataclass(kw_only=True)
class StayActive(WithOptions):
    """A Stunned character's Willpower roll to go on acting."""

    modifier: RollModifier = 0
    stamina_penalty: Annotated[bool, "Adds the negative Stamina to the target."] = False


@dataclass(kw_only=True)
class Check(WithOptions):
    """A roll against a stat. It takes no action and needs no turn."""

    stat: Annotated[Stat, Mark.PLAYER, "The stat to roll against."]
    skill: Annotated[UserKey | None, Mark.PLAYER, "A skill to add to it."] = None
    modifier: RollModifier = 0


@dataclass(kw_only=True)
class Morale(Command):
    """A Willpower roll to stay in the fight, for one combatant or for a side."""

    actor: Annotated[Id | None, Mark.PLAYER, "Who rolls."] = None
    side: Annotated[Id | None, "In place of `actor`: all its conscious non-players roll."] = None
    modifier: RollModifier = 0


@dataclass(kw_only=True)
class Rest(Act):
    """Days of rest, outside any encounter."""

    for_players = False

    days: Annotated[Count, Mark.PLAYER, "How many days; 0 restores only Stamina."] = 1
    care: Annotated[bool, Mark.PLAYER, "Whether someone tends the wounds."] = False


@dataclass(frozen=True, kw_only=True)
class DodgeTerms(Sparse):
    """The circumstances of a dodge, should the target make one."""

    surprise_move: Annotated[DodgeBonus, "The bonus of an unexpected evasion."] = 0
    supporting_skill: Annotated[DodgeBonus, "The bonus of a skill such as acrobatics."] = 0
    armed_opponent: Annotated[
        bool | None, "Whether -2 applies. Null follows the attack, and in Take Hit is yes."
    ] = None
    no_room: Annotated[
        bool | None, Mark.MAP_FACT, "Rules a dodge out. Null leaves it to the map."
    ] = None


@dataclass(kw_only=True)
class HitFields(WithOptions):
    modifier: RollModifier = 0
    defense_modifier: DefenseModifier = 0
    with_: Annotated[
        Literal["weapon", "off_hand", "unarmed"] | None,
        Mark.PLAYER,
        "What strikes. The default is the weapon if there is one.",
    ] = None
    extra_strength: Annotated[Count, Mark.PLAYER, "Levels of extra strength."] = 0
    moves: Annotated[
        dict[UserKey, Annotated[int, Range(0, 10)]],
        Size(0, 100),
        Mark.PLAYER,
        "Levels of moves, by name.",
    ] = field(default_factory=dict)
    distance: Annotated[
        Count | None,
        Mark.PLAYER,
        Mark.MAP_FACT,
        "Cells to the target. Null is as on the map, or else in reach.",
    ] = None
    dodge: Annotated[DodgeTerms, "The circumstances of a dodge."] = DodgeTerms()
    ignore_shield: IgnoreShield = False
    ignore_armor: IgnoreArmor = False


@dataclass(kw_only=True)
class Hit(HitFields):
    """A whole attack: the Hit, any Parry or Dodge, and Take Hit."""

    target: Target


@dataclass(kw_only=True)
class Use(HitFields):
    """A homebrew action. One that is `like` a Hit takes a Hit's fields."""

    action: Annotated[UserKey, Mark.PLAYER, "Its name in `rules.homebrew.actions`."]
    target: Annotated[Id | None, Mark.PLAYER, "The id of its target, if it has one."] = None
    targets: Annotated[Ids, Mark.PLAYER, "The ids of its targets, if it can have several."] = ()
    toward: Toward = None


@dataclass(kw_only=True)
class DamageFields(commands.DamageFields):
    damage_class: Annotated[
        DamageClass | None, Mark.PLAYER, "How many damage dice; with `damage_type`."
    ] = None
    damage_type: Annotated[
        DamageType | None,
        Mark.PLAYER,
        "The damage type. One with no table is read against `impact`.",
    ] = None
    amount: Annotated[
        Harm | None, Mark.PLAYER, "In place of dice, raw damage from the table's own book."
    ] = None
    hit_score: Annotated[
        Modifier | None, Mark.PLAYER, "The attacker's score. A raised guard is rolled against it."
    ] = None
    parry_score: Annotated[
        Modifier | None, Mark.PLAYER, "The score of a parry rolled at the table."
    ] = None
    dodge_score: Annotated[
        Modifier | None, Mark.PLAYER, "The score of a dodge rolled at the table."
    ] = None
    ignore_shield: IgnoreShield = False
    ignore_armor: IgnoreArmor = False
    defense_modifier: DefenseModifier = 0
    dodge: Annotated[DodgeTerms, "The circumstances of a dodge that is yet to be rolled."] = (
        DodgeTerms()
    )


@dataclass(kw_only=True)
class DamageRouteFields(DamageFields):
    """The route has no `dice` by purpose, as a command has."""

    defense_dice: Annotated[commands.GivenFaces | None, "Real dice for the roll of a guard."] = None


@dataclass(kw_only=True)
class Damage(Command, DamageFields):
    """Take Hit: absorbs damage into the target."""

    for_players = True

    target: Target


Attack = Hit | Damage
"""A command that a guard can answer."""


@dataclass(kw_only=True)
class Amounts(commands.Amounts):
    """A number for each field to change."""

    stamina: Annotated[SignedPoints | None, "Stamina."] = None
    body: Annotated[SignedPoints | None, "Body."] = None
    armor: Annotated[SignedPoints | None, "The Resilience of the armour."] = None
    speed_bank: Annotated[SignedPoints | None, "The Speed Bank."] = None
    actions: Annotated[SignedPoints | None, "This round's own action."] = None
    extra_actions: Annotated[SignedPoints | None, "Extra actions."] = None


@dataclass(kw_only=True)
class Settings(commands.Settings, Amounts):
    """A new value for each field to change."""
