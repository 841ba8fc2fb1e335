"""Each of the tactician's settings, in a case where it changes the choice."""

import pytest

from rulekeeper.core.errors import InvalidError
from rulekeeper.core.space.grids import GRIDS
from rulekeeper_schemas.operations import call
from tests.tactics.table import (
    NEW,
    WILDS,
    advice,
    choice,
    fight,
    foe,
    hero,
    resolve,
    soldier,
    whole_turn,
)

HEX = {"grid": "hex"}
STURDY = {"max_vp": 12, "max_fp": 12, "max_sp": 12}
STRIKE = {"type": "strike", "actor": "foe", "target": "hero"}
QUAFF = {"cost": {"ap": 1}, "effects": [{"trigger": "result", "do": [{"heal": {"vp": 1}}]}]}
distance = GRIDS["hex"].distance


def types_in_turn(tactic, rules=None, **fields):
    commands, _ = whole_turn(fight(hero(tactic=tactic, **fields), foe(**STURDY)), rules)
    return [command.get("action", command["type"]) for command in commands]


def place_after_turn(*combatants, rules=NEW):
    return tuple(whole_turn(fight(*combatants, map=HEX), rules)[1]["combatants"][0]["at"])


def test_never_and_only_narrow_its_attacks():
    assert "stun" in types_in_turn("tactician")
    assert "stun" not in types_in_turn({"never": ["Stun"]})
    assert set(types_in_turn({"only": ["trip"]})) == {"trip"}
    assert set(types_in_turn({"only": ["shove"]})) == {"shove"}
    assert types_in_turn({"only": []}) == []


def test_only_holds_for_opportunity_attacks_too():
    def answer(**tactic):
        me = hero(reactions="auto", tactic={"base": "tactician", **tactic})
        leaving = {"type": "stride", "actor": "foe", "threatened_by": ["hero"]}
        return resolve(fight(foe(**STURDY), me), leaving)["results"][0]["choices"]["hero"]

    assert answer() == {"opportunity_attack": "stun"}
    assert answer(only=["strike"]) == {"opportunity_attack": "strike"}
    assert answer(never=["opportunity_attack"]) == {"opportunity_attack": "none"}


def test_what_comes_first_is_done_once_and_then_kept_up():
    played = types_in_turn({"first": ["rage"], "never": ["stun"]}, NEW, feats=["rage"])
    # Only a Basic Attack keeps a Rage going, and Strike is the one left to it.
    assert played[:2] == ["rage", "strike"]
    assert types_in_turn({"first": ["get_up"]}, conditions=["prone"])[0] == "get_up"


@pytest.mark.parametrize(
    ("defend", "stats", "answer"),
    [
        ("never", {"body": 0, "evasiveness": 12}, "none"),
        ("always", {"body": 5, "evasiveness": 3}, "dodge"),
        ("always", {"body": 9, "evasiveness": 0}, "none"),
    ],
)
def test_defend(defend, stats, answer):
    me = hero(reactions="auto", tactic={"defend": defend}, stats=stats, vp=4)
    assert resolve(fight(foe(), me), STRIKE)["results"][0]["choices"]["hero"]["defense"] == answer


def test_spend_decides_whether_it_buys_a_die():
    def buys(spend):
        me = hero(tactic={"spend": spend}, level=5, stats={"dex": 6})
        return "extra" in choice(fight(me, foe(**STURDY)), NEW)

    assert (buys("freely"), buys("never")) == (True, False)


def test_heal_below_sets_when_it_drinks():
    rules = {"homebrew": {"actions": {"quaff": QUAFF}}}

    def first(vp, **tactic):
        me = hero(tactic={"base": "tactician", **tactic}, vp=vp, max_vp=40, max_fp=4)
        return choice(fight(me, foe(**STURDY)), rules).get("action")

    assert (first(30), first(30, heal_below=80), first(32, heal_below=80)) == (None, "quaff", None)


def test_below_flee_below_it_runs_and_is_left_be():
    coward = hero(tactic={"flee_below": 50}, vp=2, max_vp=5, at=[0, 0])
    # Four Strides of 3.
    assert distance(place_after_turn(coward, foe(at=[3, 0])), (3, 0)) == 3 + 12
    assert "given up the fight" in advice(fight({**coward, "at": None}, foe()))[0]["why"]
    for tactic in ("basic", "tactician"):
        state = fight(foe(tactic=tactic), {**coward, "at": None}, hero(id="brave"))
        assert choice(state)["target"] == "brave"


