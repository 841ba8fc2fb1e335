"""Characters from share strings and props. Expected figures are worked from the import rules."""

import base64
import textwrap

import pytest

from tests.importing.sheets import PROPS, TEXT, packed


def test_points_cascade_and_then_inherent_modifiers_apply(imported):
    stats = imported(share_string=packed(TEXT))["combatant"]["stats"]
    # Level 5 gives 2. Body adds 2. DEX would be 6, is capped at 5, and gains 2 for Elf and Rogue.
    expected = {"body": 4, "mind": 2, "str": 4, "dex": 7, "con": 3, "cha": 3, "div": 1}
    expected |= {"finesse": 8, "evasiveness": 6, "agility": 7, "toughness": 3, "aura": 1}
    assert {stat: stats[stat] for stat in expected} == expected


def test_points_conditions_and_consequences_carry_over(imported):
    reply = imported(share_string=packed(TEXT), id="zoe")
    zoe, derived = reply["combatant"], reply["derived"]
    assert (zoe["id"], zoe["name"]) == ("zoe", "Zoë: the Quick")
    assert (zoe["vp"], zoe["fp"], zoe["heroism"], zoe["exhaustion"]) == (3, 6, 5, 3)
    assert (derived["max_vp"], derived["conditions"]) == (8, ["off_guard"])
    # The mail takes 1 off Agility 7.
    assert (derived["movement"], derived["initiative_modifier"]) == (4, 8)


def test_equipment_keeps_its_own_figures(imported):
    bow, mail = imported(share_string=packed(TEXT))["combatant"]["equipment"]
    assert bow["attacks"] == [{"kind": "ranged", "bonus": 5, "range": 8}]
    assert sorted(bow["traits"]) == ["reload", "two_handed"]
    assert (mail["armor"], mail["dex_penalty"]) == (3, 1)


@pytest.mark.parametrize(
    "body",
    [
        {"props": PROPS},
        {"props": {key.replace(".", "_"): value for key, value in PROPS.items()}},
        {"props": {key.upper(): value for key, value in PROPS.items()}},
        {"share_string": packed(TEXT.replace("\n", "\r\n"))},
        {"share_string": packed(TEXT.replace("\n", "\r"))},
        {"share_string": packed("\ufeff" + TEXT)},
        {"share_string": packed("A title line\n\n" + TEXT.replace("\n", "  \n\n"))},
        {"share_string": packed(TEXT.replace("Elf", "ELF").replace("Off Guard", "off-guard"))},
        {"share_string": packed(TEXT + "\nLevel: 5")},
        {"share_string": packed(TEXT + " ").rstrip("=")},
        {"share_string": "\ufeff" + "\r\n".join(textwrap.wrap(packed(TEXT), 76)) + "\r\n"},
    ],
)
def test_a_character_as_people_save_it_is_the_same_character(imported, body):
    assert imported(**body) == imported(share_string=packed(TEXT))


@pytest.mark.parametrize(
    ("share_string", "cause"),
    [
        ("name: Zoë", "base64"),
        (base64.b64encode(TEXT.encode("utf-16")).decode(), "UTF-8"),
        (packed("colour: blue"), "no character"),
        (packed(TEXT + "\nlevel: 6"), "given twice"),
        (packed("race: Dwraf"), "dwarf"),
        (packed("Level: two"), "Level should be a whole number"),
        (packed("name: A\nequipment: [7]"), "equipment"),
        (packed('name: A\nequipment: [{"name": "\\ud800"}]'), "equipment"),
    ],
)
def test_a_bad_character_is_refused_with_its_cause(imported, share_string, cause):
    problem = imported(share_string=share_string)
    assert (problem["code"], problem["errors"][0]["pointer"]) == ("invalid", "/share_string")
    assert cause in problem["detail"]


def test_points_above_the_maximum_are_cut_with_a_warning(imported):
    reply = imported(props={"name": "A", "Level": "1", "VitalityPoint": "9"})
    assert reply["combatant"]["vp"] == 5
    assert "VitalityPoint" in reply["warnings"][0]
