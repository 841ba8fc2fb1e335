"""Each kind of Foundry's walls, and its doors. On squares, spot (0, 0) is the cell [10, 10]."""

import random

import pytest

from tests.foundry.characters import BANDIT, dice, uuid
from tests.foundry.scenes import (
    DOOR,
    ETHEREAL,
    EVEN_COLUMNS,
    HEXES,
    INVISIBLE,
    LOCKED,
    ODD_ROWS,
    OPEN,
    SECRET_DOOR,
    SHUT,
    SQUARE,
    TERRAIN,
    WINDOW,
    Scene,
)
from tests.foundry.test_map import HIT, STRIKE, archer, refusal, start


def attempt(client, script, *values):
    """Whether it is played. The table is left as it was."""
    is_played = client.run(script, *values)["status"] == "resolved"
    if is_played:
        assert client.table.gm.run("api.undo()")["status"] == "resolved"
    return is_played


def doorway(table, **door):
    """Revia, then a door in a long wall, then the bandit two spaces on."""
    scene = Scene(table, SQUARE)
    scene.put(revia=(0, 0), bandit=(3, 0))
    scene.wall((0.5, -0.5), (0.5, 0.5), **(door or DOOR))
    scene.wall((0.5, -11), (0.5, -0.5), name="north")
    scene.wall((0.5, 0.5), (0.5, 20), name="south")
    return scene


def test_each_kind_of_wall_stops_what_it_stops_in_foundry(wilds):
    doorway(wilds)
    gm = archer(wilds)
    plain = {"move": 20, "sight": 20, "door": 0, "ds": SHUT, "threshold": {"sight": None}}
    for kind, passes in [
        ({}, ""),
        (INVISIBLE, "shot"),
        (WINDOW, "shot"),
        (WINDOW | {"threshold": {"sight": None}}, ""),
        (TERRAIN, "shot"),
        (ETHEREAL, "step"),
        (DOOR, ""),
        (DOOR | {"ds": OPEN}, "shot step"),
        (DOOR | INVISIBLE, "shot"),
        (SECRET_DOOR, ""),
        (SECRET_DOOR | {"ds": OPEN}, "shot step"),
    ]:
        wilds.change("Scene.map.Wall.wall", **plain | kind)
        shot = attempt(gm, STRIKE, HIT)
        step = attempt(gm, "api.act('stride', { path: [[11, 10]] })")
        assert (shot, step) == ("shot" in passes, "step" in passes), kind


def test_a_boulder_cannot_be_entered_and_hides_what_is_behind_it_but_not_what_is_on_it(wilds):
    scene = Scene(wilds, SQUARE)
    scene.put(revia=(0, 0), bandit=(2, 0))
    scene.wall((0.6, -1.4), (2.4, -1.4), (2.4, 1.4), (0.6, 1.4), (0.6, -1.4), **TERRAIN)
    gm = archer(wilds)
    assert not attempt(gm, "api.act('stride', { to: [11, 10] })")
    assert attempt(gm, STRIKE, HIT)
    scene.put(bandit=(4, 0))
    assert "no line of sight" in refusal(wilds)


def test_two_terrain_walls_between_neighbours_stop_sight(wilds):
    scene = doorway(wilds, **TERRAIN)
    scene.wall((0.7, -0.5), (0.7, 0.5), name="second", **TERRAIN)
    archer(wilds)
    assert "no line of sight" in refusal(wilds)


@pytest.mark.parametrize(
    ("grid", "ends"), [(SQUARE, [(0, -6), (0, 6)]), (ODD_ROWS, [(3, -6), (-3, 6)])]
)
def test_a_wall_through_a_cells_centre_leaves_it_on_one_side(wilds, grid, ends):
    scene = Scene(wilds, grid)
    scene.wall(*ends)
    gm = archer(wilds)
    scene.put(revia=(0, 0), bandit=(3, 0))
    assert attempt(gm, STRIKE, HIT)
    scene.put(bandit=(-3, 0))
    assert not attempt(gm, STRIKE, HIT)


