"""The builder's races, upbringings and classes."""

from collections.abc import Mapping
from typing import Final, NamedTuple


class Race(NamedTuple):
    size: str
    modifiers: Mapping[str, int]


class CharacterClass(NamedTuple):
    role: str
    flavor: str
    primary: str
    feats: tuple[str, ...]
    """The feats that its role and its flavour give."""


RACES: Final = {
    "human": Race("medium", {}),
    "elf": Race("medium", {"dex": 1, "con": -1}),
    "dwarf": Race("small", {"con": 1, "dex": -1}),
    "orc": Race("large", {"str": 1, "dex": -1}),
    "fey": Race("small", {"dex": 1, "str": -1}),
    "goliath": Race("large", {"str": 1, "con": -1}),
    "goblin": Race("small", {"con": 1, "str": -1}),
}
UPBRINGING_FEATS: Final = {
    "urban": "specialized_training",
    "nomadic": "nomadic_alertness",
    "tribal": "tribal_endurance",
    "sylvan": "light_feet",
    "telluric": "dark_vision",
}

# Each flavour, with its feat.
_WARRIORS: Final = {
    "martial": "exert_authority",
    "survivalist": "rage",
    "scoundrel": "fancy_footwork",
}
_CASTERS: Final = {
    "arcanist": "signature_spell",
    "mechanist": "tool_assisted_casting",
    "naturalist": "focal_connection",
    "musicist": "lyric_resonance",
}
_MYSTICS: Final = {"devout": "effortless_attuning", "mixed": "", "crusader": "divine_smite"}
# A role, its primary attribute and its feat, then its classes in the order of their flavours.
_ROLES: Final = (
    ("melee", "str", "sweep_attack", "fighter berserker swashbuckler", _WARRIORS),
    ("ranged", "dex", "take_aim", "marksman hunter rogue", _WARRIORS),
    ("tank", "con", "improved_taunt", "guardian barbarian scout", _WARRIORS),
    ("erudite", "int", "arcane_casting", "wizard engineer alchemist storyteller", _CASTERS),
    ("intuitive", "wis", "arcane_casting", "mage artificer druid minstrel", _CASTERS),
    ("innate", "cha", "arcane_casting", "sorcerer machinist shaman bard", _CASTERS),
    ("disciple", "div", "divine_channeling", "cleric warlock paladin", _MYSTICS),
    ("adept", "fow", "flurry_of_blows", "sage monk ranger", _MYSTICS),
    ("inspired", "lck", "bountiful_luck", "wanderer wayfarer warden", _MYSTICS),
)
CLASSES: Final = {
    name: CharacterClass(role, flavor, primary, tuple(filter(None, (feat, flavors[flavor]))))
    for role, primary, feat, names, flavors in _ROLES
    for name, flavor in zip(names.split(), flavors, strict=True)
}
