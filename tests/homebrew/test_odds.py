"""For every trigger and every operation, exact odds equal brute force."""

from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod

import pytest

from rulekeeper import GAMES
from rulekeeper.core.effects import applying
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.resolve import resolve
from rulekeeper.core.runtime.conditions import names_in_force
from rulekeeper_schemas import operations

WILDS = "shattered-wilds"
PUPPET = {"conditions": [{"name": "charged", "rank": 1}], "rolls": "ask"}
SHEETS = {
    WILDS: {"stats": {"int": 4, "str": 2}, "max_vp": 4, "vp": 2, "max_fp": 9, "fp": 1},
    "3d6": {
        "stats": {"agility": 8, "strength": 12, "willpower": 10, "speed": 1, "initiative": 9},
        "max_stamina": 9,
        "stamina": 2,
        "max_body": 4,
        "body": 0,
        "speed_bank": 5,
        "weapon": {
            "skill": "axe",
            "required_strength": 4,
            "damage_class": 1,
            "damage_type": "coin",
        },
    },
}
COIN = {"coin": {"by": "face", "rows": [[1, 0]] * 3 + [[3, 1]] * 3}}
ATTACKS = {
    WILDS: {"type": "strike", "dice": {"b": {"defense": [4, 6]}}},
    "3d6": {
        "type": "hit",
        "dice": {"b": {"defense": [2, 3, 3]}},
        "choices": {"b": {"defense": "parry"}},
    },
}
FIGHT = {"round": 1, "order": ["a", "b"], "turn": "a"}
STARTING = {"type": "start_encounter", "initiative": {"a": 2, "b": 1}}
MOMENTS = {
    # Whose feat it is, the tags that make it hang on the dice, and the command if not an attack.
    "always": ("b", ["during:encounter"], None),
    "declare": ("a", [], None),
    "action": ("a", [], None),
    "roll": ("a", [], None),
    "hit": ("a", [{"not": "result:crit"}], None),
    "take_damage": ("b", [], None),
    "result": ("a", [{"any": ["result:crit", "result:failure"]}], None),
    "targeted": ("b", [{"not": "result:crit"}, "result:success"], None),
    "damaged": ("b", [], None),
    "absorbed": ("b", [], None),
    "enter": ("b", [], None),
    "other_action": ("b", [], None),
    "other_turn_end": ("b", [], {"type": "end_turn"}),
    "other_down": ("a", [], None),
    "gain": ("b", ["gained:marked"], None),
    "down": ("b", [], None),
    "concentration_broken": ("b", [], None),
    "turn_start": ("b", [], {"type": "end_turn"}),
    "turn_end": ("a", [], {"type": "end_turn"}),
    "encounter_start": ("a", [], STARTING),
    "encounter_end": ("a", [], {"type": "end_encounter"}),
    "rest": ("a", [], {"type": "rest", "actor": "a"}),
}


def cases_of(game):
    """Each adjustment on each trigger. Consequences work alike on all, so they take turns."""
    tried = Counter()
    for trigger, row in game.vocabulary.triggers.items():
        verbs = [verb for verb in row.verbs(game.operations) if verb not in row.adjustments]
        if "other" not in row.has:
            verbs = [verb for verb in verbs if verb not in ("push", "pull", "teleport")]
        chosen = sorted(verbs, key=tried.__getitem__)[:2]
        tried.update(chosen)
        yield from ((game.id, trigger, verb) for verb in (*row.adjustments, *chosen))


CASES = [case for game in GAMES.values() for case in cases_of(game)]


