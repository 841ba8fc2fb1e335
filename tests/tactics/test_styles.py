"""The bestiary's foes, in whole fights."""

from pathlib import Path

import pytest
from ruamel.yaml import YAML

from rulekeeper import GAMES
from rulekeeper.core.model.tactics import STYLES
from rulekeeper_schemas.operations import call
from tests.tactics.table import NEW, WILDS, fight, hero, resolve, whole_turn

MAP_EXAMPLE = Path(__file__).parents[2] / "examples" / "shattered-wilds-map.yaml"
DEFENSES = {"dodge", "shrug_off", "take_cover"}


@pytest.mark.parametrize("system", GAMES)
def test_every_foe_has_a_style(system):
    foes = [{"id": name, "template": name} for name in GAMES[system].bestiary]
    for each in resolve({"combatants": foes}, system=system)["state"]["combatants"]:
        tactic = each["tactic"]
        assert (tactic if isinstance(tactic, str) else tactic["base"]) in STYLES


def monster(template, **fields):
    return {"id": "it", "template": template, "side": "foes", **fields}


def actions_of(template):
    state = {"combatants": [monster(template), hero(tactic="basic", max_vp=9)]}
    body = {"rules": NEW, "state": state, "fights": 10, "seed": "a"}
    return call(WILDS, "simulate", body)["combatants"]["it"]["actions"].keys() - DEFENSES


def test_a_wolf_bites_and_does_not_talk():
    assert actions_of("wolf") == {"strike"}


def test_the_gm_can_change_a_style():
    state = fight(monster("wolf", tactic={"only": ["trip"]}), hero(max_vp=30))
    assert {command["type"] for command in whole_turn(state)[0]} == {"trip"}


def test_a_null_tactic_takes_the_style_off():
    (wolf,) = resolve({"combatants": [monster("wolf", tactic=None)]})["state"]["combatants"]
    assert "tactic" not in wolf


def test_an_archer_backs_off_and_shoots():
    state = fight(monster("archer", at=[0, 0]), hero(at=[2, 0], max_vp=30), map={"grid": "hex"})
    commands, after = whole_turn(state, NEW)
    assert after["combatants"][0]["at"][0] < 0
    assert [c.get("weapon") for c in commands if c["type"] == "strike"] == [None]


def test_a_wounded_goblin_flees():
    state = fight(monster("goblin", at=[0, 0], vp=1), hero(at=[2, 0]), map={"grid": "hex"})
    assert {command["type"] for command in whole_turn(state, NEW)[0]} == {"stride"}


@pytest.mark.slow
def test_fifty_fights_of_the_map_example_fit_in_a_request():
    body = YAML(typ="safe").load(MAP_EXAMPLE)
    reply = call(body.pop("system"), "simulate", {**body, "tactic": "tactician", "fights": 50})
    assert (reply["fights"], reply["unfinished"]) == (50, 0)


def test_nobody_starts_a_rage_that_would_end_before_a_foe_is_in_reach():
    body = YAML(typ="safe").load(MAP_EXAMPLE)
    advice = call(body.pop("system"), "advise", {**body, "actor": "hank", "limit": 1})
    assert "Rage" not in str(advice["advice"][0]["label"])
