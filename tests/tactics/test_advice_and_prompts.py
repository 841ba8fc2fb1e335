from fractions import Fraction
from itertools import product

import pytest

from rulekeeper.core.errors import InvalidError, RefusedError
from rulekeeper_schemas.operations import call
from tests.tactics.table import WILDS, advice, fight, foe, hero, resolve, soldier

STRIKE = {"type": "strike", "actor": "foe", "target": "hero"}


def chance_to_hit(attack, defence):
    """From the chapter: a 12 or a pair adds 6, two 1s fail, and a tie needs a crit."""

    def crit(faces):
        return 6 * (12 in faces) + 6 * (faces[0] == faces[1])

    rolls, hits = list(product(range(1, 13), repeat=2)), 0
    for mine, theirs in product(rolls, rolls):
        excess = sum(mine) + crit(mine) + attack - sum(theirs) - crit(theirs) - defence
        hits += mine != (1, 1) and (excess > 0 or (excess == 0 and crit(mine) > 0))
    return Fraction(hits, len(rolls) ** 2)


def test_advice_gives_the_exact_chance_and_a_reason():
    listed = advice(fight(hero(tactic="basic"), foe(stats={"body": 2})), limit=20)
    first, hit = listed[0], chance_to_hit(3 + 4, 2)
    assert (first["label"], first["cost"]) == ("Strike on foe", {"ap": 2})
    assert Fraction(first["chance"]["exact"]) == hit
    assert f"{round(100 * hit)}% to succeed" in first["why"]
    stun = next(each for each in listed if each["command"]["type"] == "stun")
    off_guard = {"who": "foe", "field": "conditions.off_guard", "mean": round(float(hit), 4)}
    assert any(effect == off_guard for effect in stun["effects"])
    values = [each["value"] for each in listed[1:]]
    assert values == sorted(values, reverse=True)
    assert listed[-1]["command"] == {"type": "end_turn", "actor": "hero"}


@pytest.mark.parametrize(
    ("system", "state"),
    [
        (WILDS, fight(hero(vp=2, conditions=["distracted"]), foe(), foe("other"))),
        (WILDS, fight(hero(at=[0, 0]), foe(at=[3, 0]), foe("off"), map={"grid": "hex"})),
        ("3d6", fight(soldier("a", "x", stamina=4), soldier("b", "y"))),
    ],
)
def test_every_advised_command_works_and_has_a_reason(system, state):
    for each in advice(state, system=system, limit=20):
        assert resolve(state, each["command"], system=system)["status"] == "resolved"
        assert len(each["why"].split(". ")) > 1 or not each["cost"]
        assert each["why"]


def test_advice_is_for_whoever_has_the_turn():
    body = {"state": fight(hero(), foe())}
    with pytest.raises(RefusedError, match="hero's turn"):
        call(WILDS, "advise", {**body, "actor": "foe"})
    with pytest.raises(InvalidError, match="hero"):
        call(WILDS, "advise", {**body, "actor": "herp"})


def forecasts(state, *commands, system=WILDS, seed="a"):
    prompt = resolve(state, *commands, system=system, seed=seed)["prompt"]
    return {option["value"]: option["forecast"] for option in prompt["options"]}


DODGER = hero(reactions="ask", stats={"body": 3, "evasiveness": 6})


def test_a_prompt_shows_what_each_answer_leads_to():
    attacker = foe(stats={"str": 2})
    shown = forecasts(fight(attacker, DODGER), STRIKE)
    plain, dodged = chance_to_hit(2 + 5, 3), chance_to_hit(2 + 5, 9)
    assert [each["modifier"] for each in shown.values()] == [3, 9]
    assert [each["chance"] for each in shown.values()] == [
        round(float(p), 4) for p in (plain, dodged)
    ]
    words = f"+9 in place of +3; hit {round(100 * dodged)}%, not {round(100 * plain)}%"
    assert shown["dodge"]["text"].startswith(words)
    assert forecasts(fight(attacker, DODGER), STRIKE, seed="other") == shown


def test_a_prompt_tells_nothing_of_a_hidden_attacker():
    weak, strong = (fight(foe(hidden=True, stats={"str": n}), DODGER) for n in (0, 9))
    shown = forecasts(weak, STRIKE)
    assert shown == forecasts(strong, STRIKE)
    assert shown["dodge"] == {
        "text": "+9 in place of +3",
        "modifier": 9,
        "chance": None,
        "damage": None,
    }


def test_a_prompt_counts_the_commands_before_it():
    stunned = {"type": "conditions", "target": "hero", "add": ["off_guard"]}
    assert forecasts(fight(foe(), DODGER), stunned, STRIKE)["dodge"]["modifier"] == 9 - 3


def test_a_3d6_prompt_shows_the_target_to_roll_under():
    state = fight(soldier("a", "x"), soldier("b", "y", reactions="ask"))
    hit = {"type": "hit", "actor": "a", "target": "b", "dice": {"a": {"attack": [4, 4, 3]}}}
    shown = forecasts(state, hit, system="3d6")
    assert (shown["parry"]["modifier"], shown["none"]["chance"]) == (8 + 4, 1)
    assert shown["parry"]["text"].startswith("target 12; hit ")
