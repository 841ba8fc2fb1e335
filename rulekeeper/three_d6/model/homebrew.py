"""The shapes of the 3d6 game's own kinds of homebrew."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from rulekeeper.core.model import homebrew
from rulekeeper.core.model.effects import Amounts
from rulekeeper.core.model.homebrew import ActionFields, HomebrewFeat, HomebrewOf
from rulekeeper.core.model.shapes import Modifier, UserKey
from rulekeeper.three_d6.model.state import DamageClass, DamageType, Shield, Stat, Weapon


@dataclass(frozen=True, kw_only=True)
class HomebrewItem(HomebrewFeat):
    """A weapon or a shield that its name can stand for. Its effects apply while it is held."""

    weapon: Annotated[Weapon | None, "Its figures as a weapon."] = None
    shield: Annotated[Shield | None, "Its figures as a shield."] = None


@dataclass(frozen=True, kw_only=True)
class HomebrewAction(ActionFields):
    """An action for the `use` command: an attack, a check, or only its effects."""

    like: Annotated[Literal["hit"] | None, "`hit` makes it an attack."] = None
    cost: Annotated[
        Amounts | None, "What it costs. The default is 1 of `actions`, and a Hit's Stamina."
    ] = None
    stat: Annotated[Stat | None, "What it rolls against. An attack's default is Agility."] = None
    skill: Annotated[UserKey | None, "A skill to add, in place of any weapon's."] = None
    bonus: Annotated[Modifier | None, "What it adds to the target of its roll."] = None
    damage_class: Annotated[DamageClass | None, "An attack that has one uses no weapon."] = None
    damage_type: Annotated[
        DamageType | None, "An attack's damage type, in place of the weapon's."
    ] = None
    inflicts: Annotated[UserKey | None, "The condition that an attack gives if it lands."] = None


@dataclass(frozen=True, kw_only=True)
class Homebrew(homebrew.Homebrew):
    """The table's own conditions, feats, items and actions, by name."""

    items: Annotated[HomebrewOf[HomebrewItem], "New items."] = field(default_factory=dict)
    actions: Annotated[
        HomebrewOf[HomebrewAction], "New actions. One with a built-in action's name replaces it."
    ] = field(default_factory=dict)
