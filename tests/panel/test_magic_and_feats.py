"""Spells, feats and their options, from the buttons that a GM presses."""

from playwright.sync_api import expect

from tests.panel.panel_page import WILDS, duel, in_encounter

EDITION = {"edition": "2026-02"}
MAGE = {"stats": {"int": 4}, "primary": "int", "feats": ["arcane_casting"], "equipment": ["wand"]}


def with_feats(*feats, **ann):
    sheet = {**MAGE, "feats": [*MAGE["feats"], *feats], **ann}
    return in_encounter(duel(WILDS, ann=sheet, bo={"reactions": "never"}, rules=EDITION))


def last_command(panel):
    return panel.exported()["log"][-1]["steps"][0]["command"]


def test_a_spell_is_a_button_whose_cost_follows_its_form(open_panel):
    panel = open_panel(with_feats())
    panel.press("Magic")
    panel.action("Rock Smash").click()
    panel.settle()
    expect(panel.action("Rock Smash")).to_contain_text("2 AP + 1 FP + 1 SP")
    expect(panel.action_form).to_contain_text("Rock Smash. A Basic Attack on Body")
    expect(panel.action_form).to_contain_text("VP damage to Bo")
    assert panel.labels() == {"Target", "Casting time, AP", "FP put in", "GM modifier"}
    panel.fill({"Casting time, AP": 3, "FP put in": 2})
    expect(panel.action("Rock Smash")).to_contain_text("3 AP + 2 FP + 1 SP")
    panel.act()
    panel.expect_points("Ann", "AP", "1/4")
    assert last_command(panel)["spell"] == "rock_smash"


def test_a_held_spell_is_named_and_can_be_dropped(open_panel):
    panel = open_panel(with_feats())
    panel.press("Magic")
    panel.action("Harden Skin").click()
    panel.fill({"GM modifier": 30})
    panel.act()
    expect(panel.card("Ann")).to_contain_text("Holding Spell (Harden Skin)")
    panel.press("Drop it")
    expect(panel.card("Ann").locator(".tag")).to_have_count(0)
    panel.press("Undo")
    expect(panel.page.get_by_text("Ann is holding Harden Skin.")).to_be_visible()


def test_a_held_spell_that_is_given_turns_keeps_its_name_and_still_ends(open_panel):
    held = [
        {"name": "hardened_skin", "source": "ann", "held": True},
        {"name": "holding_spell", "parameter": "harden_skin"},
    ]
    panel = open_panel(with_feats(conditions=held))
    panel.press("Conditions")
    for field in panel.dialog.get_by_label("Turns").all():
        field.fill("3")
    panel.submit("Apply")
    assert [one["turns"] for one in panel.combatant("ann")["conditions"]] == [3, 3]
    expect(panel.page.get_by_text("Ann is holding Harden Skin.")).to_be_visible()
    panel.press("Drop it")
    expect(panel.card("Ann").locator(".tag")).to_have_count(0)


def test_a_channel_heals_and_a_feat_adds_an_option_to_it(open_panel):
    panel = open_panel(with_feats("divine_channeling", "focused_channeling", vp=1))
    panel.press("Magic")
    panel.action("Channel").click()
    panel.choose("Target", "Ann (party)")
    panel.fill({"Wish": "<b>Mend</b>", "DC": 5, "GM modifier": 30})
    panel.field("On a success, heals").check()
    panel.fill({"VP": 2})
    panel.field("Focused Channeling, 1 FP").check()
    expect(panel.action("Channel")).to_contain_text("1 FP")
    panel.act()
    assert panel.combatant("ann")["vp"] == 3
    assert last_command(panel)["using"] == {"focused_channeling": 1}
    expect(panel.entries.first).to_contain_text("<b>Mend</b>")


def test_an_option_has_one_button_however_many_actions_it_suits(open_panel):
    panel = open_panel(with_feats("otherworldly_focus", "focused_reach"))
    panel.press("Feats")
    assert panel.page.locator(".action b").all_inner_texts() == [
        "Focused Reach",
        "Spell against Body with Otherworldly Focus",
    ]
    assert panel.labels() == set()
    panel.act()
    panel.expect_points("Ann", "AP", "3/4")
    panel.press("Magic")
    panel.action("Rock Smash").click()
    panel.field("Otherworldly Focus").check()
    expect(panel.action("Rock Smash").locator("small")).to_have_text("2 AP + 2 FP")


def test_the_sheet_changes_feats_and_a_narrative_one_is_a_reminder(open_panel):
    panel = open_panel(with_feats("dark_vision"))
    reminders = panel.card("Ann").locator(".reminders")
    expect(reminders).to_have_text("Dark Vision")
    panel.press("Edit")
    panel.press("Remove Arcane Casting")
    panel.choose("New in Feats", "Tool Proficiency")
    panel.unfold("Tool Proficiency")
    panel.fill({"Chosen with Tool Proficiency": "<i>Rope"})
    panel.submit("Save")
    expect(reminders).to_have_text("Dark Vision · Tool Proficiency (<i>Rope)")
    expect(panel.button("Magic")).to_have_count(0)


def test_an_action_is_called_by_the_options_that_are_ticked(open_panel):
    panel = open_panel(with_feats("otherworldly_focus"))
    panel.press("Feats")
    panel.field("Otherworldly Focus").uncheck()
    panel.reload()
    expect(panel.commit).to_have_text("Spell against Body → Bo")
    panel.act()
    expect(panel.entries.first.locator("b").first).to_have_text("Ann: Spell against Body → Bo")
    assert "using" not in last_command(panel)
