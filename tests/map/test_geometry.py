"""The grids, against the author's figures, worked examples and a slow model."""

from itertools import pairwise, product
from math import acos, degrees, hypot, sqrt

import pytest

from rulekeeper.core.errors import OverBudgetError
from rulekeeper.core.model.map import Map
from rulekeeper.core.space import paths, sight
from rulekeeper.core.space.grids import GRIDS, HEX, SQUARE
from rulekeeper.core.space.layout import Layout
from rulekeeper.core.space.steps import Mover, obstacle, step_cost
from rulekeeper.shattered_wilds.game import ShatteredWilds
from rulekeeper_schemas.validation.builder import request_schemas
from tests.map.slow_model import Ground

ORIGIN = (0, 0)


def layout_of(ground):
    return request_schemas(ShatteredWilds).load(Map, ground.as_json()).layout


def as_cells(written):
    return [tuple(cell) for cell in written]


def test_lines_and_distances_are_the_authors(vectors):
    for vector in vectors("line"):
        start, end, expect = tuple(vector["from"]), tuple(vector["to"]), vector["expect"]
        assert HEX.distance(start, end) == expect["distance"]
        assert HEX.line(start, end) == as_cells(expect["hexes"]) == HEX.line(end, start)[::-1]


def test_neighbours_radii_and_edges_are_the_authors(vectors):
    for vector in vectors("neighbours"):
        assert HEX.neighbours(tuple(vector["hex"])) == as_cells(vector["expect"])
    for vector in vectors("area"):
        assert HEX.disc(tuple(vector["centre"]), vector["radius"]) == as_cells(vector["expect"])
    for vector in vectors("bounds"):
        width, height = vector["size"]["width"], vector["size"]["height"]
        layout = Layout(HEX, {}, bounds=((-width, width), (-height, height)))
        assert list(filter(layout.contains, HEX.disc(ORIGIN, 50))) == as_cells(vector["expect"])


def test_a_line_that_runs_between_two_hexes_takes_the_eastern():
    assert HEX.line(ORIGIN, (1, 1)) == [ORIGIN, (1, 0), (1, 1)]


@pytest.mark.parametrize("grid", [HEX, SQUARE])
def test_a_line_is_a_shortest_walk_and_the_same_from_either_end(grid):
    for end in grid.disc((-3, 2), 7):
        line = grid.line((-3, 2), end)
        assert line == grid.line(end, (-3, 2))[::-1]
        assert [grid.distance(cell, end) for cell in line] == list(range(len(line)))[::-1]
        assert all(b in grid.neighbours(a) for a, b in pairwise(line))


@pytest.mark.parametrize(
    ("target", "solid", "rays", "degree"),
    [
        ((2, 0), [(1, 0)], 6, "total"),
        ((1, 1), [(1, 0)], 4, "standard"),
        ((1, 1), [(1, 0), (0, 1)], 6, "total"),
        ((3, 1), [(1, 1)], 5, "greater"),
        ((4, 1), [(4, 0)], 1, "standard"),
        ((4, 0), [(2, -1), (2, 1)], 0, "none"),
    ],
)
def test_the_worked_examples_of_cover(target, solid, rays, degree):
    found = sight.cover(
        Layout(HEX, {"solid": solid}), (ORIGIN,), (target,), frozenset(), by_wall=True
    )
    assert (found.rays_blocked, found.degree) == (rays, degree)


def test_an_attacker_to_the_east_is_helped_from_four_hexes_within_a_polearms_reach():
    helping = {cell for cell in HEX.disc(ORIGIN, 2) if HEX.is_wider((1, 0), cell, 120)}
    assert helping == {(-1, 0), (-2, 0), (-2, 1), (-1, -1)}


@pytest.mark.parametrize(("grid", "limit"), [(HEX, 120), (SQUARE, 120), (SQUARE, 150)])
def test_angles_in_integers_agree_with_trigonometry(grid, limit):
    def on_page(cell):
        return (cell[0] + cell[1] / 2, cell[1] * sqrt(3) / 2) if grid is HEX else cell

    offsets = [cell for cell in grid.disc(ORIGIN, 3) if cell != ORIGIN]
    for one, other in product(offsets, offsets):
        (ax, ay), (bx, by) = on_page(one), on_page(other)
        cosine = (ax * bx + ay * by) / hypot(ax, ay) / hypot(bx, by)
        angle = round(degrees(acos(max(-1, min(1, cosine)))), 4)
        assert grid.is_wider(one, other, limit) == (angle > limit)
        assert grid.is_wider(one, other, limit, or_equal=True) == (angle >= limit)


