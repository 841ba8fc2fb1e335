"""Reads the words of one command in each way that they can start, and keeps the one that fits."""

from typing import Any, Final, NamedTuple

from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.names import quote
from rulekeeper_schemas.parsing import gear, pairs
from rulekeeper_schemas.parsing.completing import complete, fill_in_weapon
from rulekeeper_schemas.parsing.draft import (
    Draft,
    NeedsSheetsError,
    Setting,
    UnreadError,
)
from rulekeeper_schemas.parsing.newcomers import read_newcomers
from rulekeeper_schemas.parsing.people import people_in
from rulekeeper_schemas.parsing.phrases import PhraseReader
from rulekeeper_schemas.parsing.verbs import Opening, openings
from rulekeeper_schemas.parsing.words import first, text_of

_ORDERS: Final = "exert_authority"


class Reading(NamedTuple):
    draft: Draft
    opening: Opening
    commands: list[dict[str, Any]]


def read_command(setting: Setting, words: list[str], given: dict[str, str]) -> Reading:
    # Which verb is meant may depend on who acts.
    probe = Draft(setting)
    pairs.read_combatants(probe, given)
    setting = setting._replace(actor=probe.command.get("actor", setting.actor))
    found = openings(setting, words)
    readings, errors = list[Reading](), list[UnreadError]()
    for opening in found:
        draft = opening.draft(setting)
        try:
            readings.append(Reading(draft, opening, _commands(draft, opening, given)))
        except UnreadError as error:
            errors.append(error)
    if not readings:
        raise max(errors, key=lambda error: error.progress)
    top = max(reading.opening.rank for reading in readings)
    chosen, *others = [reading for reading in readings if reading.opening.rank == top]
    if other := next((each for each in others if each.commands != chosen.commands), None):
        either = " or ".join(quote(", ".join(r.draft.understood)) for r in (chosen, other))
        raise probe.error(f"{quote(text_of(words))} could be {either}: say it another way.")
    return chosen


def _commands(draft: Draft, opening: Opening, given: dict[str, str]) -> list[dict[str, Any]]:
    if draft.setting.names_only and (opening.rest or (opening.verb.sense and not given)):
        raise NeedsSheetsError
    reader = PhraseReader(draft, opening.verb)
    if opening.subject:
        reader.roles.put_subject(opening.subject)
    pairs.read_combatants(draft, given)
    draft.actor = draft.command.get("actor", draft.actor)
    _read_rest(reader, opening.rest)
    complete(reader, given, has_subject=opening.subject is not None)
    written = [_merged(draft.command, variant) for variant in draft.variants or [{}]]
    return [to_json(draft.load(Command, each)) for each in written] * reader.times


def _merged(command: dict[str, Any], variant: dict[str, Any]) -> dict[str, Any]:
    """Pairs such as `combatant.side=x` win over what the words made of a newcomer."""
    if "combatant" in variant and isinstance(command.get("combatant", {}), dict):
        return command | {"combatant": variant["combatant"] | command.get("combatant", {})}
    return command | variant


def _read_rest(reader: PhraseReader, words: list[str]) -> None:
    draft, verb = reader.draft, reader.verb
    if verb.sense == "swap":
        gear.read_swap(draft, words)
    elif not words:
        return
    elif verb.type in ("give", "take"):
        gear.read_transfer(draft, words)
    elif verb.type == "join":
        read_newcomers(draft, words)
    elif verb.type == "prepare_action":
        cut = next((n for n, w in enumerate(words) if w.lower() in ("when", "if")), len(words))
        _read_inner(draft, draft.actor, words[:cut])
        draft.command["trigger"] = text_of(words[cut:])
    elif draft.command.get("action") == _ORDERS:
        words = words[first(words) in ("on", "over") :]
        if (ordered := draft.only(words, people_in(draft, words))) is None:
            raise draft.error("Name the ally, and then what they are to do.")
        reader.read(words[: ordered.length])
        if rest := words[ordered.length :]:
            _read_inner(draft, draft.command["target"], rest[first(rest) == "to" :])
    else:
        reader.read(words)


def _read_inner(draft: Draft, actor: str | None, words: list[str]) -> None:
    """Reads the action that is prepared or ordered, which need not be complete."""
    setting = draft.setting._replace(actor=actor)
    try:
        opening = max(openings(setting, words), key=lambda each: each.rank)
    except UnreadError as error:
        raise draft.error(str(error)) from None
    inner = opening.draft(setting)
    draft.understood += inner.understood
    inner.understood = draft.understood
    reader = PhraseReader(inner, opening.verb)
    reader.read(opening.rest)
    fill_in_weapon(inner, opening.verb)
    if opening.subject or inner.variants or inner.faces or reader.times > 1:
        raise draft.error("Give one action, with no name before it and no dice.")
    draft.command["command"] = inner.command
