"""Whom words stand for: one name, `the nearest goblin`, `it`, a side, or `the fallen`."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from rulekeeper.core.model.state import Combatant
from rulekeeper.core.names import match, quote
from rulekeeper.core.runtime import positions
from rulekeeper.core.work import current_meter
from rulekeeper_schemas.parsing.draft import Draft, NeedsSheetsError, some_of
from rulekeeper_schemas.parsing.names import IN_FULL, Match, Name, best, matches, plurals
from rulekeeper_schemas.parsing.words import CONNECTORS, PAUSE, first, text_of

PARTY: Final = ("party", "players", "heroes", "pcs", "we", "us")
FOES: Final = ("foes", "enemies", "monsters")
EVERYONE: Final = ("everyone", "everybody", "all")
FALLEN: Final = ("fallen", "dead", "downed", "defeated", "bodies", "corpses")
NEAREST: Final = ("nearest", "closest")
_SELF: Final = ("me", "myself", "self", "himself", "herself", "itself", "themselves")
_THE_LAST: Final = ("it", "him", "them")
_ANY_FOE: Final = ("foe", "enemy", "monster", "target", "one")
_UNITS_PER_MEMBER: Final = 30
_NUMBERING: Final = re.compile(r"[\s#_-]*(?:\d+|\b[A-Z])$")


class People(NamedTuple):
    ids: tuple[str, ...]
    group: str = ""
    """What they are called, unless it is one combatant by name."""
    side: str | None = None

    def __str__(self) -> str:
        return self.group or self.ids[0]


def kind_of(who: Combatant) -> str:
    """`Goblin` for Goblin 2."""
    return _NUMBERING.sub("", who.label) or who.label


def spelt_out(draft: Draft, words: list[str]) -> list[str]:
    """`goblins 1, 2 and 3` as `goblin 1 and goblin 2 and goblin 3`, if they are all here."""
    labels = {who.label.lower() for who in draft.state.combatants}
    kinds = {kind_of(who).lower() for who in draft.state.combatants}
    names = [Name(kind, kind, (kind, *plurals(kind))) for kind in sorted(kinds)]
    for start in range(len(words) - 3):
        if not (words[start + 1].isdecimal() and words[start + 2].lower() in CONNECTORS):
            continue
        end = start + 2
        while first(words[end:]) in CONNECTORS and first(words[end + 1 :]).isdecimal():
            end += 2
        numbers, found = words[start + 1 : end : 2], best(matches(words[start : start + 1], names))
        is_list = len(numbers) > 2 or (len(numbers) == 2 and words[end - 2] != PAUSE)
        kind = found[0].name.value if is_list and len(found) == 1 else ""
        if kind and all(f"{kind} {number}" in labels for number in numbers):
            listed = [word for number in numbers for word in ("and", kind, number)]
            return [*words[:start], *listed[1:], *spelt_out(draft, words[end:])]
    return words


def sides_of(draft: Draft) -> list[str]:
    return list(dict.fromkeys(who.side for who in draft.state.combatants if who.side))


def party_sides(draft: Draft) -> list[str]:
    """The players' sides, or else one that is named like it, or else the only one but the foes."""
    sides = sides_of(draft)
    played = {who.side for who in draft.state.combatants if who.player}
    others = [side for side in sides if not match(side, FOES)]
    return (
        [side for side in sides if side in played]
        or [side for side in sides if match(side, PARTY)]
        or others * (len(others) == 1 and not played)
    )


def _party(draft: Draft) -> list[Combatant]:
    sides = party_sides(draft)
    return [who for who in draft.state.combatants if who.player or who.side in sides]


def groups(draft: Draft) -> Iterator[Name]:
    """Of names that are spelt alike, the first counts."""
    everyone, party = draft.state.combatants, _party(draft)
    in_party = {who.id for who in party}
    others = [who for who in everyone if who.id not in in_party]

    by_side: dict[str | None, list[Combatant]] = {}
    for who in everyone:
        by_side.setdefault(who.side, []).append(who)
    current_meter().charge(_UNITS_PER_MEMBER * len(everyone))

    def group(label: str, members: list[Combatant], *spellings: str) -> Name:
        sides = {who.side for who in members}
        is_side = len(sides) == 1 and len(members) == len(by_side[members[0].side])
        people = People(tuple(who.id for who in members), label, sides.pop() if is_side else None)
        return Name(people, label, spellings)

    for side in sides_of(draft):
        yield group(side, by_side[side], side)
    yield group("party", party, *PARTY)
    yield group("foes", others if party else [], *FOES)
    yield group("everyone", party or list(everyone) * (not sides_of(draft)), *EVERYONE)
    fallen = [who for who in others if draft.game.is_down(who)]
    yield group("the fallen", fallen, *FALLEN, *(f"{a} {b}" for a in FALLEN[:2] for b in FOES))
    kinds: dict[str, list[Combatant]] = {}
    for who in everyone:
        kinds.setdefault(kind_of(who).lower(), []).append(who)
    for kind, members in kinds.items():
        yield group(f"every {kind}", members, *plurals(kind), f"every {kind}", f"each {kind}")
        down = [who for who in members if draft.game.is_down(who)]
        spellings = [f"{a} {b}" for a in FALLEN[:2] for b in plurals(kind)]
        yield group(f"every fallen {kind}", down, *spellings)


