"""The keyboard, a phone, the two themes, and the security policy as a browser enforces it."""

import pytest
from playwright.sync_api import expect

from tests.panel.table import duel

WILDS = "shattered-wilds"
OVERFLOWING = """() => [...document.querySelectorAll("html, dialog .content, .card")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.cloneNode().outerHTML)"""


def tab_to(table, control):
    for _ in range(60):
        if control.evaluate("(control) => control === document.activeElement"):
            return
        table.page.keyboard.press("Tab")
    pytest.fail(f"Tab never reached {control}")


def test_a_turn_is_played_with_the_keyboard_alone(open_panel):
    table = open_panel(duel(WILDS, {"stats": {"awareness": 50}}, {"reactions": "ask"}))

    def press(key):
        table.page.keyboard.press(key)
        table.settle()

    tab_to(table, table.button("Roll Initiative"))
    press("Enter")
    tab_to(table, table.action("Stun"))
    press("Enter")
    expect(table.commit).to_be_focused()
    press("Enter")
    expect(table.dialog.get_by_role("button", name="No reaction")).to_be_focused()
    press("n")
    press("2")
    expect(table.entries.first).to_contain_text("Bo uses Dodge")
    expect(table.commit).to_be_focused()
    press("u")
    table.expect_points("Bo", "AP", "4/4")
    press("t")
    expect(table.dialog).to_contain_text("Damage")
    press("Escape")
    expect(table.commit).to_be_focused()
    table.field("GM modifier").press("n")
    expect(table.turn).to_contain_text("Ann")
    table.commit.press("n")
    expect(table.turn).to_contain_text("Bo")


def test_a_double_click_counts_once(open_panel):
    table = open_panel(duel(WILDS))
    table.press("Roll Initiative")
    for click in (1, 2):
        table.button("End turn").dispatch_event("click", {"detail": click})
        table.settle()
    expect(table.entries).to_have_count(2)


@pytest.mark.parametrize("system", [WILDS, "3d6"])
def test_nothing_spills_over_a_phones_width(open_panel, system):
    fight = duel(system, ann={"name": "W" * 200, "side": "M" * 200})
    table = open_panel(fight, viewport={"width": 340, "height": 700}, has_touch=True)
    table.press("Roll Initiative")
    table.press("Menu")
    table.page.get_by_text("More options").click()
    assert table.page.evaluate(OVERFLOWING) == []
    for name in ("Edit", "Conditions", "House rules", "Simulate this fight"):
        table.press(name)
        expect(table.dialog.get_by_role("progressbar")).to_have_count(0)
        assert table.page.evaluate(OVERFLOWING) == [], name
        table.page.keyboard.press("Escape")


def test_the_theme_follows_the_system_until_it_is_switched(open_panel):
    table = open_panel(duel("3d6"), color_scheme="dark")

    def is_dark():
        colour = table.page.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(colour.removeprefix("rgb(").split(",")[0]) < 128

    assert is_dark()
    table.press("Light / dark")
    table.reload()
    assert not is_dark()


def test_the_browser_refuses_markup_and_inline_script(browser, server_url):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(server_url)
        with pytest.raises(Exception, match="TrustedHTML"):
            page.evaluate("document.body.innerHTML = '<b>bold</b>'")
        with pytest.raises(Exception, match=r"TrustedScript|Content Security Policy"):
            page.add_script_tag(content="window.ran = true")
