"""Characters from the author's character builder (share strings) and Foundry system (props)."""

import base64
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, Final, NamedTuple

from rulekeeper.core.errors import invalid
from rulekeeper.core.names import fold, match, quote, squash, unknown
from rulekeeper.core.state import MAX_CONDITIONS
from rulekeeper.shattered_wilds.state import MAX_LEVEL
from rulekeeper.shattered_wilds.stats import (
    ATTRIBUTES_OF,
    OLDER_SKILLS,
    PARENT,
    SKILLS_OF,
    base_of_level,
    divide_up,
)


class Race(NamedTuple):
    size: str
    modifiers: Mapping[str, int]


RACES: Final = {
    "human": Race("medium", {}),
    "elf": Race("medium", {"dex": 1, "con": -1}),
    "dwarf": Race("small", {"con": 1, "dex": -1}),
    "orc": Race("large", {"str": 1, "dex": -1}),
    "fey": Race("small", {"dex": 1, "str": -1}),
    "goliath": Race("large", {"str": 1, "con": -1}),
    "goblin": Race("small", {"con": 1, "str": -1}),
}
_CLASSES_BY_ATTRIBUTE: Final = {
    "str": "fighter berserker swashbuckler",
    "dex": "marksman hunter rogue",
    "con": "guardian barbarian scout",
    "int": "wizard engineer alchemist storyteller",
    "wis": "mage artificer druid minstrel",
    "cha": "sorcerer machinist shaman bard",
    "div": "cleric warlock paladin",
    "fow": "sage monk ranger",
    "lck": "wanderer wayfarer warden",
}
CLASSES: Final = {c: stat for stat, names in _CLASSES_BY_ATTRIBUTE.items() for c in names.split()}
POINT_KEYS: Final = {
    "vp": "VitalityPoint",
    "fp": "FocusPoint",
    "sp": "SpiritPoint",
    "ap": "ActionPoint",
    "heroism": "HeroismPoint",
}
_STATS: Final = [stat for stat in PARENT if stat not in OLDER_SKILLS]
_SKILLS: Final = [skill for skills in SKILLS_OF.values() for skill in skills]
_FULL: Final = -1
MAX_PROPS: Final = 1000


class Imported(NamedTuple):
    combatant: dict[str, Any]
    """As JSON that has yet to be validated. Its points may exceed their maxima."""
    warnings: list[str]


def decode_share_string(share_string: str) -> list[tuple[str, str]]:
    """The `key: value` lines. White space from a wrapped paste is ignored."""
    packed = "".join(share_string.split()).lstrip("\ufeff").rstrip("=")
    try:
        text = base64.b64decode(packed + "=" * (-len(packed) % 4), validate=True).decode(
            "utf-8-sig"
        )
    except ValueError:
        raise invalid("This is not a share string: it should be base64 of UTF-8 text.") from None
    lines = (line.partition(":") for line in text.split("\n"))
    return [(key, value) for key, colon, value in lines if colon]


class _Props:
    """Keys are read without regard to case, and with Foundry's underscores as dots."""

    def __init__(self, pairs: list[tuple[str, str]]) -> None:
        if len(pairs) > MAX_PROPS:
            raise invalid(f"The character has {len(pairs):,} keys; the limit is {MAX_PROPS:,}.")
        self.values: dict[str, str] = {}
        for written, raw in pairs:
            key, value = written.strip().lower().replace("_", "."), raw.strip()
            if value and self.values.setdefault(key, value) != value:
                raise invalid(f"{quote(written.strip())} is given twice, with different values.")

    def text(self, key: str, default: str = "") -> str:
        return self.values.get(key.lower(), default)

    def number(self, key: str, default: int, low: int, high: int) -> int:
        return _integer(key, self.text(key, str(default)), low, high)

    def name(self, key: str, default: str, known: Mapping[str, Any]) -> str:
        written = self.text(key, default)
        if (name := match(written, known)) is None:
            raise invalid(unknown(key, written, known))
        return name

    def ranked(self, key: str) -> Iterator[tuple[str, int]]:
        entries = list(filter(str.strip, self.text(key).split(",")))
        if len(entries) > MAX_CONDITIONS:
            raise invalid(f"{key} has {len(entries):,} entries; the limit is {MAX_CONDITIONS}.")
        for entry in entries:
            name, _, rank = entry.partition(":")
            yield name.strip(), _integer(f"The rank of {quote(name)}", rank.strip() or "0", 0, 1000)


def _integer(what: str, text: str, low: int, high: int) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", text) or not low <= int(text) <= high:
        raise invalid(f"{what} should be a whole number from {low} to {high}, not {quote(text)}.")
    return int(text)


