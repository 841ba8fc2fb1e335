"""The keys that a sheet can have, as the builder spells them."""

from typing import Final

from rulekeeper.shattered_wilds.importing.origins import CLASSES, RACES, UPBRINGING_FEATS
from rulekeeper.shattered_wilds.model.stats import LABEL, OLDER_SKILLS, PARENT

STATS: Final = [stat for stat in PARENT if stat not in OLDER_SKILLS]
POINT_KEYS: Final = {
    "vp": "VitalityPoint",
    "fp": "FocusPoint",
    "sp": "SpiritPoint",
    "ap": "ActionPoint",
    "heroism": "HeroismPoint",
}
NUMBER_KEYS: Final = ("Level", *(LABEL[stat] for stat in STATS), *POINT_KEYS.values())
NAMED_KEYS: Final = {
    "race": list(RACES),
    "class": list(CLASSES),
    "upbringing": list(UPBRINGING_FEATS),
    "upbringing.plus": STATS,
    "upbringing.minus": STATS,
}
LIST_KEYS: Final = ("conditions", "consequences")
READ_KEYS: Final = ("name", "equipment", *NUMBER_KEYS, *NAMED_KEYS, *LIST_KEYS)
FEAT_PREFIXES: Final = ("feat.", "core.")
OTHER_CIRCUMSTANCES: Final = "otherCircumstances"
PROSE_KEYS: Final = frozenset(
    {"backstory", "notes", "calling", "vice", "aversion", "tenet", "leanings", "protean"}
)
"""The keys of free text about the character, which no rule reads."""

_SPELLINGS: Final = {key.lower(): key for key in READ_KEYS}


def folded(written: str) -> str:
    """The key in lower case, with dots for Foundry's underscores."""
    return written.strip().lower().replace("_", ".")


def spelling(written: str) -> str | None:
    """The builder's spelling of a key that the import reads; None for any other key."""
    key = folded(written)
    if key.startswith(FEAT_PREFIXES):
        prefix, _, rest = written.strip().replace("_", ".").partition(".")
        return f"{prefix.lower()}.{rest}"
    return _SPELLINGS.get(key)


def is_prose(written: str) -> bool:
    return folded(written).partition(".")[0] in PROSE_KEYS
