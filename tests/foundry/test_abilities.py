"""Spells, feats, advice, a monster's turn, the bestiary and typed commands."""

import json

from rulekeeper.core.model.tactics import SUMMARIES
from tests.foundry.characters import BANDIT, both, dice, uuid
from tests.foundry.scenes import ODD_ROWS, Scene
from tests.foundry.test_map import start

MAGE = {"primary": "int", "feats": ["arcane_casting", "rage"], "equipment": ["wand"]}
SAY = "Hooks.call('chatMessage', {}, a, {})"


def conditions(table, token):
    return [held["name"] for held in table.fields(token)["conditions"]]


def test_a_spell_is_picked_from_a_menu_and_stays_held_in_the_flag(wilds):
    gm, ann = wilds.gm, wilds.ann
    assert "can neither cast" in ann.point(["revia"]).macro("Cast")()["detail"]
    gm.run("api.edit(a)", {"actor": uuid("revia"), **MAGE})
    cast = ann.point(["revia"], ["bandit"]).macro("Cast")
    ann.dialog.get_by_role("button", name="Rock Smash").click()
    ann.dialog.locator("[name=fp]").wait_for()
    assert ann.dialog.locator("[name=augmentation]").count() == 0
    ann.submit()
    assert "Cast on Bandit with Rock Smash" in cast()["summary"]

    skin = {"spell": "harden_skin", "dice": dice(revia={"cast": [10, 11]})}
    gm.point(["revia"], ["revia"]).run("api.cast(a)", skin)
    assert "holding_spell" in conditions(wilds, "revia")
    ann.run("api.act('drop_spell')")
    assert conditions(wilds, "revia") == []
    assert wilds.fields("revia")["feats"] == MAGE["feats"]


def test_a_feat_is_used_whatever_target_was_left_on(wilds):
    wilds.gm.run("api.edit(a)", {"actor": uuid("revia"), **MAGE})
    used = wilds.ann.point(["revia"], ["bandit"]).macro("Use Feat")
    wilds.ann.dialog.get_by_role("button", name="Rage").click()
    wilds.ann.dialog.locator("[name=action]").wait_for()
    wilds.ann.submit()
    assert used()["status"] == "resolved"
    assert "enraged" in conditions(wilds, "revia")
    wilds.gm.run("api.undo()")
    assert wilds.ann.run("api.use({ action: 'rage' })")["status"] == "resolved"


def test_the_sheet_shows_feats_and_a_tactic_and_keeps_them(wilds):
    wilds.gm.run("api.edit(a)", {"actor": uuid("bandit"), **MAGE, "tactic": "tactician"})
    edited = wilds.gm.point(["bandit"]).macro("Edit Combatant")
    wilds.gm.add("Feats", "sweep_attack")
    wilds.gm.submit({"tactic.target": "Nearest"})
    assert edited()["status"] == "resolved"
    fields = wilds.fields("bandit")
    assert sorted(fields["feats"]) == [*MAGE["feats"], "sweep_attack"]
    assert (fields["tactic"]["base"], fields["tactic"]["target"]) == ("tactician", "nearest")


def test_the_sheet_explains_a_style_and_what_it_removes_is_gone(wilds):
    gm = wilds.gm
    wilds.add_actor("rat", {"template": "giant_rat"})

    def edit(fields):
        edited = gm.point(["rat"]).macro("Edit Combatant")
        gm.submit(fields)
        assert edited()["status"] == "resolved"
        return wilds.fields("rat").get("tactic")

    edited = gm.point(["rat"]).macro("Edit Combatant")
    gm.unfold()
    assert SUMMARIES["beast"] in gm.dialog.text_content()
    wards = gm.dialog.locator('[name="tactic.protect"] option').all_text_contents()
    assert wards == ["Nobody", "Bandit"]
    gm.submit({"tactic.protect": "Bandit", "tactic.flee_below": 25})
    edited()
    guarding = {"base": "beast", "protect": uuid("bandit")}
    assert wilds.fields("rat")["tactic"] == guarding | {"flee_below": 25}
    assert edit({"tactic.flee_below": ""}) == guarding
    assert edit({"tactic.base": "Basic"}) == "basic"
    assert edit({"tactic.base": "None"}) is None
    gm.cards.last.get_by_role("button", name="Undo").click()
    gm.frame.locator(".undone").first.wait_for()
    wilds.settle()
    assert wilds.fields("rat")["tactic"] == "basic"


def test_a_players_sheet_does_not_list_a_hidden_token(wilds):
    wilds.add_actor("lurker", BANDIT)
    wilds.change("Scene.map.Token.lurker", hidden=True)
    wilds.gm.run("api.edit(a)", {"actor": uuid("revia"), "tactic": "guard"})
    edited = wilds.ann.point(["revia"]).macro("Edit Combatant")
    wilds.ann.unfold()
    sheet = wilds.ann.dialog.text_content()
    wilds.ann.submit()
    edited()
    assert ("Bandit" in sheet, "Lurker" in sheet) == (True, False)


