"""What a GM has entered in a dialog is used, or its loss is asked about or told."""

from playwright.sync_api import expect

from tests.panel.panel_page import WILDS, duel
from tests.panel.test_building import share_string

DISCARD = "Discard what you have entered?"


def test_a_pasted_sheet_keeps_its_edits_and_a_broken_paste_adds_nobody(open_panel):
    panel = open_panel(duel(WILDS, rules={"edition": "2025-07"}))
    panel.press("Add combatant")
    panel.fill({"Name": "Old Hank", "Share string": share_string("Hank")})
    expect(panel.dialog).to_contain_text("Read Hank")
    panel.fill({"Mind": 7})
    panel.choose("New in Equipment", "Bow")
    panel.press("Play by edition 2026-02")
    expect(panel.button("Play by edition 2026-02")).to_have_count(0)
    panel.submit("Add to the fight")
    hank = panel.combatant("old-hank")
    assert (hank["stats"]["mind"], hank["level"], hank["equipment"][-1]["name"]) == (7, 2, "bow")

    panel.press("Add combatant")
    panel.fill({"Share string": share_string("Cy")})
    expect(panel.dialog).to_contain_text("Read Cy")
    panel.fill({"Level": 9, "Share string": "not a share string!"})
    panel.settle()
    panel.press("Add to the fight")
    expect(panel.dialog).to_contain_text("Paste it again, or clear it")
    panel.fill({"Share string": share_string("Di")})
    expect(panel.dialog).to_contain_text("Read Di")
    panel.submit("Add to the fight")
    added = panel.exported()["state"]["combatants"][3:]
    assert [(one["name"], one["level"]) for one in added] == [("Di", 2)]


def test_any_dialog_asks_before_it_loses_what_was_typed_and_a_reload_tells(open_panel):
    panel = open_panel(duel("3d6"))
    panel.says_yes = False
    for button, field in (("Edit", "New in Skills"), ("Add foes", "Side"), ("Add a map", "Rows")):
        panel.press(button)
        panel.fill({field: "7"})
        panel.key("Escape")
        panel.page.mouse.click(2, 2)
        expect(panel.dialog).to_have_count(1)
        panel.press("Cancel")
    assert panel.questions == [DISCARD] * 3
    panel.says_yes = True
    panel.reload()
    expect(panel.page.locator(".notice")).to_have_count(0)
    panel.press("Add foes")
    panel.fill({"Side": "horde"})
    panel.reload()
    assert panel.questions[3:] == ["beforeunload"]
    expect(panel.page.locator(".notice")).to_contain_text('"Add foes" was not saved')
