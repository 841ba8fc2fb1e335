"""The first words of a command: who acts, and what they do."""

from typing import Any, Final, NamedTuple

from rulekeeper.core.effects.requirements import has_feats_for
from rulekeeper.core.names import match, quote, title, unknown
from rulekeeper_schemas.parsing.draft import Draft, NeedsSheetsError, some_of
from rulekeeper_schemas.parsing.names import IN_PART, Match, Name, best, matches

_SYNONYMS: Final = {
    "attack": ("strike", "hit"),
    "hit": ("strike",),
    "shoot": ("strike",),
    "move": ("stride", "place"),
    "go": ("stride", "place"),
    "stand": ("get_up",),
    "stand up": ("get_up",),
    "draw": ("unsheathe",),
    "picks up": ("pick_up",),
    "prepare": ("prepare_action",),
    "trigger": ("trigger_prepared",),
    "roll": ("check",),
    "heal": ("adjust",),
    "set": ("adjust",),
    "add": ("conditions",),
    "remove": ("conditions",),
    "end": ("end_turn",),
    "done": ("end_turn",),
    "next": ("end_turn",),
    "start": ("start_encounter",),
    "initiative": ("start_encounter",),
}
"""Synonyms of commands. A word means the first of its commands that the game has."""
_NOT_TYPED: Final = ("undo",)
_AIMED: Final = ("use", "cast")
"""The commands that take `toward`."""


class Verb(NamedTuple):
    type: str
    fields: tuple[tuple[str, Any], ...] = ()
    word: str = ""
    """The synonym or condition that was typed in place of the command's name, if any."""


def _verbs(draft: Draft) -> list[Name]:
    game, entries = draft.game, draft.game.entries()
    not_typed = (*_NOT_TYPED, *(row["name"] for row in entries["actions"] if not row["command"]))
    commands = [name for name in game.command_handlers if not match(name, not_typed)]
    verbs = [Name(Verb(name), title(name), (name,)) for name in commands]
    verbs += [Name(Verb(name), title(name), (alias,)) for alias, name in game.aliases.items()]
    for word, meant in _SYNONYMS.items():
        if word not in commands and (name := next(filter(commands.__contains__, meant), None)):
            verbs.append(Name(Verb(name, (), word), title(name), (word,)))
    used = [("use", "action", row) for row in entries["actions"] if row["use"]]
    for kind, key, row in (*used, *(("cast", "spell", row) for row in entries["spells"])):
        name, label = row["name"], row["label"]
        verbs.append(Name(Verb(kind, ((key, name),)), label, (name, f"{kind} {name}")))
    return verbs


def _conditions(draft: Draft) -> list[Name]:
    stored = [name for name, row in draft.game.conditions.items() if not row.derived]
    return [
        Name(Verb("conditions", (), name), "Conditions", (name, f"is {name}")) for name in stored
    ]


def _find_verb(draft: Draft, words: list[str]) -> list[Match]:
    verbs = _verbs(draft)
    whole = best(matches(words, (*verbs, *_conditions(draft)), in_part=False))
    # A feat's action or a spell comes before a condition of the same name.
    whole = [each for each in whole if each.name in verbs] or whole
    parts = best(matches(words, [verb for verb in verbs if not verb.value.word]))
    found = parts if parts and (not whole or parts[0].length > whole[0].length) else whole
    if len(found) > 1 and "toward" in map(str.lower, words):
        found = [each for each in found if each.name.value.type in _AIMED] or found
    if len(found) > 1:
        found = [each for each in found if not _lacks_feat(draft, each)] or found
    return found


def _lacks_feat(draft: Draft, found: Match) -> bool:
    """Every catalogue has the bestiary's actions, which must not crowd out anyone's own."""
    action = dict(found.name.value.fields).get("action")
    when = draft.game.actions[action].when if action else ()
    if when and draft.names_only:
        raise NeedsSheetsError
    actor = draft.combatant(draft.actor)
    return bool(when) and not (actor and has_feats_for(actor, when))


def read_verb(draft: Draft, words: list[str]) -> tuple[Verb, str | None, list[str]]:
    """The verb, the id of anyone who is named before it, and the words that are left."""
    subject = None
    found = _find_verb(draft, words)
    leading = best(matches(words, draft.combatants))
    is_subject = leading and (
        not found
        or (leading[0].length, leading[0].quality) > (found[0].length, found[0].quality)
        or found[0].quality == IN_PART
        # Out of its turn, `ogre sweep` names the Ogre and then its action.
        or (leading[0].length < found[0].length and _lacks_feat(draft, found[0]))
    )
    if is_subject and (who := draft.only(words, leading)):
        subject, words = who.name.value, words[who.length :]
        draft.understood.append(who.name.label)
        # The subject may turn out to be the target, as in `osk is prone`.
        own = Draft(draft.game, draft.state, subject, names_only=draft.names_only)
        found = _find_verb(own, words) or _find_verb(
            own, [word.removesuffix("s") for word in words[:1]] + words[1:]
        )
    if not (chosen := draft.only(words, found)):
        known = [name.spellings[0] for name in _verbs(draft)]
        if not words:
            raise draft.error(f"A command comes next, such as {some_of(known)}.")
        if subject and words[0].lower() == "is" and words[1:]:
            stored = [name.spellings[0] for name in _conditions(draft)]
            raise draft.error(
                f"{quote(words[1])} cannot be set by hand. These can: {some_of(stored)}."
            )
        raise draft.error(unknown("command", words[0], known) + f" Some are {some_of(known)}.")
    verb: Verb = chosen.name.value
    draft.start(verb.type, chosen.name.label, **dict(verb.fields))
    if verb.word in draft.game.conditions:
        return verb, subject, [verb.word, *words[chosen.length :]]
    return verb, subject, words[chosen.length :]
