"""Homebrew beside the bestiary's, stored homebrew, and moments in the middle of a command."""

import pytest

from tests.players.table import WILDS, call

END_TURN = {"type": "end_turn"}
MARK = {"inflict": "marked"}


def on(trigger, *do, **keys):
    return {"trigger": trigger, "do": list(do), **keys}


def resolved(homebrew, *commands, system=WILDS, zones=(), **sheets):
    combatants = [
        {"id": who, "template": "goblin", "side": who, "at": [n, 0], **sheets.get(who, {})}
        for n, who in enumerate("abc")
    ]
    encounter = {"round": 1, "order": list("abc"), "turn": "a"}
    state = {"combatants": combatants, "encounter": encounter, "map": {"zones": zones}}
    rules = {"homebrew": {"conditions": {"marked": {}}} | homebrew}
    return call("resolve", state, system, rules=rules, commands=commands, seed="s")


def conditions(reply, who):
    return reply["derived"][who]["conditions"]


def events(reply):
    return [event["type"] for event in reply["results"][-1]["events"]]


def aura(gives):
    return {"aura": {"within": 1, "on": "foes", "gives": gives}}


@pytest.mark.parametrize("system", [WILDS, "3d6"])
def test_an_action_may_be_named_area(system):
    homebrew = {"actions": {"area": {"effects": [on("result", MARK)]}}}
    reply = resolved(homebrew, {"type": "use", "action": "area", "actor": "a"}, system=system)
    assert conditions(reply, "a") == ["marked"]


@pytest.mark.parametrize("system", [WILDS, "3d6"])
def test_a_condition_replaces_the_bestiarys_however_it_is_spelt(system):
    homebrew = {"conditions": {"Emboldened": {"effects": [on("turn_start", MARK)]}, "marked": {}}}
    knight = {"feats": ["knight_banner"], "side": "b"}
    reply = resolved(homebrew, END_TURN, system=system, a=knight)
    assert conditions(reply, "b") == ["emboldened", "marked"]


@pytest.mark.parametrize(
    ("when", "loads"),
    [
        ({"not": "damage:holy"}, True),
        ({"any": ["damage:fire", "damage:holy"]}, True),
        ({"any": ["damage:fire", "target_is:parameter"]}, True),
        ({"any": ["damage:cold", "damage:frie"]}, False),
        ("damage:holy", False),
        ("target_is:parameter", False),
    ],
)
def test_a_tag_that_never_holds_is_a_fault_only_if_it_is_needed_or_misspelt(when, loads):
    reply = resolved({"everyone": {"rule": {"effects": [on("damaged", MARK, when=[when])]}}})
    assert ("state" in reply) == loads


def test_a_removed_bestiary_action_is_not_taken_by_its_ability():
    dragon = {"feats": ["dragon_tail", "dragon_blood"], "reactions": "auto", "tactic": "basic"}
    swipe = END_TURN | {"choices": {"b": {"dragon_tail": True}}}
    removal = {"remove": {"actions": ["tail_swipe", "dragon_breath"]}}
    assert "acted" in events(resolved({}, swipe, system="3d6", b=dragon))
    assert "acted" not in events(resolved(removal, swipe, system="3d6", b=dragon))


@pytest.mark.parametrize(("turns", "expected"), [(1, []), (2, ["marked"])])
def test_a_zone_that_ends_as_a_turn_starts_does_not_act_on_that_turn(turns, expected):
    homebrew = {"zones": {"mist": {"effects": [on("turn_start", MARK)]}}}
    zone = {"id": "z", "kind": "mist", "cells": [[1, 0]], "turns": turns}
    assert conditions(resolved(homebrew, END_TURN, zones=[zone]), "b") == expected


def test_the_aura_of_someone_who_leaves_is_gone_before_the_next_turn_starts():
    homebrew = {
        "conditions": {"marked": {}, "awed": {"effects": [on("turn_start", MARK)]}},
        "feats": {"awe": aura("awed")},
    }
    bearer = {"feats": ["awe"]}
    assert conditions(resolved(homebrew, END_TURN, a=bearer), "b") == ["awed", "marked"]
    assert conditions(resolved(homebrew, {"type": "leave", "actor": "a"}, a=bearer), "b") == []


def test_an_edit_does_not_tell_of_entering_an_aura_again():
    edit = {"type": "edit", "target": "b", "set": {"name": "Bea"}}
    reply = resolved({"feats": {"awe": aura("marked")}}, edit, a={"feats": ["awe"]})
    assert (events(reply), conditions(reply, "b")) == (["edited"], ["marked"])


def test_one_aura_prevents_another_from_the_start():
    homebrew = {
        "conditions": {"marked": {}, "calm": {"effects": [on("always", {"prevent": "marked"})]}},
        "feats": {"awe": aura("marked"), "peace": aura("calm")},
    }
    assert conditions(resolved(homebrew, a={"feats": ["awe", "peace"]}), "b") == ["calm"]


def test_a_turn_ends_although_its_zone_does_not_fit_on_the_map():
    homebrew = {"everyone": {"slime": {"effects": [on("turn_end", {"zone": "difficult"})]}}}
    full = [{"id": f"z{n}", "kind": "difficult", "cells": [[9, 9]]} for n in range(100)]
    reply = resolved(homebrew, END_TURN, zones=full)
    assert ("zone_failed" in events(reply), reply["state"]["encounter"]["turn"]) == (True, "b")


def test_a_summon_keeps_the_side_that_its_sheet_gives():
    demon = {"summon": {"id": "demon", "side": "abyss"}}
    reply = resolved({"everyone": {"gate": {"effects": [on("turn_end", demon)]}}}, END_TURN)
    assert reply["state"]["combatants"][-1]["side"] == "abyss"


@pytest.mark.parametrize(
    ("action", "place"),
    [
        ({"effects": [on("result", {"heal": {"vp": 1}, "half": True})]}, "do/0/half"),
        ({"effects": [on("result", {"summon": {"id": "x", "at": [0, 0]}})]}, "do/0/summon/at"),
        ({"effects": [on("result", {"act": "strike"}, while_down=True)]}, "while_down"),
        ({"like": "focus", "effects": [on("result", MARK | {"to": "target"})]}, "effects/0"),
        (
            {
                "area": {"shape": "burst", "size": 1},
                "effects": [on("result", {"zone": "difficult", "radius": 2})],
            },
            "do/0/radius",
        ),
    ],
)
def test_a_key_that_would_do_nothing_is_a_fault(action, place):
    (fault,) = resolved({"actions": {"it": action}})["errors"]
    assert fault["pointer"].endswith(place)
