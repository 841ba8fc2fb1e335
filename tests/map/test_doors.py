"""Doors, the compact form and cells' names: in undo, in tactics and in what is refused."""

from itertools import product

import pytest

from rulekeeper.core.errors import InvalidError, RefusedError
from rulekeeper.core.space import sight
from rulekeeper.core.space.cell_names import column_name
from rulekeeper_schemas.operations import call, load_request
from tests.engine.fight_log import FightLog
from tests.map.slow_model import Ground
from tests.tactics.table import NEW, STATS, WILDS, fight, foe, hero, resolve, soldier, whole_turn

GRIDS = ("hex", "square")
OAK = {"id": "oak", "sides": [[[2, 0], [3, 0]]]}
EDGE = {"columns": [0, 6], "rows": [0, 0]}


def corridor(grid="square", **fields):
    return {"grid": grid, "bounds": EDGE, "doors": [OAK], **fields}


def two_in(ground, system=WILDS):
    make = foe if system == WILDS else lambda name, **fields: soldier(name, "foes", **fields)
    combatants = [make("ann", at="C1") | {"side": "party"}, make("bo", at="G1")]
    return FightLog(system, {"combatants": combatants, "map": ground})


@pytest.mark.parametrize("system", [WILDS, "3d6"])
def test_an_undo_shuts_the_door_again_unless_someone_went_through(system):
    log = two_in(corridor(), system)
    start, walk = log.state, "stride" if system == WILDS else "move"
    log.play({"type": "door", "actor": "ann"}, {"type": walk, "actor": "ann", "to": "D1"})
    with pytest.raises(RefusedError, match="shut door"):
        log.undo(0)
    log.undo(1)
    assert "The door 'oak' is shut." in log.undo(0)["results"][0]["summary"]
    assert log.state | {"step": 0} == start


def test_an_undo_unlocks_a_door_and_leaves_what_was_drawn_later():
    log = two_in(corridor())
    pine = {"id": "pine", "sides": [[[4, 0], [5, 0]]], "open": False, "locked": False}
    log.play({"type": "door", "id": "oak", "locked": True})
    log.play({"type": "paint", "add": {"doors": [pine]}}).undo(0)
    assert log.state["map"]["doors"] == [OAK | {"open": False, "locked": False}, pine]


@pytest.mark.parametrize(
    ("ground", "cause"),
    [
        ({"walls": [OAK["sides"][0][::-1]]}, "There is a wall between"),
        ({"doors": [OAK, OAK | {"id": "pine"}]}, "There is a door between"),
        ({"doors": [OAK, {"id": "oak", "sides": [[[0, 0], [1, 0]]]}]}, "Two doors have id"),
        ({"windows": [[[0, 0], [2, 0]]]}, "do not share a side"),
        ({"compact": {"walls": ["4"]}}, "'4' is none of . 1 2 3"),
        ({"compact": {"solid": ["#x#"]}}, "'x' is none of . #"),
        ({"compact": {"solid": ["", "#"]}}, "only 7 wide and 1 high"),
        ({"compact": {"solid": ["#"]}, "bounds": None}, "the map has none"),
    ],
)
def test_a_map_that_cannot_be_is_invalid_by_its_cause(ground, cause):
    with pytest.raises(InvalidError, match=cause):
        resolve({"map": corridor(**ground)})


@pytest.mark.parametrize(("grid", "seed"), [*product(GRIDS, range(2))])
def test_a_compact_map_has_the_sight_and_the_steps_of_the_slow_model(grid, seed):
    ground = Ground(grid, seed)
    compact = call(WILDS, "import-map", {"map": ground.as_json(), "compact": True})["map"]
    assert {"solid", "walls", "windows", "curtains", "terrain_walls"} <= compact["compact"].keys()
    layout = load_request(WILDS, "view", {"state": {"map": compact}})[1].state.map.layout
    for cell in ground.open:
        other = ground.random.choice(ground.open)
        assert cell == other or sight.rays_blocked(layout, cell, other) == ground.rays_blocked(
            cell, other
        )
        for there in set(layout.grid.neighbours(cell)).intersection(ground.open):
            assert layout.is_parted(cell, there) == ground.is_parted(cell, there), (cell, there)


def test_a_compact_map_stays_compact_when_it_is_painted_and_the_paint_can_be_undone():
    log = two_in(corridor(compact={"walls": ["1"], "water": ["....##"]}))
    start = log.state["map"]
    remove = {"walls": [[[1, 0], [0, 0]]], "terrain": {"water": [[4, 0]]}}
    log.play({"type": "paint", "remove": remove, "add": {"curtains": [[[4, 0], [3, 0]]]}})
    assert log.state["map"]["compact"] == {"water": [".....#"], "curtains": ["...1"]}
    log.undo(0)
    assert log.state["map"] == start


