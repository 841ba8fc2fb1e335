"""The battle map: moving, aiming, painting and placing, by mouse, finger and keyboard."""

import pytest
from playwright.sync_api import expect

from tests.panel.map_page import MapPage, on_a_map
from tests.panel.panel_page import HOSTILE_NAMES, WILDS, duel

WALKER = {"movement": 3}
CASTER = {"stats": {"int": 4}, "primary": "int", "feats": ["arcane_casting"]}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def test_a_drag_shows_its_path_cost_and_provocation_and_moves_on_the_drop(open_map):
    ground = {"terrain": {"difficult": [[0, 2]], "solid": [[0, 3], [1, 1]]}}
    panel, board = open_map(on_a_map(ann=WALKER, **ground))
    board.hold([1, 2], [-1, 2])
    expect(board.status).to_have_text("Stride to A3: 3 Movement, 1 AP. Provokes Bo.")
    expect(board.region.locator(".token-note")).to_have_text("Provoked")
    route = board.region.locator(".route")
    expect(route).to_have_attribute("d", "M2.000,1.732L1.000,1.732L0.000,1.732")
    assert board.places()["ann"] == [1, 2]
    board.drop()
    assert board.places()["ann"] == [-1, 2]
    panel.expect_points("Ann", "AP", "3/4")

    board.hold([-1, 2], [6, 2])
    expect(board.status).to_contain_text("is 7 away")
    panel.key("Escape")
    board.drop()
    board.drag([2, 2], [3, 2])
    expect(board.status).to_contain_text("Bo is not acting")
    expect(panel.entries).to_have_count(1)
    panel.press("Undo")
    assert board.places() == {"ann": [1, 2], "bo": [2, 2]}


def test_the_chosen_move_takes_its_cell_from_the_map(open_map):
    panel, board = open_map(on_a_map(ann=WALKER))
    panel.pick_action("Run")
    assert not {"Hexes", "To 1"} & panel.labels()
    board.click([5, 4])
    expect(panel.action_form).to_contain_text("To H5")
    panel.act()
    assert board.places()["ann"] == [5, 4]
    expect(panel.latest).to_contain_text("Ann: Run")


def test_a_click_on_a_foe_targets_it_and_shows_range_cover_and_flank(open_map):
    cy = {"id": "cy", "name": "Cy", "side": "party", "at": [3, 2], "equipment": ["bow"]}
    di = {"id": "di", "name": "Di", "side": "foes", "at": [7, 2]}
    panel, board = open_map(on_a_map(cy, di, terrain={"low": [[5, 2]]}))
    expect(board.status).to_have_text("Strike: Bo is 1 hex away. Cy is placed to Flank.")
    expect(board.region.locator(".token-note")).to_have_text("Flank")
    board.click([7, 2])
    expect(panel.commit).to_have_text("Strike → Di")
    expect(board.status).to_contain_text("Di is 6 away")
    panel.press("End turn")
    panel.press("End turn")
    board.click([7, 2])
    expect(board.status).to_contain_text("Di is 4 hexes away. Di has lesser cover")


def test_painting_is_undone_stroke_by_stroke_and_reaches_a_second_tab(open_map):
    panel, board = open_map(on_a_map(grid="square", ann=WALKER))
    other = MapPage(panel.second_tab(), "square")
    panel.page.bring_to_front()
    board.drag([1, 2], [1, 3])
    board.take("Wall")
    board.drag([0.5, 2.5], [2.5, 2.5])
    walls = [[[1, 2], [1, 3]], [[2, 2], [2, 3]]]
    assert board.state()["map"]["walls"] == walls
    board.take("Terrain")
    panel.press("Water")
    board.drag([5, 0], [7, 0])
    panel.press("Solid")
    board.click([2, 2])
    expect(panel.alert).to_contain_text("Bo cannot be at C3: it is solid")
    board.take("Erase")
    board.click([6, 0])
    assert board.state()["map"]["terrain"] == {"water": [[5, 0], [7, 0]]}
    water = board.picture.locator(".terrain.water").get_attribute("d")
    expect(other.picture.locator(".terrain.water")).to_have_attribute("d", water)

    panel.reload()
    panel.undo(3)
    if panel.dialog.count():
        panel.dialog.locator("button.primary").click()
        panel.settle()
    assert "terrain" not in board.state()["map"]
    panel.undo(1)
    assert (board.places()["ann"], board.state()["map"]["walls"]) == ([1, 2], walls)


def test_a_zone_is_laid_and_removed(open_map):
    panel, board = open_map(on_a_map())
    board.take("Zone")
    board.drag([4, 4], [6, 4])
    board.click([6, 4])
    panel.choose("Kind of zone", "Noxious gas")
    panel.fill({"Rounds": 2})
    panel.press("Add a zone of 2 cells")
    [zone] = board.state()["map"]["zones"]
    assert (zone["kind"], zone["cells"], zone["turns"]) == ("noxious_gas", [[4, 4], [5, 4]], 2)
    panel.press("Remove: Noxious gas, 2 cells, 2 rounds left")
    expect(board.picture.locator(".zone")).to_have_count(0)


