"""Characters from the author's character builder (share strings) and Foundry system (props)."""

from collections.abc import Collection
from typing import Any

from rulekeeper.core.errors import invalid
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.state import Combatant
from rulekeeper.shattered_wilds.content.edition_2026_02 import EDITION_2026_02
from rulekeeper.shattered_wilds.importing import circumstances, feats
from rulekeeper.shattered_wilds.importing.equipment import read_equipment
from rulekeeper.shattered_wilds.importing.keys import POINT_KEYS, STATS
from rulekeeper.shattered_wilds.importing.origins import CLASSES, RACES
from rulekeeper.shattered_wilds.importing.props import MAX_PROPS, Props
from rulekeeper.shattered_wilds.importing.stats import read_stats, read_trained
from rulekeeper.shattered_wilds.model.edition import Edition
from rulekeeper.shattered_wilds.model.state import MAX_LEVEL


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
        "stats": read_stats(props, level, race, held_feats),
        "trained": read_trained(props),
        "feats": to_json(held_feats),
        "equipment": read_equipment(props),
        "conditions": circumstances.read_conditions(props, edition.conditions),
        **circumstances.read_consequences(props),
        **circumstances.read_points(props),
    }


def warnings_for(props: Props, combatant: Combatant, spells: Collection[str]) -> list[str]:
    """Every warning, once `combatant` has been validated and its points cut to their maxima."""
    feats.warn_of_signature_spell(props, combatant.feats, spells)
    cuts = [
        f"{POINT_KEYS[pool]} is {points}, above the maximum; it is taken as {kept}."
        for pool, points in circumstances.read_points(props).items()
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
