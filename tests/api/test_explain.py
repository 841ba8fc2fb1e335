"""`explain` on `resolve`: the effects that did not apply."""

import json

from rulekeeper.core.runtime.budget import MAX_ENTRIES
from tests.api.contract import reply_validator

URL = "/v1/shattered-wilds/resolve"
HEAL = [{"heal": {"vp": 1}}]
NAP = {
    "effects": [
        {"trigger": "turn_end", "do": HEAL},
        {"trigger": "turn_end", "when": ["hurt:vp", "self:prone"], "do": HEAL},
    ]
}
BODY = {
    "seed": "s",
    "rules": {"homebrew": {"feats": {"nap": NAP}}},
    "state": {"combatants": [{"id": "a"}, {"id": "b", "vp": 1, "feats": ["nap"], "hidden": True}]},
    "commands": [{"type": "end_turn", "actor": "a"}, {"type": "end_turn", "actor": "b"}],
    "public": {},
}


def test_it_names_the_command_the_effect_and_the_first_false_tag(client):
    reply = client.post(URL, json=BODY | {"explain": True}).json
    assert reply["skipped"] == [
        {
            "command": 1,
            "who": "b",
            "rule": "feat.nap",
            "origin": "house",
            "effect": 1,
            "trigger": "turn_end",
            "why": "self:prone is false",
        }
    ]
    reply_validator("shattered-wilds", "resolve").validate(reply)


def test_it_changes_nothing_else_and_is_absent_unless_asked_for(client):
    explained = client.post(URL, json=BODY | {"explain": True}).json
    del explained["skipped"]
    assert client.post(URL, json=BODY).json == explained
    assert client.post(URL, json=BODY | {"explain": False}).json == explained
    assert "prone" not in json.dumps(explained["public"])


def test_play_which_players_may_call_does_not_take_it(client):
    body = {"state": BODY["state"], "rules": BODY["rules"], "explain": True}
    errors = client.post("/v1/shattered-wilds/play", json=body).json["errors"]
    assert [error["pointer"] for error in errors] == ["/explain"]


def test_skipped_effects_count_towards_the_entries_of_a_reply(client):
    effects = [
        {"trigger": "turn_end", "when": ["self:prone"], "do": [{"heal": {"vp": amount}}]}
        for amount in range(1, 11)
    ]
    body = {
        "rules": {"homebrew": {"everyone": {f"r{n}": {"effects": effects} for n in range(50)}}},
        "state": {"combatants": [{"id": "a"}]},
        # Each skips 500 effects, and has an event besides.
        "commands": [{"type": "end_turn", "actor": "a"}] * (MAX_ENTRIES // 500),
    }
    assert client.post(URL, json=body).status_code == 200
    problem = client.post(URL, json=body | {"explain": True}).json
    assert problem["code"] == "over_budget"
    assert "leave out explain" in problem["detail"]
