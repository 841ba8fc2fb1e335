"""A sheet's current points, conditions and consequences."""

from collections.abc import Mapping
from typing import Any, Final

from rulekeeper.core.names import match, quote, snake_case
from rulekeeper.shattered_wilds.importing.keys import POINT_KEYS
from rulekeeper.shattered_wilds.importing.props import Props

_FULL: Final = -1


def read_points(props: Props) -> dict[str, int]:
    points = {pool: props.number(key, _FULL, _FULL, 1000) for pool, key in POINT_KEYS.items()}
    return {pool: left for pool, left in points.items() if left != _FULL}


def read_conditions(props: Props, rows: Mapping[str, Any]) -> list[dict[str, Any]]:
    """`rows` are the edition's conditions, by name."""
    conditions = {}
    for written, rank in props.ranked("conditions"):
        name = match(written, rows)
        if name is None:
            props.warn(f"This edition has no condition {quote(written)}; it is kept as custom.")
        elif rows[name].derived:
            props.warn(f"{quote(written)} follows from the points, and is not stored.")
            continue
        conditions[name or written] = {
            "name": name or written,
            "rank": rank or None,
            "custom": not name,
        }
    return list(conditions.values())


def read_consequences(props: Props) -> dict[str, Any]:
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
