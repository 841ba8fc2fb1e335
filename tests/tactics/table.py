"""Small fights, and ways to ask what a tactic does in them."""

from rulekeeper_schemas.operations import call

WILDS = "shattered-wilds"
NEW = {"edition": "2026-02"}
STATS = {"strength": 12, "agility": 8, "constitution": 11, "willpower": 11, "initiative": 10}
SWORD = {"skill": "sword", "required_strength": 8, "damage_class": 3, "damage_type": "impact"}


def hero(**fields):
    return {"id": "hero", "side": "party", "equipment": ["rapier"], "stats": {"dex": 3}, **fields}


def foe(name="foe", **fields):
    return {"id": name, "side": "foes", "equipment": ["mace"], **fields}


def soldier(name, side, **fields):
    sheet = {"stats": {**STATS, "speed": 3}, "skills": {"sword": 4}, "weapon": SWORD}
    return {"id": name, "side": side, "max_stamina": 24, "max_body": 10, **sheet, **fields}


def fight(*combatants, **fields):
    """It is the first one's turn."""
    order = [each["id"] for each in combatants]
    encounter = {"round": 1, "order": order, "turn": order[0]}
    return {"combatants": list(combatants), "encounter": encounter, **fields}


def advice(state, rules=None, system=WILDS, limit=5):
    body = {"rules": rules, "state": state, "actor": state["encounter"]["turn"], "limit": limit}
    return call(system, "advise", body)["advice"]


def choice(state, rules=None, system=WILDS):
    return advice(state, rules, system, limit=1)[0]["command"]


def resolve(state, *commands, rules=None, system=WILDS, seed="a"):
    body = {"rules": rules, "state": state, "commands": list(commands), "seed": seed}
    return call(system, "resolve", body)


def whole_turn(state, rules=None, system=WILDS):
    """The commands of the first one's turn, and the state before it ends."""
    commands = []
    while (command := choice(state, rules, system))["type"] != "end_turn":
        commands.append(command)
        state = resolve(state, command, rules=rules, system=system)["state"]
        assert len(commands) < 20
    return commands, state
