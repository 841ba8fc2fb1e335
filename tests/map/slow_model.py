"""Sight and paths the slow way, sharing nothing with the engine: fractions, and every walk."""

import random
from fractions import Fraction
from itertools import product

DIRECTIONS = {
    "hex": [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)],
    "square": [(1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1)],
}
SIDES_OF_EACH_KIND = {
    "walls": 6,
    "shut": 3,
    "open": 4,
    "windows": 5,
    "curtains": 5,
    "terrain_walls": 20,
}


def add(one, other):
    return one[0] + other[0], one[1] + other[1]


class Ground:
    """A random map around (0, 0). A small one has few sides, which leaves room for a fight."""

    def __init__(self, grid, seed, half=4):
        self.grid, self.half, self.random = grid, half, random.Random(seed)
        span = range(-2 * half, 2 * half + 1)
        self.cells = [cell for cell in product(span, span) if self.holds(cell)]
        self.solid, self.low, self.difficult, self.water, self.raised = (
            set(self.random.sample(self.cells, count)) for count in (7, 5, 14, 4, 4)
        )
        sides = DIRECTIONS[grid] if grid == "hex" else DIRECTIONS[grid][::2]
        self.sides = sides
        self.sides_by_kind, free = {}, self.random.sample(self.cells, len(self.cells))
        for kind, count in SIDES_OF_EACH_KIND.items():
            # Each cell gives one of the sides that it owns, so that no two are the same.
            self.sides_by_kind[kind] = [
                [cell, add(cell, self.random.choice(sides[: len(sides) // 2]))]
                for cell in (free.pop() for _ in range(count if half > 3 else count // 3))
            ]
        solid = [(cell, add(cell, side)) for cell in self.solid for side in sides]
        self.opaque = self.segments(solid, "walls", "shut", "curtains")
        self.impassable = self.segments(solid, "walls", "shut", "windows", "terrain_walls")
        self.limited = self.segments([], "terrain_walls")
        self.open = [cell for cell in self.cells if cell not in self.solid]

    def segments(self, pairs, *kinds):
        pairs = pairs + [pair for kind in kinds for pair in self.sides_by_kind[kind]]
        return [tuple(set(self.corners(one)) & set(self.corners(other))) for one, other in pairs]

    def as_json(self):
        sides = {kind: [list(map(list, s)) for s in of] for kind, of in self.sides_by_kind.items()}
        doors = [
            {"id": f"{state}{n}", "sides": [side], "open": state == "open"}
            for state in ("shut", "open")
            for n, side in enumerate(sides.pop(state))
        ]
        kinds = ("solid", "low", "difficult", "water")
        return {
            "grid": self.grid,
            "bounds": {"columns": [-self.half, self.half], "rows": [-self.half, self.half]},
            "terrain": {kind: [list(c) for c in sorted(getattr(self, kind))] for kind in kinds},
            **sides,
            "doors": doors,
            "heights": [{"level": 1, "cells": [list(cell) for cell in sorted(self.raised)]}],
        }

    def holds(self, cell):
        column = cell[0] + cell[1] // 2 if self.grid == "hex" else cell[0]
        return abs(column) <= self.half and abs(cell[1]) <= self.half

    def centre(self, cell):
        """On the page, stretched so that a hex's corners are rational."""
        return (
            (Fraction(2 * cell[0] + cell[1]), Fraction(3 * cell[1])) if self.grid == "hex" else cell
        )

    def corners(self, cell):
        if self.grid == "hex":
            offsets = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)]
        else:
            offsets = list(product((Fraction(-1, 2), Fraction(1, 2)), repeat=2))
        return [add(self.centre(cell), offset) for offset in offsets]

    def distance(self, one, other):
        q, r = other[0] - one[0], other[1] - one[1]
        return max(abs(q), abs(r), abs(q + r) if self.grid == "hex" else 0)

    def rays_blocked(self, one, other):
        eye, centre = self.centre(one), self.centre(other)
        aims = [((x + centre[0]) / 2, (y + centre[1]) / 2) for x, y in self.corners(other)]
        return sum(
            any(meet(eye, aim, *wall) for wall in self.opaque) or self.crosses_twice(eye, aim)
            for aim in aims
        )

    def crosses_twice(self, eye, aim):
        """Whether the ray meets terrain walls, is clear of them, and meets them again."""
        met = [wall for wall in self.limited if meet(eye, aim, *wall)]
        ends = [end for wall in met for end in wall if meet(eye, aim, end, end)]
        # Walls that meet on the ray are one crossing.
        groups = [{end for end in wall if end in ends} or {wall} for wall in met]
        joined = groups[0] if groups else set()
        for _ in groups:
            joined = joined.union(*(group for group in groups if group & joined))
        return any(not group & joined for group in groups)

    def sees(self, one, other):
        return self.rays_blocked(one, other) < len(self.sides)

    def can_step(self, here, there):
        if not self.holds(there) or there in self.solid | self.water:
            return False
        if (here in self.raised) != (there in self.raised):
            return False
        return not self.is_parted(here, there)

    def is_parted(self, here, there):
        return any(meet(self.centre(here), self.centre(there), *s) for s in self.impassable)

    def best_walks(self, start, most, closed, threatened):
        """For each cell, the cost, the threats provoked and the cells of the safest walk to it.

        `threatened` has a set of cells for each threat.
        """
        best, exits = {}, {}

        def walk(cells, cost, provoked, turns):
            here = cells[-1]
            rank = (len(provoked), cost, turns, provoked, cells[1:])
            best[here] = min(best.get(here, rank), rank)
            if here not in exits:
                onward = enumerate(add(here, step) for step in DIRECTIONS[self.grid])
                exits[here] = [(n, c) for n, c in onward if self.can_step(here, c)]
            for turn, there in exits[here]:
                total = cost + (2 if there in self.difficult else 1)
                if total <= most and there not in closed and there not in cells:
                    left = {who for who, area in threatened.items() if here in area}
                    left -= {who for who, area in threatened.items() if there in area}
                    walk([*cells, there], total, provoked | left, [*turns, turn])

        walk([start], 0, set(), [])
        return {cell: (rank[1], rank[3], rank[4]) for cell, rank in best.items()}


def meet(a, b, c, d):
    """Whether the segments ab and cd share a point, by solving for where their lines cross."""
    if any(max(a[i], b[i]) < min(c[i], d[i]) or max(c[i], d[i]) < min(a[i], b[i]) for i in (0, 1)):
        return False
    (ux, uy), (vx, vy), (wx, wy) = ((q[0] - p[0], q[1] - p[1]) for p, q in ((a, b), (c, d), (a, c)))
    determinant = ux * vy - uy * vx
    if determinant == 0:
        return wx * uy - wy * ux == 0
    return all(0 <= Fraction(n) / determinant <= 1 for n in (wx * vy - wy * vx, wx * uy - wy * ux))
