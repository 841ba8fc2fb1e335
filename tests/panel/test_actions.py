"""Buttons, odds, dice and the GM's own commands. The numbers are worked from the rules."""

import re

import pytest
import requests
from playwright.sync_api import expect

from tests.panel.panel_page import GUARD, WILDS, duel


def test_an_attack_shows_its_exact_chance_and_follows_the_form(open_panel):
    panel = open_panel(duel("3d6", bo={"reactions": "never"}))
    odds = panel.action_form
    # Agility 9 + sword 3: 160 of the 216 rolls are 12 or less, and 108 are 10 or less.
    expect(odds).to_contain_text("74.1% to succeed, exactly 20/27")
    expect(odds.get_by_role("listitem", name="0 Stamina: 25.9%", exact=True)).to_be_visible()
    panel.fill({"GM modifier": -2})
    expect(odds).to_contain_text("50% to succeed, exactly 1/2")
    panel.unfold("Moves")
    panel.choose("Extended aim", "Level 2")
    expect(odds).to_contain_text("exactly 20/27")
    expect(panel.entries).to_have_count(0)
    panel.act()
    expect(panel.entries.first).to_contain_text("against 12")
    expect(panel.field("GM modifier")).to_have_value("")


def test_a_button_that_cannot_be_used_says_why_and_the_gm_may_override(open_panel):
    panel = open_panel(duel(WILDS, ann={"ap": 1}))
    expect(panel.action("Strike")).to_contain_text("Strike needs 2 AP; Ann has 1")
    expect(panel.action("Stun")).to_have_text("Stun 1 AP")
    expect(panel.commit).to_be_disabled()
    panel.field("GM override").check()
    panel.act()
    expect(panel.entries).to_contain_text(["Ann: Strike → Bo"])


def test_the_extra_action_lights_up_at_ten(open_panel):
    encounter = {"round": 1, "order": ["ann", "bo"], "turn": "ann"}
    fight = duel("3d6", {"speed_bank": 9, "initiative": 1}, {"speed_bank": 10, "initiative": 0})
    fight["state"]["encounter"] = encounter
    panel = open_panel(fight)
    expect(panel.action("Extra Action")).to_contain_text("Ann has 9")
    expect(panel.button("Use Extra Action for Ann")).to_have_count(0)
    panel.press("Use Extra Action for Bo")
    panel.expect_points("Bo", "Speed Bank", "0")
    expect(panel.card("Bo")).to_contain_text("1 extra action")
    panel.press("Back to Ann, whose turn it is")
    panel.press("Heal or adjust")
    panel.fill({"Speed Bank": 1})
    panel.submit("Apply")
    expect(panel.action("Extra Action")).to_have_class(re.compile(r"\blit\b"))


def test_real_dice_are_typed_in_and_wrong_ones_are_turned_back(open_panel):
    panel = open_panel(duel("3d6", bo={"reactions": "never"}))
    panel.choose("Ask for real dice", "Players")
    panel.act()
    faces = panel.dialog.get_by_role("textbox")
    for typed, complaint in [("3 4", "takes 3 faces, and you typed 2"), ("3 4 7", 'not "7"')]:
        faces.fill(typed)
        faces.press("Enter")
        expect(panel.dialog.get_by_role("alert")).to_contain_text(complaint)
    faces.fill("3, 4, 5")
    faces.press("Enter")
    expect(panel.dialog.get_by_role("heading")).to_contain_text("Damage")
    faces.fill("126")
    panel.submit("Use these dice")
    # Impact faces 1, 2 and 6 read 1/0, 2/1 and 6/2.
    panel.expect_points("Bo", "Stamina", "21/30")
    panel.expect_points("Bo", "Body", "2/5")
    sentence = panel.entries.first.locator("details", has_text="rolls impact damage")
    expect(sentence.locator("summary .tag")).to_have_text("assumed")
    sentence.locator("summary").click()
    expect(sentence.get_by_text("damage.impact_table")).to_be_visible()


def test_the_rest_of_the_dice_can_be_left_to_the_service_or_the_action_cancelled(open_panel):
    panel = open_panel(duel("3d6", {"rolls": "ask"}, {"rolls": "ask"}))
    panel.press("Roll Initiative")
    panel.page.keyboard.press("Escape")
    expect(panel.dialog).to_have_count(0)
    expect(panel.entries).to_have_count(0)
    panel.press("Roll Initiative")
    panel.submit("Roll all the rest")
    expect(panel.turn).to_contain_text("Round 1")


