"""`play`: commands one at a time, whole turns, and answers."""

import json

import pytest

from rulekeeper_schemas.openapi.examples import EXAMPLES
from tests.players.table import STRIKE, WILDS, WREN, answer, call, play, pointer, sheet, table

BESIDE = {"at": [1, 0], "tactic": {"base": "basic"}}
ORC_STRIKES = {"type": "strike", "actor": "orc", "target": "wren"}


def asked_to_defend(**wren):
    state = table("orc", wren={"reactions": {"defense": "ask"}, "max_vp": 30, **wren}, orc=BESIDE)
    return play(state, turn=True)


@pytest.mark.parametrize("system", EXAMPLES)
def test_commands_come_to_what_resolve_makes_of_them(system):
    body = EXAMPLES[system]["resolve"]
    commands = [*body["commands"], {"type": "start_encounter"}, {"type": "end_turn"}]
    resolved = call("resolve", body["state"], system, commands=commands, seed="table")
    played = play(body["state"], system=system, commands=commands, events=True)
    assert [result.pop("public") for result in played["results"]] == played["public"]["results"]
    for key in ("state", "results", "derived"):
        assert played[key] == resolved[key]
    assert sorted(map(str, played["changes"])) == sorted(map(str, resolved["changes"]))
    assert played["say"][:3] == [result["brief"] for result in resolved["results"]]


@pytest.mark.parametrize("system", EXAMPLES)
def test_an_attack_answers_in_under_2_kb_beside_the_state(app, system):
    reply = app.test_client().post(f"/v1/{system}/play", json=EXAMPLES[system]["play"])
    state = json.dumps(reply.json["state"], separators=(",", ":"))
    assert len(reply.json["played"]) == 1
    assert len(reply.data) - len(state) < 2000


def test_a_refused_second_half_does_not_take_back_the_first():
    orc = {"at": [1, 0], "reactions": "auto", "hidden": False}
    state = table(wren={"equipment": ["rapier"], "max_vp": 30}, orc=orc)
    reply = play(state, text="stride to -2,0 then strike orc", player=WREN)
    (entry,) = reply["played"]
    assert "attack@orc.opportunity_attack" in entry["command"]["dice"]["orc"]
    assert sheet(reply, "wren")["ap"] == 3
    assert (reply["refused"]["code"], reply["refused"]["command"]) == ("out_of_range", 1)
    assert reply["public"]["say"][-1] == reply["refused"]["detail"]


def test_a_fault_in_a_later_command_points_at_that_command():
    reply = play(table(), commands=[STRIKE, STRIKE | {"target": "nobody"}])
    assert (len(reply["played"]), pointer(reply["refused"])) == (1, (422, "/commands/1/target"))


def test_with_nothing_played_the_problem_is_the_reply():
    assert play(table("orc"), commands=[STRIKE])["status"] == 409


def test_an_undo_takes_the_entries_as_they_are():
    hurt = {"type": "damage", "target": "orc", "amount": 1}
    reply = play(table(), commands=[hurt | {"target": "wren"}, hurt])
    first, *later = reply["played"]
    undo = {"type": "undo", "changes": first["changes"], "later": later}
    undone = play(reply["state"], commands=[undo])
    assert (sheet(undone, "wren")["vp"], sheet(undone, "orc")["vp"]) == (5, 4)


def test_a_monsters_turn_goes_on_after_each_answer_until_it_ends():
    reply, log = asked_to_defend(), []
    while reply["prompt"]:
        assert reply["public"]["prompt"]["who"] == "wren"
        reply = answer(reply, "dodge", player=WREN)
        log += reply["played"]
    # 4 AP buy two Strikes.
    assert [entry["command"]["type"] for entry in log] == ["strike", "strike", "end_turn"]
    assert [entry["command"]["choices"]["wren"]["defense"] for entry in log[:2]] == ["dodge"] * 2
    assert all(entry["why"] for entry in log)
    assert reply["state"]["encounter"]["turn"] == "wren"


def test_an_endless_turn_is_ended():
    rules = {"actions": {"strike": {"ap": 0}}}
    reply = play(table("orc", wren={"max_vp": 1000}, orc=BESIDE), turn=True, rules=rules)
    assert [entry["command"]["type"] for entry in reply["played"]] == ["strike"] * 20 + ["end_turn"]


def test_a_turn_is_refused_for_someone_whose_turn_it_is_not():
    assert play(table(), turn=True, actor="orc")["code"] == "not_your_turn"


@pytest.mark.parametrize(
    ("given", "chosen"),
    [
        ("Dodge!", "dodge"),
        ({"value": "dodge"}, "dodge"),
        ("shield", "shield_block"),
        ("shield block and dodge", ["dodge", "shield_block"]),
        (["shield_block", "dodge"], ["dodge", "shield_block"]),
        ("no", "none"),
        ("default", "none"),
    ],
)
def test_a_choice_is_answered_as_a_value_or_in_words(given, chosen):
    reply = answer(asked_to_defend(equipment=["small_shield"]), given, player=WREN)
    assert reply["played"][0]["command"]["choices"]["wren"]["defense"] == chosen


