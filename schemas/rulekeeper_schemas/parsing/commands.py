"""From a line of text to commands that `resolve` takes."""

import dataclasses
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import Any, Final, NamedTuple

from rulekeeper.core.errors import invalid
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.outcomes import QuickCheck
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import State
from rulekeeper.core.names import match, quote, unknown
from rulekeeper.core.text.phrases import one_line
from rulekeeper.play import MAX_COMMANDS
from rulekeeper_schemas.parsing import pairs
from rulekeeper_schemas.parsing.draft import (
    COMBATANT_LISTS,
    HEADINGS,
    ONE_COMBATANT,
    Draft,
    NeedsSheetsError,
    Setting,
    UnreadError,
)
from rulekeeper_schemas.parsing.field_types import FieldType, fields_of, from_text
from rulekeeper_schemas.parsing.names import best, matches, named
from rulekeeper_schemas.parsing.people import group_in, spelt_out
from rulekeeper_schemas.parsing.phrases import FREE_TEXT
from rulekeeper_schemas.parsing.readings import Reading, read_command
from rulekeeper_schemas.parsing.verbs import could_open
from rulekeeper_schemas.parsing.words import CONNECTORS, PAUSE, parts_of, text_of, tidied, trimmed

MAX_WORDS: Final = 60
MAX_TYPED_COMMANDS: Final = 10
_TOO_LONG: Final = f"A line has at most {MAX_TYPED_COMMANDS} commands and {MAX_WORDS} words."
_MOVING: Final = (*HEADINGS, "path", "target")
_ON_OTHERS: Final = ("leave", "place")
"""The GM does these to their `actor`, who does not go on to act."""
_ROLES: Final = (*ONE_COMBATANT, *COMBATANT_LISTS)


class Caller(NamedTuple):
    """What the calling program supplies with the text: defaults, and its own keywords."""

    actor: str | None
    target: str | None
    keys: Sequence[str]
    commands: Sequence[str]
    names_only: bool = False
    """Whether the state lacks the gear and feats that words may name."""
    usual_actor: str | None = None
    """In place of whoever has the turn. Unlike `actor`, it does not roll a plain check."""
    is_player: bool = False


@dataclasses.dataclass
class Parsed:
    commands: list[dict[str, Any]] = dataclasses.field(default_factory=list)
    understood: list[str] = dataclasses.field(default_factory=list)
    follows: list[bool] = dataclasses.field(default_factory=list)
    """For each command, whether a group or a count has added it to the one before."""
    extras: dict[str, str] = dataclasses.field(default_factory=dict)
    check: dict[str, Any] | None = None
    wanted: list[str] = dataclasses.field(default_factory=list)
    """The ids of the combatants whose sheets are needed before the words can be read."""

    @property
    def named(self) -> list[str]:
        keys = (*ONE_COMBATANT, *HEADINGS)
        single = [each.get(key) for each in self.commands for key in keys]
        lists = (command.get(key, ()) for command in self.commands for key in COMBATANT_LISTS)
        everyone = (*single, *(who for ids in lists for who in ids), *self.wanted)
        return list(dict.fromkeys(who for who in everyone if isinstance(who, str)))


def setting_of(game: AnyGame, state: State[Any], caller: Caller) -> Setting:
    ids = [who.id for who in state.combatants]
    for key, who in (("actor", caller.actor), ("target", caller.target)):
        if who is not None and who not in ids:
            raise invalid(unknown("combatant", who, ids), key)
    own = caller.actor or caller.usual_actor
    actor = own or (state.encounter.turn if state.encounter else None)
    is_in_character = caller.is_player or own is not None
    return Setting(
        game, game.entries(), state, actor, caller.target, caller.names_only, is_in_character
    )


