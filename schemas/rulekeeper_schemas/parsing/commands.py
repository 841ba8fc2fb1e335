"""From a line of text to commands that `resolve` takes."""

import dataclasses
import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Any, Final, NamedTuple

from rulekeeper.core.errors import InvalidError, RefusedError, invalid
from rulekeeper.core.game.catalogue import catalogue
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.outcomes import QuickCheck
from rulekeeper.core.model.serialization import slots_of, to_json
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import State
from rulekeeper.core.names import match, quote, unknown
from rulekeeper.core.runtime.dice_source import Seeded
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.text.phrases import one_line
from rulekeeper_schemas.parsing import pairs
from rulekeeper_schemas.parsing.draft import (
    COMBATANT_LISTS,
    ONE_COMBATANT,
    Draft,
    NeedsSheetsError,
    some_of,
)
from rulekeeper_schemas.parsing.field_types import FieldType, fields_of, from_text
from rulekeeper_schemas.parsing.names import Name, best, matches, named
from rulekeeper_schemas.parsing.phrases import PhraseReader
from rulekeeper_schemas.parsing.verbs import read_verb
from rulekeeper_schemas.validation.builder import request_schemas

MAX_WORDS: Final = 60
MAX_TYPED_COMMANDS: Final = 10
_COMMENT: Final = re.compile(r" //(?: |$)")
_SEPARATOR: Final = re.compile(r";|(?<= )then(?= )", re.IGNORECASE)
_TOKEN: Final = re.compile(r'"([^"]+)"|([\[(]-?\d+, ?-?\d+[\])]|[^\s"]+)')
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


@dataclasses.dataclass
class Parsed:
    commands: list[dict[str, Any]] = dataclasses.field(default_factory=list)
    understood: list[str] = dataclasses.field(default_factory=list)
    extras: dict[str, str] = dataclasses.field(default_factory=dict)
    check: dict[str, Any] | None = None
    wanted: list[str] = dataclasses.field(default_factory=list)
    """The ids of the combatants whose sheets are needed before the words can be read."""

    @property
    def named(self) -> list[str]:
        keys = (*ONE_COMBATANT, "toward")
        single = [each.get(key) for each in self.commands for key in keys]
        lists = (command.get(key, ()) for command in self.commands for key in COMBATANT_LISTS)
        everyone = (*single, *(who for ids in lists for who in ids), *self.wanted)
        return list(dict.fromkeys(who for who in everyone if isinstance(who, str)))


def parse(game: AnyGame, state: State[Any], text: str, caller: Caller) -> Parsed:
    """`state` is normalized. Every fault in the text is an `InvalidError` at `text`."""
    ids = [who.id for who in state.combatants]
    for key, who in (("actor", caller.actor), ("target", caller.target)):
        if who is not None and who not in ids:
            raise invalid(unknown("combatant", who, ids), key)
    line = _COMMENT.split(" ".join(text.replace("\ufeff", "").split()))[0]
    head, given = pairs.split_pairs(line)
    parsed = Parsed()
    for key in [key for key in given if any(fnmatchcase(key, own) for own in caller.keys)]:
        parsed.extras[key] = given.pop(key)
    sentences = [words for part in _SEPARATOR.split(head) if (words := _words(part))] or [[]]
    if len(sentences) > MAX_TYPED_COMMANDS or sum(map(len, sentences)) > MAX_WORDS:
        raise invalid(
            f"A line has at most {MAX_TYPED_COMMANDS} commands and {MAX_WORDS} words.", "text"
        )
    actor = (
        caller.actor or caller.usual_actor or (state.encounter.turn if state.encounter else None)
    )
    try:
        for words in sentences:
            draft = Draft(game, state, actor, names_only=caller.names_only)
            _read(parsed, draft, words, given if words is sentences[-1] else {}, caller)
            actor = draft.actor
    except NeedsSheetsError:
        wanted = _ids_mentioned(Draft(game, state, actor), sentences, given)
        return Parsed(extras=parsed.extras, wanted=wanted)
    return parsed


def _ids_mentioned(draft: Draft, sentences: list[list[str]], given: dict[str, str]) -> list[str]:
    """The ids of the actor, and of every combatant that the words name unambiguously."""
    pairs.read_combatants(draft, given)
    ids = [draft.command.get("actor", draft.actor), draft.command.get("target")]
    for words in sentences:
        place = 0
        while place < len(words):
            found = best(matches(words[place:], draft.combatants))
            ids += [found[0].name.value] if len(found) == 1 else []
            place += found[0].length if found else 1
    return [who for who in ids if who]


def _words(text: str) -> list[str]:
    words = (quoted or bare.rstrip(",:.!") for quoted, bare in _TOKEN.findall(text))
    return [word for word in words if word.strip()]


def _read(
    parsed: Parsed, draft: Draft, words: list[str], given: dict[str, str], caller: Caller
) -> None:
    if own := draft.find(words, named(caller.commands), in_part=False):
        draft.command = {"type": own.name.value}
        draft.understood.append(own.name.label)
        words = words[own.length :]
        if found := draft.find(words, draft.combatants):
            draft.command["target"] = found.name.value
        pairs.read_combatants(draft, given)
        left = [
            *words[found.length if found else 0 :],
            *(given.keys() - draft.command.keys()),
        ]
        if left:
            raise draft.error(f"It does not take {quote(left[0])}.")
        parsed.commands.append(draft.command)
    elif match(" ".join(words), ["check"]) and not (caller.actor or "actor" in given):
        draft.understood.append("Check")
        parsed.check = _plain_check(draft, given)
    else:
        parsed.commands.append(_command(draft, words, given, caller))
    terms = [f"{key} {text}" for key, text in given.items() if parsed.check or key not in _ROLES]
    parsed.understood.append(one_line(", ".join(draft.understood + terms)))


