"""Builds an action's own command from one that may hold the fields of any action."""

import dataclasses
from typing import Any

from rulekeeper.core.errors import Fault, InvalidError
from rulekeeper.core.model.serialization import slots_of
from rulekeeper.shattered_wilds.model.edition import ActionRow

_OWN_FIELDS = frozenset({"type", "actor", "dice", "choices", "force", "cancel", "action"})


_STAND_INS = {"target": "", "dc": 0}
"""For pricing an action whose required fields will only be known at the trigger."""


def given_fields(source: Any) -> dict[str, Any]:
    held = vars(source).items()
    return {name: value for name, value in held if value is not None and name not in _OWN_FIELDS}


def command_for(row: ActionRow, actor: str, fields: dict[str, Any], *, partial: bool) -> Any:
    assert row.handler is not None
    slots = {slot.attribute: slot for slot in slots_of(row.handler.shape)}
    fields = {**fields, "type": row.name, "actor": actor}
    missing = [
        n for n, slot in slots.items() if slot.default is dataclasses.MISSING and n not in fields
    ]
    faults = [
        Fault((name,), f"{row.label} takes no {name}.") for name in fields if name not in slots
    ]
    if not partial:
        faults += [Fault((name,), f"{row.label} needs {name}.") for name in missing]
    if faults:
        raise InvalidError(*faults)
    fields |= {name: _STAND_INS[name] for name in missing}
    return row.handler.shape(**fields)
