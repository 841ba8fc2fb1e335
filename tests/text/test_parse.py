import random

import pytest

from rulekeeper.core.errors import InvalidError
from rulekeeper_schemas import operations
from tests.text.tables import BOW, RULES, THREE_D6, WILDS, parsed, state_of

STRIKE = {"type": "strike", "actor": "revia"}
CHECK = {"type": "check", "actor": "revia"}
CAST = {"type": "cast", "actor": "miriel", "spell": "rock_smash", "target": "r1"}
HIT = {"type": "hit", "actor": "ada", "target": "t1"}
TAKE_HIT = {"type": "damage", "target": "t1", "damage_class": 2, "damage_type": "impact"}
TAKE_HIT |= {"hit_score": 3}
READINGS = {
    "strike raider 2 with dagger +2": STRIKE | {"target": "r2", "weapon": "dagger", "modifier": 2},
    "\ufeff  STRIKE   Raider 1.\r\n": STRIKE | {"target": "r1"},
    "shoot raider 1 with my bow": STRIKE | {"target": "r1", "weapon": BOW},
    "attack r1 distance 3 standard cover": STRIKE
    | {"target": "r1", "distance": 3, "cover": "standard"},
    "strike raider 1 extra dex luck": STRIKE | {"target": "r1", "extra": "dex", "luck": True},
    "strike raider 1 rolled 7 9": STRIKE | {"target": "r1", "dice": {"revia": {"attack": [7, 9]}}},
    "strike raider 1 dodge": STRIKE | {"target": "r1", "choices": {"r1": {"defense": "dodge"}}},
    "strike target=r2 weapon=dagger modifier=-1": STRIKE
    | {"target": "r2", "weapon": "dagger", "modifier": -1},
    "osk strikes raider 1": STRIKE | {"actor": "osk", "target": "r1"},
    "check dex dc 15": CHECK | {"stat": "dex", "dc": 15},
    "check str vs raider 1 dex": CHECK | {"stat": "str", "target": "r1", "against": "dex"},
    "damage osk 3 fp": {"type": "damage", "target": "osk", "amount": 3, "pool": "fp"},
    "heal osk 2 vp": {"type": "adjust", "target": "osk", "by": {"vp": 2}},
    "remove prone from osk": {"type": "conditions", "target": "osk", "remove": ["prone"]},
    "end turn": {"type": "end_turn", "actor": "revia"},
    "stride to 3,-1": {"type": "stride", "actor": "revia", "to": [3, -1]},
    "miriel casts rock smash on raider 1": CAST,
    "Míriel: rock smash raider 1": CAST,
}


@pytest.mark.parametrize(("text", "command"), READINGS.items())
def test_shattered_wilds_as_people_type_it(text, command):
    assert parsed(WILDS, text)["commands"] == [command]


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("hit thug charge", HIT | {"moves": {"charge": 1}}),
        ("hit", HIT),
        ("attack the thug extra strength 2", HIT | {"extra_strength": 2}),
        ("damage thug 2 impact hit score 3 parry -1", TAKE_HIT | {"parry_score": -1}),
        ("damage thug impact hit score 3 dodge 1 damage class 2", TAKE_HIT | {"dodge_score": 1}),
        ("damage thug 2 impact hit score 3 dodge score 1", TAKE_HIT | {"dodge_score": 1}),
    ],
)
def test_3d6_as_people_type_it(text, command):
    assert parsed(THREE_D6, text)["commands"] == [command]


def test_a_foe_who_is_only_withdrawing_is_still_the_default_target():
    state = state_of(THREE_D6, t1={"conditions": ["withdrawing"]})
    assert parsed(THREE_D6, "hit", state=state)["commands"] == [HIT]


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("hit thug with bone saw", HIT | {"with": "off_hand"}),
        ("pick up the bone saw", {"type": "pick_up", "actor": "ada", "item": "saw"}),
        ("ada picks up saw", {"type": "pick_up", "actor": "ada", "item": "saw"}),
    ],
)
def test_a_homebrew_weapon_is_typed_by_its_name_or_its_key(text, command):
    saw = state_of(THREE_D6)["combatants"][0]["weapon"] | {"name": "Bone Saw"}
    rules = {"homebrew": {"items": {"saw": {"weapon": saw}}}}
    gear = {"off_hand": "saw", "dropped": [{"hand": "weapon", "weapon": "saw"}]}
    state = state_of(THREE_D6, ada=gear)
    assert parsed(THREE_D6, text, state=state, rules=rules)["commands"] == [command]


def test_an_accent_need_not_be_typed():
    state = state_of(WILDS, r1={"name": "Éowyn"})
    assert parsed(WILDS, "strike eowyn", state=state)["named"] == ["revia", "r1"]


def test_a_condition_takes_its_duration():
    (command,) = parsed(WILDS, "osk is off-guard for 2 turns")["commands"]
    (added,) = command["add"]
    assert (command["target"], added["name"], added["turns"]) == ("osk", "off_guard", 2)