def _plain_check(draft: Draft, given: dict[str, str]) -> dict[str, Any]:
    game = draft.game
    fields = fields_of(game, game.shapes[QuickCheck])
    body = {key: from_text(game, fields.get(key, FieldType()), text) for key, text in given.items()}
    _load(draft, QuickCheck, body)
    return body


def _command(
    draft: Draft, words: list[str], given: dict[str, str], caller: Caller
) -> dict[str, Any]:
    # Which verb is meant may depend on who acts.
    pairs.read_combatants(draft, given)
    draft.actor = draft.command.get("actor", draft.actor)
    verb, subject, words = read_verb(draft, words)
    if words and caller.names_only:
        raise NeedsSheetsError
    command = draft.command
    if subject:
        command["actor" if "actor" in draft.fields else "target"] = subject
    pairs.read_combatants(draft, given)
    draft.actor = command.get("actor", draft.actor)
    if "command" in draft.fields and verb.type != "use" and words:
        _read_prepared(draft, words)
    elif "combatant" in draft.fields and words:
        command["combatant"] = _newcomer(draft, words)
    else:
        PhraseReader(draft, verb).read(words)
    _fill_in(draft, caller.target)
    pairs.read_pairs(draft, given)
    if draft.faces:
        draft.put(["dice", str(draft.actor), _own_roll(draft)], draft.faces)
    loaded: dict[str, Any] = to_json(_load(draft, Command, command))
    return loaded


def _own_roll(draft: Draft) -> str:
    """The key of the actor's first roll, found by trying the command with nobody reacting."""
    passive = tuple(
        [copy_with(who, reactions="never", rolls="auto") for who in draft.state.combatants]
    )
    fight = Fight(draft.game, copy_with(draft.state, combatants=passive), Seeded(""))
    try:
        fight.perform(_load(draft, Command, {**draft.command, "force": True}))
    except (RefusedError, InvalidError) as error:
        raise draft.error(f"Its dice cannot be placed: {error}") from None
    keys = [key for who, key in fight.used_dice if who == draft.actor and "@" not in key]
    if not keys:
        raise draft.error("The actor rolls no dice for that.")
    return keys[0]


def _read_prepared(draft: Draft, words: list[str]) -> None:
    """Reads a prepared command and its trigger, as in `prepare strike osk when he comes near`."""
    cut = next((n for n, word in enumerate(words) if word.lower() in ("when", "if")), len(words))
    inner = Draft(draft.game, draft.state, draft.actor)
    inner.understood = draft.understood
    verb, _, rest = read_verb(inner, words[:cut])
    PhraseReader(inner, verb).read(rest)
    draft.command |= {"command": inner.command, "trigger": " ".join(words[cut:])}


def _newcomer(draft: Draft, words: list[str]) -> dict[str, Any]:
    """The combatant for `join wolf`: that template, with the first free number in its id."""
    templates: Any = catalogue(draft.game).get("bestiary", [])
    found = draft.find(words, [Name(row, row["label"], (row["name"],)) for row in templates])
    if found is None:
        raise draft.error(unknown("foe", " ".join(words), [row["name"] for row in templates]))
    name, label = found.name.value["name"], found.name.label
    ids = {who.id for who in draft.state.combatants}
    number = next(n for n in range(1, len(ids) + 2) if f"{name}-{n}" not in ids)
    side = " ".join(word for word in words[found.length :] if word.lower() not in ("on", "side"))
    draft.understood.append(label)
    return {
        "id": f"{name}-{number}",
        "name": f"{label} {number}",
        "template": name,
        "side": side or None,
    }


def _fill_in(draft: Draft, target: str | None) -> None:
    """Supplies the default actor, and the default target if the command needs one."""
    command, game = draft.command, draft.game
    if "actor" in draft.fields and draft.actor and "side" not in command:
        command.setdefault("actor", draft.actor)
    slots = slots_of(game.command_handlers[command["type"]].shape)
    required = [slot.key for slot in slots if slot.default is dataclasses.MISSING]
    takes_default = "target" in required or command["type"] == "cast"
    if takes_default and not command.keys() & {"target", "targets", "area", "toward"}:
        actor = draft.combatant(command.get("actor"))
        foes = [
            who
            for who in draft.state.combatants
            if actor and who.is_foe_of(actor) and not (game.is_down(who) or who.withheld)
        ]
        foes = [who for who in foes if not game.is_out(who)] or foes
        if target := target or (foes[0].id if len(foes) == 1 and "target" in required else None):
            command["target"] = target
            draft.understood.append(f"on {getattr(draft.combatant(target), 'label', target)}")
    for role in ONE_COMBATANT:
        if role in required and role not in command:
            among = (
                f": {some_of(name.label for name in draft.combatants)}"
                if draft.combatants
                else f", as {role}="
            )
            raise draft.error(f"It needs {'an' if role == 'actor' else 'a'} {role}{among}.")


def _load(draft: Draft, shape: type, value: dict[str, Any]) -> Any:
    try:
        return request_schemas(type(draft.game)).load(shape, value)
    except InvalidError as error:
        fault = error.faults[0]
        where = ".".join(map(str, fault.path))
        raise draft.error(
            fault.detail if where in fault.detail else f"{where}: {fault.detail}"
        ) from None
