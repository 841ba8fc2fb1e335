"""Changing the house rules of a fight, and undoing in a fight whose rules have changed."""

import json

import pytest

from rulekeeper.core.errors import InvalidError, RefusedError
from tests.engine.fights import Table

WILDS = "shattered-wilds"
ANN = {"id": "ann", "name": "Ann", "side": "party", "max_vp": 9}
BO = {"id": "bo", "name": "Bo", "side": "foes", "max_vp": 9}
GUARD = {"stats": {"agility": 12, "strength": 10}, "max_stamina": 40, "max_body": 40}
BLOODLUST = {"effects": [{"trigger": "take_damage", "do": [{"add": {"damage": 2}}]}]}


class Gm:
    """Keeps a fight and its entries, as a client of the two routes does."""

    def __init__(self, system=WILDS, combatants=(ANN, BO), rules=None, **state):
        self.table, self.log = Table(system, rules or {}, "seed"), []
        self.state = self.table.resolve({"combatants": combatants, **state})["state"]

    def play(self, **command):
        reply = self.table.resolve(self.state, command)
        (result,), self.state = reply["results"], reply["state"]
        played = {**command, "dice": result["dice"], "choices": result["choices"]}
        self.log.append({"command": played, "changes": reply["changes"], "rules": self.table.rules})

    def change(self, to, **more):
        reply = self.table.call("change-rules", state=self.state, to=to, **more)
        before, self.table.rules, self.state = self.table.rules, reply["rules"], reply["state"]
        self.log.append({"before": before, "after": reply["rules"], "changes": reply["changes"]})
        return reply

    def add(self, **homebrew):
        return self.change({"homebrew": homebrew}, **{"from": {}})

    def undo(self, index):
        entries, later = [self.log[index]], self.log[index + 1 :]
        reply = self.table.call("undo", state=self.state, entries=entries, later=later, public={})
        self.table.rules, self.state = reply["rules"], reply["state"]
        self.log[index:] = [
            {"rules": reply["rules"], **entry} if "command" in entry else entry
            for entry in reply["later"]
        ]
        return reply

    def __getitem__(self, who):
        return next(one for one in self.state["combatants"] if one["id"] == who)


def sabre(damage_class, **more):
    figures = {"skill": "sword", "required_strength": 8, "damage_type": "impact"}
    return {"sabre": {"weapon": {**figures, "damage_class": damage_class, **more}}}


def test_a_rule_is_undone_whatever_its_spelling_and_after_another_undo():
    gm = Gm()
    gm.play(type="damage", target="ann", amount=1)
    assert gm.add(everyone={"Blood Lust": BLOODLUST})["rule_changes"] == [
        "Homebrew rule for everyone Blood Lust: added."
    ]
    gm.play(type="damage", target="bo", amount=1)
    gm.undo(0)
    assert (gm["ann"]["vp"], gm["bo"]["vp"]) == (9, 6)
    gm.log[0]["after"] = {"homebrew": {"everyone": {"BLOOD-lust": BLOODLUST}}}
    reply = gm.undo(0)
    assert (reply["rules"], gm["bo"]["vp"], reply["replayed"][0]["differs"]) == ({}, 8, True)


def test_only_what_was_edited_changes_and_shorthand_stays_as_written():
    howl = {"effects": [{"trigger": "result", "do": [{"summon": "wolf"}]}]}
    gm = Gm(rules={"surprised_ap": 2, "homebrew": {"damage_types": ["Silver"]}})
    to = {"edition": "2025-07", "homebrew": {"actions": {"Howl": howl}, "damage_types": ["salt"]}}
    assert gm.change(to, **{"from": {}})["rules"] == {
        "surprised_ap": 2,
        "edition": "2025-07",
        "homebrew": {"damage_types": ["silver", "salt"], "actions": {"howl": howl}},
    }
    gm.add(damage_types=["iron"])
    assert gm.undo(0)["rules"] == {
        "surprised_ap": 2,
        "homebrew": {"damage_types": ["silver", "iron"]},
    }


def test_what_is_removed_comes_off_its_holders_and_an_undo_gives_it_back():
    homebrew = {
        "conditions": {"venom": {}},
        "feats": {"tough": {}},
        "counters": {"arrows": {"max": 9}, "luck": {"max": 9}},
        "zones": {"embers": {}},
    }
    bo = {**BO, "conditions": ["venom", "prone"], "feats": ["tough"]}
    bo |= {"counters": {"arrows": 4, "luck": 7}}
    ground = {"grid": "square", "zones": [{"id": "z", "kind": "embers", "cells": [[0, 0]]}]}
    gm = Gm(combatants=[ANN, bo], rules={"homebrew": homebrew}, map=ground)
    start = gm.state
    gm.play(type="damage", target="bo", amount=1)
    reply = gm.change({"homebrew": {"counters": {"luck": {"max": 5, "start": 0}}}})
    assert "Bo is no longer Venom." in reply["summary"]
    assert [held["name"] for held in gm["bo"]["conditions"]] == ["prone"]
    assert (gm["bo"].get("feats", []), gm["bo"]["counters"]) == ([], {"luck": 5})
    assert not gm.state["map"].get("zones")
    gm.undo(0)
    assert (gm["bo"]["vp"], gm["bo"]["counters"]) == (9, {"luck": 5})
    gm.undo(0)
    assert {**gm.state, "step": 0} == start
    assert gm.table.rules == {"homebrew": homebrew}


