"""Bad homebrew gets a pointer and a plain reason, and none can crash the service."""

import contextlib
import copy
import random

import pytest

from rulekeeper.core.errors import InvalidError, OverBudgetError, RulekeeperError
from rulekeeper.core.work import current_meter, metered
from rulekeeper_schemas.operations import call, describe
from tests.engine.fights import SEEDS, TABLES, Table
from tests.homebrew.fights import GmWithFeats
from tests.homebrew.random_homebrew import Author

WILDS = "shattered-wilds"
BOTH = pytest.mark.parametrize("system", [WILDS, "3d6"])
BONUS, PRONE = [{"bonus": 1}], [{"inflict": "glum"}]
CHANCE, CONE = {"dice": "1d6", "at_least": 5}, {"shape": "cone", "size": 2}
ON_ENTER = {"trigger": "enter", "do": [{"summon": "wolf"}]}
ON_TURN_END = {**ON_ENTER, "trigger": "turn_end"}
SPELL = {"school": "evocation"}
CHECKS = {WILDS: {"stat": "dex", "dc": 15}, "3d6": {"stat": "agility"}}
KNOWN = {
    "conditions": {
        "glum": {},
        "sworn": {"effects": [{"trigger": "roll", "when": ["target_is:parameter"], "do": BONUS}]},
    },
    "counters": {"fury": {"max": 3}},
}
"""What the effects below may mention."""


def fault_in(system, rules):
    with pytest.raises(InvalidError) as caught:
        describe(system, rules)
    (fault,) = caught.value.faults
    return fault.pointer, fault.detail


def assert_pointed_at(system, effect, place, words, **more):
    homebrew = {**KNOWN, **more, "feats": {"knack": {"effects": [effect]}}}
    pointer, detail = fault_in(system, {"homebrew": homebrew})
    assert pointer == f"/rules/homebrew/feats/knack/effects/0/{place}".rstrip("/")
    assert words in detail


