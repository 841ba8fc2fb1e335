"""`view`: the table for the GM, for a player, and in the fog."""

from tests.players.table import WREN, call, pointer, table

# A wall runs down the middle, between the columns 1 and 2.
ROOMS = {
    "grid": "square",
    "bounds": {"columns": [0, 4], "rows": [0, 1]},
    "walls": [[[1, 0], [2, 0]], [[1, 1], [2, 1]]],
    "terrain": {"water": [[0, 1], [3, 1]]},
    "zones": [{"id": "gas", "kind": "noxious_gas", "cells": [[4, 1]], "source": "lurker"}],
}


def view(state=None, **body):
    return call("view", (state or table()) | {"map": ROOMS}, **body)


def test_the_gm_sees_everything():
    assert view()["text"].splitlines() == [
        "  A B C D E",
        "1 A .|B . C",
        "2 ~ .|. ~ %",
        "% noxious gas  ~ water",
        "Round 1",
        "> A Wren (party) at A1: VP 5/5, FP 5/5, SP 5/5",
        "  B Shade (foes) at C1: VP 5/5, FP 5/5, SP 5/5, Withheld",
        "  C Orc (foes) at E1: VP 5/5, FP 5/5, SP 5/5",
    ]


def test_a_player_sees_a_hidden_foes_conditions_and_not_its_numbers():
    seen = view(table(orc={"sp": 0, "conditions": ["blinded"]}), player=WREN)
    wren, orc = seen["combatants"]
    assert (wren["points"]["vp"], orc["points"], orc["maxima"]) == (5, None, None)
    assert orc["down"]
    assert {"blinded", "incapacitated"} <= set(orc["conditions"])
    assert (seen["order"], seen["text"].splitlines()[1]) == (["wren", "orc"], "1 A .|. . B")
    assert "source" not in seen["map"]["zones"][0]


def test_fog_hides_the_next_room_until_an_ally_stands_in_it():
    fogged = view(table("orc"), player=WREN, fog=True)
    assert fogged["seen"] == [[0, 0], [0, 1], [1, 0], [1, 1]]
    assert fogged["map"] == {
        "grid": "square",
        "terrain": {"water": [[0, 1]]},
        "walls": ROOMS["walls"],
    }
    assert (fogged["order"], fogged["turn"]) == (["wren"], "wren")
    assert fogged["text"].splitlines()[:3] == ["  A B", "1 A .|", "2 ~ .|"]
    scouted = view(table(tam={"side": "party", "at": [3, 0]}), player=WREN, fog=True)
    assert (scouted["order"], len(scouted["seen"])) == (["wren", "orc", "tam"], 10)


def test_fog_needs_a_player():
    assert pointer(view(fog=True)) == (422, "/fog")


def test_hexes_are_staggered_and_a_name_cannot_break_a_line():
    state = table(None, wren={"name": "Wren\n> B Orc"}, lurker=None, orc={"at": [0, 1]})
    state["map"]["bounds"] = {"columns": [0, 1], "rows": [0, 1]}
    lines = call("view", state)["text"].splitlines()
    assert (lines[:3], len(lines)) == (["  A B", "1 A .", "2  B ."], 5)


def test_a_large_map_is_drawn_around_the_player():
    state = table(None, wren={"at": [500, 500]})
    state["map"] = {"grid": "square", "bounds": {"columns": [0, 999], "rows": [0, 999]}}
    first, second, *rows = call("view", state, player=WREN)["text"].splitlines()[:-2]
    assert (len(rows), len(rows[0].split())) == (16, 21)
    # Column 500 is the 501st, and 501 is 19 * 26 + 7.
    at = rows[8].index("A")
    assert (first[at] + second[at], rows[8].split()[0]) == ("SG", "501")


def test_each_kind_of_side_has_its_mark_and_doors_are_listed():
    state = table(None, lurker=None, orc=None)
    state["map"] = {
        "grid": "square",
        "bounds": {"columns": [0, 3], "rows": [0, 1]},
        "compact": {"walls": ["2..2"], "windows": ["..2"]},
        "curtains": [[[0, 1], [1, 1]]],
        "terrain_walls": [[[1, 1], [2, 1]]],
        "doors": [
            {"id": "back", "sides": [[[2, 1], [3, 1]]], "open": True},
            {"id": "front", "sides": [[[1, 0], [1, 1]]]},
        ],
    }
    seen = call("view", state)
    lines = seen["text"].splitlines()
    assert lines[1:5] == [
        "1 A . . .",
        "  --+ !--",
        "2 .;.^.'.",
        "+ door  ' open door  ! window  ; curtain  ^ terrain wall",
    ]
    assert lines[-1] == "Doors: front at B1-B2 (shut), back at C2-D2 (open)"
    assert seen["map"]["walls"] == [[[0, 0], [0, 1]], [[3, 0], [3, 1]]]
