"""`set_map` and `paint` change the ground, and an undo plays each entry on the ground it had."""

import json
import random

import pytest

from rulekeeper.core.errors import InvalidError, OverBudgetError, RefusedError
from tests.engine.fight_log import FightLog, entry_of

WALL = [[0, 0], [1, 0]]
STRIDE = {"type": "stride", "actor": "ann", "to": [1, 0]}


def on_a_map(**ground):
    combatants = [{"id": "ann", "at": [0, 0]}, {"id": "bo", "at": [5, 0]}]
    return FightLog("shattered-wilds", {"combatants": combatants, "map": {"grid": "hex", **ground}})


def painting(**fields):
    return {"type": "paint", **fields}


def test_paint_rubs_out_and_then_draws_whichever_way_a_wall_is_written():
    log = on_a_map(walls=[WALL[::-1]], terrain={"low": [[2, 2]], "water": [[3, 3]]})
    remove = {"walls": [WALL], "terrain": {"low": [[2, 2]], "water": [[3, 3]]}}
    reply = log.send(painting(remove=remove, add={"terrain": {"water": [[3, 3], [3, 4], [3, 4]]}}))
    assert reply["state"]["map"] == {"grid": "hex", "terrain": {"water": [[3, 3], [3, 4]]}}
    told = reply["results"][0]["events"][0]["text"]
    assert told == "The map loses 1 low cell, gains 1 water cell, loses 1 wall."


@pytest.mark.parametrize(
    ("fields", "error", "cause"),
    [
        ({"add": {"terrain": {"solid": [[5, 0]]}}}, RefusedError, "bo cannot be .* solid"),
        ({"bounds": {"columns": [0, 4], "rows": [0, 4]}}, RefusedError, "bo cannot be .* edge"),
        ({"bounds": {"columns": [9, 0], "rows": [0, 4]}}, InvalidError, "after the last"),
        ({"add": {"walls": [[[0, 0], [2, 0]]]}}, InvalidError, "do not share a side"),
    ],
)
def test_paint_that_cannot_be_is_refused_by_its_cause(fields, error, cause):
    with pytest.raises(error, match=cause):
        on_a_map().play(painting(**fields))


def test_a_move_made_before_a_wall_was_drawn_is_played_again_without_it():
    solid = painting(add={"terrain": {"solid": [[0, 0]]}})
    hurt = {"type": "damage", "target": "bo", "amount": 1}
    log = on_a_map().play(hurt, STRIDE, painting(add={"walls": [WALL]}), solid)
    reply = log.undo(0)
    assert not any(one["differs"] for one in reply["results"][0]["replayed"])
    assert (log["ann"]["at"], log.state["map"]["walls"]) == ([1, 0], [WALL])


def test_undoing_one_stroke_keeps_the_later_one():
    log = on_a_map().play(
        painting(add={"walls": [WALL]}), painting(add={"terrain": {"low": [[2, 2]]}})
    )
    log.undo(0)
    assert log.state["map"] == {"grid": "hex", "terrain": {"low": [[2, 2]]}}


def test_a_map_that_was_taken_away_comes_back_with_its_zones_and_tokens():
    zone = {"id": "mud", "kind": "difficult", "cells": [[2, 0]]}
    log = on_a_map(zones=[zone]).play(STRIDE, {"type": "set_map", "map": None})
    assert "map" not in log.state
    assert "at" not in log["ann"]
    log.undo(1)
    assert (log["ann"]["at"], log.state["map"]["zones"][0]["cells"]) == ([1, 0], [[2, 0]])


def test_an_undo_without_later_refuses_a_map_that_has_changed_since():
    log = on_a_map()
    changes = log.send(painting(add={"walls": [WALL]}))["changes"]
    log.state["map"] = {"grid": "square"}
    with pytest.raises(RefusedError, match="the map has changed since"):
        log.send({"type": "undo", "changes": changes})