def test_a_line_may_hold_several_commands():
    reply = parsed(WILDS, "trip raider 1; strike raider 1 then end turn")
    assert [command["type"] for command in reply["commands"]] == ["trip", "strike", "end_turn"]
    assert reply["named"] == ["revia", "r1"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("strike raider", ["Understood so far: Strike.", "'Raider 1', 'Raider 2'"]),
        ("stirke raider 1", ["did you mean 'strike'?"]),
        ("strike", ["needs a target", "'Raider 1'"]),
        ("strike raider 1 with axe", ["Strike, raider 1", "Cannot read 'axe'", "Next could come"]),
        ("osk is sleepy", ["'sleepy' cannot be set", "'prone'"]),
        ("", ["A command comes next"]),
        ("end turn; " * 11, ["at most 10 commands"]),
    ],
)
def test_an_error_says_what_was_understood_and_what_could_come_next(client, text, words):
    body = {"rules": RULES[WILDS], "state": state_of(WILDS), "actor": "revia", "text": text}
    reply = client.post(f"/v1/{WILDS}/parse", json=body)
    assert reply.status_code == 422
    assert reply.json["errors"][0]["pointer"] == "/text"
    assert [word for word in words if word not in reply.json["detail"]] == []


def test_the_caller_keeps_its_own_keys_and_commands():
    own = {"caller_keys": ["secret", "actor.*"], "caller_commands": ["show"]}
    reply = parsed(WILDS, "show osk secret=yes actor.level=3", **own)
    assert reply["commands"] == [{"type": "show", "target": "osk"}]
    assert reply["extras"] == {"secret": "yes", "actor.level": "3"}


def test_a_callers_command_may_be_typed_as_two_words():
    reply = parsed(WILDS, "Play turn osk", caller_commands=["play_turn"])
    assert reply["commands"] == [{"type": "play_turn", "target": "osk"}]


def test_with_names_only_words_ask_for_the_sheets_that_they_need():
    words = parsed(WILDS, "osk strikes raider 2 with axe", names_only=True)
    assert (words["commands"], words["named"]) == ([], ["revia", "osk", "r2"])
    pairs = parsed(WILDS, "strike target=r2 modifier=2", names_only=True)
    assert pairs["commands"] == [STRIKE | {"target": "r2", "modifier": 2}]
    assert pairs["understood"] == ["Strike, modifier 2"]


def test_whoever_is_only_acted_on_does_not_become_the_actor():
    assert parsed(WILDS, "osk is prone; end turn")["commands"][1]["actor"] == "revia"


def test_an_edits_pairs_take_the_types_of_the_combatants_fields():
    (command,) = parsed(WILDS, "edit target=osk set.name=7 set.trained=lift, aura")["commands"]
    assert command["set"] == {"name": "7", "trained": ["lift", "aura"]}


@pytest.mark.parametrize("system", [WILDS, THREE_D6])
def test_every_command_action_and_spell_is_known_by_its_name(system):
    catalogue = operations.describe(system, RULES[system])
    names = [name for name in catalogue["commands"] if name != "undo"]
    names += [row["label"] for row in catalogue["spells"]]
    names += [row["label"] for row in catalogue["actions"] if row["use"]]
    unknown = []
    for name in names:
        try:
            parsed(system, name.replace("_", " "))
        except InvalidError as error:
            # It may still lack a target, but the verb has been read.
            unknown += [] if str(error).startswith("Understood so far") else [name]
    assert unknown == []


@pytest.mark.parametrize("system", [WILDS, THREE_D6])
@pytest.mark.slow
def test_any_jumble_of_words_is_a_command_or_a_plain_error(system):
    catalogue = operations.describe(system, RULES[system])
    words = [*" ".join(READINGS).split(), "thug", "charge", "0", "-99999999999", "=", '"', ";"]
    words += ["dice", "dice=1,2", "target=", "a.b=1", "custom", "rank", "flankers", "and", "with"]
    chance, outcomes = random.Random(system), set()
    for _ in range(400):
        text = " ".join([chance.choice(catalogue["commands"]), *chance.sample(words, k=3)])
        try:
            outcomes.add(bool(parsed(system, text)["commands"]))
        except InvalidError as error:
            outcomes.add(error.faults[0].path)
    assert outcomes == {True, ("text",)}


def test_a_default_target_is_neither_healed_as_a_foe_nor_passed_something():
    def read(text, target="r1"):
        (command,) = parsed(WILDS, text, target=target)["commands"]
        return command

    assert read("pass") == {"type": "end_turn", "actor": "revia"}
    assert read("heal raider 1 2")["target"] == read("set vp to 1")["target"] == "r1"
    assert read("heal 2", "osk") == {"type": "adjust", "target": "osk", "by": {"vp": 2}}
    with pytest.raises(InvalidError, match="Say whom to heal"):
        read("heal 2")
