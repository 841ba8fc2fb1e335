"""Figures are current and whole, and everything is said in a GM's words."""

import re

from playwright.sync_api import expect

from tests.panel.panel_page import GUARD, WILDS, duel, in_encounter


def test_a_reaction_shows_the_points_that_this_action_has_left(open_panel):
    panel = open_panel(duel(WILDS, bo={"reactions": "ask"}))
    panel.fill({"GM modifier": 40})
    panel.act()
    expect(panel.dialog).to_contain_text("Now: AP 4")
    panel.dialog.get_by_role("button", name="Dodge").click()
    expect(panel.dialog.get_by_role("heading")).to_contain_text("Shrug Off")
    expect(panel.dialog).to_contain_text("Now: AP 3")


def test_a_cost_follows_the_form_and_a_guard_has_no_chance(open_panel):
    panel = open_panel(in_encounter(duel("3d6")))
    # A quarter of the sword's Strength 8, and 1 for each level.
    expect(panel.action("Hit")).to_have_text("Hit 1 action + 2 Stamina")
    panel.fill({"Extra strength": 3})
    expect(panel.action("Hit")).to_have_text("Hit 1 action + 5 Stamina")
    panel.action("Parry").click()
    panel.settle()
    expect(panel.action("Parry")).to_have_text("Parry 1 action")
    expect(panel.action_form).not_to_contain_text("to succeed")


def test_the_top_bar_tells_all_that_an_entry_did(open_panel):
    panel = open_panel(duel("3d6"))
    panel.key("t")
    panel.field("A fixed amount, in place of dice").check()
    panel.fill({"Stamina": 31, "Body": 6})
    panel.submit("Apply")
    for part in ("Stamina 30 → -1", "Body 5 → -1", "Bo is Stunned", "Unconscious"):
        expect(panel.latest).to_contain_text(part)
    panel.key("c")
    panel.field("Withdrawing").check()
    panel.fill({"A condition of your own": "Wet"})
    panel.submit("Apply")
    expect(panel.latest).to_contain_text(re.compile("Withdrawing.*Wet"))


def test_refusals_point_at_the_panels_controls_and_leave_names_alone(open_panel):
    panel = open_panel(duel(WILDS, {"name": "max_vp", "ap": 0}))
    expect(panel.action("Strike")).to_contain_text("max_vp has 0")
    panel.press("Bo")
    panel.press("Movement")
    panel.unfold("More options")
    panel.fill({"Difficult hexes": 3})
    expect(panel.alert).to_contain_text("Difficult hexes")
    expect(panel.alert).not_to_contain_text("_")
    panel.press("Simulate this fight")
    expect(panel.dialog.get_by_role("progressbar")).to_have_count(0)
    detail = "Ask for fewer fights or rounds; ranges chosen with first_fight add up exactly."
    problem = {"code": "over_budget", "detail": detail}
    panel.page.route("**/simulate", lambda route: route.fulfill(status=422, json=problem))
    panel.press("Run again")
    expect(panel.dialog.get_by_role("alert")).to_have_text("Ask for fewer fights or rounds.")


def test_a_rule_of_another_edition_sends_the_gm_to_house_rules(open_panel):
    fight = duel(WILDS, rules={"edition": "2026-02", "actions": {"calm": {"ap": 2}}})
    panel = open_panel(fight)
    panel.press("House rules (1)")
    panel.choose("Edition", "2025-07")
    panel.press("Save")
    expect(panel.alert).to_contain_text("Change the edition under House rules")


def test_moves_say_what_they_do_under_the_house_rules(open_panel):
    panel = open_panel(duel("3d6", rules={"moves": {"charge": {"to_hit": -2}}}))
    panel.unfold("Moves")
    row = panel.action_form.locator(".settings li", has_text="Charge")
    expect(row.locator(".help")).to_have_text("-2 to hit, +1 damage class")
    panel.field("Charge").check()
    panel.unfold("Moves")
    expect(panel.action_form.locator("summary", has_text="Moves")).to_have_text("Moves: Charge")


def test_a_side_rests_at_once_under_the_right_name(open_panel):
    fight = duel(WILDS, {"vp": 1}, {"vp": 1})
    fight["state"]["combatants"].append({"id": "Cy", "side": "party", "vp": 1})
    panel = open_panel(fight)
    panel.press("Rest…")
    panel.choose("Length", "Long")
    panel.submit("Take the rest")
    expect(panel.entries).to_contain_text(["Long Rest: Ann, Cy"])
    for name, points in [("Ann", "5/5"), ("Cy", "5/5"), ("Bo", "1/5")]:
        panel.expect_points(name, "VP", points)


def test_the_withdrawing_are_drawn_standing(open_panel):
    fight = duel("3d6", bo={"conditions": ["withdrawing"]})
    panel = open_panel(in_encounter(fight, {"id": "Cy", "side": "foes", "body": -1, **GUARD}))
    expect(panel.page.locator(".card.down .name")).to_have_text(["Cy"])
    expect(panel.turn).to_contain_text("Last standing: party")


def test_red_is_kept_for_what_the_gm_asked_for(open_panel):
    panel = open_panel(in_encounter(duel("3d6", bo={"max_body": 50})))
    panel.action("Hit").click()
    panel.act()
    expect(panel.action_form).to_contain_text("or end the turn")
    expect(panel.alert).to_have_count(0)
    panel.action("Hit").click()
    expect(panel.alert).to_contain_text("Ann has none left")
    panel.press("Bo")
    panel.press("Remove")
    expect(panel.action_form).to_contain_text("Ann has no foe yet")
    expect(panel.alert).to_have_count(0)


def test_a_spell_warns_of_an_ally_and_the_top_bar_leads_with_what_came_of_it(open_panel):
    caster = {"primary": "int", "feats": ["arcane_casting"], "reactions": "never"}
    fight = duel(WILDS, caster)
    fight["state"]["combatants"].append({"id": "cy", "name": "Cy", "side": "party"})
    panel = open_panel(fight)
    panel.press("Target Cy")
    for spell, warning in [("Mud Feet", " (an ally)"), ("Message Being", "")]:
        panel.pick_action(spell)
        expect(panel.commit).to_have_text(f"{spell} → Cy{warning}")
    panel.pick_action("Conjure Water")
    panel.fill({"GM modifier": 40})
    panel.act()
    expect(panel.latest).to_contain_text("Success Conjure Water works: A litre")
    panel.pick_action("Check")
    panel.act()
    total = panel.exported()["log"][-1]["action"]["expect"]["outcome"]["total"]
    expect(panel.latest).to_have_text(f"Ann: Check · Total {total}")


def test_a_reason_is_whole_and_given_once_and_a_long_fraction_is_left_out(open_panel):
    panel = open_panel(in_encounter(duel(WILDS)))
    expect(panel.action_form).to_contain_text("exactly")
    success = {"exact": f"{10**25 + 1}/{2 * 10**25}", "value": 0.5}
    odds = {"success": success, "damage": {}, "conditions": {}, "assumptions": []}
    panel.page.route("**/odds", lambda route: route.fulfill(json=odds))
    panel.fill({"GM modifier": 1})
    expect(panel.action_form).to_contain_text("50% to succeed")
    expect(panel.action_form).not_to_contain_text("exactly")
    panel.pick_action("Reload")
    reason = panel.action("Reload").locator("small")
    assert reason.evaluate("(one) => one.scrollHeight <= one.clientHeight + 1")
    panel.press("Bo")
    expect(panel.page.locator(".dashed-reason")).to_contain_text("Ann's turn")
    expect(panel.action("Strike")).to_have_text("Strike 2 AP")
