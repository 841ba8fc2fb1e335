"""What players are told when homebrew is borne by the hidden or the withheld, or lays a trap."""

import json
import re

import pytest

from tests.players.table import STRIKE, WREN, call, play, pointer, sheet, table

END_TURN = {"type": "end_turn"}
SAVE = {"stat": "evasiveness", "dc": 15}
TRAP = {"id": "pit", "kind": "spike_trap", "cells": [[0, 1]]}


def on(trigger, *do, **keys):
    return {"trigger": trigger, "do": list(do), **keys}


RULES = {
    "homebrew": {
        "counters": {"ward": {"max": 77, "start": 0}},
        "conditions": {"shaken": {"effects": [on("roll", {"bonus": -2})]}},
        "feats": {
            "dread": {"aura": {"within": 5, "on": "foes", "gives": "shaken"}},
            "spoiler": {"effects": [on("other_action", {"cancel": True})]},
            "caller": {"effects": [on("turn_end", {"summon": "wolf"}, {"damage": {"vp": "1d2"}})]},
            "stench": {
                "effects": [on("turn_end", {"inflict": "prone", "to": {"foes": 5}}, save=SAVE)]
            },
            "fireproof": {
                "effects": [
                    on("always", {"resist": "fire"}),
                    on("take_damage", {"absorb": "ward"}),
                    on("targeted", {"gain": {"ward": "1d6"}}),
                ]
            },
        },
        "actions": {
            "jet": {
                "area": {"shape": "line", "size": 4},
                "effects": [
                    on("result", {"damage": {"vp": 4}, "damage_type": "fire", "to": "target"})
                ],
            },
            "roar": {"effects": [on("result", {"inflict": "prone", "to": {"everyone": 4}})]},
        },
        "zones": {
            "spike_trap": {"withheld": True, "effects": [on("enter", {"damage": {"vp": 1}})]}
        },
    }
}
JET = {"type": "use", "action": "jet", "actor": "wren", "toward": "orc"}
LOOKS = [
    ("view", {}),
    ("view", {"fog": True}),
    ("options", {"actor": "wren"}),
    ("odds", {"command": {"type": "stride", "actor": "wren", "to": [0, 1]}}),
]


def played(state, *commands, **body):
    return play(state, commands=commands, rules=RULES, events=True, **body)


def seen(state):
    return [call(route, state, rules=RULES, player=WREN, **body) for route, body in LOOKS]


def tells_of(value, *words):
    return [word for word in words if word.lower() in json.dumps(value).lower()]


def with_trap(state):
    return state | {"map": {"grid": "hex", "zones": [TRAP]}}


def test_a_hidden_creatures_counters_resistances_and_dice_are_not_told():
    orc = {"feats": ["fireproof"], "counters": {"ward": 1}}
    reply = played(table(lurker=None, orc=orc), JET, player=WREN)
    assert len(tells_of(reply["results"][0]["summary"], "resists", "absorbs", "1d6")) == 3
    (shown,) = reply["public"]["results"]
    assert not tells_of(reply["public"], "resist", "Ward", "1d6")
    assert re.findall(r"\d+", shown["summary"]) == ["1", "4", "3", "4"], "Wren's AP, and the cells."
    assert seen(table(orc=orc)) == seen(table())


def test_the_aura_of_a_hidden_creature_shows_on_those_who_are_in_it():
    view = seen(table(orc={"feats": ["dread"]}))[0]
    assert view["combatants"][0]["conditions"] == ["shaken"]
    assert not tells_of(view, "dread")


@pytest.mark.parametrize("feat", ["dread", "spoiler"])
def test_the_withheld_give_no_aura_and_take_no_reaction(feat):
    lurking, alone = table(lurker={"feats": [feat], "reactions": "auto"}), table(lurker=None)
    assert seen(lurking) == seen(alone)
    assert played(lurking, STRIKE)["public"] == played(alone, STRIKE)["public"]
    revealed = table(lurker={"feats": [feat], "withheld": False})
    assert tells_of(played(revealed, STRIKE)["public"], "Shaken", "cancels")


@pytest.mark.parametrize("rolls", ["auto", "ask"])
def test_what_the_withheld_summon_is_withheld_also_while_a_roll_waits(rolls):
    reply = played(table("lurker", lurker={"feats": ["caller"], "rolls": rolls}), END_TURN)
    assert tells_of(reply["results"][0]["summary"], "Wolf")
    assert not tells_of([reply["public"], seen(reply["state"])], "Wolf", "lurker", "Shade")


@pytest.mark.parametrize("is_marked", [True, False])
def test_resolve_leaves_an_unseen_summoners_creature_out_of_its_public_words(is_marked):
    state = table("lurker", lurker={"feats": ["caller"], "withheld": is_marked})
    body = {"rules": RULES, "public": {"withhold": [] if is_marked else ["lurker"]}, "seed": "s"}
    reply = call("resolve", state, commands=[END_TURN] * 2, **body)
    assert tells_of(reply["results"], "Wolf")
    assert not tells_of(reply["public"], "Wolf", "lurker")


