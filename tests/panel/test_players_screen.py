"""The players' screen follows the fight, and is sent nothing that the party has not seen."""

import json

from playwright.sync_api import expect

from tests.panel.map_page import on_a_map
from tests.panel.panel_page import HOSTILE_NAMES, SHEETS, WILDS, duel
from tests.panel.test_map_pictures import offer_room, png

BUTTON = "Players\u2019 screen"
OVERHEAR = """() => {
    window.heard = [];
    window.ear = new BroadcastChannel("rulekeeper.players");
    ear.onmessage = ({data}) => heard.push(data);
}"""
IS_PAINTED = """async ([x, y]) => {
    const {blob, ...place} = heard.findLast(({table}) => table).table.picture;
    const bitmap = await createImageBitmap(blob);
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    const across = (x - place.x) / place.width, down = (y - place.y) / place.height;
    return context.getImageData(across * bitmap.width, down * bitmap.height, 1, 1).data[3] > 0;
}"""
ROOMS = {
    "grid": "square",
    "bounds": {"columns": [0, 5], "rows": [0, 0]},
    "doors": [{"id": "oak", "sides": [[[1, 0], [2, 0]]]}],
    "walls": [[[3, 0], [4, 0]]],
    "terrain": {"water": [[5, 0]]},
}


class Screen:
    def __init__(self, panel):
        self.panel = panel
        panel.page.evaluate(OVERHEAR)
        with panel.page.context.expect_page() as opened:
            self.control("Open the screen")
        self.page = opened.value
        self.title = self.page.get_by_role("heading")
        self.names = self.page.get_by_role("list", name="Turn order").locator("p > b")
        self.log = self.page.get_by_role("list", name="What has happened").get_by_role("listitem")

    def control(self, verb):
        self.panel.page.get_by_role("button", name=BUTTON).click()
        self.panel.press(verb)

    def expect_cells(self, in_sight, remembered):
        for kind, count in (("ground", in_sight + remembered), ("remembered", remembered)):
            self.page.wait_for_function(
                "([kind, count]) => document.querySelector(kind)?.getAttribute('d')"
                ".split('Z').length === count + 1",
                arg=[f".{kind}", count],
            )

    def all_that_was_sent(self):
        return json.dumps(self.panel.page.evaluate("heard"))


def foe(name, column, **fields):
    sheet = {"side": "foes", "at": [column, 0], **SHEETS[WILDS], **fields}
    return {"id": name.lower(), "name": name, **sheet}


def test_the_screen_shows_what_the_party_has_seen_and_is_sent_nothing_else(open_map):
    bo = {"at": [3, 0], "hidden": True, "max_vp": 77, "vp": 77}
    others = foe("Shade", 2, withheld=True), foe("Ghoul", 4)
    panel, board = open_map(on_a_map(*others, ann={"at": [1, 0]}, bo=bo, started=False, **ROOMS))
    screen = Screen(panel)
    panel.press("Roll Initiative")
    expect(screen.title).to_contain_text("Ann")
    panel.damage("Bo", 1)
    panel.damage("Ghoul", 1)
    panel.damage("Ann", 1)
    expect(screen.log.first).to_contain_text("Ann: VP 5 to 4")
    screen.expect_cells(2, 0)
    assert "Bo" not in screen.all_that_was_sent()

    board.click((1.5, 0))
    panel.damage("Bo", 2)

    expect(screen.log.first).to_contain_text("Bo: loses VP")
    expect(screen.names).to_have_count(2)
    screen.expect_cells(4, 0)
    panel.press("Undo")
    expect(screen.log.first).to_contain_text("Ann opens the door")
    panel.press("Undo")
    expect(screen.names).to_have_text(["Ann"])
    screen.expect_cells(2, 2)
    sent = screen.all_that_was_sent()
    assert not any(word in sent.lower() for word in ("shade", "ghoul", "water", "76", "panel"))

    panel.reload()
    screen.page.reload()
    screen.expect_cells(2, 2)
    screen.control("Forget what they explored")
    screen.expect_cells(2, 0)


def test_a_pause_keeps_the_gms_work_from_the_screen(open_panel):
    panel = open_panel(duel("3d6", ann={"name": HOSTILE_NAMES[0]}))
    screen = Screen(panel)
    expect(screen.names).to_have_text([HOSTILE_NAMES[0], "Bo"])
    screen.control("Pause")
    expect(screen.title).to_have_text("Waiting for the GM")
    panel.press("Add foes")
    panel.press("One Troll more")
    panel.submit("Add to the fight")
    panel.press("Troll")
    panel.press("Remove")
    panel.press("Roll Initiative")
    expect(screen.title).to_contain_text("Round 1")
    assert "troll" not in screen.all_that_was_sent().lower()

    panel.press("Shattered Wilds")
    expect(screen.title).to_have_text("Waiting for the GM")
    expect(panel.button(f"{BUTTON} (paused)")).to_be_visible()
    screen.page.close(run_before_unload=True)
    expect(panel.button(BUTTON)).to_be_visible()


def test_a_new_map_waits_and_only_its_explored_cells_are_cut_from_the_picture(open_map):
    panel, board = open_map(duel(WILDS))
    screen = Screen(panel)
    expect(screen.names).to_have_count(2)
    # Its wall parts the first column from the second in the top row alone.
    offer_room(panel, png(7))
    expect(screen.title).to_have_text("Waiting for the GM")
    panel.press("Undo")
    expect(screen.names).to_have_count(2)
    panel.press("Redo")
    expect(screen.title).to_have_text("Waiting for the GM")
    board.grid = "square"
    board.take("Wall")
    board.drag((0.5, 0.5), (0.5, 1.5))
    board.take("Place")
    board.click((0, 1))
    screen.control("Resume")
    expect(screen.page.locator("image")).to_have_count(1)
    assert [panel.page.evaluate(IS_PAINTED, [x, 1]) for x in (0, 0.56)] == [True, False]


def test_the_gm_is_told_when_the_screen_is_behind(open_panel):
    panel = open_panel(duel(WILDS))
    screen = Screen(panel)
    expect(screen.names).to_have_count(2)
    panel.page.route("**/view", lambda route: route.abort())
    panel.press("Roll Initiative")
    expect(panel.button(f"{BUTTON} (behind)")).to_be_visible()
    panel.page.unroute("**/view")
    screen.control("Try again")
    expect(screen.title).to_contain_text("Round 1")
