"""Lays out the fake's scene in pixels, as a GM would. Nothing here knows the service's cells."""

from itertools import pairwise
from math import cos, radians, sin, sqrt

SIZE = 100
SQUARE, ODD_ROWS, EVEN_ROWS, ODD_COLUMNS, EVEN_COLUMNS = range(1, 6)
HEXES = [ODD_ROWS, EVEN_ROWS, ODD_COLUMNS, EVEN_COLUMNS]

# What each of Foundry's wall tools draws.
TERRAIN = {"sight": 10}
INVISIBLE = {"sight": 0}
ETHEREAL = {"move": 0}
WINDOW = {"sight": 30, "threshold": {"sight": 2}}
DOOR, SECRET_DOOR = {"door": 1}, {"door": 2}
SHUT, OPEN, LOCKED = range(3)


class Scene:
    """A spot is so many steps from one space in the scene's middle, in a straight line.

    On squares, `(2, -1)` is two right and one up. On hexes the second number counts steps in the
    direction 60 degrees clockwise from the first.
    """

    def __init__(self, table, grid, distance=1):
        self.table = table
        table.change("Scene.map", grid={"type": grid, "size": SIZE, "distance": distance})
        across = SIZE / sqrt(3) + 10 * SIZE * sqrt(3) / 2
        along = 1050 if grid in (EVEN_ROWS, EVEN_COLUMNS) else 1000
        self.origin, self.angles = {
            SQUARE: ((1050, 1050), (0, 90)),
            **dict.fromkeys((ODD_ROWS, EVEN_ROWS), ((along, across), (0, 60))),
            **dict.fromkeys((ODD_COLUMNS, EVEN_COLUMNS), ((across, along), (30, 90))),
        }[grid]

    def pixels(self, spot):
        steps = list(zip(spot, map(radians, self.angles), strict=True))
        return [
            start + SIZE * sum(count * along(angle) for count, angle in steps)
            for start, along in zip(self.origin, (cos, sin), strict=True)
        ]

    def corner(self, spot, width=1):
        x, y = (round(middle - width * SIZE / 2) for middle in self.pixels(spot))
        return {"x": x, "y": y}

    def put(self, width=1, elevation=0, **spots):
        for token, spot in spots.items():
            shape = {"width": width, "height": width, "elevation": elevation}
            self.table.change(f"Scene.map.Token.{token}", **self.corner(spot, width), **shape)

    def is_at(self, token, spot):
        """To the pixel that rounding may cost."""
        source = self.table.gm.run("fromUuidSync(a)._source", f"Scene.map.Token.{token}")
        wanted = self.corner(spot, source["width"])
        return all(abs(source[axis] - wanted[axis]) <= 1 for axis in "xy")

    def wall(self, *spots, name="wall", **data):
        """A chain of walls. The first has the id `name`."""
        records = [
            {"_id": f"{name}{n or ''}", "c": [round(p) for end in ends for p in self.pixels(end)]}
            for n, ends in enumerate(pairwise(spots))
        ]
        self._create("Wall", [record | data for record in records])

    def door_state(self, name="wall"):
        return self.table.gm.run("canvas.scene.walls.get(a).ds", name)

    def region(self, name, spot, behavior="note"):
        """It fills most of one space."""
        x, y = self.pixels(spot)
        points = [x - 40, y - 40, x + 40, y - 40, x + 40, y + 40, x - 40, y + 40]
        record = {"_id": name, "name": name, "behavior": behavior, "shapes": [{"points": points}]}
        self._create("Region", [record])

    def _create(self, kind, records):
        self.table.gm.run("void (await canvas.scene.createEmbeddedDocuments(a, b))", kind, records)

    @property
    def entered(self):
        return self.table.page.evaluate("server.entered")

    def shown_at(self, client, spot):
        """The names of the regions that this user sees there."""
        shown = """canvas.scene.regions
            .filter((region) => region.isShown && region.testPoint({ x: a, y: b }))
            .map(({ name }) => name)"""
        return client.run(shown, *self.pixels(spot))

    def drag(self, client, token, *spots, method="dragging"):
        """Whether Foundry itself made the move."""
        move = "canvas.scene.tokens.get(a).move(b, { method: c })"
        return client.run(move, token, [self.corner(spot) for spot in spots], method)
