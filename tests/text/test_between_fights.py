"""Newcomers, groups and gear as typed, and taking them back."""

import pytest

from rulekeeper_bridge import Table
from rulekeeper_cli.in_process import InProcessClient
from rulekeeper_schemas import operations
from tests.text.evening import table, typed
from tests.text.tables import THREE_D6, WILDS


def newcomers(text, system=WILDS, state=None):
    state = state or table(system, None)
    return typed(text, system, state)["state"]["combatants"][len(state["combatants"]) :]


@pytest.mark.parametrize("system", [WILDS, THREE_D6])
@pytest.mark.parametrize("text", ["add 3 goblins", "join goblin x3", "add goblin; add two goblins"])
def test_typed_foes_join_the_foes_and_defend_themselves(system, text):
    seen = [(w["name"], w["side"], w["reactions"], w["hidden"]) for w in newcomers(text, system)]
    assert seen == [(f"Goblin {n}", "foes", "auto", True) for n in (3, 4, 5)]


def test_the_foes_side_is_the_one_that_is_not_the_players():
    heroes = [{"id": "wren", "side": "crew", "player": True}]
    raider, cultist = {"id": "r", "side": "raiders"}, {"id": "c", "side": "cult"}
    assert newcomers("add wolf", state={"combatants": heroes})[0]["side"] == "foes"
    assert newcomers("add wolf", state={"combatants": [*heroes, raider]})[0]["side"] == "raiders"
    split = {"combatants": [*heroes, raider, cultist]}
    assert "'raiders', 'cult'" in typed("add wolf", state=split)["detail"]
    assert newcomers("add wolf to the cult", state=split)[0]["side"] == "cult"


def test_several_are_put_around_the_cell_that_is_named():
    first, *others = [tuple(who["at"]) for who in newcomers("add 2 wolves and an ogre at F3")]
    assert first == (5, 2)
    assert [max(abs(x - 5), abs(y - 2)) for x, y in set(others)] == [1, 1]


def test_the_withheld_join_unannounced_and_leave_no_gap_in_the_numbers():
    reply = typed("add wolf withheld; add wolf at 4,4", state=table(turn=None))
    assert reply["public"]["say"] == ["Wolf 1 (foes) joins the fight, at E5."]


def test_a_fallen_hero_is_not_cleared_away():
    reply = typed("remove the fallen", state=table(will={"vp": 0}))
    assert reply["say"] == ["Archer leaves the fight."]


@pytest.mark.parametrize("system", [WILDS, THREE_D6])
@pytest.mark.parametrize(
    "text", ["add 3 goblins", "remove goblins", "party long rest", "hank takes archer bow"]
)
def test_one_undo_takes_back_all_that_one_phrase_did(tmp_path, system, text):
    fight = Table.create(tmp_path / "fight.json", InProcessClient(), system, table(system, None))
    fight.play("set hank 1")
    before = fight.state
    fight.play(text)
    assert fight.state["combatants"] != before["combatants"]
    Table.open(fight.path, InProcessClient()).undo()
    fight = Table.open(fight.path, InProcessClient())
    assert (fight.state["combatants"], len(fight.log)) == (before["combatants"], 1)


def test_a_group_outlasts_a_question_and_an_undo_of_its_first(tmp_path):
    state = table(turn=None, revia={"rolls": "ask"})
    fight = Table.create(tmp_path / "fight.json", InProcessClient(), WILDS, state)
    fight.play("heal hank 1; party perception")
    fight.answer("I rolled a 7 and a 9")
    assert [entry.get("follows") for entry in fight.log] == [None, None, True, True]
    fight.undo(1)
    fight.undo()
    assert [entry["command"]["type"] for entry in fight.log] == ["adjust"]


def test_an_imported_character_takes_its_seat_in_the_same_request():
    seat = {"side": "party", "player": True, "reactions": "ask"}
    reply = operations.call(WILDS, "import", {"props": {"name": "Wren"}, **seat})
    assert reply["combatant"].items() >= seat.items()


@pytest.mark.parametrize(
    "text",
    [
        "add knight named Ser Bren side party",
        "add knight side party called Ser Bren",
        "add a knight named Ser Bren to the party",
    ],
)
def test_a_newcomers_name_and_side_end_where_the_other_starts(text):
    (knight,) = newcomers(text)
    assert (knight["name"], knight["side"]) == ("Ser Bren", "party")
