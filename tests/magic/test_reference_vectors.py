"""Spells, components and modifiers, against the figures of the author's own code."""

import json

import pytest

from rulekeeper_schemas.operations import call, describe

WILDS, RULES = "shattered-wilds", {"edition": "2026-02", "channel_stat": "primary"}


@pytest.fixture(scope="module")
def vectors(shared):
    lines = (shared / "vectors" / "spells-2026-02.jsonl").read_text("utf-8").splitlines()
    return lambda kind: [line for line in map(json.loads, lines) if line["kind"] == kind]


@pytest.fixture(scope="module")
def characters(vectors):
    """Each as imported, but rested."""
    found = {}
    for line in vectors("character"):
        body = {"rules": RULES, "share_string": line["share_string"], "id": "pc"}
        combatant = call(WILDS, "import", body)["combatant"]
        worn = ("vp", "fp", "sp", "ap", "conditions")
        found[line["name"]] = {key: value for key, value in combatant.items() if key not in worn}
    return found


def resolve(caster, **command):
    state = {"combatants": [caster, {"id": "foe"}]}
    body = {"rules": RULES, "state": state, "commands": [{"actor": "pc", **command}]}
    return call(WILDS, "resolve", body)


def facts_of(reply, kind):
    return next(e["facts"] for e in reply["results"][0]["events"] if e["type"] == kind)


def paid(reply):
    return {each["pool"]: each["amount"] for each in facts_of(reply, "action")["paid"]}


def test_the_listed_spells(vectors):
    ours = {spell["label"]: spell for spell in describe(WILDS, RULES)["spells"] if spell["school"]}
    assert ours.keys() == {line["name"] for line in vectors("spell")}
    for line in vectors("spell"):
        spell, parts = ours[line["name"]], line["augmentations"]
        assert spell["school"] == line["school"].lower()
        assert spell["modifier"] == sum(part["modifier"] for part in parts if not part["per_hex"])
        assert spell["per_hex"] == next((p["modifier"] for p in parts if p["per_hex"]), None)


def test_each_character_has_the_authors_components_and_range(vectors, characters):
    for line in vectors("character"):
        caster, expect = characters[line["name"]], line["expect"]
        assert caster["primary"] == expect["primary"].lower()
        for component in expect["components"]:
            reply = resolve(caster, type="cast", components=[component["name"]])
            modifiers = {m["source"]: m["value"] for m in facts_of(reply, "roll")["modifiers"]}
            assert modifiers[component["name"]] == component["modifier"]
            assert modifiers[expect["primary"]] == expect["primary_modifier"]
            assert reply["derived"]["pc"]["influence_range"] == expect["influence_range"]


def test_every_cast_has_the_authors_modifier_and_cost(vectors, characters):
    assert len(vectors("cast")) == 150
    for line in vectors("cast"):
        time = {"ritual": True} if line["ap"] == "ritual" else {"ap": line["ap"]}
        fields = {key: line[key] for key in ("spell", "fp", "components", "distance")}
        caster = characters[line["character"]]
        reply = resolve(caster, type="cast", area=line.get("hexes"), **time, **fields)
        modifiers, cost = facts_of(reply, "roll")["modifiers"], paid(reply)
        assert line["expect"] == {
            "modifier": sum(each["value"] for each in modifiers),
            "range_modifier": sum(each["value"] for each in modifiers if each["source"] == "range"),
            "ap": cost.get("ap", 0),
            "fp": cost["fp"],
        }, line


def test_channelling(vectors, characters):
    for line in vectors("channel"):
        reply = resolve(characters[line["character"]], type="channel")
        (modifier,) = facts_of(reply, "roll")["modifiers"]
        assert {"stat": modifier["source"], "modifier": modifier["value"], **paid(reply)} == line[
            "expect"
        ]


def test_an_imported_wizard_casts_by_a_name_and_a_target_alone(characters):
    reply = resolve(characters["Miriel Starweaver"], type="cast", spell="Rock Smash", target="foe")
    assert paid(reply) == {"ap": 2, "fp": 1, "sp": 1}
