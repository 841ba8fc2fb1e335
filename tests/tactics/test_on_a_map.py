import pytest

from rulekeeper.core.errors import RefusedError
from rulekeeper.core.space.grids import GRIDS
from tests.tactics.table import NEW, advice, choice, fight, foe, hero, resolve, soldier, whole_turn

HEX = {"grid": "hex"}
STURDY = {"max_vp": 30, "max_fp": 30, "max_sp": 30}
distance = GRIDS["hex"].distance


def place_of(state):
    return tuple(state["combatants"][0]["at"])


def test_it_closes_in_and_attacks():
    commands, state = whole_turn(fight(hero(at=[0, 0]), foe(at=[6, 0], **STURDY), map=HEX))
    assert distance(place_of(state), (6, 0)) == 1
    assert commands[-1]["target"] == "foe"


def opening(order, **friend):
    """Whether it attacks two foes from 6 hexes, half a turn's walk, and how near it ends."""
    party = hero(at=[0, 0]), hero(id="friend", at=[0, 1], **friend)
    foes = (foe(name, at=at) for name, at in (("a", [6, 0]), ("b", [6, 1])))
    state = fight(*party, *foes, map=HEX)
    state["encounter"]["order"] = ["hero", *order]
    commands, state = whole_turn(state)
    gap = min(distance(place_of(state), cell) for cell in ((6, 0), (6, 1)))
    return any("target" in command for command in commands), gap


def test_it_goes_in_on_a_group_when_its_ally_acts_next_and_else_edges_nearer():
    assert opening(["friend", "a", "b"]) == (True, 1)
    assert opening(["a", "b", "friend"]) == (False, 5)


def test_points_that_are_spent_do_not_end_its_caution():
    assert opening(["a", "b", "friend"], fp=1) == (False, 5)


def gap_after_walking_up(friend, **foes):
    """How near it ends to two foes who are 12 hexes off, and who act before its friend."""
    pair = foe("a", at=[12, 0], **foes), foe("b", at=[12, 1], **foes)
    state = fight(hero(at=[0, 0]), hero(id="friend", **friend), *pair, map=HEX)
    state["encounter"]["order"] = ["hero", "a", "b", "friend"]
    return distance(place_of(whole_turn(state)[1]), (12, 0))


def test_it_stops_farther_off_while_an_ally_lags():
    assert gap_after_walking_up({"at": [-8, 0]}) > gap_after_walking_up({"at": [6, 3]})


def test_it_hurries_when_its_side_is_hurt_and_the_foes_shoot():
    bows = {"equipment": ["bow"], "stats": {"dex": 6}}
    assert gap_after_walking_up({"at": [0, 1], "vp": 1}, **bows) <= 2
    assert gap_after_walking_up({"at": [0, 1], "vp": 1}) >= 6


def test_it_goes_round_a_wall():
    ground = {**HEX, "terrain": {"solid": [[1, r] for r in range(-4, 4)]}}
    state = fight(hero(at=[0, 0]), foe(at=[2, 0], **STURDY), map=ground)
    _, state = whole_turn(state)
    assert place_of(state)[1] >= 4


def test_it_closes_to_the_side_opposite_an_ally():
    state = fight(
        hero(at=[2, -2]), hero(id="friend", at=[-1, 0]), foe(at=[0, 0], **STURDY), map=HEX
    )
    (first,) = advice(state, NEW, limit=1)
    assert first["command"]["to"] == [1, 0]
    assert "Flank" in first["why"]


def test_it_judges_a_cell_by_the_attack_that_is_best_from_there():
    darts = {"kind": "ranged", "bonus": 9, "range": 1}
    longbow = {"kind": "ranged", "bonus": 8, "range": 20}
    gear = [{"name": "Stave", "attacks": [longbow]}, {"name": "Darts", "attacks": [darts]}]
    archer = hero(equipment=gear, at=[0, 0])
    first = choice(fight(archer, foe(at=[6, 0], equipment=["bow"], **STURDY), map=HEX))
    assert (first.get("target"), first.get("weapon")) == ("foe", None)


