"""The `edit` command: a merge patch of a sheet, which undoes and replays like any other."""

import pytest

from rulekeeper.core.errors import InvalidError
from rulekeeper_schemas.openapi.examples import EXAMPLES
from tests.engine.fight_log import FightLog

WREN = {"id": "a", "stats": {"body": 1, "dex": 2}, "equipment": ["rapier", "dagger", "mace"]}
ADA = {**EXAMPLES["3d6"]["resolve"]["state"]["combatants"][0], "id": "a"}


def wren(**fields):
    return FightLog("shattered-wilds", {"combatants": [{**WREN, **fields}]})


def ada(**fields):
    return FightLog("3d6", {"combatants": [{**ADA, **fields}]})


def edit(**fields):
    return {"type": "edit", "target": "a", "set": fields}


def items(log):
    return [item["id"] for item in log["a"]["equipment"]]


@pytest.mark.parametrize(
    ("vp", "body", "expected"), [(5, 3, 7), (5, -1, 3), (4, 3, 4), (4, -1, 3), (2, -1, 2)]
)
def test_full_points_follow_their_maximum_and_undo_heals_no_wound(vp, body, expected):
    log = wren(vp=vp).play(edit(stats={"body": body}))
    assert log["a"]["vp"] == expected
    log.undo(0)
    assert (log["a"]["vp"], log["a"]["stats"]) == (vp, WREN["stats"])


def test_points_that_the_edit_names_are_as_named():
    assert ada().play(edit(max_body=20, body=12))["a"]["body"] == 12
    assert ada(body=3).play(edit(body=None))["a"]["body"] == 10


def test_undoing_an_edit_keeps_the_later_ones():
    log = wren().play(edit(stats={"STR": 3}, level=4), edit(stats={"dex": None}, name="Wren"))
    log.undo(0)
    assert (log["a"]["stats"], log["a"]["level"], log["a"]["name"]) == ({"body": 1}, 1, "Wren")


def test_items_are_changed_removed_and_added_by_id():
    gear = {"mace": {"equipped": False}, "rapier": None, "coat": "Light Armor", "charm": {}}
    log = wren().play(edit(equipment=gear))
    _, mace, coat, charm = log["a"]["equipment"]
    assert items(log) == ["dagger", "mace", "coat", "charm"]
    assert (mace["equipped"], bool(mace["attacks"])) == (False, True)
    assert (coat["name"], coat["armor"], charm["name"]) == ("light_armor", 1, "charm")


@pytest.mark.parametrize("gear", [{"rapier": None}, ["mace", "rapier"], {"x": "mace"}, None])
def test_undo_puts_items_back_in_their_order(gear):
    log = wren().play(edit(equipment=gear), edit(level=2))
    plain = log.send({"type": "undo", "changes": log.entries[0]["changes"]})
    log.undo(0)
    assert items(log) == WREN["equipment"]
    assert plain["state"]["combatants"] == log.state["combatants"]


def test_a_weapon_merges_and_null_removes_it():
    log = ada(armor=2).play(edit(weapon={"damage_class": 5}, shield={"resilience": 2}, armor=0))
    assert (log["a"]["weapon"]["damage_class"], log["a"]["weapon"]["skill"]) == (5, "sword")
    assert (log["a"]["shield"]["resilience"], log["a"]["armor"]) == (2, 0)
    assert log.play(edit(shield=None))["a"]["shield"] is None


def test_meta_is_replaced_whole():
    assert wren(meta={"a": 1}).play(edit(meta={"b": None}))["a"]["meta"] == {"b": None}


def test_an_edit_says_what_changed():
    (result,) = wren().send(edit(level=2, stats={"dex": 4}))["results"]
    assert "a's Level goes from 1 to 2." in result["summary"]
    assert "a's Stats change: Dex from 2 to 4." in result["summary"]
    assert wren().send(edit(level=1))["changes"] == []


@pytest.mark.parametrize(
    ("start", "fields", "pointer", "cause"),
    [
        (wren, {"id": "b"}, "id", "Unknown field"),
        (wren, {"levle": 2}, "levle", "'level'"),
        (wren, {"vp": 9}, "vp", "maximum is 5"),
        (wren, {"stats": {"dex": "2"}}, "stats/dex", "Expected an integer"),
        (wren, {"equipment": {str(n): {} for n in range(48)}}, "equipment", "the limit is 50"),
        (wren, {"equipment": {"mace": {"name": None}}}, "equipment/mace/name", "cannot be null"),
        (ada, {"max_body": None}, "max_body", "cannot be null"),
        (ada, {"off_hand": {"skill": "knife"}}, "off_hand/required_strength", "is required"),
    ],
)
def test_a_bad_edit_points_at_its_field(start, fields, pointer, cause):
    with pytest.raises(InvalidError, match=cause) as caught:
        start().send(edit(**fields))
    assert caught.value.faults[0].pointer == f"/commands/0/set/{pointer}"
