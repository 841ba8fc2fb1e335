"""Doors and the other sides of cells, elevation, and the 3d6 game's move."""

import pytest
from playwright.sync_api import expect

from tests.map_import.maps import sides
from tests.panel.map_page import on_a_map
from tests.panel.panel_page import WILDS

NEAR = {"id": "near", "sides": [[[1, 2], [1, 3]]]}
ALSO_NEAR = {"id": "west", "sides": [[[0, 2], [1, 2]]]}
FAR = {"id": "far", "sides": [[[6, 2], [7, 2]]]}


def open_doors(board):
    return [door["id"] for door in board.state()["map"]["doors"] if door["open"]]


def test_each_kind_of_side_replaces_the_last_and_is_erased(open_map):
    panel, board = open_map(on_a_map(grid="square"))
    pairs = [[[x, 4], [x, 5]] for x in range(5)]
    board.take("Wall")
    board.drag([-0.45, 4.5], [4.5, 4.5])
    panel.press("Door")
    board.drag([0.5, 4.5], [3.5, 4.5])
    for x, kind in ((3, "Window"), (4, "Curtain"), (0, "Terrain wall")):
        panel.press(kind)
        board.click([x, 4.4])
    ground = board.state()["map"]
    assert "walls" not in ground
    (door,) = ground["doors"]
    assert (door["id"], sides(door["sides"])) == ("door1", sides(pairs[1:3]))
    drawn = [ground[kind] for kind in ("windows", "curtains", "terrain_walls")]
    assert drawn == [[pairs[3]], [pairs[4]], [pairs[0]]]
    board.click([0, 4.4])
    board.take("Erase")
    board.drag([2, 4], [4, 4])
    assert board.state()["map"].keys() == {"grid", "bounds"}


def test_a_click_on_a_door_is_the_action_of_whoever_is_beside_it_or_else_the_gms(open_map):
    panel, board = open_map(on_a_map(grid="square", doors=[NEAR, FAR], bo={"at": [9, 6]}))
    board.click([6.5, 2])
    assert open_doors(board) == ["far"]
    expect(board.picture.locator(".door.open")).to_have_count(1)
    panel.expect_points("Ann", "AP", "4/4")
    board.click([1, 2.55])
    assert open_doors(board) == ["near", "far"]
    panel.expect_points("Ann", "AP", "3/4")
    board.click([6.5, 2])
    panel.press("Undo")
    assert open_doors(board) == ["near", "far"]

    board.click([1, 3])
    panel.press("Lock near")
    board.click([1, 2.55])
    expect(panel.alert).to_contain_text("locked")
    expect(board.picture.locator(".door.locked")).to_have_count(1)


@pytest.mark.parametrize("system", [WILDS, "3d6"])
def test_each_door_beside_the_actor_has_its_own_action(open_map, system):
    panel, board = open_map(on_a_map(system=system, grid="square", doors=[NEAR, ALSO_NEAR]))
    panel.pick_action("Open west")
    panel.act()
    assert open_doors(board) == ["west"]


def test_elevation_is_set_and_shown_and_whoever_is_beneath_can_be_picked(open_map):
    panel, board = open_map(on_a_map(grid="square"))
    board.take("Place")
    board.click([2, 2])
    panel.fill({"Elevation": 5})
    panel.press("Set")
    expect(board.tokens.locator(".elevation")).to_have_text("↑5")
    expect(panel.card("Bo")).to_contain_text("Elevation 5")
    board.drag([2, 2], [1, 2])
    assert board.places() == {"ann": [1, 2], "bo": [1, 2]}
    board.drag([0.8, 2.2], [4, 4])
    assert board.places() == {"ann": [4, 4], "bo": [1, 2]}


def test_a_drag_is_a_move_in_the_3d6_game(open_map):
    panel, board = open_map(on_a_map(system="3d6", grid="square", bo={"at": [9, 6]}))
    board.hold([1, 2], [3, 2])
    expect(board.status).to_have_text("Move to D3: 2 Movement, free.")
    expect(board.region.locator(".route")).to_have_count(1)
    board.drop()
    assert board.places()["ann"] == [3, 2]
    expect(panel.latest).to_contain_text("Ann: Move")
    board.drag([9, 6], [8, 6])
    expect(board.status).to_contain_text("Bo is not acting")
