"""The tactician in mirror fights of random parties, against `basic` and every one-trick tactic.

`python -m benchmarks.tactics PARTIES FIGHTS` sets the counts.
"""

import random
import sys
from collections.abc import Iterator
from typing import Any

from benchmarks.timing import print_table
from rulekeeper.simulate import interval
from rulekeeper_schemas.operations import load_request
from rulekeeper_schemas.operations.analysis import simulation_of

Json = dict[str, Any]
PARTY_SIZE = 3
TABLES = {
    "Shattered Wilds, 2025-07": ("shattered-wilds", {}),
    "Shattered Wilds, 2026-02": ("shattered-wilds", {"edition": "2026-02"}),
    "3d6": ("3d6", {}),
}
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


def tricks(system: str, rules: Json) -> Iterator[tuple[str, Json]]:
    """Each attack that can do damage, in place of the plain one."""
    if system == "3d6":
        for level in (1, 2, 3):
            yield f"extra strength {level}", {"attack": {"type": "hit", "extra_strength": level}}
    else:
        names = ("feint", "stun", "trip", "focused_strike", *(["demoralize"] if rules else []))
        yield from ((name, {"attack": {"type": name}}) for name in names)


def wins(system: str, rules: Json, parties: int, fights: int, ours: Any, theirs: Any) -> int:
    """Of the side with our tactic, when each party meets its mirror image."""
    total = 0
    for number in range(parties):
        combatants = [
            {**member, "id": f"{side}{place}", "side": side, "tactic": tactic}
            for side, tactic in (("ours", ours), ("theirs", theirs))
            for place, member in enumerate(random_party(system, number))
        ]
        body = {"rules": rules, "state": {"combatants": combatants}, "seed": f"mirror{number}"}
        total += simulation_of(*load_request(system, "simulate", body)).run(0, fights).wins["ours"]
    return total


def rate(won: int, played: int) -> str:
    low, high = interval(won, played)
    return f"{won / played:.0%} ({low:.0%} to {high:.0%})"


def main(parties: int = 4, fights: int = 30) -> None:
    played = parties * fights
    for table, (system, rules) in TABLES.items():
        terms = system, rules, parties, fights
        rows = [["basic", "", rate(wins(*terms, "tactician", "basic"), played)]]
        for name, trick in tricks(system, rules):
            pairs = (trick, "basic"), ("tactician", trick)
            rows.append([name, *(rate(wins(*terms, *pair), played) for pair in pairs)])
        print_table([table, "It beats basic", "The tactician beats it"], rows)
        print(flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
