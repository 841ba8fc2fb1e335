"""From the points that a sheet spends to final modifiers."""

from rulekeeper.core.model.state import Feat
from rulekeeper.shattered_wilds.importing.feats import specialized_skill
from rulekeeper.shattered_wilds.importing.keys import STATS
from rulekeeper.shattered_wilds.importing.origins import CLASSES, Race
from rulekeeper.shattered_wilds.importing.props import Props
from rulekeeper.shattered_wilds.model.stats import (
    ATTRIBUTES_OF,
    PARENT,
    SKILLS,
    SKILLS_OF,
    base_of_level,
    divide_up,
)


def read_stats(props: Props, level: int, race: Race, feats: list[Feat]) -> dict[str, int]:
    inherent = _inherent_modifiers(props, race, feats)
    base: dict[str | None, int] = {None: min(base_of_level(level), level)}
    inherited: dict[str | None, int] = {None: 0}
    for stat in STATS:
        parent, points = PARENT[stat], props.number(stat, 0, 0, 500)
        own = base[parent] + (divide_up(points, 2) if stat in ATTRIBUTES_OF else points)
        is_skill = parent in SKILLS_OF
        base[stat] = own if is_skill else min(own, level)
        inherited[stat] = inherited[parent] + inherent[stat]
    return {stat: base[stat] + inherited[stat] for stat in STATS}


def read_trained(props: Props) -> list[str]:
    return [skill for skill in SKILLS if props.number(skill, 0, 0, 500)]


def _inherent_modifiers(props: Props, race: Race, feats: list[Feat]) -> dict[str, int]:
    inherent = dict.fromkeys(STATS, 0) | dict(race.modifiers)
    inherent[props.name("upbringing.plus", "int")] += 1
    inherent[props.name("upbringing.minus", "wis")] -= 1
    inherent[CLASSES[props.name("class", "fighter")].primary] += 1
    for skill in filter(None, map(specialized_skill, feats)):
        for sibling in SKILLS_OF[str(PARENT[skill])]:
            inherent[sibling] += 1 if sibling == skill else -1
    return inherent
