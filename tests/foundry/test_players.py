"""What the module tells the service about players and hidden tokens, and what comes of it."""

import pytest

from tests.foundry.characters import BANDIT, uuid
from tests.foundry.scenes import SQUARE, Scene
from tests.foundry.test_map import start

RUN = "api.run(a)"
READABLE = """JSON.stringify([client.received,
    game.messages.filter((message) => message.isContentVisible).map(({ source }) => source)])"""


@pytest.fixture
def scene(wilds):
    laid_out = Scene(wilds, SQUARE)
    laid_out.put(revia=(0, 0), bandit=(9, 0))
    return laid_out


def add_lurker(table, scene, spot, **fields):
    table.add_actor("lurker", BANDIT | fields)
    scene.put(lurker=spot)
    table.change("Scene.map.Token.lurker", hidden=True)


def test_a_player_overrides_the_map_only_by_the_setting_and_the_card_says_so(wilds, scene):
    gm, ann = wilds.gm, wilds.ann.point(["revia"], ["bandit"])
    scene.wall((2.4, -5), (2.4, 5))
    line = "strike bandit distance 1 cover none"
    assert ann.run(RUN, line).get("code") == "gm_only"
    ann.start("api.form('strike')")
    ann.unfold()
    assert ann.dialog.locator("[name=distance]").count() == 0

    gm.set("playerMay", "distance, covr")
    assert "The GM has the details" in ann.run(RUN, line)["detail"]
    assert "covr" in gm.run("api.testConnection()")["detail"]
    gm.set("playerMay", "distance, cover")
    assert ann.run(RUN, line)["status"] == "resolved"
    assert any("distance 1" in told and "map" in told for told in ann.lines)


def test_a_player_cannot_say_that_nobody_threatens_them(wilds, scene):
    scene.put(bandit=(1, 0))
    away = "api.act('stride', { to: [8, 10], threatened_by: [] })"
    assert wilds.ann.point(["revia"]).run(away).get("code") == "gm_only"
    assert scene.is_at("revia", (0, 0))


def test_while_the_game_is_paused_a_player_only_answers(wilds, scene):
    gm, ann = wilds.gm, wilds.ann.point(["revia"])
    scene.put(bandit=(1, 0))
    wilds.page.evaluate("server.paused = true")
    step = "api.act('stride', { to: [9, 10] })"
    assert ann.run(step).get("code") == ann.run(RUN, "check dex").get("code") == "paused"

    struck = gm.point(["bandit"], ["revia"]).start("api.act('strike', { modifier: -20 })")
    ann.dialog.get_by_role("button", name="Dodge").click()
    struck()
    assert wilds.fields("revia")["ap"] == 3
    gm.set("playerMay", "paused")
    assert ann.run(step)["status"] == "resolved"


def test_a_player_cannot_slip_out_of_an_attack_while_its_prompt_is_open(wilds, scene):
    gm, ann = wilds.gm, wilds.ann.point(["revia"])
    scene.put(bandit=(1, 0))
    struck = gm.point(["bandit"], ["revia"]).start("api.act('strike', { modifier: 20 })")
    ann.dialog.wait_for()
    assert ann.run("api.act('stride', { to: [8, 10] })").get("code") == "question_open"
    scene.put(revia=(5, 5))
    gm.set("playerReactions", "never")
    ann.submit()
    assert struck()["outcome"]["success"]
    assert scene.is_at("revia", (0, 0))
    assert ann.run(RUN, "check dex")["status"] == "resolved"


def test_a_line_whose_second_half_is_refused_keeps_its_first_half(wilds, scene):
    ann = wilds.ann.point(["revia"])
    result = ann.run(RUN, "move to 12,10 then strike bandit")
    assert (result["status"], scene.is_at("revia", (2, 0))) == ("resolved", True)
    assert result["refused"]["code"] == "out_of_range"
    assert ann.notices[-1].endswith(f"first part was played. {result['refused']['detail']}")
    assert "was refused" in ann.cards.last.text_content()
    wilds.gm.run("api.undo()")
    assert scene.is_at("revia", (0, 0))


def test_a_move_stops_short_of_a_hidden_token_that_is_not_in_the_tracker(wilds, scene):
    gm, ann = wilds.gm, wilds.ann
    add_lurker(wilds, scene, (3, 0))
    start(wilds, "revia", "bandit")
    gm.set("dragStrides", True)
    scene.drag(ann, "revia", (1, 0), (3, 0))
    ann.frame.get_by_text("Revia uses Stride").wait_for()
    assert (scene.is_at("revia", (2, 0)), wilds.fields("revia")["ap"]) == (True, 3)
    assert ("Lurker" in gm.chat, "lurker" in ann.run(READABLE).lower()) == (True, False)

    gm.run(RUN, "damage lurker 1")
    assert "withheld" not in wilds.fields("lurker")
    reveal = "api.act('adjust', { target: a, set: { withheld: false } })"
    assert "the token itself" in gm.run(reveal, uuid("lurker"))["detail"]


def test_nothing_that_the_module_sends_a_player_names_a_hidden_token(wilds, scene):
    gm, ann = wilds.gm, wilds.ann.point(["revia"])
    add_lurker(wilds, scene, (2, 0), tactic="basic")
    start(wilds, "lurker", "revia", "bandit")
    assert "Bandit" in ann.run(RUN, "strike zzz")["detail"]
    ann.tracker("nextTurn")
    ann.macro("End Turn")()
    ann.macro("Act")
    ann.dialog.locator(".close").click()

    played = wilds.connect("assistant").start("api.playTurn({}, { seed: 's' })")
    ann.dialog.wait_for()
    assert "lurker" not in ann.run(READABLE).lower()
    gm.set("playerReactions", "never")
    ann.submit()
    assert "Lurker" in played()["summary"]
    assert "Revia takes" in ann.cards.last.text_content()
    assert gm.cards.get_by_role("button", name="Undo").count() > 3
    ann.run("api.check({ stat: 'dex' })")
    assert "lurker" not in ann.run(READABLE).lower()


def test_an_undo_replays_the_arrival_of_a_token_that_has_since_been_revealed(wilds, scene):
    gm = wilds.gm.point(["revia"])
    start(wilds, "revia", "bandit")
    first = gm.run("api.damage({ amount: 1 })")
    add_lurker(wilds, scene, (2, 0))
    wilds.add_to_tracker("lurker", initiative=1)
    gm.frame.get_by_text("Lurker joins").last.wait_for()
    wilds.change("Scene.map.Token.lurker", hidden=False)
    gm.run("api.damage({ amount: 1 })")
    assert gm.run("api.undo(a, { confirm: false })", first)["status"] == "resolved"
    assert wilds.fields("revia")["vp"] == 4


def test_a_fault_in_a_sheet_is_told_to_the_gm_and_not_to_the_player(wilds):
    damaged = wilds.flags("bandit")["rulekeeper"][wilds.game].replace('"vp":6', '"vp":99')
    wilds.change(uuid("bandit"), flags={"rulekeeper": {wilds.game: damaged}})
    result = wilds.ann.point(["revia"], ["bandit"]).run("api.act('strike')")
    assert "The GM has the details" in result["detail"]
    assert "the maximum is 6" in wilds.gm.notices[-1]
