"""Whatever a sheet holds that is not applied gets a warning."""

import json

import pytest

from tests.importing.sheets import BOW, MAIL, PROPS, warned

NEW = {"edition": "2026-02"}


def test_an_ordinary_sheet_gets_no_warning(imported):
    sheet = PROPS | {"backstory": "Long.", "vice": "Pride", "feat.1.Minor.0": "LipReading"}
    assert imported(props=sheet, rules=NEW)["warnings"] == []


def item(name, *modes):
    return {"equipment": json.dumps([{"name": name, "isEquipped": True, "modes": modes}])}


@pytest.mark.parametrize(
    ("props", "words"),
    [
        (
            item("Wand", *[{"__type": "ArcaneComponentMode", "bonus": {"value": 2}}] * 2),
            ["+2", "Wand"],
        ),
        ({"equipment": '[{"itemType": "potion", "name": "Brew"}]'}, ["potion", "Brew"]),
        (item("Bow", BOW["modes"][0] | {"costs": [{"amount": 1}]}), ["cost", "Bow"]),
        (item("Mail", *MAIL["modes"] * 2), ["ArmorMode", "Mail"]),
        ({"otherCircumstances": "Cursed: -2"}, ["Cursed"]),
        ({"race.half": "Orc"}, ["race.half", "Orc"]),
        ({"Levle": "3"}, ["Levle"]),
        ({"upbringing": "Naval"}, ["Naval"]),
        ({"feat.1.Minor.0": "Juggler"}, ["Juggler", "unknown"]),
        ({"feat.1.Minor.0": "SkillSpecialization#Juggling"}, ["Juggling"]),
        ({"consequences": "Haunted:1"}, ["Haunted"]),
    ],
)
def test_what_is_left_out_is_named(imported, props, words):
    assert warned(imported(props={"name": "A", **props}, rules=NEW), *words)


@pytest.mark.parametrize(("race", "change"), [("Dwarf", -1), ("Orc", 1), ("Elf", 0)])
def test_a_sheet_read_under_the_older_edition_says_so(imported, race, change):
    old, new = (imported(props={"race": race, "Level": "4"}, rules=r) for r in (None, NEW))
    assert old["derived"]["movement"] - new["derived"]["movement"] == change
    assert warned(old, "2025-07", "rules.edition to 2026-02")
    assert warned(old, f"{change:+} to Movement") is bool(change)
    assert not warned(new, "edition")


@pytest.mark.parametrize(
    ("spell", "is_known"), [("Rock Smash", True), ("Lull", True), ("Fireball", False), ("", False)]
)
def test_a_signature_spell_that_names_no_spell_gets_a_warning(imported, spell, is_known):
    rules = NEW | {"homebrew": {"spells": {"lull": {"school": "command"}}}}
    reply = imported(props={"class": "Wizard", "core.SignatureSpell": spell}, rules=rules)
    assert warned(reply, "Signature Spell", spell) is not is_known