def test_a_spells_area_is_picked_on_the_map(open_map):
    panel, board = open_map(on_a_map(ann=CASTER, bo={"at": [4, 2]}))

    def cast():
        panel.act()
        command = panel.exported()["log"][-1]["steps"][0]["command"]
        return command["area"], command.get("target")

    panel.pick_action("Conjure Debris")
    board.drag([1, 2], [0, 2])
    assert board.places()["ann"] == [0, 2]
    panel.pick_action("Conjure Debris")
    # Bo's cell is suggested. A stroke elsewhere takes its place, and a click on Bo adds it.
    board.click([2, 2])
    expect(panel.action_form).to_contain_text("Area: 1 cell")
    panel.press("Clear the area")
    board.click([4, 2])
    board.drag([2, 2], [3, 2])
    assert cast() == ([[4, 2], [2, 2], [3, 2]], None)
    expect(panel.commit).to_have_text("Strike → Bo")
    panel.press("Undo")
    panel.pick_action("Blinding Light")
    board.click([3, 3])
    board.click([2, 3])
    assert cast() == ([[2, 3]], None)


@pytest.mark.parametrize(("system", "grid"), [(WILDS, "Hex"), ("3d6", "Square")])
def test_a_map_is_added_and_taken_away(open_panel, system, grid):
    panel = open_panel(duel(system, bo={"size": "huge"} if system == WILDS else {}))
    board = MapPage(panel, grid.lower())
    expect(board.region).to_have_count(0)
    panel.press("Add a map")
    panel.choose("Grid", grid)
    panel.submit("Add the map")
    expect(board.tokens).to_have_count(2)
    board.drag(board.places()["ann"], [2, 1])
    placed = board.places()
    assert placed["ann"] == [2, 1]

    panel.press("Map…")
    panel.fill({"Columns": 4})
    panel.press("Resize")
    expect(panel.dialog.get_by_role("alert")).to_contain_text("off the edge")
    panel.submit("Take the map away")
    expect(board.region).to_have_count(0)
    assert board.places() == {"ann": None, "bo": None}
    panel.press("Undo")
    assert board.places() == placed


def test_tokens_are_placed_taken_off_and_lined_up_with_their_names_as_text(open_map):
    others = [{"id": name, "name": name, "side": "foes"} for name in HOSTILE_NAMES]
    panel, board = open_map(on_a_map(*others))
    board.take("Place")
    board.click([5, 5])
    assert board.places()[HOSTILE_NAMES[0]] == [5, 5]
    expect(board.tokens.locator("title").last).to_have_text(HOSTILE_NAMES[0])
    board.click([2, 2])
    panel.press("Take off the map")
    assert board.places()["bo"] is None
    panel.press("Line them up")
    # The page is not yet busy while it asks for the tokens' shapes.
    expect(panel.button("Line them up")).to_have_count(0)
    panel.settle()
    assert len({tuple(at) for at in board.places().values()}) == 7
    expect(board.region.locator("img")).to_have_count(0)


def test_the_keyboard_moves_targets_and_draws_a_wall(open_map):
    di = {"id": "di", "name": "Di", "side": "foes", "at": [3, 2]}
    panel, board = open_map(on_a_map(di, ann=WALKER))

    def keys(names):
        for name in names.split():
            panel.key(name)

    keys("m ArrowRight ArrowRight Enter")
    expect(panel.commit).to_have_text("Strike → Di")
    keys("ArrowLeft ArrowLeft ArrowLeft Enter")
    assert board.places()["ann"] == [1, 2]
    keys("Enter")
    assert board.places()["ann"] == [0, 2]
    board.take("Wall")
    keys("m Enter ArrowRight Enter")
    assert board.state()["map"]["walls"] == [[[0, 2], [1, 2]]]


def test_a_finger_drags_taps_and_paints(open_map):
    panel, board = open_map(on_a_map(ann=WALKER), **PHONE)
    board.swipe([1, 2], [0, 4])
    assert board.places()["ann"] == [0, 4]
    board.tap([2, 4])
    expect(board.status).to_have_text("Stride to E5: 2 Movement, 1 AP. Provokes nobody.")
    panel.button("Stride here").tap()
    panel.settle()
    assert board.places()["ann"] == [2, 4]
    board.take("Terrain")
    board.swipe([5, 1], [5, 4])
    assert board.state()["map"]["terrain"] == {"difficult": [[5, 1], [5, 2], [5, 3], [5, 4]]}
    assert panel.page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_first_example_is_on_a_map(open_panel):
    expect(MapPage(open_panel()).tokens).to_have_count(10)