def operation_for(system, trigger, verb):
    is_3d6, row = system == "3d6", GAMES[system].vocabulary.triggers[trigger]
    pool = "stamina" if is_3d6 else "fp"
    figure = "armor" if trigger == "always" and is_3d6 else next(iter(row.figures), "")
    argument = {
        "bonus": 2,
        "swap": {"agility": "strength"} if is_3d6 else {"str": "int"},
        "add": {figure: 1},
        "set": {figure: 2},
        "pay_with": {"stamina": "speed_bank"} if is_3d6 else {"ap": "sp"},
        "add_trait": "concentrate",
        "remove_trait": "melee",
        "block": "dodge" if is_3d6 else "evasion",
        "prevent": "marked",
        "damage": {pool: 3},
        "heal": {pool: 3},
        "inflict": "dazed",
        "clear": "charged",
        "change_rank": {"charged": -1},
        "halve": figure,
        "gain": {"fury": 1},
        "absorb": "fury",
        "act": "jab",
        "cancel": True,
        "zone": "difficult",
        "summon": {"id": "imp", "template": "wolf", "initiative": 1, "conditions": ["dazed"]},
        **dict.fromkeys(("immune", "resist", "weak"), "fire"),
    }
    return {verb: argument.get(verb, 2)}


def request_for(system, trigger, verb):
    bearer, when, command = MOMENTS[trigger]
    if (system, trigger) == (WILDS, "always") and verb in ("add", "set", "halve"):
        bearer, command = "a", {**ATTACKS[system], "type": "charge", "actor": "a", "target": "b"}
    effect = {"trigger": trigger, "when": when, "do": [operation_for(system, trigger, verb)]}
    # Every attack marks on some rolls, which gives `gain` and `prevent` something to do.
    marks = [{"inflict": "marked", "to": "target"}]
    marks += [{"inflict": "distracted", "to": "target"}] * (trigger == "concentration_broken")
    pool = GAMES[system].pools[0]
    if verb in ("immune", "resist", "weak"):
        marks += [{"damage": {pool: 3}, "damage_type": "fire", "to": "target"}]
    marks += [{"push": 1, "to": "target"}] * (trigger == "enter")
    jab = {"trigger": "result", "do": [{"inflict": "dazed", "to": "target"}]}
    homebrew = {
        "counters": {"fury": {"max": 3, "start": 1}},
        "actions": {"jab": {"effects": [jab]}},
        "conditions": {"charged": {"ranked": True}, "dazed": {}, "marked": {}},
        "feats": {"tried": {"effects": [effect]}},
        "everyone": {
            "marks": {"effects": [{"trigger": "result", "when": ["result:crit"], "do": marks}]}
        },
    }
    combatants = [
        {"id": who, **PUPPET, **SHEETS[system], "feats": ["tried"] * (who == bearer)}
        for who in "ab"
    ]
    if trigger == "concentration_broken":
        combatants[1]["tracking"] = {
            "prepared": {"command": {"type": "strike"}, "trigger": "Soon", "paid": {}}
        }
    if trigger == "absorbed":
        ward = {"trigger": "take_damage", "do": [{"absorb": "fury"}]}
        homebrew["everyone"]["warding"] = {"effects": [ward]}
    ground = None
    if trigger == "enter":
        homebrew["zones"], homebrew["feats"]["tried"] = dict(homebrew["feats"]), {}
        ground = {"zones": [{"id": "pit", "kind": "tried", "cells": [[2, 0]], "source": "a"}]}
        combatants[0]["at"], combatants[1]["at"] = [0, 0], [1, 0]
    encounter = None if trigger in ("encounter_start", "rest") else FIGHT
    return {
        "rules": {"homebrew": homebrew, **({"damage_tables": COIN} if system == "3d6" else {})},
        "state": {"combatants": combatants, "encounter": encounter, "map": ground},
        "command": command or {"actor": "a", "target": "b", **ATTACKS[system]},
    }


def handfuls(dice):
    """Each way that the dice can fall, in no order, with its chance."""
    for faces in combinations_with_replacement(range(1, dice.sides + 1), dice.count):
        orders = factorial(dice.count) // prod(map(factorial, Counter(faces).values()))
        yield faces, Fraction(orders, dice.sides**dice.count)


