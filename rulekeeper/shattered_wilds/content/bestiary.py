"""Our foes for Shattered Wilds, weakest first. The game publishes none."""

from typing import Any, Final

from rulekeeper.core.model.bestiary import bestiary, foe


def _natural_weapon(name: str, kind: str, bonus: int, reach: int = 1) -> dict[str, Any]:
    attack = {"kind": kind, "bonus": bonus, "range": reach}
    return {"name": name, "traits": ["natural"], "attacks": [attack]}


def _natural_armor(name: str, armor: int) -> dict[str, Any]:
    return {"name": name, "traits": ["natural"], "armor": armor}


# fmt: off
BESTIARY: Final = bestiary(
    foe("giant_rat", "fodder", "Vermin that is dangerous only in numbers.",
        tactic={"base": "beast", "flee_below": 60},
        level=0, size="tiny", stats={"body": -1, "dex": 1, "mind": -1, "soul": -1}, max_vp=2,
        equipment=[_natural_weapon("bite", "light_melee", 1)]),
    foe("goblin", "fodder", "A small, quick knife fighter.",
        tactic="fodder",
        level=0, size="small", stats={"body": 0, "dex": 1}, max_vp=3, equipment=["dagger"]),
    foe("skeleton", "fodder", "Brittle bones behind a shield.",
        tactic={"base": "brute", "defend": "when_it_pays"},
        level=0, stats={"body": 0, "mind": -1}, max_vp=3, equipment=["hatchet", "small_shield"]),

    foe("wolf", "standard", "A fast pack hunter.",
        tactic="beast",
        level=1, stats={"body": 1, "dex": 3, "mind": 0, "perception": 3}, movement=6,
        equipment=[_natural_weapon("bite", "light_melee", 3)]),
    foe("archer", "standard", "Shoots from a distance, and carries a dagger.",
        tactic="archer",
        level=1, stats={"body": 1, "dex": 3}, equipment=["bow", "dagger", "light_armor"]),
    foe("bandit", "standard", "A robber with a mace and little armour.",
        tactic={"base": "brute", "defend": "when_it_pays"},
        level=1, stats={"body": 1, "str": 2}, equipment=["mace", "light_armor"]),
    foe("guard", "standard", "An armoured soldier whose spear reaches two hexes.",
        tactic="guard",
        level=2, stats={"body": 1, "str": 2}, equipment=["spear", "medium_armor"]),

    foe("assassin", "elite", "Hard to hit and quick to kill, but frail. Its blade is poisoned.",
        tactic="skirmisher", feats=["assassin_venom"],
        level=5, stats={"body": 3, "dex": 6, "mind": 2, "fow": 4}, max_fp=9,
        equipment=["rapier", "dagger", "light_armor"]),
    foe("ogre", "elite",
        "Easy to hit and slow to fall, with a club that reaches two hexes. It can sweep every foe "
        "next to it away.",
        tactic="brute", feats=["ogre_might"],
        level=5, size="large", stats={"body": 2, "str": 5, "dex": 0, "con": 4, "mind": 0},
        max_vp=14, max_fp=18, max_sp=10,
        equipment=[{"name": "great_club",
                    "attacks": [{"kind": "heavy_melee", "bonus": 6, "range": 2}]}]),
    foe("knight", "elite",
        "Heavy armour, a shield and a healing draught. Its banner helps the attacks of allies "
        "near it.",
        tactic="guard", feats=["knight_banner"],
        level=6, stats={"body": 3, "str": 5, "con": 4, "fow": 6}, max_vp=8, max_fp=9,
        equipment=["mace", "heavy_armor", "small_shield"]),

    foe("troll", "boss",
        "A mass of hide and claws that takes a party to bring down. It regenerates each turn, "
        "unless fire or acid has burnt it.",
        tactic="brute", feats=["troll_regeneration"],
        level=9, size="large", stats={"body": 4, "str": 7, "dex": 2, "con": 6, "mind": 1, "fow": 6},
        max_vp=22, max_fp=28, max_sp=20,
        equipment=[_natural_weapon("claws", "heavy_melee", 6), _natural_armor("hide", 2)]),
    foe("dragon", "boss",
        "Fills three hexes, has 6 AP, and bites at a reach of two. It is immune to fire, breathes "
        "a cone of it, and swipes with its tail as a foe's turn ends.",
        tactic="beast", feats=["dragon_blood", "dragon_tail"],
        level=12, size="huge",
        stats={"body": 5, "str": 8, "dex": 3, "mind": 4, "soul": 4, "fow": 9},
        max_vp=28, max_fp=30, max_sp=24, max_ap=6, movement=6,
        equipment=[_natural_weapon("bite", "heavy_melee", 7, 2), _natural_armor("scales", 4)]),
)
# fmt: on
