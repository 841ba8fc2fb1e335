"""Tokens' elevations, and the levels of Foundry 14."""

import json

import pytest

from tests.foundry.characters import BANDIT, uuid
from tests.foundry.scenes import ODD_COLUMNS, SQUARE, Scene
from tests.foundry.test_map import HIT, SHOVE, STRIKE, archer, refusal, start
from tests.foundry.test_walls import attempt


def source(table, token):
    return table.gm.run("canvas.scene.tokens.get(a)._source", token)


def upstairs(table, *tokens):
    table.change("Scene.map", upperLevels={"attic": 20})
    for token in tokens:
        table.change(f"Scene.map.Token.{token}", level="attic", elevation=20)


@pytest.mark.parametrize("floor", [0, 40, -40])
def test_elevation_is_counted_in_cells_on_any_floor_and_does_not_stop_a_stride(wilds, floor):
    scene, gm = Scene(wilds, SQUARE, distance=5), wilds.gm.point(["revia"], ["bandit"])
    scene.put(revia=(0, 0), elevation=floor + 10)
    scene.put(bandit=(1, 0), elevation=floor)
    assert not attempt(gm, STRIKE, HIT)
    scene.put(bandit=(1, 0), elevation=floor + 5)
    assert refusal(wilds) == ""
    assert gm.run("api.act('stride', { to: [8, 10] })")["status"] == "resolved"
    assert (scene.is_at("revia", (-2, 0)), source(wilds, "revia")["elevation"]) == (
        True,
        floor + 10,
    )
    assert "elevation" not in wilds.fields("revia")


def test_a_party_upstairs_is_on_the_ground_and_one_in_a_pit_is_below_it(wilds):
    scene, gm = Scene(wilds, SQUARE), wilds.gm.point(["revia"], ["bandit"])
    scene.put(revia=(0, 0), bandit=(2, 0), elevation=-8)
    scene.put(bandit=(2, 0), elevation=-12)
    gm.run("api.act('zones', { add: [{ id: 'z', kind: 'difficult', cells: [[11, 10]] }] })")
    assert "difficult" in gm.run("api.act('stride', { to: [11, 10] })")["summary"]
    with wilds.page.expect_request(lambda r: r.url.endswith("/play")) as sent:
        assert "more than one level" in refusal(wilds)
    combatants = sent.value.post_data_json["state"]["combatants"]
    assert {who["name"]: who["elevation"] for who in combatants} == {"Revia": 4, "Bandit": 0}


@pytest.mark.parametrize("elevation", [1500, -1500, 10**7])
def test_a_token_far_above_or_below_is_in_nobodys_way(wilds, elevation):
    wilds.add_actor("hawk", BANDIT)
    scene, gm = Scene(wilds, SQUARE), wilds.gm.point(["revia"], ["bandit"])
    scene.put(revia=(0, 0), bandit=(1, 0))
    scene.put(hawk=(2, 0), elevation=elevation)
    assert gm.run(SHOVE, HIT)["status"] == "resolved"
    assert scene.is_at("bandit", (2, 0))


def test_place_sets_an_elevation_and_an_undo_knows_one_set_by_hand(wilds):
    scene, gm = Scene(wilds, SQUARE, distance=5), wilds.gm.point(["revia"], ["bandit"])
    scene.put(revia=(0, 0), bandit=(1, 0))
    gm.run("api.act('place', { at: [10, 10], elevation: 3 })")
    assert source(wilds, "revia")["elevation"] == 15
    gm.run("api.undo()")
    assert source(wilds, "revia")["elevation"] == 0

    first = gm.run("api.damage({ amount: 1 })")
    gm.run(STRIKE, HIT)
    scene.put(revia=(0, 0), elevation=50)
    assert gm.run("api.undo(a)", first)["status"] == "resolved"
    assert (wilds.fields("bandit")["vp"], source(wilds, "revia")["elevation"]) == (6 - 3, 50)


