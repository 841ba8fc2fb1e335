"""The fight in browser storage and in files."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.panel.panel_page import duel

FORMAT_1 = Path(__file__).with_name("saved-format-1.json")
"""Exported by the first release. Never regenerate it: every later release must open it."""
FORMAT_2 = FORMAT_1.with_name("saved-format-2.json")
"""Stored by the release that wrote format 2, two answers into a Strike. Never regenerate it."""
NOBODYS_HIT = {"type": "hit", "actor": "nobody", "target": "bo"}


@pytest.mark.parametrize("source", ["storage", "file"])
def test_a_fight_of_format_1_opens_and_plays_on(open_panel, source):
    if source == "storage":
        panel = open_panel(json.loads(FORMAT_1.read_text("utf-8")))
    else:
        panel = open_panel()
        panel.offer_file(FORMAT_1.read_bytes())
    expect(panel.dialog).to_contain_text("Bo: Hit → Anna")
    panel.dialog.locator(".answers button").first.click()
    expect(panel.entries).to_have_count(6)
    panel.expect_points("Bo", "Body", "3/5")
    for _ in range(6):
        panel.press("Undo")
    expect(panel.turn).to_contain_text("No encounter")
    panel.expect_points("Bo", "Body", "5/5")
    panel.expect_points("Ann", "Stamina", "30/30")
    assert panel.exported()["rules"] == {}


def test_a_fight_of_format_2_opens_in_its_prompt_with_its_way_back(open_panel):
    panel = open_panel(json.loads(FORMAT_2.read_text("utf-8")))
    expect(panel.dialog).to_contain_text("Shrug Off against 2 VP")
    panel.press("Back")
    expect(panel.dialog.get_by_role("textbox")).to_have_value("1 2")
    panel.reload()
    panel.press("Back")
    panel.key("2")
    panel.dialog.get_by_role("textbox").fill("12 11")
    panel.submit("Use these dice")
    expect(panel.entries.first).to_contain_text("Bo rolls to attack: 5 and 2")
    panel.press("Undo")
    panel.press("Undo")
    panel.expect_points("Bo", "VP", "5/5")


def test_an_export_comes_back_the_same_however_an_editor_saved_it(open_panel):
    panel = open_panel(duel("3d6", ann={"name": "Zoë"}, rules={"graze": "full"}))
    panel.press("Roll Initiative")
    saved = panel.exported()
    assert (saved["format"], saved["version"]) == ("rulekeeper-panel", 3)
    text = json.dumps({**saved, "system": "3D6"}, indent="\t", ensure_ascii=False, sort_keys=True)
    other = open_panel()
    other.import_file(b"\xef\xbb\xbf" + f"\n{text}\n\n".replace("\n", "\r\n").encode())
    assert other.exported() == saved


def test_a_bad_file_is_refused_by_its_cause_and_changes_nothing(open_panel):
    panel = open_panel(duel("3d6"))
    before, good = panel.exported(), duel("3d6")
    for content, cause in [
        (b"", "not JSON"),
        (json.dumps(good).encode("utf-16"), "UTF-8"),
        (json.dumps(duel("3d6", {"name": "Zoë"}), ensure_ascii=False).encode("cp1252"), "UTF-8"),
        ([], "not a fight"),
        ({**good, "version": 4}, "Upgrade Rulekeeper"),
        ({**good, "Rules": {}}, 'unknown field "Rules"'),
        ({**good, "system": "d20"}, "shattered-wilds or 3d6"),
        ({**good, "log": [{"title": 3}]}, "Entry 1"),
        ({**good, "pending": 3}, "pending"),
        ({**good, "pending": {"title": "Hit", "command": NOBODYS_HIT}}, "nobody"),
        ({**good, "rules": {"grace": "full"}}, "graze"),
        (duel("3d6", {"armor": "2"}), "/state/combatants/0/armor"),
        ({"system": "3d6"}, "state"),
    ]:
        panel.offer_file(content)
        expect(panel.page.get_by_role("alert")).to_contain_text(cause)
        panel.press("Dismiss")
    panel.reload()
    assert panel.exported() == before


def test_a_stored_fight_from_a_later_release_is_kept_until_it_is_given_up(open_panel):
    later = {**duel("3d6"), "version": 4}
    panel = open_panel(later)
    panel.reload()
    expect(panel.page.get_by_role("alert")).to_contain_text("Upgrade Rulekeeper")
    assert json.loads(panel.download(panel.button("Download it"))) == later
    panel.press("Replace it with the example")
    expect(panel.cards).to_have_count(10)


def test_a_service_that_is_away_at_a_reload_costs_nothing(open_panel):
    panel = open_panel(duel("3d6"))
    panel.press("Roll Initiative")
    before = panel.readings()
    panel.page.route("**/resolve", lambda route: route.abort(), times=1)
    panel.page.reload()
    expect(panel.page.get_by_role("alert")).to_contain_text("did not answer")
    panel.press("Try again")
    assert panel.readings() == before


def limit_storage(characters):
    return f"""const set = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, text) {{
            if (text.length > {characters}) throw new DOMException("Full", "QuotaExceededError");
            set.call(this, key, text);
        }}"""


def test_where_storage_is_short_the_log_gives_way_to_the_fight(open_panel):
    panel = open_panel(duel("3d6"), script=limit_storage(12000))
    panel.press("Roll Initiative")
    for _ in range(4):
        panel.press("End turn")
    before = panel.readings()
    panel.reload()
    assert panel.readings() == before
    assert 0 < panel.entries.count() < 5


def test_with_no_storage_the_panel_plays_on_and_says_so(open_panel):
    panel = open_panel(script=limit_storage(0))
    panel.press("Roll Initiative")
    expect(panel.turn).to_contain_text("Round 1")
    expect(panel.page.get_by_role("alert")).to_contain_text("not storing the fight")


def test_an_import_asks_before_it_replaces_a_fight_with_no_log(open_panel):
    panel = open_panel(duel("3d6"))
    panel.says_yes = False
    with panel.page.context.expect_event("dialog"):
        panel.offer_file(duel("3d6", {"name": "Zed"}))
    panel.reload()
    assert panel.questions == ["Replace the current 3d6 fight with the one in f.json?"]
    expect(panel.card("Ann")).to_be_visible()


def test_a_stored_action_that_cannot_go_on_is_cancelled_and_the_fight_opens(open_panel):
    panel = open_panel(duel("3d6", pending={"title": "Hit", "command": NOBODYS_HIT}))
    expect(panel.page.locator(".notice")).to_contain_text("was waiting is cancelled")
    panel.press("Roll Initiative")
    expect(panel.turn).to_contain_text("Round 1")


@pytest.mark.parametrize(("healed", "stamina"), [(False, "7/30"), (True, "30/30")])
def test_the_party_and_the_house_rules_come_along_to_the_next_fight(open_panel, healed, stamina):
    panel = open_panel(duel("3d6", {"stamina": 7}, rules={"graze": "full"}))
    panel.press("Roll Initiative")
    panel.press("New fight")
    panel.field("Clear their wounds and conditions").set_checked(healed)
    panel.submit("Start with these")
    panel.expect_points("Ann", "Stamina", stamina)
    saved = panel.exported()
    [ann] = saved["state"]["combatants"]
    assert (ann["initiative"], ann["speed_bank"], ann["weapon"]["name"]) == (None, 0, "Sword")
    assert (saved["rules"], saved["log"], saved["state"]["encounter"]) == (
        {"graze": "full"},
        [],
        None,
    )
    assert saved["seed"] != "panel"


def test_the_manuals_own_fight_imports(open_panel):
    manual = (FORMAT_1.parents[2] / "docs" / "panel.md").read_text("utf-8")
    panel = open_panel()
    panel.import_file(manual.split("```json")[1].split("```")[0].encode())
    expect(panel.commit).to_have_text("Strike → Bandit")
