"""A request for every route, every command and every code of refusal."""

from rulekeeper_schemas import operations
from rulekeeper_schemas.openapi.examples import EXAMPLES

WILDS, NEW = "shattered-wilds", {"edition": "2026-02"}
A_AND_B = {
    WILDS: (
        {"id": "a", "level": 3, "initiative": 20, "equipment": ["dagger"], "meta": {"token": 7}},
        {"id": "b", "initiative": 10, "reactions": "auto", "hidden": True},
    ),
    "3d6": tuple(
        {**who, "id": name, "reactions": "auto", "actions": 1, "speed_bank": 12}
        for name, who in zip("ab", EXAMPLES["3d6"]["resolve"]["state"]["combatants"], strict=True)
    ),
}
ENCOUNTER = {"round": 1, "order": ["a", "b"], "turn": "a"}
HELD = {"conditions": [{"name": "immobilized", "source": "b"}]}
PREPARED = {"command": {"type": "strike", "target": "b"}, "trigger": "", "paid": {"ap": 2}}
DART = {"skill": "dart", "required_strength": 2, "damage_class": 1, "damage_type": "piercing"}
CHANGES_TO_A = {
    "get_up": {"conditions": ["prone"]},
    "escape": HELD,
    "drag_grappler": HELD,
    "sneak": {"tracking": {"concealed_from": ["b"]}},
    "unsheathe": {"equipment": [{"name": "mace", "equipped": False}]},
    "reload": {"equipment": [{"name": "crossbow", "loaded": False}]},
    "heroic_relentlessness": {"vp": 0},
    "trigger_prepared": {"tracking": {"prepared": PREPARED}},
    "dispel": {"conditions": [{"name": "frightened", "rank": 2, "dc": 10}]},
    "cast": {"primary": "int", "feats": ["arcane_casting"]},
    "channel": {"feats": ["divine_channeling"]},
    "drop_spell": {"conditions": ["holding_spell"]},
    "pick_up": {"weapon": None, "dropped": [{"hand": "weapon", "weapon": DART}]},
    "stay_active": {"stamina": -2},
    "recovery": {"stamina": 3},
}
LUNGE = {WILDS: {"like": "strike", "bonus": 1}, "3d6": {"like": "hit"}}
OUTSIDE_AN_ENCOUNTER = {"start_encounter", "rest", "coup_de_grace"}
REFUSED = {
    "not_your_turn": ({}, {"type": "stride", "actor": "b"}),
    "blocked_by_condition": ({"conditions": ["prone"]}, {"type": "stride", "actor": "a"}),
    "needs_equipment": ({}, {"type": "strike", "actor": "a", "target": "b", "weapon": "bow"}),
    "out_of_range": ({}, {"type": "stride", "actor": "a", "hexes": 9}),
    "cannot_pay": ({"ap": 0}, {"type": "stride", "actor": "a"}),
    "not_allowed": ({}, {"type": "start_encounter"}),
    "stale": (
        {},
        {
            "type": "undo",
            "changes": [{"combatant": None, "field": "round", "before": 1, "after": 2}],
        },
    ),
}

UNSEEDED = ("options", "advise", "parse", "import", "import-map")


def _table_commands(system):
    pool = "vp" if system == WILDS else "body"
    change = {"combatant": "a", "field": pool, "before": 1, "after": 3}
    return {
        "join": {"combatant": {**A_AND_B[system][1], "id": "c", "initiative": None}},
        "leave": {"actor": "a"},
        "damage": {"target": "b", "amount": 3 if system == WILDS else {"stamina": 30, "body": 2}},
        "conditions": {"target": "a", "add": [{"name": "On fire", "custom": True, "turns": 2}]},
        "adjust": {"target": "b", "by": {pool: -1}},
        "undo": {"changes": [change]},
        "edit": {"target": "b", "set": {"name": "Bryn", "stats": {"agility": 2}}},
        "place": {"actor": "a", "at": [1, 2]},
        "set_map": {"map": {"grid": "square"}},
        "paint": {"add": {"terrain": {"low": [[1, 2]]}, "walls": [[[0, 0], [1, 0]]]}},
        "zones": {"add": [{"id": "rubble", "kind": "difficult", "cells": [[1, 2]], "turns": 2}]},
    }


def _state(system, verb="", **changes):
    a, b = A_AND_B[system]
    return {
        "combatants": [
            a | CHANGES_TO_A.get(verb, {}) | changes,
            b | ({"vp": 0} if verb == "coup_de_grace" else {}),
        ],
        "encounter": None if verb in OUTSIDE_AN_ENCOUNTER else ENCOUNTER,
        **({"map": {"grid": "hex"}} if verb in ("place", "paint", "zones") else {}),
    }


def _resolving(system, verb, rules):
    if verb == "use":
        rules = {"homebrew": {"actions": {"lunge": LUNGE[system]}}}
    body = {"rules": rules, "state": _state(system, verb)}
    offers = operations.call(system, "options", {**body, "actor": "a"})["options"]
    spelt_out = {"type": verb, **_table_commands(system).get(verb, {})}
    command = next((offer["command"] for offer in offers if offer["type"] == verb), spelt_out)
    return {**body, "commands": [command], "seed": "kept"}


def every_request():
    """Yields a name, a path and a body; None is a GET."""
    for path in ("/health", "/v1/systems", f"/v1/{WILDS}/rules?edition=2026-02", "/v1/nowhere"):
        yield path, path, None
    for system, examples in EXAMPLES.items():
        yield f"{system} rules", f"/v1/{system}/rules", None
        for route, body in examples.items():
            seed = {} if route in UNSEEDED else {"seed": "kept"}
            yield f"{system} {route}", f"/v1/{system}/{route}", body | seed
        resolve = f"/v1/{system}/resolve"
        verbs = dict.fromkeys(operations.describe(system)["commands"])
        if system == WILDS:
            verbs = dict.fromkeys(operations.describe(system, NEW)["commands"], NEW) | verbs
        for verb, rules in verbs.items():
            yield f"{system} command {verb}", resolve, _resolving(system, verb, rules)
        for policy in ("reactions", "rolls"):
            body = examples["resolve"]
            asking = [{**who, policy: "ask"} for who in body["state"]["combatants"]]
            commands = [{**body["commands"][0], "choices": {}}]
            body = {**body, "state": {"combatants": asking}, "commands": commands}
            yield f"{system} asking for {policy}", resolve, body
    for code, (changes, command) in REFUSED.items():
        body = {"state": _state(WILDS, **changes), "commands": [command]}
        yield f"refusal {code}", f"/v1/{WILDS}/resolve", body
    yield "invalid", "/v1/3d6/check", {"target": "9"}
    yield "over_budget", "/v1/3d6/simulate", {**EXAMPLES["3d6"]["simulate"], "fights": 10**7}