# fmt: off
BAD_EFFECTS = [
    ({"trigger": "turn_ends", "do": PRONE}, "trigger", "did you mean 'turn_end'?"),
    ({"when": ["target:glun"]}, "when/0", "did you mean 'target:glum'?"),
    ({"when": [{"not": {"any": ["targte:glum"]}}]}, "when/0/not/any/0", "mean 'target:glum'?"),
    ({"when": ["glum"]}, "when/0", "did you mean"),
    ({"when": ["result:success"]}, "when/0", "has no result yet"),
    ({"trigger": "turn_end", "when": ["target:glum"], "do": PRONE}, "when/0", "no other party"),
    ({"when": ["roll:attack", "roll:defense"]}, "when/0", "can never fire"),
    ({"when": ["self:glum", {"not": "self:glum"}]}, "when/1", "can never fire"),
    ({"when": [{"not": "feat:knack"}]}, "when/0", "can never fire"),
    ({"trigger": "down", "ask": True, "do": PRONE}, "", "can never fire"),
    ({"trigger": "always", "pay": {}, "do": [{"prevent": "glum"}]}, "pay", "cannot be a choice"),
    ({"trigger": "turn_end"}, "do/0/bonus", "does nothing on turn_end"),
    ({"do": [{}]}, "do/0", "does one thing"),
    ({"do": [{"bonus": 1, "clear": "glum"}]}, "do/0", "bonus and clear"),
    ({"do": [{"bonus": 1, "turns": 2}]}, "do/0/turns", "goes with inflict"),
    ({"do": [{"bonus": 1, "to": "target"}]}, "do/0/to", "the bearer's own"),
    ({"do": [{"bonus": 1, "per": "rank"}]}, "do/0/per", "Only a ranked condition"),
    ({"do": [{"bonsu": 1}]}, "do/0/bonsu", "did you mean 'bonus'?"),
    ({"do": [{"inflict": "glun"}]}, "do/0/inflict", "did you mean 'glum'?"),
    ({"do": [{"inflict": "glum", "rank": 2}]}, "do/0/rank", "has no rank"),
    ({"do": [{"change_rank": {"glum": 1}}]}, "do/0/change_rank/glum", "ranked condition"),
    ({"do": [{"damage": {"hp": 1}}]}, "do/0/damage/hp", "Unknown pool 'hp'"),
    ({"do": [{"swap": {"initiative": "initiative"}}]}, "do/0/swap/initiative", "for itself"),
    ({"pay": {}, "do": PRONE}, "do/0", "Add ask: true"),
    ({"levels": 2}, "levels", "Only an option"),
    ({"pay": {}, "name": "defense"}, "", "cannot be an option's"),
    ({"trigger": "action", "ask": True}, "ask", "is named in using"),
    (ON_ENTER, "trigger", "Only a zone can be entered"),
    ({"once": True}, "once", "Only an effect on result"),
    ({"trigger": "down", "while_down": True, "do": PRONE}, "while_down", "would do nothing"),
    ({"trigger": "other_down", "while_down": False, "do": PRONE}, "while_down", "would do nothing"),
    ({"pay": {}, "while_down": True}, "while_down", "Nobody who is down is asked"),
    ({"trigger": "action", "chance": CHANCE}, "chance", "cannot be rolled"),
    ({"pay": {}, "chance": CHANCE}, "chance", "cannot be rolled"),
    ({"chance": {**CHANCE, "at_least": 7}}, "chance/at_least", "1d6 never comes to 7"),
    ({"chance": {**CHANCE, "dice": "-1d6"}}, "chance/dice", "cannot be negative"),
    ({"do": [{"bonus": "lots"}]}, "do/0/bonus", "neither a number nor dice"),
    ({"do": [{"bonus": "101d6"}]}, "do/0/bonus", "1 to 100 dice, of 2 to 20 sides"),
    ({"do": [{"bonus": "1d21"}]}, "do/0/bonus", "1 to 100 dice, of 2 to 20 sides"),
    ({"trigger": "action", "do": [{"bonus": "1d4"}]}, "do/0/bonus", "No dice are rolled here"),
    ({"do": [{"inflict": "envenomed", "rank": "-1d4"}]}, "do/0/rank", "cannot be negative"),
    ({"do": [{"bonus": 1, "per": "dealt"}]}, "do/0/per", "No damage has been dealt on roll"),
    ({"do": [{"bonus": 1, "per": "furry"}]}, "do/0/per", "did you mean 'fury'?"),
    ({"pay": {"furry": 1}}, "pay/furry", "did you mean 'fury'?"),
    ({"when": ["has:3_furry"]}, "when/0", "did you mean 'has:3_fury'?"),
    ({"when": ["has:4_fury"]}, "when/0", "Unknown tag"),
    ({"do": [{"gain": {"furry": 1}}]}, "do/0/gain/furry", "did you mean 'fury'?"),
    ({"trigger": "take_damage", "do": [{"absorb": "furry"}]}, "do/0/absorb", "mean 'fury'?"),
    ({"trigger": "damaged", "when": ["damage:frie"], "do": PRONE}, "when/0", "'damage:fire'?"),
    ({"trigger": "always", "do": [{"immune": "frie"}]}, "do/0/immune", "did you mean 'fire'?"),
    ({"trigger": "always", "do": [{"weak": "jam"}]}, "do/0/weak", "homebrew.damage_types"),
    ({"trigger": "always", "do": [{"immune": "fire", "by": 2}]}, "do/0/by", "goes with resist"),
    ({"when": ["target_is:source"]}, "when", "never holds in the effect of this feat"),
    ({"when": ["aimed_at:self"]}, "when/0", "no action by someone else"),
    ({"when": ["using:nack"]}, "when/0", "Unknown option 'nack'"),
    ({"trigger": "turn_end", "do": [{"inflict": "sworn"}]}, "do/0/inflict", "needs a parameter"),
    ({"do": [{"inflict": "glum", "to": {}}]}, "do/0/to", "A group has one of"),
    ({"do": [{"inflict": "glum", "to": {"foes": 1, "allies": 1}}]}, "do/0/to", "has one of"),
    ({"do": [{"push": 1}]}, "do/0/push", "does nothing on roll"),
    ({"trigger": "turn_end", "do": [{"pull": 1}]}, "do/0/pull", "turn_end has no target"),
    ({"do": [{"zone": "dificult"}]}, "do/0/zone", "did you mean 'difficult'?"),
    ({"trigger": "turn_end", "do": [{"summon": "wulf"}]}, "do/0/summon", "mean 'wolf'?"),
    ({"trigger": "targeted", "do": [{"cancel": True}]}, "do/0/cancel", "does nothing on targeted"),
    ({"trigger": "other_action", "do": [{"cancel": False}]}, "do/0/cancel", "do nothing"),
    ({"trigger": "other_down", "do": [{"act": "rest"}]}, "do/0/act", "to take out of turn"),
    ({"trigger": "other_down", "do": [{"act": "tail_swipe", "to": "target"}]}, "do/0/to",
     "The bearer takes the action"),
]
BAD_CHECKS = [
    ({"trigger": "roll", "do": BONUS}, "check", {}, "", "cannot be rolled"),
    ({"trigger": "roll"}, "save", {}, "", "cannot be rolled"),
    ({}, "check", {"stat": "luckiness"}, "stat", "Unknown stat"),
    ({}, "save", {"halves": True}, "halves", "no damage to halve"),
    ({"trigger": "other_action", "do": [{"cancel": True}]}, "save", {}, "", "Did you mean check?"),
]
BAD_IN_ONE_GAME = [
    (WILDS, {"check": {"stat": "dex"}}, "check", "needs a dc"),
    (WILDS, {"do": [{"heal": {"ap": 1}}]}, "do/0/heal", "heal it on turn_start"),
    (WILDS, {"do": [{"damage": {"vp": "-1d4"}}]}, "do/0/damage/vp", "cannot be negative"),
    (WILDS, {"do": [{"heal": {"vp": 1}, "per": "shift"}]}, "do/0/per", "There is no shift"),
    ("3d6", {"save": {"stat": "agility", "dc": 15}}, "save/dc", "has no DCs"),
    ("3d6", {"do": [{"heal": {"body": 1}, "per": "score"}]}, "do/0/per", "There is no score"),
]
BAD_IN_BOTH_GAMES = [
    ("counters", {"fury": {"max": 2, "start": 3}}, "fury/start", "above its max"),
    ("counters", {"dealt": {"max": 2}}, "dealt", "is taken"),
    ("zones", {"difficult": {}}, "difficult", "is taken"),
    ("zones", {"pit": {"single_use": True}}, "pit/single_use", "nothing would set it off"),
    ("zones", {"pit": {"withheld": True, "effects": [ON_TURN_END]}}, "pit/withheld",
     "only on enter"),
    ("zones", {"pit": {"withheld": True, "difficult": True, "effects": [ON_ENTER]}}, "pit/withheld",
     "is not difficult"),
    ("feats", {"flag": {"aura": {"within": 1, "gives": "stunned"}}}, "flag/aura/gives",
     "An aura gives a homebrew condition"),
    ("conditions", {"a": {"aura": {"within": 1, "gives": "b"}}, "b": {"ranked": True}},
     "a/aura/gives", "has no rank"),
    ("conditions", {"a": {"aura": {"within": 1, "gives": "a"}}}, "a/aura/gives", "aura of its own"),
    ("remove", {"actions": ["dodj"]}, "actions/0", "did you mean 'dodge'?"),
    ("remove", {"feats": ["ogre_mite"]}, "feats/0", "did you mean 'ogre_might'?"),
    ("actions", {"jab": {"area": CONE, "targets": 2}}, "jab/targets", "as many targets"),
    ("actions", {"jab": {"area": CONE, "range": 2}}, "jab/range", "starts at the actor"),
    ("actions", {"jab": {"area": {"shape": "burst", "size": 0}}}, "jab/area/size", "needs a range"),
    ("actions", {"jab": {"cost": {"furry": 1}}}, "jab/cost/furry", "Unknown pool"),
    ("actions", {"jab": {"damage_type": "fire"}}, "jab/damage_type", "would do nothing"),
]
BAD_ENTRIES = [
    (WILDS, "conditions", {"Off Guard": {}}, "off_guard", "taken by 'off_guard'"),
    (WILDS, "actions", {"Shrug Off": {}}, "shrug_off", "taken by 'shrug_off'"),
    (WILDS, "feats", {"a's b": {}, "as b": {}}, "as_b", "is taken"),
    (WILDS, "items", {"mace": {}}, "mace", "is taken"),
    (WILDS, "actions", {"undo": {}}, "undo", "is taken"),
    (WILDS, "actions", {"jab": {"like": "strik"}}, "jab/like", "did you mean 'strike'?"),
    (WILDS, "actions", {"jab": {"dc": 9}}, "jab/dc", "would do nothing"),
    ("3d6", "conditions", {"stunned": {}}, "stunned", "is taken"),
    ("3d6", "conditions", {"sea sick": {}, "seasick": {}}, "seasick", "taken by 'sea_sick'"),
    ("3d6", "feats", {"a@b": {}}, "a@b", "has no @"),
    ("3d6", "counters", {"speed": {"max": 2}}, "speed", "is taken"),
    (WILDS, "counters", {"ap": {"max": 2}}, "ap", "is taken"),
    ("3d6", "actions", {"rest": {}}, "rest", "is taken"),
    ("3d6", "actions", {"jab": {"damage_class": 2}}, "jab/damage_class", "would do nothing"),
    ("3d6", "actions", {"jab": {"cost": {"actions": 2}}}, "jab/cost/actions", "or none"),
    ("3d6", "actions", {"jab": {"like": "hit", "damage_type": "impakt"}}, "jab/damage_type",
     "did you mean 'impact'?"),
    ("3d6", "actions", {"jab": {"like": "hit", "helpful": True}}, "jab/helpful", "not helpful"),
    ("3d6", "actions", {"hit": {"like": "hit", "area": CONE}}, "hit", "has one target"),
    ("3d6", "items", {"saw": {"weapon": {"skill": "axe", "required_strength": 4, "damage_class": 1,
                                         "damage_type": "frie"}}},
     "saw/weapon/damage_type", "did you mean 'fire'?"),
    (WILDS, "actions", {"jab": {"like": "strike", "helpful": True}}, "jab/helpful", "not helpful"),
    (WILDS, "actions", {"jab": {"helpful": True}}, "jab/helpful", "would do nothing"),
    (WILDS, "actions", {"stun": {"like": "strike"}}, "stun/like", "is like it"),
    (WILDS, "actions", {"strike": {"area": CONE}}, "strike/area", "would do nothing"),
    (WILDS, "actions", {"strike": {"targets": 2}}, "strike/targets", "would do nothing"),
    (WILDS, "actions", {"hop": {"like": "stride", "range": 2}}, "hop/range", "would do nothing"),
    (WILDS, "actions", {"jab": {"like": "strike", "damage_type": "frie"}}, "jab/damage_type",
     "did you mean 'fire'?"),
    (WILDS, "items", {"saw": {"attacks": [{"kind": "thrown", "damage_type": "frie"}]}},
     "saw/attacks/0/damage_type", "did you mean 'fire'?"),
    (WILDS, "spells", {"zap": {**SPELL, "damage_type": "fire"}}, "zap/damage_type", "With no pool"),
    (WILDS, "spells", {"zap": {**SPELL, "pool": "vp", "damage_type": "frie"}}, "zap/damage_type",
     "did you mean 'fire'?"),
    (WILDS, "spells", {"zap": {**SPELL, "area": CONE, "radius": 1}}, "zap/area", "Give a radius"),
    (WILDS, "spells", {"zap": {**SPELL, "area": {**CONE, "size": 0}}}, "zap/area", "with a size"),
    (WILDS, "spells", {"zap": {**SPELL, "zone": "dificult"}}, "zap/zone", "mean 'difficult'?"),
    *((system, *row) for system in (WILDS, "3d6") for row in BAD_IN_BOTH_GAMES),
]
# fmt: on