def endings(game, state, command, chance=Fraction(1)):
    """Everyone rolls real dice, so `resolve` itself says which roll comes next."""
    resolution = resolve(game, state, [command], "unused")
    if (prompt := resolution.prompt) is None:
        yield resolution, chance
        return
    for faces, share in handfuls(prompt.dice):
        own = {**command.dice.get(prompt.who, {}), prompt.key: faces}
        given = copy_with(command, dice={**command.dice, prompt.who: own})
        yield from endings(game, state, given, chance * share)


def damage_in(events, pools):
    dealt = Counter()
    for _, _, who, _, facts, *_ in (event for event in events if event[0] == "damaged"):
        amounts = {facts["pool"]: facts["amount"]} if "pool" in facts else facts
        dealt.update({(who, pool): amounts.get(pool, 0) for pool in pools})
    return dealt


def brute_force(system, body):
    game, request = operations.load_request(system, "odds", body)
    chances = Counter()
    for resolution, chance in endings(game, request.state, request.command):
        (result,) = resolution.results
        chances["success"] += chance * bool(result.outcome.success)
        for (who, pool), amount in damage_in(result.events, game.pools).items():
            chances[who, pool, amount] += chance * bool(amount)
        for who in resolution.state.combatants:
            for name in names_in_force(who):
                chances[who.id, name] += chance
    return +chances


def exact_odds(system, body):
    reply = operations.call(system, "odds", body)
    chances = Counter(success=Fraction(reply["success"]["exact"]) if reply["success"] else 0)
    for who, pools in reply["damage"].items():
        for pool, damage in pools.items():
            for entry in damage["distribution"]:
                chances[who, pool, entry["amount"]] = Fraction(entry["exact"]) * bool(
                    entry["amount"]
                )
    for who, names in reply["conditions"].items():
        chances.update({(who, name): Fraction(each["exact"]) for name, each in names.items()})
    return +chances


@pytest.mark.parametrize(("system", "trigger", "verb"), CASES)
@pytest.mark.slow
def test_exact_odds_equal_brute_force(system, trigger, verb, monkeypatch):
    body, in_force = request_for(system, trigger, verb), set()

    def watched(situation, active, judge=applying.is_in_force):
        if holds := judge(situation, active):
            in_force.add(active.source.name)
        return holds

    # Many operations leave no trace in the odds, so the case must show that it reached its own.
    monkeypatch.setattr(applying, "is_in_force", watched)
    exact = exact_odds(system, body)
    assert "tried" in in_force
    assert exact == brute_force(system, body)


@pytest.mark.parametrize("system", GAMES)
def test_a_decision_and_several_targets(system):
    body = request_for(system, "targeted", "damage")
    homebrew, (a, b) = body["rules"]["homebrew"], body["state"]["combatants"]
    extra = {"trigger": "result", "when": ["result:success"], "ask": True}
    extra["do"] = [{"inflict": "dazed", "to": "target"}]
    like = ATTACKS[system]["type"]
    homebrew["actions"] = {"sweep": {"like": like, "targets": 2, "effects": [extra]}}
    body["state"] = {"combatants": [{**a, "reactions": "auto"}, b, {**b, "id": "c"}]}
    body["command"] |= {"type": "use", "action": "sweep", "targets": ["b", "c"]}
    harder = {"c": {"defense": [1, 2]}} if system == WILDS else {"b": {"defense": [1, 2, 3]}}
    body["command"]["dice"] = body["command"]["dice"] | harder
    exact = exact_odds(system, body)
    assert 0 < exact["b", "dazed"] < exact["c", "dazed"] < 1
    assert exact == brute_force(system, body)


def test_every_operation_is_tried_in_both_games():
    for system, game in GAMES.items():
        offered = {
            v for row in game.vocabulary.triggers.values() for v in row.verbs(game.operations)
        }
        assert {verb for each, _, verb in CASES if each == system} == offered


