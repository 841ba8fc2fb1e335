"""What the map shows before it is played, and what it does with a quick or a winding hand."""

import pytest
from playwright.sync_api import expect

from tests.panel.map_page import on_a_map
from tests.panel.panel_page import WILDS
from tests.panel.test_abilities import dragon_first
from tests.panel.test_map import PHONE, WALKER

KNIGHT = {"id": "Knight", "template": "knight", "side": "party", "at": [7, 4]}


def count_cells(board, selector):
    return board.picture.locator(selector).get_attribute("d").count("Z")


def last_command(panel):
    return panel.exported()["log"][-1]["steps"][0]["command"]


@pytest.mark.parametrize(("system", "grid"), [(WILDS, "hex"), ("3d6", "square")])
def test_a_cone_is_aimed_on_the_map_and_put_down_once_it_is_played(open_map, system, grid):
    panel, board = open_map(dragon_first(on_a_map(system=system, grid=grid)))
    panel.pick_action("Dragon Breath")
    expect(board.status).to_contain_text("catches Ann, Bo")
    board.click([8, 2])
    expect(board.status).to_contain_text("Nobody is in the area")
    assert count_cells(board, ".area .inside") > 0
    expect(board.picture.locator(".targeted")).to_have_count(0)
    board.click([3, 2])
    expect(panel.action_form).to_contain_text("Aimed at E3" if grid == "hex" else "Aimed at D3")
    expect(board.picture.locator(".targeted")).to_have_count(2)
    panel.act()
    assert last_command(panel)["toward"] == [3, 2]
    expect(board.picture.locator(".area")).to_have_count(0)
    expect(panel.commit).not_to_contain_text("Dragon Breath")


def test_an_aura_is_drawn_an_ally_is_picked_and_a_charge_is_put_down(open_map):
    panel, board = open_map(
        on_a_map(
            {"id": "Cy", "side": "party", "at": [0, 6]},
            KNIGHT,
            grid="square",
            ann=WALKER,
            bo={"at": [5, 2]},
        )
    )
    assert count_cells(board, ".aura .inside") == 25
    board.hold([9, 6])
    expect(board.region).to_contain_text("s aura: Emboldened")
    board.drop()
    panel.pick_action("Inspire")
    board.click([0, 6])
    expect(panel.commit).to_have_text("Inspire → Cy")
    board.click([7, 4])
    expect(panel.commit).to_contain_text("Inspire → Knight")
    panel.pick_action("Charge")
    panel.act()
    board.drag([4, 2], [4, 1])
    assert last_command(panel)["type"] == "stride"


def test_a_drag_goes_the_way_that_it_was_traced(open_map):
    ground = {"walls": [[[3, 3], [3, 4]]], "terrain": {"difficult": [[2, 2]]}}
    panel, board = open_map(
        on_a_map(grid="square", ann={"movement": 6}, bo={"at": [9, 6]}, **ground)
    )
    board.hold([1, 2], [1, 0], [1, 1], [2, 0], [3, 1], [3, 2])
    expect(board.status).to_contain_text("Stride to D3: 4 Movement")
    board.drop()
    assert last_command(panel)["path"] == [[1, 1], [2, 0], [3, 1], [3, 2]]

    # A straight drag only says where to, so it goes round the difficult cell.
    board.hold([3, 2], [1, 2])
    expect(board.status).to_contain_text("2 Movement")
    panel.key("Escape")
    board.drop()

    board.drag([3, 2], [3, 4], [5, 4])
    assert board.places()["ann"] == [3, 2]
    expect(board.status).to_contain_text("A wall stops Ann entering D5. The best way to F5: 2")
    panel.press("Stride here")
    assert board.places()["ann"] == [5, 4]


def test_strokes_that_outrun_the_link_are_all_played_in_order(open_map):
    panel, board = open_map(on_a_map(grid="square"))
    held = []
    panel.page.route("**/play", lambda route: held.append(route))
    board.take("Terrain")
    for brush, cell in [("Water", [5, 0]), ("Solid", [2, 2]), ("Water", [6, 0]), ("Water", [5, 0])]:
        panel.button(brush).click()
        panel.page.mouse.click(*board.point(cell))
    board.take("Wall")
    panel.button("Door").click()
    for side in ([7, 3.45], [8, 3.45]):
        panel.page.mouse.click(*board.point(side))
    assert count_cells(board, ".picked") == 4
    panel.page.unroute("**/play")
    panel.settle()
    ground = board.state()["map"]
    assert ground["terrain"] == {"water": [[6, 0]]}
    assert [door["id"] for door in ground["doors"]] == ["door1", "door2"]
    expect(panel.alert).to_contain_text("Bo cannot be at C3")


def test_advice_is_shown_when_pointed_at_or_focused_and_the_cursor_follows_the_turn(open_map):
    panel, board = open_map(on_a_map(grid="square", bo={"at": [9, 2]}))
    route = board.picture.locator(".route")
    panel.press("Advice")
    best = panel.page.locator(".advice li button").first
    best.hover()
    expect(board.status).to_contain_text("Movement")
    drawn = route.get_attribute("d")
    panel.page.mouse.move(0, 0)
    expect(route).to_have_count(0)
    best.focus()
    expect(route).to_have_attribute("d", drawn)
    panel.key("Enter")
    x, y = board.places()["ann"]
    assert drawn.endswith(f"L{x:.3f},{y:.3f}")
    expect(route).to_have_count(0)

    for key in ("m", "ArrowDown", "n"):
        panel.key(key)
    expect(board.region.locator(".pointed-cell")).to_contain_text("Bo")


def test_a_finger_sees_advice_before_it_is_played_and_acts_from_the_map(open_map):
    panel, board = open_map(on_a_map(ann={"movement": 5}, bo={"at": [6, 2]}), **PHONE)
    panel.button("Advice").tap()
    panel.page.locator(".advice li button").first.tap()
    expect(board.picture.locator(".route")).to_have_count(1)
    expect(panel.button("Play this advice")).to_be_in_viewport()
    expect(panel.entries).to_have_count(0)
    panel.button("Play this advice").tap()
    panel.settle()
    assert board.places()["ann"] != [1, 2]
    board.region.get_by_role("button", name="Strike → Bo").tap()
    panel.settle()
    expect(panel.latest).to_contain_text("Ann: Strike")
