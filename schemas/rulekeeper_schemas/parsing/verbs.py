"""The first words of a command: who acts, and what they do."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Final, NamedTuple

from rulekeeper.core.effects.requirements import has_feats_for
from rulekeeper.core.model.serialization import slots_of
from rulekeeper.core.names import match, quote, title, unknown
from rulekeeper.core.work import current_meter
from rulekeeper_schemas.parsing.draft import Draft, NeedsSheetsError, Setting, UnreadError, some_of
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
from rulekeeper_schemas.parsing.own_verbs import own_verbs
from rulekeeper_schemas.parsing.people import NEAREST, People, members, people_in
from rulekeeper_schemas.parsing.synonyms import (
    AFTER_SUBJECT,
    LEAD_INS,
    SPEAKER,
    STAT_NAMES,
    SYNONYMS,
    Verb,
    spelt,
)
from rulekeeper_schemas.parsing.words import CONNECTORS, PAUSE, count_in, first, text_of

_NOT_TYPED: Final = ("undo",)
_AIMED: Final = ("use", "cast")
"""The commands whose `toward` aims them."""
_ONLY_IN_FULL: Final = (
    "end_turn",
    "start_encounter",
    "end_encounter",
    "set_map",
    "stumble_through",
)
"""A word of their names, such as `turn`, `map` or `pass`, more often means something else."""
_BRINGS_FORTH: Final = ("evoke_", "conjure_")
"""A spell that makes a thing goes by the thing's name too: `cast light`."""
_ENDINGS: Final = (("s", ""), ("es", ""), ("ing", ""), ("ing", "e"))
_UNITS_PER_VERB: Final = 10
_MOST_LEAD_INS: Final = 4
_ANSWERS: Final = ("yes", "no", "y", "n", "default", "decline")


class Opening(NamedTuple):
    """One way to read the first words."""

    subject: People | None
    verb: Verb
    label: str
    rest: list[str]
    rank: tuple[int, int]
    """How well the very first words fit. A whole name beats a verb that is spelt the same."""

    def draft(self, setting: Setting) -> Draft:
        draft = Draft(setting)
        if self.subject:
            draft.understood.append(self.subject.group or draft.label(self.subject.ids[0]))
        draft.start(self.verb.type, self.label, **deepcopy(dict(self.verb.fields)))
        return draft


def _commands(draft: Draft) -> list[Name]:
    """The commands, actions and spells, under their own names."""
    game, entries = draft.game, draft.setting.entries
    not_typed = (*_NOT_TYPED, *(row["name"] for row in entries["actions"] if not row["command"]))
    commands = [name for name in game.command_handlers if not match(name, not_typed)]
    verbs = [Name(Verb(name), title(name), (name,)) for name in commands]
    verbs += [Name(Verb(name), title(name), (alias,)) for alias, name in game.aliases.items()]
    used = [("use", "action", row) for row in entries["actions"] if row["use"]]
    for kind, key, row in (*used, *(("cast", "spell", row) for row in entries["spells"])):
        name, label = row["name"], row["label"]
        things = [f"cast {name.removeprefix(p)}" for p in _BRINGS_FORTH if name.startswith(p)]
        verbs.append(Name(Verb(kind, ((key, name),)), label, (name, f"{kind} {name}", *things)))
    return verbs


def _synonyms(draft: Draft, commands: list[Name]) -> Iterator[Name]:
    types = {name.value.type for name in commands}
    for verb, spellings in SYNONYMS:
        if verb.type in types:
            slots = slots_of(draft.game.command_handlers[verb.type].shape) if verb.fields else ()
            if {key for key, _ in verb.fields} <= {slot.key for slot in slots}:
                yield Name(verb, title(verb.type), spellings)


def _nouns(draft: Draft) -> Iterator[Name]:
    """A condition stands for applying it, and a stat for checking it."""
    for name in _stored_conditions(draft):
        verb = Verb("conditions", (("add", [{"name": name}]),))
        yield Name(verb, "Conditions", (name, f"is {name}"))
        yield Name(verb._replace(sense="self"), "Conditions", spelt("fall|go|drop", name))
    for stat in draft.setting.entries["stats"]:
        verb = Verb("check", (("stat", stat),))
        yield Name(verb, f"{title(stat)} check", (stat, STAT_NAMES.get(stat, stat)))


