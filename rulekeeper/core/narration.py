"""Turns events into the JSON and the sentences that a reply carries."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypedDict

from rulekeeper.core.events import Event, say
from rulekeeper.core.game import AnyGame
from rulekeeper.core.layout import plain
from rulekeeper.core.rules import Origin
from rulekeeper.core.state import Combatant


class Citation(TypedDict):
    """A rule that played a part."""

    rule: Annotated[str, "The rule's id in the catalogue."]
    origin: Annotated[Origin, "Where the rule comes from."]


class ToldEvent(Citation):
    """One thing that happened, with the rule that made it happen."""

    type: Annotated[str, "What kind of thing. Every roll of dice is a `roll`."]
    who: Annotated[str | None, "The id of the combatant that it is about."]
    other: Annotated[str | None, "The id of a second combatant that it involves."]
    facts: Annotated[
        dict[str, Any],
        "Its numbers, by type. A `roll` has `key`, `sides` and `faces`, and a check also has "
        "`modifiers`, each with its `source`, `value`, `rule` and `origin`.",
    ]
    also: Annotated[list[Citation], "Further rules that shaped it, its modifiers' included."]
    text: Annotated[str, "The event as one line of plain text."]
    public_text: Annotated[
        str | None, "The line without a hidden combatant's numbers; null if nothing is left."
    ]
    secret: Annotated[bool, "Whether `facts` and `text` give away a hidden combatant's numbers."]


def narrate(
    game: AnyGame, events: Iterable[Event], cast: Mapping[str, Combatant]
) -> list[ToldEvent]:
    """`cast` holds everyone whom the events name."""
    return [_tell(game, event, cast) for event in events]


def _tell(game: AnyGame, event: Event, cast: Mapping[str, Combatant]) -> ToldEvent:
    kind, rule, who, other, facts, also = event
    words = dict(facts, rule=rule)
    secret = False
    for role, involved in (("who", who), ("other", other)):
        if involved is not None:
            combatant = cast[involved]
            words[role] = combatant.label
            secret = secret or combatant.hidden
    full, discreet = game.sentences[kind]
    text = say(full, words)
    public_text = text if not secret else say(discreet, words) if discreet else None

    origin = game.origin
    told_facts = plain({name: fact for name, fact in facts.items() if name != "modifiers"})
    if (bonuses := facts.get("modifiers")) is not None:
        told_facts["modifiers"] = [
            {"source": source, "value": value, "rule": granted_by, "origin": origin(granted_by)}
            for source, value, granted_by in bonuses
        ]
        also = [*also, *(bonus[2] for bonus in bonuses)]
    return {
        "type": kind,
        "rule": rule,
        "origin": origin(rule),
        "who": who,
        "other": other,
        "facts": told_facts,
        "also": [{"rule": r, "origin": origin(r)} for r in dict.fromkeys(also) if r != rule],
        "text": text,
        "public_text": public_text,
        "secret": secret,
    }


def summary(events: Iterable[ToldEvent]) -> str:
    return " ".join([event["text"] for event in events])


def public_summary(events: Iterable[ToldEvent]) -> str:
    return " ".join([text for event in events if (text := event["public_text"])])
