"""Maps from files and drawings, and maps that are compact or too large to draw whole."""

import json

from playwright.sync_api import expect

from tests.map_import.maps import uvtt
from tests.panel.map_page import MapPage, on_a_map
from tests.panel.panel_page import WILDS, duel
from tests.panel.test_map import PHONE

TOMB = uvtt([(1, 0), (1, 1)], size=(3, 2), doors=[[(1, 1), (1, 2)]], image="A" * 3_000_000)
DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    const event = new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true});
    return document.body.dispatchEvent(event);
}"""


def test_a_file_is_imported_as_it_was_saved_and_undone(open_map):
    panel, board = open_map(on_a_map())
    panel.offer_file(b"\xef\xbb\xbf" + json.dumps(TOMB).encode(), "Tomb.DD2VTT")
    expect(panel.page.get_by_text("Imported Tomb.DD2VTT.")).to_be_visible()
    assert panel.questions == ["Replace the map with Tomb.DD2VTT? Everyone is taken off it."]
    assert board.state()["map"]["walls"] == [[[0, 0], [1, 0]]]
    expect(board.picture.locator(".door")).to_have_count(1)
    expect(board.picture.locator(".edge-names text")).to_have_text(["A", "B", "C", "1", "2"])
    panel.press("Undo")
    assert (board.state()["map"]["grid"], board.places()["ann"]) == ("hex", [1, 2])

    panel.offer_file(json.dumps(TOMB).encode()[:500], "cut.uvtt")
    expect(panel.alert).to_contain_text("cut.uvtt was not imported. It is cut short")


def test_a_dropped_drawing_is_shown_for_mending_and_its_places_are_named(open_panel):
    panel = open_panel(duel("3d6"))
    browser_opens_it = panel.page.evaluate(DROP, ["room.txt", "A.|\r\n.+B"])
    assert not browser_opens_it
    panel.press("Use the drawing")
    expect(panel.dialog.get_by_role("alert")).to_contain_text("'|' at line 1, column 3")
    panel.fill({"Drawing": "A.#\n.+B"})
    panel.choose("Grid", "Hex")
    panel.submit("Use the drawing")
    expect(panel.page.get_by_text("A is at A1. B is at C2.")).to_be_visible()
    board = MapPage(panel)
    assert board.state()["map"]["grid"] == "hex"
    board.take("Place")
    board.click([0, 0])
    expect(board.picture.locator(".place-name")).to_have_text(["A", "B"])


def test_a_compact_map_is_drawn_painted_and_lined_up_on_as_a_listed_one(open_map):
    rock = ["#" * 10] * 2 + ["#..#######"] + ["#" * 10] * 3 + ["#########."]
    compact = {"solid": rock, "windows": ["", "", ".1"]}
    panel, board = open_map(on_a_map({"id": "cy"}, grid="square", compact=compact))
    assert board.picture.locator(".terrain.solid").get_attribute("d").count("Z") == 67
    expect(board.picture.locator(".windows")).to_have_attribute("d", "M1.500,2.500L1.500,1.500")
    panel.press("Line them up")
    expect(board.tokens).to_have_count(3)
    assert board.places()["cy"] == [9, 6]
    board.take("Erase")
    board.click([0, 0])
    assert board.state()["map"]["compact"]["solid"][0] == "." + "#" * 9
    assert board.picture.locator(".terrain.solid").get_attribute("d").count("Z") == 66


def test_newcomers_are_lined_up_indoors_and_a_finger_gets_cells_that_it_can_hit(open_panel):
    panel = open_panel(duel(WILDS, bo={"size": "large"}), **PHONE)
    outline = [(20, 2), (26, 2), (26, 4), (20, 4), (20, 2)]
    hut = uvtt(outline, [(23, 2), (23, 3)], size=(48, 9), doors=[[(23, 3), (23, 4)]])
    panel.page.evaluate(DROP, ["hut.uvtt", json.dumps(hut)])
    panel.press("Line them up")
    board = MapPage(panel, "square")
    expect(board.tokens).to_have_count(2)
    assert all(20 <= x < 26 and 2 <= y < 4 for x, y in board.places().values())
    assert board.point([21, 2])[0] - board.point([20, 2])[0] > 20


def test_the_far_end_of_a_wide_map_can_be_reached(open_map):
    bounds = {"columns": [0, 79], "rows": [0, 5]}
    panel, board = open_map(on_a_map(grid="square", bounds=bounds, started=False))
    expect(panel.button("Show more to the south")).to_have_count(0)
    panel.press("Show more to the east")
    expect(panel.button("Show more to the east")).to_be_disabled()
    board.hold([79, 1])
    expect(board.region.locator(".pointed-cell")).to_have_text("CB2")
    board.drop()
    panel.press("Put Ann here")
    assert board.places()["ann"] == [79, 1]
