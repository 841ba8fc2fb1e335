"""What one request may cost, counted in the entries that its reply lists."""

from collections.abc import Iterable, Sized
from typing import Final

from rulekeeper.core.changes import member_key
from rulekeeper.core.layout import slots_of
from rulekeeper.core.state import Combatant

MAX_WORK: Final = 12_000
_NAME_BYTES_PER_ENTRY: Final = 100
_MEMBERS_PER_ENTRY: Final = 10


def work_of_listing(lists: Iterable[Sized], named: Iterable[Combatant]) -> int:
    """One for each entry, and more where long names will swell the entries."""
    longest = max([len(f"{who.id}{who.name}".encode()) for who in named], default=0)
    return sum(map(len, lists)) * (1 + longest // _NAME_BYTES_PER_ENTRY)


def work_of_readmitting(combatants: Iterable[Combatant]) -> int:
    """An undo checks each condition and item of those whom it touches."""
    members = (
        len(getattr(who, slot.attribute))
        for who in combatants
        for slot in slots_of(type(who))
        if member_key(slot)
    )
    return sum(members) // _MEMBERS_PER_ENTRY