def test_a_side_that_flees_loses_without_falling():
    coward = hero(tactic={"flee_below": 100}, max_vp=200, max_fp=200, max_sp=200, equipment=[])
    state = {"combatants": [coward, foe(tactic={"only": ["strike"]}, max_vp=200, max_fp=200)]}
    reply = call(WILDS, "simulate", {"state": state, "fights": 4, "seed": "a"})
    assert (reply["wins"]["foes"], reply["downs"]["hero"]) == (4, 0)
    # It is out with its first wound, so it takes the blows of one turn at most.
    assert reply["combatants"]["hero"]["damage_taken"]["vp"] <= 4 * 2 * 7


MUTE = {"never": ["demoralize"]}


def test_charging_it_walks_as_far_as_it_can_and_otherwise_stops_short():
    far = foe(at=[14, 0], tactic=MUTE)
    assert place_after_turn(hero(at=[0, 0], tactic={**MUTE, "stance": "charge"}), far) == (12, 0)
    # From 5 hexes off the foe would need two Strides, which is half of its turn.
    assert 5 <= distance(place_after_turn(hero(at=[0, 0], tactic=MUTE), far), (14, 0)) <= 7


def test_holding_it_waits_until_its_side_is_hurt_or_the_foes_wait_too():
    guard = hero(at=[0, 0], tactic="guard")
    assert place_after_turn(guard, foe(at=[9, 0])) == (0, 0)
    assert place_after_turn(guard, foe(at=[9, 0]), hero(id="ally", at=[-1, 0], vp=1)) != (0, 0)
    assert place_after_turn(guard, foe(at=[9, 0], tactic="guard")) != (0, 0)


def test_it_goes_to_whom_it_protects():
    guard = hero(at=[0, 0], tactic={**MUTE, "protect": "ward"})
    place = place_after_turn(guard, hero(id="ward", at=[-6, 0]), foe(at=[20, 0]))
    assert distance(place, (-6, 0)) == 1


def test_a_stated_key_beats_the_styles():
    assert set(types_in_turn("brute")) == {"strike"}
    assert "stun" in types_in_turn({"base": "brute", "never": []})


@pytest.mark.parametrize(
    ("tactic", "pointer", "words"),
    [
        ({"base": "basic", "stance": "hold"}, "stance", "for the tactician"),
        ({"never": ["stunn"]}, "never/0", "stun"),
        ({"first": ["dodge"]}, "first/0", "dodge"),
        ({"first": ["hide"]}, "first/0", "hide"),
        ({"protect": "foe", "stance": "charge"}, "protect", "guard"),
    ],
)
def test_a_setting_that_could_do_nothing_is_refused(tactic, pointer, words):
    with pytest.raises(InvalidError) as caught:
        resolve(fight(hero(tactic=tactic), foe()))
    assert caught.value.faults[0].pointer == f"/state/combatants/0/tactic/{pointer}"
    assert words in caught.value.faults[0].detail


@pytest.mark.parametrize(("route", "asked"), [("advise", {"actor": "a"}), ("simulate", {})])
@pytest.mark.parametrize(
    ("tactic", "key"),
    [
        ({"protect": "b"}, "protect"),
        ({"protect": "a"}, "protect"),
        ({"protect": "gone"}, "protect"),
        ({"moves": ["charge"]}, "moves"),
        ({"base": "basic", "moves": ["charge"]}, "moves"),
    ],
)
def test_an_idle_setting_opens_but_is_not_played(route, asked, tactic, key):
    state = fight(soldier("a", "x", tactic=tactic), soldier("b", "y"))
    assert key in resolve(state, system="3d6")["state"]["combatants"][0]["tactic"]
    with pytest.raises(InvalidError) as caught:
        call("3d6", route, {"state": state, **asked})
    assert caught.value.faults[0].pointer == f"/state/combatants/0/tactic/{key}"


def test_a_simulations_own_tactic_may_not_protect_a_stranger():
    with pytest.raises(InvalidError) as caught:
        call(WILDS, "simulate", {"state": fight(hero(), foe()), "tactic": {"protect": "gone"}})
    assert caught.value.faults[0].pointer == "/tactic/protect"
