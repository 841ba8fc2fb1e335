"""A Universal VTT file's picture: under its own map and no other, and never sent."""

import base64
import json
import struct
import zlib

from playwright.sync_api import expect

from tests.map_import.maps import uvtt
from tests.panel.map_page import MapPage, on_a_map

STORED = """() => new Promise((resolve) => {
    indexedDB.open("rulekeeper.panel").onsuccess = ({target: {result: database}}) => {
        const request = database.transaction("pictures").objectStore("pictures").getAllKeys();
        request.onsuccess = () => resolve(request.result);
        database.close();
    };
})"""
PIXELS_ACROSS = """async (shape) => {
    const image = new Image();
    await new Promise((onload) => Object.assign(image, {onload, src: shape.href.baseVal}));
    return image.naturalWidth;
}"""


def png(width):
    """One row of black, in base64. Its width tells it from the others."""
    header = struct.pack(">IIBBBBB", width, 1, 8, 0, 0, 0, 0)
    chunks = [b"IHDR" + header, b"IDAT" + zlib.compress(bytes(width + 1)), b"IEND"]
    framed = [struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks]
    return base64.b64encode(b"\x89PNG\r\n\x1a\n" + b"".join(framed)).decode()


def offer_room(panel, image, name="room.uvtt"):
    room = uvtt([(47, 41), (47, 42)], size=(3.25, 2), origin=(46, 41), image=image)
    panel.offer_file(room, name)
    expect(panel.page.get_by_text(f"Imported {name}.")).to_be_visible()
    panel.settle()


def shown(panel):
    panel.settle()
    return [one.evaluate(PIXELS_ACROSS) for one in panel.page.locator("image").all()]


def test_a_picture_follows_its_map_and_no_other(open_map):
    panel, _ = open_map(on_a_map(), viewport={"width": 1366, "height": 768})
    sent = []
    panel.page.on("request", lambda request: sent.append(request.post_data or ""))
    offer_room(panel, png(7))
    place = [
        panel.page.locator("image").get_attribute(key) for key in ("x", "y", "width", "height")
    ]
    assert place == ["-0.5", "-0.5", "3.25", "2"]
    offer_room(panel, png(9), "same walls.uvtt")
    assert shown(panel) == [9]
    offer_room(panel, "bm8gcGljdHVyZQ==", "damaged.uvtt")
    expect(panel.page.get_by_text("Its picture is damaged")).to_be_visible()
    assert shown(panel) == []
    panel.reload()
    panel.press("Undo")
    assert shown(panel) == [9]
    panel.press("Map…")
    panel.fill({"Columns": "6"})
    panel.submit("Resize")
    assert panel.page.locator("image").get_attribute("width") == "3.25"
    assert shown(panel.second_tab()) == [9]
    assert not any(png(7) in body or png(9) in body for body in sent)

    saved = panel.exported()
    assert [one["image"] for one in saved["pictures"].values()].count(png(7)) == 1
    panel.import_file({"system": saved["system"], "state": on_a_map()["state"]})
    assert shown(panel) == []
    # The older one is spared for some minutes, in case another tab is about to use it.
    panel.page.evaluate("() => { const later = Date.now() + 6e5; Date.now = () => later; }")
    panel.import_file({"system": saved["system"], "state": on_a_map()["state"]})
    panel.page.evaluate(f"async () => {{ while ((await ({STORED})()).length); }}")

    panel.import_file({**saved, "pictures": None})
    expect(MapPage(panel).region).to_contain_text("picture is not in this browser")
    panel.offer_file({**saved, "pictures": {"x": {"image": "?", "width": 1, "height": 1}}})
    expect(panel.alert).to_contain_text('The picture "x" of its "pictures" is damaged')
    panel.import_file(json.dumps(saved).encode())
    assert shown(panel) == [9]
    panel.reload()
    panel.press("Undo")
    panel.press("Undo")
    assert shown(panel) == [7]