def pieces(system):
    """What `a`'s action is, what `b` has, and a key of the odds that must hang on the dice."""
    pool, daze = GAMES[system].pools[0], {"inflict": "dazed", "to": "target"}
    test = {"stat": "str", "dc": 15} if system == WILDS else {"stat": "strength"}
    coin = {"chance": {"dice": "1d4", "at_least": 4}}

    def result(*do, **keys):
        return {"trigger": "result", "do": list(do), **keys}

    def harm(amount, **keys):
        return {"damage": {pool: amount}, "to": "target", **keys}

    def effects(*listed, **keys):
        return {"effects": list(listed), **keys}

    cone = {"area": {"shape": "cone", "size": 3}}
    drain = result(harm(1, per="dealt", half=True, to="self"), once=True)
    fire = result(harm("1d4", damage_type="fire"))
    stances = {"trigger": "always", "do": [{"resist": "fire"}, {"weak": "fire", "by": 1}]}
    ward = {"trigger": "take_damage", "do": [{"absorb": "fury"}]}
    blast = result(harm("1d2+1"), daze, save=test | {"halves": True})
    counted = [result({"gain": {"fury": "1d3-1"}}), result(daze, when=["full:fury"])]
    trapped = [result({"zone": "pit", "radius": 1}, **coin), result({"pull": 1, "to": "target"})]
    cancel = {"trigger": "other_action", "do": [{"cancel": True}], "check": test}
    riposte = {"trigger": "targeted", "do": [{"act": "tried"}], "when": ["within:2"], **coin}
    imp = {"id": "imp", "template": "wolf", "conditions": ["dazed"]}
    return {
        "dice": (effects(result(harm("2d3-2"))), [], ("b", pool, 2)),
        "chance": (effects(result(daze, **coin)), [], ("b", "dazed")),
        "check": (effects(result(daze, check=test)), [], ("b", "dazed")),
        "save in an area": (effects(blast, **cone), [], ("b", "dazed")),
        "once for an area": (effects(result(harm("1d3")), drain, **cone), [], ("a", pool, 1)),
        "group": (effects(result(harm("1d2", to={"foes": 3}))), [], ("c", pool, 2)),
        "types and a ward": (effects(fire), [stances, ward], ("b", pool, 1)),
        "counter": (effects(*counted), [], ("b", "dazed")),
        "zone and pull": (effects(*trapped), [], ("b", "dazed")),
        "teleport": (
            effects(result({"zone": "pit", "to": "target", "radius": 1}, {"teleport": 1}, **coin)),
            [],
            ("a", "dazed"),
        ),
        "summon": (effects(result({"summon": imp}, **coin)), [], ("a_imp_1", "dazed")),
        "cancel": (effects(result(daze)), [cancel], ("b", "dazed")),
        "act": (effects(result(harm("1d2"))), [riposte], ("a", pool, 2)),
    }


@pytest.mark.parametrize(("system", "name"), [(s, name) for s in GAMES for name in pieces(s)])
def test_what_effects_roll_has_exact_odds(system, name):
    action, borne, uncertain = pieces(system)[name]
    homebrew = {
        "counters": {"fury": {"max": 3, "start": 1}},
        "conditions": {"charged": {"ranked": True}, "dazed": {}},
        "zones": {"pit": {"effects": [{"trigger": "enter", "do": [{"inflict": "dazed"}]}]}},
        "feats": {"borne": {"effects": borne}},
        "actions": {"tried": action},
    }
    a, b, c = (
        {
            "id": who,
            **PUPPET,
            **SHEETS[system],
            "at": [column, 0],
            "vp" if system == WILDS else "stamina": 4,
        }
        for who, column in zip("abc", (0, 2, 3), strict=True)
    )
    # Two whole saves would be thousands of ways, so the second creature's is given.
    save = {"defense@a.tried": [1, 2]} if system == WILDS else {"check@a.tried": [6, 6, 5]}
    body = {
        "rules": {"homebrew": homebrew, **({"damage_tables": COIN} if system == "3d6" else {})},
        "state": {"combatants": [a, b | {"feats": ["borne"]}, c], "map": {}},
        "command": {
            "type": "use",
            "action": "tried",
            "actor": "a",
            "target": "b",
            "dice": {"c": save},
        },
    }
    exact = exact_odds(system, body)
    assert 0 < exact[uncertain] < 1
    assert exact == brute_force(system, body)
