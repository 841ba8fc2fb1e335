"""The pieces that sentences are made of."""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from rulekeeper.core.model.events import Bonus

Words = Mapping[str, Any]
"""An event's facts, its `rule`, the map's `layout`, and the names `who` and `other`."""
Template = str | Callable[[Words], str]


class Sentence(NamedTuple):
    """How an event type reads, from its facts and the names `who` and `other`."""

    full: Template
    public: Template | None
    """The sentence without numbers, for an event about a hidden combatant; None says nothing."""


def without_numbers(template: Template) -> Sentence:
    return Sentence(template, template)


_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    """Users' names cannot break a line, drive a terminal or reverse the text around them."""
    return text if text.isprintable() else _CONTROLS.sub(" ", text)


def say(template: Template, words: Words) -> str:
    return one_line(template.format_map(words) if isinstance(template, str) else template(words))


def listed(bonuses: list[Bonus]) -> str:
    """`+3 DEX, +4 Rapier`."""
    return ", ".join([f"{value:+d} {source}" for source, value, _ in bonuses])


def counted(count: int, noun: str) -> str:
    ending = "" if count == 1 else "es" if noun.endswith("x") else "s"
    return f"{count} {noun}{ending}"


def percent(chance: Fraction) -> str:
    """Only what is sure reads as 0% or 100%."""
    return f"{round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)}%"
