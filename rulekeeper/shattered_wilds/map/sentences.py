"""How the map's events read."""

from typing import Final

from rulekeeper.core.text.phrases import Words, counted, without_numbers

_COVER_CAUSES: Final = {
    "creature": "a creature is in the way",
    "low": "a low obstacle is in the way",
    "wall": "they are next to a wall",
}
_REACTIONS: Final = {
    "flankers": "to Flank",
    "taunters": "to Taunt",
    "distracters": "to Distract",
    "threatened_by": "for an Opportunity Attack",
}


def _from_map(e: Words) -> str:
    field, value = e["field"], e["value"]
    if field in _REACTIONS:
        *others, last = e["names"]
        who = f"{', '.join(others)} and {last} are" if others else f"{last} is"
        return f"{who} placed {_REACTIONS[field]}."
    # A spell may be measured to a cell, or to the farthest of several targets.
    target = e.get("measured_to") or e.get("other")
    if field == "distance":
        return f"{target} is {counted(value, e['unit'])} away."
    if field == "height":
        return f"{e['other']} is {counted(abs(value), 'level')} {'up' if value > 0 else 'down'}."
    if field == "cover":
        why = _COVER_CAUSES.get(e["cause"]) or f"walls block {counted(e['rays'], 'ray')} of sight"
        return f"{target} has {value} cover: {why}."
    if field == "unseen":
        return f"An ally cannot see {e['who']}."
    return f"{e['who']} can see {e['other']}, which intensifies the fear."


MAP_SENTENCES: Final = {
    "from_map": without_numbers(_from_map),
    "token_left": without_numbers(
        "No destination is given, so {who} keeps their place on the map."
    ),
}
