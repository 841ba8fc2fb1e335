"""The shapes of Shattered Wilds' own kinds of homebrew."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from rulekeeper.core.model import homebrew
from rulekeeper.core.model.effects import Amounts
from rulekeeper.core.model.homebrew import (
    ActionFields,
    Area,
    HomebrewEntry,
    HomebrewFeat,
    HomebrewOf,
)
from rulekeeper.core.model.map import ZoneKind
from rulekeeper.core.model.shapes import Count, Modifier, Positive, Range, Size, UserKey
from rulekeeper.shattered_wilds.model.equipment import WeaponAttack
from rulekeeper.shattered_wilds.model.spells import School
from rulekeeper.shattered_wilds.model.stats import Stat


@dataclass(frozen=True, kw_only=True)
class HomebrewItem(HomebrewFeat):
    """An item that its name can stand for. Its effects apply while it is equipped."""

    attacks: Annotated[tuple[WeaponAttack, ...], Size(0, 10), "Its attacks, if a weapon."] = ()
    traits: Annotated[tuple[UserKey, ...], Size(0, 20), "Its traits."] = ()
    armor: Annotated[Count, "Added to Body defence."] = 0
    dex_penalty: Annotated[Count, "Taken off DEX and its skills while it is worn."] = 0
    shield: Annotated[Count, "What Shield Block adds; 0 if it is not a shield."] = 0


@dataclass(frozen=True, kw_only=True)
class HomebrewAction(ActionFields):
    """An action for the `use` command. What is left out is as in the action that it is `like`."""

    like: Annotated[
        UserKey | None, "The action that it copies. With none, it is a check or only its effects."
    ] = None
    cost: Annotated[Amounts | None, "What it costs. With no `like`, the default is 1 AP."] = None
    traits: Annotated[
        Annotated[tuple[UserKey, ...], Size(0, 10)] | None, "Its traits, such as `concentrate`."
    ] = None
    stat: Annotated[Stat | None, "What it rolls. An attack that names one uses no weapon."] = None
    against: Annotated[Stat | None, "What resists it, in place of Body defence or a DC."] = None
    dc: Annotated[Modifier | None, "The DC of its check."] = None
    bonus: Annotated[Modifier | None, "What it adds to its roll."] = None
    pool: Annotated[Literal["vp", "fp", "sp"] | None, "What it damages or restores."] = None
    amount: Annotated[Count | None, "How much, before any Shifts."] = None
    inflicts: Annotated[UserKey | None, "For an attack, the condition that a hit gives."] = None
    damage_type: Annotated[UserKey | None, "The type of its damage, in place of the weapon's."] = (
        None
    )


@dataclass(frozen=True, kw_only=True)
class HomebrewSpell(HomebrewEntry):
    """A spell for the `cast` command. With no `pool`, `zone` or effects it is only reported."""

    school: Annotated[School, "Its school."]
    modifier: Annotated[Modifier, "The sum of its augmentations."] = 0
    per_hex: Annotated[Modifier | None, "Its own price for each hex, the first included."] = None
    against: Annotated[
        Stat | None, "The realm that defends against it, or the skill that resists."
    ] = None
    helpful: Annotated[bool, "Whether allies decline to resist it. If not, it is an attack."] = (
        False
    )
    pool: Annotated[Literal["vp", "fp", "sp"] | None, "What it damages, by 1 for each Shift."] = (
        None
    )
    amount: Annotated[Count, "The damage besides that."] = 1
    damage_type: Annotated[UserKey | None, "The type of that damage."] = None
    area: Annotated[Area | None, "It reaches all in this area, which starts at the caster."] = None
    held: Annotated[bool, "Whether it is held. The conditions that it gives end with it."] = False
    radius: Annotated[int, Range(0, 12), "It reaches everyone so many hexes from a point."] = 0
    zone: Annotated[ZoneKind | None, "The terrain that it leaves in its area."] = None
    zone_turns: Annotated[Positive | None, "How many rounds that lasts; null is for good."] = None


@dataclass(frozen=True, kw_only=True)
class Homebrew(homebrew.Homebrew):
    """The table's own conditions, feats, items, actions and spells, by name."""

    items: Annotated[HomebrewOf[HomebrewItem], "New items."] = field(default_factory=dict)
    actions: Annotated[
        HomebrewOf[HomebrewAction], "New actions. One with a built-in action's name replaces it."
    ] = field(default_factory=dict)
    spells: Annotated[HomebrewOf[HomebrewSpell], "New spells."] = field(default_factory=dict)
