"""Parties and maps for mirror fights."""

import json
import random
from typing import Any

from ruamel.yaml import YAML

from benchmarks import ROOT
from rulekeeper_schemas.operations import call

Json = dict[str, Any]
MAP_EXAMPLE = ROOT / "examples" / "shattered-wilds-map.yaml"
SHARE_STRINGS = ROOT.parent / "shared" / "vectors" / "characters-2026-02.jsonl"
PARTY_SIZE = 3
SIDES = ("east", "west")
WEAPONS = ("rapier", "mace", "longsword", "spear", "dagger", "hatchet", "bow", "crossbow")
ARMOR: tuple[list[str], ...] = (
    [],
    ["light_armor"],
    ["medium_armor"],
    ["light_armor", "small_shield"],
)


def wilds_fighter(dice: random.Random) -> Json:
    realms = {realm: dice.randint(0, 2) for realm in ("body", "mind", "soul")}
    attributes = {name: realms["body"] + dice.randint(0, 2) for name in ("str", "dex", "con")}
    equipment = [dice.choice(WEAPONS), *dice.choice(ARMOR)]
    return {"level": 3, "stats": realms | attributes, "equipment": equipment}


def three_d6_fighter(dice: random.Random) -> Json:
    damage_class = dice.randint(2, 4)
    stats = {name: dice.randint(9, 13) for name in ("constitution", "willpower", "initiative")}
    return {
        "stats": stats
        | {"strength": 12, "agility": dice.randint(7, 9), "speed": dice.randint(2, 5)},
        "skills": {"arms": dice.randint(2, 5), "shield": 3, "unarmed": dice.randint(0, 3)},
        "max_stamina": dice.randint(18, 30),
        "max_body": dice.randint(8, 12),
        "armor": dice.randint(0, 3),
        "weapon": {
            "skill": "arms",
            "required_strength": 3 * damage_class + 1,
            "damage_class": damage_class,
            "damage_type": dice.choice(("impact", "piercing")),
        },
        "shield": dice.choice((None, {"resilience": 3})),
    }


def random_party(system: str, number: int, size: int = PARTY_SIZE) -> list[Json]:
    dice = random.Random(f"{system}/{number}")
    make = three_d6_fighter if system == "3d6" else wilds_fighter
    return [make(dice) for _ in range(size)]


def published_parties() -> list[list[Json]]:
    """All nine characters where their share strings are at hand, else the map example's four."""
    if not SHARE_STRINGS.exists():
        everyone = YAML(typ="safe").load(MAP_EXAMPLE)["state"]["combatants"]
        return [[{**who, "at": None} for who in everyone if who["side"] == "party"]]
    lines = map(json.loads, SHARE_STRINGS.read_text("utf-8").splitlines()[:9])
    bodies = ({"share_string": x["share_string"], "rules": {"edition": "2026-02"}} for x in lines)
    sheets = [call("shattered-wilds", "import", body)["combatant"] for body in bodies]
    return [sheets[start::PARTY_SIZE] for start in range(PARTY_SIZE)]


def mirrored(party: list[Json], number: int, *, on_map: bool) -> Json:
    """A state in which a party meets its mirror image, on a map that favours neither."""
    dice = random.Random(f"map/{number}")
    column = dice.randint(4, 7)
    places = [(column - row, 2 * row) for row in range(-1, len(party) - 1)]
    combatants = [
        {**member, "id": f"{side}{place}", "name": None, "side": side, "player": False}
        | ({"at": [sign * places[place][0], sign * places[place][1]]} if on_map else {})
        for side, sign in zip(SIDES, (1, -1), strict=True)
        for place, member in enumerate(party)
    ]
    if not on_map:
        return {"combatants": combatants}
    rocks = {(dice.randint(1, 2), dice.randint(-4, 3)) for _ in range(3 * (number % 2))}
    solid = [[sign * q, sign * r] for q, r in sorted(rocks) for sign in (1, -1)]
    bounds = {"columns": [-10, 10], "rows": [-6, 6]}
    return {"combatants": combatants, "map": {"bounds": bounds, "terrain": {"solid": solid}}}
