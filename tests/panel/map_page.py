"""The battle map as a GM uses it: by its cells, with a mouse or a finger."""

import math

from tests.panel.panel_page import WILDS, duel, in_encounter

BOUNDS = {"columns": [0, 9], "rows": [0, 6]}


def on_a_map(*others, system=WILDS, ann=None, bo=None, started=True, **ground):
    """Ann at [1, 2] and Bo next to her at [2, 2]. Nobody is asked for a reaction."""
    ann = {"at": [1, 2], "reactions": "never", **(ann or {})}
    fight = in_encounter(
        duel(system, ann, {"at": [2, 2], "reactions": "never", **(bo or {})}), *others
    )
    state = {**fight["state"], "map": {"grid": "hex", "bounds": BOUNDS, **ground}}
    return {**fight, "state": state if started else {**state, "encounter": None}}


class MapPage:
    def __init__(self, panel, grid="hex"):
        self.panel, self.page, self.grid = panel, panel.page, grid
        self.region = panel.page.get_by_role("region", name="Map", exact=True)
        self.picture = self.region.get_by_role("application")
        self.status = self.region.get_by_role("status")
        self.tokens = self.region.locator(".token:not(.ghost)")

    def point(self, cell):
        """On the screen. A cell's coordinates may have fractions."""
        q, r = cell
        centre = [q + r / 2, r * math.sqrt(3) / 2] if self.grid == "hex" else [q, r]
        self.picture.scroll_into_view_if_needed()
        return self.picture.evaluate(
            """(svg, [x, y]) => {
                const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
                return [point.x, point.y];
            }""",
            centre,
        )

    def click(self, cell):
        self.page.mouse.click(*self.point(cell))
        self.panel.settle()

    def tap(self, cell):
        self.page.touchscreen.tap(*self.point(cell))
        self.panel.settle()

    def hold(self, first, *rest):
        self.page.mouse.move(*self.point(first))
        self.page.mouse.down()
        for cell in rest:
            self.page.mouse.move(*self.point(cell))
        self.panel.settle()

    def drop(self):
        self.page.mouse.up()
        self.panel.settle()

    def drag(self, *cells):
        self.hold(*cells)
        self.drop()

    def swipe(self, start, end):
        session = self.page.context.new_cdp_session(self.page)
        (x0, y0), (x1, y1) = self.point(start), self.point(end)
        for step in range(5):
            at = {"x": x0 + (x1 - x0) * step / 4, "y": y0 + (y1 - y0) * step / 4}
            kind = "touchMove" if step else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [at]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.panel.settle()

    def take(self, tool):
        self.region.get_by_role("button", name=tool, exact=True).click()

    def state(self):
        stored = self.page.evaluate(
            """() => JSON.parse(localStorage[
                `rulekeeper.panel.fight.${localStorage["rulekeeper.panel.system"]}`])"""
        )
        return stored["state"]

    def places(self):
        return {one["id"]: one.get("at") for one in self.state()["combatants"]}
