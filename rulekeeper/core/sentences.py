"""Sentences for the events that both games share."""

from collections.abc import Mapping
from typing import Any

from rulekeeper.core.events import Sentence, counted, numberless
from rulekeeper.core.names import title

_FIELD_NAMES = {"vp": "VP", "fp": "FP", "sp": "SP", "ap": "AP", "defense": "Defence"}
_PURPOSE_NAMES = {"attack": "to attack", "defense": "to defend", "check": "a check"}


def field_name(field: str) -> str:
    return _FIELD_NAMES.get(field) or title(field)


def purpose_name(key: str) -> str:
    """`attack@bandit.opportunity_attack` reads as `to attack`."""
    purpose = key.partition("@")[0]
    return _PURPOSE_NAMES.get(purpose) or title(purpose)


def _gained(e: Mapping[str, Any]) -> str:
    rank = f" (rank {e['rank']})" if e["rank"] else ""
    turns = f" for {counted(e['turns'], 'turn')}" if e["turns"] else ""
    return f"{e['who']} is {e['label']}{rank}{turns}."


def _moved(e: Mapping[str, Any]) -> str:
    if isinstance(e["after"], bool):
        return f"{e['who']} is {'now' if e['after'] else 'not'} {e['field']}."
    return f"{e['who']}'s {field_name(e['field'])} goes from {e['before']} to {e['after']}."


TABLE_SENTENCES = {
    "forced": Sentence("The GM waives this: {waived}.", "The GM waives a rule for {who}."),
    "adjusted": Sentence(
        _moved,
        lambda e: f"{e['who']}'s {field_name(e['field'])} is adjusted.",
    ),
    "undone": numberless("An earlier action is undone."),
    "restored": Sentence(_moved, None),
    "condition_gained": Sentence(_gained, "{who} is {label}."),
    "condition_ended": numberless("{who} is no longer {label}."),
    "condition_restored": numberless("{who} is {label} again."),
    "condition_absent": numberless("{who} was not {label}."),
    "condition_counted": Sentence(
        lambda e: f"{e['who']} stays {e['label']} for {counted(e['turns'], 'more turn')}.", None
    ),
    "order_set": numberless(lambda e: f"The order is {', '.join(e['names'])}."),
    "round_started": numberless("Round {round} begins."),
    "turn_started": numberless("It is {who}'s turn."),
    "turn_ended": numberless("{who}'s turn ends."),
    "turn_skipped": numberless("{who} is out of the fight and is skipped."),
    "encounter_ended": numberless("The encounter ends."),
    "joined": numberless("{who} joins the fight."),
    "left": numberless("{who} leaves the fight."),
}
