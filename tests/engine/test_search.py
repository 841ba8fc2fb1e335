"""The search, against made-up games whose best settings are known."""

from random import Random

import pytest

from rulekeeper.simulate.search import neighbours, search

USELESS = {f"knob {n}": ("left", "right") for n in range(6)}


class Coin:
    """Red wins with the chance that a formula gives. No two plans share any luck."""

    def __init__(self, chance, seed=0):
        self.chance, self.random, self.calls = chance, Random(seed), []

    def __call__(self, side, plans, fights):
        self.calls.append((side, plans, fights))
        chances = [self.chance(plan["red"], plan["blue"]) for plan in plans]
        red = [sum(self.random.random() < chance for _ in fights) for chance in chances]
        return red if side == "red" else [len(fights) - wins for wins in red]


def test_neighbours_differ_in_one_setting():
    found = list(neighbours({"a": 1}, {"a": (0, 1), "b": (None,)}))
    assert found == [{}, {"a": 0}, {"a": 1, "b": None}]


@pytest.mark.parametrize("seed", range(5))
def test_it_finds_the_known_best_among_useless_and_harmful_settings(seed):
    def chance(red, blue):
        guard = {"high": 0.2, "low": -0.2}.get(red.get("guard"), 0)
        return 0.35 + guard + 0.2 * (red.get("pace") == 3) - 0.15 * ("shout" in blue)

    choices = {
        "red": {**USELESS, "guard": ("low", "high"), "pace": (1, 2, 3)},
        "blue": {**USELESS, "shout": (True,)},
    }
    found = search(choices, Coin(chance, seed), fights=1000, turns=8)
    that_matter = {
        s: {k: v for k, v in own.items() if k not in USELESS} for s, own in found.plan.items()
    }
    assert that_matter == {"red": {"guard": "high", "pace": 3}, "blue": {"shout": True}}
    assert found.is_settled


def test_luck_alone_seldom_changes_a_setting():
    """A lead of sqrt(n) is 1.41 standard deviations, which luck passes 7.9% of the time."""
    choices = {"red": USELESS, "blue": {}}
    runs = [search(choices, Coin(lambda *_: 0.5, seed), 100, 1) for seed in range(200)]
    assert sum(bool(found.plan["red"]) for found in runs) <= 28


def test_a_side_answers_the_other_and_may_go_back_to_its_default():
    def chance(red, blue):
        return {(0, 0): 0.5, (1, 0): 0.9, (1, 1): 0.1, (0, 1): 0.5}[len(red), len(blue)]

    choices = {"red": {"rush": (True,)}, "blue": {"wait": (True,)}}
    found = search(choices, Coin(chance), 400, 1)
    assert (found.plan, found.is_settled) == (
        {"red": {"rush": True}, "blue": {"wait": True}},
        False,
    )
    assert search(choices, Coin(chance), 400, 2).plan["red"] == {}


def test_each_round_drops_the_worse_half_and_plays_new_fights():
    def wins(side, plans, fights):
        calls.append(([plan["red"].get("level", 0) for plan in plans], fights))
        return [len(fights) * level // 8 for level in calls[-1][0]]

    calls = []
    found = search({"red": {"level": range(1, 9)}}, wins, fights=64, turns=1, first_fight=100)
    assert calls == [
        ([1, 2, 3, 4, 5, 6, 7, 8], range(100, 108)),
        ([8, 7, 6, 5], range(108, 124)),
        ([8, 7], range(124, 156)),
        ([0, 8], range(156, 220)),
    ]
    assert (found.plan, found.next_fight) == ({"red": {"level": 8}}, 220)


def test_it_stops_once_no_side_can_improve():
    coin = Coin(lambda red, blue: 1.0)
    found = search({"red": {"a": (1,)}, "blue": {"a": (1,)}}, coin, 10, 50)
    assert [side for side, *_ in coin.calls] == ["red", "blue"]
    assert (found.plan, found.is_settled) == ({"red": {}, "blue": {}}, True)
