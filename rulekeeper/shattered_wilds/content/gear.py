"""The equipment catalogue of edition 2025-07. Its figures are the author's."""

from rulekeeper.shattered_wilds.model.equipment import AttackKind, Item, WeaponAttack


def weapon(name: str, *attacks: tuple[AttackKind, int, int], traits: str = "") -> Item:
    """Each attack is its kind, bonus and range."""
    modes = [WeaponAttack(kind=kind, bonus=bonus, range=hexes) for kind, bonus, hexes in attacks]
    return Item(name=name, traits=tuple(traits.split()), attacks=tuple(modes))


def by_name(*items: Item) -> dict[str, Item]:
    return {item.name: item for item in items}


GEAR = by_name(
    weapon("javelin", ("thrown", 2, 7)),
    weapon("hatchet", ("light_melee", 2, 1), ("thrown", 3, 5)),
    weapon("dagger", ("light_melee", 3, 1), ("thrown", 2, 5)),
    weapon("rapier", ("light_melee", 4, 1)),
    weapon("mace", ("heavy_melee", 5, 1)),
    weapon("spear", ("heavy_melee", 5, 2), traits="polearm two_handed"),
    weapon("longsword", ("heavy_melee", 6, 1), traits="two_handed"),
    weapon("bow", ("ranged", 4, 20), traits="concentrate two_handed"),
    weapon("crossbow", ("ranged", 6, 20), traits="concentrate two_handed reload"),
    Item(name="light_armor", armor=1),
    Item(name="medium_armor", armor=3, dex_penalty=1),
    Item(name="heavy_armor", armor=5, dex_penalty=3),
    Item(name="small_shield", shield=2),
    Item(name="large_shield", shield=6, traits=("two_handed",)),
)
