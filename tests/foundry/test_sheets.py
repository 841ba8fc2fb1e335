"""Combatants in the module's own flag, and the forms that edit them."""

import base64
import json

from tests.foundry.characters import both, dice

RELEASED_FLAG = {
    "version": 1,
    "table": {"reactions": "never"},
    "fields": {"stats": {"agility": 9}, "max_stamina": 8, "max_body": 5, "stamina": 6, "body": 5},
    "derived": {"conditions": [], "max_stamina": 8, "max_body": 5},
}


@both
def test_a_new_combatant_is_typed_in_and_a_slip_keeps_what_was_typed(open_table):
    table = open_table(game="3d6")
    table.add_actor("ogre")
    gm = table.gm.point(["ogre"])
    saved = gm.start("api.edit()")
    gm.add("Skills", "club")
    gm.submit({"stats.agility": 7, "max_stamina": 30, "skills.club": 2})
    assert "max_body" in gm.dialog.get_by_role("alert").text_content()
    gm.submit({"max_body": 14, "hidden": "No"})
    assert saved()["status"] == "resolved"
    assert gm.bars("ogre") == [[30, 30], [14, 14]]

    rolled = {"stat": "agility", "skill": "club", "dice": dice(ogre={"check": [1, 2, 3]})}
    assert gm.run("api.check(a)", rolled)["outcome"]["score"] == 3
    assert table.ann.rolls == [[1, 2, 3]]


def test_a_mistyped_number_is_not_sent_as_a_blank(wilds):
    gm = wilds.gm.point(["revia"])
    checked = gm.start("api.form('check', { stat: 'dex' })")
    gm.dialog.locator("[name=modifier]").press_sequentially("2e")
    gm.submit()
    assert gm.dialog.count() == 1
    gm.submit({"modifier": 25})
    assert "+25" in checked()["summary"]


def test_the_button_stays_on_the_screen_when_a_form_is_unfolded(wilds):
    gm = wilds.gm.point(["revia"], ["bandit"])
    gm.frame.evaluate("frameElement.style.height = '600px'")
    gm.start("api.form('strike')")
    gm.dialog.wait_for()
    folded = gm.dialog.bounding_box()
    gm.unfold()
    gm.frame.wait_for_function(
        "document.querySelector('[role=dialog]').getBoundingClientRect().bottom <= innerHeight + 1",
        timeout=5000,
    )
    assert gm.dialog.bounding_box()["y"] < folded["y"]


def test_damage_taken_while_the_sheet_is_open_stays(wilds):
    gm = wilds.gm.point(["bandit"])
    saved = gm.start("api.edit()")
    gm.dialog.wait_for()
    gm.run("api.damage({ amount: 2 })")
    gm.add("Equipment", "heavy_armor")
    gm.submit()
    saved()
    bandit = wilds.fields("bandit")
    assert (bandit["vp"], [item["armor"] for item in bandit["equipment"]]) == (4, [0, 5])


def test_a_share_string_fills_a_sheet(wilds):
    share_string = base64.b64encode(b"name: Zed\nLevel: 4\nBody: 4\n").decode()
    wilds.ann.point(["revia"]).run("api.edit({ share_string: a })", share_string)
    assert wilds.ann.bars("revia") == [[7, 7], [5, 5]]


def test_every_command_has_a_form_or_says_what_to_use(wilds, server_url):
    gm = wilds.gm.point(["revia"], ["bandit"])
    gm.set("edition", "2026-02")
    catalogue = wilds.page.request.get(f"{server_url}/v1/shattered-wilds/rules?edition=2026-02")
    for command in catalogue.json()["commands"]:
        opened = gm.start("api.form(a)", command)
        if command in ("join", "leave", "undo", "edit", "set_map", "paint"):
            assert "instead" in opened()["detail"]
        else:
            gm.dialog.locator(".close").dispatch_event("click")
            assert opened()["status"] == "cancelled"


def test_a_form_offers_tokens_for_a_list_of_combatants(wilds):
    wilds.add_actor("hank", {"reactions": "auto"}, owner="bob")
    wilds.gm.set("playerMay", "flankers")
    ann = wilds.ann.point(["revia"], ["bandit"])
    struck = ann.start("api.form('strike')")
    ann.unfold()
    assert ann.dialog.get_by_label("Force").count() == 0
    assert ann.dialog.locator("[name=defense_modifier]").count() == 0
    assert ann.dialog.locator("[name=distance]").count() == 1
    ann.dialog.locator(".several", has_text="Who can Flank").get_by_label("Hank").check()
    ann.submit()
    assert "+3 Flank" in struck()["summary"]
    assert wilds.fields("hank")["ap"] == 3


def test_house_rules_and_bars_follow_the_settings(open_table):
    table = open_table(houseRules='{"actions": {"stride": {"ap": 3}}}', bars="AP, vp")
    table.add_actor("revia", {}, owner="ann")
    table.ann.point(["revia"]).run("api.act('stride')")
    assert table.ann.bars("revia") == [[1, 4], [5, 5]]
    table.gm.set("houseRules", "shifts: flat")
    assert "House rules must be a JSON object" in table.gm.run("api.testConnection()")["detail"]


def test_a_grapple_ends_with_its_grappler_outside_an_encounter(wilds):
    gm = wilds.gm.point(["bandit"], ["revia"])
    gm.run("api.act('grapple', a)", {"modifier": 50, "dice": dice(bandit={"attack": [3, 4]})})
    assert gm.icons("revia") == ["rulekeeper-immobilized"]
    gm.point(["bandit"]).run("api.damage({ amount: 6 })")
    assert gm.icons("revia") == []


def test_a_flag_of_format_1_opens_and_a_newer_one_is_left_alone(open_table):
    table = open_table(game="3d6")
    for actor, version in (("old", 1), ("new", 2)):
        flag = json.dumps(RELEASED_FLAG | {"version": version})
        table.add_actor(actor, flags={"rulekeeper": {"3d6": flag}})
    hit = "api.damage({ amount: { stamina: 1 } })"
    table.gm.point(["old"]).run(hit)
    assert table.fields("old")["stamina"] == 5

    before = table.everything()
    assert table.gm.point(["new"]).run(hit)["code"] == "unknown_format"
    assert table.gm.run("api.edit({ max_body: 3 })")["code"] == "unknown_format"
    assert table.everything() == before
