"""What the log says of a spell, and of a bonus that is used up, is what happened."""

import pytest

from rulekeeper.core.errors import RefusedError
from rulekeeper_schemas.operations import call

MAGE = {"id": "mage", "stats": {"int": 4}, "primary": "int", "feats": ["arcane_casting"]}
CASTS = {"mage": {"cast": [9, 10]}}


def result_of(command, *combatants, **state):
    body = {"state": {"combatants": list(combatants), **state}, "rules": {"edition": "2026-02"}}
    return call("shattered-wilds", "resolve", {**body, "commands": [command]})["results"][0]


def cast(**fields):
    return {"type": "cast", "actor": "mage", "dice": CASTS, **fields}


@pytest.mark.parametrize(
    ("faces", "against"), [([1, 2], "DC 15 (goblin rolled no higher)"), ([9, 10], "goblin's 20")]
)
def test_a_spell_is_said_to_beat_a_creature_only_by_what_the_creature_rolled(faces, against):
    command = cast(target="goblin", dice=CASTS | {"goblin": {"defense": faces}})
    summary = result_of(command, MAGE, {"id": "goblin"})["summary"]
    assert f"mage's 25 succeeds against {against}" in summary


def test_a_spell_on_an_empty_cell_is_cast_on_nobody():
    placed = [{**MAGE, "at": [0, 0]}, {"id": "ally", "at": [0, 1]}]
    result = result_of(cast(spell="blinding_light", area=[[2, 0]]), *placed, map={})
    assert result["summary"].startswith("mage uses Cast with Blinding Light,")
    assert result["brief"].startswith("mage: Blinding Light, ")


@pytest.mark.parametrize(
    ("spell", "words"), [("harden_skin", "affects none"), ("poison_cloud", "The GM says")]
)
def test_a_spell_that_changes_nothing_in_the_state_says_so(spell, words):
    assert words in result_of(cast(spell=spell), MAGE)["summary"]


def test_the_modifiers_for_time_and_effort_are_named():
    summary = result_of(cast(spell="evoke_light", ap=4, fp=2), MAGE)["summary"]
    assert "+4 casting time (4 AP), +1 effort (2 FP)" in summary


@pytest.mark.parametrize(
    ("condition", "bonus", "after"),
    [
        ({"name": "enraged", "rank": 6}, "+6 Rage", "Enraged is now rank 5"),
        ({"name": "inspired", "rank": 3}, "+3 Inspired", "no longer Inspired"),
    ],
)
def test_a_condition_is_used_up_after_the_roll_that_it_helps(condition, bonus, after):
    using = {"using": {"inspiration": 1}} if condition["name"] == "inspired" else {}
    command = {"type": "strike", "actor": "hank", "target": "foe", **using}
    summary = result_of(command, {"id": "hank", "conditions": [condition]}, {"id": "foe"})[
        "summary"
    ]
    assert summary.index(bonus) < summary.index(after)


@pytest.mark.parametrize("encounter", [None, {"round": 1, "order": ["ann"], "turn": "ann"}])
def test_a_refusal_for_ap_says_how_they_come_back_when_no_turn_will_do_it(encounter):
    with pytest.raises(RefusedError, match="needs 1 AP") as caught:
        result_of({"type": "stride", "actor": "ann"}, {"id": "ann", "ap": 0}, encounter=encounter)
    assert ("brings AP back" in caught.value.detail) is (encounter is None)