def _reactions(draft: Draft) -> list[str]:
    """Those that are only answers to a question."""
    rows = (row for row in draft.setting.entries["actions"] if not (row["command"] or row["use"]))
    return [row["name"] for row in rows if row["kind"] == "reaction"]


def _stored_conditions(draft: Draft) -> list[str]:
    return [name for name, row in draft.game.conditions.items() if not row.derived]


def _find_verbs(draft: Draft, words: list[str]) -> list[Match]:
    """Several are returned if they are meanings of the very words. A tie in part raises."""
    commands = _commands(draft)
    current_meter().charge(_UNITS_PER_VERB * len(commands))
    # Of the same words, an earlier kind of meaning hides a later one.
    kinds = (
        [name for name in commands if name.value.fields],
        [*(name for name in commands if not name.value.fields), *_synonyms(draft, commands)],
        list(own_verbs(draft)),
        list(_nouns(draft)),
    )
    word = first(words)
    stems = [word.removesuffix(old) + new for old, new in _ENDINGS if word.endswith(old)]
    forms = [words, *([stem, *words[1:]] for stem in stems if stem)]
    whole: list[Match] = []
    for form in forms:
        for names in kinds:
            found = list(matches(form, names, in_part=False))
            longest = max((each.length for each in found), default=0)
            if longest > (whole[0].length if whole else 0):
                whole = [each for each in found if each.length == longest]
    reaction = best(matches(words, named(_reactions(draft)), in_part=False))
    if reaction and reaction[0].length > (whole[0].length if whole else 0):
        return []
    in_part = [name for name in commands if name.value.type not in _ONLY_IN_FULL]
    parts = next(filter(None, (best(matches(form, in_part)) for form in forms[:2])), [])
    if whole and not (parts and parts[0].length > whole[0].length):
        return whole
    if len(parts) > 1 and "toward" in map(str.lower, words):
        parts = [each for each in parts if each.name.value.type in _AIMED] or parts
    if len(parts) > 1:
        parts = [each for each in parts if not _lacks_feat(draft, each.name.value)] or parts
    return parts


def _lacks_feat(draft: Draft, verb: Verb) -> bool:
    """Every catalogue has the bestiary's actions, which must not crowd out anyone's own."""
    action = dict(verb.fields).get("action")
    when = draft.game.actions[action].when if action else ()
    if when and draft.setting.names_only:
        raise NeedsSheetsError
    actor = draft.combatant(draft.actor)
    return bool(when) and not (actor and has_feats_for(actor, when))


def openings(setting: Setting, words: list[str]) -> list[Opening]:
    """Each way to read the first words. Raises if there is none."""
    if count_in(first(words)) and (place := _place_of_damage(words)):
        words = [words[place], *words[:place], *words[place + 1 :]]
    draft, found, errors = Draft(setting), list[Opening](), list[UnreadError]()
    for rest in _after_lead_ins(words, LEAD_INS):
        leading = _subjects(draft, rest)
        verbs = _find_verbs(draft, rest)
        try:
            if verbs and not (
                leading and verbs[0].quality == IN_PART and leading[0].length >= verbs[0].length
            ):
                found += _ranked(draft, rest, verbs, is_contested=bool(leading))
        except UnreadError as error:
            errors.append(error)
        try:
            found += _with_subject(Draft(setting), rest, leading) if leading else ()
        except UnreadError as error:
            errors.append(error)
    if not found:
        raise errors[-1] if errors else _no_verb(draft, rest)
    return found


def _place_of_damage(words: list[str]) -> int | None:
    """In `3 fire damage to troll` the verb follows its amount."""
    return next((n for n, word in enumerate(words[:3]) if word.lower() in ("damage", "dmg")), None)


def could_open(setting: Setting, words: list[str]) -> bool:
    """Whether the words start with a verb, perhaps after a name, however unclearly."""
    draft = Draft(setting)
    *_, bare = _after_lead_ins(words, LEAD_INS)
    if _find_verbs(draft, words) or (bare is not words and _find_verbs(draft, bare)):
        return True
    if not (leading := _subjects(draft, bare)):
        return False
    draft.actor = next(iter(leading[0].name.value.ids), None)
    rests = _after_lead_ins(bare[leading[0].length :], AFTER_SUBJECT)
    return any(_find_verbs(draft, rest) for rest in rests)