def test_a_stroke_changes_only_the_cells_that_it_touches():
    backwards = [[9, 0], [8, 0]]
    log = on_a_map(terrain={"low": [[2, 2], [3, 3], [4, 4]]}, walls=[backwards])
    add = {"terrain": {"water": [[3, 3]], "low": [[2, 2]]}, "walls": [WALL, backwards[::-1]]}
    reply = log.send(painting(remove={"terrain": {"low": [[2, 2], [3, 3]]}}, add=add))
    assert {c["field"]: (c["before"], c["after"]) for c in reply["changes"]} == {
        "map.terrain.low": ([{"index": 1, "member": [3, 3]}], []),
        "map.terrain.water": ([], [{"index": 0, "member": [3, 3]}]),
        "map.walls": ([], [{"index": 1, "member": WALL}]),
    }


def test_hundreds_of_strokes_on_a_dungeon_make_a_small_undo():
    rock = [[q, r] for q in range(10, 60) for r in range(50)]
    log = on_a_map(terrain={"solid": rock})
    strokes = [painting(remove={"terrain": {"solid": [cell]}}) for cell in rock[:1200:4]]
    painted = log.send(*strokes)
    log.state, log.entries = painted["state"], list(map(entry_of, strokes, painted["results"]))
    assert len(json.dumps(log.entries)) < 300 * len(strokes)
    (result,) = log.undo(0)["results"]
    dug = rock[4:1200:4]
    assert log.state["map"]["terrain"]["solid"] == [cell for cell in rock if cell not in dug]
    assert not any(one["differs"] for one in result["replayed"])


@pytest.mark.parametrize("seed", range(5))
def test_any_change_of_ground_is_undone_to_the_very_same_map(seed):
    chance = random.Random(seed)

    def drawing():
        def cells():
            return [[chance.randrange(6), 3] for _ in range(chance.randrange(5))]

        walls = [chance.sample([[q, r], [q + 1, r]], 2) for q, r in cells()]
        return {"terrain": {"low": cells(), "water": cells()}, "walls": walls}

    def command():
        edge = {"columns": [-9, chance.randrange(9, 12)], "rows": [-9, 9]}
        stroke = painting(add=drawing(), remove=drawing(), bounds=edge)
        return chance.choice([stroke, stroke, {"type": "set_map", "map": drawing()}])

    log, history = on_a_map(**drawing()), []
    for _ in range(20):
        reply = log.send(command(), command())
        history.append((log.state["map"], reply["changes"]))
        log.state = reply["state"]
    for ground, changes in reversed(history):
        assert log.play({"type": "undo", "changes": changes}).state["map"] == ground


def test_a_stroke_whose_cell_was_since_rubbed_out_is_stale_without_later():
    low = {"terrain": {"low": [[2, 2]]}}
    log = on_a_map().play(
        painting(add=low), painting(remove=low, add={"terrain": {"low": [[3, 3]]}})
    )
    with pytest.raises(RefusedError, match="the map has changed since"):
        log.send({"type": "undo", "changes": log.entries[0]["changes"]})


def test_stored_strokes_that_hold_the_whole_map_still_undo():
    """That is how 0.1.0 wrote them."""
    cells = [[1, 1], [2, 2], [3, 3]]
    maps = [{"grid": "hex", "terrain": {"low": cells[:count]}} for count in (1, 2, 3)]
    log = on_a_map(**maps[2])
    log.entries += [
        {
            "command": painting(add={"terrain": {"low": [cell]}}),
            "changes": [{"combatant": None, "field": "map", "before": before, "after": after}],
        }
        for cell, before, after in zip(cells[1:], maps, maps[1:], strict=False)
    ]
    log.play(painting(remove={"terrain": {"low": [[1, 1]]}})).undo(2)
    (again,) = log.undo(0)["results"][0]["replayed"]
    assert (log.state["map"]["terrain"], again["differs"]) == ({"low": [[1, 1], [3, 3]]}, False)


def test_changes_that_list_many_cells_count_against_the_reply():
    cells = [[q, 9] for q in range(200)]
    zones = [{"id": f"z{n}", "kind": "difficult", "cells": cells, "turns": 999} for n in range(99)]
    log = on_a_map(zones=zones)
    with pytest.raises(OverBudgetError):
        log.send({"type": "start_encounter"}, *[{"type": "end_turn"}] * 20)
