"""Buttons, odds, dice and the GM's own commands. The numbers are worked from the rules."""

import re

import pytest
import requests
from playwright.sync_api import expect

from tests.panel.table import duel

WILDS = "shattered-wilds"


def test_an_attack_shows_its_exact_chance_and_follows_the_form(open_panel):
    table = open_panel(duel("3d6", bo={"reactions": "never"}))
    odds = table.composer
    # Agility 9 + sword 3: 160 of the 216 rolls are 12 or less, and 108 are 10 or less.
    expect(odds).to_contain_text("74.1% to succeed, exactly 20/27")
    expect(odds.get_by_role("listitem", name="0 Stamina: 25.9%", exact=True)).to_be_visible()
    table.fill({"GM modifier": -2})
    expect(odds).to_contain_text("50% to succeed, exactly 1/2")
    table.page.get_by_text("More options").click()
    table.fill({"Extended aim": 2})
    expect(odds).to_contain_text("exactly 20/27")
    expect(table.entries).to_have_count(0)
    table.act()
    expect(table.entries.first).to_contain_text("against 12")
    expect(table.field("GM modifier")).to_have_value("")


def test_a_button_that_cannot_be_used_says_why_and_the_gm_may_override(open_panel):
    table = open_panel(duel(WILDS, ann={"ap": 1}))
    expect(table.action("Strike")).to_contain_text("Strike needs 2 AP; Ann has 1")
    expect(table.action("Stun")).to_have_text("Stun 1 AP")
    expect(table.commit).to_be_disabled()
    table.field("GM override").check()
    table.act()
    expect(table.entries).to_contain_text(["Ann: Strike → Bo"])


def test_the_extra_action_lights_up_at_ten(open_panel):
    encounter = {"round": 1, "order": ["ann", "bo"], "turn": "ann"}
    fight = duel("3d6", {"speed_bank": 9, "initiative": 1}, {"speed_bank": 10, "initiative": 0})
    fight["state"]["encounter"] = encounter
    table = open_panel(fight)
    expect(table.action("Extra Action")).to_contain_text("Ann has 9")
    expect(table.button("Use Extra Action for Ann")).to_have_count(0)
    table.press("Use Extra Action for Bo")
    table.expect_points("Bo", "Speed Bank", "0")
    expect(table.card("Bo")).to_contain_text("1 extra action")
    table.press("Heal or adjust")
    table.fill({"Speed Bank": 1})
    table.submit("Apply")
    expect(table.action("Extra Action")).to_have_class(re.compile(r"\blit\b"))


def test_real_dice_are_typed_in_and_wrong_ones_are_turned_back(open_panel):
    table = open_panel(duel("3d6", bo={"reactions": "never"}))
    table.choose("Ask for real dice", "Players")
    table.act()
    faces = table.dialog.get_by_role("textbox")
    for typed, complaint in [("3 4", "takes 3 faces, and you typed 2"), ("3 4 7", 'not "7"')]:
        faces.fill(typed)
        faces.press("Enter")
        expect(table.dialog.get_by_role("alert")).to_contain_text(complaint)
    faces.fill("3, 4, 5")
    faces.press("Enter")
    expect(table.dialog.get_by_role("heading")).to_contain_text("Damage")
    faces.fill("126")
    table.submit("Use these dice")
    # Impact faces 1, 2 and 6 read 1/0, 2/1 and 6/2.
    table.expect_points("Bo", "Stamina", "21/30")
    table.expect_points("Bo", "Body", "2/5")
    sentence = table.entries.first.locator("details", has_text="rolls impact damage")
    expect(sentence.locator("summary .tag")).to_have_text("assumed")
    sentence.locator("summary").click()
    expect(sentence.get_by_text("damage.impact_table")).to_be_visible()


def test_the_rest_of_the_dice_can_be_left_to_the_service_or_the_action_cancelled(open_panel):
    table = open_panel(duel("3d6", {"rolls": "ask"}, {"rolls": "ask"}))
    table.press("Roll Initiative")
    table.page.keyboard.press("Escape")
    expect(table.dialog).to_have_count(0)
    expect(table.entries).to_have_count(0)
    table.press("Roll Initiative")
    table.submit("Roll all the rest")
    expect(table.turn).to_contain_text("Round 1")


def test_a_dodge_takes_its_circumstances_when_it_is_chosen(open_panel):
    table = open_panel(duel("3d6", bo={"reactions": "ask"}))
    table.fill({"GM modifier": 6})
    table.act()
    table.dialog.get_by_text("More options").click()
    table.fill({"Surprise move": 3, "GM modifier": 1})
    table.dialog.get_by_role("button", name="Dodge").click()
    # Agility 9, -2 for an armed opponent, +3 and +1.
    expect(table.entries.first).to_contain_text(re.compile(r"Bo rolls[^.]* against 11 "))


