"""Our foes for the 3d6 game, weakest first. The game publishes none."""

from typing import Any, Final

from rulekeeper.core.model.bestiary import bestiary, foe
from rulekeeper.three_d6.model.state import STATS, DamageType


def _stats(*values: int) -> dict[str, int]:
    """Strength, Agility, Constitution, Willpower, Initiative and Speed."""
    return dict(zip(STATS, values, strict=True))


def _weapon(
    name: str, strength: int, damage_class: int, damage_type: DamageType, **others: int
) -> dict[str, Any]:
    return {
        "name": name.title(),
        "skill": name,
        "required_strength": strength,
        "damage_class": damage_class,
        "damage_type": damage_type,
        **others,
    }


# fmt: off
BESTIARY: Final = bestiary(
    foe("giant_rat", "fodder", "Vermin that is dangerous only in numbers.",
        tactic={"base": "beast", "flee_below": 60},
        stats=_stats(4, 9, 7, 7, 12, 2), skills={"bite": 1}, max_stamina=8, max_body=3,
        weapon=_weapon("bite", 1, 1, "piercing")),
    foe("goblin", "fodder", "A small, quick knife fighter who soon loses heart.",
        tactic="fodder",
        stats=_stats(7, 8, 8, 8, 11, 2), skills={"knife": 2}, max_stamina=12, max_body=5,
        weapon=_weapon("knife", 4, 2, "piercing")),
    foe("skeleton", "fodder", "Slow and brittle, but it seldom runs.",
        tactic={"base": "brute", "spend": "never"},
        stats=_stats(9, 7, 8, 16, 8, 1), skills={"club": 2}, max_stamina=14, max_body=5,
        weapon=_weapon("club", 8, 2, "impact")),

    foe("wolf", "standard", "A fast pack hunter.",
        tactic="beast",
        stats=_stats(9, 9, 10, 9, 13, 4), skills={"bite": 3}, max_stamina=18, max_body=7,
        weapon=_weapon("bite", 4, 2, "piercing")),
    foe("archer", "standard", "Shoots up to 20 cells on a map.",
        tactic="archer",
        stats=_stats(10, 9, 10, 10, 11, 2), skills={"bow": 3}, max_stamina=18, max_body=7,
        weapon=_weapon("bow", 8, 3, "piercing", range=20)),
    foe("bandit", "standard", "A robber with an axe and little armour.",
        tactic={"base": "brute", "defend": "when_it_pays"},
        stats=_stats(11, 8, 10, 10, 10, 2), skills={"axe": 3}, max_stamina=20, max_body=8, armor=1,
        weapon=_weapon("axe", 10, 3, "impact")),
    foe("guard", "standard", "An armoured soldier with a spear and a shield.",
        tactic="guard",
        stats=_stats(11, 8, 11, 11, 10, 2), skills={"spear": 3, "shield": 2},
        max_stamina=20, max_body=9, armor=2,
        weapon=_weapon("spear", 8, 3, "piercing"), shield={"resilience": 2}),

    foe("assassin", "elite",
        "Strikes first and often with a poisoned blade, but is lightly armoured.",
        tactic="skirmisher", feats=["assassin_venom"],
        stats=_stats(11, 11, 11, 12, 14, 6), skills={"rapier": 4},
        max_stamina=26, max_body=9, armor=1,
        weapon=_weapon("rapier", 6, 4, "piercing", initiative=1)),
    foe("ogre", "elite",
        "Slow to act and slow to fall, with a crushing club that can sweep every foe next to it.",
        tactic="brute", feats=["ogre_might"],
        stats=_stats(20, 7, 15, 11, 8, 2), skills={"club": 4},
        max_stamina=40, max_body=18, armor=2,
        weapon=_weapon("club", 18, 5, "impact", initiative=-2)),
    foe("knight", "elite",
        "Heavy armour, a shield and a healing draught. Its banner helps the attacks of allies "
        "near it.",
        tactic="guard", feats=["knight_banner"],
        stats=_stats(14, 8, 13, 14, 11, 3), skills={"sword": 5, "shield": 4},
        max_stamina=30, max_body=12, armor=4,
        weapon=_weapon("sword", 11, 4, "impact"), shield={"resilience": 3}),

    foe("troll", "boss",
        "A mass of hide and claws that takes a party to bring down. It regenerates each turn, "
        "unless fire or acid has burnt it.",
        tactic="brute", feats=["troll_regeneration"],
        stats=_stats(22, 8, 17, 14, 10, 5), skills={"claws": 5},
        max_stamina=64, max_body=28, armor=4, weapon=_weapon("claws", 12, 6, "piercing")),
    foe("dragon", "boss",
        "Its scales turn most blows, and one bite can fell a soldier. It is immune to fire, "
        "breathes a cone of it, and swipes with its tail as a foe's turn ends.",
        tactic="beast", feats=["dragon_blood", "dragon_tail"],
        stats=_stats(28, 9, 18, 16, 12, 7), skills={"bite": 5},
        max_stamina=90, max_body=38, armor=5, weapon=_weapon("bite", 15, 8, "piercing")),
)
# fmt: on
