"""What players are told of the hidden and the withheld, case by case."""

import json

import pytest

from tests.players.table import STRIKE, WREN, call, play, sheet, table


def tells_of_lurker(value):
    return any(word in json.dumps(value) for word in ("lurker", "Shade", "creature"))


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("play", {"commands": [STRIKE | {"target": "lurker"}]}),
        ("play", {"commands": [STRIKE | {"actor": "lurker"}]}),
        ("play", {"text": "shoot shade"}),
        ("parse", {"text": "strike target=lurker"}),
        ("options", {"actor": "wren", "target": "lurker"}),
        ("odds", {"command": STRIKE | {"target": "lurker"}}),
    ],
)
def test_naming_the_withheld_is_like_naming_nobody(route, body):
    assert call(route, table(), player=WREN, **body) == call(
        route, table(lurker=None), player=WREN, **body
    )


def test_a_fault_in_the_state_is_not_described_to_a_player():
    problem = call("view", table(lurker={"vp": 99}), player=WREN)
    assert problem["status"] == 422
    assert not tells_of_lurker(problem)
    assert "Shade has vp 99" in call("view", table(lurker={"vp": 99}))["detail"]


def test_a_move_that_meets_the_withheld_tells_only_the_gm_who_it_is():
    reply = play(table(), text="stride to 3,0", player=WREN, events=True)
    assert reply["public"]["say"] == ["Wren: Stride to [1, 0], stopped short. Wren: AP 4 to 3."]
    assert not tells_of_lurker(reply["public"])
    assert "run into Shade" in reply["results"][0]["summary"]


def test_the_withheld_attack_without_a_name():
    state = table("lurker", wren={"reactions": "ask"}, lurker={"tactic": "basic"})
    reply = play(state, turn=True, events=True)
    assert [entry["command"]["type"] for entry in reply["played"]] == ["stride"]
    assert reply["public"]["played"] == []
    assert reply["public"]["prompt"]["text"] == "Wren: Defence against Someone unseen's Strike?"
    assert not tells_of_lurker(reply["public"])


def test_a_withheld_turn_is_passed_over_in_the_telling():
    first = play(table(), text="end turn", player=WREN, events=True)
    assert first["public"] == play(table(lurker=None), text="end turn", events=True)["public"]
    assert call("view", first["state"], player=WREN)["turn"] == "orc"
    second = play(first["state"], commands=[{"type": "end_turn"}], events=True)["public"]
    assert (second["say"], second["results"]) == ([], [])


def test_the_order_is_told_without_the_withheld():
    start = {"type": "start_encounter", "initiative": {"lurker": 30, "wren": 20, "orc": 10}}
    shown = play(table(None), commands=[start], events=True)["public"]
    del start["initiative"]["lurker"]
    assert shown == play(table(None, lurker=None), commands=[start], events=True)["public"]


def test_a_foe_in_view_is_still_told_of_when_a_withheld_one_has_its_name():
    shown = play(table(lurker={"name": "Orc"}), commands=[STRIKE], events=True)["public"]
    assert shown == play(table(lurker=None), commands=[STRIKE], events=True)["public"]


def test_a_withheld_newcomer_joins_in_silence():
    join = {"type": "join", "combatant": {"id": "lurker", "withheld": True, "initiative": 1}}
    shown = play(table(lurker=None), commands=[join], events=True)["public"]
    assert (shown["say"], shown["results"]) == ([], [])


def test_undoing_what_only_the_withheld_did_is_not_told():
    moved = play(table("lurker"), text="stride to 2,1")
    undo = {"type": "undo", "changes": moved["played"][0]["changes"], "later": []}
    shown = play(moved["state"], commands=[undo], events=True)["public"]
    assert (shown["say"], shown["results"]) == ([], [])


def test_the_table_is_told_when_a_creature_is_revealed():
    reveal = {"type": "adjust", "target": "lurker", "set": {"withheld": False}}
    assert play(table(), commands=[reveal])["public"]["say"] == ["Shade comes into view."]


def test_a_hidden_monsters_question_is_not_put_to_the_table():
    reply = play(table(orc={"reactions": "ask"}), commands=[STRIKE], player=WREN)
    assert (reply["prompt"]["who"], reply["public"]["prompt"]) == ("orc", None)
    assert reply["public"]["say"][-1] == "Waiting for the GM."


def test_a_player_gets_odds_only_where_no_hidden_number_counts():
    odds = call("odds", table(), command=STRIKE, player=WREN)
    assert (odds["success"], odds["damage"], odds["cost"]) == (None, {}, {"ap": 2})
    seen = table(lurker=None, orc={"hidden": False})
    assert call("odds", seen, command=STRIKE, player=WREN) == call("odds", seen, command=STRIKE)


def test_a_rule_goes_by_a_hidden_targets_real_numbers():
    finish = {"like": "strike", "when": ["target_half:vp"]}
    body = {"rules": {"homebrew": {"actions": {"finish": finish}}}, "player": WREN}
    use = STRIKE | {"type": "use", "action": "finish"}
    assert play(table(orc={"vp": 1}), commands=[use], **body)["played"]
    assert play(table(), commands=[use], **body)["status"] == 409