def test_an_archer_keeps_its_distance():
    archer = hero(equipment=["bow"], at=[0, 0])
    commands, state = whole_turn(fight(archer, foe(at=[5, 0], **STURDY), map=HEX))
    assert distance(place_of(state), (5, 0)) >= 5
    assert any(command.get("target") == "foe" for command in commands)
    near = foe(at=[2, 0], stats={"tenacity": 40, "resolve": 40}, **STURDY)
    _, state = whole_turn(fight({**archer, "ap": 1}, near, map=HEX), NEW)
    assert distance(place_of(state), (2, 0)) > 2


def test_an_archer_with_time_to_spare_takes_cover():
    ground = {**HEX, "terrain": {"solid": [[-1, 2]]}}
    sniper = foe(equipment=["bow"], at=[6, 0], stats={"tenacity": 40, "dex": 4}, **STURDY)
    state = fight(
        hero(equipment=["bow"], at=[0, 0], ap=1, stats={"tenacity": 40}), sniper, map=ground
    )
    shot = {"type": "strike", "actor": "foe", "target": "hero"}
    with pytest.raises(RefusedError, match="no line of sight"):
        resolve(state, choice(state), {"type": "end_turn"}, shot)


def test_it_shoots_the_foe_in_the_open():
    ground = {**HEX, "terrain": {"low": [[3, 0]]}}
    armoured = {"stats": {"tenacity": 40}, "equipment": []}
    foes = foe("covered", at=[4, 0], **armoured), foe("open", at=[-4, 0], **armoured)
    assert (
        choice(fight(hero(equipment=["bow"], at=[0, 0], ap=2), *foes, map=ground))["target"]
        == "open"
    )


def test_in_3d6_it_hits_whom_it_can_reach():
    far = [soldier(f"far{n}", "y", at=[5, n], body=6) for n in range(4)]
    state = fight(
        soldier("a", "x", at=[0, 0]), *far, soldier("near", "y", at=[1, 0]), map={"grid": "square"}
    )
    assert choice(state, system="3d6")["target"] == "near"


def mage(**fields):
    sheet = {"equipment": [], "stats": {"int": 12, "body": -3}, "primary": "int", "max_fp": 20}
    return hero(feats=["arcane_casting"], at=[0, 0], **sheet, **fields)


def test_it_lays_a_cloud_on_a_foe_that_resists_all_else():
    stats = dict.fromkeys(("body", "mind", "soul"), 60) | {"resilience": -20}
    proof = foe(at=[3, 0], stats=stats, max_vp=2)
    command = choice(fight(mage(tactic={"stance": "hold"}), proof, map=HEX), NEW)
    assert (command["spell"], command["area"]) == ("poison_cloud", [[3, 0]])


def test_it_counts_the_opportunity_attack_that_a_spell_provokes():
    def value(ap):
        state = fight(mage(), foe(at=[1, 0], ap=ap, **STURDY), map=HEX)
        return next(a for a in advice(state, NEW, limit=20) if a["command"]["type"] == "cast")

    watched, unwatched = value(4), value(0)
    assert watched["value"] < unwatched["value"]
    assert ["Opportunity Attack" in each["why"] for each in (watched, unwatched)] == [True, False]


def test_it_gets_up_to_come_nearer():
    me = hero(at=[0, 0], conditions=["prone"])
    assert choice(fight(me, foe(at=[4, 0]), map=HEX))["type"] == "get_up"


def test_it_climbs_to_a_foe_on_a_ledge():
    ground = {**HEX, "heights": [{"level": 2, "cells": [[1, 0]]}, {"level": 1, "cells": [[0, 1]]}]}
    commands, _ = whole_turn(fight(hero(at=[0, 0]), foe(at=[1, 0], **STURDY), map=ground))
    assert commands[-1]["target"] == "foe"
