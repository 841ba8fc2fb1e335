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


def fault_in(system, rules):
    with pytest.raises(InvalidError) as caught:
        describe(system, rules)
    (fault,) = caught.value.faults
    return fault.pointer, fault.detail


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
    ("3d6", "actions", {"rest": {}}, "rest", "is taken"),
    ("3d6", "actions", {"jab": {"damage_class": 2}}, "jab/damage_class", "would do nothing"),
    ("3d6", "actions", {"jab": {"cost": {"actions": 2}}}, "jab/cost/actions", "or none"),
    ("3d6", "actions", {"jab": {"like": "hit", "damage_type": "impakt"}}, "jab/damage_type",
     "did you mean 'impact'?"),
]
# fmt: on


@BOTH
@pytest.mark.parametrize(("fields", "place", "words"), BAD_EFFECTS, ids=lambda each: str(each)[:30])
def test_a_bad_effect_is_pointed_at(system, fields, place, words):
    effect = {"trigger": "roll", "do": BONUS, **fields}
    if system == WILDS and "swap" in effect["do"][0]:
        effect["do"], place = [{"swap": {"dex": "dex"}}], "do/0/swap/dex"
    homebrew = {"conditions": {"glum": {}}, "feats": {"knack": {"effects": [effect]}}}
    pointer, detail = fault_in(system, {"homebrew": homebrew})
    assert pointer == f"/rules/homebrew/feats/knack/effects/0/{place}".rstrip("/")
    assert words in detail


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


@BOTH
def test_homebrew_replaces_a_built_in_rule_of_its_name_or_is_refused(system):
    kinds = {"condition", "feat", "action", *(["item", "spell"] if system == WILDS else [])}
    for rule in describe(system)["rules"]:
        kind, _, name = rule["id"].partition(".")
        if kind in kinds and "." not in name:
            entry = {"school": "evocation"} if kind == "spell" else {}
            try:
                rules = describe(system, {"homebrew": {f"{kind}s": {name: entry}}})["rules"]
            except InvalidError as error:
                assert kind != "feat" and "is taken" in str(error)
            else:
                assert [own["origin"] for own in rules if own["id"] == rule["id"]] == ["house"]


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
    for _ in range(20):
        operation = rng.choice(list(requests))
        with contextlib.suppress(RulekeeperError):
            body = {"rules": spoilt(rules, rng), "state": state, **requests[operation]}
            answered += bool(call(system, operation, body))
    assert answered
