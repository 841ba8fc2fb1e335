"""The tree of stats: three realms, nine attributes and their skills."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Final

from rulekeeper.core.model.shapes import Names

ATTRIBUTES_OF: Final = {
    "body": ("str", "dex", "con"),
    "mind": ("int", "wis", "cha"),
    "soul": ("div", "fow", "lck"),
}
SKILLS_OF: Final = {
    "str": ("muscles", "stance", "lift"),
    "dex": ("finesse", "evasiveness", "agility"),
    "con": ("toughness", "stamina", "resilience"),
    "int": ("iq", "knowledge", "memory"),
    "wis": ("perception", "awareness", "intuition"),
    "cha": ("speechcraft", "presence", "empathy"),
    "div": ("devotion", "aura", "attunement"),
    "fow": ("discipline", "tenacity", "resolve"),
    "lck": ("karma", "fortune", "serendipity"),
}
SKILLS: Final = tuple(skill for skills in SKILLS_OF.values() for skill in skills)
OLDER_SKILLS: Final = {"charm": "cha", "appearance": "cha", "faith": "div", "gambling": "lck"}

PARENT: Final[dict[str, str | None]] = {
    **dict.fromkeys(ATTRIBUTES_OF),
    **{child: parent for parent, kin in (ATTRIBUTES_OF | SKILLS_OF).items() for child in kin},
    **OLDER_SKILLS,
}
"""Every stat, each after its parent."""

LABEL: Final = {
    stat: stat.upper() if stat in SKILLS_OF or stat == "iq" else stat.title() for stat in PARENT
}
HAMPERED_BY_ARMOR: Final = frozenset({"dex", *SKILLS_OF["dex"]})
POOL_OF: Final = {"body": "vp", "mind": "fp", "soul": "sp"}

Stat = Annotated[str, Names(tuple(PARENT))]
Attribute = Annotated[str, Names(tuple(SKILLS_OF))]
Skill = Annotated[str, Names((*SKILLS, *OLDER_SKILLS))]
Realm = Annotated[str, Names(tuple(ATTRIBUTES_OF))]


def divide_up(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)


def base_of_level(level: int) -> int:
    return divide_up(level, 4)


@lru_cache(maxsize=512)
def complete(level: int, given: tuple[tuple[str, int], ...]) -> Mapping[str, int]:
    """Every stat: an omitted one equals its parent, and an omitted realm follows the level."""
    stats = dict(given)
    for stat, parent in PARENT.items():
        stats.setdefault(stat, stats[parent] if parent else base_of_level(level))
    return stats
