"""A fight of each game, from Initiative to the last one standing."""

import pytest
from playwright.sync_api import expect

from tests.panel.panel_page import duel

FAILURE = {"status": 500, "code": "internal_error", "detail": "The service failed."}
MOST_MOVES = 150


def fail_once(panel):
    panel.page.route("**/play", lambda route: route.fulfill(status=500, json=FAILURE), times=1)


def survive_an_error_and_undo(panel):
    before = panel.readings()
    fail_once(panel)
    panel.press("End turn")
    expect(panel.page.get_by_role("alert")).to_contain_text("The service failed.")
    assert panel.readings() == before
    panel.press("Try again")
    expect(panel.page.get_by_role("alert")).to_have_count(0)
    assert panel.readings() != before
    panel.press("Undo")
    assert panel.readings() == before


def dodge_after_a_reload_and_an_error(panel):
    question, before = panel.dialog.inner_text(), panel.readings()
    panel.reload()
    expect(panel.dialog).to_have_text(question, use_inner_text=True)
    assert panel.readings() == before
    dodge = panel.dialog.get_by_role("button", name="Dodge").first
    fail_once(panel)
    dodge.click()
    expect(panel.dialog.get_by_role("alert")).to_have_text("The service failed.")
    dodge.click()
    panel.settle()


@pytest.mark.parametrize("system", ["shattered-wilds", "3d6"])
def test_a_fight_is_played_to_its_end(open_panel, system):
    panel = open_panel(duel(system, ann={"speed_bank": 10} if system == "3d6" else {}))
    panel.press("Roll Initiative")
    survive_an_error_and_undo(panel)

    dodged = False
    for _ in range(MOST_MOVES):
        if panel.dialog.count() and not dodged:
            dodge_after_a_reload_and_an_error(panel)
            dodged = True
        elif panel.dialog.count():
            panel.dialog.locator(".answers button").first.click()
            panel.settle()
        elif "Last standing" in panel.turn.inner_text():
            break
        elif panel.commit.is_enabled():
            panel.act()
        else:
            panel.press("End turn")

    expect(panel.turn).to_contain_text("Last standing")
    fallen = panel.page.locator(".card.down")
    expect(fallen).to_have_count(1)
    expect(fallen).to_contain_text("Unconscious" if system == "3d6" else "Incapacitated")
    panel.press("End encounter")
    expect(panel.turn).to_contain_text("No encounter")

    ending, saved = panel.readings(), panel.exported()
    commands = [step["command"] for entry in saved["log"] for step in entry["steps"]]
    assert any(c.get("choices", {}).get("ann", {}).get("defense") == "dodge" for c in commands)
    panel.reload()
    assert panel.readings() == ending
    expect(panel.entries).to_have_count(len(saved["log"]))


def test_a_newcomer_is_one_click_from_the_first_roll_of_either_game(open_panel):
    panel = open_panel()
    for game, name in [("Shattered Wilds", "Revia Moonlarn"), ("3d6", "Ada")]:
        panel.press(game)
        expect(panel.cards).to_have_count(10)
        panel.press("Roll Initiative")
        expect(panel.entries).to_contain_text([f"{name} rolls Initiative"])
        ranks = [int(rank) for rank in panel.page.locator(".rank").all_inner_texts()]
        assert ranks == sorted(ranks, reverse=True)
        expect(panel.cards.first).to_have_attribute("aria-current", "true")
    panel.press("Shattered Wilds")
    expect(panel.entries).to_contain_text(["Revia Moonlarn rolls Initiative"])
