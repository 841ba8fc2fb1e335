"""Thrown weapons and the Withdrawing, as tactics and simulations treat them."""

import pytest

from rulekeeper.core.errors import RefusedError
from rulekeeper_schemas.operations import call
from tests.tactics.table import SWORD, advice, choice, fight, resolve, soldier

DROPPED = {"weapon": None, "dropped": [{"hand": "weapon", "weapon": SWORD | {"name": "Sword"}}]}
PICK_UP = {"type": "pick_up", "actor": "ada", "item": "Sword"}
each_tactic = pytest.mark.parametrize("tactic", ["basic", "tactician"])


@each_tactic
def test_a_tactic_picks_up_its_weapon(tactic):
    state = fight(soldier("ada", "party", tactic=tactic, **DROPPED), soldier("bron", "foes"))
    first, *_ = advice(state, system="3d6")
    assert first["command"] == PICK_UP
    assert first["why"].startswith("It attacks better afterwards.")


def test_picking_up_is_offered_only_for_what_is_dropped():
    def offered(**gear):
        state = fight(soldier("ada", "party", **gear), soldier("bron", "foes"))
        options = call("3d6", "options", {"state": state, "actor": "ada"})["options"]
        return [(o["label"], o["command"], o["cost"]) for o in options if o["type"] == "pick_up"]

    assert (offered(), offered(**DROPPED)) == ([], [("Pick Up Sword", PICK_UP, {"actions": 1})])


def test_no_more_is_thrown_than_a_state_can_keep():
    state = fight(soldier("ada", "party", dropped=DROPPED["dropped"] * 20), soldier("bron", "foes"))
    with pytest.raises(RefusedError, match="20 weapons on the ground"):
        resolve(
            state,
            {"type": "hit", "actor": "ada", "target": "bron", "moves": {"throw": 1}},
            system="3d6",
        )


@each_tactic
def test_a_tactic_leaves_the_withdrawing_be(tactic):
    leaving = soldier("bron", "foes", body=1, conditions=["withdrawing"])
    state = fight(soldier("ada", "party", tactic=tactic), leaving, soldier("cy", "foes"))
    assert choice(state, system="3d6")["target"] == "cy"


def test_in_a_simulation_the_withdrawing_lose_the_field_but_are_not_down():
    # Morale is due at once, and 3d6 never rolls 0 or less.
    coward = soldier("bron", "foes", body=1, stats={"willpower": 0, "speed": 0})
    body = {"state": fight(coward, soldier("ada", "party")), "fights": 2}
    reply = call("3d6", "simulate", body)
    assert (reply["wins"], reply["downs"]) == ({"foes": 0, "party": 2}, {"bron": 0, "ada": 0})
    assert "the Withdrawing get away" in " ".join(reply["assumptions"])


def test_an_item_works_again_in_the_request_that_picks_it_up():
    lucky = {"weapon": SWORD, "effects": [{"trigger": "roll", "do": [{"bonus": 2}]}]}
    ada = soldier("ada", "party", weapon=None, dropped=[{"hand": "weapon", "weapon": "lucky"}])
    commands = (
        {"type": "pick_up", "actor": "ada"},
        {"type": "check", "actor": "ada", "stat": "agility"},
    )
    reply = resolve(
        fight(ada), *commands, rules={"homebrew": {"items": {"lucky": lucky}}}, system="3d6"
    )
    assert reply["results"][1]["outcome"]["target"] == 8 + 2