def parse(game: AnyGame, state: State[Any], text: str, caller: Caller) -> Parsed:
    """`state` is normalized. Every fault in the text is an `InvalidError` at `text`."""
    setting, parsed = setting_of(game, state, caller), Parsed()
    head, given = pairs.split_pairs(tidied(text))
    for key in [key for key in given if any(fnmatchcase(key, own) for own in caller.keys)]:
        parsed.extras[key] = given.pop(key)
    parts = parts_of(head) or [[]]
    words = [word for part in parts for word in part]
    if len(parts) > MAX_TYPED_COMMANDS or len(words) - words.count(PAUSE) > MAX_WORDS:
        raise invalid(_TOO_LONG, "text")
    try:
        for part in parts:
            setting = _read_part(parsed, setting, part, given if part is parts[-1] else {}, caller)
    except NeedsSheetsError:
        return Parsed(extras=parsed.extras, wanted=_ids_mentioned(Draft(setting), words, given))
    if parsed.follows.count(False) > MAX_TYPED_COMMANDS:
        raise invalid(_TOO_LONG, "text")
    if len(parsed.commands) > MAX_COMMANDS:
        raise invalid(f"A line stands for at most {MAX_COMMANDS} commands.", "text")
    if "?" in head and not any(each.get(key) for each in parsed.commands for key in FREE_TEXT):
        raise invalid("A question is not played: to do it, leave the '?' out.", "text")
    return parsed


def _ids_mentioned(draft: Draft, words: list[str], given: dict[str, str]) -> list[str]:
    """The ids of the actor, and of every combatant that the words name unambiguously."""
    pairs.read_combatants(draft, given)
    ids = [draft.command.get("actor", draft.actor), draft.command.get("target")]
    place = 0
    while place < len(words):
        found = best(matches(words[place:], draft.combatants))
        if not found and group_in(draft, words[place:]):
            return [who.id for who in draft.state.combatants]
        ids += [found[0].name.value] if len(found) == 1 else []
        place += found[0].length if found else 1
    return [who for who in ids if who]


def _read_part(
    parsed: Parsed, setting: Setting, words: list[str], given: dict[str, str], caller: Caller
) -> Setting:
    draft = Draft(setting)
    if own := draft.find(words, named(caller.commands), in_part=False):
        draft.understood.append(own.name.label)
        parsed.commands.append(_callers_command(draft, own.name.value, words[own.length :], given))
        parsed.follows.append(False)
    elif match(" ".join(words), ["check"]) and not (caller.actor or "actor" in given):
        draft.understood.append("Check")
        parsed.check = _plain_check(draft, given)
    else:
        for reading, terms in _readings(setting, spelt_out(draft, words), given):
            parsed.commands += reading.commands
            parsed.follows += [place > 0 for place in range(len(reading.commands))]
            parsed.understood += [_in_words(reading.draft, terms, _ROLES)] * len(reading.commands)
            setting = _after(reading)
        return setting
    parsed.understood.append(_in_words(draft, given, () if parsed.check else _ROLES))
    return setting


def _in_words(draft: Draft, given: dict[str, str], unsaid: Sequence[str]) -> str:
    terms = [f"{key} {text}" for key, text in given.items() if key not in unsaid]
    return one_line(", ".join(draft.understood + terms))


def _readings(
    setting: Setting, words: list[str], given: dict[str, str]
) -> Iterator[tuple[Reading, dict[str, str]]]:
    """A comma or `and` parts two commands where the words do not read as one."""
    cuts = [
        place + 1
        for place, word in enumerate(words[:-1])
        if word.lower() in CONNECTORS
        and words[place + 1].lower() not in CONNECTORS
        and could_open(setting, words[place + 1 :])
    ]
    if len(cuts) >= 2 * MAX_TYPED_COMMANDS:
        raise invalid(_TOO_LONG, "text")
    start = 0
    for cut, end in zip(cuts, [*cuts[1:], len(words)], strict=False):
        terms = given if end == len(words) else {}
        left, right = trimmed(words[start:cut]), trimmed(words[cut:end])
        joined = _tried(setting, trimmed(words[start:end]), terms)
        before = _tried(setting, left, {})
        if joined and before and (after := _tried(_after(before), right, terms)):
            _refuse_if_both_fit(joined, before, after, right)
        if before and not joined:
            yield before, {}
            setting, start = _after(before), cut
        elif not (joined or before) and _tried(setting, right, terms) and could_open(setting, left):
            read_command(setting, left, {})
    yield read_command(setting, trimmed(words[start:]), given), given