def test_a_card_that_kept_only_cells_is_undone(wilds):
    scene, gm = Scene(wilds, SQUARE), wilds.gm.point(["revia"], ["bandit"])
    scene.put(revia=(0, 0), bandit=(1, 0), elevation=7)
    moved = {"combatant": uuid("bandit"), "field": "at", "before": [12, 10], "after": [11, 10]}
    setting = {"game": "shattered-wilds", "combat": None}
    command = {"type": "place", "actor": uuid("bandit"), "at": [11, 10]}
    card = {
        "version": 1,
        "action": "old",
        "role": "only",
        "mode": "public",
        "undo": setting | {"changes": [moved]},
        "history": setting | {"entries": [{"command": command, "changes": [moved]}], "moves": 0},
        "places": {"Scene.map.Token.revia": [10, 10], "Scene.map.Token.bandit": [11, 10]},
    }
    message = {"content": "", "flags": {"rulekeeper": {"card": json.dumps(card)}}}
    gm.run("void (await ChatMessage.create(a))", message)
    gm.run("api.damage({ amount: 1 })")
    assert gm.run("api.undo('old')")["status"] == "resolved"
    assert (scene.is_at("bandit", (2, 0)), source(wilds, "bandit")["elevation"]) == (True, 7)


@pytest.mark.parametrize("grid", [SQUARE, ODD_COLUMNS])
def test_a_token_on_another_level_is_not_hit_and_neither_covers_nor_blocks(wilds, grid):
    wilds.add_actor("thug", BANDIT)
    scene, gm = Scene(wilds, grid), archer(wilds)
    scene.put(revia=(0, 0), thug=(1, 0), bandit=(2, 0))
    upstairs(wilds, "thug")
    wilds.change("Scene.map.Token.thug", elevation=0)
    start(wilds, "revia", "bandit", "thug")
    assert "Thug is on another level" in gm.point(["revia"], ["thug"]).run(STRIKE, {})["detail"]
    assert "cover" not in gm.point(["revia"], ["bandit"]).run(STRIKE, HIT)["summary"].lower()
    scene.put(revia=(-1, 0), bandit=(0, 0))
    gm.run(SHOVE, HIT)
    assert scene.is_at("bandit", (1, 0))


@pytest.mark.parametrize("grid", [SQUARE, ODD_COLUMNS])
def test_each_level_has_its_own_walls_whichever_the_gm_is_viewing(wilds, grid):
    scene, gm = Scene(wilds, grid), archer(wilds)
    scene.put(revia=(0, 0), bandit=(4, 0))
    upstairs(wilds, "revia", "bandit")
    scene.wall((2.4, -5), (2.4, 5), levels=["defaultLevel0000"])
    assert attempt(gm, STRIKE, HIT)
    wilds.change("Scene.map.Wall.wall", levels=["attic"])
    assert "no line of sight" in refusal(wilds)

    wilds.change("Scene.map.Token.bandit", **scene.corner((1, 0)))
    gm.run(SHOVE, HIT)
    assert (scene.is_at("bandit", (2, 0)), source(wilds, "bandit")["level"]) == (True, "attic")


def test_a_cells_name_counts_from_the_scenes_corner_and_by_hundreds_for_each_level(wilds):
    scene, gm = Scene(wilds, SQUARE), wilds.gm.point(["revia"])
    scene.put(revia=(0, 0), bandit=(9, 9))
    upstairs(wilds)
    assert "L11" in gm.run("api.act('stride', { to: 'L11' })")["summary"]
    assert scene.is_at("revia", (1, 0))
    gm.run("api.act('place', { at: 'K112' })")
    assert scene.is_at("revia", (0, 1))
    assert [source(wilds, "revia")[key] for key in ("level", "elevation")] == ["attic", 20]
    assert gm.run("api.act('place', { at: 'K50' })")["status"] == "failed"
    gm.run("api.undo()")
    assert [source(wilds, "revia")[key] for key in ("level", "elevation")] == [
        "defaultLevel0000",
        0,
    ]


def test_a_monsters_turn_is_played_only_with_a_foe_on_its_level(wilds):
    scene, turn = Scene(wilds, SQUARE), "api.playTurn({}, { seed: 's' })"
    wilds.gm.set("playerReactions", "never")
    scene.put(revia=(1, 0), bandit=(0, 0))
    upstairs(wilds, "revia")
    start(wilds, "bandit", "revia")
    assert "no foe on its level" in wilds.gm.run(turn)["detail"]
    upstairs(wilds, "bandit")
    assert "on Revia" in wilds.gm.run(turn)["summary"]