def test_a_dodge_takes_its_circumstances_when_it_is_chosen(open_panel):
    panel = open_panel(duel("3d6", bo={"reactions": "ask"}))
    panel.fill({"GM modifier": 6})
    panel.act()
    panel.dialog.get_by_text("More options").click()
    panel.fill({"Surprise move": 3, "GM modifier": 1})
    panel.dialog.get_by_role("button", name="Dodge").click()
    # Agility 9, -2 for an armed opponent, +3 and +1.
    expect(panel.entries.first).to_contain_text(re.compile(r"Bo rolls[^.]* against 11 "))


def test_take_hit_absorbs_typed_dice_and_an_earlier_entry_can_be_undone(open_panel):
    panel = open_panel(duel("3d6", ann={"armor": 2, "shield": {"resilience": 2}}))
    panel.press("Ann")
    panel.press("Take Hit → Ann")
    panel.fill({"Hit score": 3, "Parry score": 1, "Damage class": 3})
    panel.choose("Damage type", "Impact")
    panel.fill({"Damage dice, if you rolled them": "6 6"})
    panel.press("Apply")
    expect(panel.dialog.get_by_role("alert")).to_contain_text("3")
    panel.fill({"Damage dice, if you rolled them": "6 6 6"})
    panel.submit("Apply")
    # The dice read 18/6. The shield counts, as 3 <= 1 + 2, and Resilience 4 takes two of each.
    panel.expect_points("Ann", "Stamina", "14/30")
    panel.expect_points("Ann", "Body", "1/5")

    panel.press("Take Hit → Ann")
    panel.field("A fixed amount, in place of dice").check()
    panel.field("Ignore armour").check()
    panel.fill({"Stamina": 15})
    panel.submit("Apply")
    panel.expect_points("Ann", "Stamina", "-1/30")
    expect(panel.card("Ann")).to_contain_text("Stunned")

    panel.undo(1)
    expect(panel.dialog).to_contain_text("Ann Stamina 30 → 15")
    panel.submit("Undo it")
    panel.expect_points("Ann", "Stamina", "15/30")
    expect(panel.entries.last).to_contain_text("undone")


def test_conditions_are_added_and_removed(open_panel):
    panel = open_panel(duel(WILDS, ann={"conditions": ["blinded"]}))
    panel.press("Conditions")
    panel.field("Blinded").uncheck()
    panel.field("Prone").check()
    panel.fill({"Turns": 2, "A condition of your own": "On fire"})
    panel.dialog.get_by_label("Turns").last.fill("3")
    panel.submit("Apply")
    expect(panel.card("Ann").locator(".tag")).to_have_text(["On fire (3 turns)", "Prone (2 turns)"])


def test_a_target_is_picked_on_its_card_and_forgotten_when_it_falls(open_panel):
    fight = duel(WILDS)
    fight["state"]["combatants"].append({"id": "Cy", "side": "foes"})
    panel = open_panel(fight)
    expect(panel.commit).to_have_text("Strike → Bo")
    panel.press("Target Cy")
    expect(panel.commit).to_have_text("Strike → Cy")
    panel.press("Damage → Cy")
    panel.fill({"Amount": 5})
    panel.submit("Apply")
    expect(panel.commit).to_have_text("Strike → Bo")


def test_an_action_is_prepared_and_triggered_and_an_ally_flanks(open_panel):
    fight = duel(WILDS, bo={"reactions": "never"})
    fight["state"]["combatants"].append({"id": "Cy", "side": "party", "reactions": "auto"})
    panel = open_panel(fight)
    panel.press("Other")
    panel.action("Prepare Action").click()
    panel.choose("Action", "Trip")
    panel.fill({"Trigger": "Bo comes near"})
    panel.act()
    expect(panel.card("Ann")).to_contain_text("Prepared: Trip")
    panel.action("Trigger Prepared").click()
    panel.page.get_by_text("More options").click()
    flankers = panel.action_form.locator(".several", has_text="Who can Flank")
    flankers.locator("summary").click()
    flankers.get_by_label("Cy (party)").check()
    panel.act()
    expect(panel.entries.first).to_contain_text("+3 Flank")