def test_a_tactic_ignores_withheld_foes_and_goes_round_withheld_allies():
    archer = play(table(wren={"tactic": "basic"}, lurker={"vp": 1}), turn=True)
    assert {entry["command"].get("target") for entry in archer["played"]} == {"orc", None}
    # The lurker has the cell beside Wren that the orc would take.
    orc = play(
        table("orc", lurker={"at": [1, 0]}, orc={"tactic": "basic", "at": [3, 0]}), turn=True
    )
    assert sheet(orc, "orc")["at"] in ([1, -1], [0, 1])


WITHHOLD = {"public": {"withhold": ["lurker"]}, "seed": "s", "rules": {"edition": "2026-02"}}
HIGH_AND_LOW = {"wren": {"attack": [8, 7]}, "orc": {"defense": [2, 3]}}


@pytest.mark.parametrize(
    ("orc", "command"),
    [
        ([4, 0], {"type": "aim", "target": "lurker"}),
        ([4, 0], STRIKE),
        ([1, 0], {"type": "shove", "target": "orc", "dice": HIGH_AND_LOW}),
        ([4, 0], {"type": "stride", "path": [[1, 0], [2, 0], [3, 0]]}),
    ],
)
def test_resolve_leaves_the_ids_of_withhold_out_of_its_public_words(orc, command):
    state = table(None, lurker={"withheld": False}, orc={"hidden": False, "at": orc})
    reply = call("resolve", state, commands=[{"actor": "wren", **command}], **WITHHOLD)
    assert tells_of_lurker(reply.get("results") or reply["detail"])
    assert not tells_of_lurker(reply.get("public") or reply["public_detail"])


def test_a_verdict_does_not_count_an_observer_who_is_withheld():
    dice = {"wren": {"check": [6, 7]}, "lurker": {"defense": [11, 10]}, "orc": {"defense": [2, 3]}}
    hide = {"type": "hide", "actor": "wren", "observers": ["lurker", "orc"], "dice": dice}
    reply = call("resolve", table(None), commands=[hide], **WITHHOLD)
    assert "mixed results" in reply["results"][0]["brief"]
    assert reply["public"]["results"][0]["brief"].startswith("Wren: Hide, success.")


def test_a_refusal_does_not_describe_someone_who_joined_in_the_same_request():
    join = {"type": "join", "combatant": {"id": "lurker", "name": "Shade", "ap": 1}}
    commands = [join, STRIKE | {"actor": "lurker"}]
    problem = call("resolve", table(None, lurker=None), commands=commands, **WITHHOLD)
    assert problem["public_detail"] == "That cannot be paid for."


def test_a_public_question_leaves_out_a_hidden_combatants_damage():
    state = table(orc={"reactions": {"shrug_off": "ask"}})
    strike = STRIKE | {"dice": {"wren": {"attack": [12, 12]}}}
    assert call("resolve", state, commands=[strike], **WITHHOLD)["public"]["prompt"] == (
        "Orc: Shrug Off?"
    )


@pytest.mark.parametrize("lurker", [{}, {"withheld": False}])
def test_the_withheld_are_no_default_target_even_for_the_gm(lurker):
    public = {"public": {"withhold": ["lurker"]}} if lurker else {}
    assert call("options", table(lurker=lurker), actor="wren", **public)["target"] == "orc"


def test_a_turn_that_starts_again_is_told_as_if_nobody_were_withheld():
    ranks = {"wren": {"initiative": 20}, "orc": {"initiative": 1}}
    wait = {"commands": [{"type": "decrease_initiative", "actor": "wren", "to": 19}]}
    alone = play(table(lurker=None, **ranks), **wait)["public"]
    assert alone["say"][0].endswith("It is Wren's turn.")
    assert play(table(lurker={"initiative": 2}, **ranks), **wait)["public"] == alone


def test_no_field_that_is_called_public_names_the_withheld():
    commands = [
        {"type": "start_encounter"},
        {"type": "damage", "target": "lurker", "amount": 1},
        {"type": "strike", "actor": "lurker", "target": "wren", "force": True, "modifier": 50},
    ]
    state = table(None, lurker={"at": [1, 0], "equipment": ["mace"]})
    results = call("resolve", state, commands=commands, seed="s")["results"]
    assert all("Shade" in result["summary"] for result in results)
    for result in results:
        told = [each["public_text"] for each in result["events"]]
        told += [each["text"] for each in result["events"] if not each["secret"]]
        assert "Shade" not in str([result["public_summary"], result["public_brief"], told])
    assert "Wren: VP 5 to" in results[-1]["public_brief"]
    rules = {"homebrew": {"conditions": {"hexed": {}}}}
    changed = call("change-rules", table(lurker={"conditions": ["hexed"]}), rules=rules, to={})
    assert ("Shade" in changed["summary"], "Shade" in changed["public_summary"]) == (True, False)
