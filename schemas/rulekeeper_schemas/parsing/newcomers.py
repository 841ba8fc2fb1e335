"""`add 3 goblins at C4`: foes from the bestiary, who join the foes and defend themselves."""

from collections.abc import Iterator
from itertools import count, dropwhile
from typing import Any, Final

from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.names import match, match_key, quote, title, unknown
from rulekeeper.core.operations.summon import free_cell
from rulekeeper.core.space.cell_names import column_name
from rulekeeper_schemas.parsing import places
from rulekeeper_schemas.parsing.draft import Draft, some_of
from rulekeeper_schemas.parsing.names import Name, plurals
from rulekeeper_schemas.parsing.people import FOES, PARTY, kind_of, party_sides, sides_of
from rulekeeper_schemas.parsing.synonyms import FIGHT
from rulekeeper_schemas.parsing.words import CONNECTORS, count_in, first, text_of, times_in

MOST_NEWCOMERS: Final = 20
_FILLERS: Final = ("a", "an", "another", "more", "the", "at", "on", "to", "in", "as", *CONNECTORS)
_SECRECY: Final = {"withheld": {"withheld": True}, "open": {"hidden": False}}
_NAMING: Final = ("side", "named", "called")
_AFTER_NAME: Final = ("at", "on", "to", "in", "as", "hidden", *CONNECTORS, *_NAMING, *_SECRECY)


def read_newcomers(draft: Draft, words: list[str]) -> None:
    """What follows the last kind of foe holds for all, unless an earlier one has its own."""
    kinds = _read(draft, words)
    if not any(stated for _, stated in kinds[:-1]):
        kinds = [(foes, kinds[-1][1]) for foes, _ in kinds]
    if len({"withheld" in stated for _, stated in kinds}) > 1:
        raise draft.error("Add those who are withheld on a line of their own.")
    newcomers = [(foe, stated) for foes, stated in kinds for foe in foes]
    if not 0 < len(newcomers) <= MOST_NEWCOMERS:
        raise draft.error(f"From 1 to {MOST_NEWCOMERS} can join at a time.")
    if len(newcomers) > 1 and any("name" in stated for _, stated in newcomers):
        raise draft.error("Only one can have that name: add them one at a time.")
    taken, cells = _names_taken(draft), list[list[int]]()
    for foe, stated in newcomers:
        side = stated["side"] if "side" in stated else _side_of_foes(draft, foe)
        sheet = {**_next_name(foe, taken, stated), "template": foe, "side": side}
        sheet |= {"reactions": "auto", "hidden": side not in party_sides(draft)} | stated
        if at := stated.get("at"):
            sheet["at"] = _room_for(draft, sheet, at) if at in cells else at
            cells.append(at)
            draft.fight.combatants[sheet["id"]] = draft.load(Combatant, sheet)
        draft.variants.append({"combatant": sheet})