def test_take_hit_absorbs_typed_dice_and_an_earlier_entry_can_be_undone(open_panel):
    table = open_panel(duel("3d6", ann={"armor": 2, "shield": {"resilience": 2}}))
    table.press("Take Hit")
    table.fill({"Hit score": 3, "Parry score": 1, "Damage class": 3})
    table.choose("Damage type", "Impact")
    table.fill({"Damage dice, if you rolled them": "6 6"})
    table.press("Apply")
    expect(table.dialog.get_by_role("alert")).to_contain_text("3")
    table.fill({"Damage dice, if you rolled them": "6 6 6"})
    table.submit("Apply")
    # The dice read 18/6. The shield counts, as 3 <= 1 + 2, and Resilience 4 takes two of each.
    table.expect_points("Ann", "Stamina", "14/30")
    table.expect_points("Ann", "Body", "1/5")

    table.press("Take Hit")
    table.field("A fixed amount, in place of dice").check()
    table.field("Ignore armour").check()
    table.fill({"Stamina": 15})
    table.submit("Apply")
    table.expect_points("Ann", "Stamina", "-1/30")
    expect(table.card("Ann")).to_contain_text("Stunned")

    table.entries.last.get_by_role("button", name="Undo this").click()
    table.expect_points("Ann", "Stamina", "15/30")
    expect(table.entries.last).to_contain_text("undone")


def test_conditions_are_added_and_removed(open_panel):
    table = open_panel(duel(WILDS, ann={"conditions": ["blinded"]}))
    table.press("Conditions")
    table.field("Blinded").uncheck()
    table.field("Prone").check()
    table.fill({"A condition of your own": "On fire", "Turns": 2})
    table.submit("Apply")
    expect(table.card("Ann").locator(".tag")).to_have_text(["On fire (2 turns)", "Prone (2 turns)"])


def test_a_target_is_picked_on_its_card_and_forgotten_when_it_falls(open_panel):
    fight = duel(WILDS)
    fight["state"]["combatants"].append({"id": "Cy", "side": "foes"})
    table = open_panel(fight)
    expect(table.commit).to_have_text("Strike → Bo")
    table.press("Target Cy")
    expect(table.commit).to_have_text("Strike → Cy")
    table.press("Damage")
    table.choose("Target", "Cy (foes)")
    table.fill({"Amount": 5})
    table.submit("Apply")
    expect(table.commit).to_have_text("Strike → Bo")


def test_an_action_is_prepared_and_triggered_and_an_ally_flanks(open_panel):
    fight = duel(WILDS, bo={"reactions": "never"})
    fight["state"]["combatants"].append({"id": "Cy", "side": "party", "reactions": "auto"})
    table = open_panel(fight)
    table.press("Other")
    table.action("Prepare Action").click()
    table.choose("Action", "Trip")
    table.fill({"Trigger": "Bo comes near"})
    table.act()
    expect(table.card("Ann")).to_contain_text("Prepared: Trip")
    table.action("Trigger Prepared").click()
    table.page.get_by_text("More options").click()
    flankers = table.composer.locator(".several", has_text="Flankers")
    flankers.locator("summary").click()
    flankers.get_by_label("Cy (party)").check()
    table.act()
    expect(table.entries.first).to_contain_text("+3 Flank")


@pytest.mark.parametrize(
    ("system", "rules"), [("3d6", {}), (WILDS, {}), (WILDS, {"edition": "2026-02"})]
)
def test_every_command_is_within_reach(open_panel, server_url, system, rules):
    table = open_panel(duel(system, ann={"reactions": "never"}, rules=rules))
    sent = set()

    def note(request):
        body = request.post_data_json or {}
        sent.update(c["type"] for c in [body.get("command"), *body.get("commands", [])] if c)

    table.page.on("request", note)
    table.press("Roll Initiative")
    groups = table.page.get_by_role("group", name="Kind of action").get_by_role("button").all()
    for group in groups or [None]:
        if group:
            group.dispatch_event("click")
        for action in table.page.locator(".action").all():
            action.dispatch_event("click")
            if table.field("GM override").count():
                table.field("GM override").dispatch_event("click")
            table.settle()
    table.press("End turn")
    table.press("Undo")
    table.press("End encounter")
    for key, values in [
        ("t", {"Damage class": 1} if system == "3d6" else {"Amount": 1}),
        ("h", {"Body" if system == "3d6" else "VP": 1}),
        ("c", {"A condition of your own": "Wet"}),
    ]:
        table.page.keyboard.press(key)
        table.fill(values)
        if "Damage class" in values:
            table.choose("Damage type", "Impact")
        table.submit("Apply")
    table.press("Duplicate")
    table.submit("Add to the fight")
    table.press("Remove")
    catalogue = requests.get(f"{server_url}/v1/{system}/rules", params=rules, timeout=30).json()
    # Pass Through is another name for Stumble Through, and one button serves for both.
    aliases = {"pass_through", "stumble_through"}
    assert sent & aliases or system == "3d6"
    assert sent - aliases == set(catalogue["commands"]) - aliases


def test_simulation_draws_each_sides_win_rate_with_its_interval(open_panel):
    table = open_panel(duel(WILDS, ann={"stats": {"body": 100}}))
    table.press("Simulate this fight")
    rates = table.page.get_by_role("list", name="Win rates").get_by_role("listitem")
    # Wilson's interval for n wins of n starts at n / (n + 1.96²).
    expect(rates).to_have_text(["party100% 98.1% to 100%", "foes0% 0% to 1.9%"])
    table.fill({"Fights": 10})
    table.press("Run again")
    expect(rates.first).to_contain_text("72.")
    interval, track = (rates.first.locator(p).bounding_box() for p in (".interval", ".track"))
    assert interval["width"] / track["width"] == pytest.approx(1 - 10 / 13.84, abs=0.01)
    table.fill({"Fights": 10**6})
    table.press("Run again")
    expect(table.dialog.get_by_role("alert")).to_contain_text("at most")
