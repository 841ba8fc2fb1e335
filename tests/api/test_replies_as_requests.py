"""What a reply hands back is accepted as the next request, however large it has grown."""

import pytest

from rulekeeper_schemas.openapi.examples import EXAMPLES
from rulekeeper_schemas.operations import call

WILDS = "shattered-wilds"
DUEL = EXAMPLES[WILDS]["simulate"]["state"]


def replay_of(state, **fields):
    return call(WILDS, "simulate", {"state": state, "fights": 1, "replay": True, **fields})


def test_a_replay_of_over_a_thousand_commands():
    tough = [{**one, "max_vp": 1000} for one in DUEL["combatants"]]
    fought = replay_of({"combatants": tough}, max_rounds=252, seed="s")
    replay = fought["replay"]
    assert len(replay["commands"]) > 1000
    assert call(WILDS, "resolve", replay)["state"]["encounter"]["round"] >= 252


def test_a_replay_with_the_longest_seed():
    fought = replay_of(DUEL, seed="s" * 200, first_fight=10**9)
    results = call(WILDS, "resolve", fought["replay"])["results"]
    assert [event for result in results for event in result["events"]] == fought["events"]


@pytest.mark.slow
def test_the_changes_of_a_long_request_undo_it():
    timed = [{"name": f"hex {n}", "custom": True, "turns": 5} for n in range(50)]
    state = {"combatants": [{"id": str(n), "conditions": timed} for n in range(101)]}
    commands = [{"type": "end_turn", "actor": str(n)} for n in range(101)]
    reply = call(WILDS, "resolve", {"state": state, "commands": commands})
    assert len(reply["changes"]) == 50 * 101
    undo = {"type": "undo", "changes": reply["changes"]}
    undone = call(WILDS, "resolve", {"state": reply["state"], "commands": [undo]})["state"]
    assert {held["turns"] for one in undone["combatants"] for held in one["conditions"]} == {5}


def test_the_key_of_a_nested_reaction_between_the_longest_ids():
    a, b = "a" * 200, "b" * 200
    key = f"attack@{a}.opportunity_attack@{b}.opportunity_attack"
    command = {"type": "end_turn", "actor": a, "dice": {a: {key: [1, 2]}}}
    reply = call(WILDS, "resolve", {"state": {"combatants": [{"id": a}]}, "commands": [command]})
    assert reply["results"][0]["unused_dice"] == [{"who": a, "key": key}]
