"""Cones, lines and bursts on random maps, against a slow model that measures on the page."""

from functools import cache
from math import atan2, degrees, dist, sqrt

import pytest

from rulekeeper.core.model.map import Map
from rulekeeper.core.space import areas
from rulekeeper.shattered_wilds.game import ShatteredWilds
from rulekeeper_schemas.validation.builder import request_schemas
from tests.map.slow_model import Ground

CONE_DEGREES = {"hex": 60, "square": 90}
SIZES = (1, 2, 3, 5)
ROUNDING = 1e-9
each_map = pytest.mark.parametrize(
    ("grid", "seed"), [(grid, seed) for grid in CONE_DEGREES for seed in range(3)]
)


class Outlook:
    """What is seen from one random cell of a random map."""

    def __init__(self, grid, seed):
        ground = self.ground = Ground(grid, f"areas/{seed}")
        self.layout = request_schemas(ShatteredWilds).load(Map, ground.as_json()).layout
        inner = [cell for cell in ground.open if ground.distance((0, 0), cell) <= 2]
        self.origin = ground.random.choice(inner)
        self.seen = {cell for cell in ground.open if ground.sees(self.origin, cell)}
        self.aims = [cell for cell in ground.cells if cell != self.origin]

    def on_page(self, cell):
        """The cell's centre from the origin's, with neighbours 1 apart."""
        q, r = cell[0] - self.origin[0], cell[1] - self.origin[1]
        return (q + r / 2, r * sqrt(3) / 2) if self.ground.grid == "hex" else (q, r)

    def seen_within(self, size):
        return {cell for cell in self.seen if self.ground.distance(self.origin, cell) <= size}

    def degrees_between(self, one, other):
        (x1, y1), (x2, y2) = self.on_page(one), self.on_page(other)
        return abs((degrees(atan2(y1, x1) - atan2(y2, x2)) + 180) % 360 - 180)

    def cells_on_ray(self, aim, steps):
        """The cell that the ray is in after so many steps, or both if it is on their border."""
        share = steps / self.ground.distance(self.origin, aim)
        point = [share * coordinate for coordinate in self.on_page(aim)]
        (q, r), span = self.origin, range(-steps, steps + 1)
        near = [(q + across, r + down) for across in span for down in span]
        gaps = {cell: dist(point, self.on_page(cell)) for cell in near}
        least = min(gaps.values())
        return {cell for cell, gap in gaps.items() if gap < least + ROUNDING}


outlook = cache(Outlook)


@each_map
def test_a_burst_is_what_its_centre_sees_within_its_radius(grid, seed):
    view = outlook(grid, seed)
    assert view.seen < set(view.ground.open), "The map's walls hide nothing."
    for size in (0, *SIZES):
        assert areas.burst(view.layout, (view.origin,), size) == sorted(view.seen_within(size))


@each_map
def test_a_cone_is_the_part_of_that_within_its_angle(grid, seed):
    view, widest = outlook(grid, seed), CONE_DEGREES[grid] / 2 + ROUNDING
    for size in SIZES:
        near = view.seen_within(size) - {view.origin}
        for aim in view.aims:
            inside = [cell for cell in near if view.degrees_between(cell, aim) <= widest]
            assert sorted(areas.cone(view.layout, view.origin, aim, size)) == sorted(inside), aim


@each_map
def test_a_line_follows_its_ray_until_its_length_or_a_cell_that_is_not_seen(grid, seed):
    view = outlook(grid, seed)
    for aim in view.aims:
        ray = [view.cells_on_ray(aim, steps) for steps in range(1, max(SIZES) + 1)]
        for size in SIZES:
            line = areas.line(view.layout, view.origin, aim, size)
            assert len(line) <= size
            assert all(cell in ray[step] & view.seen for step, cell in enumerate(line)), aim
            assert len(line) == size or ray[len(line)] - view.seen, aim
