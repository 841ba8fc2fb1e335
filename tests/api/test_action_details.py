"""What a caller needs to show an action truly: its cost as given, and which die is which."""

import pytest

from rulekeeper_schemas.operations import call, describe

STATE = {"combatants": [{"id": "a", "level": 3, "rolls": "ask"}, {"id": "b"}]}
STRIKE = {"type": "strike", "actor": "a", "target": "b"}


def test_the_odds_give_the_cost_of_the_command_as_it_is_given():
    sheet = {"stats": {"strength": 8, "agility": 9}, "max_stamina": 9, "max_body": 9}
    state = {"combatants": [{"id": "a", **sheet}, {"id": "b", **sheet}]}
    hit = {"type": "hit", "actor": "a", "target": "b", "extra_strength": 3}
    assert call("3d6", "odds", {"state": state, "command": hit})["cost"] == {"stamina": 8 // 4 + 3}
    lucky = {"state": STATE, "command": STRIKE | {"luck": True}}
    assert call("shattered-wilds", "odds", lucky)["cost"] == {"ap": 2, "heroism": 1}


@pytest.mark.parametrize(
    ("bought", "names", "ending"),
    [
        ({}, None, "for Attack."),
        ({"luck": True}, ["base", "base", "luck"], "(Base, Base, Luck)."),
        ({"luck": True, "extra": "str"}, ["base", "base", "extra", "luck"], "Extra, Luck)."),
    ],
)
def test_a_prompt_names_dice_that_differ(bought, names, ending):
    reply = call("shattered-wilds", "resolve", {"state": STATE, "commands": [STRIKE | bought]})
    assert reply["prompt"]["dice_names"] == names
    assert reply["prompt"]["text"].endswith(ending)


def test_the_catalogue_says_what_is_harmful_and_which_fields_are_never_taken():
    listed = describe("shattered-wilds", {"edition": "2026-02"})
    rows = {row["name"]: row for row in (*listed["actions"], *listed["spells"])}
    harmful = {name for name, row in rows.items() if row["harmful"]}
    assert {"strike", "charge", "demoralize", "mud_feet", "poison_cloud"} <= harmful
    assert harmful.isdisjoint({"stride", "inspire", "harden_skin", "conjure_water"})

    def taking(field, *names):
        return [name for name in names if field not in rows[name]["unused_fields"]]

    assert taking("stat", "strike", "feint", "trip", "demoralize") == ["strike"]
    assert taking("item", "strike", "disarm", "shove") == ["disarm"]
    assert taking("knock_prone", "trip", "shove", "mud_feet", "magic_shove") == [
        "shove",
        "magic_shove",
    ]
