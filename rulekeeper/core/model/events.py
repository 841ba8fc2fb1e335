"""Events are facts. Sentences are made from them only when someone will read them."""

from typing import Any, NamedTuple

Bonus = tuple[str, int, str]
"""One modifier of a roll: its source, its value and the id of the rule that grants it."""


class Event(NamedTuple):
    type: str
    rule: str
    who: str | None
    other: str | None
    """Someone else who is named, or whose numbers the facts give away."""
    facts: dict[str, Any]
    also: list[str]
    """Ids of further rules that shaped it."""


def total_of(bonuses: list[Bonus]) -> int:
    total = 0
    for bonus in bonuses:
        total += bonus[1]
    return total
