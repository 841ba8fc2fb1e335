"""Finds the field that a number is for, by its unit, its sign or the command."""

from typing import Final

from rulekeeper.core.names import quote
from rulekeeper_schemas.parsing import places
from rulekeeper_schemas.parsing.draft import Draft
from rulekeeper_schemas.parsing.field_types import NUMBER, FieldType, inside
from rulekeeper_schemas.parsing.synonyms import Verb
from rulekeeper_schemas.parsing.words import count_in, first

_BARE_NUMBER: Final = ("amount", "hexes", "to", "days", "movement", "points", "dc", "area")
"""A number with no keyword fills the first of these fields that the command has."""
UNITS: Final = dict.fromkeys(places.STEPS, "hexes") | {"day": "days", "point": "points"}
UNITS.update(dict.fromkeys(("turn", "round", "rounds"), "turns"))


class NumberReader:
    def __init__(self, draft: Draft, verb: Verb) -> None:
        self.draft, self.verb, self.game = draft, verb, draft.game
        self.fields, self.command = draft.fields, draft.command

    def read(self, words: list[str], after: str) -> int | None:
        word, unit = words[0], first(words[1:])
        if self.verb.type in ("adjust", "damage") and (used := self._read_unit_first(words)):
            return used
        number = int(word) if NUMBER.fullmatch(word) else count_in(word)
        if number is None:
            return None
        if self.verb.type == "adjust" and self.verb.sense != "set" and after == "to":
            raise self.draft.error(f"To make it {number}, say 'set'. To add that, leave 'to' out.")
        if self.put_with_unit(number, UNITS.get(unit, unit)):
            return 2
        if after == "and" and self.command.keys() & {"target", "actor"}:
            raise self.draft.error(f"Say who or what {quote(word)} is.")
        if self.command["type"] == "adjust":
            return 1 if self.put_with_unit(number, self.game.pools[0]) else None
        if word[0] in "+-" and "modifier" in self.fields:
            self.draft.put(["modifier"], number)
            return 1
        numeric = (key for key in (*_BARE_NUMBER, "damage_class") if self.takes_number(key))
        if field := next((key for key in numeric if key not in self.command), None):
            self.command[field] = number
        return 1 if field else None

    def takes_number(self, field: str) -> bool:
        return field in self.fields and int in self.fields[field].scalars

    def _read_unit_first(self, words: list[str]) -> int | None:
        """Reads `vp to 3`."""
        place = 1 + (first(words[1:]) in ("to", "by"))
        is_number = NUMBER.fullmatch(first(words[place:])) is not None
        if is_number and words[place - 1] == "to" and self.verb.sense != "set":
            return None
        unit = first(words)
        is_pool = unit in self.game.point_fields or unit == "hp"
        is_read = is_number and is_pool and self.put_with_unit(int(words[place]), unit)
        return place + 1 if is_read else None

    def put_with_unit(self, number: int, unit: str) -> bool:
        """Reads a number with a unit, such as `3 fp` or `2 turns`. False if the unit is unknown."""
        unit = "vp" if unit == "hp" else unit
        holder = "set" if self.verb.sense == "set" else "by" if "by" in self.fields else "amount"
        if unit in ("turns", "rank") and self.command.get("add"):
            self.command["add"][-1][unit] = number
        elif self.takes_number(unit):
            self.draft.put([unit], number)
        elif unit == "hexes" and (
            field := next(filter(self.takes_number, ("area", "distance")), None)
        ):
            self.draft.put([field], number)
        elif unit in self.fields.get("pool", FieldType()).names:
            self.draft.put(["amount"], number)
            self.draft.put(["pool"], unit)
        elif holder in self.fields and int in inside(self.game, self.fields[holder], unit).scalars:
            self.draft.put([holder, unit], number)
        else:
            return False
        return True