def test_two_directions_tie_halfway_between_them():
    assert HEX.directions_nearest((1, 1)) == [(1, 0), (0, 1)]
    assert HEX.directions_nearest((-3, 1)) == [(-1, 0)]
    assert SQUARE.directions_nearest((2, 1)) == [(1, 1)]


def test_a_radius_stops_at_walls_and_counted_hexes_must_touch():
    layout = Layout(HEX, {"solid": [(1, 0)]})
    assert set(HEX.disc(ORIGIN, 2)) - set(sight.in_sight_within(layout, ORIGIN, 2)) == {
        (1, 0),
        (2, 0),
    }
    assert HEX.is_connected([ORIGIN, (2, 0), (1, 0)])
    assert not HEX.is_connected([ORIGIN, (1, 1)])
    assert SQUARE.is_connected([ORIGIN, (1, 1)])


@pytest.mark.parametrize(("grid", "seed"), [*product(GRIDS, range(4))])
def test_sight_equals_the_slow_model(grid, seed):
    ground = Ground(grid, seed)
    layout, counts = layout_of(ground), set()
    for _ in range(150):
        start, end = ground.random.sample(ground.open, 2)
        counts.add(expected := ground.rays_blocked(start, end))
        assert sight.rays_blocked(layout, start, end) == expected, (start, end)
    assert len(counts) > 3


def test_a_layout_forgets_what_it_has_no_room_for(monkeypatch):
    monkeypatch.setattr("rulekeeper.core.space.layout._MAX_FACTS", 10)
    monkeypatch.setattr("rulekeeper.core.space.layout._MAX_SEARCHES", 2)
    layout, worked_out = Layout(HEX, {}), []

    def row(_, length):
        worked_out.append(length)
        return [ORIGIN] * length

    for remember in (layout.remember, layout.remember_search):
        worked_out.clear()
        for length in (4, 5, 4, 6, 4):
            assert remember(row, length) == [ORIGIN] * length
        assert worked_out == [4, 5, 6, 4]


@pytest.mark.parametrize(("grid", "seed"), [*product(GRIDS, range(6))])
def test_paths_equal_the_slow_model(grid, seed):
    ground = Ground(grid, seed, half=4)
    central = [cell for cell in ground.open if ground.distance(cell, ORIGIN) <= 2]
    start, *foes = ground.random.sample([cell for cell in central if cell not in ground.raised], 4)
    threatened = {
        n: {c for c in ground.open if ground.distance(foe, c) <= 1 + n % 2 and ground.sees(foe, c)}
        for n, foe in enumerate(foes)
    }
    expected = ground.best_walks(start, 5, set(foes), threatened)
    threats = tuple(paths.Threat((foe,), 1 + n % 2, 1) for n, foe in enumerate(foes))
    terms = (layout_of(ground), Mover(closed=frozenset(foes), slowed_by=("difficult",)), threats)
    assert {cell for cell, _ in paths.arrivals(*terms, start, 5)} == set(expected)
    for end in ground.cells:
        *_, path = [None, *paths.paths_to(*terms, start, end, 5)]
        found = path and (path.cost, {n for _, n in path.provoked}, list(path.cells))
        assert found == expected.get(end), end
        assert path is None or path == paths.follow(*terms, start, path.cells), end


def test_a_shape_must_fit_whole_and_pays_for_its_dearest_new_cell():
    huge = Mover(HEX.shapes[3], slowed_by=("difficult",))
    layout = Layout(HEX, {"solid": [(0, 2)], "difficult": [(1, 1), (0, 0)]})
    assert obstacle(layout, huge, ORIGIN, (0, 1)) == "solid"
    assert step_cost(layout, huge, ORIGIN, (1, 0)) == 2
    assert step_cost(layout, huge, ORIGIN, (-1, 0)) == 1


def test_a_search_gives_up_at_its_limit():
    walled_in = Layout(HEX, {"solid": HEX.neighbours((5, 0))})
    with pytest.raises(OverBudgetError, match="10,000 paths"):
        paths.paths_to(walled_in, Mover(), (), ORIGIN, (5, 0), 200)
