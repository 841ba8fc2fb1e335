"""Characters from the author's character builder (share strings) and Foundry system (props)."""

from collections.abc import Collection, Mapping
from typing import Any, Final

from rulekeeper.core.errors import invalid
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.state import Combatant, Feat
from rulekeeper.core.names import match, quote, snake_case
from rulekeeper.shattered_wilds.content.edition_2026_02 import EDITION_2026_02
from rulekeeper.shattered_wilds.importing import feats
from rulekeeper.shattered_wilds.importing.equipment import read_equipment
from rulekeeper.shattered_wilds.importing.keys import POINT_KEYS, STATS
from rulekeeper.shattered_wilds.importing.origins import CLASSES, RACES, Race
from rulekeeper.shattered_wilds.importing.props import MAX_PROPS, Props
from rulekeeper.shattered_wilds.model import stats
from rulekeeper.shattered_wilds.model.edition import Edition
from rulekeeper.shattered_wilds.model.state import MAX_LEVEL

_FULL: Final = -1
"""What a sheet gives for a pool that is at its maximum."""


def read_character(props: Props, combatant_id: str | None, edition: Edition) -> dict[str, Any]:
    """A combatant as JSON that has yet to be validated. Its points may exceed their maxima."""
    if not any(props.text(key) for key in ("name", "level", "race", "class", *STATS)):
        raise invalid(
            "There is no character here: it has no name, race, class or stats. "
            "If it was pasted, it may be incomplete."
        )
    name = props.text("name")
    level = props.number("Level", 0, 0, MAX_LEVEL)
    race = RACES[props.name("race", "human")]
    _warn_of_edition(props, edition, race.size)
    held_feats = feats.read_feats(props, level)
    return {
        "id": combatant_id or name or "character",
        "name": name or None,
        "level": level,
        "size": race.size,
        "primary": CLASSES[props.name("class", "fighter")].primary,
        "stats": _read_stats(props, level, race, held_feats),
        "trained": [skill for skill in stats.SKILLS if props.number(skill, 0, 0, 500)],
        "feats": to_json(held_feats),
        "equipment": read_equipment(props),
        "conditions": _read_conditions(props, edition.conditions),
        **_read_consequences(props),
        **_read_points(props),
    }


def warnings_for(props: Props, combatant: Combatant, spells: Collection[str]) -> list[str]:
    """Every warning, once `combatant` has been validated and its points cut to their maxima."""
    feats.warn_of_signature_spell(props, combatant.feats, spells)
    cuts = [
        f"{POINT_KEYS[pool]} is {points}, above the maximum; it is taken as {kept}."
        for pool, points in _read_points(props).items()
        if (kept := getattr(combatant, pool)) < points
    ]
    return list(dict.fromkeys(cuts + props.warnings))[:MAX_PROPS]


def _warn_of_edition(props: Props, edition: Edition, size: str) -> None:
    builder = EDITION_2026_02
    if edition is builder:
        return
    change = edition.size_movement.get(size, 0) - builder.size_movement.get(size, 0)
    movement = f", in which being {size} is {change:+} to Movement" if change else ""
    props.warn(
        f"The builder's release 0.2.15 follows edition {builder.name}, but this sheet is read "
        f"under {edition.name}{movement}. To match it, set rules.edition to {builder.name}."
    )


def _read_stats(props: Props, level: int, race: Race, held: list[Feat]) -> dict[str, int]:
    """The final modifiers, from the points that the sheet spends on each stat."""
    inherent = _inherent_modifiers(props, race, held)
    base: dict[str | None, int] = {None: min(stats.base_of_level(level), level)}
    inherited: dict[str | None, int] = {None: 0}
    for stat in STATS:
        parent, points = stats.PARENT[stat], props.number(stat, 0, 0, 500)
        own = base[parent] + (stats.divide_up(points, 2) if stat in stats.ATTRIBUTES_OF else points)
        is_skill = parent in stats.SKILLS_OF
        base[stat] = own if is_skill else min(own, level)
        inherited[stat] = inherited[parent] + inherent[stat]
    return {stat: base[stat] + inherited[stat] for stat in STATS}


def _inherent_modifiers(props: Props, race: Race, held: list[Feat]) -> dict[str, int]:
    inherent = dict.fromkeys(STATS, 0) | dict(race.modifiers)
    inherent[props.name("upbringing.plus", "int")] += 1
    inherent[props.name("upbringing.minus", "wis")] -= 1
    inherent[CLASSES[props.name("class", "fighter")].primary] += 1
    for skill in filter(None, map(feats.specialized_skill, held)):
        for sibling in stats.SKILLS_OF[str(stats.PARENT[skill])]:
            inherent[sibling] += 1 if sibling == skill else -1
    return inherent


def _read_points(props: Props) -> dict[str, int]:
    points = {pool: props.number(key, _FULL, _FULL, 1000) for pool, key in POINT_KEYS.items()}
    return {pool: left for pool, left in points.items() if left != _FULL}


def _read_conditions(props: Props, rows: Mapping[str, Any]) -> list[dict[str, Any]]:
    """`rows` are the edition's conditions, by name."""
    conditions = {}
    for written, rank in props.ranked("conditions"):
        name = match(written, rows)
        if name is None:
            props.warn(f"This edition has no condition {quote(written)}; it is kept as custom.")
        elif rows[name].derived:
            props.warn(f"{quote(written)} follows from the points, and is not stored.")
            continue
        key = name or written
        conditions[key] = {"name": key, "rank": rank or None, "custom": not name}
    return list(conditions.values())


def _read_consequences(props: Props) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for written, rank in props.ranked("consequences"):
        name = snake_case(written)
        if name == "death":
            fields["dead"] = True
        elif name in ("exhaustion", "poisoned"):
            fields[name] = rank
        else:
            props.warn(f"The consequence {quote(written)} is not applied.")
    return fields
