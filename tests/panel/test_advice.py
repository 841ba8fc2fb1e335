"""Advice, the button that plays a turn, and how each combatant is played."""

import pytest
from playwright.sync_api import expect

from tests.panel.panel_page import WILDS, duel, in_encounter


def bos_turn(system, **sheets):
    fight = in_encounter(duel(system, **sheets))
    fight["state"]["encounter"] |= {"order": ["bo", "ann"], "turn": "bo"}
    fight["state"]["combatants"][1]["initiative"] = 30
    return fight


@pytest.mark.parametrize("system", [WILDS, "3d6"])
def test_a_monsters_turn_stops_for_a_reaction_and_then_goes_on(open_panel, system):
    panel = open_panel(bos_turn(system, bo={"tactic": "basic"}))
    panel.key("p")
    expect(panel.dialog.locator(".forecast").first).to_contain_text("%")
    assert panel.entries.count() == 0
    while panel.dialog.count():
        panel.dialog.locator(".answers button").last.click()
        panel.settle()
    expect(panel.turn).to_contain_text("Ann")
    expect(panel.page.locator(".notice")).to_contain_text("on Ann")
    assert panel.exported()["log"][-1]["steps"][0]["command"]["type"] == "end_turn"
    expect(panel.page.get_by_role("button", name="Play Ann")).to_have_count(0)


def test_a_monsters_turn_outlasts_reloads_and_steps_back(open_panel):
    ann = {"reactions": {"default": "never", "defense": "ask"}, "rolls": "ask", "max_vp": 30}
    panel = open_panel(bos_turn(WILDS, ann=ann, bo={"tactic": "basic"}))
    faces = panel.dialog.get_by_role("textbox")
    panel.key("p")
    panel.key("1")
    panel.press("Roll all the rest")
    # The second Strike starts afresh.
    expect(panel.entries).to_have_count(1)
    expect(panel.button("Back")).to_have_count(0)
    panel.key("1")
    panel.reload()
    panel.press("Back")
    panel.key("2")
    panel.reload()
    faces.fill("12 11")
    panel.submit("Use these dice")
    expect(panel.turn).to_contain_text("Ann")
    assert panel.page.locator(".notice").inner_text().count("Bo: Strike on Ann") == 2
    expect(panel.entries.nth(1)).to_contain_text("Why: Its tactic calls for it.")
    log = panel.exported()["log"]
    assert [entry["action"]["request"]["state"]["step"] for entry in log] == [0, 1, 2]
    for _ in log:
        panel.press("Undo")
    panel.expect_points("Ann", "VP", "30/30")
    panel.expect_points("Bo", "AP", "4/4")


def test_cancelling_the_question_stops_the_turn(open_panel):
    panel = open_panel(bos_turn(WILDS, bo={"tactic": "basic"}))
    panel.key("p")
    panel.press("Cancel the action")
    expect(panel.dialog).to_have_count(0)
    panel.expect_points("Bo", "AP", "4/4")
    assert panel.exported()["log"] == []


@pytest.mark.parametrize(("on_map", "told"), [(False, "has given up the fight"), (True, "flees")])
def test_a_played_turn_says_that_a_monster_is_fleeing(open_panel, on_map, told):
    fight = bos_turn(WILDS, bo={"tactic": {"flee_below": 90}, "vp": 1})
    if on_map:
        fight["state"]["map"] = {"grid": "hex"}
        for one, cell in zip(fight["state"]["combatants"], [[0, 0], [3, 0]], strict=True):
            one["at"] = cell
    panel = open_panel(fight)
    panel.key("p")
    expect(panel.page.locator(".notice")).to_contain_text(told)


def test_advice_is_given_on_request_and_played_by_a_click(open_panel):
    panel = open_panel(in_encounter(duel(WILDS, ann={"tactic": "basic"})))
    advice = panel.page.get_by_role("region", name="Advice")
    expect(advice).to_have_count(0)
    panel.press("Advice")
    best = advice.get_by_role("button").first
    expect(best).to_contain_text("Strike on Bo")
    best.click()
    expect(panel.entries.first).to_contain_text("Ann: Strike on Bo")
    panel.settle()
    panel.press("End turn")
    expect(advice).to_have_count(0)


def test_reactions_by_decision_and_an_adjusted_tactic_survive_the_sheet(open_panel):
    reactions = {"default": "auto", "defense": "ask"}
    tactic = {"base": "tactician", "target": "weakest", "attack": {"type": "feint"}}
    panel = open_panel(duel(WILDS, ann={"reactions": reactions, "tactic": tactic}))
    panel.edit({"Name": "Anna"})
    saved = panel.combatant("ann")
    assert (saved["reactions"], saved["tactic"]) == (reactions, tactic)
    panel.press("Edit")
    panel.choose("Tactic", "Basic")
    panel.unfold("Adjust the tactic")
    panel.choose("Attacks the", "Usual target")
    panel.unfold("Reactions one by one")
    panel.choose("Defence", "As the rest")
    panel.submit("Save")
    saved = panel.combatant("ann")
    assert saved["reactions"] == "auto"
    assert saved["tactic"] == {"base": "basic", "attack": {"type": "feint"}}
