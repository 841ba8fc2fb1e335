"""What a new fight starts with, and the choice of game."""

from playwright.sync_api import expect

from tests.panel.panel_page import WILDS, duel

HOMEBREW = {"feats": {"tough": {}}}


def test_a_new_fight_has_the_rules_that_are_ticked_or_else_the_newest_edition(open_panel):
    rules = {"surprised_ap": 1, "homebrew": HOMEBREW}
    fight = duel(WILDS, {"feats": ["tough"]}, rules=rules)
    panel = open_panel(fight)
    for start in ("Start empty", "Open the example"):
        panel.press("New fight")
        panel.submit(start)
        kept = panel.exported()["rules"]
        assert (kept["surprised_ap"], kept["homebrew"]["feats"]["tough"]) == (1, {})
    expect(panel.button("House rules (1)")).to_be_visible()
    panel.import_file(fight)
    panel.press("New fight")
    panel.field("1 house rule and the homebrew").uncheck()
    panel.submit("Start with these")
    expect(panel.page.get_by_text("Ann no longer has Tough")).to_be_visible()
    assert panel.exported()["rules"] == {"edition": "2026-02"}
    assert "feats" not in panel.combatant("ann")
    panel.press("House rules")
    panel.press("Reset all")
    panel.submit("Save")
    assert panel.exported()["rules"] == {"edition": "2026-02"}
    panel.import_file(duel(WILDS))
    panel.press("New fight")
    panel.submit("Start empty")
    assert panel.exported()["rules"] == {"edition": "2026-02"}


def test_a_game_that_is_chosen_while_the_page_loads_opens(open_panel):
    panel = open_panel(duel(WILDS))
    held = []
    panel.page.route(f"**/v1/{WILDS}/resolve", lambda route: held.append(route), times=1)
    with panel.page.expect_request(f"**/v1/{WILDS}/resolve"):
        panel.page.reload()
    panel.button("3d6").click()
    held[0].continue_()
    panel.settle()
    assert panel.exported()["system"] == "3d6"
    expect(panel.alert).to_have_count(0)
