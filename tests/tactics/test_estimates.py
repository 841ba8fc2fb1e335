"""The tactician's one-run estimates, against the exact odds of the same attack."""

import random

import pytest

from rulekeeper.analysis.tactician import memory
from rulekeeper.analysis.tactician.choices import reach_of
from rulekeeper.analysis.tactician.lookahead import lookahead_of
from rulekeeper.analysis.tactician.trials import Trials, mean_losses
from rulekeeper.core.runtime.dice_source import Seeded
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.normalize import normalize_state
from rulekeeper_schemas.operations import call, load_request
from tests.tactics.table import NEW, WILDS, fight, foe, hero, soldier

STURDY = {"max_vp": 12, "max_fp": 12, "max_sp": 12}
MAGE = {"primary": "int", "feats": ["arcane_casting"], "stats": {"int": 5}}


class Sizing:
    """How the first of two sees its attacks on the second."""

    def __init__(self, attacker, target, rules=None, system=WILDS):
        self.system, self.ids = system, {"actor": attacker["id"], "target": target["id"]}
        self.body = {"rules": rules, "state": fight(attacker, {**target, "reactions": "auto"})}
        game, request = load_request(system, "advise", {**self.body, "actor": attacker["id"]})
        under_way = Fight(game, normalize_state(game, request.state), Seeded(""))
        self.lookahead, self.pools = lookahead_of(under_way, game.tactician.playbook), game.pools
        self.attacker, self.target = [
            self.lookahead.profiles.snapshot_of(who, under_way.combatants).ready
            for who in under_way.combatants.values()
        ]
        choices = self.lookahead.plays.choices(self.attacker, self.target, "foe")
        self.choices = {choice.candidate.label: choice for choice in choices}

    def estimate(self, label, **terms):
        cast = (self.attacker, True), (self.target, False)
        return self.lookahead.plays.estimate(cast, self.choices[label], tuple(terms.items()))

    def damage(self, label, **terms):
        return sum(mean_losses(self.estimate(label, **terms).trial[1]))

    def odds(self, **command):
        return call(self.system, "odds", {**self.body, "command": {**command, **self.ids}})

    def exact_damage(self, **command):
        pools = self.odds(**command)["damage"].get(self.ids["target"], {})
        return sum(pool["mean"] for pool in pools.values())


@pytest.fixture
def full_trials(monkeypatch):
    """The commands that have been tried in full."""
    tried, run = [], Trials._run

    def noting(self, cast, commands, *more, **named):
        tried.append(commands[0].type)
        return run(self, cast, commands, *more, **named)

    memory.remembered.clear()
    monkeypatch.setattr(Trials, "_run", noting)
    return tried


def random_sheet(dice):
    stats = {name: dice.randint(-1, 4) for name in ("body", "mind", "soul", "str", "dex", "con")}
    gear = [dice.choice(("rapier", "mace", "spear")), dice.choice(("light_armor", "small_shield"))]
    conditions = dice.sample(("prone", "distracted", "blinded", "off_guard"), dice.randint(0, 1))
    return {"stats": stats, "equipment": gear, "conditions": conditions, **STURDY}


@pytest.mark.parametrize("rules", [None, NEW])
@pytest.mark.parametrize("seed", range(6))
def test_an_estimate_is_close_to_the_exact_mean_damage(rules, seed):
    dice = random.Random(seed)
    sizing = Sizing(hero(**random_sheet(dice)), foe(**random_sheet(dice)), rules)
    for name in ("strike", "charge", "stun", "feint", "trip"):
        exact = sizing.exact_damage(type=name)
        assert sizing.damage(name.title()) == pytest.approx(exact, rel=0.05, abs=0.005)


def test_another_foe_a_condition_and_a_like_attack_need_no_further_trial(full_trials):
    sizing = Sizing(hero(conditions=["prone"], **STURDY), foe(stats={"body": 2}, **STURDY), NEW)
    for name in ("strike", "focused_strike"):
        label = name.replace("_", " ").title()
        assert sizing.damage(label) == pytest.approx(sizing.exact_damage(type=name), rel=0.02)
    assert full_trials == ["strike"]


def test_an_estimate_has_the_price_of_its_own_command():
    play = Sizing(hero(**STURDY), foe(**STURDY), NEW).estimate("Focused Strike")
    # 3 of 4 AP and 1 FP, where the Strike that it is estimated from costs 2 AP.
    assert (play.price, *mean_losses(play.own)) == pytest.approx((0.75, 0, 1, 0))


@pytest.mark.parametrize("distance", [3, 7, 12])
def test_a_spell_is_estimated_at_a_distance(distance):
    sizing = Sizing(hero(**MAGE, **STURDY), foe(**STURDY), NEW)
    exact = sizing.exact_damage(type="cast", against="mind", distance=distance)
    assert sizing.damage("Spell against Mind", distance=distance) == pytest.approx(exact, rel=0.02)


