"""Tokens and walls become the service's map, and its moves become the tokens'."""

import pytest

from tests.foundry.characters import BANDIT, REVIA, both, dice, uuid
from tests.foundry.scenes import HEXES, ODD_ROWS, SQUARE, Scene

HIT = {"dice": dice(revia={"attack": [10, 7]}, bandit={"defense": [4, 5]})}
STRIKE = "api.act('strike', a)"
SHOVE = "api.act('shove', a)"


def archer(table):
    bow = {"name": "bow", "attacks": [{"kind": "ranged", "bonus": 4, "range": 30}]}
    table.gm.run("api.edit(a)", {"actor": uuid("revia"), "equipment": [bow]})
    return table.gm.point(["revia"], ["bandit"])


def refusal(table):
    return table.gm.point(["revia"], ["bandit"]).run(STRIKE, HIT).get("detail", "")


def start(table, *tokens):
    table.add_to_tracker(*tokens)
    initiative = {uuid(token): 20 - place for place, token in enumerate(tokens)}
    table.gm.run("api.act('start_encounter', { initiative: a })", initiative)


@pytest.mark.parametrize("grid", [SQUARE, *HEXES])
def test_distance_is_counted_and_a_shove_moves_the_token_until_it_is_undone(wilds, grid):
    scene = Scene(wilds, grid)
    for spot, squares, hexes in [((2, 1), 2, 3), ((-1, -3), 3, 4), ((-2, 3), 3, 3)]:
        scene.put(revia=(0, 0), bandit=spot)
        assert f"Bandit is {squares if grid == SQUARE else hexes} away" in refusal(wilds)

    scene.put(revia=(1, -1), bandit=(0, 0))
    wilds.gm.run(SHOVE, HIT)
    assert (scene.is_at("bandit", (-1, 1)), scene.is_at("revia", (1, -1))) == (True, True)
    assert "at" not in wilds.fields("revia")
    wilds.gm.run("api.undo()")
    assert scene.is_at("bandit", (0, 0))


def test_nothing_is_measured_with_no_grid_with_the_setting_off_or_against_a_stated_fact(wilds):
    scene = Scene(wilds, SQUARE)
    scene.put(revia=(0, 0), bandit=(5, 0))
    assert "5 away" in refusal(wilds)
    assert wilds.gm.run("api.act('stun', { distance: 1 })")["status"] == "resolved"
    wilds.gm.set("measure", False)
    assert wilds.gm.run("api.act('stun')")["status"] == "resolved"
    wilds.gm.set("measure", True)
    wilds.change("Scene.map", grid={"type": 0})
    assert wilds.gm.run(SHOVE, HIT)["status"] == "resolved"
    assert scene.is_at("bandit", (5, 0))


@both
def test_the_card_shows_what_was_measured_and_a_form_leaves_it_to_the_map(wilds):
    Scene(wilds, ODD_ROWS).put(revia=(0, 0), bandit=(4, 2))
    gm = archer(wilds)
    struck = gm.start("api.form('strike')")
    gm.unfold()
    gm.dialog.get_by_role("checkbox", name="Bandit").first.check()
    gm.dialog.get_by_role("checkbox", name="Bandit").first.uncheck()
    with wilds.page.expect_request(lambda r: r.url.endswith("/play")) as sent:
        gm.submit()
    struck()
    assert set(sent.value.post_data_json["commands"][0]) == {"type", "actor", "target"}
    assert any("6 hexes" in line for line in wilds.ann.lines)


@pytest.mark.parametrize(
    ("grid", "middle", "beside"), [(SQUARE, (0.5, 0.5), (2, 1)), (ODD_ROWS, (2 / 3, 2 / 3), (2, 1))]
)
def test_a_large_token_is_reached_at_its_nearest_cell(wilds, grid, middle, beside):
    scene = Scene(wilds, grid)
    scene.put(bandit=middle, width=2)
    # A wall under it does not make its place invalid.
    scene.wall((0.4, 0.6), (0.6, 1.2))
    scene.put(revia=(beside[0] + 1, beside[1]))
    assert "2 away" in refusal(wilds)
    scene.put(revia=beside)
    assert refusal(wilds) == ""
    assert wilds.fields("bandit")["size"] == "medium"


def test_whoever_is_placed_to_flank_is_asked_even_outside_a_combat(wilds):
    wilds.add_actor("osk", REVIA, owner="bob")
    bob = wilds.connect("bob")
    scene = Scene(wilds, ODD_ROWS)
    scene.put(revia=(-1, 0), bandit=(0, 0), osk=(0, -1))
    assert wilds.gm.point(["revia"], ["bandit"]).run(STRIKE, HIT)["status"] == "resolved"
    wilds.gm.run("api.undo()")

    scene.put(osk=(1, 0))
    struck = wilds.gm.start(STRIKE, HIT)
    bob.dialog.get_by_role("button", name="Flank").click()
    struck()
    assert wilds.fields("osk")["ap"] == 3


