"""For every trigger and each operation that it takes, exact odds equal brute force."""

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
CASES = [
    (system, trigger, operation)
    for system, game in GAMES.items()
    for trigger, row in game.vocabulary.triggers.items()
    for operation in row.verbs(game.operations)
]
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
    "gain": ("b", ["gained:marked"], None),
    "down": ("b", [], None),
    "concentration_broken": ("b", [], None),
    "turn_start": ("b", [], {"type": "end_turn"}),
    "turn_end": ("a", [], {"type": "end_turn"}),
    "encounter_start": ("a", [], STARTING),
    "encounter_end": ("a", [], {"type": "end_encounter"}),
    "rest": ("a", [], {"type": "rest", "actor": "a"}),
}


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
    }
    return {verb: argument.get(verb, 2)}


def request_for(system, trigger, verb):
    bearer, when, command = MOMENTS[trigger]
    if (system, trigger) == (WILDS, "always") and verb in ("add", "set"):
        bearer, command = "a", {**ATTACKS[system], "type": "charge", "actor": "a", "target": "b"}
    effect = {"trigger": trigger, "when": when, "do": [operation_for(system, trigger, verb)]}
    # Every attack marks on some rolls, which gives `gain` and `prevent` something to do.
    marks = [{"inflict": "marked", "to": "target"}]
    marks += [{"inflict": "distracted", "to": "target"}] * (trigger == "concentration_broken")
    homebrew = {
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
    is_outside = trigger in ("encounter_start", "rest")
    return {
        "rules": {"homebrew": homebrew, **({"damage_tables": COIN} if system == "3d6" else {})},
        "state": {"combatants": combatants, "encounter": None if is_outside else FIGHT},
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
    for _, _, who, _, facts, _ in (event for event in events if event[0] == "damaged"):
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

    def watched(situation, active, judge=applying._is_in_force):
        if holds := judge(situation, active):
            in_force.add(active.source.name)
        return holds

    # Many operations leave no trace in the odds, so the case must show that it reached its own.
    monkeypatch.setattr(applying, "_is_in_force", watched)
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