@BOTH
@pytest.mark.parametrize(("fields", "place", "words"), BAD_EFFECTS, ids=lambda each: str(each)[:30])
def test_a_bad_effect_is_pointed_at(system, fields, place, words):
    effect = {"trigger": "roll", "do": BONUS, **fields}
    if system == WILDS and "swap" in effect["do"][0]:
        effect["do"], place = [{"swap": {"dex": "dex"}}], "do/0/swap/dex"
    assert_pointed_at(system, effect, place, words)


@BOTH
@pytest.mark.parametrize(("fields", "key", "check", "place", "words"), BAD_CHECKS)
def test_a_bad_check_or_save_is_pointed_at(system, fields, key, check, place, words):
    effect = {"trigger": "turn_end", "do": PRONE, **fields, key: CHECKS[system] | check}
    assert_pointed_at(system, effect, f"{key}/{place}", words)


@pytest.mark.parametrize(("system", "fields", "place", "words"), BAD_IN_ONE_GAME)
def test_an_effect_that_is_bad_in_one_game_is_pointed_at(system, fields, place, words):
    assert_pointed_at(system, {"trigger": "turn_end", "do": PRONE, **fields}, place, words)


@pytest.mark.parametrize(("system", "attack"), [(WILDS, "strike"), ("3d6", "hit")])
def test_an_effect_cannot_take_a_removed_action(system, attack):
    effect = {"trigger": "other_turn_end", "do": [{"act": attack}]}
    assert_pointed_at(system, effect, "do/0/act", attack, remove={"actions": [attack]})


