"""Lines about gear: `give revia javelin`, `take archer bow` and `swap to dagger`."""

from typing import Any, Final

from rulekeeper.core.model.state import Combatant
from rulekeeper.core.names import quote
from rulekeeper_schemas.parsing.draft import Draft, some_of
from rulekeeper_schemas.parsing.names import Name, best, matches
from rulekeeper_schemas.parsing.people import members, people_in
from rulekeeper_schemas.parsing.words import CONNECTORS, text_of

_HANDS: Final = ("weapon", "off_hand")
_FILLERS: Final = ("a", "an", "the", "my", "his", "her", "its", "their", "to", "from", "off", "up")


def weapons_of(who: Combatant) -> list[Name]:
    """Each one's value is the field and the value that pick it for an attack."""
    held = ((hand, getattr(who, hand, None)) for hand in _HANDS)
    return [Name(("with", hand), w.label, (w.label, w.name)) for hand, w in held if w] + [
        Name(("weapon", item.id), item.label, (item.id, item.name))
        for item in getattr(who, "equipment", ())
        if item.attacks
    ]


def drawn_weapon(draft: Draft, *, to_shoot: bool) -> str | None:
    """The weapon that the line has just put in the actor's hand, if it suits the attack."""
    who, key = draft.setting.drawn or (None, None)
    everyone = draft.state.combatants if who == draft.actor else ()
    items = (item for each in everyone for item in getattr(each, "equipment", ()))
    item = next((item for item in items if item.id == key and item.attacks), None)
    return key if item and (item.has_attack("ranged") or not to_shoot) else None


def has_bow(who: Combatant | None) -> bool:
    return any(item.has_attack("ranged") for item in getattr(who, "equipment", ()))


def _carried(who: Combatant) -> list[Name]:
    return [Name(key, label, (key, label)) for key, label in who.gear.items()]


def _lying_by(who: Combatant | None) -> list[Name]:
    """Its own weapons that are out of hand."""
    dropped = (each.weapon for each in getattr(who, "dropped", ()))
    stowed = (item for item in getattr(who, "equipment", ()) if not item.equipped)
    return [Name(w.name, w.label, (w.label, w.name)) for w in dropped] + [
        Name(item.id, item.label, (item.id, item.name)) for item in stowed
    ]


def _whole(draft: Draft, words: list[str], items: list[Name]) -> Name | None:
    """The item that takes up all the words. Of two with one name, the first does."""
    found = [each for each in best(matches(words, items)) if each.length == len(words)]
    by_label = {each.name.label: each for each in reversed(found)}
    chosen = draft.only(words, list(by_label.values()))
    return chosen.name if chosen else None


def _bare(words: list[str]) -> list[str]:
    return [word for word in words if word.lower() not in (*_FILLERS, *CONNECTORS)]


def read_transfer(draft: Draft, words: list[str]) -> None:
    """The other party comes before the item or after it."""
    words = [word.removesuffix("'s").removesuffix("\u2019s") for word in words]
    words = [word for word in words if word.lower() not in _FILLERS]
    command, other = draft.command, None
    for start in range(len(words)):
        found = people_in(draft, words[start:])
        if found and (start == 0 or start + found[0].length == len(words)):
            people = (draft.only(words[start:], found) or found[0]).name.value
            if len(ids := members(draft, people)) > 1:
                raise draft.error(f"Say which of {some_of(map(draft.label, ids))}.")
            other, words = ids[0], words[:start] + words[start + found[0].length :]
            break
    if other is None and command["type"] == "take" and words:
        other = _fallen_with(draft, words)
        if command["type"] != "take":
            return
    if other:
        draft.put(["target"], other)
        draft.understood.append(draft.label(other))
    owner = draft.combatant(other if command["type"] == "take" else draft.actor)
    if owner and not words and owner.id == other and not draft.game.is_down(owner):
        raise draft.error(f"{owner.label} has not fallen.")
    if owner and words:
        items = _items_in(draft, owner, words)
        draft.variants = [{"item": item.value} for item in items]
        draft.understood += [item.label for item in items]


def _items_in(draft: Draft, owner: Combatant, words: list[str]) -> list[Name]:
    carried = _carried(owner)
    if item := _whole(draft, _bare(words), carried):
        return [item]
    cut = next((n for n, word in enumerate(words) if word.lower() in CONNECTORS), None)
    if cut is None:
        has = f"only {some_of(i.label for i in carried)}" if carried else "nothing to hand over"
        raise draft.error(f"{owner.label} has no {quote(text_of(words))}, and has {has}.")
    parts = (words[:cut], words[cut + 1 :])
    return [item for part in parts if part for item in _items_in(draft, owner, part)]


def _fallen_with(draft: Draft, words: list[str]) -> str | None:
    """Who has fallen with that item. If it is the actor's own, the command is to pick that up."""
    if own := _whole(draft, words, _lying_by(draft.combatant(draft.actor))):
        draft.command["type"] = (
            "pick_up" if "pick_up" in draft.game.command_handlers else "unsheathe"
        )
        draft.command["item"] = own.value
        return None
    fallen = [who for who in draft.state.combatants if draft.game.is_down(who)]
    owners = [who for who in fallen if _whole(draft, words, _carried(who))]
    if len(owners) != 1:
        among = f": {some_of(who.label for who in owners)}" if owners else ""
        raise draft.error(f"Say from whom {quote(text_of(words))} is taken{among}.")
    return str(owners[0].id)


def read_swap(draft: Draft, words: list[str]) -> None:
    """`swap to dagger` or `swap bow for dagger`: puts one weapon away, and draws the other."""
    actor: Any = draft.combatant(draft.actor)
    cut = max((n for n, w in enumerate(words) if w.lower() in ("to", "for", "with")), default=-1)
    old, new = _bare(words[: max(cut, 0)]), _bare(words[cut + 1 :])
    if actor is None or not new:
        raise draft.error("Say who swaps to what, as in 'swap to dagger'.")
    weapons = [w._replace(value=w.value[1]) for w in weapons_of(actor)]
    lying = _lying_by(actor)
    if (wanted := _whole(draft, new, lying) or _whole(draft, new, weapons)) is None:
        raise draft.error(f"{actor.label} has no weapon {quote(text_of(new))}.")
    draft.understood.append(wanted.label)
    held = [
        w for w in weapons if w.value != wanted.value and w.value not in [n.value for n in lying]
    ]
    if old and [w.lower() for w in old] not in (["weapon"], ["weapons"]):
        if (named := _whole(draft, old, held)) is None:
            raise draft.error(f"{actor.label} holds no {quote(text_of(old))}.")
        held = [named]
    can_sheathe = draft.command["type"] == "unsheathe"
    if wanted not in lying and len(held) > 1:
        held = []
    if can_sheathe and len(held) > 1:
        example = quote(f"swap {held[0].label} for {wanted.label}")
        raise draft.error(f"Say which of {some_of(w.label for w in held)} goes, as in {example}.")
    draft.variants = [{"type": "sheathe", "item": w.value} for w in held if can_sheathe]
    draft.variants += [{"item": wanted.value}] * (wanted in lying)
    if not draft.variants:
        raise draft.error(f"It is in hand already: attack with {quote(wanted.label)}.")
