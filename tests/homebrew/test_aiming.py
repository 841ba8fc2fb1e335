"""Whom `options` aims a homebrew action at, in both games."""

import pytest

from rulekeeper_schemas.operations import call

HEALTH = {"shattered-wilds": "vp", "3d6": "body"}
both_games = pytest.mark.parametrize("system", HEALTH)


def aimed_at(system, health, verb="heal", **keys):
    """Ada has the action. Bo and Cy are her friends, with Cy the farther, and Orc is her foe."""
    pool, places = HEALTH[system], {"ada": 0, "orc": 1, "bo": -1, "cy": -5}
    effects = [{"trigger": "result", "do": [{verb: {pool: 2}, "to": "target"}]}]
    combatants = [
        {"id": who, "template": "guard", "side": "orcs" if who == "orc" else "party", "at": [x, 0]}
        | ({pool: health[who]} if who in health else {})
        for who, x in places.items()
    ]
    request = {
        "rules": {"homebrew": {"actions": {"potion": {"effects": effects, **keys}}}},
        "state": {"map": {"grid": "square"}, "combatants": combatants},
        "actor": "ada",
    }
    (offer,) = (o for o in call(system, "options", request)["options"] if o["label"] == "Potion")
    assert offer["available"]
    return offer["command"]["target"]


@both_games
@pytest.mark.parametrize(
    ("health", "keys", "target"),
    [
        ({"orc": 1}, {}, "ada"),
        ({"orc": 1, "bo": 3}, {}, "bo"),
        ({"bo": 3, "cy": 2}, {}, "cy"),
        ({"bo": 3, "cy": 2}, {"range": 1}, "bo"),
        ({"ada": 1, "bo": 3}, {}, "ada"),
        ({"ada": 1, "bo": 3}, {"when": ["target_is:ally"]}, "bo"),
    ],
)
def test_a_potion_is_for_the_worst_hurt_friend_that_it_can_be_given_to(
    system, health, keys, target
):
    assert aimed_at(system, health, **keys) == target


@both_games
def test_what_harms_is_for_the_foe_and_helpful_overrides_either(system):
    assert aimed_at(system, {"bo": 3}, "damage") == "orc"
    assert aimed_at(system, {"bo": 3}, "damage", helpful=True) == "bo"
    assert aimed_at(system, {"bo": 3}, "heal", helpful=False) == "orc"
