"""Bad maps and routes get a quick error that points at the cause."""

import pytest

from rulekeeper.core.errors import InvalidError, OverBudgetError, RefusedError
from rulekeeper_schemas import operations

STRIDE = {"type": "stride", "actor": "a", "to": [1, 0]}
MANY = [[q, r] for q in range(1, 101) for r in range(1, 71)]


def resolve(ground, *commands, **a):
    others = [{"id": "b", "at": [-1, 0], "side": "foes"}]
    state = {"map": ground, "combatants": [{"id": "a", "at": [0, 0], **a}, *others]}
    body = {"state": state, "commands": list(commands), "seed": "s"}
    return operations.call("shattered-wilds", "resolve", body)


@pytest.mark.parametrize(
    ("ground", "pointer"),
    [
        ({"grid": "triangle"}, "/state/map/grid"),
        ({"terrain": {"lava": []}}, "/state/map/terrain/lava"),
        ({"terrain": {"solid": [[1, 2, 3]]}}, "/state/map/terrain/solid/0"),
        ({"terrain": {"solid": [[10_001, 0]]}}, "/state/map/terrain/solid/0/0"),
        ({"terrain": {"solid": MANY * 2}}, "/state/map/terrain/solid"),
        ({"terrain": {"solid": MANY, "low": MANY, "water": MANY}}, "/state/map"),
        ({"terrain": {"solid": [[0, 0]]}}, "/state/combatants/0/at"),
        ({"walls": [[[0, 0], [2, 0]]]}, "/state/map/walls/0"),
        ({"grid": "square", "walls": [[[0, 0], [1, -1]]]}, "/state/map/walls/0"),
        ({"bounds": {"columns": [3, -3], "rows": [0, 0]}}, "/state/map/bounds/columns"),
        ({"bounds": {"columns": [0, 3], "rows": [0, 0]}}, "/state/combatants/1/at"),
        (
            {"heights": [{"level": n, "cells": [[4, 4]]} for n in (1, 2)]},
            "/state/map/heights/0/cells/0",
        ),
        (
            {"zones": [{"id": "z", "kind": "difficult", "cells": [[4, 4]]}] * 2},
            "/state/map/zones/1/id",
        ),
        (None, "/commands/0/to"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_map_is_invalid(ground, pointer):
    with pytest.raises(InvalidError) as caught:
        resolve(ground, STRIDE)
    assert caught.value.faults[0].pointer == pointer


@pytest.mark.parametrize(
    ("command", "pointer"),
    [
        ({**STRIDE, "hexes": 2}, "hexes"),
        ({**STRIDE, "path": [[0, 1]]}, "to"),
        ({**STRIDE, "path": [[0, 0], [1, 0]]}, "path/0"),
        ({**STRIDE, "to": None, "path": [[1, 0], [3, 0]]}, "path/1"),
        ({**STRIDE, "path": []}, "path"),
        ({"type": "shove", "actor": "a", "target": "b", "push_to": [5, 5]}, "push_to"),
        ({"type": "zones", "remove": ["fog"]}, "remove/0"),
    ],
)
def test_a_bad_route_is_invalid(command, pointer):
    with pytest.raises(InvalidError) as caught:
        resolve({}, command)
    assert caught.value.faults[0].pointer == f"/commands/0/{pointer}"


def test_a_search_that_would_flood_open_ground_is_over_budget():
    ring = [[6, 0], [6, -1], [5, -1], [4, 0], [4, 1], [5, 1]]
    run = {"type": "run", "actor": "a", "to": [5, 0]}
    with pytest.raises(OverBudgetError):
        resolve({"terrain": {"solid": ring}}, run, tracking={"mount": 1000})


def test_nobody_sees_or_walks_past_the_limits():
    strike = {"type": "strike", "actor": "a", "target": "b"}
    with pytest.raises(RefusedError, match="Sight ends at 1000"):
        resolve({}, strike, at=[9000, 0], equipment=["bow"])
    with pytest.raises(RefusedError, match="9999 away"):
        resolve({}, STRIDE, at=[10_000, 0])


def test_without_a_map_a_place_is_kept_and_ignored():
    reply = resolve(None, {"type": "strike", "actor": "a", "target": "b"}, at=[50, 0])
    assert "map" not in reply["state"]
    assert reply["state"]["combatants"][0]["at"] == [50, 0]
    assert "from_map" not in [event["type"] for event in reply["results"][0]["events"]]


def test_weapon_ranges_are_the_authors_with_whole_increments(vectors):
    for vector in vectors("weapon_range"):
        weapon = {"name": "w", "attacks": [{"kind": "ranged", "range": vector["range"]}]}
        for distance, penalty in enumerate(vector["expect"], start=1):
            pair = [
                {"id": "a", "at": [0, 0], "equipment": [weapon]},
                {"id": "b", "at": [distance, 0]},
            ]
            strike = {
                "type": "strike",
                "actor": "a",
                "target": "b",
                "dice": {"a": {"attack": [2, 3]}},
            }
            body = {
                "rules": {"edition": "2026-02", "range_increment": "whole"},
                "state": {"map": {}, "combatants": pair},
                "commands": [strike],
            }
            (result,) = operations.call("shattered-wilds", "resolve", body)["results"]
            assert result["outcome"]["total"] == 2 + 3 + 1 + penalty
