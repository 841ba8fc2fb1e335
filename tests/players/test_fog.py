"""For a shared screen: the ground that the party remembers, and words without the unseen."""

import json

import pytest

from tests.players.table import WREN, call, pointer, table

WATCHER = {"controls": []}
FOG = {"fog": True}
# Three rooms in a row, each two cells wide, with a door between each and the next.
CORRIDOR = {
    "grid": "square",
    "bounds": {"columns": [0, 5], "rows": [0, 0]},
    "terrain": {"water": [[0, 0], [5, 0]]},
    "doors": [
        {"id": "west", "sides": [[[1, 0], [2, 0]]]},
        {"id": "east", "sides": [[[3, 0], [4, 0]]], "locked": True},
    ],
}


def rooms(turn=None, **sheets):
    return table(turn, **{"lurker": None, **sheets}) | {"map": CORRIDOR}


def after(state, *commands):
    return call("resolve", state, commands=commands, seed="fog")["state"]


def watch(state, memory=None):
    return call("view", state, player=WATCHER, fog=True, memory=memory)


def door(name, *, is_open):
    return {"type": "door", "id": name, "open": is_open}


def place(who, column):
    return {"type": "place", "actor": who, "at": [column, 0]}


def test_ground_that_was_seen_stays_and_what_happens_there_since_does_not_show():
    first = watch(rooms())
    state = after(rooms(), place("wren", 2))
    gas = {"id": "gas", "kind": "noxious_gas", "cells": [[0, 0], [3, 0]], "source": "orc"}
    state = after(state, place("orc", 0), {"type": "zones", "add": [gas]})
    second = watch(state, first["memory"])
    assert second["seen"] == [[2, 0], [3, 0]]
    assert second["explored"] == [[0, 0], [1, 0], [2, 0], [3, 0]]
    assert second["map"]["terrain"] == {"water": [[0, 0]]}
    assert second["map"]["zones"][0]["cells"] == [[3, 0]]
    assert "orc" not in json.dumps(second).lower()
    assert watch(state)["explored"] == second["seen"]


def test_a_door_out_of_sight_is_as_it_was_last_seen():
    state = after(rooms(), place("wren", 2), door("east", is_open=True))
    memory = watch(state)["memory"]
    state = after(state, place("wren", 0), door("east", is_open=False))
    doors = {each["id"]: each["open"] for each in watch(state, memory)["map"]["doors"]}
    assert doors == {"west": False, "east": True}
    shut = watch(rooms(wren={"at": [2, 0]}))["memory"]
    opened = watch(after(rooms(), door("east", is_open=True)), shut)
    assert [each["open"] for each in opened["map"]["doors"]] == [False, False]


@pytest.mark.parametrize("fog", [False, True])
def test_players_are_not_shown_a_lock(fog):
    state = rooms(wren={"at": [3, 0]})
    assert "locked" in call("view", state)["text"]
    seen = call("view", state, player=WREN, fog=fog)
    assert [each["locked"] for each in seen["map"]["doors"]] == [False, False]
    assert "locked" not in seen["text"]


def test_a_watcher_does_not_see_through_a_withheld_scout_or_a_hidden_heros_sheet():
    scout = {"side": "party", "player": True, "withheld": True, "at": [5, 0]}
    seen = watch(rooms(scout=scout, wren={"hidden": True}))
    assert [(who["id"], who["points"]) for who in seen["combatants"]] == [("wren", None)]
    assert (seen["seen"], seen["corner"]) == ([[0, 0], [1, 0]], [0, 0])


@pytest.mark.parametrize(
    ("body", "at"),
    [
        ({"memory": {}}, "/memory"),
        ({"fog": True, "memory": {"runs": [[row, 0, 999] for row in range(101)]}}, "/memory/runs"),
    ],
)
def test_a_memory_that_cannot_be_used_is_refused(body, at):
    assert pointer(call("view", rooms(), player=WREN, **body)) == (422, at)


UNSEEN = [
    {"type": "start_encounter"},
    {"type": "join", "combatant": {"id": "imp", "name": "Imp", "side": "foes", "at": [3, 0]}},
    {"type": "damage", "target": "orc", "amount": 1},
    place("orc", 5),
    {"type": "door", "id": "east", "locked": False},
    {"type": "paint", "add": {"terrain": {"low": [[2, 0]]}}},
    {"type": "adjust", "target": "imp", "set": {"withheld": True}},
    {"type": "adjust", "target": "imp", "set": {"withheld": False}},
    {"type": "leave", "actor": "imp"},
]


@pytest.mark.parametrize("route", ["play", "resolve"])
def test_words_in_the_fog_leave_out_whoever_is_out_of_sight(route):
    def briefs(public):
        events = {"events": True} if route == "play" else {}
        commands = UNSEEN if route == "play" else [*UNSEEN[:6], UNSEEN[-1]]
        reply = call(route, rooms(), commands=commands, seed="fog", public=public, **events)
        return reply["public"]["results"]

    assert all(word in json.dumps(briefs({})) for word in ("Orc", "Imp", "east"))
    told = briefs(FOG)
    assert "Wren" in told[0]["brief"]
    assert [each["brief"] for each in told[1:] if each["brief"]] == []
    assert not any(word in json.dumps(told).lower() for word in ('"orc', " orc", "imp", "east"))


def test_a_creature_is_told_of_from_the_command_that_brings_it_into_sight():
    commands = [place("orc", 5), place("orc", 1), place("orc", 4)]
    reply = call("resolve", rooms(), commands=commands, public=FOG)
    assert ["Orc" in each["brief"] for each in reply["public"]["results"]] == [False, True, False]


def test_an_undo_words_each_later_entry_by_what_was_then_in_sight():
    hurt = {"type": "damage", "target": "wren", "amount": 1}
    played = call("play", rooms(), commands=[hurt, place("orc", 5), place("orc", 1)])
    first, *later = played["played"]
    undo = {"type": "undo", "changes": first["changes"], "later": later}
    (told,) = call("resolve", played["state"], commands=[undo], public=FOG)["public"]["results"]
    assert ["Orc" in each["brief"] for each in told["replayed"]] == [False, True]