def test_a_rule_that_a_later_entry_needs_is_refused_with_that_entry():
    gm = Gm()
    gm.add(conditions={"venom": {}})
    gm.add(feats={"fangs": {"effects": [{"trigger": "always", "do": [{"prevent": "venom"}]}]}})
    with pytest.raises(RefusedError, match="venom") as refusal:
        gm.undo(0)
    assert refusal.value.later == 0
    gm.undo(1)
    gm.play(type="damage", target="ann", amount=1)
    gm.play(type="conditions", target="bo", add=["venom"])
    with pytest.raises(RefusedError, match="Conditions on Bo") as refusal:
        gm.undo(0)
    assert (refusal.value.code, refusal.value.later) == ("stale", 1)


def test_a_sheet_that_cannot_follow_is_named_and_bad_rules_are_pointed_at():
    weapon = {**sabre(2)["sabre"]["weapon"], "damage_type": "silver"}
    rules = {"homebrew": {"damage_types": ["silver"]}}
    gm = Gm("3d6", [{"id": "ann", "name": "Ann", **GUARD, "weapon": weapon}], rules)
    with pytest.raises(RefusedError, match=r"^Ann would not fit.*'silver'"):
        gm.change({})
    with pytest.raises(InvalidError) as error:
        gm.add(feats={"a.b": {}})
    assert error.value.faults[0].pointer == "/rules/homebrew/feats/a.b"


def test_an_edited_weapon_is_the_one_in_hand_unless_its_sheet_altered_it():
    ann = {"id": "ann", **GUARD, "weapon": "sabre"}
    ann["dropped"] = [{"hand": "off_hand", "weapon": "sabre"}]
    bo = {"id": "bo", "name": "Bo", **GUARD}
    bo["weapon"] = {"name": "sabre", **sabre(9)["sabre"]["weapon"]}
    gm = Gm("3d6", [ann, bo], {"homebrew": {"items": sabre(2, parry=1)}})
    reply = gm.add(items=sabre(4))
    for held in (gm["ann"]["weapon"], gm["ann"]["dropped"][0]["weapon"]):
        assert (held["damage_class"], held.get("parry", 0)) == (4, 0)
    assert gm["bo"]["weapon"]["damage_class"] == 9
    assert "Bo's Sabre has figures of its own" in reply["summary"]
    gm.play(type="join", combatant={"id": "cy", **GUARD, "weapon": gm["ann"]["weapon"]})
    gm.play(type="edit", target="bo", set={"off_hand": gm["ann"]["weapon"]})
    gm.play(type="damage", target="ann", amount={"stamina": 1})
    for index in (0, 2):
        gm.undo(index)
        for held in (gm["ann"]["weapon"], gm["cy"]["weapon"], gm["bo"]["off_hand"]):
            assert (held["damage_class"], held["parry"]) == (2, 1)


@pytest.mark.parametrize("by_id", [True, False])
def test_gear_that_a_later_edit_brought_follows_an_undone_rule(by_id):
    def club(bonus):
        return {"attacks": [{"kind": "heavy_melee", "bonus": bonus}]}

    gm = Gm(rules={"homebrew": {"items": {"maul": club(1)}}})
    gm.add(items={"maul": club(5)})
    item = {"name": "maul", **club(5), "equipped": False}
    gm.play(type="edit", target="bo", set={"equipment": {"big": item} if by_id else [item]})
    gm.play(type="damage", target="ann", amount=1)
    for index in (0, 1):
        gm.undo(index)
        (held,) = gm["bo"]["equipment"]
        assert (held["attacks"][0]["bonus"], held["equipped"]) == (1, False)


def test_players_are_told_of_each_replayed_entry_by_who_was_withheld_at_the_time():
    shade = {"id": "shade", "name": "Shade", "side": "foes", "withheld": True}
    gm = Gm(combatants=[ANN, BO, shade, {**shade, "id": "imp", "name": "Imp"}])
    gm.play(type="damage", target="ann", amount=1)
    gm.play(type="damage", target="imp", amount=1)
    gm.play(type="leave", actor="imp")
    gm.play(type="damage", target="shade", amount=1)
    gm.play(type="edit", target="shade", set={"withheld": False})
    gm.play(type="damage", target="shade", amount=1)
    undo = {"type": "undo", "changes": gm.log[0]["changes"], "later": gm.log[1:]}
    by_command = gm.table.call("resolve", state=gm.state, commands=[undo], public={})["public"]
    assert "Imp" not in json.dumps(by_command)
    public = gm.undo(0)["public"]
    assert [bool(each["brief"]) for each in public["replayed"]] == [False] * 4 + [True]
    assert "Shade" not in json.dumps(gm.undo(3)["public"])
