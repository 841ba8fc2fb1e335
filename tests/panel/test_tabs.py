"""Two tabs on one fight."""

from playwright.sync_api import expect

from tests.panel.panel_page import WILDS, duel

MISS_EVERY_UPDATE = """for (const type of ["storage", "focus", "pageshow"])
    addEventListener(type, (event) => event.stopImmediatePropagation())"""


def test_a_second_tab_follows_the_first(open_panel):
    first = open_panel(duel("3d6"))
    second = first.second_tab()
    first.press("Roll Initiative")
    expect(second.turn).to_contain_text("Round 1")
    second.settle()
    second.press("End turn")
    expect(first.entries).to_have_count(2)


def test_half_filled_forms_outlast_another_tabs_change_and_do_not_overwrite_it(open_panel):
    first = open_panel(duel(WILDS))
    second = first.second_tab()
    first.fill({"GM modifier": 4})
    second.damage("Bo", 1)
    first.expect_points("Bo", "VP", "4/5")
    expect(first.field("GM modifier")).to_have_value("4")

    first.press("Edit")
    first.fill({"Name": "Anna"})
    second.damage("Ann", 1)
    first.expect_points("Ann", "VP", "4/5")
    first.settle()
    first.submit("Save")
    second.expect_points("Anna", "VP", "4/5")
    second.settle()

    for tab, rule in [(first, "Flanks stack"), (second, "Armour stacks")]:
        tab.press("House rules")
        tab.field(rule).click()
    second.submit("Save")
    expect(first.entries).to_have_count(4)
    first.settle()
    first.submit("Save")
    assert first.exported()["rules"] == {"flanks_stack": True, "armor_stacks": False}


def test_a_tab_that_missed_an_update_catches_up_and_overwrites_nothing(open_panel):
    first = open_panel(duel(WILDS), script=MISS_EVERY_UPDATE)
    second = first.second_tab()
    second.damage("Bo", 1)
    first.expect_points("Bo", "VP", "5/5")
    first.press("Roll Initiative")
    expect(first.alert).to_contain_text("Another tab changed the fight")
    first.expect_points("Bo", "VP", "4/5")
    first.press("Roll Initiative")
    second.reload()
    expect(second.entries).to_have_count(2)


def test_a_form_does_not_cut_into_an_action_that_waits_in_another_tab(open_panel):
    first = open_panel(duel(WILDS, bo={"reactions": "ask"}))
    second = first.second_tab()
    first.press("Edit")
    first.fill({"Name": "Anna"})
    with first.page.expect_response(lambda reply: "strike" in (reply.request.post_data or "")):
        second.act()
    first.settle()
    first.press("Save")
    expect(first.alert).to_contain_text("is waiting for an answer")
    expect(second.dialog).to_contain_text("Dodge")
