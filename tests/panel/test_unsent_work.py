"""Nothing that the GM has entered is lost in silence."""

from playwright.sync_api import expect

from tests.panel.panel_page import WILDS, duel, in_encounter
from tests.panel.test_advice import bos_turn


def test_typed_dice_outlast_escape_and_a_reload(open_panel):
    panel = open_panel(duel("3d6", {"rolls": "ask"}))
    faces = panel.dialog.get_by_role("textbox")
    panel.act()
    faces.fill("3 4")
    panel.says_yes = False
    panel.key("Escape")
    assert panel.questions == ['Cancel "Ann: Hit → Bo", and lose what you entered?']
    panel.reload()
    expect(faces).to_have_value("3 4")
    panel.says_yes = True
    panel.key("Escape")
    panel.act()
    expect(faces).to_have_value("")


def test_a_bought_die_shows_in_the_answers_and_outlasts_back(open_panel):
    panel = open_panel(duel(WILDS, bo={"reactions": "ask", "rolls": "ask"}))
    dodge = panel.dialog.get_by_role("button", name="Dodge")
    panel.act()
    panel.unfold("More options")
    panel.field("Luck die").check()
    panel.fill({"GM modifier": 2})
    # Body 1 and Dodge's 3, with the GM's 2.
    expect(dodge).to_contain_text("+6 in place of +3")
    expect(dodge).to_contain_text("1 AP + 1 Heroism")
    dodge.click()
    panel.press("Back")
    expect(panel.field("Luck die")).to_be_checked()
    expect(dodge).to_contain_text("1 AP + 1 Heroism")


def test_a_form_outlasts_a_reload_and_an_extra_action_and_is_for_one_use(open_panel):
    panel = open_panel(in_encounter(duel("3d6", {"speed_bank": 35}, {"reactions": "never"})))
    strength = panel.page.get_by_label("Extra strength")
    panel.fill({"Extra strength": 3})
    panel.reload()
    expect(strength).to_have_value("3")
    panel.press("Use Extra Action for Ann")
    expect(strength).to_have_value("3")
    panel.pick_action("Extra Action")
    panel.act()
    expect(panel.commit).to_have_text("Hit → Bo")
    expect(strength).to_have_value("3")
    panel.act()
    expect(strength).to_have_value("")


def test_a_turn_goes_on_after_a_reload_before_its_reply(open_panel):
    panel = open_panel(bos_turn(WILDS, ann={"reactions": "never"}, bo={"tactic": "basic"}))
    panel.page.route("**/play", lambda route: None, times=1)
    with panel.page.expect_request("**/play"):
        panel.page.keyboard.press("p")
    panel.reload()
    expect(panel.turn).to_contain_text("Ann")


def test_the_terms_of_a_dodge_move_its_target_and_are_played(open_panel):
    panel = open_panel(duel("3d6", bo={"reactions": "ask"}))
    panel.fill({"GM modifier": 3})
    panel.act()
    dodge = panel.dialog.get_by_role("button", name="Dodge: Agility")
    panel.unfold("More options")
    panel.fill({"Supporting skill": 2})
    panel.choose("Armed opponent", "No")
    panel.reload()
    # Agility 9, no unarmed skill, and the 2.
    expect(dodge).to_contain_text("target 11;")
    dodge.click()
    expect(panel.entries.first).to_contain_text("+2 Supporting Skill")
