"""Lays out the fake's scene in pixels, as a GM would. Nothing here knows the service's cells."""

from math import cos, radians, sin, sqrt

SIZE = 100
SQUARE, ODD_ROWS, EVEN_ROWS, ODD_COLUMNS, EVEN_COLUMNS = range(1, 6)
HEXES = [ODD_ROWS, EVEN_ROWS, ODD_COLUMNS, EVEN_COLUMNS]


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

    def wall(self, start, end, **data):
        record = {"_id": "wall", "c": [*self.pixels(start), *self.pixels(end)], **data}
        self.table.gm.run("void (await Wall.create(a, canvas.scene))", record)

    def drag(self, client, token, *spots, method="dragging"):
        """Whether Foundry itself made the move."""
        move = "canvas.scene.tokens.get(a).move(b, { method: c })"
        return client.run(move, token, [self.corner(spot) for spot in spots], method)
