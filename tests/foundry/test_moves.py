"""A reply's moves as Foundry's, the drag that says where to, and zones drawn on the scene."""

import json

import pytest

from tests.foundry.characters import both, dice, uuid
from tests.foundry.scenes import EVEN_COLUMNS, SQUARE, Scene
from tests.foundry.test_map import HIT, SHOVE, start

AROUND = "api.act('stride', { path: [[11, 9], [12, 9], [13, 10]] })"
STRAIGHT = "api.act('stride', { to: [13, 10] })"
MOVEMENT = "canvas.scene.tokens.get('revia').movement"


@pytest.fixture
def scene(wilds):
    scene = Scene(wilds, SQUARE)
    scene.put(revia=(0, 0), bandit=(9, 9))
    wilds.gm.point(["revia"])
    wilds.ann.point(["revia"])
    return scene


@both
def test_a_move_meets_the_regions_on_its_path_and_undo_and_place_meet_none(wilds, scene):
    scene.region("direct", (2, 0))
    scene.region("detour", (1, -1))
    assert wilds.gm.run(AROUND)["status"] == "resolved"
    assert (scene.entered, scene.is_at("revia", (3, 0))) == (["detour"], True)
    assert "stopped" not in wilds.gm.chat
    wilds.gm.run("api.undo()")
    wilds.gm.run("api.act('place', { at: [12, 10] })")
    assert (scene.entered, scene.is_at("revia", (2, 0))) == (["detour"], True)


def test_a_shove_into_a_region_sets_it_off(wilds, scene):
    scene.put(bandit=(1, 0))
    scene.region("pit", (2, 0))
    wilds.gm.point(["revia"], ["bandit"]).run(SHOVE, HIT)
    assert (scene.entered, scene.is_at("bandit", (2, 0))) == (["pit"], True)


def cell_of(table, token):
    """On squares."""
    source = table.gm.run("canvas.scene.tokens.get(a)._source", token)
    return [round(source[axis] / 100) for axis in "xy"]


@both
def test_a_move_that_a_region_stops_is_paid_for_says_so_and_can_be_undone(wilds, scene):
    scene.region("portal", (2, 0), "stop")
    moved = wilds.ann.run("api.act('stride', { path: [[11, 10], [12, 10], [13, 10]] })")
    assert (moved["status"], moved["refused"]["code"]) == ("resolved", "stopped")
    assert (cell_of(wilds, "revia"), wilds.fields("revia")["ap"]) == ([12, 10], 3)
    assert "Foundry stopped" in wilds.ann.cards.last.text_content()
    wilds.gm.run("api.undo()")
    assert (scene.is_at("revia", (0, 0)), wilds.fields("revia")["ap"]) == (True, 4)


def test_a_stopped_move_is_played_again_as_it_ended(wilds, scene):
    scene.region("portal", (2, 0), "stop")
    first = wilds.gm.run("api.damage({ amount: 1 })")
    wilds.gm.run("api.act('stride', { path: [[11, 10], [12, 10], [13, 10]] })")
    # An undo that changed more would wait for the GM's answer.
    assert wilds.gm.run("api.undo(a)", first)["status"] == "resolved"
    revia = wilds.fields("revia")
    assert (cell_of(wilds, "revia"), revia["ap"], revia["vp"]) == ([12, 10], 3, 5)


def test_a_sheet_that_changes_during_a_move_is_not_overwritten(wilds, scene):
    scene.region("stairs", (1, -1), "pause")
    moved = wilds.gm.start(AROUND)
    wilds.gm.frame.wait_for_function(f"{MOVEMENT}.state === 'paused'", polling=20)
    stored = json.loads(wilds.flags("revia")["rulekeeper"]["shattered-wilds"])
    stored["fields"]["vp"] = 2
    wilds.change(uuid("revia"), flags={"rulekeeper": {"shattered-wilds": json.dumps(stored)}})
    wilds.gm.run(f"{MOVEMENT}.resume()")
    assert (moved()["code"], scene.is_at("revia", (0, 0))) == ("stale", True)
    assert (wilds.fields("revia")["vp"], wilds.fields("revia")["ap"]) == (2, 4)


@both
def test_a_paused_move_is_waited_for_but_not_for_ever(wilds, scene):
    scene.region("stairs", (1, -1), "pause")
    moved = wilds.gm.start(AROUND)
    wilds.gm.frame.wait_for_function(f"{MOVEMENT}.state === 'paused'", polling=20)
    wilds.gm.run(f"{MOVEMENT}.resume()")
    assert ("refused" in moved(), scene.is_at("revia", (3, 0))) == (False, True)
    wilds.gm.run("api.undo()")
    wilds.gm.set("promptSeconds", 0.1)
    assert wilds.gm.run(AROUND)["refused"]["code"] == "stopped"
    assert (cell_of(wilds, "revia"), wilds.fields("revia")["ap"]) == ([11, 9], 3)


@pytest.mark.parametrize(("generation", "reactions"), [(13, "never"), (14, "ask")])
def test_a_monster_that_is_stopped_on_its_way_does_not_attack(wilds, scene, reactions):
    wilds.gm.run("api.edit(a)", {"actor": uuid("bandit"), "tactic": "basic"})
    wilds.gm.set("playerReactions", reactions)
    scene.put(bandit=(3, 0))
    scene.wall((-2, -0.5), (5, -0.5), (5, 0.5), (-2, 0.5))
    scene.region("portal", (2, 0), "stop")
    start(wilds, "bandit", "revia")
    assert wilds.gm.run("api.playTurn({}, { seed: 's' })")["refused"]["code"] == "stopped"
    assert (cell_of(wilds, "bandit"), wilds.fields("bandit")["ap"]) == ([12, 10], 3)
    assert (wilds.fields("revia")["vp"], wilds.tracker()[2]) == (5, "bandit")
    assert wilds.gm.cards.last.locator("header").text_content() == "Stride"


