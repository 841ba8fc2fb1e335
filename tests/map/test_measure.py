"""`measure`: the cells of a route, an area and an aura. The cells are worked out on paper."""

import pytest

from rulekeeper.core.errors import InvalidError
from rulekeeper_schemas.operations import call

WILDS = "shattered-wilds"
each_game = pytest.mark.parametrize("system", [WILDS, "3d6"])
RING = {(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)}


def measured(system, command, *others, grid="square", ann=None, rules=None, **ground):
    """Ann, a knight unless `ann` says otherwise, stands at [0, 0]."""
    ann = {"id": "ann", "side": "party", "at": [0, 0], **(ann or {"template": "knight"})}
    state = {"combatants": [ann, *others], "map": {"grid": grid, **ground}}
    command = command and {"actor": "ann", **command}
    return call(system, "measure", {"state": state, "command": command, "rules": rules})


def wolf(at, **fields):
    return {"id": "wolf", "side": "foes", "template": "wolf", "at": at, **fields}


def cells(part):
    return set(map(tuple, part["cells"]))


@each_game
@pytest.mark.parametrize(
    ("grid", "area", "reach", "toward", "expected"),
    [
        ("square", ("line", 3), None, [1, 0], {(1, 0), (2, 0), (3, 0)}),
        ("hex", ("line", 2), None, "wolf", {(1, 0), (2, 0)}),
        ("square", ("cone", 1), None, [5, 0], {(1, -1), (1, 0), (1, 1)}),
        ("hex", ("cone", 2), None, [5, 0], {(1, 0), (2, 0), (2, -1), (1, 1)}),
        ("square", ("burst", 1), None, None, RING),
        ("square", ("burst", 1), 4, [3, 0], {(x + 3, y) for x, y in RING}),
    ],
)
def test_an_area_has_its_cells_and_whom_it_catches(system, grid, area, reach, toward, expected):
    harm = {"damage": {"vp" if system == WILDS else "body": 1}, "to": "target"}
    blast = {
        "area": {"shape": area[0], "size": area[1]},
        "range": reach,
        "effects": [{"trigger": "result", "do": [harm]}],
    }
    rules = {"homebrew": {"actions": {"blast": blast}}}
    command = {"type": "use", "action": "blast", "toward": toward}
    reply = measured(system, command, wolf([2, 0]), grid=grid, rules=rules)
    is_caught = (2, 0) in expected
    assert (cells(reply["area"]), reply["area"]["targets"]) == (expected, ["wolf"] * is_caught)
    assert (reply["refusal"] is None) == is_caught
    listed = next(
        a for a in call(system, "rules", {"rules": rules})["actions"] if a["name"] == "blast"
    )
    assert listed["aimed"] == (toward is not None)


def test_a_spells_radius_is_around_its_centre_and_stops_at_walls():
    caster = {"stats": {"int": 4}, "primary": "int", "feats": ["arcane_casting"]}
    light = {"type": "cast", "spell": "blinding_light", "area": [[2, 0]]}
    wall = [[[4, y], [5, y]] for y in range(-9, 10)]
    area = measured(WILDS, light, wolf([4, 6]), ann=caster, walls=wall)["area"]
    assert cells(area) == {(x, y) for x in range(-4, 5) for y in range(-6, 7)}
    assert area["targets"] == ["wolf"]
    assert (
        measured(WILDS, {"type": "cast", "target": "wolf"}, wolf([2, 0]), ann=caster)["area"]
        is None
    )


@each_game
def test_an_aura_reaches_what_its_bearer_sees_unless_it_is_withheld(system):
    wall = [[[0, y], [1, y]] for y in range(-5, 6)]
    (aura,) = measured(system, None, wolf([-1, 0]), walls=wall)["auras"]
    assert (aura["bearer"], aura["condition"]) == ("ann", "emboldened")
    assert cells(aura) == {(x, y) for x in (-2, -1, 0) for y in range(-2, 3)}
    assert len(measured(system, None, grid="hex")["auras"][0]["cells"]) == 1 + 6 + 12
    assert measured(system, None, ann={"template": "knight", "withheld": True})["auras"] == []


@each_game
def test_a_route_is_priced_as_given_or_says_what_bars_it(system):
    move = {"type": "stride" if system == WILDS else "move", "path": [[0, 1], [-1, 1]]}
    route = measured(system, move, wolf([1, 0]), terrain={"difficult": [[0, 1]]})["route"]
    ap, provokes = (1, ["wolf"]) if system == WILDS else (0, [])
    assert route == {"path": move["path"], "cost": 3, "ap": ap, "provokes": provokes}
    barred = measured(system, move, walls=[[[0, 0], [0, 1]]])
    assert barred["route"] is None
    assert "wall" in barred["refusal"]["detail"]


def test_faults_point_into_the_request():
    with pytest.raises(InvalidError) as caught:
        measured(WILDS, {"type": "strike", "target": "nobody"})
    assert caught.value.faults[0].pointer == "/command/target"
    with pytest.raises(InvalidError, match="has no map"):
        call(WILDS, "measure", {"state": {"combatants": []}})
