import json

import pytest

from tests.text.evening import table, typed
from tests.text.tables import RULES, THREE_D6, WILDS, resolved, state_of

# 2 + 3 beats a defence of 1 + 2 with no Shift, which takes 1 VP. A Strike is 2 AP.
DICE = {"osk": {"attack": [2, 3]}, "r1": {"defense": [1, 2]}}
STRIKE = {"type": "strike", "actor": "osk", "target": "r1", "dice": DICE}


def only_result(state, command):
    (result,) = resolved(state, command)["results"]
    return result


def test_a_brief_has_who_what_the_outcome_and_the_points():
    result = only_result(state_of(WILDS), STRIKE)
    assert (
        result["brief"] == "Osk: Strike on Raider 1, success. Osk: AP 4 to 2; Raider 1: VP 5 to 4."
    )
    assert result["public_brief"] == result["brief"]


def test_a_brief_tells_of_a_condition_that_follows_from_points():
    result = only_result(state_of(WILDS, r1={"vp": 1}), STRIKE)
    assert "Raider 1: VP 1 to 0, now Incapacitated" in result["brief"]


def test_a_brief_tells_of_a_condition_that_ends():
    state = state_of(WILDS, osk={"conditions": ["prone"]})
    assert "no longer Prone" in only_result(state, {"type": "get_up", "actor": "osk"})["brief"]


def test_the_public_brief_has_no_number_of_the_hidden():
    result = only_result(state_of(WILDS, r1={"hidden": True}), STRIKE)
    assert result["public_brief"].endswith("Osk: AP 4 to 2; Raider 1: loses VP.")


def test_a_brief_is_one_line_whatever_the_names():
    assert "\n" not in only_result(state_of(WILDS, r1={"name": "Rai\nder"}), STRIKE)["brief"]


def test_there_is_no_public_form_unless_it_is_asked_for():
    assert resolved(state_of(WILDS), STRIKE)["public"] is None


def test_with_nothing_to_hide_the_public_form_is_the_whole():
    reply = resolved(state_of(WILDS), STRIKE, public={})
    (result,), (public,) = reply["results"], reply["public"]["results"]
    told = ("outcome", "events", "summary", "brief", "replayed")
    assert public == {key: result[key] for key in told}


@pytest.mark.parametrize(
    "command",
    [
        {"type": "strike", "actor": "lurker", "target": "osk"},
        {"type": "strike", "actor": "osk", "target": "lurker"},
        {"type": "strike", "actor": "r1", "target": "osk", "flankers": ["lurker"]},
        {"type": "stride", "actor": "osk", "hexes": 1, "threatened_by": ["lurker"]},
        {"type": "start_encounter"},
        {"type": "edit", "target": "lurker", "set": {"level": 3}},
    ],
)
@pytest.mark.parametrize("reactions", ["auto", "ask"])
def test_the_withheld_are_never_mentioned(command, reactions):
    lurker = {"id": "lurker", "name": "Grue", "reactions": reactions}
    state = state_of(WILDS, r2=lurker, osk={"reactions": reactions})
    reply = resolved(state, command, public={"withhold": ["lurker"]})
    assert "Grue" in json.dumps([reply["results"], reply["prompt"]])
    shown = json.dumps(reply["public"])
    assert "Grue" not in shown
    assert "lurker" not in shown


def test_what_the_withheld_do_to_others_is_still_told():
    reply = resolved(state_of(WILDS), STRIKE, public={"withhold": ["osk"]})
    assert reply["public"]["results"][0]["brief"] == "Raider 1: VP 5 to 4."


def test_a_refusal_has_words_for_the_players(client):
    state = state_of(WILDS, osk={"ap": 0})
    body = {"rules": RULES[WILDS], "state": state, "commands": [STRIKE]}
    problem = client.post(
        f"/v1/{WILDS}/resolve", json=body | {"public": {"withhold": ["osk"]}}
    ).json
    assert "Osk" in problem["detail"]
    assert problem["public_detail"] == "That cannot be paid for."


def test_a_turn_that_ends_in_a_blow_out_of_turn_is_not_named_after_the_defence():
    state = state_of(WILDS, osk={"feats": ["dragon_tail"], "side": "dragons"})
    dice = {"osk": {"attack@osk.dragon_tail": [1, 2]}, "r1": {"defense@osk.dragon_tail": [9, 10]}}
    choices = {"osk": {"dragon_tail": True}, "r1": {"defense@osk.dragon_tail": "dodge"}}
    command = {"type": "end_turn", "actor": "r1", "dice": dice, "choices": choices}
    brief = only_result(state, command)["brief"]
    assert brief.startswith("Raider 1: End Turn. Osk: Tail Swipe on Raider 1, failure.")
    assert "Raider 1: AP 4 to 3" in brief


@pytest.mark.parametrize(
    ("system", "text", "brief"),
    [
        (WILDS, "move to C4", "Hank: Stride to C4. Hank: AP 4 to 3."),
        (THREE_D6, "move to C4", "Hank: Move to C4."),
        (WILDS, "exert authority revia stride to C3", "Revia: now at C3."),
        (WILDS, "perception dc 30 rolled 7 9", "Hank: Perception check, failure, total 17."),
        (THREE_D6, "agility rolled 1 2 3", "Hank: Agility check, success, rolled 6 against 9."),
        (WILDS, "give revia javelin", "Hank gives Revia the Javelin. Hank: AP 4 to 3."),
        (WILDS, "close the door", "Hank shuts the door. Hank: AP 4 to 3."),
        (WILDS, "end combat", "The fight is over."),
    ],
)
def test_a_brief_carries_the_point(system, text, brief):
    stats = {"stats": {"perception": 1} if system == WILDS else {"agility": 9}}
    assert typed(text, system, table(system, hank=stats))["public"]["say"][0].endswith(brief)


def test_a_move_off_the_map_tells_how_far():
    stride = {"type": "stride", "actor": "osk", "hexes": 2}
    assert only_result(state_of(WILDS), stride)["brief"].startswith("Osk: Stride, 2 hexes.")


def test_the_order_is_told_without_the_withheld():
    state = {"combatants": [{"id": "a"}, {"id": "b"}, {"id": "c", "withheld": True}]}
    reply = typed("start initiative=a:1, b:3, c:2", state=state)
    assert "The order is b, c, a." in reply["say"][0]
    assert "The order is b, a." in reply["public"]["say"][0]
