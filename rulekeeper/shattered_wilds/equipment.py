"""Items, and the attacks that they offer."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from rulekeeper.core.errors import Fault, InvalidError
from rulekeeper.core.names import match, quote, squash, title, unknown
from rulekeeper.core.shapes import Coined, Count, Id, Modifier, Positive, Size, altered

AttackKind = Literal["heavy_melee", "light_melee", "thrown", "ranged", "unarmed"]
POLEARM_REACH = 2


@dataclass(frozen=True, kw_only=True)
class WeaponAttack:
    """One way of attacking with an item."""

    kind: Annotated[AttackKind, "Decides the attribute, and whether the attack is ranged."]
    bonus: Annotated[Modifier, "Added to the attack roll."] = 0
    range: Annotated[Positive, "In hexes: the reach in melee, else the range with no penalty."] = 1


@dataclass(frozen=True, kw_only=True)
class Item:
    """A weapon, a suit of armour or a shield. One with no figures takes the catalogue's."""

    id: Annotated[Id | None, "Defaults to the name, numbered `_2`, `_3` when that is taken."] = None
    name: Annotated[Id, "A catalogue name, or your own."]
    equipped: Annotated[bool, "Only equipped items count."] = True
    traits: Annotated[
        tuple[Coined, ...],
        Size(0, 20),
        "`concentrate`, `reload` and `polearm` have an effect; others are only kept.",
    ] = ()
    loaded: Annotated[bool, "False after a `reload` weapon has shot."] = True
    attacks: Annotated[tuple[WeaponAttack, ...], Size(0, 10), "Its attacks, if a weapon."] = ()
    armor: Annotated[Count, "Added to Body defence."] = 0
    dex_penalty: Annotated[Count, "Taken off DEX and its skills while it is worn."] = 0
    shield: Annotated[Count, "What Shield Block adds; 0 if it is not a shield."] = 0

    @property
    def label(self) -> str:
        return title(self.name) if self.name.islower() else self.name

    @property
    def is_held(self) -> bool:
        """In the hand, rather than worn."""
        return bool(self.attacks or self.shield or not self.armor)

    @property
    def has_figures(self) -> bool:
        return bool(self.attacks or self.armor or self.dex_penalty or self.shield or self.traits)


class Wield(NamedTuple):
    """Whatever an attack is made with: an item's attack, a fist, a shield or a spell."""

    label: str
    kind: str
    bonus: int
    range: int | None
    """None for a ranged spell of no stated range."""
    ranged: bool
    traits: frozenset[str] = frozenset()
    item: Item | None = None


def wields_of(item: Item) -> list[Wield]:
    """The item's attacks, a throw last since it gives the item up."""
    traits = frozenset(item.traits)
    wields = []
    for attack in sorted(item.attacks, key=lambda attack: attack.kind == "thrown"):
        ranged = attack.kind in ("thrown", "ranged")
        polearm = "polearm" in traits and not ranged
        reach = max(attack.range, POLEARM_REACH) if polearm else attack.range
        wields.append(Wield(item.label, attack.kind, attack.bonus, reach, ranged, traits, item))
    return wields


def spell_out(items: tuple[Item, ...], catalogue: Mapping[str, Item]) -> tuple[Item, ...]:
    """Gives each item its id and, if it has no figures, those of its catalogue name."""
    faults = []
    taken: set[str] = set()
    for index, item in enumerate(items):
        if item.id in taken:
            faults.append(Fault(("equipment", index, "id"), f"Two items have id {quote(item.id)}."))
        elif item.id is not None:
            taken.add(item.id)
    if faults:
        raise InvalidError(*faults)
    return tuple(_identified(_with_figures(item, catalogue), taken) for item in items)


def _with_figures(item: Item, catalogue: Mapping[str, Item]) -> Item:
    if item.has_figures:
        return item
    name = item.name if item.name in catalogue else match(item.name, catalogue)
    if name is None:
        return item
    return altered(
        catalogue[name], id=item.id, name=item.name, equipped=item.equipped, loaded=item.loaded
    )


def _identified(item: Item, taken: set[str]) -> Item:
    if item.id is not None:
        return item
    free, number = item.name, 1
    while free in taken:
        number += 1
        free = f"{item.name[:190]}_{number}"
    taken.add(free)
    return altered(item, id=free)


def find(items: Iterable[Item], name: str, *, equipped: bool = True) -> Item | None:
    """The item with that id or name; of several, one whose `equipped` is as wanted."""
    wanted = squash(name)
    named = [item for item in items if wanted in (squash(item.id or ""), squash(item.name))]
    return min(named, key=lambda item: (item.equipped != equipped, item.id != name), default=None)


def not_carried(owner: str, items: Iterable[Item], name: str) -> str:
    return f"{owner} does not carry that. {unknown('item', name, (i.id or '' for i in items))}"