@pytest.mark.parametrize(("system", "kind", "entries", "place", "words"), BAD_ENTRIES)
def test_a_bad_entry_is_pointed_at(system, kind, entries, place, words):
    pointer, detail = fault_in(system, {"homebrew": {kind: entries}})
    assert pointer == f"/rules/homebrew/{kind}/{place}"
    assert words in detail


@BOTH
@pytest.mark.parametrize("trigger", ["turn_end", "roll"])
def test_an_action_cannot_have_a_trigger_that_it_never_meets(system, trigger):
    actions = {"wave": {"effects": [{"trigger": trigger, "do": PRONE}]}}
    rules = {"homebrew": {"conditions": {"glum": {}}, "actions": actions}}
    pointer, detail = fault_in(system, rules)
    assert pointer == "/rules/homebrew/actions/wave/effects/0/trigger"
    assert "can never fire" in detail


@pytest.mark.parametrize(
    ("move", "place", "words"),
    [
        ({"excludes": ["charj"]}, "excludes/0", "did you mean 'charge'?"),
        ({"inflicts": "stunned"}, "inflicts", "Unknown condition"),
        ({"turns": 1}, "turns", "goes with inflicts"),
    ],
)
def test_a_bad_move_is_pointed_at(move, place, words):
    pointer, detail = fault_in("3d6", {"moves": {"hook": move}})
    assert pointer == f"/rules/moves/hook/{place}"
    assert words in detail


