"""An undo with `later` gives the fight in which the entry never happened, or says why not."""

import pytest

from rulekeeper.core.errors import InvalidError, OverBudgetError, RefusedError
from rulekeeper_schemas.openapi.examples import EXAMPLES
from rulekeeper_schemas.problems import problem_of
from tests.api.contract import reply_validator
from tests.engine.fight_log import FightLog

HERO = {"id": "hero", "stats": {"body": 3}, "equipment": ["rapier"]}
FOE = {"id": "foe", "name": "Foe", "max_vp": 4}
WINS = {"hero": {"attack": [10, 11]}, "foe": {"defense": [2, 3]}}
STRIKE = {"type": "strike", "actor": "hero", "target": "foe", "dice": WINS}
TRIP = {"type": "trip", "actor": "hero", "target": "foe", "dice": WINS}
END_TURN = {"type": "end_turn"}
UNDER_WAY = {"round": 1, "order": ["hero", "foe"], "turn": "hero"}


def wilds(foe=FOE, **state):
    return FightLog("shattered-wilds", {"combatants": [HERO, foe], **state})


def bout(**ada):
    first, second = EXAMPLES["3d6"]["resolve"]["state"]["combatants"]
    encounter = {"round": 1, "order": ["ada", "bron"], "turn": "ada"}
    return FightLog("3d6", {"combatants": [{**first, **ada}, second], "encounter": encounter})


def damage(amount, **more):
    return {"type": "damage", "target": "foe", "amount": amount, **more}


def refusal(log, index):
    with pytest.raises(RefusedError) as caught:
        log.undo(index)
    assert caught.value.code == "stale"
    return problem_of(caught.value)


def test_a_foe_stays_down_when_the_later_blow_alone_would_fell_him():
    log = wilds().play(damage(2), damage(6))
    reply = log.undo(0)
    assert (log["foe"]["vp"], reply["derived"]["foe"]["down"], reply["changes"]) == (0, True, [])
    reply_validator("shattered-wilds", "resolve").validate(reply)


def test_the_second_trip_leaves_the_foe_prone():
    log = wilds({**FOE, "max_vp": 20}).play({**TRIP, "force": True}, {**TRIP, "force": True})
    assert log.undo(0)["derived"]["foe"]["conditions"] == ["prone"]


def test_last_rounds_strike_refunds_nothing_into_this_round():
    log = wilds({**FOE, "max_vp": 30}, encounter=UNDER_WAY)
    log.play(STRIKE, END_TURN, END_TURN, STRIKE).undo(0)
    assert log["hero"]["ap"] == 2


HIT = {"type": "hit", "actor": "ada", "target": "bron"}


def test_last_rounds_hit_refunds_no_action():
    log = bout().play(HIT, END_TURN, END_TURN, HIT)
    log.undo(0)
    assert log["ada"]["actions"] == 0


def test_a_spent_extra_action_cannot_be_undone_under_its_hit():
    log = bout(speed_bank=30).play(HIT, {"type": "extra_action", "actor": "ada"}, HIT)
    problem = refusal(log, 1)
    assert problem["later"] == 0
    assert "Ada's Hit (later entry 1) would now be refused" in problem["detail"]


def test_a_roll_that_was_never_made_refuses_the_undo():
    helpless = {"type": "conditions", "target": "foe", "add": ["unconscious"]}
    log = wilds({**FOE, "max_vp": 30}).play(
        helpless, damage(2, choices={"foe": {"shrug_off": True}})
    )
    log.entries[1]["command"]["choices"] = {"foe": {"shrug_off": True}}
    assert "needs a roll that was never made, Foe's 'shrug_off'" in refusal(log, 0)["detail"]


@pytest.mark.parametrize("reactions", ["ask", "auto"])
def test_a_decision_that_is_newly_on_offer_is_declined(reactions):
    log = wilds({**FOE, "max_vp": 30, "reactions": reactions})
    log.play({"type": "adjust", "target": "foe", "set": {"ap": 0}}, STRIKE)
    assert log.undo(0)["status"] == "resolved"
    assert log["foe"]["ap"] == 4
    assert log.entries[0]["command"]["choices"]["foe"]["defense"] == "none"


def test_undoing_a_join_names_the_entry_that_needs_the_newcomer():
    join = {"type": "join", "combatant": {"id": "imp"}}
    log = wilds().play(join, damage(1), damage(1, target="imp"))
    problem = refusal(log, 0)
    assert (problem["later"], problem["command"]) == (1, 0)
    assert "Damage on imp" in problem["detail"]


def test_points_that_were_changed_by_hand_refuse_the_undo_and_other_fields_survive_it():
    log = wilds().play(damage(1), damage(1))
    log["foe"].update(side="raiders", vp=4)
    assert "Foe's vp has changed since" in refusal(log, 0)["detail"]
    log["foe"]["vp"] = 2
    log.undo(0)
    assert (log["foe"]["vp"], log["foe"]["side"]) == (3, "raiders")


def test_the_reply_tells_what_else_changes():
    log = wilds().play(damage(3), damage(0, pool="vp"), damage(2))
    (result,) = log.undo(0)["results"]
    assert [again["differs"] for again in result["replayed"]] == [False, True]
    assert "Foe's VP goes from 0 to 2." in result["summary"]
    assert "Later entry 2 (Damage, Foe) now goes differently." in result["summary"]
    assert "(4 to 2)" in result["replayed"][1]["summary"]


