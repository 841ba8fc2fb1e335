"""Turns events into the JSON and the sentences that a reply carries."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypedDict

from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.events import Event
from rulekeeper.core.model.rules import Origin
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.text.phrases import say


class Citation(TypedDict):
    """A rule that played a part."""

    rule: Annotated[str, "The rule's id in the catalogue."]
    origin: Annotated[Origin, "Where the rule comes from."]


class ToldModifier(Citation):
    """One modifier of a roll."""

    source: str
    value: int


class ToldEvent(Citation):
    """One thing that happened, with the rule that made it happen."""

    type: Annotated[str, "What kind of thing. Every roll of dice is a `roll`."]
    who: Annotated[str | None, "The id of the combatant that it is about."]
    other: Annotated[str | None, "The id of a second combatant that it involves."]
    facts: Annotated[
        dict[str, Any],
        "Its numbers. `ShatteredWildsEventFacts` and `ThreeD6EventFacts` give their types, under "
        "the event's `type`.",
    ]
    also: Annotated[list[Citation], "Further rules that shaped it, its modifiers' included."]
    text: Annotated[str, "The event as one line of plain text."]
    public_text: Annotated[
        str | None,
        "The line without a hidden combatant's numbers. Null if nothing is left, or it tells of "
        "someone withheld.",
    ]
    secret: Annotated[bool, "Whether `facts` and `text` give away what players may not know."]


def narrate(
    game: AnyGame, events: Iterable[Event], participants: Mapping[str, Combatant]
) -> list[ToldEvent]:
    return [_tell(game, event, participants) for event in events]


def _tell(game: AnyGame, event: Event, participants: Mapping[str, Combatant]) -> ToldEvent:
    kind, rule, who, other, facts, also, layout = event
    words = dict(facts, rule=rule, layout=layout)
    secret = bool(facts.get("withheld"))
    for role, involved in (("who", who), ("other", other)):
        if involved is not None:
            combatant = participants[involved]
            words[role] = combatant.label
            secret = secret or combatant.hidden
    full, public = game.sentences[kind]
    text = say(full, words)
    public_text = text if not secret else (public and say(public, words)) or None

    origin = game.origin
    told_facts = to_json({name: fact for name, fact in facts.items() if name != "modifiers"})
    if (bonuses := facts.get("modifiers")) is not None:
        told_facts["modifiers"] = [
            {"source": source, "value": value, "rule": granted_by, "origin": origin(granted_by)}
            for source, value, granted_by in bonuses
        ]
        also = [*also, *(bonus[2] for bonus in bonuses)]
    also = _with_cited_rules(game, (rule, *also))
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


def _with_cited_rules(game: AnyGame, rules: Iterable[str]) -> list[str]:
    return [each for r in rules for each in (r, *_with_cited_rules(game, game.rules[r].also))]


def summary(events: Iterable[ToldEvent]) -> str:
    return " ".join([event["text"] for event in events])


def public_summary(events: Iterable[ToldEvent]) -> str:
    return " ".join([text for event in events if (text := event["public_text"])])
