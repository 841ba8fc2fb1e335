"""The words after the verb: names, numbers and keywords, in any order."""

import dataclasses
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Final

from rulekeeper.core.names import quote, unknown
from rulekeeper_schemas.parsing.draft import COMBATANT_LISTS, ONE_COMBATANT, Draft, some_of
from rulekeeper_schemas.parsing.field_types import (
    CELL,
    NUMBER,
    TRUTHS,
    FieldType,
    cells_in,
    fields_of,
    inside,
    type_of,
)
from rulekeeper_schemas.parsing.names import Name, best, matches, named
from rulekeeper_schemas.parsing.verbs import Verb

_FILLERS: Final = frozenset(
    [
        "a",
        "against",
        "an",
        "and",
        "at",
        "by",
        "for",
        "from",
        "her",
        "his",
        "is",
        "its",
        "my",
        "of",
        "on",
        "the",
        "their",
        "to",
        "using",
        "vs",
        "with",
    ]
)
_SELF: Final = ("me", "myself", "self")
_BARE_NUMBER: Final = ("amount", "hexes", "to", "days", "movement", "points", "dc", "area")
"""A number with no keyword fills the first of these fields that the command has."""
_ITEM_FIELDS: Final = ("weapon", "item", "components")
_FREE_TEXT: Final = ("description", "wish", "trigger")
_UNITS: Final = {"hex": "hexes", "turn": "turns", "day": "days", "point": "points"}
_ROLLED: Final = Name("dice", "rolled", ("rolled",))
_ONLY_BY_KEYWORD: Final = ("extra",)
"""Fields that need their keyword: a bare stat is the one to roll, and must not spend Heroism."""
_NOT_KEYWORDS: Final = (
    "type",
    "choices",
    "command",
    "set",
    "by",
    "using",
    "moves",
    "add",
    "remove",
)

Reading = Callable[[list[str]], int | None]
"""Takes in a phrase, given the words after its name. Returns how many of those it used, or None
if it does not fit after all."""


@dataclass(frozen=True)
class _Meaning:
    kind: str
    value: Any
    read: Reading = dataclasses.field(repr=False)

    def __str__(self) -> str:
        return str(self.value)