def group_in(draft: Draft, words: list[str]) -> Match | None:
    found = list(matches(words, groups(draft), in_part=False))
    longest = max(found, key=lambda each: each.length, default=None)
    if first(words) in ("all", "both"):
        skipped = next((n for n, w in enumerate(words) if n and w.lower() not in ("of", "the")), 1)
        if inner := group_in(draft, words[skipped : skipped + 3]):
            return inner._replace(length=inner.length + skipped)
    return longest


def people_in(
    draft: Draft, words: list[str], *, in_part: bool = True, standing: bool = False
) -> list[Match]:
    """Those whom the first words fit best. With `standing`, the fallen lose a tie."""
    word, last = first(words), draft.setting.last_named
    found = best(matches(words, draft.combatants, in_part=in_part))
    if standing:
        up = {who.id for who in draft.state.combatants if not draft.game.is_down(who)}
        found = [each for each in found if each.name.value in up] or found
    found = [each._replace(name=_one(draft, each.name.value)) for each in found]
    if found and found[0].quality >= IN_FULL:
        return found
    is_her = word == "her" and first(words[1:]) in ("", "with", "again", "twice")
    if draft.actor and word in _SELF:
        return [Match(1, IN_FULL, _one(draft, draft.actor))]
    if last and draft.combatant(last) and (word in _THE_LAST or is_her):
        return [Match(1, IN_FULL, _one(draft, last))]
    if word in NEAREST:
        return _nearest(draft, words)
    group = group_in(draft, words)
    if group is None or (found and group.length < found[0].length):
        return found
    if draft.setting.names_only:
        raise NeedsSheetsError
    return [group]


def _one(draft: Draft, who: str) -> Name:
    return Name(People((who,)), draft.label(who), ())


def members(draft: Draft, people: People) -> tuple[str, ...]:
    """Raises if the group has nobody in it."""
    if people.ids:
        return people.ids
    sides = sides_of(draft)
    instead = f" Name them, or a side: {some_of(sides)}." if sides else " Name them."
    raise draft.error(f"Nobody here counts as {quote(people.group)}.{instead}")


def placed_actor(draft: Draft, typed: str) -> Combatant:
    """The actor, from whose cell the typed words are measured."""
    actor = draft.combatant(draft.actor)
    if actor is None or not positions.on_map(draft.fight, actor):
        raise draft.error(f"{quote(typed)} needs someone who acts, and who is on a map.")
    if actor.id in draft.setting.moved:
        raise draft.error(f"{quote(typed)} depends on where the move ends: type it afterwards.")
    return actor


def _nearest(draft: Draft, words: list[str]) -> list[Match]:
    actor = placed_actor(draft, words[0])
    others = [who for who in positions.placed(draft.fight) if who.id != actor.id]
    others = [who for who in others if not draft.game.is_down(who)]
    kinds = [Name(who.id, who.label, (kind_of(who),)) for who in draft.state.combatants]
    if named := best(matches(words[1:], kinds)):
        length, ids = named[0].length, {each.name.value for each in named}
    elif first(words[1:]) in ("ally", "friend"):
        length, ids = 1, {who.id for who in others if not who.is_foe_of(actor)}
    else:
        length = int(first(words[1:]) in _ANY_FOE)
        ids = {who.id for who in others if who.is_foe_of(actor)}
    far = {w.id: positions.distance(draft.fight, actor, w) for w in others if w.id in ids}
    if not far:
        raise draft.error(
            f"Nobody on the map is up and fits {quote(text_of(words[: length + 1]))}."
        )
    nearest = min(far.values())
    return [Match(length + 1, IN_FULL, _one(draft, who)) for who in far if far[who] == nearest]
