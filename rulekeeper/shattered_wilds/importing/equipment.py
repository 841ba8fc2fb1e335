"""A sheet's items, as the builder writes them today and as it did until December 2025."""

import json
from typing import Any, Final

from rulekeeper.core.errors import invalid
from rulekeeper.core.names import quote, snake_case
from rulekeeper.shattered_wilds.importing.props import Props

Json = dict[str, Any]

_MODE_OF_ITEM_TYPE: Final = {
    "weapon": "WeaponMode",
    "armor": "ArmorMode",
    "shield": "ShieldMode",
    "arcane focus": "ArcaneComponentMode",
}
_MALFORMED: Final = (ValueError, TypeError, KeyError, AttributeError, RecursionError)


def read_equipment(props: Props) -> list[Json]:
    try:
        sources = _parsed(props.text("equipment", "[]"))
        all_equipped = not any("isEquipped" in source for source in sources)
        items = [_item(props, source, all_equipped) for source in sources]
    except _MALFORMED:
        detail = "equipment should be a JSON list of items, each with a name and its modes."
        raise invalid(detail) from None
    if items and all_equipped:
        props.warn("The sheet does not say which items are equipped, so all of them are.")
    return items


def _parsed(text: str) -> list[Json]:
    entries = json.loads(text)
    if not isinstance(entries, list):
        raise TypeError
    sources = [json.loads(entry) if isinstance(entry, str) else entry for entry in entries]
    # An escape in this inner JSON can be half a surrogate pair, which no reply could hold.
    json.dumps(sources, ensure_ascii=False).encode()
    return sources


def _modes(source: Json) -> list[Json]:
    """An older item has one `itemType`, and unless it is a weapon is its own only mode."""
    item_type = source.get("itemType", "other")
    if item_type == "other":
        return source.get("modes") or []
    kind = _MODE_OF_ITEM_TYPE.get(item_type, item_type)
    return [{"__type": kind, **mode} for mode in source.get("modes", [source])]


def _figure(mode: Json, key: str) -> Any:
    """Older items hold plain numbers where newer ones hold `{value}`."""
    figure = mode.get(key)
    return (figure["value"] if figure else None) if isinstance(figure, dict) else figure


def _item(props: Props, source: Json, all_equipped: bool) -> Json:
    traits = [snake_case(trait) for trait in source.get("traits") or ()]
    item: Json = {
        "name": source["name"],
        "equipped": source.get("isEquipped", all_equipped),
        "traits": ["reload" if trait == "reloadable" else trait for trait in traits],
        "attacks": [],
    }
    for mode in _modes(source):
        if left_out := _add_mode(item, mode):
            props.warn(f"{left_out} of {quote(source['name'])} is not applied.")
    return item


def _add_mode(item: Json, mode: Json) -> str | None:
    """Returns the part of the mode that an item has no place for."""
    kind, bonus = mode["__type"], _figure(mode, "bonus")
    if kind == "WeaponMode":
        reach = _figure(mode, "range") or 1
        item["attacks"].append({"kind": mode["type"], "bonus": bonus, "range": reach})
    elif kind in ("ArmorMode", "ShieldMode"):
        field = "armor" if kind == "ArmorMode" else "shield"
        replaces = field in item
        item[field] = bonus
        if field == "armor":
            item["dex_penalty"] = abs(_figure(mode, "dexPenalty") or 0)
        if replaces:
            return f"An earlier {kind}"
    elif kind == "ArcaneComponentMode":
        return _add_component(item, mode, bonus or 0)
    else:
        return f"The mode {quote(kind)}"
    return "The cost of use" if mode.get("costs") else None


def _add_component(item: Json, mode: Json, bonus: int) -> str | None:
    """An older `arcane focus` names no kind, and has its cost as `spCost`."""
    if "component" in item:
        return f"The further {bonus:+} to casting"
    costs = mode.get("costs") or ()
    in_sp = [cost["amount"] for cost in costs if cost["resource"] == "SpiritPoint"]
    sp = sum(in_sp) + (mode.get("spCost") or 0)
    item["component"] = {"kind": mode.get("component", "focal"), "bonus": bonus, "sp": sp}
    return "The cost of use" if len(in_sp) < len(costs) else None