def test_a_foe_in_reach_is_asked_to_taunt(wilds):
    wilds.add_actor("thug", BANDIT | {"reactions": "ask"})
    Scene(wilds, SQUARE).put(revia=(0, 0), bandit=(1, 0), thug=(0, 1))
    struck = wilds.ann.point(["revia"], ["bandit"]).start(STRIKE, {})
    assert "Taunt" in wilds.gm.dialog.text_content()
    wilds.gm.submit()
    assert struck()["status"] == "resolved"


@both
def test_a_drag_on_its_turn_is_a_stride_that_provokes(wilds):
    gm, ann = wilds.gm, wilds.ann
    gm.run("api.edit(a)", {"actor": uuid("bandit"), "reactions": "ask"})
    scene = Scene(wilds, SQUARE)
    scene.put(revia=(0, 0), bandit=(1, 0))
    start(wilds, "revia", "bandit")
    assert scene.drag(ann, "revia", (0, 1))

    gm.set("dragStrides", True)
    assert scene.drag(ann, "revia", (0, 0), method="keyboard")
    assert scene.drag(gm, "bandit", (1, 1))
    assert not scene.drag(ann, "revia", (-9, 0))
    ann.frame.get_by_text("is 9 away").wait_for()
    assert (scene.is_at("revia", (0, 0)), wilds.fields("revia")["ap"]) == (True, 4)

    scene.drag(ann, "revia", (-2, 0))
    assert "Opportunity Attack" in gm.dialog.text_content()
    assert scene.is_at("revia", (0, 0))
    gm.submit()
    ann.frame.get_by_text("Revia moves 2 squares").wait_for()
    assert (scene.is_at("revia", (-2, 0)), wilds.fields("revia")["ap"]) == (True, 3)

    scene.drag(ann, "revia", (-4, 0), (-4, 1))
    ann.frame.get_by_text("Revia moves 3 squares").wait_for()
    assert scene.is_at("revia", (-4, 1))


def test_an_undo_replays_later_actions_from_where_the_tokens_then_stood(wilds):
    scene = Scene(wilds, SQUARE)
    scene.put(revia=(0, 0), bandit=(6, 0))
    gm = wilds.gm.point(["revia"], ["bandit"])
    first = gm.run("api.damage({ amount: 1 })")
    scene.put(bandit=(1, 0))
    second = gm.run("api.damage({ amount: 1 })")
    gm.run(STRIKE, HIT)
    scene.put(revia=(-5, 2))

    # An inexact undo would wait for the GM's answer.
    assert gm.run("api.undo(a)", second)["status"] == "resolved"
    assert gm.run("api.undo(a)", first)["status"] == "resolved"
    assert wilds.fields("bandit")["vp"] == 6 - 3
    assert (scene.is_at("revia", (-5, 2)), scene.is_at("bandit", (1, 0))) == (True, True)


def test_the_selected_one_of_an_actors_tokens_counts(wilds):
    twin = {"_id": "twin", "name": "Revia", "actorId": "revia", "actorLink": True}
    wilds.gm.run("void (await TokenDocument.create(a, canvas.scene))", twin)
    Scene(wilds, SQUARE).put(revia=(-4, 0), twin=(0, 0), bandit=(1, 0))
    assert "5 away" in refusal(wilds)
    assert wilds.gm.point(["twin"], ["bandit"]).run(STRIKE, HIT)["status"] == "resolved"


def test_a_token_that_cannot_be_moved_takes_the_whole_action_back(wilds):
    Scene(wilds, SQUARE).put(revia=(0, 0), bandit=(1, 0))
    before = wilds.everything()
    wilds.page.evaluate("server.mishaps['Scene.map.Token.bandit'] = ['veto']")
    assert wilds.gm.point(["revia"], ["bandit"]).run(SHOVE, HIT)["code"] == "not_written"
    assert wilds.everything() == before


def test_lasting_terrain_is_kept_with_the_scene_and_can_be_undone(wilds):
    Scene(wilds, SQUARE).put(revia=(0, 0), bandit=(9, 0))
    gm = wilds.gm.point(["revia"])
    rubble = {"add": [{"id": "rubble", "kind": "difficult", "cells": [[11, 10]]}]}
    assert wilds.ann.run("api.act('zones', a)", rubble)["code"] == "gm_only"
    added = gm.run("api.act('zones', a)", rubble)
    step = "api.act('stride', { to: [11, 10] })"
    assert "difficult" in gm.run(step)["summary"]
    gm.run("api.undo()")
    gm.run("api.undo(a)", added)
    assert "difficult" not in gm.run(step)["summary"]


def test_a_3d6_hit_reaches_a_large_token_and_no_further(three_d6):
    scene = Scene(three_d6, SQUARE)
    scene.put(ada=(0, 0), g2=(3, 0), g3=(4, 0))
    scene.put(g1=(-2, 0), width=3)
    hit = three_d6.ann.point(["ada"], ["g2"]).run("api.act('hit')")
    assert hit["code"] == "out_of_range"
    assert three_d6.ann.point(["ada"], ["g1"]).run("api.act('hit')")["status"] == "resolved"
