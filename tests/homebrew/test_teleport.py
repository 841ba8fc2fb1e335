"""The operation `teleport`, in both games."""

import pytest

from rulekeeper.core.errors import InvalidError
from rulekeeper_schemas import operations

SHEETS = {"shattered-wilds": {}, "3d6": {"max_stamina": 9, "max_body": 9}}
CORRIDOR = {"grid": "square", "bounds": {"columns": [0, 9], "rows": [0, 0]}}
both_games = pytest.mark.parametrize("system", SHEETS)


def blink(system, operation, places, trigger="result", ground=CORRIDOR):
    effects = [{"trigger": trigger, "do": [operation]}]
    kind = "actions" if trigger == "result" else "feats"
    combatants = [
        {
            "id": who,
            "side": who,
            "reactions": "auto",
            **SHEETS[system],
            "at": x if x is None else [x, 0],
        }
        for who, x in places.items()
    ]
    request = {
        "rules": {"homebrew": {kind: {"blink": {"effects": effects}}}},
        "state": {"combatants": combatants, "map": ground},
        "commands": [{"type": "use", "action": "blink", "actor": "imp", "target": "knight"}],
    }
    reply = operations.call(system, "resolve", request)
    where = {who["id"]: who.get("at") and who["at"][0] for who in reply["state"]["combatants"]}
    return where, reply["results"][0]


@both_games
@pytest.mark.parametrize(
    ("operation", "before", "after"),
    [
        ({"teleport": 3}, {"imp": 0, "knight": 9}, {"imp": 3}),
        ({"teleport": 20}, {"imp": 0, "knight": 5}, {"imp": 4}),
        ({"teleport": 20}, {"imp": 0, "knight": 5, "ox": 4}, {"imp": 6}),
        ({"teleport": 3}, {"imp": 4, "knight": 5}, {"imp": 4}),
        ({"teleport": 3, "away": True}, {"imp": 4, "knight": 5}, {"imp": 1}),
        ({"teleport": 6, "away": True}, {"imp": 1, "knight": 2}, {"imp": 7}),
        ({"teleport": 2, "to": "target"}, {"imp": 0, "knight": 9}, {"knight": 7}),
    ],
)
def test_it_lands_on_the_best_free_cell_and_provokes_nobody(system, operation, before, after):
    where, result = blink(system, operation, before)
    assert where == before | after
    assert "roll" not in [event["type"] for event in result["events"]]


@both_games
def test_it_passes_walls_and_does_not_land_in_solid_ground(system):
    ground = CORRIDOR | {"terrain": {"solid": [[3, 0]]}, "walls": [[[0, 0], [1, 0]]]}
    where, result = blink(system, {"teleport": 3}, {"imp": 0, "knight": 9}, ground=ground)
    assert where["imp"] == 2
    assert "imp teleports towards knight, to C1." in result["summary"]


@both_games
def test_with_no_map_the_gm_is_told(system):
    _, result = blink(system, {"teleport": 3}, {"imp": None, "knight": None}, ground=None)
    assert "imp teleports up to 3 cells towards knight; the GM says where." in result["summary"]


@both_games
def test_it_is_refused_where_there_is_nobody_to_measure_from(system):
    with pytest.raises(InvalidError, match="turn_start has no target"):
        blink(system, {"teleport": 3}, {"imp": 0, "knight": 9}, trigger="turn_start")
