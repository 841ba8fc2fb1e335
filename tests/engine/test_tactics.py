"""Whom the basic tactic attacks: the standing foe who is nearest to falling."""

import itertools

import pytest

from tests.engine.fights import TABLES, Table, example_state


def first_attack(name, points):
    """The first target of a hero who acts first, among foes with these VP or this Body."""
    table = Table(*TABLES[name], "trial")
    is_3d6 = table.system == "3d6"
    hero = example_state(table.system)["combatants"][0] | {"id": "hero", "initiative": 30}
    pool = "body" if is_3d6 else "vp"
    foe = {**hero, "side": "foes", "initiative": 0, "reactions": "never", f"max_{pool}": 9}
    friend = {**hero, "id": "friend", "initiative": 0, pool: 1}
    foes = [foe | {"id": f"foe-{n}", pool: left} for n, left in enumerate(points)]
    combatants = [hero, friend, *foes]
    encounter = {"round": 1, "order": [who["id"] for who in combatants], "turn": "hero"}
    if is_3d6:
        hero["actions"] = 1
    state = {"combatants": combatants, "encounter": encounter}
    reply = table.call("simulate", state=state, seed="trial", fights=1, max_rounds=1, replay=True)
    attack = next(c for c in reply["replay"]["commands"] if c["type"] in ("strike", "hit"))
    assert attack["actor"] == "hero"
    return attack["target"]


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.parametrize("points", list(itertools.permutations([3, 5, 8])))
def test_the_weakest_foe_is_attacked_wherever_it_is_listed(name, points):
    assert first_attack(name, points) == f"foe-{points.index(3)}"


@pytest.mark.parametrize("name", TABLES)
def test_of_equals_the_first_is_attacked(name):
    assert first_attack(name, [8, 4, 4]) == "foe-1"


@pytest.mark.parametrize("name", TABLES)
def test_a_fallen_foe_is_passed_over(name):
    assert first_attack(name, [-9 if name == "3d6" else 0, 8, 4]) == "foe-2"


@pytest.mark.parametrize(("traits", "means"), [([], "Rod"), (["channel"], "bare hands")])
def test_the_distraught_give_up_only_a_weapon_that_channels(traits, means):
    rod = {"name": "Rod", "traits": traits, "attacks": [{"kind": "light_melee"}]}
    hero = {"id": "hero", "side": "party", "conditions": ["distraught"], "equipment": [rod]}
    state = {"combatants": [hero, {"id": "foe", "side": "foes"}]}
    state["encounter"] = {"round": 1, "order": ["hero", "foe"], "turn": "hero"}
    for who, initiative in zip(state["combatants"], (30, 0), strict=True):
        who["initiative"] = initiative
    table = Table(*TABLES["2025-07"], "trial")
    reply = table.call("simulate", state=state, seed="trial", fights=1, max_rounds=1, replay=True)
    strike = next(event for event in reply["events"] if event["rule"] == "action.strike")
    assert (strike["who"], strike["facts"]["means"]) == ("hero", means)
