"""Universal VTT files, against the rule for importing worked a second time in fractions."""

import json
import random
from fractions import Fraction
from itertools import pairwise, product

import pytest

from rulekeeper.core.errors import OverBudgetError
from tests.map_import.maps import fault_of, imported, kinds_by_side, sides, uvtt

PRECEDENCE = {"window": 0, "door": 1, "wall": 2}
HALF = Fraction(1, 2)
EAST_THEN_SOUTH = (Fraction(1, 10**20), Fraction(1, 10**40))


def meets(line, stretch):
    """Solves for where the two cross, as a share of the way along each."""
    ((x1, y1), (x2, y2)), ((x3, y3), (x4, y4)) = line, stretch
    determinant = (x2 - x1) * (y4 - y3) - (y2 - y1) * (x4 - x3)
    return determinant != 0 and all(
        0 <= ((x3 - x1) * down - (y3 - y1) * across) / determinant <= 1
        for across, down in ((x4 - x3, y4 - y3), (x2 - x1, y2 - y1))
    )


def by_the_rule(document):
    origin, size = (document["resolution"][key] for key in ("map_origin", "map_size"))

    def segments(line):
        return pairwise([Fraction(str(at[axis])) - origin[axis] for axis in "xy"] for at in line)

    walls = document["line_of_sight"] + document.get("objects_line_of_sight", [])
    drawn = [("door" if p["closed"] else "window", p["bounds"]) for p in document["portals"]]
    kinds = {}
    drawn += [("wall", wall) for wall in walls]
    for kind, line in sorted(drawn, key=lambda each: PRECEDENCE[each[0]]):
        for segment in segments(line):
            near = [
                range(max(int(min(ends)) - 1, 0), min(int(max(ends)) + 1, size[axis]))
                for axis, ends in zip("xy", zip(*segment, strict=True), strict=True)
            ]
            for (x, y), (east, south) in product(product(*near), ((1, 0), (0, 1))):
                cells = (x, y), (x + east, y + south)
                centres = [[c[n] + HALF + EAST_THEN_SOUTH[n] for n in (0, 1)] for c in cells]
                if x + east < size["x"] and y + south < size["y"] and meets(segment, centres):
                    kinds[frozenset(cells)] = kind
    return kinds


def neighbours(cell, size):
    x, y = cell
    beside = (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)
    return [other for other in beside if all(0 <= value < size for value in other)]


def leaving(cell, to):
    """From just past one centre to the next, at twice the scale."""
    start = [2 * a + 1 + Fraction(b - a, 1000) for a, b in zip(cell, to, strict=True)]
    return start, [2 * value + 1 for value in to]


def test_walls_doors_and_windows_part_the_cells_on_either_side_of_them():
    document = uvtt(
        [(11, 20), (11, 21)],
        size=(2, 4),
        origin=(10, 20),
        doors=[[(11, 23), (11, 24)], [(11, 21), (11, 22)]],
        windows=[[(11, 22), (11, 23)]],
        objects_line_of_sight=[[{"x": 10.2, "y": 23.1}, {"x": 10.9, "y": 22.8}]],
    )
    assert imported(uvtt=document)["map"] == {
        "grid": "square",
        "bounds": {"columns": [0, 1], "rows": [0, 3]},
        "walls": [[[0, 0], [1, 0]], [[0, 2], [0, 3]]],
        "windows": [[[0, 2], [1, 2]]],
        "doors": [
            {"id": "door1", "sides": [[[0, 1], [1, 1]]], "open": False, "locked": False},
            {"id": "door2", "sides": [[[0, 3], [1, 3]]], "open": False, "locked": False},
        ],
    }


@pytest.mark.parametrize("seed", range(12))
def test_random_lines_follow_the_rule(seed):
    dice = random.Random(seed)

    def line(points):
        return [[dice.randrange(-2000, 9000) / 1000 for _ in "xy"] for _ in range(points)]

    portals = {"doors": [line(2), line(2)], "windows": [line(2), line(2)]}
    document = uvtt(line(4), line(3), size=(7, 6), origin=(1, -1), **portals)
    assert kinds_by_side(imported(uvtt=document)["map"]) == by_the_rule(document)


