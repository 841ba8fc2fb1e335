"""The `key=value` form, which macros use. A dot reaches inside a field."""

import re
from collections.abc import Mapping
from typing import Any, Final

from rulekeeper.core.errors import invalid
from rulekeeper.core.names import quote, snake_case
from rulekeeper_schemas.parsing.draft import COMBATANT_LISTS, HEADINGS, ONE_COMBATANT, Draft
from rulekeeper_schemas.parsing.field_types import (
    CELL,
    FieldType,
    cells_in,
    from_text,
    inside,
    scalar,
    split_list,
)

_KEY: Final = re.compile(r" ([\w.@#-]+) ?=")
_BY_WHO: Final = ("dice", "choices")
_TARGET_DECISIONS: Final = ("defense", "shrug_off", "karmic_resistance")
_CONDITION_TERMS: Final = ("turns", "rank", "source", "custom", "dc", "intensified", "parameter")
_DEEPEST_KEY: Final = 4


def split_pairs(line: str) -> tuple[str, dict[str, str]]:
    """The words before the first key, and the pairs. A value runs up to the next key.

    A blank one is left out, since that is what a macro sends for a question left unanswered.
    """
    head, *rest = _KEY.split(line)
    pairs: dict[str, str] = {}
    for written, value in zip(rest[::2], map(str.strip, rest[1::2]), strict=True):
        first, dot, others = written.partition(".")
        # An id inside a key keeps its spelling.
        key = (
            snake_case(first) + dot + others
            if snake_case(first) in _BY_WHO
            else snake_case(written)
        )
        if value and pairs.setdefault(key, value) is not value:
            raise invalid(f"{quote(key)} is given twice.", "text")
    return head, pairs


def read_combatants(draft: Draft, pairs: Mapping[str, str]) -> None:
    """Reads the pairs that name combatants. An unknown id is kept: the state may be partial."""

    def id_of(text: str) -> str:
        words = text.split()
        found = draft.find(words, draft.combatants, in_part=False)
        return str(found.name.value) if found and found.length == len(words) else text

    for key, text in pairs.items():
        if key in ONE_COMBATANT:
            draft.put([key], id_of(text))
        elif key in HEADINGS:
            draft.put([key], cells_in(text)[0] if CELL.fullmatch(text) else id_of(text))
        elif key in COMBATANT_LISTS:
            draft.put([key], list(map(id_of, split_list(text))))


def read_pairs(draft: Draft, pairs: Mapping[str, str]) -> None:
    command, terms = draft.command, {}
    for key, text in pairs.items():
        path = key.split(".")
        if key in (*ONE_COMBATANT, *COMBATANT_LISTS, *HEADINGS):
            continue
        if len(path) > _DEEPEST_KEY and path[0] not in _BY_WHO:
            raise draft.error(f"{quote(key)} has too many parts.")
        if path[0] in _BY_WHO:
            _put_by_who(draft, path, text)
        elif key in _TARGET_DECISIONS:
            _put_by_who(draft, ["choices", "target", key], text)
        elif (
            key in _CONDITION_TERMS
            and key not in draft.fields
            and ("add" in pairs or "add" in command)
        ):
            terms[key] = text if key in ("source", "parameter") else scalar(text)
        else:
            kind = draft.fields.get(path[0], FieldType())
            for inner in path[1:]:
                kind = inside(draft.game, kind, inner)
            draft.put(path, from_text(draft.game, kind, text))
    if terms and isinstance(command.get("add"), list):
        whole = (each if isinstance(each, dict) else {"name": each} for each in command["add"])
        command["add"] = [each | terms for each in whole]


def _put_by_who(draft: Draft, path: list[str], text: str) -> None:
    """Reads a pair such as `dice.actor.attack=6,8`. Its second part is a role or an id."""
    if len(path) < 3:
        raise draft.error(f"Say whose, as in {path[0]}.target.defense=.")
    field, role, *purpose = path
    who = draft.command.get(snake_case(role)) if snake_case(role) in ONE_COMBATANT else role
    if who is None:
        raise draft.error(
            f"{quote('.'.join(path))} is about the {role}, whom the command does not name."
        )
    value: Any = [scalar(each) for each in split_list(text)]
    if field == "choices" and len(value) == 1:
        (value,) = value
    draft.put([field, who, ".".join(purpose)], value)