def _tried(setting: Setting, words: list[str], given: dict[str, str]) -> Reading | None:
    try:
        return read_command(setting, words, given)
    except UnreadError:
        return None


def _refuse_if_both_fit(joined: Reading, before: Reading, after: Reading, words: list[str]) -> None:
    """A bare move, option or condition, as in `hit thug, charge`, belongs to what is before it."""
    opening = after.opening
    is_bare = opening.verb.fields and not (opening.subject or opening.rest)
    is_same_kind = after.commands[0]["type"] == before.commands[0]["type"]
    is_weapon = not {"weapon", "with"}.isdisjoint(dict(opening.verb.fields))
    is_same_kind = is_same_kind or (is_weapon and before.commands[0]["type"] in ("give", "take"))
    if not (is_bare and is_same_kind) and joined.commands != before.commands + after.commands:
        raise before.draft.error(
            f"{quote(text_of(words))} could belong to that, or be a command of its own: leave out "
            "the comma or the 'and', or say 'then'."
        )


def _after(reading: Reading) -> Setting:
    """The setting of the next command: who acts, whom `it` means, and who is where."""
    draft, setting = reading.draft, reading.draft.setting
    everyone, moved = {who.id: who for who in setting.state.combatants}, set(setting.moved)
    last = setting.last_named
    for command in reading.commands:
        actor, cell = command.get("actor", ""), command.get("to") or command.get("at")
        if command["type"] == "join":
            newcomer = draft.load(Command, command).combatant
            everyone[newcomer.id], last = newcomer, newcomer.id
        elif command["type"] == "leave":
            everyone.pop(actor, None)
        elif actor in everyone and isinstance(cell, list):
            everyone[actor] = copy_with(everyone[actor], at=tuple(cell))
        elif "path" in draft.fields and not command.keys().isdisjoint(_MOVING):
            moved.add(actor)
        named_now = (command.get(key) for key in ("target", *HEADINGS, "id"))
        last = next((who for who in named_now if isinstance(who, str)), last)
    is_own = reading.commands[0]["type"] not in _ON_OTHERS and not draft.variants[1:]
    if reading.commands[0]["type"] == "end_encounter" and not setting.is_in_character:
        return setting._replace(actor=None)
    return setting._replace(
        state=copy_with(setting.state, combatants=tuple(everyone.values())),
        actor=draft.actor if is_own else setting.actor,
        is_in_character=setting.is_in_character or (is_own and "actor" in reading.commands[0]),
        last_named=last,
        drawn=_drawn(reading.commands[-1]) or setting.drawn,
        moved=frozenset(moved),
    )


def _drawn(command: dict[str, Any]) -> tuple[str, str] | None:
    is_drawn = command["type"] in ("unsheathe", "take") and "item" in command
    return (command["actor"], command["item"]) if is_drawn else None


def _callers_command(
    draft: Draft, name: str, words: list[str], given: dict[str, str]
) -> dict[str, Any]:
    draft.command = {"type": name}
    if found := draft.find(words, draft.combatants):
        draft.command["target"] = found.name.value
    pairs.read_combatants(draft, given)
    if left := [*words[found.length if found else 0 :], *(given.keys() - draft.command.keys())]:
        raise draft.error(f"It does not take {quote(left[0])}.")
    return draft.command


def _plain_check(draft: Draft, given: dict[str, str]) -> dict[str, Any]:
    game = draft.game
    fields = fields_of(game, game.shapes[QuickCheck])
    body = {key: from_text(game, fields.get(key, FieldType()), text) for key, text in given.items()}
    draft.load(QuickCheck, body)
    return body
