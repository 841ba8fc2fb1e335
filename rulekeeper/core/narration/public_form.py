"""What players may be shown, when some combatants are not even known to be there."""

from collections.abc import Iterable, Mapping
from typing import Any, Final

from rulekeeper.core.errors import InvalidError, RefusedError
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.narration.events import ToldEvent

_PLAIN_REFUSALS: Final = {
    "not_your_turn": "It is someone else's turn.",
    "blocked_by_condition": "A condition rules that out.",
    "needs_equipment": "That needs other equipment.",
    "out_of_range": "That is out of range.",
    "cannot_pay": "That cannot be paid for.",
    "stale": "That cannot be undone any more.",
}
_NOT_POSSIBLE: Final = "That is not possible. The GM can see why."
_QUOTING: Final = ("forced", "edited", "replayed")
"""Events whose words or facts quote a refusal, a sheet or a command, which may name anyone."""


def _mentions(value: Any, names: frozenset[str], ids: Iterable[str]) -> bool:
    if isinstance(value, str):
        # The key of a roll has the id of whoever caused it.
        return value in names or any(f"@{who}." in value for who in ids)
    if isinstance(value, dict):
        value = list(value.values())
    return isinstance(value, list) and any(_mentions(member, names, ids) for member in value)


def public_events(events: Iterable[ToldEvent], withheld: Mapping[str, str]) -> list[ToldEvent]:
    """`withheld` is id to name. A secret event keeps only its public words."""
    names, shown = frozenset((*withheld, *withheld.values())), []
    for event in events:
        text = event["public_text"]
        if not text or event["who"] in withheld or event["other"] in withheld:
            continue
        if withheld and (event["type"] in _QUOTING or _mentions(event["facts"], names, withheld)):
            continue
        bare: Any = {**event, "text": text, "facts": {}, "also": []}
        shown.append(bare if event["secret"] else event)
    return shown


def public_detail(
    error: RefusedError | InvalidError, everyone: Iterable[Combatant], withheld: Mapping[str, str]
) -> str:
    """The error's own words, unless they name someone who is hidden or withheld."""
    secret = [who for who in everyone if who.hidden or who.id in withheld]
    detail = str(error)
    if not any(who.label in detail or repr(who.id) in detail for who in secret):
        return detail
    return _PLAIN_REFUSALS.get(getattr(error, "code", ""), _NOT_POSSIBLE)
