"""Items, and the attacks that they offer."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Literal

from rulekeeper.core.errors import Fault, InvalidError
from rulekeeper.core.model.shapes import (
    Count,
    Id,
    Mark,
    Modifier,
    Positive,
    Size,
    Sparse,
    UserKey,
    copy_with,
)
from rulekeeper.core.names import match, match_key, quote, title, unknown

AttackKind = Literal["heavy_melee", "light_melee", "thrown", "ranged", "unarmed"]
ComponentKind = Literal["verbal", "somatic", "focal"]
POLEARM_REACH = 2
_TRAITS_WITH_RULES = ("concentrate", "channel", "reload", "polearm")


@dataclass(frozen=True, kw_only=True)
class WeaponAttack:
    """One way of attacking with an item."""

    kind: Annotated[AttackKind, "Decides the attribute, and whether the attack is ranged."]
    bonus: Annotated[Modifier, "Added to the attack roll."] = 0
    range: Annotated[Positive, "In hexes: the reach in melee, else the range with no penalty."] = 1
    damage_type: Annotated[UserKey | None, Mark.OPTIONAL, "The type of its damage, if any."] = None


@dataclass(frozen=True, kw_only=True)
class Component(Sparse):
    """What an item adds to a spell."""

    kind: Annotated[ComponentKind, "A spell has at most one of each kind."]
    bonus: Annotated[Modifier, "Added to the spell's roll."]
    sp: Annotated[Count, "The SP that each use costs."] = 0


@dataclass(frozen=True, kw_only=True)
class Item:
    """A weapon, a suit of armour or a shield. One with no figures takes the catalogue's."""

    id: Annotated[Id | None, "Defaults to the name, numbered `_2`, `_3` when that is taken."] = None
    name: Annotated[Id, "A catalogue name, or your own."]
    equipped: Annotated[bool, "Only equipped items count."] = True
    traits: Annotated[
        tuple[UserKey, ...],
        Size(0, 20),
        "`concentrate`, `reload`, `polearm` and `natural` have an effect; others are only kept.",
    ] = ()
    loaded: Annotated[bool, "False after a `reload` weapon has shot."] = True
    attacks: Annotated[tuple[WeaponAttack, ...], Size(0, 10), "Its attacks, if a weapon."] = ()
    armor: Annotated[Count, "Added to Body defence."] = 0
    dex_penalty: Annotated[Count, "Taken off DEX and its skills while it is worn."] = 0
    shield: Annotated[Count, "What Shield Block adds; 0 if it is not a shield."] = 0
    component: Annotated[Component | None, Mark.OPTIONAL, "Makes it a spell component."] = None
    is_bare_name: Annotated[bool, Mark.INTERNAL] = field(default=False, compare=False)
    """Whether it was written as a name alone, which the catalogue must then know."""

    @property
    def label(self) -> str:
        return title(self.name) if self.name.islower() else self.name

    @property
    def is_held(self) -> bool:
        """Whether it is in the hand, rather than worn or part of the body."""
        return bool(self.attacks or self.shield or not self.armor) and not self.is_natural

    @property
    def is_natural(self) -> bool:
        return "natural" in self.traits

    def has_attack(self, kind: str) -> bool:
        return any(attack.kind == kind for attack in self.attacks)

    @property
    def tags(self) -> tuple[str, ...]:
        return tuple([f"item:{attack.kind}" for attack in self.attacks])

    def is_marked(self, feat: str) -> bool:
        """Whether the name has `[feat]`, the author's sign that the figures include that feat."""
        return f"[{match_key(feat)}]" in match_key(self.name)