def test_a_token_goes_back_if_its_move_cannot_be_paid_for(wilds, scene):
    scene.region("direct", (2, 0))
    wilds.page.evaluate("server.mishaps['Actor.revia'] = ['throw']")
    assert wilds.gm.run(STRAIGHT)["code"] == "not_written"
    assert (scene.is_at("revia", (0, 0)), wilds.fields("revia")["ap"]) == (True, 4)
    assert len(scene.entered) <= 1


def test_a_run_from_the_menu_goes_where_its_token_is_then_dragged(wilds, scene):
    ann = wilds.ann
    ran = ann.macro("Act")
    ann.dialog.locator("[name=run]").click()
    ann.dialog.get_by_role("button", name="Resolve").click()
    ann.dialog.get_by_text("Drag Revia").wait_for()
    assert not scene.drag(ann, "revia", (5, 0))
    assert "moves 5 squares" in ran()["summary"]
    assert (scene.is_at("revia", (5, 0)), ann.dialog.count()) == (True, 0)
    assert scene.drag(ann, "revia", (0, 0))


def test_a_move_with_no_destination_can_go_by_the_target_or_be_called_off(wilds, scene):
    scene.put(bandit=(4, 0))
    ann = wilds.ann.point(["revia"], ["bandit"])
    stepped = ann.start("api.act('side_step')")
    ann.dialog.get_by_role("button", name="Cancel").click()
    assert (stepped()["status"], wilds.fields("revia")["ap"]) == ("cancelled", 4)
    stepped = ann.start("api.act('side_step')")
    ann.dialog.get_by_role("button", name="Away from Bandit").click()
    assert (stepped()["status"], cell_of(wilds, "revia")[0]) == ("resolved", 9)
    ran = wilds.gm.point(["revia"], ["bandit"]).start(
        "api.act('run', a)", {"dice": dice(revia={"check": [9, 10]})}
    )
    wilds.gm.dialog.get_by_role("button", name="Toward Bandit").click()
    assert (ran()["status"], cell_of(wilds, "revia")[0]) == ("resolved", 13)


def test_a_typed_move_says_where_in_words(wilds, scene):
    assert wilds.ann.run("api.run('run to P11; side step 1 north')")["status"] == "resolved"
    assert scene.is_at("revia", (5, -1))


def test_a_homebrew_move_and_a_prepared_one_ask_where_to(wilds, scene):
    gm = wilds.gm
    gm.set("houseRules", json.dumps({"homebrew": {"actions": {"Dash": {"like": "Side Step"}}}}))
    gm.run("api.act('prepare_action', { command: { type: 'stride' } })")
    for call, spot in [("act('trigger_prepared')", (2, 0)), ("use({ action: 'dash' })", (3, 0))]:
        moved = gm.start(f"api.{call}")
        gm.dialog.get_by_text("Drag Revia").wait_for()
        assert not scene.drag(gm, "revia", spot)
        assert (moved()["status"], scene.is_at("revia", spot)) == ("resolved", True)


def test_in_3d6_a_drag_on_its_turn_is_a_move(three_d6):
    scene = Scene(three_d6, SQUARE)
    scene.put(ada=(0, 0), g1=(8, 0), g2=(8, 1), g3=(8, 2))
    three_d6.gm.set("dragStrides", True)
    start(three_d6, "ada", "g1")
    assert not scene.drag(three_d6.ann, "ada", (2, 0))
    three_d6.ann.frame.get_by_text("Ada moves 2 squares").first.wait_for()
    assert scene.is_at("ada", (2, 0))


@pytest.mark.parametrize(("grid", "cell"), [(SQUARE, [11, 10]), (EVEN_COLUMNS, [11, 5])])
def test_a_zone_is_drawn_while_it_lasts_and_a_withheld_one_only_for_the_gm(wilds, grid, cell):
    scene, gm, ann = Scene(wilds, grid), wilds.gm.point(["revia"]), wilds.ann
    scene.put(revia=(0, 0), bandit=(5, 0))

    spikes = {"withheld": True, "effects": [{"trigger": "enter", "do": [{"inflict": "prone"}]}]}
    gm.set("houseRules", json.dumps({"homebrew": {"zones": {"Spike Trap": spikes}}}))

    def lay(kind):
        return gm.run("api.act('zones', a)", {"add": [{"id": kind, "kind": kind, "cells": [cell]}]})

    def shown():
        return [sorted(scene.shown_at(client, (1, 0))) for client in (gm, ann)]

    trap = lay("spike_trap")
    assert shown() == [["Spike Trap"], []]
    lay("difficult")
    assert shown() == [["Difficult", "Spike Trap"], ["Difficult"]]
    assert scene.shown_at(gm, (0, 0)) == scene.shown_at(gm, (2, 0)) == []
    gm.run("api.act('zones', { remove: ['difficult'] })")
    assert shown() == [["Spike Trap"], []]
    gm.run("api.undo()")
    gm.run("api.undo(a)", trap)
    assert shown() == [["Difficult"], ["Difficult"]]
