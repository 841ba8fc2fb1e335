"""Tactics keep out of the harmful zones that they know of, and still get to the fight."""

import pytest

from rulekeeper_schemas.operations import call
from tests.tactics.table import WILDS, fight, foe, hero, soldier, whole_turn

POOLS = {WILDS: "vp", "3d6": "body"}
HALL = {"grid": "square", "bounds": {"columns": [0, 11], "rows": [0, 4]}}
GAMES = pytest.mark.parametrize("system", POOLS)


def rules_with_fire(system, trigger):
    effect = {"trigger": trigger, "do": [{"damage": {POOLS[system]: 1}}]}
    return {"homebrew": {"zones": {"fire": {"effects": [effect]}}}}


def duel(system, cells, foe_at, style="brute"):
    """The foe has a plain sheet, and holds its ground until it is hurt."""
    mine, its = {"at": [0, 2], "tactic": style}, {"at": foe_at, "tactic": "guard"}
    pair = (
        (hero(max_vp=12, **mine), foe(max_vp=12, **its))
        if system == WILDS
        else (soldier("hero", "party", **mine), soldier("foe", "foes", **its))
    )
    return fight(*pair, map={**HALL, "zones": [{"id": "fire", "kind": "fire", "cells": cells}]})


def whole_fight(system, state, rules):
    body = {"state": state, "rules": rules, "fights": 1, "replay": True, "seed": "a"}
    reply = call(system, "simulate", body)
    assert reply["unfinished"] == 0
    return [event for event in reply["events"] if event["type"] == "zone_entered"]


@GAMES
@pytest.mark.parametrize("style", ["basic", "brute", "tactician"])
def test_it_takes_the_gap_in_a_wall_of_fire(system, style):
    state = duel(system, [[x, y] for x in (3, 4) for y in (0, 1, 2, 3)], [9, 2], style)
    assert whole_fight(system, state, rules_with_fire(system, "enter")) == []


@GAMES
def test_with_no_gap_it_goes_through(system):
    state = duel(system, [[3, y] for y in range(5)], [9, 2])
    assert whole_fight(system, state, rules_with_fire(system, "enter"))


@GAMES
@pytest.mark.parametrize("style", ["brute", "skirmisher"])
def test_it_wades_in_after_a_foe_who_waits_deep_in_a_zone(system, style):
    """The zone only marks those in it, so nothing but blows can end the fight."""
    mark = {"trigger": "turn_end", "do": [{"inflict": "sooty"}]}
    rules = {"homebrew": {"conditions": {"sooty": {}}, "zones": {"fire": {"effects": [mark]}}}}
    cells = [[x, y] for x in range(2, 12) for y in range(5)]
    state = duel(system, cells, [11, 2], style)
    state["combatants"][1]["tactic"] = {
        "base": "guard",
        "never": ["stride" if system == WILDS else "move"],
    }
    whole_fight(system, state, rules)


@GAMES
def test_it_steps_out_of_embers_and_still_attacks(system):
    rules = rules_with_fire(system, "turn_end")
    commands, after = whole_turn(duel(system, [[0, 2]], [1, 2]), rules, system)
    assert after["combatants"][0]["at"] != [0, 2]
    assert any(command.get("target") == "foe" for command in commands)


@GAMES
def test_it_attacks_from_the_side_that_does_not_burn(system):
    cells = [[2, 1], [2, 2], [3, 1]]
    rules = rules_with_fire(system, "turn_end")
    commands, after = whole_turn(duel(system, cells, [3, 2]), rules, system)
    assert after["combatants"][0]["at"] not in cells
    assert any(command.get("target") == "foe" for command in commands)
