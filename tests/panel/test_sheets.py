"""Slips and second thoughts in a combatant's sheet."""

import base64

import pytest
from playwright.sync_api import expect

from tests.panel.panel_page import WILDS, duel


def test_what_is_picked_or_typed_in_a_list_is_kept_with_no_further_button(open_panel):
    panel = open_panel(duel(WILDS, {"equipment": []}))
    panel.press("Edit")
    panel.choose("New in Equipment", "Rapier")
    adder = panel.field("New in Equipment")
    for _ in range(2):
        adder.press("ArrowDown")
    second = adder.locator("option").nth(2).get_attribute("value")
    panel.field("Name").focus()
    panel.submit("Save")
    assert [item["name"] for item in panel.combatant("ann")["equipment"]] == ["rapier", second]

    panel = open_panel(duel("3d6"))
    panel.press("Edit")
    panel.fill({"New in Skills": "axe"})
    panel.field("Name").focus()
    panel.press("Save")
    expect(panel.field("Axe")).to_be_focused()


@pytest.mark.parametrize(
    ("item", "label", "figure"),
    [("light_armor", "Armour", "armor"), ("small_shield", "Shield Block bonus", "shield")],
)
def test_armour_or_a_shield_can_be_set_to_nothing(open_panel, item, label, figure):
    panel = open_panel(duel(WILDS, {"equipment": [item]}))
    panel.press("Edit")
    panel.dialog.locator(".item > summary").click()
    panel.fill({label: 0, "DEX penalty": 0})
    panel.submit("Save")
    panel.reload()
    assert panel.combatant("ann")["equipment"][0][figure] == 0


def test_a_condition_that_is_held_takes_new_turns(open_panel):
    held = [{"name": "blinded", "turns": 5}, {"name": "Wet", "custom": True}]
    panel = open_panel(duel(WILDS, {"conditions": held}))
    panel.press("Conditions")
    for field, turns in zip(panel.dialog.get_by_label("Turns").all(), "23", strict=True):
        field.fill(turns)
    panel.submit("Apply")
    tags = panel.card("Ann").locator(".tag").all_inner_texts()
    assert sorted(tags) == ["Blinded (2 turns)", "Wet (3 turns)"]


def test_a_side_is_one_side_however_it_is_typed(open_panel):
    panel = open_panel(duel(WILDS, bo={"side": "party "}))
    panel.press("Merge them")
    panel.press("Add combatant")
    panel.fill({"Name": "Cy", "Side": " PARTY "})
    panel.submit("Add to the fight")
    assert [one["side"] for one in panel.exported()["state"]["combatants"]] == ["party"] * 3
    expect(panel.button("Merge them")).to_have_count(0)


@pytest.mark.parametrize(
    ("opener", "verb"), [("Add combatant", "Add to the fight"), ("Edit", "Save")]
)
def test_a_blank_name_and_a_twin_are_refused(open_panel, opener, verb):
    panel = open_panel(duel(WILDS))
    panel.press(opener)
    for name, complaint in [("   ", "Type a name"), (" bo", "already called bo. Try bo 2")]:
        panel.fill({"Name": name})
        panel.press(verb)
        expect(panel.alert).to_contain_text(complaint)
    expect(panel.entries).to_have_count(0)


def test_a_pasted_character_joins_unhurt_whatever_becomes_of_its_maximum(open_panel):
    panel = open_panel(duel(WILDS))
    # At level 1 with no points, Body and Mind are 1, so 5 is full.
    sheet = b"name: Revia\nrace: Human\nclass: Fighter\nLevel: 1\nVitalityPoint: 5\nFocusPoint: 5\n"
    panel.press("Add combatant")
    panel.fill({"Share string": base64.b64encode(sheet).decode()})
    expect(panel.dialog).to_contain_text("Read Revia")
    panel.fill({"Body": 4, "Mind": 0})
    panel.submit("Add to the fight")
    panel.expect_points("Revia", "VP", "8/8")
    panel.expect_points("Revia", "FP", "4/4")


def test_escape_and_a_reload_ask_before_they_discard_an_edit(open_panel):
    panel = open_panel(duel(WILDS))
    panel.press("Edit")
    panel.key("Escape")
    assert panel.questions == []
    panel.press("Edit")
    panel.fill({"Name": "Anna"})
    panel.says_yes = False
    panel.key("Escape")
    expect(panel.field("Name")).to_have_value("Anna")
    panel.says_yes = True
    panel.reload()
    assert panel.questions == ["Discard what you have entered?", "beforeunload"]


def test_ticking_player_keeps_the_dice_that_were_chosen(open_panel):
    panel = open_panel(duel(WILDS))
    panel.press("Add combatant")
    panel.fill({"Name": "Cy"})
    panel.choose("Dice", "Real dice")
    panel.field("Player").check()
    panel.submit("Add to the fight")
    cy = panel.combatant("cy")
    assert (cy["rolls"], cy["reactions"]) == ("ask", "ask")
