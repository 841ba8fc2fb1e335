"""`check`, `damage` and `conditions`. Expected values are worked from the rules."""

import pytest

BANDIT = {"id": "bandit", "stats": {"body": 2}}
BRON = {"id": "bron", "max_stamina": 8, "max_body": 5, "armor": 2, "shield": {"resilience": 3}}


@pytest.fixture
def wilds(client):
    return lambda route, **body: client.post(f"/v1/shattered-wilds/{route}", json=body).json


@pytest.fixture
def three_d6(client):
    return lambda route, **body: client.post(f"/v1/3d6/{route}", json=body).json


def picked(mapping, keys):
    return {key: mapping[key] for key in keys}


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({"dc": 15, "dice": [12, 12]}, {"total": 39, "crit": 12, "shifts": 4}),
        ({"dc": 15, "dice": [7, 5]}, {"total": 15, "success": False}),
        ({"dc": 15, "dice": [7, 5], "passive": True}, {"success": True}),
        ({"dc": 15, "dice": [3, 3]}, {"total": 15, "success": True}),
        ({"dc": 5, "dice": [1, 1]}, {"total": 11, "success": False, "auto_fail": True}),
        ({"dc": 5, "dice": [2, 9, 5], "extra_limit": 4}, {"total": 14}),
        ({"dc": 5, "dice": [2, 9, 4], "extra_limit": 4}, {"total": 16}),
        ({"dice": [2, 9]}, {"total": 14, "success": None, "against": None}),
        (
            {"opponent_modifier": 1, "dice": [10, 7], "opponent_dice": [4, 9]},
            {"total": 20, "against": 14, "shifts": 1},
        ),
    ],
)
def test_a_shattered_wilds_check(wilds, body, expected):
    reply = wilds("check", modifier=3, **body)
    assert picked(reply["outcome"], expected) == expected
    assert reply["dice"] == body["dice"]


def test_a_3d6_check(three_d6):
    outcome = three_d6("check", target=11, modifier=-1, dice=[3, 3, 4])["outcome"]
    expected = {"success": True, "roll": 10, "target": 10, "score": 0}
    assert picked(outcome, expected) == expected


def test_a_drawn_seed_replays_and_a_new_step_rolls_anew(wilds):
    first = wilds("check", dc=12)
    assert wilds("check", dc=12, seed=first["seed"]) == first
    assert wilds("check", dc=12)["seed"] != first["seed"]
    assert len({tuple(wilds("check", seed="s", step=step)["dice"]) for step in range(8)}) > 4


def test_damage_asks_for_shrug_off_and_takes_the_answer(wilds):
    body = {"combatant": {**BANDIT, "reactions": "ask"}, "amount": 3, "dice": [10, 9]}
    paused = wilds("damage", **body)
    assert (paused["status"], paused["prompt"]["key"]) == ("pending", "shrug_off")
    assert (paused["combatant"]["vp"], paused["changes"]) == (6, [])
    # 19 + Toughness 2 beats DC 20 with no Shift, which takes 1 off the damage.
    reply = wilds("damage", **body, choices={"shrug_off": True})
    assert (reply["combatant"]["vp"], reply["combatant"]["ap"]) == (4, 3)


def test_3d6_damage_is_absorbed_in_turn_by_armour_and_shield(three_d6):
    blow = {"damage_class": 3, "damage_type": "impact", "dice": [6, 5, 4], "hit_score": 3}
    # 15 Stamina and 4 Body meet Resilience 5, which takes 3 and 2.
    reply = three_d6("damage", combatant=BRON, parry_score=1, **blow)
    assert reply["outcome"]["raw"] == {"stamina": 15, "body": 4}
    assert reply["outcome"]["damage"] == {"stamina": 12, "body": 2}
    assert picked(reply["combatant"], ("stamina", "body")) == {"stamina": -4, "body": 3}
    assert reply["derived"]["conditions"] == ["stunned"]


def test_conditions_are_read_loosely_and_come_back_as_objects(wilds):
    bandit = {**BANDIT, "conditions": ["prone"]}
    reply = wilds("conditions", combatant=bandit, add=["Off-Guard"], remove=["PRONE"])
    assert [held["name"] for held in reply["combatant"]["conditions"]] == ["off_guard"]
    fields = {change["field"] for change in reply["changes"]}
    assert fields == {"conditions.prone", "conditions.off_guard"}


@pytest.mark.parametrize(
    ("system", "combatant", "route", "fields"),
    [
        ("shattered-wilds", {**BANDIT, "reactions": "auto"}, "damage", {"amount": 6}),
        ("shattered-wilds", BANDIT, "conditions", {"add": [{"name": "blinded", "turns": 2}]}),
        ("3d6", BRON, "damage", {"damage_class": 5, "damage_type": "piercing"}),
        ("3d6", BRON, "conditions", {"add": ["withdrawing"]}),
    ],
)
def test_a_short_form_equals_resolve(client, system, combatant, route, fields):
    request = {"combatant": combatant, "seed": "s", "step": 4, **fields}
    short = client.post(f"/v1/{system}/{route}", json=request).json
    command = {"type": route, "target": combatant["id"], **fields}
    request = {"state": {"combatants": [combatant], "step": 4}, "commands": [command], "seed": "s"}
    whole = client.post(f"/v1/{system}/resolve", json=request).json
    told = ("outcome", "events", "summary", "changes")
    assert picked(short, told) == picked(whole["results"][0], told)
    assert [short["combatant"]] == whole["state"]["combatants"]


ON_GUARD = {"id": "b", "max_stamina": 9, "max_body": 9, "stats": {"agility": 12}, "guard": "dodge"}
TAKE_HIT = {"combatant": ON_GUARD, "amount": {"body": 3}}


def test_take_hit_asks_for_the_real_dice_of_a_guard_and_takes_them(client):
    body = {**TAKE_HIT, "combatant": {**ON_GUARD, "rolls": "ask"}, "hit_score": 3}
    assert client.post("/v1/3d6/damage", json=body).json["prompt"]["key"] == "defense"
    reply = client.post("/v1/3d6/damage", json={**body, "defense_dice": [1, 2, 3]}).json
    # 12 Agility, less 2 for an armed attacker, less the roll of 6.
    assert (reply["outcome"]["defense_score"], reply["combatant"]["body"]) == (4, 9)


@pytest.mark.parametrize(
    ("fields", "pointer"),
    [
        ({"dodge_score": 1}, "/hit_score"),
        ({"defense_modifier": 1}, "/hit_score"),
        ({"choices": {"defense": "dodge"}}, "/hit_score"),
        ({"hit_score": 1, "dodge_score": 1, "parry_score": 1}, "/dodge_score"),
        ({"hit_score": 1, "dodge_score": 1, "dodge": {"surprise_move": 1}}, "/dodge"),
        ({"hit_score": 1, "defense_dice": [1, 2]}, "/defense_dice"),
    ],
)
def test_take_hit_refuses_a_defence_that_it_could_not_use(client, fields, pointer):
    reply = client.post("/v1/3d6/damage", json={**TAKE_HIT, **fields})
    assert (reply.status_code, reply.json["errors"][0]["pointer"]) == (422, pointer)
