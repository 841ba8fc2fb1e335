"""A working request for every operation. The OpenAPI document shows them; the tests send them."""

from typing import Any, Final

_REVIA = {"id": "revia", "name": "Revia", "side": "party", "level": 3, "stats": {"dex": 3}}
_BANDIT = {"id": "bandit", "name": "Bandit", "side": "raiders", "stats": {"body": 2}}
_DUEL = {
    "combatants": [
        {**_REVIA, "equipment": ["rapier"]},
        {**_BANDIT, "equipment": ["mace", "light_armor"], "reactions": "auto"},
    ]
}
_GLADE = (
    "eyJ2ZXJzaW9uIjoxLCJuYW1lIjoiR2xhZGUiLCJtYXAiOnsic2l6ZSI6eyJ3aWR0aCI6NCwiaGVpZ2h0IjozfSwi"
    "ZHJhd2luZ3MiOlt7InR5cGUiOiJzdGFtcCIsImhleCI6eyJxIjoyLCJyIjowfSwiaWNvbiI6IkZhVHJlZSJ9XX19"
)
_STRIKE = {"type": "strike", "actor": "revia", "target": "bandit"}

_STATS = {"strength": 12, "agility": 8, "constitution": 11, "willpower": 10, "initiative": 10}
_SWORD = {"name": "Sword", "skill": "sword", "required_strength": 10, "damage_class": 3}
_ADA = {
    "id": "ada",
    "name": "Ada",
    "side": "party",
    "stats": {**_STATS, "speed": 3},
    "skills": {"sword": 4, "shield": 3},
    "max_stamina": 24,
    "max_body": 10,
    "weapon": {**_SWORD, "damage_type": "impact"},
}
_BRON = {**_ADA, "id": "bron", "name": "Bron", "side": "raiders", "armor": 2}
_BOUT = {"combatants": [_ADA, {**_BRON, "shield": {"resilience": 3}}]}
_HIT = {"type": "hit", "actor": "ada", "target": "bron", "choices": {"bron": {"defense": "parry"}}}
_HEXED = {"effects": [{"trigger": "roll", "when": ["roll:attack"], "do": [{"bonus": -2}]}]}
_HOMEBREW = {"rules": {"homebrew": {"conditions": {"hexed": _HEXED}}}}
_HEXING = {"before": {}, "after": _HOMEBREW["rules"], "changes": []}

EXAMPLES: Final[dict[str, dict[str, Any]]] = {
    "shattered-wilds": {
        "check": {"modifier": 3, "dc": 12, "seed": "table-4"},
        "damage": {"combatant": _BANDIT, "amount": 3, "choices": {"shrug_off": True}, "seed": "a"},
        "conditions": {"combatant": _BANDIT, "add": ["prone", {"name": "blinded", "turns": 1}]},
        "resolve": {"state": _DUEL, "commands": [_STRIKE], "seed": "table-4"},
        "play": {
            "state": _DUEL,
            "text": "strike bandit",
            "player": {"controls": ["revia"]},
            "seed": "table-4",
        },
        "change-rules": {"state": _DUEL, "to": {"edition": "2026-02"}},
        "undo": {**_HOMEBREW, "state": _DUEL, "entries": [_HEXING], "later": []},
        "view": {"state": _DUEL, "player": {"controls": ["revia"]}},
        "options": {"state": _DUEL, "actor": "revia", "target": "bandit"},
        "measure": {
            "state": {"combatants": [{**_BANDIT, "at": [0, 0]}], "map": {"grid": "hex"}},
            "command": {"type": "stride", "actor": "bandit", "to": [2, 0]},
        },
        "advise": {"state": _DUEL, "actor": "revia", "limit": 3},
        "parse": {"state": _DUEL, "actor": "revia", "text": "strike bandit with rapier +2"},
        "odds": {"state": _DUEL, "command": _STRIKE},
        "simulate": {"state": _DUEL, "fights": 100, "seed": "table-4"},
        "difficulty": {"state": _DUEL, "side": "party"},
        "rules": _HOMEBREW,
        "import-map": {"share_string": _GLADE, "legend": {"FaTree": "solid"}},
        "import": {
            "props": {"name": "Wren", "race": "Elf", "class": "Rogue", "Level": "2", "Body": "1"}
        },
    },
    "3d6": {
        "check": {"target": 11, "modifier": -1, "seed": "table-4"},
        "damage": {"combatant": _BRON, "damage_class": 3, "damage_type": "impact", "seed": "a"},
        "conditions": {"combatant": _BRON, "add": [{"name": "On fire", "custom": True}]},
        "resolve": {"state": _BOUT, "commands": [_HIT], "seed": "table-4"},
        "play": {
            "state": _BOUT,
            "text": "hit bron",
            "player": {"controls": ["ada"]},
            "seed": "table-4",
        },
        "change-rules": {"state": _BOUT, "to": {"defense_cost": "free"}},
        "undo": {**_HOMEBREW, "state": _BOUT, "entries": [_HEXING], "later": []},
        "view": {"state": _BOUT, "player": {"controls": ["ada"]}},
        "options": {"state": _BOUT, "actor": "ada", "target": "bron"},
        "measure": {
            "state": {"combatants": [{**_ADA, "at": [0, 0]}], "map": {"grid": "square"}},
            "command": {"type": "move", "actor": "ada", "to": [2, 0]},
        },
        "advise": {"state": _BOUT, "actor": "ada", "limit": 1},
        "parse": {"state": _BOUT, "actor": "ada", "text": "hit bron charge"},
        "odds": {"state": _BOUT, "command": _HIT},
        "simulate": {"state": _BOUT, "fights": 100, "seed": "table-4"},
        "difficulty": {"state": _BOUT, "side": "party"},
        "rules": _HOMEBREW,
        "import-map": {"text": "#######\n#A.+.B#\n#######"},
    },
}