def test_a_check_that_now_fails_differs_though_it_changes_nothing():
    stronger = {"type": "edit", "target": "foe", "set": {"stats": {"str": 6}}}
    check = {"type": "check", "actor": "foe", "stat": "str", "dc": 12}
    log = wilds().play(stronger, {**check, "dice": {"foe": {"check": [3, 5]}}})
    (again,) = log.undo(0)["results"][0]["replayed"]
    assert (again["outcome"]["success"], again["differs"]) == (False, True)


def test_a_hidden_foe_keeps_his_numbers():
    log = wilds({**FOE, "hidden": True}).play(damage(1), damage(2))
    (result,) = log.undo(0)["results"]
    told = result["public_summary"] + result["replayed"][0]["public_summary"]
    assert not any(character.isdigit() for character in told)


def test_an_entry_is_played_again_under_its_own_house_rules():
    log = wilds({**FOE, "max_vp": 30})
    log.play(damage(1))
    log.rules = {"actions": {"strike": {"ap": 1}}}
    log.play(STRIKE)
    log.rules = {}
    log.play(STRIKE).undo(0)
    assert log["hero"]["ap"] == 4 - 1 - 2


def test_a_house_rule_is_undone_by_playing_its_entries_without_it():
    log = wilds({**FOE, "max_vp": 30})
    log.rules = {"actions": {"strike": {"ap": 1}}}
    log.play(STRIKE)
    log.rules = {}
    later = [{**log.entries[0], "rules": {}}]
    reply = log.send({"type": "undo", "changes": [], "later": later})
    assert reply["changes"] == [{"combatant": "hero", "field": "ap", "before": 3, "after": 2}]


def test_zones_are_taken_back_and_played_again():
    add = {"type": "zones", "add": [{"id": "mud", "kind": "difficult", "cells": [[0, 0]]}]}
    log = wilds(map={"grid": "hex"}).play(damage(1), damage(1), add)
    log.play({"type": "zones", "remove": ["mud"]}).undo(0)
    log.undo(0)
    assert (log["foe"]["vp"], log.state["map"].get("zones", [])) == (4, [])


def test_an_undo_that_replays_is_no_later_entry():
    nested = {"command": {"type": "undo", "changes": [], "later": []}, "changes": []}
    with pytest.raises(InvalidError) as caught:
        wilds().send({"type": "undo", "changes": [], "later": [nested]})
    assert caught.value.faults[0].pointer == "/commands/0/later/0/command/later"


def test_later_entries_count_against_the_budget():
    crowd = FightLog("shattered-wilds", {"combatants": [{"id": f"c{n}"} for n in range(200)]})
    rules = [{}, {"edition": "2026-02"}] * 500
    turn = {"type": "end_turn", "actor": "c0"}
    later = [{"command": turn, "changes": [], "rules": each} for each in rules]
    with pytest.raises(OverBudgetError, match="later entries"):
        crowd.send({"type": "undo", "changes": [], "later": later})


@pytest.mark.parametrize(
    "commands",
    [
        pytest.param([STRIKE, END_TURN, END_TURN], id="AP have come back"),
        pytest.param([damage(1), damage(1)], id="points"),
        pytest.param(
            [
                {"type": "conditions", "target": "foe", "add": [{"name": "prone", "turns": turns}]}
                for turns in (None, 2)
            ],
            id="a condition",
        ),
    ],
)
def test_without_later_an_older_entry_is_stale_and_the_refusal_says_what_to_send(commands):
    log = wilds({**FOE, "max_vp": 30}, encounter=UNDER_WAY).play(*commands)
    with pytest.raises(RefusedError, match=r"has changed since.* in `later`") as caught:
        log.send({"type": "undo", "changes": log.entries[0]["changes"]})
    assert caught.value.code == "stale"


def test_the_changes_of_several_commands_are_taken_back_newest_first():
    log = wilds().play(damage(1), damage(2))
    changes = [change for entry in log.entries for change in entry["changes"]]
    log.play({"type": "undo", "changes": changes, "later": []})
    assert log["foe"]["vp"] == 4


def test_a_later_undo_and_the_entry_that_it_took_back_cancel_out():
    log = wilds({**FOE, "max_vp": 30}).play(damage(1), damage(2))
    log.play({"type": "undo", "changes": log.entries[1]["changes"]}, damage(4), damage(8))
    log.undo(0)
    assert log["foe"]["vp"] == 30 - 4 - 8
    log.undo(2)
    assert log["foe"]["vp"] == 30 - 8


def test_a_stored_undo_that_reached_past_other_entries_does_not_bar_an_earlier_one():
    """Logs of 0.1.0 hold undos that gave points back by their difference."""
    log = wilds({**FOE, "max_vp": 30}).play(damage(1), damage(2), damage(4))
    old_undo = {"type": "undo", "changes": log.entries[1]["changes"]}
    refund = {"combatant": "foe", "field": "vp", "before": 23, "after": 25}
    log.entries.append({"command": old_undo, "changes": [refund]})
    log["foe"]["vp"] = 25
    log.undo(0)
    assert log["foe"]["vp"] == 30 - 4
