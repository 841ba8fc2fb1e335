"""Take Hit's defences, and thrown weapons."""

from playwright.sync_api import expect

from tests.panel.panel_page import GUARD, duel, in_encounter


def take_hit(panel, scores):
    panel.press("Ann")
    panel.press("Take Hit → Ann")
    panel.fill({**scores, "Damage class": 1})
    panel.choose("Damage type", "Impact")
    panel.fill({"Damage dice, if you rolled them": "4"})
    panel.press("Apply")


def test_take_hit_takes_a_dodge_and_is_nobodys_success(open_panel):
    panel = open_panel(duel("3d6"))
    take_hit(panel, {"Hit score": 2, "Dodge score": 2})
    # A 4 reads 4/1, and a graze halves it.
    panel.expect_points("Ann", "Stamina", "28/30")
    expect(panel.entries.first).to_contain_text("Ann is hit with impact damage")
    expect(panel.page.locator(".entry-summary .tag")).to_have_count(0)


def test_take_hit_rolls_a_raised_guard(open_panel):
    panel = open_panel(duel("3d6", ann={"guard": "parry", "rolls": "ask"}))
    take_hit(panel, {"Hit score": 2})
    panel.fill({"Faces of 3d6, with spaces between": "3 3 3"})
    panel.submit("Use these dice")
    expect(panel.latest).to_contain_text("parry stops the blow: hit score 2 less 3")
    panel.expect_points("Ann", "Stamina", "30/30")


def test_a_thrown_weapon_outlasts_an_edit_and_a_reload_and_is_picked_up(open_panel):
    saw = {"weapon": GUARD["weapon"] | {"name": "Bone Saw"}}
    fight = duel("3d6", {"weapon": "saw", "extra_actions": 1}, {"max_body": 50})
    panel = open_panel(in_encounter(fight) | {"rules": {"homebrew": {"items": {"saw": saw}}}})
    panel.unfold("Moves")
    panel.action_form.get_by_label("Throw").check()
    panel.settle()
    panel.act()
    panel.edit({"Armour": 1})
    panel.reload()
    expect(panel.card("Ann")).to_contain_text("Dropped: Bone Saw")
    panel.action("Pick Up Bone Saw").click()
    panel.act()
    expect(panel.card("Ann")).not_to_contain_text("Dropped")
    panel.press("Undo")
    expect(panel.card("Ann")).to_contain_text("Dropped: Bone Saw")
    panel.press("End encounter")
    assert panel.combatant("ann")["weapon"]["name"] == "saw"


def test_a_copy_has_thrown_nothing(open_panel):
    dropped = [{"hand": "weapon", "weapon": GUARD["weapon"]}]
    panel = open_panel(duel("3d6", {"weapon": None, "dropped": dropped}))
    panel.press("Duplicate")
    panel.submit("Add to the fight")
    copy = panel.combatant("ann-2")
    assert (copy["weapon"]["name"], "dropped" in copy) == ("Sword", False)
