"""A combatant may start from a foe of the bestiary."""

import json

import pytest

from rulekeeper import GAMES
from rulekeeper_schemas import operations
from rulekeeper_service.cli import main

WILDS = "shattered-wilds"
TABLES = [(WILDS, {}), (WILDS, {"edition": "2026-02"}), ("3d6", {})]


def spelt_out(system, *combatants, rules=None, commands=()):
    body = {"rules": rules, "state": {"combatants": list(combatants)}, "commands": list(commands)}
    return operations.call(system, "resolve", {**body, "seed": "s"})["state"]["combatants"]


@pytest.mark.parametrize(("system", "rules"), TABLES)
def test_a_template_is_the_combatant_that_the_catalogue_lists(system, rules):
    foes = operations.describe(system, rules)["bestiary"]
    assert len(foes) == 12
    for foe in foes:
        assert foe["origin"] == "assumed"
        listed = spelt_out(system, {"id": "a", **foe["combatant"]}, rules=rules)
        assert spelt_out(system, {"id": "a", "template": foe["label"]}, rules=rules) == listed
        assert "template" not in listed[0]


def test_own_fields_win_and_stats_merge_by_key():
    own = {"stats": {"DEX": 4, "mind": 2}, "max_vp": 9, "equipment": ["bow"]}
    (goblin,) = spelt_out(WILDS, {"id": "a", "template": "goblin", **own})
    assert goblin["stats"] == {"body": 0, "dex": 4, "mind": 2}
    assert (goblin["vp"], goblin["size"]) == (9, "small")
    assert [item["name"] for item in goblin["equipment"]] == ["bow"]


def test_null_takes_a_shield_away_and_skills_merge():
    own = {"shield": None, "skills": {"Spear": 6}}
    (guard,) = spelt_out("3d6", {"id": "a", "template": "guard", **own})
    assert (guard["shield"], guard["skills"]) == (None, {"shield": 2, "spear": 6})


@pytest.mark.parametrize("system", GAMES)
def test_a_foe_joins_by_template(system):
    join = {"type": "join", "combatant": {"id": "b", "template": "ogre"}}
    first, second = spelt_out(system, {"id": "a", "template": "ogre"}, commands=[join])
    assert second == {**first, "id": "b"}


@pytest.mark.parametrize("system", GAMES)
@pytest.mark.parametrize(
    ("fields", "pointer", "words"),
    [
        ({"template": "gobblin"}, "template", "did you mean 'goblin'?"),
        ({"template": 3}, "template", "Expected text"),
        ({"template": "ogre", "stats": [1]}, "stats", "Expected an object"),
    ],
)
def test_a_fault_points_at_its_field(client, system, fields, pointer, words):
    body = {"state": {"combatants": [{"id": "a", **fields}]}}
    reply = client.post(f"/v1/{system}/resolve", json=body)
    assert reply.status_code == 422
    (fault,) = reply.json["errors"]
    assert fault["pointer"].endswith(f"/state/combatants/0/{pointer}")
    assert words in fault["detail"]


def test_a_scenario_may_set_another_template(tmp_path, capsys):
    def scenario(size, **fields):
        step = {"do": {"type": "check", "actor": "a", "stat": "dex", "dc": 9}}
        expect = {"combatants": {"a": {"size": size}}}
        return {"name": size, **fields, "steps": [{**step, "expect": expect}]}

    file = {
        "system": WILDS,
        "state": {"combatants": [{"id": "a", "template": "goblin"}]},
        "scenarios": [scenario("small"), scenario("large", set={"a": {"template": "ogre"}})],
    }
    (tmp_path / "foes.json").write_text(json.dumps(file))
    assert main(["test", str(tmp_path)]) == 0, capsys.readouterr()