def test_a_flag_and_macros_of_the_first_release_are_taken_up(open_table):
    table = open_table(installedMacros="shattered-wilds")
    names = table.gm.run("game.macros.contents.map((macro) => macro.name)")
    assert names == ["Advice", "Monster's Turn", "Bestiary", "Use Feat", "Cast"]
    stored = {"version": 1, "table": {}, "fields": {"stats": {"body": 2}, "vp": 4}, "derived": {}}
    table.add_actor("old", flags={"rulekeeper": {"shattered-wilds": json.dumps(stored)}})
    table.gm.point(["old"]).run("api.damage({ amount: 1 })")
    assert table.fields("old")["vp"] == 3


def test_advice_is_the_gms_and_a_pick_is_played(wilds):
    assert wilds.ann.point(["revia"]).run("api.advise()")["code"] == "gm_only"
    advised = wilds.gm.point(["bandit"], ["revia"]).macro("Advice")
    wilds.gm.set("playerReactions", "never")
    first = wilds.gm.dialog.locator(".rulekeeper-menu button").first
    assert "on Revia" in first.text_content()
    first.click()
    assert advised()["status"] == "resolved"
    assert wilds.fields("bandit")["ap"] < 4


def test_a_monster_walks_up_attacks_waits_for_the_player_and_ends_its_turn(wilds):
    gm, ann = wilds.gm, wilds.ann
    gm.run("api.edit(a)", {"actor": uuid("bandit"), "tactic": "basic"})
    scene = Scene(wilds, ODD_ROWS)
    scene.put(revia=(0, 0), bandit=(2, 0))
    start(wilds, "bandit", "revia")
    played = gm.point(["revia"]).start("api.playTurn({}, { seed: 's' })")
    assert "Defence" in ann.dialog.text_content()
    assert (scene.is_at("bandit", (1, 0)), wilds.tracker()[2]) == (True, "bandit")
    assert gm.macro("Monster's Turn")()["status"] == "skipped"
    gm.set("playerReactions", "never")
    gm.set("promptSeconds", 0.1)
    ann.submit()
    assert played()["status"] == "resolved"
    assert wilds.tracker()[2] == "revia"
    titles = gm.cards.locator("header").all_text_contents()[2:]
    assert (titles[0], titles[-1], len(titles) > 2) == ("Stride", "End Turn", True)
    assert ann.cards.locator("header").all_text_contents()[1:] == titles
    assert gm.cards.get_by_role("button", name="Undo").count() == 2 + len(titles)
    gm.tracker("previousTurn")
    assert (scene.is_at("bandit", (1, 0)), wilds.tracker()[2]) == (True, "bandit")
    gm.tracker("nextTurn")
    assert "a player's character" in gm.macro("Monster's Turn")()["detail"]


def test_the_bestiary_gives_tokens_their_stats_or_makes_an_actor(wilds):
    gm = wilds.gm
    wilds.add_actor("blank")
    added = gm.point(["blank"]).macro("Bestiary")
    gm.dialog.locator("[name=goblin]").click()
    assert added()["status"] == "resolved"
    assert wilds.fields("blank")["equipment"]
    assert "template" not in wilds.fields("blank")
    assert gm.point(["revia"]).run("api.bestiary('goblin')")["code"] == "not_allowed"

    names = "game.actors.contents.map(({ name }) => name).slice(3)"
    assert "goblin" in gm.point().run("api.bestiary('gobln')")["detail"]
    gm.run("api.bestiary('goblin')")
    assert gm.run(names) == ["Goblin"]


@both
def test_a_typed_command_is_played_with_its_senders_rights(wilds):
    gm, ann = wilds.gm, wilds.ann
    assert ann.run(SAY, "/rkx hello")
    assert not ann.point(["revia"]).run(SAY, "<p>/rk strike band with rapier</p>")
    ann.frame.get_by_text("Revia uses Strike on Bandit with Rapier").wait_for()
    assert ann.run("api.run('damage bandit 1 fp')")["code"] == "not_owner"
    assert ann.run("api.run('stride; heal revia 1 vp')")["code"] == "gm_only"
    assert "such as" in ann.run("api.run('')")["detail"]

    gm.run("api.run('damage bandit 2 fp; revia is prone')")
    assert (wilds.fields("bandit")["fp"], conditions(wilds, "revia")) == (3, ["prone"])
    gm.run("api.run('undo')")
    assert (wilds.fields("bandit")["fp"], conditions(wilds, "revia")) == (5, [])