@pytest.mark.parametrize("faces", [[12, 11], [2, 3], None])
def test_a_save_does_not_name_an_unseen_creature_or_its_ability(faces):
    state = table("lurker", lurker={"feats": ["stench"]}, wren={"rolls": "ask"})
    dice = {"wren": {"defense@lurker.stench": faces}} if faces else {}
    reply = played(state, END_TURN | {"dice": dice})
    assert bool(reply["public"]["prompt"]) == (faces is None)
    assert not tells_of(reply["public"], "lurker", "Shade", "stench")


@pytest.mark.parametrize("command", [JET, {"type": "use", "action": "roar", "actor": "wren"}])
def test_an_area_or_a_group_catches_the_withheld_without_telling(command):
    reply = played(table(), command, player=WREN)
    assert (sheet(reply, "lurker")["vp"], sheet(reply, "lurker")["conditions"]) != (5, [])
    assert reply["public"] == played(table(lurker=None), command, player=WREN)["public"]


def test_aiming_at_empty_ground_does_not_find_the_withheld():
    probe = JET | {"toward": [2, 0]}
    lurking, empty = (table(orc={"at": [0, 3]}, lurker=lurker) for lurker in ({}, None))
    refusal = played(lurking, probe, player=WREN)
    assert (refusal["code"], refusal) == ("out_of_range", played(empty, probe, player=WREN))
    assert sheet(played(lurking, JET | {"toward": "lurker"}), "lurker")["vp"] == 1


def test_a_trap_is_in_nothing_that_a_player_looks_at_or_walks_past():
    assert seen(with_trap(table())) == seen(table())
    stride = {"type": "stride", "actor": "wren", "to": [1, 0]}
    assert played(with_trap(table()), stride)["public"] == played(table(), stride)["public"]
    assert tells_of(call("view", with_trap(table()), rules=RULES), "spike_trap")


def test_a_trap_is_told_of_when_it_goes_off():
    reply = played(with_trap(table()), {"type": "stride", "actor": "wren", "to": [0, 1]})
    assert "Wren enters Spike Trap." in reply["public"]["results"][0]["summary"]


@pytest.mark.parametrize("later", [{}, {"later": []}])
@pytest.mark.parametrize("change", [{"add": [TRAP | {"id": "second"}]}, {"remove": ["pit"]}])
def test_the_gm_lays_a_trap_and_takes_that_back_in_silence(change, later):
    laid = played(with_trap(table(lurker=None)), {"type": "zones", **change})
    undo = {"type": "undo", "changes": laid["played"][0]["changes"], **later}
    for reply in (laid, played(laid["state"], undo)):
        assert reply["say"]
        assert (reply["public"]["say"], reply["public"]["results"]) == ([], [])


def test_a_trap_that_runs_out_is_not_told():
    timed = table("orc") | {"map": {"grid": "hex", "zones": [TRAP | {"turns": 1}]}}
    reply = played(timed, END_TURN)
    assert "zones" not in reply["state"]["map"]
    assert reply["public"] == played(table("orc"), END_TURN)["public"]


@pytest.mark.parametrize(
    ("fields", "status", "field"),
    [
        ({"affected": ["orc"]}, 403, "affected"),
        ({"targets": ["orc"]}, 422, "targets"),
        ({"toward": "lurker"}, 422, "toward"),
        ({"damage_type": "cold"}, 422, "damage_type"),
    ],
)
def test_a_player_cannot_choose_whom_an_area_reaches_or_what_it_deals(fields, status, field):
    problem = played(table(), JET | fields, player=WREN)
    assert pointer(problem) == (status, f"/commands/0/{field}")
    assert problem == played(table(lurker=None), JET | fields, player=WREN)


def test_with_no_map_a_player_lists_only_those_whom_they_know_of():
    def off_map(**changes):
        return table(**changes) | {"map": None}

    listing = JET | {"targets": ["lurker"]}
    problem = played(off_map(), listing, player=WREN)
    assert (problem["status"], problem) == (422, played(off_map(lurker=None), listing, player=WREN))
    assert played(off_map(), JET | {"affected": []}, player=WREN)["status"] == 403


def test_a_player_deals_typed_damage_only_to_their_own():
    burn = {"type": "damage", "amount": 1, "damage_type": "fire"}
    assert sheet(played(table(), burn | {"target": "wren"}, player=WREN), "wren")["vp"] == 4
    assert played(table(), burn | {"target": "orc"}, player=WREN)["status"] == 403


@pytest.mark.parametrize("secret", ["trap", "lurker"])
def test_a_forecast_does_not_tell_what_lies_ahead(secret):
    orc = {"at": [1, 0], "hidden": False, "reactions": "auto"}
    plain = table(wren={"reactions": "ask"}, orc=orc, lurker=None)
    lurking = table(wren={"reactions": "ask"}, orc=orc, lurker={"at": [-1, 0]})
    trapped = plain | {"map": {"grid": "hex", "zones": [TRAP | {"cells": [[-1, 0]]}]}}
    walk = {"type": "stride", "actor": "wren", "path": [[-1, 1], [-1, 0]]}
    usual, other = (
        play(state, commands=[walk], player=WREN, rules=RULES)
        for state in (plain, trapped if secret == "trap" else lurking)
    )
    assert usual["public"]["prompt"]["options"][0]["forecast"]["damage"]
    assert other["prompt"] != usual["prompt"]
    assert other["public"] == usual["public"]
