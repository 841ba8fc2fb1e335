"""Counters, dice, auras, forced moves and summons, from the bestiary and from house rules."""

import json

from tests.foundry.characters import uuid
from tests.foundry.scenes import SQUARE, Scene

PULL = [{"pull": 2, "to": "target"}, {"damage": {"vp": "1d4"}, "to": "target"}]
ACTIONS = {
    "hook": {"range": 3, "effects": [{"trigger": "result", "do": PULL}]},
    "howl": {"effects": [{"trigger": "result", "do": [{"summon": "wolf"}]}]},
}
RULES = json.dumps({"homebrew": {"actions": ACTIONS}})


def test_a_dragons_breath_stays_spent_until_it_is_undone(wilds):
    gm = wilds.gm
    gm.set("playerReactions", "never")
    wilds.add_actor("wyrm", {"template": "dragon"})
    Scene(wilds, SQUARE).put(wyrm=(0, 0), revia=(2, 0), bandit=(3, 0))
    used = gm.point(["wyrm"], ["revia"]).macro("Use Feat")
    gm.dialog.get_by_role("button", name="Dragon Breath").click()
    gm.dialog.locator("[name=action]").wait_for()
    gm.unfold()
    assert [word for word in ("Toward", "Near enough") if word in gm.dialog.text_content()] == []
    gm.submit()
    assert "Bandit" in used()["brief"]
    assert wilds.fields("wyrm")["counters"] == {"dragon_fire": 0}
    gm.run("api.run('set wyrm 4 ap')")
    assert "Dragon Fire" in gm.run("api.run('breath toward revia')")["detail"]
    gm.run("api.undo()")
    gm.run("api.undo()")
    assert "counters" not in wilds.fields("wyrm")
    gm.run("api.edit(a)", {"actor": uuid("wyrm"), "counters": {"tail_swipes": 0}})
    gm.run("api.edit(a)", {"actor": uuid("wyrm"), "counters": {"dragon_fire": 0}})
    assert wilds.fields("wyrm")["counters"] == {"dragon_fire": 0}


def test_an_aura_shows_as_an_icon_and_is_never_stored(wilds):
    wilds.add_actor("knight", {"template": "knight"})
    scene = Scene(wilds, SQUARE)
    scene.put(knight=(0, 0), bandit=(1, 0), revia=(5, 5))
    wilds.gm.run("api.run('damage bandit 1')")
    assert wilds.gm.icons("bandit") == ["rulekeeper-emboldened"]
    assert wilds.fields("bandit")["conditions"] == []
    scene.put(knight=(-4, 0))
    wilds.gm.run("api.run('damage knight 1')")
    assert wilds.gm.icons("bandit") == []


def test_homebrew_asks_for_its_dice_and_moves_a_token_but_cannot_summon(wilds):
    gm = wilds.gm
    gm.set("houseRules", RULES)
    gm.set("playerReactions", "never")
    gm.run("api.edit(a)", {"actor": uuid("bandit"), "rolls": "ask"})
    scene = Scene(wilds, SQUARE)
    scene.put(bandit=(0, 0), revia=(3, 0))
    before = wilds.fields("revia")["vp"]
    hooked = gm.point(["bandit"], ["revia"]).start("api.use({ action: 'hook' })")
    gm.dialog.get_by_label("Die 1").fill("3")
    assert gm.dialog.get_by_label("Die 1").get_attribute("max") == "4"
    gm.dialog.get_by_role("button", name="Use these dice").click()
    assert hooked()["status"] == "resolved"
    assert (scene.is_at("revia", (1, 0)), wilds.fields("revia")["vp"]) == (True, before - 3)
    gm.run("api.undo()")
    assert scene.is_at("revia", (3, 0))

    world = wilds.everything()
    refused = gm.point(["bandit"]).run("api.use({ action: 'howl' })")
    assert (refused["code"], "Wolf 1" in refused["detail"]) == ("no_token", True)
    assert wilds.everything() == world
