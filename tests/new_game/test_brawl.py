"""A game that is made as docs/architecture.md says gets routes, odds and simulation."""

import pytest

from rulekeeper import GAMES
from rulekeeper_schemas.openapi.specification import document
from rulekeeper_service.app import create_app
from tests.new_game.brawl import Brawl

STATE = {"combatants": [{"id": "ann", "side": "red"}, {"id": "bob", "side": "blue"}]}
PUNCH = {"type": "punch", "actor": "ann", "target": "bob"}


@pytest.fixture(scope="module")
def post():
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(GAMES, Brawl.id, Brawl)
        client = create_app().test_client()
        yield lambda route, **body: client.post(f"/v1/brawl/{route}", json=body)


def test_a_punch_is_paid_for_rolled_and_told(post):
    reply = post(
        "resolve", state=STATE, commands=[{**PUNCH, "dice": {"ann": {"attack": [4]}}}]
    ).json
    ann, bob = reply["state"]["combatants"]
    assert (ann["ap"], bob["hp"]) == (0, 1)
    assert reply["results"][0]["summary"] == "ann rolls 4, for 1."
    assert post("resolve", state=reply["state"], commands=[PUNCH]).json["code"] == "cannot_pay"


def test_the_shared_commands_work(post):
    start = {"type": "start_encounter"}
    reply = post("resolve", state=STATE, commands=[start, {"type": "end_turn"}]).json
    assert reply["state"]["encounter"]["turn"] == "bob"
    assert post("resolve", state=reply["state"], commands=[PUNCH]).json["code"] == "not_your_turn"
    undo = {"type": "undo", "changes": reply["results"][1]["changes"]}
    undone = post("resolve", state=reply["state"], commands=[undo]).json
    assert undone["state"]["encounter"]["turn"] == "ann"


def test_odds_options_and_typed_lines(post):
    assert post("odds", state=STATE, command=PUNCH).json["success"]["exact"] == "1/2"
    (option,) = post("options", state=STATE, actor="ann").json["options"]
    assert (option["command"], option["cost"]) == (PUNCH, {"ap": 1})
    assert post("parse", state=STATE, actor="ann", text="punch bob").json["commands"] == [PUNCH]


def test_whoever_punches_first_wins_as_often_as_the_sums_say(post):
    # With a and b hits still needed, the one to punch wins with W(a, b), and W(1, 1) = 2/3.
    # W(1, 2) = 1/2 + (1/4) W(1, 1) + (1/4) W(1, 2) = 8/9, and likewise W(2, 1) = 2/9.
    # W(2, 2) = (W(1, 1) + W(1, 2) + W(2, 1) + W(2, 2)) / 4 = 16/27.
    ann, bob = STATE["combatants"]
    state = {
        "combatants": [ann, bob],
        "encounter": {"round": 1, "order": ["ann", "bob"], "turn": "ann"},
    }
    wins = post("simulate", state=state, fights=2000, seed="1").json["wins"]["red"]
    assert wins / 2000 == pytest.approx(16 / 27, abs=0.035)


def test_what_it_lacks_is_refused_or_has_no_route(post):
    assert [post(route).status_code for route in ("check", "damage", "advise")] == [404] * 3
    refused = post("simulate", state=STATE, fights=1, tactic="tactician").json
    assert "Brawl has no tactician" in refused["detail"]


def test_it_is_in_the_catalogue_and_the_openapi_document(post):
    assert "punch" in post("rules").json["commands"]
    described = document.__wrapped__()
    assert "/v1/brawl/odds" in described["paths"]
    assert "punched" in described["components"]["schemas"]["BrawlEventFacts"]["properties"]