@pytest.mark.parametrize(
    "attacker",
    [
        pytest.param({"stats": {"tenacity": 25}, **STURDY}, id="it seldom hits its twin"),
        pytest.param({"stats": {"tenacity": 60}, **STURDY}, id="it never hits its twin"),
        pytest.param({"max_fp": 1}, id="its twin has too few points to show the damage"),
    ],
)
def test_an_attacker_unlike_its_foe_is_not_misjudged(attacker):
    sizing = Sizing(hero(**attacker), foe(**STURDY))
    assert sizing.damage("Feint") == pytest.approx(sizing.exact_damage(type="feint"), rel=0.02)


@pytest.mark.parametrize("most", [1, 2, 3])
def test_a_frail_attackers_own_few_points_do_not_cap_its_damage(most):
    sizing = Sizing(hero(max_vp=most, stats={"dex": 6}), foe(**STURDY), NEW)
    assert sizing.damage("Strike") == pytest.approx(sizing.exact_damage(type="strike"), rel=0.02)


@pytest.mark.parametrize(
    "effect",
    [
        {"trigger": "take_damage", "do": [{"add": {"damage": 2}}]},
        {"trigger": "targeted", "when": ["result:crit"], "do": [{"damage": {"sp": 3}}]},
    ],
)
def test_an_attack_that_goes_otherwise_on_this_foe_is_tried_in_full(effect):
    rules = {"homebrew": {"feats": {"brittle": {"effects": [effect]}}}}
    sizing = Sizing(hero(**STURDY), foe(feats=["brittle"], **STURDY), rules)
    assert sizing.damage("Feint") == pytest.approx(sizing.exact_damage(type="feint"), abs=1e-3)


def test_a_foe_who_cannot_be_tripped_is_not_estimated_to_fall():
    rooted = {"trigger": "always", "do": [{"prevent": "prone"}]}
    rules = {**NEW, "homebrew": {"feats": {"rooted": {"effects": [rooted]}}}}

    def chance_to_fall(**fields):
        spread = Sizing(hero(**STURDY), foe(**STURDY, **fields), rules).estimate("Trip").trial[1]
        return sum(chance for chance, change in spread if change.gained)

    assert chance_to_fall() > 0.5
    assert chance_to_fall(feats=["rooted"]) == 0


def test_a_foe_with_few_points_is_not_estimated_to_lose_more_than_it_has():
    play = Sizing(hero(stats={"dex": 9}, **STURDY), foe(max_vp=2)).estimate("Strike")
    assert min(change.points[0] for _, change in play.trial[1]) == -2


def test_a_beast_with_nothing_to_drop_can_still_disarm():
    claws = {"name": "Claws", "traits": ["natural"], "attacks": [{"kind": "light_melee"}]}
    sizing = Sizing(hero(equipment=[claws]), foe())
    odds = sizing.odds(type="disarm")["success"]["value"]
    spread = sizing.estimate("Disarm").trial[1]
    assert sum(chance for chance, change in spread if change.fields) == pytest.approx(
        odds, abs=1e-3
    )


def test_an_attack_that_is_made_twice_is_not_misjudged():
    twice = {"trigger": "action", "when": ["action:strike"], "do": [{"set": {"attacks": 2}}]}
    rules = {**NEW, "homebrew": {"feats": {"flurry": {"effects": [twice]}}}}
    target = foe(stats={"body": 6}, **STURDY)
    sizing = Sizing(hero(feats=["flurry"], **STURDY), target, rules)
    assert sizing.damage("Strike") == pytest.approx(sizing.exact_damage(type="strike"), rel=0.02)


def test_a_3d6_hit_is_estimated_for_another_foe(full_trials):
    sizing = Sizing(soldier("a", "x"), soldier("b", "y", skills={"sword": 1}), system="3d6")
    # Damage dice are read as low, middle or high.
    assert sizing.damage("Hit") == pytest.approx(sizing.exact_damage(type="hit"), rel=0.1)
    assert full_trials == ["hit"]


@pytest.mark.parametrize(
    ("mode", "reach"),
    [
        ({"kind": "light_melee"}, 1),
        ({"kind": "light_melee", "range": 2}, 2),
        ({"kind": "light_melee", "range": 7}, 7),
        ({"kind": "ranged", "range": 7}, 60),
    ],
)
def test_an_attack_reaches_as_far_as_the_rules_let_it(mode, reach):
    sizing = Sizing(hero(equipment=[{"name": "Pike", "attacks": [{"bonus": 1, **mode}]}]), foe())
    assert reach_of(sizing.lookahead.trials, sizing.attacker, sizing.choices["Strike"]) == reach


def test_a_long_list_drops_only_the_weapons_and_options_that_are_of_no_use():
    gear = [
        {"name": "Sword", "attacks": [{"kind": "light_melee", "bonus": 4}]},
        {"name": "Sling", "attacks": [{"kind": "ranged", "bonus": 4, "range": 8}]},
    ]
    feats = ["arcane_casting", "reactive_casting", "divine_smite"]
    mage = hero(**{**MAGE, "feats": feats}, equipment=gear)
    labels = Sizing(mage, foe(), NEW).choices
    assert {"Strike with Sling", "Strike with Divine Smite", "Spell against Mind"} <= labels.keys()
    assert not {"Trip with Sling", "Spell against Mind with Reactive Casting"} & labels.keys()
