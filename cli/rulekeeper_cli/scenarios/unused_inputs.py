"""Dice and answers that no rule used, a sign that a step does not test what its author meant."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, Final

from rulekeeper.core.names import match, quote, unknown
from rulekeeper_cli.scenarios.known_names import KnownNames
from rulekeeper_cli.source_locations import Finding, Node

_NOT_BOOLEANS: Final = ("yes", "no", "on", "off", "y", "n", "true", "false")


def unused_dice(command: Node, actual: Mapping[str, Any]) -> Iterator[Finding]:
    for unused in actual.get("unused_dice", ()):
        who, key = unused["who"], unused["key"]
        cause = f"Unused dice: no rule asked {quote(who)} to roll {quote(key)}."
        if "dice" in actual:
            rolled = (f"{name}.{roll}" for name, rolls in actual["dice"].items() for roll in rolls)
            cause += f" Rolled: {', '.join(rolled) or 'nothing'}."
        yield _as_written(command.at("dice").at(who), key).finding(cause)


def misspelt_choices(
    command: Node, actual: Mapping[str, Any], ids: Collection[str], words: KnownNames
) -> Iterator[Finding]:
    """Reports the unused choices that name an unknown combatant, decision or answer."""
    for unused in actual.get("unused_choices", ()):
        who, key = unused["who"], unused["key"]
        answer = _as_written(command.at("choices").at(who), key)
        if cause := next(_misspellings(who, key, answer.value, ids, words), None):
            yield answer.finding(f"choices.{who}.{key}: {cause}")


def _as_written(given: Node, key: str) -> Node:
    return given.at(key if key in given.value else match(key, given.value) or key)


def _misspellings(
    who: str, key: str, answer: Any, ids: Collection[str], words: KnownNames
) -> Iterator[str]:
    decision, _, cause = key.partition("@")
    reactor, _, reaction = cause.rpartition(".")
    if reactor not in ids:
        # Of nested causes, the last is checked.
        reactor = reactor.rpartition("@")[2]
    for name in (who, reactor) if cause else (who,):
        if name not in ids:
            yield unknown("combatant", name, ids)
    for numbered, known in ((decision, words.decisions), (reaction, words.causes)):
        if (name := numbered.partition("#")[0]) and not match(name, known):
            yield unknown("decision", name, words.decisions)
    value = answer.get("value") if isinstance(answer, dict) else answer
    parts = value if isinstance(value, list) else [value]
    for name in (part for part in parts if isinstance(part, str)):
        if name.lower() in _NOT_BOOLEANS:
            yield f"{quote(name)} is text; write true or false, with no quotes."
        elif not match(name, words.answers):
            yield unknown("answer", name, words.answers)