@pytest.mark.parametrize(
    ("system", "rules"), [("3d6", {}), (WILDS, {}), (WILDS, {"edition": "2026-02"})]
)
def test_every_command_is_within_reach(open_panel, server_url, system, rules):
    caster = {
        "primary": "int",
        "feats": ["arcane_casting", "divine_channeling"],
        "conditions": [{"name": "holding_spell", "parameter": "mage_hand"}],
    }
    thrower = {"dropped": [{"hand": "off_hand", "weapon": GUARD["weapon"]}]}
    ann = {"reactions": "never", **(caster if system == WILDS else thrower)}
    homebrew = {"actions": {"shout": {}}}
    panel = open_panel(duel(system, ann=ann, rules={**rules, "homebrew": homebrew}))
    sent = set()

    def note(request):
        body = request.post_data_json or {}
        sent.update(c["type"] for c in [body.get("command"), *body.get("commands", [])] if c)
        sent.update(["undo"] if request.url.endswith("/undo") else [])

    panel.page.on("request", note)
    panel.press("Roll Initiative")
    groups = panel.page.get_by_role("group", name="Kind of action").get_by_role("button").all()
    for group in groups or [None]:
        if group:
            group.dispatch_event("click")
        actions = panel.page.locator(".action")
        # Every spell is the same command.
        is_magic = group and group.inner_text() == "Magic"
        few = actions.filter(has_text=re.compile("^(Rock Smash|Channel|Drop Spell)"))
        for action in (few if is_magic else actions).all():
            action.dispatch_event("click")
            if panel.field("GM override").count():
                panel.field("GM override").dispatch_event("click")
            panel.settle()
    panel.pick_action("Check")
    for verb, field in [("Give", "To"), ("Take", "From")]:
        panel.page.get_by_role("button", name=f"{verb}…").click()
        panel.choose(field, "Bo (foes)")
        panel.choose("Item", "Sword" if system == "3d6" else "Mace")
        panel.press(verb)
        panel.press("Cancel")
    panel.press("End turn")
    panel.press("Undo")
    panel.press("End encounter")
    for key, values in [
        ("t", {"Damage class": 1} if system == "3d6" else {"Amount": 1}),
        ("h", {"Body" if system == "3d6" else "VP": 1}),
        ("c", {"A condition of your own": "Wet"}),
    ]:
        panel.page.keyboard.press(key)
        panel.fill(values)
        if "Damage class" in values:
            panel.choose("Damage type", "Impact")
        panel.submit("Apply")
    panel.edit({"Name": "Anna"})
    panel.press("Rest…")
    panel.submit("Take the rest")
    panel.press("Duplicate")
    panel.submit("Add to the fight")
    panel.press("Remove")
    panel.page.remove_listener("request", note)
    catalogue = requests.get(f"{server_url}/v1/{system}/rules", params=rules, timeout=30).json()
    # Pass Through is another name for Stumble Through, and one button serves for both.
    aliases = {"pass_through", "stumble_through"}
    assert sent & aliases or system == "3d6"
    # These need a map, and the duel has none.
    absent = {"set_map", "paint", "place", "zones", "door", "move"}
    assert sent - aliases == set(catalogue["commands"]) - aliases - absent


def test_simulation_draws_each_sides_win_rate_with_its_interval(open_panel):
    panel = open_panel(duel(WILDS, ann={"stats": {"body": 100}}))
    panel.press("Simulate this fight")
    rates = panel.page.get_by_role("list", name="Win rates").get_by_role("listitem")
    # Wilson's interval for n wins of n starts at n / (n + 1.96²).
    expect(rates).to_have_text(["party100% 98.1% to 100%", "foes0% 0% to 1.9%"])
    panel.fill({"Fights": 10})
    panel.press("Run again")
    expect(rates.first).to_contain_text("72.")
    interval, track = (rates.first.locator(p).bounding_box() for p in (".interval", ".track"))
    assert interval["width"] / track["width"] == pytest.approx(1 - 10 / 13.84, abs=0.01)
    panel.fill({"Fights": 10**6})
    panel.press("Run again")
    expect(panel.dialog.get_by_role("alert")).to_contain_text("at most")