def test_an_outline_through_centres_and_corners_stays_closed_and_seals_no_centre_on_it():
    dice, size = random.Random(1), 5
    for _ in range(150):
        # Twice the coordinates, so that they are whole.
        corners = [(dice.randrange(-1, 12), dice.randrange(-1, 12)) for _ in range(3)]
        outline = [*corners, corners[0]]
        document = uvtt([(x / 2, y / 2) for x, y in outline], size=(size, size))
        walls = sides(imported(uvtt=document)["map"].get("walls", []))
        inside, outside, on_it = set(), set(), set()
        for x, y in product(range(size), repeat=2):
            turns = {
                (x2 - x1) * (2 * y + 1 - y1) - (y2 - y1) * (2 * x + 1 - x1)
                for (x1, y1), (x2, y2) in pairwise(outline)
            }
            is_outside = min(turns) < 0 < max(turns)
            (outside if is_outside else on_it if 0 in turns else inside).add((x, y))

        def ways_out(cell, walls=walls):
            return [to for to in neighbours(cell, size) if frozenset((cell, to)) not in walls]

        reached = list(inside)
        for cell in reached:
            reached += [to for to in ways_out(cell) if to not in reached]
        assert outside.isdisjoint(reached), corners
        for cell in on_it:
            stretches = (leaving(cell, to) for to in neighbours(cell, size))
            if any(not any(meets(line, way) for line in pairwise(outline)) for way in stretches):
                assert ways_out(cell), corners


def test_a_centre_on_a_wall_takes_the_other_side_where_the_usual_one_has_no_way_out():
    alcove = [(1.5, 1), (2, 1), (2, 2), (1.5, 2), (1.5, 1)]
    walls = sides(imported(uvtt=uvtt(alcove))["map"]["walls"])
    assert frozenset([(1, 1), (2, 1)]) in walls
    assert frozenset([(0, 1), (1, 1)]) not in walls


def test_a_decimal_origin_leaves_a_centre_exactly_on_its_wall():
    # In binary fractions, 2.2 - 0.7 is just over 1.5.
    document = uvtt([(2.2, 0), (2.2, 1)], size=(3, 1), origin=(0.7, 0))
    assert imported(uvtt=document)["map"]["walls"] == [[[0, 0], [1, 0]]]


def test_a_portal_that_parts_nothing_is_named_unless_it_is_off_the_map():
    wall, hidden, outside = [(1, 0), (1, 4)], [(1, 2), (1, 3)], [(9, 0), (9, 1)]
    reply = imported(uvtt=uvtt(wall, doors=[hidden, outside, [(0, 0), (0, 1)]]))
    assert "doors" not in reply["map"]
    assert [warning[:27] for warning in reply["warnings"]] == ["The door at B3 is left out:"]
    assert "No wall" in imported(uvtt=uvtt())["warnings"][0]


@pytest.mark.parametrize(
    ("document", "pointer", "cause"),
    [
        (uvtt(image="iVBORw0K"), "/image", "Leave `image` out"),
        ({"walls": []}, "", "not a Universal VTT file"),
        (uvtt(size=(501, 3)), "/resolution/map_size", "501 by 3"),
        (uvtt(size=(0, 3)), "/resolution/map_size", "0 by 3"),
        (uvtt([(0, 0), (1, "2")]), "/line_of_sight/0/1", "Expected a position"),
        (uvtt([(0, 0), (1, True)]), "/line_of_sight/0/1", "Expected a position"),
        (uvtt([(0, 0), (1, 10**400)]), "/line_of_sight/0/1", "within 10,000"),
        (uvtt([(0, 0), (1, float("nan"))]), "/line_of_sight/0/1", "within 10,000"),
        (uvtt(line_of_sight={"x": 1}), "/line_of_sight", "Expected a list"),
        (uvtt(portals=[7]), "/portals/0", "two ends"),
        (uvtt(doors=[[(1, 0), (1, 60)]], size=(2, 60)), "", "door at B31 runs along 60"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_odd_file_is_refused_with_its_cause(document, pointer, cause):
    fault = fault_of(uvtt=document)
    assert fault.pointer == f"/uvtt{pointer}"
    assert cause in fault.detail


def test_the_work_of_crossing_is_counted(monkeypatch):
    monkeypatch.setattr("rulekeeper.core.work.MAX_UNITS", 50_000)
    line = [(0, 0), (500, 499)]
    assert imported(uvtt=uvtt(line[:1] * 20, size=(500, 500)))
    with pytest.raises(OverBudgetError, match="Export a part of the map"):
        imported(uvtt=uvtt(line * 10, size=(500, 500)))


@pytest.mark.parametrize(
    ("name", "doors"),
    [
        ("the-litch-and-his-tomb", 5),
        ("blue-tower-base", 4),
        ("headmasters-quarters", 6),
        ("gold-room", 0),
        ("sample-map", 1),
    ],
)
def test_real_exports_follow_the_rule(shared, name, doors):
    document = json.loads((shared / "maps" / f"{name}.dd2vtt").read_bytes()) | {"image": ""}
    ground = imported(uvtt=document)["map"]
    assert kinds_by_side(ground) == by_the_rule(document)
    assert len(ground.get("doors", [])) == doors