def import_character(
    pairs: list[tuple[str, str]], combatant_id: str | None, conditions: Mapping[str, Any]
) -> Imported:
    """`conditions` are the edition's rows, by name."""
    props = _Props(pairs)
    if not any(props.text(key) for key in ("name", "level", "race", "class", *_STATS)):
        raise invalid("There is no character here: it has no name, race, class or stats.")
    warnings: list[str] = []
    level = props.number("Level", 0, 0, MAX_LEVEL)
    race = RACES[props.name("race", "human", RACES)]
    name = props.text("name")
    combatant: dict[str, Any] = {
        "id": combatant_id or name or "character",
        "name": name or None,
        "level": level,
        "size": race.size,
        "stats": _stats(props, level, race, warnings),
        "equipment": _equipment(props.text("equipment", "[]"), warnings),
        "conditions": _conditions(props, conditions, warnings),
        **_consequences(props, warnings),
    }
    for pool, key in POINT_KEYS.items():
        if (points := props.number(key, _FULL, _FULL, 1000)) != _FULL:
            combatant[pool] = points
    return Imported(combatant, list(dict.fromkeys(warnings))[:MAX_PROPS])


def _stats(props: _Props, level: int, race: Race, warnings: list[str]) -> dict[str, int]:
    inherent = dict.fromkeys(_STATS, 0) | dict(race.modifiers)
    inherent[props.name("upbringing.plus", "int", inherent)] += 1
    inherent[props.name("upbringing.minus", "wis", inherent)] -= 1
    inherent[CLASSES[props.name("class", "fighter", CLASSES)]] += 1
    for key, value in props.values.items():
        if key.startswith("feat."):
            feat, _, parameter = value.partition("#")
            skill = match(parameter, _SKILLS) if squash(feat) == "skillspecialization" else None
            if skill is None:
                warnings.append(f"The feat {quote(value)} is not applied.")
                continue
            for sibling in SKILLS_OF[str(PARENT[skill])]:
                inherent[sibling] += 1 if sibling == skill else -1

    base: dict[str | None, int] = {None: min(base_of_level(level), level)}
    inherited: dict[str | None, int] = {None: 0}
    for stat in _STATS:
        parent, points = PARENT[stat], props.number(stat, 0, 0, 500)
        own = base[parent] + (divide_up(points, 2) if stat in ATTRIBUTES_OF else points)
        base[stat] = own if stat in _SKILLS else min(own, level)
        inherited[stat] = inherited[parent] + inherent[stat]
    return {stat: base[stat] + inherited[stat] for stat in _STATS}


def _conditions(props: _Props, rows: Mapping[str, Any], warnings: list[str]) -> list[Any]:
    conditions = {}
    for written, rank in props.ranked("conditions"):
        name = match(written, rows)
        if name is None:
            warnings.append(
                f"This edition has no condition {quote(written)}; it is kept as custom."
            )
        elif rows[name].derived:
            warnings.append(f"{quote(written)} follows from the points, and is not stored.")
            continue
        conditions[name or written] = {
            "name": name or written,
            "rank": rank or None,
            "custom": not name,
        }
    return list(conditions.values())


def _consequences(props: _Props, warnings: list[str]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for written, rank in props.ranked("consequences"):
        name = fold(written)
        if name == "death":
            fields["dead"] = True
        elif name in ("exhaustion", "poisoned"):
            fields[name] = rank
        else:
            warnings.append(f"The consequence {quote(written)} is not applied.")
    return fields


def _equipment(text: str, warnings: list[str]) -> list[dict[str, Any]]:
    try:
        entries = json.loads(text)
        if not isinstance(entries, list):
            raise TypeError
        items = [json.loads(entry) if isinstance(entry, str) else entry for entry in entries]
        # An escape in this inner JSON can be half a surrogate pair, which no reply could hold.
        json.dumps(items, ensure_ascii=False).encode()
        return [_item(item, warnings) for item in items]
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        detail = "equipment should be a JSON list of items, each with a name and its modes."
        raise invalid(detail) from None


def _item(source: dict[str, Any], warnings: list[str]) -> dict[str, Any]:
    traits = [fold(trait) for trait in source.get("traits") or ()]
    item: dict[str, Any] = {
        "name": source["name"],
        "equipped": source.get("isEquipped", False),
        "traits": ["reload" if trait == "reloadable" else trait for trait in traits],
        "attacks": [],
    }
    for mode in source.get("modes") or ():
        kind = mode["__type"]
        if kind == "WeaponMode":
            reach = (mode.get("range") or {}).get("value") or 1
            item["attacks"].append(
                {"kind": mode["type"], "bonus": mode["bonus"]["value"], "range": reach}
            )
        elif kind == "ArmorMode":
            item["armor"] = mode["bonus"]["value"]
            item["dex_penalty"] = abs((mode.get("dexPenalty") or {}).get("value", 0))
        elif kind == "ShieldMode":
            item["shield"] = mode["bonus"]["value"]
        elif kind != "ArcaneComponentMode":
            warnings.append(f"The mode {quote(kind)} of {quote(source['name'])} is not applied.")
    return item