def test_columns_are_named_as_in_a_spreadsheet():
    assert [column_name(n) for n in (0, 25, 26, 51, 701, 702)] == [
        "A",
        "Z",
        "AA",
        "AZ",
        "ZZ",
        "AAA",
    ]


def test_a_name_counts_from_the_corner_of_the_map_that_the_command_meets():
    hexes = {"grid": "hex", "bounds": {"columns": [-2, 2], "rows": [-3, 3]}}
    place = {"type": "place", "actor": "ann", "at": "b6"}
    reply = two_in(corridor()).send({"type": "set_map", "map": hexes}, place)
    # Row 6 is r = 2, and there column -1 is q = -2.
    assert reply["state"]["combatants"][0]["at"] == [-2, 2]
    assert reply["results"][1]["summary"] == "ann is placed at B6."


@pytest.mark.parametrize(
    ("ground", "at", "cause"),
    [
        (corridor(), "H1", "runs from A1 to G1"),
        ({"grid": "square"}, "A1", "only on a map that has bounds"),
        (corridor(), "1A", "a cell's name"),
    ],
)
def test_a_name_that_fits_no_cell_is_invalid(ground, at, cause):
    with pytest.raises(InvalidError, match=cause) as caught:
        resolve({"map": ground, "combatants": [hero(at=at)]})
    assert caught.value.faults[0].path == ("state", "combatants", 0, "at")


def turn_of(system, template, ground, foe_at="D1", **fields):
    me = {"id": "it", "template": template, "side": "foes", "at": "A1", **fields}
    other = hero(at=foe_at) if system == WILDS else soldier("hero", "party", at=foe_at)
    reply = call(system, "play", {"state": fight(me, other, map=ground), "turn": True, "seed": "a"})
    return [entry["command"]["type"] for entry in reply["played"]]


@pytest.mark.parametrize("tactic", ["basic", "brute", "archer"])
@pytest.mark.parametrize(("system", "grid"), [*product([WILDS, "3d6"], GRIDS)])
def test_a_foe_opens_the_door_that_someone_stands_right_behind(system, grid, tactic):
    template = "archer" if tactic == "archer" else "bandit"
    assert "door" in turn_of(system, template, corridor(grid), tactic=tactic)


@pytest.mark.parametrize("system", [WILDS, "3d6"])
def test_a_beast_opens_no_door_and_nobody_opens_a_locked_one(system):
    assert "door" not in turn_of(system, "wolf", corridor())
    assert "door" not in turn_of(system, "bandit", corridor(doors=[OAK | {"locked": True}]))


@pytest.mark.parametrize(("rows", "opens"), [(2, False), (8, True)])
def test_a_foe_walks_round_a_door_only_if_that_is_little_farther(rows, opens):
    walls = [[[2, y], [3, y]] for y in range(1, rows - 1)]
    ground = corridor(walls=walls, bounds=EDGE | {"rows": [0, rows - 1]})
    assert ("door" in turn_of(WILDS, "bandit", ground, "G1")) == opens


@pytest.mark.parametrize(("speed", "backs_off"), [(0, True), (6, False)])
def test_an_archer_of_the_3d6_game_shoots_and_backs_off_if_that_helps(speed, backs_off):
    archer = {"id": "it", "template": "archer", "side": "foes", "at": [0, 0]}
    other = soldier("hero", "party", at=[1, 0], stats=STATS | {"speed": speed})
    commands, after = whole_turn(fight(archer, other, map={"grid": "square"}), system="3d6")
    assert "hit" in [command["type"] for command in commands]
    assert (after["combatants"][0]["at"] != [0, 0]) == backs_off


def test_the_withdrawing_walk_off_and_hold_no_doorway():
    routed = soldier("routed", "foes", at="B1", conditions=["withdrawing"], tactic="brute")
    other, ground = soldier("hero", "party", at="A1"), corridor(doors=[])
    assert whole_turn(fight(routed, other, map=ground), system="3d6")[1]["combatants"][0]["at"] == [
        6,
        0,
    ]
    past = {"type": "move", "actor": "hero", "to": "C1"}
    assert resolve(fight(other, routed, map=ground), past, system="3d6")["status"] == "resolved"


def test_a_stride_that_is_free_stays_free_rather_than_go_round_a_threat():
    # The guard threatens row 2. Straight on is 4, and the way by the mud in row 1 is 5.
    ground = {"grid": "square", "bounds": {"columns": [0, 4], "rows": [1, 3]}}
    ground["terrain"] = {"difficult": [[2, 1]]}

    def provokes(carried):
        mover = hero(at=[0, 2], tracking={"movement_left": carried})
        stride = {"type": "stride", "actor": "hero", "to": [4, 2]}
        reply = resolve(fight(mover, foe(at=[2, 3]), map=ground), stride, rules=NEW)
        told = reply["results"][0]["summary"]
        return "Opportunity Attack" in told, reply["state"]["combatants"][0]["ap"]

    assert [provokes(carried) for carried in (2, 4, 5)] == [(False, 3), (True, 4), (False, 4)]
