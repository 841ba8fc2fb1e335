"""A fight of each game, from Initiative to the last one standing."""

import pytest
from playwright.sync_api import expect

from tests.panel.table import duel

FAILURE = {"status": 500, "code": "internal_error", "detail": "The service failed."}
MOST_MOVES = 150


def fail_once(table):
    table.page.route("**/resolve", lambda route: route.fulfill(status=500, json=FAILURE), times=1)


def survive_an_error_and_undo(table):
    before = table.readings()
    fail_once(table)
    table.press("End turn")
    expect(table.page.get_by_role("alert")).to_contain_text("The service failed.")
    assert table.readings() == before
    table.press("Try again")
    expect(table.page.get_by_role("alert")).to_have_count(0)
    assert table.readings() != before
    table.press("Undo")
    assert table.readings() == before


def dodge_after_a_reload_and_an_error(table):
    question, before = table.dialog.inner_text(), table.readings()
    table.reload()
    expect(table.dialog).to_have_text(question, use_inner_text=True)
    assert table.readings() == before
    dodge = table.dialog.get_by_role("button", name="Dodge").first
    fail_once(table)
    dodge.click()
    expect(table.dialog.get_by_role("alert")).to_have_text("The service failed.")
    dodge.click()
    table.settle()


@pytest.mark.parametrize("system", ["shattered-wilds", "3d6"])
def test_a_fight_is_played_to_its_end(open_panel, system):
    table = open_panel(duel(system, ann={"speed_bank": 10} if system == "3d6" else {}))
    table.press("Roll Initiative")
    survive_an_error_and_undo(table)

    dodged = False
    for _ in range(MOST_MOVES):
        if table.dialog.count() and not dodged:
            dodge_after_a_reload_and_an_error(table)
            dodged = True
        elif table.dialog.count():
            table.dialog.locator(".answers button").first.click()
            table.settle()
        elif "Last standing" in table.turn.inner_text():
            break
        elif table.commit.is_enabled():
            table.act()
        else:
            table.press("End turn")

    expect(table.turn).to_contain_text("Last standing")
    fallen = table.page.locator(".card.down")
    expect(fallen).to_have_count(1)
    expect(fallen).to_contain_text("Unconscious" if system == "3d6" else "Incapacitated")
    table.press("End encounter")
    expect(table.turn).to_contain_text("No encounter")

    ending, saved = table.readings(), table.exported()
    commands = [entry["action"]["request"]["commands"][0] for entry in saved["log"]]
    assert any(c.get("choices", {}).get("ann", {}).get("defense") == "dodge" for c in commands)
    table.reload()
    assert table.readings() == ending
    expect(table.entries).to_have_count(len(commands))


def test_a_newcomer_is_one_click_from_the_first_roll_of_either_game(open_panel):
    table = open_panel()
    for game, name in [("Shattered Wilds", "Wren"), ("3d6", "Ada")]:
        table.press(game)
        expect(table.cards).to_have_count(10)
        table.press("Roll Initiative")
        expect(table.entries).to_contain_text([f"{name} rolls Initiative"])
        ranks = [int(rank) for rank in table.page.locator(".rank").all_inner_texts()]
        assert ranks == sorted(ranks, reverse=True)
        expect(table.cards.first).to_have_attribute("aria-current", "true")
    table.press("Shattered Wilds")
    expect(table.entries).to_contain_text(["Wren rolls Initiative"])
