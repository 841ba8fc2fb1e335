"""`difficulty`: one word for a fight, which follows the fight and nothing else."""

import pytest

from rulekeeper_schemas.operations import difficulty
from tests.players.table import call, pointer

ANN = {"id": "ann", "side": "party", "template": "bandit"}
BO = {"id": "bo", "side": "foes", "template": "bandit"}


def rate(*combatants, system="shattered-wilds", side="party", **state):
    return call("difficulty", {"combatants": combatants, **state}, system, side=side)


@pytest.mark.parametrize("system", ["shattered-wilds", "3d6"])
def test_a_sure_win_is_easy_and_deadly_for_the_other_side(system):
    sides = (ANN | {"template": "troll"}, BO | {"template": "giant_rat"})
    # Wilson's interval for n wins of n starts at n / (n + 1.96²).
    assert rate(*sides, system=system)["rating"] == {
        **dict.fromkeys(("word", "hardest", "easiest"), "easy"),
        "win_rate": {"value": 1, "low": pytest.approx(100 / 103.84, abs=1e-3), "high": 1},
    }
    assert rate(*sides, system=system, side="foes")["rating"]["word"] == "deadly"


def test_twins_are_a_hard_fight_whatever_they_are_called_and_however_they_came():
    rated = rate(ANN, BO)
    assert rated["rating"]["word"] == "hard"
    assert rated["rating"]["win_rate"]["low"] < 0.5 < rated["rating"]["win_rate"]["high"]
    commands = [
        {"type": "join", "combatant": BO},
        {"type": "edit", "target": "ann", "set": {"name": "Zelda"}},
    ]
    built = call("resolve", {"combatants": [ANN]}, commands=commands)["state"]
    assert call("difficulty", built, side="party") == rated


def test_the_map_and_a_foes_style_count():
    archer, walker = ANN | {"template": "archer", "at": [0, 0]}, BO | {"at": [4, 0]}
    moat = {"bounds": {"columns": [0, 4], "rows": [0, 0]}, "windows": [[[1, 0], [2, 0]]]}
    moat["windows"].append([[2, 0], [3, 0]])
    assert rate(archer, walker, map={"grid": "square", **moat})["rating"]["word"] == "easy"
    assert rate(archer | {"at": None}, BO)["rating"]["word"] != "easy"
    coward = BO | {"tactic": {"base": "brute", "flee_below": 100}}
    assert rate(ANN, coward)["rating"]["word"] in ("fair", "easy")


def test_sides_that_never_meet_get_no_word(monkeypatch):
    monkeypatch.setattr(difficulty, "_MOST_FIGHTS", 2)
    cells = {"bounds": {"columns": [0, 1], "rows": [0, 0]}, "walls": [[[0, 0], [1, 0]]]}
    reply = rate(ANN | {"at": [0, 0]}, BO | {"at": [1, 0]}, map={"grid": "square", **cells})
    assert (reply["rating"], reply["unfinished"]) == (None, 2)


def test_a_costly_fight_is_played_fewer_times(monkeypatch):
    monkeypatch.setattr(difficulty, "_ENOUGH_WORK", 1)
    rated = rate(ANN, BO)
    assert rated["fights"] == 1
    assert rated["rating"]["hardest"] != rated["rating"]["easiest"]


def test_the_side_must_be_in_the_fight():
    assert pointer(rate(ANN, BO, side="heroes")) == (422, "/side")
