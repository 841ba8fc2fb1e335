from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
WILDS, THREE_D6 = EXAMPLES / "shattered-wilds-4v6.yaml", EXAMPLES / "3d6-4v6.yaml"
OLD, NEW = EXAMPLES / "rules" / "2025-07.yaml", EXAMPLES / "rules" / "2026-02.yaml"
FREE_DEFENSE = EXAMPLES / "rules" / "3d6-free-defense.yaml"

BASIC = ["--tactic", "basic"]
CHECK = {"type": "check", "actor": "ann", "stat": "dex", "dc": 20}
STRIKE = {"type": "strike", "actor": "ann", "target": "bob"}


def duel(ann=(), bob=(), **fields):
    combatants = [
        {"id": "ann", "name": "Ann", "side": "red", "stats": {"dex": 3}, **dict(ann)},
        {"id": "bob", "name": "Bob", "side": "blue", "stats": {"dex": 3}, **dict(bob)},
    ]
    return {"system": "shattered-wilds", "state": {"combatants": combatants}, **fields}


def body_of(fight):
    return {key: value for key, value in fight.items() if key != "system"}