SIDES_BY_BOTH = """(async () => {
    const { readSides } = await import("/modules/rulekeeper/scripts/map/walls.js");
    const { centreOf } = await import("/modules/rulekeeper/scripts/map/cells.js");
    const { scene } = canvas;
    const sides = [...readSides(scene).values()];
    const ours = (kinds) => sides.filter(({ kind }) => kinds.includes(kind)).map((s) => s.cells);
    const foundrys = { move: [], sight: [] };
    const steps = [[1, 0], [0, 1], [-1, 1]].slice(0, scene.grid.isSquare ? 2 : 3);
    for (let q = -20; q < 30; q++) for (let r = -20; r < 30; r++) for (const [x, y] of steps) {
        const cells = [[q, r], [q + x, r + y]];
        const ends = cells.map((cell) => centreOf(scene, cell));
        if (ends.some(({ x, y }) => Math.min(x, y) < 200 || Math.max(x, y) > 1900)) continue;
        for (const type in foundrys) {
            const { testCollision } = CONFIG.Canvas.polygonBackends[type];
            // A ray that grazes a wall depends on rounding, so only clear cases are compared.
            const hits = [[2, 2], [-2, 2], [2, -2], [-2, -2]].filter(([dx, dy]) => testCollision(
                ...ends.map((end) => ({ x: end.x + dx, y: end.y + dy })), { type, mode: "any" }));
            if (hits.length % 4 === 0) foundrys[type].push([cells, hits.length > 0]);
        }
    }
    const move = ours(["walls", "windows", "terrain_walls"]);
    return [foundrys, { move, sight: ours(["walls", "curtains"]) }];
})()"""


@pytest.mark.parametrize("grid", [SQUARE, *HEXES])
def test_random_walls_part_the_cells_that_foundrys_own_test_parts(open_table, grid):
    table, chance = open_table(), random.Random(grid)
    scene = Scene(table, grid)
    for n, kind in enumerate([{}, TERRAIN, TERRAIN, INVISIBLE, ETHEREAL]):
        spots = [(chance.uniform(-5, 5), chance.uniform(-5, 5)) for _ in range(3)]
        scene.wall(*spots, name=f"w{n}x", **kind)
    foundrys, ours = table.gm.run(SIDES_BY_BOTH)
    for sense, sides in foundrys.items():
        assert sum(is_parted for _, is_parted in sides) > 15
        assert [side for side, is_parted in sides if is_parted != (side in ours[sense])] == []


@pytest.mark.parametrize("grid", [SQUARE, EVEN_COLUMNS])
def test_walls_count_whichever_scene_the_gm_is_viewing(wilds, grid):
    scene = Scene(wilds, grid)
    scene.put(revia=(0, 0), bandit=(4, 0))
    scene.wall((2.4, -5), (2.4, 5))
    archer(wilds)
    wilds.gm.run("void (client.viewed = (await Scene.create({})).uuid)")
    assert "no line of sight" in wilds.ann.point(["revia"], ["bandit"]).run(STRIKE, {})["detail"]


def test_a_scene_with_more_sides_than_a_list_holds_is_played(wilds):
    wilds.change("Scene.map", width=60_000, height=3000)
    scene = Scene(wilds, SQUARE)
    scene.put(revia=(0, 0), bandit=(0, 2))
    for row in range(-10, 12):
        scene.wall((-11, row + 0.5), (590, row + 0.5), name=f"row{row + 10}")
    archer(wilds)
    assert "no line of sight" in refusal(wilds)
    scene.put(revia=(560, 0), bandit=(560, 2))
    assert "no line of sight" in refusal(wilds)
    scene.put(bandit=(563, 0))
    assert refusal(wilds) == ""


def test_a_player_opens_a_door_but_not_a_locked_one_and_undo_shuts_it(wilds):
    scene = doorway(wilds, **DOOR, ds=LOCKED)
    ann, opening = wilds.ann.point(["revia"]), "api.act('door', { open: true })"
    assert "locked" in ann.run(opening)["detail"]
    assert wilds.gm.point().run("api.act('door', { id: 'wall', locked: false })")["changes"]
    assert scene.door_state() == SHUT
    assert ann.run(opening)["status"] == "resolved"
    assert scene.door_state() == OPEN
    assert "open door" in wilds.gm.run("api.act('door', { id: 'wall', locked: true })")["detail"]
    wilds.gm.run("api.undo()")
    assert (scene.door_state(), wilds.fields("revia")["ap"]) == (SHUT, 4)
    wilds.gm.run("api.undo()")
    assert scene.door_state() == LOCKED


