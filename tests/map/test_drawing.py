"""`set_map` and `paint` change the ground, and an undo plays each entry on the ground it had."""

import pytest

from rulekeeper.core.errors import InvalidError, RefusedError
from tests.engine.fight_log import FightLog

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


def test_an_undo_by_difference_refuses_a_map_that_has_changed_since():
    log = on_a_map()
    changes = log.send(painting(add={"walls": [WALL]}))["changes"]
    log.state["map"] = {"grid": "square"}
    with pytest.raises(RefusedError, match="the map has changed since"):
        log.send({"type": "undo", "changes": changes})
