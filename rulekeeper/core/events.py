"""Events are facts. Sentences are made from them only when someone will read them."""

import re
from collections.abc import Callable, Mapping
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


Template = str | Callable[[Mapping[str, Any]], str]


class Sentence(NamedTuple):
    """How an event type reads, from its facts and the names `who` and `other`."""

    full: Template
    discreet: Template | None
    """Its numberless form, for an event that involves a hidden combatant; None says nothing."""


def numberless(template: Template) -> Sentence:
    return Sentence(template, template)


_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    """Users' names cannot break a line, drive a terminal or reverse the text around them."""
    return text if text.isprintable() else _CONTROLS.sub(" ", text)


def say(template: Template, words: Mapping[str, Any]) -> str:
    return one_line(template.format_map(words) if isinstance(template, str) else template(words))


def total_of(bonuses: list[Bonus]) -> int:
    total = 0
    for bonus in bonuses:
        total += bonus[1]
    return total


def listed(bonuses: list[Bonus]) -> str:
    """`+3 DEX, +4 Rapier`."""
    return ", ".join([f"{value:+d} {source}" for source, value, _ in bonuses])


def counted(count: int, noun: str) -> str:
    ending = "" if count == 1 else "es" if noun.endswith("x") else "s"
    return f"{count} {noun}{ending}"
