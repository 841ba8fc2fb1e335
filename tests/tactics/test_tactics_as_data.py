import pytest

from rulekeeper.core.errors import InvalidError
from rulekeeper_schemas.operations import call
from tests.tactics.table import NEW, WILDS, choice, fight, foe, hero, resolve, soldier, whole_turn

STRIKE = {"type": "strike", "actor": "foe", "target": "hero"}
SURE_HIT = {"foe": {"attack": [11, 10]}, "hero": {"defense": [1, 2]}}


@pytest.mark.parametrize("base", ["basic", "tactician"])
def test_the_tactics_attack_stands_in_for_the_plain_one(base):
    state = fight(hero(tactic={"base": base, "attack": {"type": "shove"}}), foe())
    assert choice(state) == {"type": "shove", "actor": "hero", "target": "foe"}


def test_the_plain_attack_is_made_when_the_tactics_is_not_legal():
    state = fight(hero(ap=2, tactic={"attack": {"type": "focused_strike"}}), foe())
    assert choice(state)["type"] == "strike"


def test_a_3d6_attack_keeps_its_fields():
    attack = {"type": "hit", "extra_strength": 2, "with": "unarmed"}
    state = fight(soldier("a", "x", tactic={"attack": attack}), soldier("b", "y"))
    assert choice(state, system="3d6") == {**attack, "actor": "a", "target": "b"}


@pytest.mark.parametrize("base", ["basic", "tactician"])
@pytest.mark.parametrize(
    ("tactic", "target"),
    [
        ({"target": "weakest"}, "weak"),
        ({"target": "strongest"}, "strong"),
        ({"focus": ["fallen", "gone", "middling"], "target": "weakest"}, "middling"),
    ],
)
def test_a_tactic_picks_the_target(base, tactic, target):
    foes = foe("middling", vp=3), foe("strong"), foe("weak", vp=1), foe("fallen", vp=0)
    assert choice(fight(hero(tactic={"base": base, **tactic}), *foes))["target"] == target


def test_nearest_is_measured_on_the_map():
    archer = hero(equipment=["bow"], at=[0, 0], tactic={"target": "nearest"})
    state = fight(archer, foe("far", vp=1, at=[5, 0]), foe("near", at=[3, 0]), map={"grid": "hex"})
    assert choice(state)["target"] == "near"


@pytest.mark.parametrize("base", ["basic", "tactician"])
def test_a_reserve_is_left_unspent(base):
    _, state = whole_turn(
        fight(hero(tactic={"base": base, "reserve": {"AP": 2}}), foe(max_vp=50, max_fp=50))
    )
    assert state["combatants"][0]["ap"] == 2


@pytest.mark.parametrize("tactic", ["basic", "tactician", {"attack": {"type": "feint"}}])
def test_a_tactic_comes_back_as_it_was_sent(tactic):
    mine, theirs = resolve(fight(hero(tactic=tactic), foe()))["state"]["combatants"]
    assert mine["tactic"] == tactic
    assert "tactic" not in theirs


@pytest.mark.parametrize(
    ("fields", "pointer", "words"),
    [
        ({"tactic": "clever"}, "tactic", "tactician"),
        ({"tactic": {"attack": {"type": "fient"}}}, "tactic/attack/type", "feint"),
        ({"tactic": {"attack": {"type": "feint", "hexes": 2}}}, "tactic/attack/hexes", "takes no"),
        ({"tactic": {"attack": {"type": "use"}}}, "tactic/attack/action", "needs action"),
        ({"tactic": {"reserve": {"mana": 1}}}, "tactic/reserve/mana", "counter"),
        ({"tactic": {"moves": ["charge"]}}, "tactic/moves/0", "move"),
        ({"reactions": {"defence": "ask"}}, "reactions/defence", "defense"),
    ],
)
def test_a_slip_is_named(fields, pointer, words):
    with pytest.raises(InvalidError) as caught:
        resolve(fight(hero(**fields), foe()))
    fault = caught.value.faults[0]
    assert fault.pointer == f"/state/combatants/0/{pointer}"
    assert words in fault.detail


def test_each_decision_has_its_own_policy():
    command = {**STRIKE, "dice": SURE_HIT}
    state = fight(foe(), hero(reactions={"defense": "ask"}))
    assert resolve(state, command)["prompt"]["decision"] == "defense"
    command["choices"] = {"hero": {"defense": "none"}}
    assert resolve(state, command)["status"] == "resolved"

    state = fight(foe(), hero(reactions={"default": "ask", "defense": "auto"}))
    pending = resolve(state, {**STRIKE, "dice": SURE_HIT})
    assert pending["results"][0]["choices"] == {"hero": {"defense": "dodge"}}
    assert pending["prompt"]["decision"] == "shrug_off"


@pytest.mark.parametrize("rules", [None, NEW])
def test_a_decision_of_the_other_edition_is_accepted(rules):
    reactions = {"karmic_resistance": "never", "distract": "ask"}
    reply = resolve(fight(hero(reactions=reactions), foe()), rules=rules)
    assert reply["state"]["combatants"][0]["reactions"] == reactions


def replay(state, **fields):
    body = {"state": state, "seed": "a", "fights": 1, "replay": True, **fields}
    return call(WILDS, "simulate", body)["replay"]


def test_the_simulations_tactic_is_for_those_who_name_none():
    state = fight(hero(), foe(tactic="basic"))
    played = replay(state, tactic={"attack": {"type": "feint"}})["commands"]
    used = {(command["actor"], command["type"]) for command in played if "target" in command}
    assert ("hero", "feint") in used
    assert ("foe", "strike") in used
    assert not used & {("hero", "strike"), ("foe", "feint")}


def test_as_set_keeps_a_mappings_never():
    state = fight(hero(reactions={"default": "ask", "defense": "never"}), foe())
    played = replay(state, reactions="as_set")["state"]["combatants"][0]
    assert played["reactions"] == {"default": "auto", "defense": "never"}
