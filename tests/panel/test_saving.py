"""The fight in browser storage and in files."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.panel.table import Table, duel

FORMAT_1 = Path(__file__).with_name("saved-format-1.json")
"""Exported by the first release. Never regenerate it: every later release must open it."""


@pytest.mark.parametrize("source", ["storage", "file"])
def test_a_fight_of_format_1_opens_and_plays_on(open_panel, source):
    if source == "storage":
        table = open_panel(json.loads(FORMAT_1.read_text("utf-8")))
    else:
        table = open_panel()
        table.offer_file(FORMAT_1.read_bytes())
    expect(table.dialog).to_contain_text("Bo: Hit → Anna")
    table.dialog.locator(".answers button").first.click()
    expect(table.entries).to_have_count(6)
    table.expect_points("Bo", "Body", "3/5")
    for _ in range(6):
        table.press("Undo")
    expect(table.turn).to_contain_text("No encounter")
    table.expect_points("Bo", "Body", "5/5")
    table.expect_points("Ann", "Stamina", "30/30")
    assert table.exported()["rules"] == {}


def test_an_export_comes_back_the_same_however_an_editor_saved_it(open_panel):
    table = open_panel(duel("3d6", ann={"name": "Zoë"}, rules={"graze": "full"}))
    table.press("Roll Initiative")
    saved = table.exported()
    assert (saved["format"], saved["version"]) == ("rulekeeper-panel", 1)
    text = json.dumps({**saved, "system": "3D6"}, indent="\t", ensure_ascii=False, sort_keys=True)
    other = open_panel()
    other.import_file(b"\xef\xbb\xbf" + f"\n{text}\n\n".replace("\n", "\r\n").encode())
    assert other.exported() == saved


def test_a_bad_file_is_refused_by_its_cause_and_changes_nothing(open_panel):
    table = open_panel(duel("3d6"))
    before, good = table.exported(), duel("3d6")
    for content, cause in [
        (b"", "not JSON"),
        (json.dumps(good).encode("utf-16"), "UTF-8"),
        (json.dumps(duel("3d6", {"name": "Zoë"}), ensure_ascii=False).encode("cp1252"), "UTF-8"),
        ([], "not a fight"),
        ({**good, "version": 2}, "Upgrade Rulekeeper"),
        ({**good, "Rules": {}}, 'unknown field "Rules"'),
        ({**good, "system": "d20"}, "shattered-wilds or 3d6"),
        ({**good, "log": [{"title": 3}]}, "Entry 1"),
        ({**good, "pending": 3}, "pending"),
        ({**good, "rules": {"grace": "full"}}, "graze"),
        (duel("3d6", {"armor": "2"}), "/state/combatants/0/armor"),
        ({"system": "3d6"}, "state"),
    ]:
        table.offer_file(content)
        expect(table.page.get_by_role("alert")).to_contain_text(cause)
        table.press("Dismiss")
    table.reload()
    assert table.exported() == before


def test_a_stored_fight_from_a_later_release_is_kept_until_it_is_given_up(open_panel):
    later = {**duel("3d6"), "version": 2}
    table = open_panel(later)
    table.reload()
    expect(table.page.get_by_role("alert")).to_contain_text("Upgrade Rulekeeper")
    assert json.loads(table.download(table.button("Download it"))) == later
    table.press("Replace it with the example")
    expect(table.cards).to_have_count(10)


def test_a_service_that_is_away_at_a_reload_costs_nothing(open_panel):
    table = open_panel(duel("3d6"))
    table.press("Roll Initiative")
    before = table.readings()
    table.page.route("**/resolve", lambda route: route.abort(), times=1)
    table.page.reload()
    expect(table.page.get_by_role("alert")).to_contain_text("did not answer")
    table.press("Try again")
    assert table.readings() == before


def limit_storage(characters):
    return f"""const set = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, text) {{
            if (text.length > {characters}) throw new DOMException("Full", "QuotaExceededError");
            set.call(this, key, text);
        }}"""


def test_where_storage_is_short_the_log_gives_way_to_the_fight(open_panel):
    table = open_panel(duel("3d6"), script=limit_storage(8000))
    table.press("Roll Initiative")
    for _ in range(4):
        table.press("End turn")
    before = table.readings()
    table.reload()
    assert table.readings() == before
    assert 0 < table.entries.count() < 5


def test_with_no_storage_the_panel_plays_on_and_says_so(open_panel):
    table = open_panel(script=limit_storage(0))
    table.press("Roll Initiative")
    expect(table.turn).to_contain_text("Round 1")
    expect(table.page.get_by_role("alert")).to_contain_text("not storing the fight")


def test_a_second_tab_follows_the_first(open_panel):
    first = open_panel(duel("3d6"))
    second = Table(first.page.context.new_page())
    second.page.goto(first.page.url)
    second.settle()
    first.press("Roll Initiative")
    expect(second.turn).to_contain_text("Round 1")
    second.settle()
    second.press("End turn")
    expect(first.entries).to_have_count(2)


def test_the_manuals_own_fight_imports(open_panel):
    manual = (FORMAT_1.parents[2] / "docs" / "panel.md").read_text("utf-8")
    table = open_panel()
    table.import_file(manual.split("```json")[1].split("```")[0].encode())
    expect(table.commit).to_have_text("Strike → Bandit")