def test_a_secret_door_is_answered_for_as_a_wall_is(wilds):
    scene = doorway(wilds, **SECRET_DOOR)
    ann = wilds.ann.point(["revia"], ["bandit"])
    tries = [
        "api.act('door', { open: true })",
        "api.act('door', { id: 'wall', open: true })",
        "api.act('stride', { to: [11, 10] })",
    ]
    secret = [ann.run(each) for each in tries]
    wilds.change("Scene.map.Wall.wall", door=0)
    assert secret == [ann.run(each) for each in tries]
    assert ({each["status"] for each in secret}, scene.door_state()) == ({"failed"}, SHUT)


def test_a_monster_opens_a_door_on_its_turn(wilds):
    scene = doorway(wilds)
    scene.put(revia=(-1, 0), bandit=(2, 0))
    wilds.gm.set("playerReactions", "never")
    start(wilds, "bandit", "revia")
    assert wilds.gm.run("api.playTurn({}, { seed: 's' })")["status"] == "resolved"
    assert (scene.door_state(), scene.is_at("bandit", (2, 0))) == (OPEN, False)


def test_an_undo_replays_later_actions_with_the_doors_as_they_then_stood(wilds):
    wilds.add_actor("thug", BANDIT)
    scene = doorway(wilds)
    scene.put(thug=(8, 8))
    gm = archer(wilds)
    first = gm.run("api.damage({ amount: 1 })")
    wilds.change("Scene.map.Wall.wall", ds=OPEN)
    gm.run(STRIKE, HIT)
    hurt = wilds.fields("bandit")["vp"]
    wilds.change("Scene.map.Wall.wall", ds=LOCKED)
    gm.run("api.damage({ target: a, amount: 1 })", uuid("thug"))
    wilds.change("Scene.map.Wall.wall", ds=SHUT)

    # An inexact undo would wait for the GM's answer.
    assert gm.run("api.undo(a)", first)["status"] == "resolved"
    assert (wilds.fields("bandit")["vp"], scene.door_state()) == (hurt + 1, SHUT)


def test_opening_a_door_is_undone_after_it_was_shut_by_hand_and_another_was_deleted(wilds):
    Scene(wilds, SQUARE).wall((5.5, 5.5), (5.5, 6.5), name="a", **DOOR)
    scene = doorway(wilds)
    gm = wilds.gm.point(["revia"])
    opened = gm.run("api.act('door', { open: true })")
    wilds.change("Scene.map.Wall.a", ds=OPEN)
    wilds.change("Scene.map.Wall.wall", ds=SHUT)
    gm.run("api.damage({ amount: 1 })")
    gm.run("void (await canvas.scene.walls.get('a').delete())")
    assert gm.run("api.undo(a)", opened)["status"] == "resolved"
    assert (scene.door_state(), wilds.fields("revia")["ap"]) == (SHUT, 4)


def test_an_undo_does_not_replay_a_shot_without_the_wall_that_gave_cover(wilds):
    """24 against 12 is two Shifts in the open, and one under any cover."""
    scene = Scene(wilds, SQUARE)
    scene.put(revia=(0, 0), bandit=(3, 0))
    scene.wall((2.5, 0.5), (3.5, 0.5))
    gm = archer(wilds)
    first = gm.run("api.damage({ amount: 1, pool: 'fp' })")
    gm.run(STRIKE, {"dice": dice(revia={"attack": [10, 7]}, bandit={"defense": [4, 6]})})
    assert wilds.fields("bandit")["vp"] == 4
    gm.run("void (await canvas.scene.walls.get('wall').delete())")
    undone = gm.start("api.undo(a)", first)
    told = gm.dialog.text_content()
    gm.submit()
    assert undone()["status"] == "resolved"
    assert [wilds.fields("bandit")[pool] for pool in ("vp", "fp")] == [4, 5]
    assert "walls have changed" in told
