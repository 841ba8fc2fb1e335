"""The log says what happened, and no more."""

import pytest

from rulekeeper_schemas.operations import call

SHEET = {
    "max_stamina": 20,
    "max_body": 10,
    "stats": {"strength": 8, "agility": 12, "constitution": 12, "willpower": 10},
    "side": "thugs",
}


def result_of(command, **ada):
    state = {"combatants": [{**SHEET, "id": "Ada", **ada}, {**SHEET, "id": "Bron"}]}
    return call("3d6", "resolve", {"state": state, "commands": [command]})["results"][0]


BLOW = {"type": "damage", "target": "Ada", "damage_class": 1, "damage_type": "impact"}


def test_the_victim_of_take_hit_does_not_deal_the_damage():
    told = result_of({**BLOW, "dice": {"Ada": {"damage": [4]}}})["summary"]
    assert told.startswith("Ada is hit with impact damage: 4, for 4 Stamina and 1 Body.")


def test_a_brief_says_that_a_blow_was_avoided():
    result = result_of({**BLOW, "hit_score": 1, "dodge_score": 2})
    assert result["brief"] == "Damage on Ada, avoided."


@pytest.mark.parametrize(
    ("command", "guard", "why"),
    [
        (BLOW, "dodge", "With no hit score"),
        ({**BLOW, "hit_score": 1, "parry_score": 0}, "dodge", "A parry was rolled in its place"),
        ({**BLOW, "hit_score": 1}, "parry", "Parry needs a weapon or a shield"),
        (
            {"type": "hit", "actor": "Bron", "target": "Ada", "modifier": 9}
            | {"dodge": {"no_room": True}},
            "dodge",
            "Ada has no room to dodge",
        ),
    ],
)
def test_a_guard_that_does_not_answer_says_why(command, guard, why):
    told = result_of(command, guard=guard)["summary"]
    assert f"Ada's guard ({guard}) does not answer. {why}" in told


@pytest.mark.parametrize(("own", "name"), [({"name": "Old Biter"}, "Old Biter"), ({}, "Bone Saw")])
def test_a_homebrew_weapon_goes_by_its_name(own, name):
    figures = {"skill": "saw", "required_strength": 4, "damage_class": 1, "damage_type": "impact"}
    weapon = figures | {"initiative": 1, "to_hit": 9, "parry": 1} | own
    effects = [{"trigger": "result", "when": ["action:hit"], "do": [{"damage": {"body": 1}}]}]
    rules = {"homebrew": {"items": {"bone_saw": {"weapon": weapon, "effects": effects}}}}
    stats = SHEET["stats"] | {"initiative": 9, "speed": 0}
    sheets = [{**SHEET, "stats": stats, "id": who, "weapon": "bone_saw"} for who in ("Ada", "Bron")]
    # As a caller stores it, with the figures spelt out.
    state = call("3d6", "resolve", {"rules": rules, "state": {"combatants": sheets}})["state"]
    throw = {"type": "hit", "actor": "Ada", "target": "Bron", "moves": {"throw": 1}}
    commands = [
        {"type": "start_encounter", "initiative": {"Ada": 99}},
        throw | {"choices": {"Bron": {"defense": "parry"}}},
        {"type": "end_encounter"},
    ]
    reply = call("3d6", "resolve", {"rules": rules, "state": state, "commands": commands})
    told = " ".join(result["summary"] for result in reply["results"])
    # Initiative, the attack, its roll, the parry, the effect, the throw and the return.
    assert (told.count(name), told.count("bone_saw")) == (7, 0)


def test_recovery_names_what_was_regained():
    # A score of 9 restores 11, of which 2 fit.
    command = {"type": "recovery", "actor": "Ada", "dice": {"Ada": {"recovery": [1, 1, 1]}}}
    assert "Ada regains 2 Stamina (18 to 20)" in result_of(command, stamina=18)["summary"]


@pytest.mark.parametrize(
    ("parry", "words"), [(1, "does not stop"), (3, "blunts"), (4, "stops")], ids=str
)
def test_a_defence_blunts_only_a_blow_that_it_lessens(parry, words):
    command = {"type": "damage", "target": "Ada", "amount": {"stamina": 4}, "hit_score": 3}
    result = result_of({**command, "parry_score": parry}, hidden=True)
    for summary in (result["summary"], result["public_summary"]):
        assert f"Ada's parry {words} the blow" in summary


@pytest.mark.parametrize(
    ("faces", "ending"),
    [([6, 6, 5], "Looking for a way out: Ada."), ([1, 2, 3], "The whole side holds.")],
)
def test_a_sides_morale_ends_by_saying_who_withdraws(faces, ending):
    dice = {"Ada": {"willpower": faces}, "Bron": {"willpower": [1, 2, 3]}}
    assert result_of({"type": "morale", "side": "thugs", "dice": dice})["summary"].endswith(ending)


def test_a_condition_is_used_up_after_the_roll_that_it_helps():
    lucky = {"effects": [{"trigger": "roll", "do": [{"bonus": 2}, {"clear": "lucky"}]}]}
    body = {
        "rules": {"homebrew": {"conditions": {"lucky": lucky}}},
        "state": {"combatants": [{**SHEET, "id": "Ada", "conditions": ["lucky"]}]},
        "commands": [{"type": "check", "actor": "Ada", "stat": "agility"}],
    }
    summary = call("3d6", "resolve", body)["results"][0]["summary"]
    assert summary.index("+2 Lucky") < summary.index("no longer Lucky")
