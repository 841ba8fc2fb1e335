"""Choosing and adjusting a combatant's style on its sheet."""

import pytest
from playwright.sync_api import expect

from rulekeeper.core.model.tactics import STYLES, SUMMARIES
from tests.panel.panel_page import WILDS, duel

RAT = {"base": "beast", "flee_below": 35}


def open_sheet(panel, name="Bo"):
    if panel.button(name).get_attribute("aria-pressed") != "true":
        panel.press(name)
    panel.press("Edit")
    return panel.dialog.locator(".tactic")


@pytest.mark.parametrize("system", [WILDS, "3d6"])
def test_a_foes_style_is_shown_changed_cleared_and_undone(open_panel, system):
    panel = open_panel(duel(system))
    panel.press("Add foes")
    expect(panel.dialog.get_by_role("listitem").filter(has_text="Goblin")).to_contain_text("Fodder")
    panel.press("One Goblin more")
    panel.submit("Add to the fight")
    tactic = open_sheet(panel, "Goblin")
    expect(tactic).to_contain_text(SUMMARIES["fodder"])
    panel.choose("Tactic", "Archer")
    expect(tactic).to_contain_text(SUMMARIES["archer"])
    panel.submit("Save")
    assert panel.combatant("goblin")["tactic"] == "archer"
    open_sheet(panel, "Goblin")
    panel.choose("Tactic", "None")
    expect(tactic).to_contain_text("With no tactic")
    panel.submit("Save")
    assert "tactic" not in panel.combatant("goblin")
    panel.reload()
    panel.press("Undo")
    assert panel.combatant("goblin")["tactic"] == "archer"


def test_basic_drops_what_it_does_not_take_and_says_so(open_panel):
    panel = open_panel(duel(WILDS, bo={"tactic": RAT | {"target": "nearest"}}))
    tactic = open_sheet(panel)
    panel.choose("Tactic", "Basic")
    expect(tactic).to_contain_text("Saving drops: Flees below (%) 35")
    panel.choose("Tactic", "Brute")
    panel.unfold("Adjust the tactic")
    expect(panel.field("Flees below (%)")).to_have_value("35")
    panel.choose("Tactic", "Basic")
    assert "Flees below (%)" not in panel.labels()
    panel.submit("Save")
    assert panel.combatant("bo")["tactic"] == {"base": "basic", "target": "nearest"}


def test_forbidding_one_more_action_keeps_those_that_the_style_forbids(open_panel):
    fight = duel(WILDS, bo={"tactic": "brute"})
    fight["state"]["combatants"].append({"id": "cy", "name": "<b>Cy", "side": "foes"})
    panel = open_panel(fight)
    open_sheet(panel)
    panel.unfold("Adjust the tactic")
    expect(panel.field("Protects").locator("option")).to_have_text(["Nobody", "<b>Cy"])
    panel.choose("Protects", "<b>Cy")
    panel.choose("New in Never uses", "Charge")
    panel.fill({"Flees below (%)": 25})
    panel.submit("Save")
    never = [*STYLES["brute"]["never"], "charge"]
    adjusted = {"base": "brute", "protect": "cy", "flee_below": 25}
    assert panel.combatant("bo")["tactic"] == adjusted | {"never": never}
    open_sheet(panel)
    panel.unfold("Adjust the tactic")
    panel.press("As the style")
    panel.submit("Save")
    assert panel.combatant("bo")["tactic"] == adjusted


def test_a_tactic_with_no_base_shows_the_one_that_it_plays_as(open_panel):
    panel = open_panel(duel(WILDS, bo={"tactic": {"flee_below": 35}}))
    expect(open_sheet(panel)).to_contain_text(SUMMARIES["tactician"])


def test_a_simulation_of_styled_foes_starts_with_fewer_fights(open_panel):
    panel = open_panel(duel(WILDS, bo={"tactic": "brute"}))
    panel.press("Simulate this fight")
    expect(panel.dialog).to_contain_text("40 fights, of")