class PhraseReader:
    def __init__(self, draft: Draft, verb: Verb) -> None:
        self.draft, self.verb, self.game = draft, verb, draft.game
        self.fields, self.command = draft.fields, draft.command
        self._entries = draft.game.entries()
        self._previous = verb.word
        self._condition_field = "remove" if verb.word == "remove" else "add"

    def read(self, words: list[str]) -> None:
        while words:
            used = self._read_number(words) or self._read_name(words)
            if used:
                self.draft.understood.append(" ".join(words[:used]))
            elif words[0].lower() in _FILLERS:
                used = 1
            elif field := next(
                (f for f in _FREE_TEXT if f in self.fields and f not in self.command), None
            ):
                self.command[field], used = " ".join(words), len(words)
            else:
                raise self.draft.error(self._cannot_read(words[0]))
            self._previous, words = words[used - 1].lower(), words[used:]

    def _cannot_read(self, word: str) -> str:
        known = [name.label for name in self._names()]
        hint = unknown("word", word, known).partition("; did")[2]
        coming = [f"a name ({some_of(name.label for name in self.draft.combatants)})"] * (
            "target" in self.fields
        )
        coming += ["a modifier such as +2"] * ("modifier" in self.fields)
        keywords = [key.replace("_", " ") for key in self._keywords() if key not in self.command]
        coming += [f"a keyword ({some_of(keywords)})"] * bool(keywords)
        what_next = f" Next could come {', or '.join(coming)}." if coming else ""
        return f"Cannot read {quote(word)}{'; did' + hint if hint else '.'}{what_next}"

    # Numbers

    def _read_number(self, words: list[str]) -> int | None:
        word = words[0]
        if CELL.fullmatch(word):
            return self._put_cells(words)
        if not NUMBER.fullmatch(word):
            return None
        number, unit = int(word), words[1].lower() if len(words) > 1 else ""
        if self._put_with_unit(number, _UNITS.get(unit, unit)):
            return 2
        if self.command["type"] == "adjust":
            return 1 if self._put_with_unit(number, self.game.pools[0]) else None
        if word[0] in "+-" and "modifier" in self.fields:
            self.draft.put(["modifier"], number)
            return 1
        numeric = (key for key in (*_BARE_NUMBER, "damage_class") if self._takes_number(key))
        if field := next((key for key in numeric if key not in self.command), None):
            self.command[field] = number
        return 1 if field else None

    def _takes_number(self, field: str) -> bool:
        return field in self.fields and int in self.fields[field].scalars

    def _put_cells(self, words: list[str]) -> int | None:
        field = next(
            (f for f in ("to", "at", "push_to") if f in self.fields and self.fields[f].is_cell),
            None,
        )
        if field:
            self.draft.put([field], cells_in(words[0])[0])
        elif "area" in self.fields and isinstance(self.command.get("area", []), list):
            self.draft.append("area", cells_in(words[0])[0])
        return 1 if field or "area" in self.fields else None

    def _put_with_unit(self, number: int, unit: str) -> bool:
        """Reads a number with a unit, such as `3 fp` or `2 turns`. False if the unit is unknown."""
        holder = "set" if self.verb.word == "set" else "by" if "by" in self.fields else "amount"
        if unit in ("turns", "rank") and self.command.get("add"):
            self.command["add"][-1][unit] = number
        elif self._takes_number(unit):
            self.draft.put([unit], number)
        elif unit == "hexes" and (
            field := next(filter(self._takes_number, ("area", "distance")), None)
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

    # Names

    def _read_name(self, words: list[str]) -> int | None:
        is_filler = words[0].lower() in _FILLERS
        found = list(matches(words, self._names(), in_part=not is_filler))
        while tied := best(found):
            # In a tie, a name comes before a keyword, and an earlier field before a later.
            kind = tied[0].name.value.kind
            chosen = self.draft.only(words, [each for each in tied if each.name.value.kind == kind])
            assert chosen is not None
            more = chosen.name.value.read(words[chosen.length :])
            if more is not None:
                used: int = chosen.length + more
                return used
            found.remove(chosen)
        return None

    def _names(self) -> Iterator[Name]:
        def each(
            kind: str, names: list[Name], reading: Callable[..., int | None]
        ) -> Iterator[Name]:
            for name in names:
                yield name._replace(value=_Meaning(kind, name.value, partial(reading, name.value)))

        me = [Name(self.draft.actor, word, (word,)) for word in _SELF if self.draft.actor]
        yield from each("combatant", self.draft.combatants + me, self._put_combatant)
        yield from each("item", self._items(), self._put_item)
        for field, names in self._listed_names():
            yield from each(field, names, partial(self._put_listed, field))
        yield from each("keyword", named(self._keywords()), self._put_keyword)
        yield from each("keyword", [_ROLLED] * ("dice" in self.fields), self._put_keyword)
        for field, kind in self.fields.items():
            if field not in self.command and field not in _ONLY_BY_KEYWORD:
                yield from each(field, named(kind.names), partial(self._put_value, field))
        if "target" in self.fields:
            yield from each("answer", self._answers(), self._put_answer)

    def _keywords(self) -> list[str]:
        terms = ["rank", "turns", "custom"] if "add" in self.fields else []
        return [key for key in (*self.fields, *terms) if key not in _NOT_KEYWORDS]

    def _items(self) -> list[Name]:
        if not any(field in self.fields for field in (*_ITEM_FIELDS, "with")):
            return []
        actor, target = map(self.draft.combatant, (self.draft.actor, self.command.get("target")))
        hands = ("weapon", "off_hand") if "with" in self.fields else ()
        weapons = {("with", hand): held for hand in hands if (held := getattr(actor, hand, None))}
        if "item" in self.fields:
            weapons |= {("item", d.weapon.name): d.weapon for d in getattr(actor, "dropped", ())}
        items = [Name(value, w.label, (w.label, w.name)) for value, w in weapons.items()]
        # Disarm names what its target holds, unless the words are `with` something.
        is_theirs = self.command["type"] == "disarm" and self._previous != "with"
        field = "item" if is_theirs else next(filter(self.fields.__contains__, _ITEM_FIELDS), "")
        for item in getattr(target if is_theirs else actor, "equipment", ()):
            items.append(Name((field, item.id), item.label, (item.id, item.name)))
        bare = {
            "weapon": ("unarmed", "shield_bash"),
            "components": ("basic_chanting", "basic_gesturing"),
        }
        return items + [
            name._replace(value=(field, name.value)) for name in named(bare.get(field, ()))
        ]

    def _listed_names(self) -> Iterator[tuple[str, list[Name]]]:
        actor = self.draft.combatant(self.draft.actor)
        if "spell" in self.fields and "spell" not in self.command:
            yield "spell", named(row["name"] for row in self._entries["spells"])
        if "using" in self.fields and actor:
            own = (
                active.option
                for actives in actor.effects.values()
                for active in actives
                if active.effect.pay is not None
            )
            yield "using", named(dict.fromkeys(own))
        if "moves" in self.fields:
            yield "moves", named(self._entries["tables"]["moves"])
        if "add" in self.fields and "remove" in self.fields and self.command["type"] != "zones":
            held = [each.name for who in self.draft.state.combatants for each in who.conditions]
            yield "condition", named(dict.fromkeys((*self.game.conditions, *held)))
            yield "direction", named(("add", "remove"))
        if "skill" in self.fields and not self.fields["skill"].names:
            yield "skill", named(getattr(actor, "skills", ()))

    def _answers(self) -> list[Name]:
        """The names of the target's possible answers, as in `strike osk dodge`."""
        decisions = self._entries["decisions"]
        defenses = [
            row["name"]
            for row in self._entries["actions"]
            if row["kind"] == "defense"
            or (row["kind"] == "reaction" and not row["command"] and row["name"] not in decisions)
        ]
        names = [name._replace(value=("defense", name.value)) for name in named(defenses)]
        yes_or_no = {"shrug_off", "karmic_resistance"}.intersection(decisions)
        return names + [
            name._replace(value=(name.value, True)) for name in named(sorted(yes_or_no))
        ]

    def _put_combatant(self, who: str, _: list[str]) -> int | None:
        if "target" in self.fields and "target" not in self.command:
            self.command["target"] = who
        elif field := next(
            (f for f in ("targets", "observers", "surprised") if f in self.fields), None
        ):
            self.draft.append(field, who)
        elif "actor" in self.fields and "target" not in self.fields and "actor" not in self.command:
            self.command["actor"] = self.draft.actor = who
        else:
            return None
        return 0

    def _put_item(self, choice: tuple[str, str], _: list[str]) -> int | None:
        field, item = choice
        if field == "components":
            self.draft.append(field, item)
        else:
            self.draft.put([field], item)
        return 0

    def _put_listed(self, kind: str, name: str, rest: list[str]) -> int | None:
        if kind in ("using", "moves"):
            has_level = bool(rest) and rest[0].isdecimal() and NUMBER.fullmatch(rest[0]) is not None
            self.draft.put([kind, name], int(rest[0]) if has_level else 1)
            return int(has_level)
        if kind == "direction":
            self._condition_field = name
        elif kind == "condition":
            custom = {} if name in self.game.conditions else {"custom": True}
            self.draft.append(self._condition_field, {"name": name, **custom})
        else:
            self.draft.put([kind], name)
        return 0

    def _put_value(self, field: str, value: str, rest: list[str]) -> int | None:
        """Reads a field's value, with or without the field's name: `dex`, `standard cover`."""
        if field == "damage_type" and "target" not in self.command:
            self._refuse_if_in_a_name(value)
        if field == "stat" and self._previous in ("against", "vs") and "against" in self.fields:
            return None
        self.draft.put([field], value)
        return int(" ".join(rest[:1]).lower() == field)

    def _refuse_if_in_a_name(self, damage_type: str) -> None:
        """In `damage fire 4`, a Fire Elemental may be meant."""
        if found := best(matches([damage_type], self.draft.combatants)):
            either = f"a damage type or {quote(found[0].name.label)}"
            raise self.draft.error(
                f"{quote(damage_type)} could be {either}: name the target first."
            )

    def _put_answer(self, answer: tuple[str, Any], rest: list[str]) -> int | None:
        decision, value = answer
        # In Take Hit, `dodge 2` is the score of a dodge that was rolled at the table.
        if self._takes_number(score := f"{value}_score") and rest and NUMBER.fullmatch(rest[0]):
            return self._put_keyword(score, rest)
        if "target" not in self.command:
            return None
        answers = self.command.setdefault("choices", {}).setdefault(self.command["target"], {})
        answers[decision] = (
            [answers[decision], value] if isinstance(answers.get(decision), str) else value
        )
        return 0

    # Keywords

    def _put_keyword(self, field: str, rest: list[str]) -> int | None:
        if field not in self.fields:
            return self._put_condition_term(field, rest)
        kind = self.fields[field]
        if field == "dice":
            return self._put_dice(rest)
        if bool in kind.scalars:
            stated = TRUTHS.get(rest[0].lower()) if rest else None
            is_type_open = "damage_type" in self.fields and "damage_type" not in self.command
            if stated is None and is_type_open and field in self.game.damage_types:
                how = f"say 'damage type {field}' or '{field} yes'"
                raise self.draft.error(f"{quote(field)} is also a damage type: {how}.")
            self.draft.put([field], stated is not False)
            return int(stated is not None)
        if field in COMBATANT_LISTS:
            return self._put_list(field, rest)
        if not rest:
            return None
        if field in _FREE_TEXT or field == "side":
            self.draft.put([field], " ".join(rest))
            return len(rest)
        return self._put_after_keyword(field, kind, rest)

    def _put_after_keyword(self, field: str, kind: FieldType, rest: list[str]) -> int | None:
        if int in kind.scalars and NUMBER.fullmatch(rest[0]):
            self.draft.put([field], int(rest[0]))
            return 1
        count = next((n for n, word in enumerate(rest) if not CELL.fullmatch(word)), len(rest))
        if count and (kind.is_cell or (kind.member and type_of(self.game, kind.member).is_cell)):
            cells = cells_in(" ".join(rest[:count]))
            self.draft.put([field], cells[0] if kind.is_cell else cells)
            return 1 if kind.is_cell else count
        if (
            kind.shape
            and NUMBER.fullmatch(rest[0])
            and rest[1:]
            and rest[1].lower() in fields_of(self.game, kind.shape)
        ):
            self.draft.put([field, rest[1].lower()], int(rest[0]))
            return 2
        names = self.draft.combatants if field in (*ONE_COMBATANT, "toward") else named(kind.names)
        if field in _ITEM_FIELDS:
            self._previous = "with" if field == "weapon" else field
            return 0
        if found := self.draft.find(rest, names):
            self.draft.put([field], found.name.value)
        return found and found.length

    def _put_list(self, field: str, rest: list[str]) -> int | None:
        if rest and rest[0].lower() in ("none", "nobody"):
            self.draft.put([field], [])
            return 1
        used = 0
        while found := self.draft.find(
            rest[used + (rest[used : used + 1] == ["and"]) :], self.draft.combatants
        ):
            self.draft.append(field, found.name.value)
            used += found.length + (rest[used] == "and")
        return used or None

    def _put_condition_term(self, term: str, rest: list[str]) -> int | None:
        if term == "custom" and rest:
            self.draft.append(self._condition_field, {"name": rest[0], "custom": True})
            return 1
        is_number = bool(rest) and NUMBER.fullmatch(rest[0]) is not None
        return 1 if is_number and self._put_with_unit(int(rest[0]), term) else None

    def _put_dice(self, rest: list[str]) -> int | None:
        """Reads the faces of the actor's own roll."""
        count = next(
            (n for n, word in enumerate(rest) if not word.replace(",", "").isdecimal()), len(rest)
        )
        faces = [int(face[:9]) for word in rest[:count] for face in word.split(",") if face]
        if not (faces and self.draft.actor):
            return None
        self.draft.faces = faces
        return count
