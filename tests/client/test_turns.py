import copy

import pytest

from rulekeeper_bridge import Client
from tests.tactics.table import fight, foe, hero, soldier


@pytest.fixture
def client(server_url):
    with Client(server_url) as opened:
        yield opened


def test_a_monsters_turn_is_played_and_the_player_is_asked(client):
    state = fight(foe(tactic="basic"), hero(reactions={"defense": "ask"}, max_vp=30))
    sent, asked = copy.deepcopy(state), []

    def dodge(prompt):
        asked.append((prompt["who"], prompt["decision"]))
        return "dodge"

    turn = client.shattered_wilds().play_turn(state, answer=dodge, seed="a")
    assert [step.command["type"] for step in turn.steps] == ["strike", "strike", "end_turn"]
    assert asked == [("hero", "defense")] * 2
    assert (turn.state["encounter"]["turn"], turn.state["combatants"][1]["ap"]) == ("hero", 2)
    assert state == sent
    assert [step.reply["state"]["combatants"][0]["ap"] for step in turn.steps] == [2, 0, 4]
    assert turn.steps[0].command == {"type": "strike", "actor": "foe", "target": "hero"}
    assert "Dodge" in turn.steps[0].reply["results"][0]["public_summary"]


def test_an_endless_turn_is_ended(client):
    game = client.shattered_wilds({"actions": {"strike": {"ap": 0}}})
    turn = game.play_turn(fight(foe(tactic="basic"), hero(max_vp=1000)))
    assert [step.command["type"] for step in turn.steps] == ["strike"] * 20 + ["end_turn"]


def test_with_no_encounter_it_needs_an_actor(client):
    state = {"combatants": [soldier("a", "x"), soldier("b", "y")]}
    with pytest.raises(ValueError, match="needs an actor"):
        client.three_d6().play_turn(state)


def test_each_step_has_a_form_that_leaves_out_the_withheld(client):
    state = fight(foe(tactic="basic", name="Shade", withheld=True), hero(max_vp=30))
    steps = client.shattered_wilds().play_turn(state, seed="a").steps
    assert "Shade" in steps[0].reply["results"][0]["summary"]
    assert [step for step in steps if "Shade" in str(step.reply["public"]["results"])] == []
