"""A fault is named, with a pointer to its field."""

import pytest

A, B = {"id": "a"}, {"id": "b", "name": "Bandit"}
STRIKE = {"type": "strike", "actor": "a", "target": "b"}
BRON = {"id": "a", "max_stamina": 8, "max_body": 5}


def duel(*commands, a=A, **more):
    return {"state": {"combatants": [a, B]}, "commands": commands, **more}


# fmt: off
WILDS = [
    ("check", {"modifier": "2"}, "/modifier", "Expected an integer"),
    ("check", {"modifier": True}, "/modifier", "not true"),
    ("check", {"modifier": 2.5}, "/modifier", "2.5"),
    ("check", {"modifer": 2}, "/modifer", "modifier"),
    ("check", {"dice": [1, 2, 3]}, "/dice", "2d12"),
    ("check", {"dice": [1, 21]}, "/dice/1", "1 to 20"),
    ("check", {"opponent_modifier": 1, "opponent_dice": [1]}, "/opponent_dice", "2d12"),
    ("check", {"dc": 1, "opponent_modifier": 1}, "/opponent_modifier", "not both"),
    ("check", {"rules": {"shift": "flat"}}, "/rules/shift", "shifts"),
    ("check", {"rules": {"actions": {"strke": {"ap": 1}}}}, "/rules/actions/strke", "strike"),
    ("check", {"rules": {"actions": {"strike": {"dc": 3}}}}, "/rules/actions/strike/dc", "no dc"),
    ("check", {"rules": {"actions": {"luck": {"bonus": 2}}}}, "/rules/actions/luck/bonus", "Luck"),
    ("damage", {"combatant": A}, "/amount", "required"),
    ("damage", {"combatant": {**A, "vp": 9}, "amount": 1}, "/combatant/vp", "maximum is 5"),
    ("conditions", {"combatant": A, "add": ["pron"]}, "/add/0", "prone"),
    ("conditions", {"combatant": A, "add": ["blessed"]}, "/add/0", "2026-02"),
    ("resolve", duel({**STRIKE, "type": "strik"}), "/commands/0/type", "strike"),
    ("resolve", duel({**STRIKE, "target": "B"}), "/commands/0/target", "'B'"),
    ("resolve", duel(a=B), "/state/combatants/1/id", "Two combatants"),
    ("resolve", duel(a={**A, "stats": {"DEX": 1, "dex": 2}}), "/state/combatants/0/stats/dex",
     "twice"),
    ("resolve", duel(a={**A, "equipment": ["rapeir"]}), "/state/combatants/0/equipment/0",
     "rapier"),
    ("resolve", duel({**STRIKE, "dice": {"a/~": 1}}), "/commands/0/dice/a~1~0", "an object"),
    ("options", {"state": {"combatants": [A]}, "actor": "z"}, "/actor", "'z'"),
    ("odds", {"state": {"combatants": [A]}, "command": STRIKE}, "/command/target", "'b'"),
]
THREE_D6 = [
    ("check", {}, "/target", "required"),
    ("check", {"target": 9, "dice": [1, 2, 7]}, "/dice", "3d6"),
    ("damage", {"combatant": A, "amount": {"body": 1}}, "/combatant/max_stamina", "required"),
    ("resolve", {"state": {"combatants": [BRON]}, "commands": [{"type": "start_encounter"}]},
     "/state/combatants/0/stats/initiative", "nitiative"),
]
# fmt: on


@pytest.mark.parametrize(
    ("system", "route", "body", "pointer", "cause"),
    [("shattered-wilds", *case) for case in WILDS] + [("3d6", *case) for case in THREE_D6],
)
def test_a_fault_has_its_pointer_and_cause(client, system, route, body, pointer, cause):
    reply = client.post(f"/v1/{system}/{route}", json=body)
    assert (reply.status_code, reply.mimetype) == (422, "application/problem+json")
    fault = reply.json["errors"][0]
    assert (reply.json["code"], fault["pointer"]) == ("invalid", pointer)
    assert cause in fault["detail"]


def test_every_fault_is_listed(client):
    problem = client.post("/v1/3d6/check", json={"target": "9", "seed": 4, "dc": 1}).json
    assert {fault["pointer"] for fault in problem["errors"]} == {"/target", "/seed", "/dc"}


def test_a_whole_number_may_be_written_with_a_point(client):
    reply = client.post("/v1/3d6/check", json={"target": 9.0, "dice": [1, 2, 3]})
    assert '"score":3,' in reply.text


def test_a_refusal_names_its_rule_and_its_command(client):
    reply = client.post("/v1/shattered-wilds/resolve", json=duel(STRIKE, STRIKE, STRIKE, seed="s"))
    expected = {"code": "cannot_pay", "rule": "action.strike", "command": 2, "status": 409}
    assert {key: reply.json[key] for key in expected} == expected
    assert reply.json["detail"] == (
        "Strike needs 2 AP; a has 0. With no encounter, ending the turn or resting brings AP back"
    )


def test_an_action_of_another_edition_names_that_edition(client):
    problem = client.post(
        "/v1/shattered-wilds/resolve", json=duel({"type": "calm", "actor": "a"})
    ).json
    assert problem["code"] == "not_allowed"
    assert "edition 2026-02" in problem["detail"]