@pytest.mark.parametrize("given", ["fly", "yes", "", True, {"value": "fly"}, [7, 9], 1.5])
def test_an_answer_that_is_not_one_option_is_an_error(given):
    problem = answer(asked_to_defend(equipment=["small_shield"]), given, player=WREN)
    assert problem["status"] == 422
    assert problem["errors"][0]["pointer"].startswith("/answer")


@pytest.mark.parametrize("given", [[7, 9], "7 9", " 7, 9 ", "7 and 9"])
def test_a_roll_is_answered_with_faces(given):
    asked = play(table(wren={"rolls": "ask"}), commands=[STRIKE], player=WREN)
    assert "default" not in asked["public"]["prompt"]
    reply = answer(asked, given, player=WREN)
    assert reply["played"][0]["command"]["dice"]["wren"] == {"attack": [7, 9]}


@pytest.mark.parametrize("given", ["7", "7 13", "0 5", "-7 9", "7.5 9", [7, "9"], [True, 9], "x"])
def test_faces_that_are_not_the_rolls_are_an_error(given):
    asked = play(table(wren={"rolls": "ask"}), commands=[STRIKE])
    assert pointer(answer(asked, given)) == (422, "/answer")


def test_a_roll_that_is_left_to_the_service_is_the_seeds():
    asked = play(table(wren={"rolls": "ask"}), commands=[STRIKE])
    assert answer(asked, "roll")["played"] == play(table(), commands=[STRIKE])["played"]


def test_pending_alone_asks_again():
    asked = asked_to_defend()
    assert call("play", asked["state"], pending=asked["pending"]) == asked


def test_a_question_that_no_longer_arises_is_passed_over_aloud():
    asked = asked_to_defend()
    sheet(asked, "wren")["ap"] = 0
    reply = answer(asked, "dodge", player=WREN)
    assert "no longer arises" in reply["public"]["say"][0]
    assert reply["played"][0]["command"]["type"] == "strike"


def test_the_winner_is_told_once_and_players_count_only_those_they_know_of():
    fell = {"type": "damage", "target": "orc", "amount": 5}
    reply = play(table(), commands=[fell])
    assert (reply["winner"], reply["public"]["winner"]) == (None, "party")
    assert reply["public"]["say"][-1] == "The fight is won by party."
    reply = play(reply["state"], commands=[fell | {"target": "lurker"}])
    assert (reply["winner"], reply["public"]["say"]) == ("party", [])


def test_foes_who_withdraw_or_flee_have_lost():
    sheet = {"max_stamina": 10, "max_body": 10}
    coward = {"tactic": {"flee_below": 50}, "body": 4}

    def fight(hero=None, **foe):
        ann = {"id": "ann", "side": "party", "player": True, **sheet, **(hero or {})}
        return {"combatants": [ann, {"id": "bo", "side": "foes", **sheet, **foe}]}

    def standing(state):
        seen = call("view", state, "3d6")
        return seen["winner"], seen["contested"]

    gives_up = {"type": "conditions", "target": "bo", "add": ["withdrawing"]}
    reply = play(fight(), system="3d6", commands=[gives_up])
    assert (reply["winner"], reply["public"]["say"][-1]) == ("party", "The fight is won by party.")
    assert standing(fight(**coward)) == ("party", False)
    assert standing(fight(**coward | {"body": 5})) == (None, True)
    assert standing(fight(hero=coward)) == (None, True)
    assert standing(fight(hero={"body": -1}, **coward)) == (None, False)
    hurt = {"type": "adjust", "target": "bo", "by": {"body": -1}}
    reply = play(fight(**coward | {"body": 5}, hidden=True), system="3d6", commands=[hurt])
    assert (reply["winner"], reply["public"]["winner"]) == ("party", None)


def test_what_is_stated_in_place_of_the_map_is_told_to_the_table():
    stated = STRIKE | {"distance": 1, "threatened_by": []}
    (line,) = play(table(), commands=[stated])["public"]["say"]
    assert line.endswith("In place of the map: threatened by nobody, distance 1.")


def test_dice_that_were_not_needed_are_mentioned():
    reply = play(table(), commands=[STRIKE | {"dice": {"wren": {"atack": [1, 2]}}}])
    assert reply["say"][-1] == "Given, and not needed: Wren's atack."


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, ""),
        ({"commands": [], "turn": True}, "/turn"),
        ({"answer": "dodge"}, "/answer"),
        ({"commands": [], "actor": "wren"}, "/actor"),
        ({"text": ""}, "/text"),
    ],
)
def test_a_request_says_one_thing_to_play(body, field):
    assert pointer(call("play", table(), WILDS, **body)) == (422, field)
