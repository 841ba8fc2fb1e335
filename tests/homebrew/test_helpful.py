"""Which conditions the catalogue calls helpful."""

import pytest

from rulekeeper_schemas.operations import call


def helpfulness(system, **rules):
    listed = call(system, "rules", {"rules": rules})["conditions"]
    return {condition["name"]: condition["helpful"] for condition in listed}


def on(trigger, *operations):
    return {"effects": [{"trigger": trigger, "do": list(operations)}]}


@pytest.mark.parametrize("system", ["shattered-wilds", "3d6"])
def test_every_built_in_condition_helps_or_harms(system):
    listed = helpfulness(system, **({} if system == "3d6" else {"edition": "2026-02"}))
    boons = {"staying_active", "emboldened", "blessed", "inspired", "enraged", "honed", "sensing"}
    boons |= {"holding_spell", "hardened_fists", "hardened_skin", "reaching"}
    assert listed == {name: name in boons for name in listed}


def test_homebrew_goes_by_what_it_says_or_else_by_what_it_does():
    cases = {
        "rallied": (on("roll", {"bonus": 2}), True),
        "jinxed": (on("roll", {"bonus": "-1d4"}), False),
        "mending": (on("turn_start", {"heal": {"vp": 1}}), True),
        "burning": (on("turn_end", {"damage": {"vp": 1}}), False),
        "hasted": (on("action", {"add": {"ap": -1}}), True),
        "brittle": (on("take_damage", {"add": {"damage": 1}}), False),
        "brutal": (on("hit", {"add": {"damage": 1}}), True),
        "spiked": (on("damaged", {"damage": {"vp": 1}, "to": "target"}), None),
        "icy": (on("always", {"resist": "cold"}, {"weak": "fire"}), None),
        "quarry": ({}, None),
        "doomed": (on("roll", {"bonus": 2}) | {"helpful": False}, False),
    }
    homebrew = {
        "conditions": {name: written for name, (written, _) in cases.items()},
        "damage_types": ["cold"],
    }
    listed = helpfulness("shattered-wilds", homebrew=homebrew)
    assert {name: listed[name] for name in cases} == {n: wanted for n, (_, wanted) in cases.items()}