def _after_lead_ins(words: list[str], lead_ins: tuple[str, ...]) -> Iterator[list[str]]:
    """The words, and then the words without each further `please` or `will`."""
    yield words
    for _ in range(_MOST_LEAD_INS):
        found = best(matches(words, named(lead_ins), in_part=False))
        if not (found or first(words) == PAUSE):
            return
        words = words[found[0].length if found else 1 :]
        yield words


def _subjects(draft: Draft, words: list[str]) -> list[Match]:
    found = [] if first(words) in NEAREST else people_in(draft, words)
    is_speaker = any(matches(words[:1], named(SPEAKER), in_part=False))
    if is_speaker and not (found and found[0].quality >= IN_FULL):
        return [
            Match(1, IN_FULL, Name(People((draft.actor,) if draft.actor else (), "I"), "I", ()))
        ]
    return found


def _ranked(
    draft: Draft, words: list[str], verbs: list[Match], *, is_contested: bool = False
) -> Iterator[Opening]:
    if verbs[0].quality == IN_PART:
        draft.only(words, verbs)
    for length, quality, name in verbs:
        # Out of its turn, `ogre sweep` names the Ogre and then its action.
        is_weak = is_contested and _lacks_feat(draft, name.value)
        rank = (0, 0) if is_weak else (length, min(quality, IN_FULL))
        yield Opening(None, name.value, name.label, words[length:], rank)


def _with_subject(draft: Draft, words: list[str], leading: list[Match]) -> list[Opening]:
    who = draft.only(words, leading)
    assert who is not None
    subject, words = who.name.value, words[who.length :]
    if subject.group == "I":
        subject = People(subject.ids) if subject.ids else None
    while subject and first(words) in CONNECTORS and (more := people_in(draft, words[1:])):
        if _find_verbs(draft, words[1:]) or not (other := draft.only(words[1:], more)):
            break
        ids = (*members(draft, subject), *members(draft, other.name.value))
        subject = People(ids, " and ".join(map(draft.label, ids)))
        words = words[1 + other.length :]
    if subject:
        draft.understood.append(subject.group or draft.label(subject.ids[0]))
        draft.actor = next(iter(subject.ids), None)
    rank, found = (who.length, AS_WRITTEN if who.quality >= IN_FULL else IN_PART), list[Opening]()
    for rest in _after_lead_ins(words, (*AFTER_SUBJECT, *LEAD_INS)):
        if verbs := _find_verbs(draft, rest):
            found += (o._replace(subject=subject, rank=rank) for o in _ranked(draft, rest, verbs))
    if found:
        return found
    if first(words) in ("is", "are", "am") and rest:
        stored = some_of(_stored_conditions(draft))
        raise draft.error(f"{quote(rest[0])} cannot be set by hand. These can: {stored}.")
    raise _no_verb(draft, rest)


def _no_verb(draft: Draft, words: list[str]) -> UnreadError:
    known = [name.spellings[0] for name in _commands(draft)]
    if not words:
        return draft.error(f"A command comes next, such as {some_of(known)}.")
    if draft.setting.names_only:
        raise NeedsSheetsError
    if first(words) in _NOT_TYPED:
        return draft.error(f"{quote(words[0])} is not read here: use the table's own way to do it.")
    is_faces = all(count_in(face) for word in words for face in word.split(",") if face)
    if is_faces or any(matches(words, named((*_reactions(draft), *_ANSWERS)))):
        return draft.error(f"{quote(text_of(words))} answers a question, and none is being asked.")
    feats = [Name(name, row.label, (name, row.label)) for name, row in draft.game.feats.items()]
    actor = draft.combatant(draft.actor)
    if actor and (feat := best(matches(words, feats, in_part=False))):
        name = feat[0].name
        if actor.lists_feat(name.value):
            return draft.error(f"{name.label} is no action by itself: name the action first.")
        return draft.error(f"{actor.label} does not have {name.label}.")
    return draft.error(unknown("command", words[0], known) + f" Some are {some_of(known)}.")
