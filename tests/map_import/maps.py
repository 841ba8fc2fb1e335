"""Requests to `import-map`, and its replies in forms that compare easily."""

import pytest

from rulekeeper.core.errors import InvalidError
from rulekeeper_schemas import operations


def imported(system="3d6", **body):
    return operations.call(system, "import-map", body)


def fault_of(**body):
    with pytest.raises(InvalidError) as caught:
        imported(**body)
    return caught.value.faults[0]


def uvtt(*lines, size=(4, 4), origin=(0, 0), doors=(), windows=(), **others):
    """A Universal VTT file. Each line, door and window is a list of `(x, y)`."""

    def points(line):
        return [{"x": x, "y": y} for x, y in line]

    portals = [
        {"bounds": points(ends), "closed": closed}
        for closed, some in ((False, windows), (True, doors))
        for ends in some
    ]
    resolution = dict(zip(("map_origin", "map_size"), points([origin, size]), strict=True))
    walls = list(map(points, lines))
    return {"resolution": resolution, "line_of_sight": walls, "portals": portals} | others


def sides(pairs):
    return {frozenset(map(tuple, pair)) for pair in pairs}


def kinds_by_side(ground):
    doors = [side for door in ground.get("doors", []) for side in door["sides"]]
    lists = {"wall": ground.get("walls", []), "door": doors, "window": ground.get("windows", [])}
    kinds = {side: kind for kind, pairs in lists.items() for side in sides(pairs)}
    assert len(kinds) == sum(map(len, lists.values()))
    return kinds
