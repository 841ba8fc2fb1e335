from rulekeeper_schemas import operations

WILDS, THREE_D6 = "shattered-wilds", "3d6"
BOW = "Bow & Arrows [Honed]"
_FIGHTER = {
    "stats": dict.fromkeys(("strength", "agility", "constitution", "willpower", "initiative"), 10)
    | {"speed": 3},
    "skills": {"sword": 4},
    "max_stamina": 24,
    "max_body": 10,
    "weapon": {
        "name": "Sword",
        "skill": "sword",
        "required_strength": 10,
        "damage_class": 3,
        "damage_type": "impact",
    },
}
_COMBATANTS = {
    WILDS: [
        {
            "id": "revia",
            "name": "Revia",
            "side": "party",
            "equipment": [
                "Rapier",
                "Dagger",
                {"name": BOW, "attacks": [{"kind": "ranged", "bonus": 4, "range": 12}]},
            ],
        },
        {"id": "osk", "name": "Osk", "side": "party"},
        {
            "id": "miriel",
            "name": "Míriel",
            "side": "party",
            "primary": "int",
            "feats": ["arcane_casting"],
        },
        {"id": "r1", "name": "Raider 1", "side": "foes"},
        {"id": "r2", "name": "Raider 2", "side": "foes"},
    ],
    THREE_D6: [
        {"id": "ada", "name": "Ada", "side": "party", **_FIGHTER},
        {"id": "t1", "name": "Thug", "side": "foes", **_FIGHTER},
    ],
}
RULES = {WILDS: {"edition": "2026-02"}, THREE_D6: {}}


def state_of(system, **edits):
    return {"combatants": [who | edits.get(who["id"], {}) for who in _COMBATANTS[system]]}


def parsed(system, text, **more):
    body = {"rules": RULES[system], "state": state_of(system), "text": text}
    return operations.call(system, "parse", body | {"actor": _COMBATANTS[system][0]["id"]} | more)


def resolved(state, *commands, **more):
    body = {"rules": RULES[WILDS], "state": state, "commands": list(commands), "seed": "text"}
    return operations.call(WILDS, "resolve", body | more)