@dataclass(frozen=True)
class AttackMode:
    """Whatever an attack is made with: an item's attack, a fist, a shield or a spell."""

    label: str
    kind: str
    bonus: int
    range: int | None
    """None for a ranged spell of no stated range."""
    ranged: bool
    traits: frozenset[str] = frozenset()
    item: Item | None = None
    damage_type: str | None = None

    @cached_property
    def tags(self) -> tuple[str, ...]:
        """The `weapon:` tags that hold of an attack with it."""
        if self.kind == "spell":
            return ("weapon:spell",) if self.ranged else ("weapon:spell", "weapon:melee_spell")
        kind = "shield_bash" if self.kind == "heavy_melee" and not self.item else self.kind
        kinds = [kind, "missile" if self.ranged else "melee"] + ["item"] * bool(self.item)
        return tuple([f"weapon:{each}" for each in kinds])


def attack_modes_of(item: Item) -> list[AttackMode]:
    """The item's attacks, a throw last since it gives the item up."""
    traits = frozenset([match(trait, _TRAITS_WITH_RULES) or trait for trait in item.traits])
    modes = []
    for attack in sorted(item.attacks, key=lambda attack: attack.kind == "thrown"):
        if attack.kind == "thrown" and item.is_natural:
            continue
        ranged = attack.kind in ("thrown", "ranged")
        polearm = "polearm" in traits and not ranged
        reach = max(attack.range, POLEARM_REACH) if polearm else attack.range
        modes.append(
            AttackMode(
                item.label,
                attack.kind,
                attack.bonus,
                reach,
                ranged,
                traits,
                item,
                attack.damage_type,
            )
        )
    return modes


def expand_shorthand(items: tuple[Item, ...], catalogue: Mapping[str, Item]) -> tuple[Item, ...]:
    """Gives each item its id and, if it has no figures, those of its catalogue name."""
    faults = []
    taken: set[str] = set()
    for index, item in enumerate(items):
        if item.is_bare_name and item.name not in catalogue and not match(item.name, catalogue):
            faults.append(Fault(("equipment", index), unknown("item", item.name, catalogue)))
        elif item.id in taken:
            faults.append(Fault(("equipment", index, "id"), f"Two items have id {quote(item.id)}."))
        elif item.id is not None:
            taken.add(item.id)
    if faults:
        raise InvalidError(*faults)
    return tuple(with_id(_with_figures(item, catalogue), taken) for item in items)


def _with_figures(item: Item, catalogue: Mapping[str, Item]) -> Item:
    if item.attacks or item.armor or item.dex_penalty or item.shield or item.component:
        return item
    name = item.name if item.name in catalogue else match(item.name, catalogue)
    if name is None:
        return item
    listed = catalogue[name]
    if listed.component and not item.is_bare_name:
        # Stored states have spell components with no figures, which a cast finds by name.
        return item
    traits = tuple(dict.fromkeys((*listed.traits, *item.traits)))
    name = name if item.is_bare_name else item.name
    equipped, loaded = item.equipped, item.loaded
    return copy_with(listed, id=item.id, name=name, equipped=equipped, loaded=loaded, traits=traits)


def with_damage_types(item: Item, spell: Callable[[str, int], str]) -> Item:
    """`spell` takes a damage type and the index of its attack, and gives the game's own name."""
    if not any(attack.damage_type for attack in item.attacks):
        return item
    attacks = (
        copy_with(attack, damage_type=attack.damage_type and spell(attack.damage_type, index))
        for index, attack in enumerate(item.attacks)
    )
    return copy_with(item, attacks=tuple(attacks))


def with_id(item: Item, taken: set[str]) -> Item:
    if item.id is not None:
        return item
    free, number = item.name, 1
    while free in taken:
        number += 1
        free = f"{item.name[:190]}_{number}"
    taken.add(free)
    return copy_with(item, id=free)


def find(items: Iterable[Item], name: str, *, equipped: bool = True) -> Item | None:
    """The item with that id or name; of several, one whose `equipped` is as wanted."""
    wanted = match_key(name)
    named = [item for item in items if wanted in (match_key(item.id or ""), match_key(item.name))]
    return min(named, key=lambda item: (item.equipped != equipped, item.id != name), default=None)


def not_carried(owner: str, items: Iterable[Item], name: str) -> str:
    return f"{owner} does not carry that. {unknown('item', name, (i.id or '' for i in items))}"