def origins_once_replaced(system, kind, name):
    """Those of the rules that then have its id, or `taken` if the name is refused as that."""
    entry = SPELL if kind == "spell" else {}
    try:
        rules = describe(system, {"homebrew": {f"{kind}s": {name: entry}}})["rules"]
    except InvalidError as error:
        return "taken" if "is taken" in str(error) else str(error)
    return [rule["origin"] for rule in rules if rule["id"] == f"{kind}.{name}"]


@BOTH
def test_homebrew_replaces_a_built_in_rule_of_its_name_or_is_refused(system):
    kinds = {"condition", "feat", "action", *(["item", "spell"] if system == WILDS else [])}
    for rule in describe(system)["rules"]:
        kind, _, name = rule["id"].partition(".")
        if kind in kinds and "." not in name:
            allowed = [["house"]] if kind == "feat" else [["house"], "taken"]
            assert origins_once_replaced(system, kind, name) in allowed, rule["id"]


def many_feats(count):
    effect = {"trigger": "roll", "when": ["roll:attack"] * 12, "do": BONUS * 8}
    return {"homebrew": {"feats": {f"f{n}": {"effects": [effect] * 10} for n in range(count)}}}


@BOTH
def test_the_counts_are_limited_and_reading_is_charged(system):
    assert fault_in(system, many_feats(51))[0] == "/rules/homebrew/feats"
    with metered():
        describe(system, many_feats(5))
        # 5 feats of 10 effects of 20 words, each of which takes over 10 microseconds.
        assert current_meter().spent > 10_000


def test_a_command_that_sets_off_too_many_effects_is_over_budget():
    effects = [{"trigger": "turn_end", "do": [{"heal": {"vp": 1}}] * 8}] * 10
    rules = {"homebrew": {"everyone": {f"r{n}": {"effects": effects} for n in range(13)}}}
    body = {
        "state": {"combatants": [{"id": "a"}]},
        "commands": [{"type": "end_turn", "actor": "a"}],
    }
    with pytest.raises(OverBudgetError, match="1,000 effects"):
        call(WILDS, "resolve", {**body, "rules": rules})


JUNK = [None, True, 0, -1000, 1000, 10**9, "", "-", "any", "self:", "parameter", "{x}", [], {}]


def places_in(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


def spoilt(rules, rng):
    """With one value replaced: by junk, or by a value from elsewhere in the same rules."""
    rules = copy.deepcopy(rules)
    places = list(places_in(rules["homebrew"]))
    holder, key = rng.choice(places)
    alike = [other[at] for other, at in places if type(other[at]) is type(holder[key])]
    holder[key] = copy.deepcopy(rng.choice(rng.choice([JUNK, alike])))
    return rules


@pytest.mark.parametrize("seed", SEEDS[::3])
@pytest.mark.parametrize("name", ["3d6", "2026-02"])
def test_no_homebrew_crashes_a_request(name, seed):
    (system, edition), rng = TABLES[name], random.Random(f"fuzz/{seed}")
    rules = Author(system, edition, rng).house_rules()
    state = GmWithFeats(Table(system, rules, "fuzz"), rng).opening()
    first, second = (who["id"] for who in state["combatants"][:2])
    attack = {"type": "hit" if system == "3d6" else "strike", "actor": first, "target": second}
    requests = {
        "simulate": {"fights": 1, "max_rounds": 3, "seed": "fuzz", "replay": True},
        "options": {"actor": first},
        "resolve": {"commands": [attack, {"type": "start_encounter"}], "seed": "fuzz"},
    }
    answered = 0
    for tried in range(200):
        if answered and tried >= 20:
            break
        operation = rng.choice(list(requests))
        with contextlib.suppress(RulekeeperError):
            body = {"rules": spoilt(rules, rng), "state": state, **requests[operation]}
            answered += bool(call(system, operation, body))
    assert answered
