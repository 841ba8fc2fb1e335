"""Items as the builder saved them before it wrote `isEquipped`, and before it nested its JSON."""

import json

import pytest

from tests.importing.sheets import BOW, MAIL, vectors, warned

OLDER = [
    {"itemType": "armor", "name": "Scale", "type": "Medium Armor", "bonus": 3, "dexPenalty": -1},
    {
        "itemType": "weapon",
        "name": "Axe",
        "traits": ["Two-Handed"],
        "modes": [
            {"type": "Heavy Melee", "bonus": 4, "range": 1},
            {"type": "Thrown", "bonus": 2, "range": 3},
        ],
    },
    {"itemType": "shield", "name": "Targe", "bonus": 2},
    {"itemType": "arcane focus", "name": "Rod", "bonus": 3, "spCost": 1},
    {"itemType": "other", "name": "Drum"},
]


def carrying(items):
    return {"name": "A", "equipment": json.dumps(items)}


def unmarked(item):
    return {key: value for key, value in item.items() if key != "isEquipped"}


@pytest.mark.parametrize("items", [OLDER, list(map(json.dumps, OLDER))], ids=["plain", "nested"])
def test_each_older_type_of_item_keeps_its_figures(imported, items):
    reply = imported(props=carrying(items))
    scale, axe, targe, rod, drum = equipment = reply["combatant"]["equipment"]
    assert (scale["armor"], scale["dex_penalty"], scale["shield"]) == (3, 1, 0)
    assert rod["component"] == {"kind": "focal", "bonus": 3, "sp": 1}
    assert axe["attacks"] == [
        {"kind": "heavy_melee", "bonus": 4, "range": 1},
        {"kind": "thrown", "bonus": 2, "range": 3},
    ]
    assert (axe["traits"], targe["shield"], targe["armor"]) == (["two_handed"], 2, 0)
    assert rod["attacks"] == drum["attacks"] == []
    assert [item["equipped"] for item in equipment] == [True] * 5


def test_where_no_item_says_whether_it_is_equipped_all_are(imported):
    reply = imported(props=carrying([json.dumps(unmarked(item)) for item in (BOW, MAIL)]))
    assert [item["equipped"] for item in reply["combatant"]["equipment"]] == [True, True]
    assert warned(reply, "which items are equipped")


@pytest.mark.parametrize("equipped", [True, False])
def test_where_one_item_says_so_the_silent_ones_are_stowed(imported, equipped):
    reply = imported(props=carrying([BOW | {"isEquipped": equipped}, unmarked(MAIL)]))
    assert [item["equipped"] for item in reply["combatant"]["equipment"]] == [equipped, False]
    assert not warned(reply, "equipped")


def test_the_authors_older_sheets(imported, shared):
    sheets = vectors(shared, "older-sheets.jsonl")
    assert sheets
    for sheet in sheets:
        items = imported(share_string=sheet["share_string"])["combatant"]["equipment"]
        assert all(item["equipped"] for item in items)
        assert sheet["expect"] == {
            "items": [item["name"] for item in items],
            "armor": sum(item["armor"] for item in items),
            "shield": sum(item["shield"] for item in items),
            "attacks": [[a["kind"], a["bonus"]] for item in items for a in item["attacks"]],
        }
