"""The cards, the top bar and its notices, and the keyboard's place on the page."""

from playwright.sync_api import expect

from tests.panel.panel_page import WILDS, duel, in_encounter
from tests.panel.test_access import OVERFLOWING

LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 844}
SIGN = "(tag) => getComputedStyle(tag, '::before').content"
COVERED = """() => {
    const notice = document.querySelector(".notice"), over = notice.getBoundingClientRect();
    return [...document.querySelectorAll("button, input, select")]
        .filter((control) => !notice.contains(control) && control.checkVisibility())
        .filter((control) => {
            const { left, right, top, bottom } = control.getBoundingClientRect();
            return left < over.right && right > over.left && top < over.bottom && bottom > over.top;
        })
        .map((control) => control.textContent);
}"""


def test_a_card_has_heroism_counters_and_a_sign_on_each_condition(open_panel):
    rallied = {"effects": [{"trigger": "roll", "do": [{"bonus": 1}]}]}
    homebrew = {"conditions": {"rallied": rallied, "marked": {}}, "counters": {"keys": {"max": 3}}}
    ann = {"level": 2, "heroism": 1, "counters": {"keys": 2}}
    ann["conditions"] = ["rallied", "prone", "marked"]
    fight = duel(WILDS, ann, {"tactic": "archer"}, rules={"homebrew": homebrew}, version=3)
    panel = open_panel(fight)
    expect(panel.card("Ann").locator(".counters span")).to_have_text(["Heroism 1/2", "Keys 2/3"])
    tags = {name: panel.card("Ann").get_by_text(name) for name in ("Rallied", "Prone", "Marked")}
    assert [tag.evaluate(SIGN)[:2] for tag in tags.values()] == ['"▲', '"▼', "no"]
    assert len({tag.evaluate("(tag) => getComputedStyle(tag).color") for tag in tags.values()}) == 3
    panel.press("Bo")
    expect(panel.page.get_by_role("region", name="Chosen combatant")).to_contain_text("Archer")
    panel.press("Edit")
    expect(panel.field("Tactic")).to_be_in_viewport()


def test_a_long_recap_covers_nothing_and_the_bars_stay_on_their_card(open_panel):
    hero = {"at": [0, 0], "reactions": "never", "max_stamina": 900, "max_body": 900}
    fight = in_encounter(duel("3d6", hero, {"at": [1, 0], "extra_actions": 7, "speed_bank": 8}))
    fight["state"]["map"] = {"grid": "hex"}
    fight["state"]["encounter"]["turn"] = "bo"
    panel = open_panel(fight, viewport=LAPTOP)
    panel.key("p")
    assert panel.page.locator(".notice").inner_text().count("Bo: Hit") > 4
    for size in (LAPTOP, PHONE):
        panel.page.set_viewport_size(size)
        panel.page.evaluate("scrollTo(0, 0)")
        assert panel.page.evaluate(COVERED) == []
        assert panel.page.evaluate(OVERFLOWING) == []
        assert panel.page.locator(".pinned").bounding_box()["height"] < size["height"] / 4


def test_the_focus_stays_where_a_button_was(open_panel):
    panel = open_panel(in_encounter(duel(WILDS, ann={"reactions": "never"})))

    def holds_focus(selector):
        expect(panel.page.locator(f"{selector}:focus-within")).to_have_count(1)

    panel.press("End turn")
    panel.page.locator(".turn-help button").first.press("Enter")
    expect(panel.turn).to_contain_text("Ann")
    holds_focus(".action-panel")
    panel.button("Dismiss").press("Enter")
    holds_focus(".turn-bar")
    panel.press("Edit")
    panel.button("Remove Mace").press("Enter")
    holds_focus("dialog fieldset")


def test_the_fight_is_over_when_the_last_foe_withdraws(open_panel):
    panel = open_panel(in_encounter(duel("3d6")))
    panel.press("Bo")
    panel.press("Conditions")
    panel.field("Withdrawing").check()
    panel.submit("Apply")
    expect(panel.turn).to_contain_text("Last standing: party")
    panel.press("Undo")
    expect(panel.turn).to_contain_text("Ann")
