"""A table on a map, among names that trip a reader up.

  A B C D E F G H
1 . . . . . . . I     H Hank   R Revia   W Will
    +                 1, 2 and C are Goblins 1, 2 and 12
2 A H 1 . . . . .     A the fallen Archer   T Troll   I the withheld Imp
3 . R . . . . . .
4 W . . . 2 . . .
5 . . . . . . . .
6 . . . T . .+. C
"""

from rulekeeper.core.errors import RulekeeperError
from rulekeeper_schemas import operations
from rulekeeper_schemas.problems import problem_of
from tests.text.tables import RULES, THREE_D6, WILDS

MAP = {
    "grid": "square",
    "bounds": {"columns": [0, 7], "rows": [0, 5]},
    "doors": [
        {"id": "door 1", "sides": [[[1, 1], [1, 0]]], "open": True},
        {"id": "door 2", "sides": [[[5, 5], [6, 5]]]},
    ],
}
_HAMMER = {"id": "hammer", "name": "War Hammer", "attacks": [{"kind": "heavy_melee", "bonus": 4}]}
_STOWED = {"name": "dagger", "equipped": False}
_OWN = {
    WILDS: {
        "hank": {
            "level": 5,
            "feats": ["rage", "pinning_shot", "double_shot", "exert_authority"],
            "equipment": [_HAMMER, "bow", "small_shield", "javelin", _STOWED],
        },
        "revia": {"primary": "int", "feats": ["arcane_casting"], "equipment": ["rapier", _STOWED]},
        "archer": {"vp": 0},
    },
    THREE_D6: {"hank": {"shield": {"resilience": 2}}, "archer": {"body": -2}},
}
_HERO = {"side": "party", "player": True, "template": "bandit"}
_FOE = {"side": "foes", "hidden": True, "template": "goblin"}
_EVERYONE = {
    "hank": _HERO | {"at": [1, 1]},
    "revia": _HERO | {"at": [1, 2]},
    "will": _HERO | {"at": [0, 3]},
    "goblin-1": _FOE | {"at": [2, 1]},
    "goblin-2": _FOE | {"at": [4, 3]},
    "goblin-12": _FOE | {"at": [7, 5]},
    "troll": _FOE | {"template": "troll", "at": [3, 5]},
    "archer": _FOE | {"template": "archer", "at": [0, 1]},
    "imp": _FOE | {"withheld": True, "at": [7, 0]},
}
HANK = {"controls": ["hank"]}


def table(system=WILDS, turn="hank", **changes):
    """`changes` are by id. None leaves that combatant out."""
    combatants = [
        {"id": who, "name": who.replace("-", " ").title(), **sheet}
        | _OWN[system].get(who, {})
        | changes.get(who, {})
        for who, sheet in _EVERYONE.items()
        if changes.get(who, {}) is not None
    ]
    order = [who["id"] for who in combatants]
    encounter = {"round": 1, "order": order, "turn": turn} if turn else None
    return {"map": MAP, "combatants": combatants, "encounter": encounter}


def typed(text, system=WILDS, state=None, route="play", **more):
    """The reply, or the problem."""
    body = {"rules": RULES[system], "state": state or table(system), "text": text, **more}
    try:
        return operations.call(system, route, body | ({"seed": "1"} if route == "play" else {}))
    except RulekeeperError as error:
        return problem_of(error)
