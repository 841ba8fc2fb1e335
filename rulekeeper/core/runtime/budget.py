"""Two measures of a request: the entries that its reply lists, and units of `core/work.py`."""

from collections.abc import Iterable, Sized
from typing import Final

from rulekeeper.core.model.changes import member_key
from rulekeeper.core.model.commands import Change
from rulekeeper.core.model.map_changes import is_of_map
from rulekeeper.core.model.serialization import slots_of, to_json
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Combatant

MAX_COMMANDS_IN_A_TURN: Final = 20
"""Ends a turn that house rules have made endless, with a free attack for instance."""
MAX_ENTRIES: Final = 12_000
"""The most events, changes and other list entries in one reply."""
UNITS_PER_COMMAND: Final = 30
UNITS_PER_APPRAISAL: Final = 60
"""For a command that is tried for each foe or each answer, to see what is on offer."""
UNITS_PER_ENTRY: Final = 60
"""What it costs to cause an entry, put it into words and write it as JSON."""
_NAME_BYTES_PER_ENTRY: Final = 100
_MEMBERS_PER_ENTRY: Final = 10
_VALUES_PER_ENTRY: Final = 30


def entries_for_listing(lists: Iterable[Sized], named: Iterable[Combatant]) -> int:
    """One for each entry, and more where long names will swell the entries."""
    longest = max([len(f"{who.id}{who.name}".encode()) for who in named], default=0)
    return sum(map(len, lists)) * (1 + longest // _NAME_BYTES_PER_ENTRY)


def entries_for_map_changes(changes: Iterable[Change]) -> int:
    """A change of the map counts by its size, since it can list thousands of cells."""
    return sum(_size(to_json(c)) // _VALUES_PER_ENTRY for c in changes if is_of_map(c))


def entries_for_normalizing(combatants: Iterable[Combatant]) -> int:
    """An undo or an edit validates every condition and item of these combatants again."""
    members = (
        len(getattr(who, slot.attribute))
        for who in combatants
        for slot in slots_of(type(who))
        if member_key(slot)
    )
    return sum(members) // _MEMBERS_PER_ENTRY


def units_for_sheets(combatants: Iterable[Combatant]) -> int:
    """What the longest sheet adds to a command, whose rules go through its conditions and gear."""
    return max((_size(to_json(copy_with(who, meta=None))) for who in combatants), default=0) // 6


def units_for_countdown(bearer: Combatant) -> int:
    """Each timed condition is stored again among all the others when its bearer's turn ends."""
    timed = [one for held in bearer.conditions for one in held.instances if one.turns]
    return len(timed) * (10 + len(bearer.conditions) // 2)


def units_for_look_up(given_keys: Iterable[str]) -> int:
    """A roll or a decision is matched against each key that the command gives, in any spelling."""
    return sum([2 + len(key) // 10 + 2 * key.count("@") for key in given_keys])


def _size(value: object) -> int:
    if isinstance(value, dict):
        return 1 + sum(map(_size, value.values()))
    return sum(map(_size, value)) if isinstance(value, list) else 1
