"""The elites and bosses use their abilities where they pay, under their own styles."""

import pytest

from tests.tactics.homebrew_examples import names, play_turn
from tests.tactics.table import WILDS, advice, fight, resolve

HEX = {"grid": "hex"}
HEALTH = {WILDS: "vp", "3d6": "body"}


@pytest.fixture(params=HEALTH)
def system(request):
    return request.param


def monster(template, name=None, **fields):
    return {"id": name or template, "template": template, "side": "foes", **fields}


def party(*places):
    sheet = {"template": "guard", "side": "party"}
    return [{"id": f"pc{n}", **sheet, "at": at} for n, at in enumerate(places)]


def on_map(*combatants):
    return fight(*combatants, map=HEX)


def turn(system, state):
    return names(play_turn(state, system=system))


def after(system, state, *commands):
    reply = resolve(state, *commands, system=system)
    return {who["id"]: who for who in reply["state"]["combatants"]}


def test_an_ogre_sweeps_a_crowd_but_not_one_foe(system):
    ogre = monster("ogre", at=[0, 0])
    assert "ogre_sweep" in turn(system, on_map(ogre, *party([1, 0], [-1, 0], [0, 1])))
    assert "ogre_sweep" not in turn(system, on_map(ogre, *party([1, 0], [9, 0], [9, 1])))
    assert "ogre_sweep" in turn(system, fight(monster("ogre"), *party(None, None, None)))


def test_a_knight_drinks_when_badly_hurt_and_not_for_a_scratch(system):
    def drinks(health):
        knight = monster("knight", **{HEALTH[system]: health})
        return "healing_draught" in turn(system, fight(knight, *party(None, None)))

    full = after(system, fight(monster("knight")))["knight"][HEALTH[system]]
    assert [drinks(health) for health in (3, full - 1, full)] == [True, False, False]


def test_a_stunned_knight_who_stays_active_drinks():
    knight = monster("knight", body=3, stamina=-5, conditions=["staying_active"], player=True)
    assert "healing_draught" in turn("3d6", fight(knight, *party(None, None)))


def test_a_dragon_breathes_on_a_group(system):
    state = on_map(monster("dragon", at=[0, 0]), *party([3, 0], [4, 0], [4, -1]))
    (first,) = advice(state, system=system, limit=1)
    assert first["command"]["action"] == "dragon_breath"
    assert first["why"].startswith("It meets 3 foes at once.")
    assert turn(system, state).count("dragon_breath") == 1


def test_a_dragon_does_not_breathe_through_its_allies_on_one_foe(system):
    allies = [monster("guard", f"ally{q}", at=[q, 0]) for q in (3, 4)]
    state = on_map(monster("dragon", at=[0, 0]), *allies, *party([5, 0]))
    offered = [each["command"] for each in advice(state, system=system, limit=20)]
    assert "dragon_breath" not in names(offered)


def test_a_dragon_does_not_breathe_on_what_fire_cannot_hurt(system):
    assert "dragon_breath" not in turn(
        system, fight(monster("dragon"), monster("dragon", "rival", side="party"))
    )


@pytest.mark.parametrize("tactic", [{}, {"tactic": "basic"}])
def test_a_dragon_swipes_a_foe_in_reach_as_its_turn_ends(system, tactic):
    def swipes_left(at):
        dragon = monster("dragon", at=[0, 0], reactions="auto", **tactic)
        later = after(system, on_map(*party(at, [9, 0]), dragon), {"type": "end_turn"})
        return later["dragon"].get("counters", {}).get("tail_swipes", 1)

    assert (swipes_left([2, 0]), swipes_left([7, 0])) == (0, 1)


def test_an_assassin_attacks_so_as_to_poison(system):
    (first,) = advice(
        fight(monster("assassin"), monster("ogre", side="party")), system=system, limit=1
    )
    assert "conditions.envenomed" in [effect["field"] for effect in first["effects"]]