def _read(draft: Draft, words: list[str]) -> list[tuple[list[str], dict[str, Any]]]:
    """For each kind of foe, its name once for each who joins, and the fields that they have."""
    bestiary = [Name(name, title(name), (name, *plurals(name))) for name in draft.game.bestiary]
    sides = [Name(side, side, (side,)) for side in sides_of(draft)]
    sides += [Name(side, side, PARTY) for side in party_sides(draft)[:1]]
    foes: list[str] = []
    stated: dict[str, Any] = {}
    wanted = None
    while words:
        word, used = first(words), 1
        if word in CONNECTORS and foes and _starts_another(draft, words[1:], bestiary):
            return [(foes, stated), *_read(draft, words[1:])]
        if times := times_in(words):
            used = times[1]
            if foes and wanted is None:
                foes = foes[:-1] + foes[-1:] * min(times[0], MOST_NEWCOMERS + 1)
            else:
                wanted = times[0]
        elif wanted is None and count_in(word) is not None:
            wanted = count_in(word)
        elif word in _SECRECY:
            stated |= _SECRECY[word]
        elif word == "hidden":
            raise draft.error(
                "Its numbers are hidden anyway. To hide that it is there, say 'withheld'."
            )
        elif word in _NAMING and words[1:]:
            used = next((n for n in range(2, len(words)) if _ends_name(words[n:])), len(words))
            text = text_of(words[1:used])
            stated |= (
                {"side": match(text, sides_of(draft)) or text} if word == "side" else {"name": text}
            )
        elif foes and (side := draft.find(words, sides, in_part=False)):
            stated["side"], used = side.name.value, side.length
        elif word in _FILLERS or (foes and word in (*FOES, *FIGHT, "side")):
            words = words[1:]
            continue
        elif foes and "at" not in stated and (cell := places.cell_in(draft, words)):
            stated["at"], used = cell
        elif not foes and (foe := draft.find(words, bestiary)):
            used = foe.length
            foes += [foe.name.value] * _how_many(draft, wanted, foe.name, words)
            wanted = None
        elif foes:
            raise draft.error(
                f"Cannot read {quote(words[0])}. Next could come a cell, a count such as x3, "
                "'side' or 'named' and a name, 'withheld' or 'open'."
            )
        else:
            raise draft.error(unknown("foe", text_of(words), draft.game.bestiary))
        draft.understood.append(text_of(words[:used]))
        words = words[used:]
    if wanted is not None:
        raise draft.error(f"A count goes before the foe, or after it as x{wanted}.")
    return [(foes, stated)]


def _ends_name(rest: list[str]) -> bool:
    return first(rest) in _AFTER_NAME or bool(times_in(rest))


def _starts_another(draft: Draft, words: list[str], bestiary: list[Name]) -> bool:
    rest = dropwhile(lambda w: w.lower() in (*_FILLERS, *_SECRECY) or count_in(w), words)
    return draft.find(list(rest), bestiary) is not None


def _how_many(draft: Draft, wanted: int | None, foe: Name, words: list[str]) -> int:
    plural = draft.find(words, [foe._replace(spellings=foe.spellings[1:])], in_part=False)
    if wanted is None and plural and not times_in(words[plural.length :]):
        raise draft.error(f"Say how many, as in {quote('3 ' + text_of(words[: plural.length]))}.")
    return 1 if wanted is None else min(wanted, MOST_NEWCOMERS + 1)


def _side_of_foes(draft: Draft, foe: str) -> str:
    party = party_sides(draft)
    others = [side for side in sides_of(draft) if side not in party]
    kin = {who.side for who in draft.state.combatants if match(kind_of(who), [foe])}
    if len(others) > 1:
        others = [s for s in others if s in kin] or [s for s in others if match(s, FOES)] or others
    if len(others) > 1:
        raise draft.error(f"Say which side it joins: {some_of(others)}.")
    return others[0] if others else next(name for name in (*FOES, "others") if name not in party)


def _names_taken(draft: Draft) -> set[str]:
    return {match_key(name) for who in draft.state.combatants for name in (who.id, who.label)}


def _next_name(foe: str, taken: set[str], stated: dict[str, Any]) -> dict[str, str]:
    """The withheld have letters, so that no gap in the others' numbers gives them away."""
    marks: Iterator[str] = map(
        column_name if stated.get("withheld") else lambda n: str(n + 1), count()
    )
    taken |= {match_key(f"{foe}1")} if match_key(foe) in taken else set()
    mark = next(mark for mark in marks if match_key(foe + mark) not in taken)
    taken.add(match_key(foe + mark))
    return {"id": f"{foe}-{mark.lower()}", "name": f"{title(foe)} {mark}"}


def _room_for(draft: Draft, sheet: dict[str, Any], at: list[int]) -> list[int]:
    newcomer = copy_with(draft.load(Combatant, sheet), at=None)
    cell = draft.state.map and free_cell(draft.fight, newcomer, (at[0], at[1]))
    if not cell:
        raise draft.error("There is no room on the map for them all near that cell.")
    return list(cell)
