"""The words after the verb: names, numbers and keywords, in any order."""

import dataclasses
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Final

from rulekeeper.core.names import match, quote, unknown
from rulekeeper_schemas.parsing import gear, places
from rulekeeper_schemas.parsing.draft import (
    COMBATANT_LISTS,
    HEADINGS,
    ONE_COMBATANT,
    Draft,
    some_of,
)
from rulekeeper_schemas.parsing.field_types import (
    NUMBER,
    TRUTHS,
    FieldType,
    fields_of,
    type_of,
)
from rulekeeper_schemas.parsing.names import (
    AS_WRITTEN,
    IN_FULL,
    IN_PART,
    Match,
    Name,
    best,
    matches,
    named,
)
from rulekeeper_schemas.parsing.numbers import UNITS, NumberReader
from rulekeeper_schemas.parsing.people import People, kind_of, people_in
from rulekeeper_schemas.parsing.roles import AGAINST, AWAY, PREPOSITIONS, TOWARD, Roles
from rulekeeper_schemas.parsing.synonyms import FIGHT, STAT_NAMES, Verb
from rulekeeper_schemas.parsing.words import CONNECTORS, first, text_of, times_in

MOST_TIMES: Final = 10
_FILLERS: Final = frozenset(
    (*PREPOSITIONS, *CONNECTORS, "a", "an", "the", "by", "of", "is", "are", "my", "her", "his")
) | {"its", "their", "again", "please", "pls", "thanks", "now"}
_NOISE: Final = {
    "check": ("roll", "save", "test"),
    "cast": ("spell",),
    "damage": ("dmg", "points"),
    "strike": ("attack", "arrow", "bolt"),
    "hit": ("attack", "arrow", "bolt"),
    "morale": ("check", "roll"),
    "leave": FIGHT,
    "end_turn": ("over",),
}
"""Words that add nothing to a command, besides those of its own name."""
_PARTICLES: Final = ("off", "out", "down", "not", "non")
"""No name is known by one of these alone: `prone off` is not Off Guard."""
_NOISE_IN_A_MOVE: Final = ("up", "over", "back", "off", "right")
_ALSO_FOR_THE_FALLEN: Final = ("adjust", "conditions", "edit", "coup_de_grace", "channel", "use")
"""In other commands, of several whom a name fits, those who are up come first."""
_ITEM_FIELDS: Final = ("weapon", "item", "components")
FREE_TEXT: Final = ("description", "wish", "trigger")
_ROLLED: Final = Name("dice", "rolled", ("rolled", "i rolled"))
_ONLY_BY_KEYWORD: Final = ("extra",)
"""Fields that need their keyword: a bare stat is the one to roll, and must not spend Heroism."""
_NOT_KEYWORDS: Final = (
    *("type", "choices", "command", "set", "by", "using", "moves", "add", "remove"),
    *("id", "to", "at", "with", *HEADINGS),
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


def _values(kind: FieldType) -> list[Name]:
    names = named(kind.names)
    return [n._replace(spellings=(n.value, STAT_NAMES.get(n.value, n.value))) for n in names]


class PhraseReader:
    def __init__(self, draft: Draft, verb: Verb) -> None:
        self.draft, self.verb, self.game = draft, verb, draft.game
        self.fields, self.command = draft.fields, draft.command
        self.roles, self.times = Roles(draft, verb), 1
        self._numbers = NumberReader(draft, verb)
        self._entries = draft.setting.entries
        self._condition_field = "remove" if verb.sense == "remove" else "add"
        self._noise = (*verb.type.split("_"), *_NOISE.get(verb.type, ()))
        self._noise += _NOISE_IN_A_MOVE * self.roles.is_move
        self._noise += ("it", "him") * self.roles.is_attack
        self.said: list[str] = []
        """The words so far, in lower case."""
        self._last_kind = ""

    def read(self, words: list[str]) -> None:
        if self.verb.fields and self.verb.fields[0][0] in ("moves", "using"):
            words = self._after_level(words)
        while words:
            word, previous_kind, self._last_kind = first(words), self._last_kind, ""
            used = self._read_phrase(words)
            if used:
                self.draft.understood.append(text_of(words[:used]))
                is_listing = self._last_kind == "combatant" and first(words[used:]) in CONNECTORS
                self.roles.preposition *= is_listing
                self.roles.is_listing = is_listing
            elif word in _FILLERS or (
                word in self._noise and first(self.said[-1:]) not in CONNECTORS
            ):
                used, self._last_kind = 1, previous_kind
                self._note_preposition(word)
            elif field := next(
                (f for f in FREE_TEXT if f in self.fields and f not in self.command), None
            ):
                self.command[field], used = text_of(words), len(words)
            else:
                raise self.draft.error(self._cannot_read(words))
            self.said += [each.lower() for each in words[:used]]
            words = words[used:]

    def _after_level(self, words: list[str]) -> list[str]:
        """Reads the level in `extended aim 2 thug`."""
        if not (words and words[0].isdecimal() and NUMBER.fullmatch(words[0])):
            return words
        levels = self.command[self.verb.fields[0][0]]
        levels[next(iter(levels))] = int(words[0])
        return words[1:]

    def _note_preposition(self, word: str) -> None:
        """The first word of `next to` and `away from` is the one that tells."""
        is_second = self.roles.preposition in (*TOWARD, *AWAY) and word in ("to", "from")
        if word in PREPOSITIONS and not (is_second and self.said[-1:] == [self.roles.preposition]):
            self.roles.preposition = word

    def _read_phrase(self, words: list[str]) -> int | None:
        if (times := times_in(words)) and "actor" in self.fields and self.times == 1:
            if not 0 < times[0] <= MOST_TIMES:
                raise self.draft.error(f"A command is played from 1 to {MOST_TIMES} times.")
            self.times = times[0]
            return times[1]
        return (
            self.roles.read_place(words)
            or self._numbers.read(words, first(self.said[-1:]))
            or self._read_name(words)
        )

    def _cannot_read(self, words: list[str]) -> str:
        word, number = words[0], first(words[1:])
        known = [name.label for name in (*self.draft.combatants, *self._names())]
        if match(word, self._keywords()):
            return f"{quote(word)} needs its value after it."
        if match(word, known) or people_in(self.draft, words):
            return f"It has no place for {quote(word)} there."
        hint = unknown("word", word + number * number.isdecimal(), known).partition("; did")[2]
        coming = [f"a name ({some_of(name.label for name in self.draft.combatants)})"] * (
            "target" in self.fields
        )
        coming += ["a modifier such as +2"] * ("modifier" in self.fields)
        keywords = [key.replace("_", " ") for key in self._keywords() if key not in self.command]
        coming += [f"a keyword ({some_of(keywords)})"] * bool(keywords)
        what_next = f" Next could come {', or '.join(coming)}." if coming else ""
        return f"Cannot read {quote(word)}{'; did' + hint if hint else '.'}{what_next}"

    # Names

    def _read_name(self, words: list[str]) -> int | None:
        is_filler = first(words) in _FILLERS or first(words) in (*self._noise, *_PARTICLES)
        if first(words) == "it" and self.roles.preposition == "with":
            return None
        is_aimed = self.verb.type not in _ALSO_FOR_THE_FALLEN and (
            "target" in self.fields or bool(self.roles.preposition)
        )
        people = people_in(self.draft, words, in_part=not is_filler, standing=is_aimed)
        found = [self._as_meaning(each, words) for each in people]
        found += matches(words, self._names(), in_part=not is_filler)
        while tied := best(found):
            # In a tie, a name comes before a keyword, and an earlier field before a later.
            kind = tied[0].name.value.kind
            chosen = self.draft.only(words, [each for each in tied if each.name.value.kind == kind])
            assert chosen is not None
            more = chosen.name.value.read(words[chosen.length :])
            if more is not None:
                used: int = chosen.length + more
                self._last_kind = kind
                return used
            found.remove(chosen)
        return None

    def _as_meaning(self, found: Match, words: list[str]) -> Match:
        people: People = found.name.value

        def read(rest: list[str]) -> int | None:
            if found.quality == IN_PART:
                self._refuse_other_number(people.ids[0], words[: found.length], rest)
            return 0 if self.roles.put_people(people) else None

        # A whole name comes before a keyword, however either is written.
        is_whole = found.quality == IN_FULL and not people.group
        name = found.name._replace(value=_Meaning("combatant", people, read))
        return Match(found.length, AS_WRITTEN if is_whole else found.quality, name)

    def _refuse_other_number(self, who: str, typed: list[str], rest: list[str]) -> None:
        """With only Goblin 1 left, `charge goblin 2` is no charge of 2 hexes at Goblin 1."""
        named = self.draft.combatant(who)
        if not (named and first(rest).isdecimal()) or kind_of(named) == named.label:
            return
        is_amount = self.verb.type in ("damage", "adjust") and not first(rest[1:]).isdecimal()
        has_unit = first(rest[1:]) in (*UNITS, *UNITS.values(), "times")
        if not (is_amount or has_unit or typed[-1][-1].isdecimal() or self.roles.is_move):
            missing = quote(text_of([*typed, rest[0]]))
            raise self.draft.error(f"There is no {missing}; did you mean {quote(named.label)}?")

    def _names(self) -> Iterator[Name]:
        def each(
            kind: str, names: list[Name], reading: Callable[..., int | None]
        ) -> Iterator[Name]:
            for name in names:
                yield name._replace(value=_Meaning(kind, name.value, partial(reading, name.value)))

        yield from each("item", self._items(), self._put_item)
        for field, names in self._listed_names():
            yield from each(field, names, partial(self._put_listed, field))
        yield from each("keyword", named(self._keywords()), self._put_keyword)
        yield from each("keyword", [_ROLLED] * ("dice" in self.fields), self._put_keyword)
        for field, kind in self.fields.items():
            if field not in self.command and field not in _ONLY_BY_KEYWORD:
                yield from each(field, _values(kind), partial(self._put_value, field))
        if "target" in self.fields:
            yield from each("answer", self._answers(), self._put_answer)

    def _keywords(self) -> list[str]:
        terms = ["rank", "turns", "custom"] if "add" in self.fields else []
        return [key for key in (*self.fields, *terms) if key not in _NOT_KEYWORDS]

    def _items(self) -> list[Name]:
        if not any(field in self.fields for field in (*_ITEM_FIELDS, "with")):
            return []
        actor, target = map(self.draft.combatant, (self.draft.actor, self.command.get("target")))
        items = gear.weapons_of(actor) if actor and "with" in self.fields else []
        if "item" in self.fields:
            dropped = (each.weapon for each in getattr(actor, "dropped", ()))
            items += [Name(("item", w.name), w.label, (w.label, w.name)) for w in dropped]
        # Disarm names what its target holds, unless the words are `with` something.
        is_theirs = self.command["type"] == "disarm" and self.roles.preposition != "with"
        field = "item" if is_theirs else next(filter(self.fields.__contains__, _ITEM_FIELDS), "")
        for item in getattr(target if is_theirs else actor, "equipment", ()):
            items.append(Name((field, item.id), item.label, (item.id, item.name)))
        if "with" in self.fields or field == "weapon":
            unarmed = "with" if "with" in self.fields else field, "unarmed"
            items.append(Name(unarmed, "unarmed", ("unarmed", "fists")))
        bare = {
            "weapon": ("shield_bash",),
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
        if field == "stat" and self.roles.preposition in AGAINST and "against" in self.fields:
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
        if (
            self._numbers.takes_number(score := f"{value}_score")
            and rest
            and NUMBER.fullmatch(rest[0])
        ):
            return self._put_keyword(score, rest)
        # `hit thug and dodge` is two things that the actor does.
        is_own = self.said[-1:] == ["and"] and "choices" not in self.command
        if "target" not in self.command or is_own:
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
        if field in FREE_TEXT or field == "side":
            self.draft.put([field], text_of(rest))
            return len(rest)
        return self._put_after_keyword(field, kind, rest)

    def _put_after_keyword(self, field: str, kind: FieldType, rest: list[str]) -> int | None:
        if int in kind.scalars and NUMBER.fullmatch(rest[0]):
            self.draft.put([field], int(rest[0]))
            return 1
        if kind.is_cell or (kind.member and type_of(self.game, kind.member).is_cell):
            return self._put_cells(field, kind, rest)
        if (
            kind.shape
            and NUMBER.fullmatch(rest[0])
            and rest[1:]
            and rest[1].lower() in fields_of(self.game, kind.shape)
        ):
            self.draft.put([field, rest[1].lower()], int(rest[0]))
            return 2
        names = self.draft.combatants if field in ONE_COMBATANT else _values(kind)
        if field in _ITEM_FIELDS:
            self._note_preposition("with" if field == "weapon" else field)
            return self._read_name(rest) or 0
        if found := self.draft.find(rest, names):
            self.draft.put([field], found.name.value)
        return found and found.length

    def _put_list(self, field: str, rest: list[str]) -> int | None:
        if rest and rest[0].lower() in ("none", "nobody"):
            self.draft.put([field], [])
            return 1
        used = 0
        while True:
            start = used + (used > 0 and first(rest[used:]) in CONNECTORS)
            start += first(rest[start:]) == "the"
            if not (found := self.draft.only(rest[start:], people_in(self.draft, rest[start:]))):
                # The keyword may follow its names, as in `goblins surprised`.
                return used if field in self.command else None
            self.roles.put_listed(field, found.name.value)
            used = start + found.length

    def _put_cells(self, field: str, kind: FieldType, rest: list[str]) -> int | None:
        cells, used = list[list[int]](), 0
        while not (cells and kind.is_cell):
            start = used + (first(rest[used:]) in CONNECTORS)
            if not (found := places.cell_in(self.draft, rest[start:])):
                break
            cells.append(found[0])
            used = start + found[1]
        if cells:
            self.draft.put([field], cells[0] if kind.is_cell else cells)
        return used or None

    def _put_condition_term(self, term: str, rest: list[str]) -> int | None:
        if term == "custom" and rest:
            self.draft.append(self._condition_field, {"name": rest[0], "custom": True})
            return 1
        is_number = bool(rest) and NUMBER.fullmatch(rest[0]) is not None
        return 1 if is_number and self._numbers.put_with_unit(int(rest[0]), term) else None

    def _put_dice(self, rest: list[str]) -> int | None:
        """Reads the faces of the actor's own roll."""
        faces, count = list[int](), 0
        for place, word in enumerate(rest):
            if word.replace(",", "").isdecimal():
                faces += [int(face[:9]) for face in word.split(",") if face]
                count = place + 1
            elif word.lower() not in (*CONNECTORS, "a", "an"):
                break
        if not (faces and self.draft.actor):
            return None
        self.draft.faces = faces
        return count
