"""Dice that are rolled at the table, and the dialog that asks for them."""

from playwright.sync_api import expect

from tests.panel.panel_page import WILDS, duel, in_encounter

ASKED = {"rolls": "ask"}


def test_extra_and_luck_dice_have_boxes_of_their_own(open_panel):
    ann = {"level": 3, "stats": {"str": 5, "fortune": 9}, "equipment": [], **ASKED}
    panel = open_panel(duel(WILDS, ann, {"reactions": "never"}))
    panel.unfold("More options")
    panel.choose("Extra die", "STR")
    panel.field("Luck die").check()
    panel.act()
    expect(panel.dialog.locator("label")).to_have_text(["Base die"] * 2 + ["Extra die", "Luck die"])
    for box, face in zip(panel.dialog.get_by_role("textbox").all(), "2389", strict=True):
        box.fill(face)
    panel.submit("Use these dice")
    # The Extra 8 is over STR 5, and the Luck 9 is within Fortune 9: 3 + 9, and STR.
    expect(panel.entries.first).to_contain_text("= 17.")


def test_roll_all_the_rest_outlasts_a_reaction_and_a_reload(open_panel):
    panel = open_panel(duel("3d6", ASKED, {"reactions": "ask", **ASKED}))
    panel.fill({"GM modifier": 20})
    panel.act()
    panel.press("Roll all the rest")
    panel.reload()
    panel.dialog.get_by_role("button", name="Parry").click()
    expect(panel.entries).to_have_count(1)
    expect(panel.dialog).to_have_count(0)


def test_back_returns_to_the_last_roll_and_escape_asks_first(open_panel):
    panel = open_panel(duel(WILDS, ASKED, ASKED))
    panel.press("Roll Initiative")
    expect(panel.button("Back")).to_have_count(0)
    faces = panel.dialog.get_by_role("textbox")
    faces.fill("3 4")
    panel.key("Enter")
    panel.says_yes = False
    for _ in range(3):
        panel.key("Escape")
    assert panel.questions == ['Cancel "Initiative", and lose the 1 answer so far?'] * 3
    panel.press("Back")
    expect(panel.dialog.get_by_role("heading")).to_contain_text("Ann")
    expect(faces).to_have_value("3 4")
    faces.fill("3 5")
    panel.key("Enter")
    panel.submit("Roll for me")
    expect(panel.entries.first).to_contain_text("Ann rolls Initiative: 3 and 5")


def test_several_commands_that_ask_for_dice_are_one_entry_or_none(open_panel):
    joins = [{"type": "join", "combatant": {"id": name, **ASKED}} for name in ("Cy", "Di", "Ed")]
    pending = {"title": "Foes join", "commands": joins, "earlier": [], "rollTheRest": False}
    panel = open_panel(in_encounter(duel(WILDS, version=2, pending=pending)))
    faces = panel.dialog.get_by_role("textbox")
    for typed in ("1 2", "3 4"):
        faces.fill(typed)
        panel.key("Enter")
    panel.reload()
    expect(panel.dialog.get_by_role("heading")).to_contain_text("Ed")
    expect(panel.cards).to_have_count(2)
    for typed in ("3 4", "1 2"):
        panel.press("Back")
        expect(faces).to_have_value(typed)
    panel.key("Enter")
    panel.submit("Roll all the rest")
    expect(panel.cards).to_have_count(5)
    expect(panel.entries).to_have_count(1)
    expect(panel.entries).to_contain_text("Cy rolls Initiative: 1 and 2")


def test_the_second_half_of_a_double_click_presses_nothing_new(open_panel):
    panel = open_panel(duel("3d6", ASKED))
    panel.act()
    cancel = panel.button("Cancel the action")
    cancel.hover()
    panel.page.mouse.down(click_count=2)
    panel.page.mouse.up(click_count=2)
    panel.settle()
    expect(cancel).to_be_visible()
    panel.submit("Cancel the action")
