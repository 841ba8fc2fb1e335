"""The keyboard, a phone, the two themes, and the security policy as a browser enforces it."""

import pytest
from playwright.sync_api import expect

from tests.panel.panel_page import WILDS, duel, in_encounter

OVERFLOWING = """() => [...document.querySelectorAll("html, dialog .content, .card")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.cloneNode().outerHTML)"""


def tab_to(panel, control):
    for _ in range(60):
        if control.evaluate("(control) => control === document.activeElement"):
            return
        panel.page.keyboard.press("Tab")
    pytest.fail(f"Tab never reached {control}")


def test_a_turn_is_played_with_the_keyboard_alone(open_panel):
    panel = open_panel(duel(WILDS, {"stats": {"awareness": 50}}, {"reactions": "ask"}))

    def press(key):
        panel.page.keyboard.press(key)
        panel.settle()

    tab_to(panel, panel.button("Roll Initiative"))
    press("Enter")
    tab_to(panel, panel.action("Stun"))
    press("Enter")
    expect(panel.commit).to_be_focused()
    press("Enter")
    expect(panel.dialog.get_by_role("button", name="No reaction")).to_be_focused()
    press("n")
    press("2")
    expect(panel.entries.first).to_contain_text("Bo uses Dodge")
    expect(panel.commit).to_be_focused()
    press("u")
    panel.expect_points("Bo", "AP", "4/4")
    press("t")
    expect(panel.dialog).to_contain_text("Damage")
    press("Escape")
    expect(panel.commit).to_be_focused()
    panel.field("GM modifier").press("n")
    expect(panel.turn).to_contain_text("Ann")
    panel.commit.press("n")
    expect(panel.turn).to_contain_text("Bo")


def test_a_double_click_counts_once(open_panel):
    panel = open_panel(duel(WILDS))
    panel.press("Roll Initiative")
    for click in (1, 2):
        panel.button("End turn").dispatch_event("click", {"detail": click})
        panel.settle()
    expect(panel.entries).to_have_count(2)


@pytest.mark.parametrize("system", [WILDS, "3d6"])
def test_nothing_spills_over_a_phones_width(open_panel, system):
    fight = duel(system, ann={"name": "W" * 200, "side": "M" * 200})
    panel = open_panel(fight, viewport={"width": 340, "height": 700}, has_touch=True)
    panel.press("Roll Initiative")
    panel.press("Menu")
    panel.page.get_by_text("More options").click()
    assert panel.page.evaluate(OVERFLOWING) == []
    for name in ("Edit", "Conditions", "House rules", "Simulate this fight"):
        panel.press(name)
        expect(panel.dialog.get_by_role("progressbar")).to_have_count(0)
        assert panel.page.evaluate(OVERFLOWING) == [], name
        panel.page.keyboard.press("Escape")


def test_the_theme_follows_the_system_until_it_is_switched(open_panel):
    panel = open_panel(duel("3d6"), color_scheme="dark")

    def is_dark():
        colour = panel.page.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(colour.removeprefix("rgb(").split(",")[0]) < 128

    assert is_dark()
    panel.press("Light / dark")
    panel.reload()
    assert not is_dark()


def test_the_browser_refuses_markup_and_inline_script(browser, server_url):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(server_url)
        with pytest.raises(Exception, match="TrustedHTML"):
            page.evaluate("document.body.innerHTML = '<b>bold</b>'")
        with pytest.raises(Exception, match=r"TrustedScript|Content Security Policy"):
            page.add_script_tag(content="window.ran = true")


def test_dodge_is_a_few_tabs_away_among_ten_combatants(open_panel):
    panel = open_panel()
    panel.press("3d6")
    panel.press("Roll Initiative")
    for _ in range(6):
        panel.key("Tab")
    expect(panel.action("Dodge")).to_be_focused()
    panel.reload()
    for key in ("Tab", "Enter", "Tab", "Tab"):
        panel.key(key)
    expect(panel.action("Dodge")).to_be_focused()


def is_in_plain_sight(control):
    return control.evaluate(
        """(control) => {
            const { left, top, bottom, width } = control.getBoundingClientRect();
            const shows = (y) => control.contains(document.elementFromPoint(left + width / 2, y));
            const whole = control.scrollHeight <= control.clientHeight + 1;
            return whole && shows(top + 2) && shows(bottom - 2);
        }"""
    )


def test_on_a_phone_results_refusals_and_the_focused_field_are_in_sight(open_panel):
    fight = in_encounter(duel("3d6", bo={"reactions": "never", "stamina": 0, "body": 0}))
    panel = open_panel(fight, viewport={"width": 360, "height": 640}, has_touch=True)
    panel.unfold("More options")
    panel.field("Target").focus()
    for key in ["Tab"] * 7 + ["Shift+Tab"] * 7:
        panel.key(key)
        assert is_in_plain_sight(panel.page.locator(":focus")), key
    panel.fill({"Extra strength": 9})
    expect(panel.alert).to_contain_text("Extra strength")
    assert is_in_plain_sight(panel.alert)
    panel.fill({"Extra strength": 3, "GM modifier": 9})
    panel.act()
    expect(panel.latest).to_contain_text("Unconscious")
    assert is_in_plain_sight(panel.latest)
    panel.press("Log")
    assert is_in_plain_sight(panel.dialog.locator(".lines li").first)
