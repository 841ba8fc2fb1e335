"""Exact odds against separately written models, against brute force, and against sampled play."""

import itertools
from collections import Counter
from fractions import Fraction

import pytest

from rulekeeper.core.errors import OverBudgetError, RefusedError
from rulekeeper_schemas.operations import call
from tests.engine import icepool_models as models
from tests.engine.fights import example_state

WILDS = "shattered-wilds"
EDITIONS = pytest.mark.parametrize("new", [False, True], ids=["2025-07", "2026-02"])


def edition(new):
    return {"edition": "2026-02" if new else "2025-07"}


def distribution(reply, who, pool):
    entries = reply["damage"][who][pool]["distribution"]
    found = {entry["amount"]: Fraction(entry["exact"]) for entry in entries}
    assert sum(found.values()) == 1
    return found


def exact(probability):
    return Fraction(probability["exact"])


def duel(attacker=None, defender=None):
    """By default Wren attacks at +4; Osk's Body is +2, his Dodge +5 and his Toughness +3."""
    wren = {"id": "wren", "level": 2, "stats": {"str": 4, "dex": 1, "int": 5, "fortune": 4}}
    osk = {"id": "osk", "max_vp": 50, "max_fp": 50, "stats": {"body": 2, "toughness": 3}}
    return {"combatants": [wren | (attacker or {}), osk | (defender or {})]}


def wilds_odds(new, state=None, rules=None, **command):
    body = {"state": state or duel(), "rules": edition(new) | (rules or {})}
    return call(WILDS, "odds", {**body, "command": {"actor": "wren", **command}})


def test_plus_three_against_dc_twenty():
    reply = wilds_odds(False, duel({"stats": {"body": 3}}), type="check", stat="body", dc=20)
    assert reply["success"] == {"exact": "41/144", "value": 0.2847}


def test_the_four_dice_strike_against_dodge_and_shrug_off():
    choices = {"osk": {"defense": "dodge", "shrug_off": True}}
    reply = wilds_odds(True, type="strike", target="osk", extra="int", luck=True, choices=choices)
    model = models.strike(4, 5, new=True, toughness=3, limits=(5, 4))
    assert distribution(reply, "osk", "vp") == models.chances(model)


@EDITIONS
@pytest.mark.parametrize("modifier", [-20, -3, 0, 9])
@pytest.mark.parametrize(
    ("bought", "limits"),
    [
        ({}, ()),
        ({"extra": "int"}, (5,)),
        ({"luck": True}, (4,)),
        ({"extra": "int", "luck": True}, (5, 4)),
    ],
)
def test_a_strike_against_automatic_reactions(new, modifier, bought, limits):
    state = duel(defender={"reactions": "ask"})
    reply = wilds_odds(new, state, type="strike", target="osk", modifier=modifier, **bought)
    model = models.strike(4 + modifier, 5, new=new, toughness=3, limits=limits)
    assert distribution(reply, "osk", "vp") == models.chances(model)
    assert Fraction(reply["damage"]["osk"]["vp"]["mean_exact"]) == model.mean()
    hits = models.contest(4 + modifier, 5, new=new, limits=limits) >= 0
    assert exact(reply["success"]) == models.chances(hits).get(True, 0)


@EDITIONS
def test_a_defence_bought_with_luck_and_the_chance_of_falling(new):
    state = duel(defender={"vp": 3})
    choices = {"osk": {"defense": {"value": "none", "luck": True}}}
    reply = wilds_odds(new, state, type="strike", target="osk", choices=choices)
    model = models.strike(4, 2, new=new, defense_limits=(1,))
    assert distribution(reply, "osk", "vp") == models.chances(model)
    assert exact(reply["conditions"]["osk"]["incapacitated"]) == models.chances(model >= 3)[True]


@EDITIONS
def test_stun_disarm_and_a_house_rule(new):
    model = models.contest(4, 2, new=new)
    stun = wilds_odds(new, type="stun", target="osk")
    assert distribution(stun, "osk", "vp" if new else "fp") == models.chances(model.clip(0, None))
    assert exact(stun["conditions"]["osk"]["off_guard"]) == models.chances(model >= 0)[True]
    disarm = wilds_odds(new, type="disarm", target="osk")
    assert exact(disarm["success"]) == models.chances(model >= 1)[True]
    housed = wilds_odds(
        new, rules={"actions": {"strike": {"bonus": 2}}}, type="strike", target="osk"
    )
    assert distribution(housed, "osk", "vp") == models.chances(models.strike(6, 2, new=new))


@EDITIONS
def test_an_opportunity_attack_can_end_the_action(new):
    state = duel({"vp": 2}, {"reactions": "auto", "ap": 2})
    reply = wilds_odds(new, state, type="focused_strike", target="osk", threatened_by=["osk"])
    first = models.strike(2, 1, new=new)
    assert distribution(reply, "wren", "vp") == models.chances(first)
    second = first.map(lambda taken: 0 if taken >= 2 else models.strike(7, 2, new=new))
    assert distribution(reply, "osk", "vp") == models.chances(second)


def test_karmic_resistance_meets_the_same_total():
    reply = wilds_odds(
        True, type="grapple", target="osk", choices={"osk": {"karmic_resistance": True}}
    )
    plain = models.twelves(all_crit=True)

    def beats_both(ours, evasion, karma):
        return all(
            models.active_shifts(ours, 4, n, True) >= 0 for n in (evasion[0] + 2, karma[0] + 1)
        )

    model = models.icepool.map(beats_both, plain, plain, plain, star=False)
    assert exact(reply["success"]) == models.chances(model)[True]


def test_one_hide_roll_meets_every_observer():
    state = duel()
    state["combatants"].append({"id": "owl", "stats": {"perception": 6}})
    plain = models.twelves(all_crit=False)

    def unseen(ours, osk, owl):
        return all(models.active_shifts(ours, 1, n, False) >= 0 for n in (osk[0] + 1, owl[0] + 6))

    model = models.icepool.map(unseen, plain, plain, plain, star=False)
    assert exact(wilds_odds(False, state, type="hide")["success"]) == models.chances(model)[True]


def test_hiding_from_a_whole_band_is_within_the_budget():
    reply = wilds_odds(False, example_state(WILDS), type="hide")
    # Wren's Finesse is +4, and each of the six raiders has Perception +1.
    plain = models.twelves(all_crit=False)
    ways = models.chances(plain)
    unseen_by_one = {
        ours: sum(
            p
            for theirs, p in ways.items()
            if models.active_shifts(ours, 4, theirs[0] + 1, False) >= 0
        )
        for ours in ways
    }
    assert exact(reply["success"]) == sum(ways[ours] * p**6 for ours, p in unseen_by_one.items())


def test_dice_and_choices_that_no_branch_needs_are_listed():
    reply = wilds_odds(
        False,
        type="strike",
        target="osk",
        dice={"wren": {"atack": [3, 4]}, "osk": {"shrug_off": [3, 4]}},
        choices={"osk": {"defence": "dodge", "shrug_off": True}},
    )
    assert reply["unused_dice"] == [{"who": "wren", "key": "atack"}]
    assert reply["unused_choices"] == [{"who": "osk", "key": "defence"}]


def test_given_dice_are_held_fixed():
    reply = wilds_odds(False, type="strike", target="osk", dice={"wren": {"attack": [10, 7]}})
    model = models.twelves(all_crit=False).map(
        lambda theirs: 1 + models.active_shifts((17, False, False), 4, theirs[0] + 2, False),
        star=False,
    )
    assert distribution(reply, "osk", "vp") == models.chances(model)


def bout(damage_class=3, damage_type="impact", **defender):
    weapon = {"skill": "sword", "required_strength": 8}
    weapon |= {"damage_class": damage_class, "damage_type": damage_type}
    ada = {"id": "ada", "max_stamina": 20, "max_body": 9, "weapon": weapon}
    ada |= {"stats": {"agility": 8, "constitution": 10}, "skills": {"sword": 4, "shield": 3}}
    bron = {**ada, "id": "bron", "weapon": None, "armor": 2, "shield": {"resilience": 3}}
    return {"combatants": [ada, bron | defender]}


HIT = {"type": "hit", "actor": "ada", "target": "bron"}


@pytest.mark.parametrize(
    ("damage_class", "damage_type"), [(1, "impact"), (3, "piercing"), (6, "impact")]
)
@pytest.mark.parametrize(
    ("defense", "terms"), [("none", {}), ("parry", {"parry": 11}), ("dodge", {"dodge": 6})]
)
def test_a_3d6_hit(damage_class, damage_type, defense, terms):
    command = {**HIT, "choices": {"bron": {"defense": defense}}}
    state = bout(damage_class, damage_type, stamina=3)
    reply = call("3d6", "odds", {"state": state, "command": command})
    landed, stamina, body = models.hit(
        12, damage_class, damage_type, 2, shield=3, **terms
    ).marginals
    assert exact(reply["success"]) == models.chances(landed)[True]
    assert distribution(reply, "bron", "stamina") == models.chances(stamina)
    assert distribution(reply, "bron", "body") == models.chances(body)
    assert exact(reply["conditions"]["bron"]["stunned"]) == models.chances(stamina > 3)[True]


HOUSES = [
    {"criticals": "natural", "success_at": 1, "graze": "miss"},
    {"shield_test_score": "effective", "shield_on_failed_parry": False, "absorb_first": "body"},
    {"damage_tables": {"impact": {"by": "total", "rows": [[0, 0], [3, 1], [9, 4]]}}},
]


@pytest.mark.parametrize("rules", HOUSES)
@pytest.mark.slow
def test_3d6_house_rules_equal_brute_force_through_resolve(rules):
    triples = list(itertools.product(range(1, 7), repeat=3))
    ways, example = Counter(map(sum, triples)), {sum(faces): list(faces) for faces in triples}
    command = {**HIT, "choices": {"bron": {"defense": "parry"}}}
    body, counted = {"state": bout(1), "rules": rules}, Counter()
    for attack, parry, face in itertools.product(ways, ways, range(1, 7)):
        dice = {
            "ada": {"attack": example[attack], "damage": [face]},
            "bron": {"defense": example[parry]},
        }
        (result,) = call("3d6", "resolve", {**body, "commands": [{**command, "dice": dice}]})[
            "results"
        ]
        counted[result["outcome"]["damage"]["stamina"]] += Fraction(
            ways[attack] * ways[parry], 6**7
        )
    assert (
        distribution(call("3d6", "odds", {**body, "command": command}), "bron", "stamina")
        == counted
    )


@pytest.mark.parametrize(
    ("system", "state", "command", "pool"),
    [
        (
            WILDS,
            duel(defender={"reactions": "auto"}),
            {"type": "strike", "actor": "wren", "target": "osk", "luck": True},
            "vp",
        ),
        ("3d6", bout(reactions="auto"), HIT, "body"),
    ],
)
@pytest.mark.slow
def test_sampled_play_agrees_with_the_odds(system, state, command, pool):
    samples = 2000
    expected = distribution(
        call(system, "odds", {"state": state, "command": command}), command["target"], pool
    )
    seen = Counter()
    for seed in range(samples):
        reply = call(system, "resolve", {"state": state, "commands": [command], "seed": str(seed)})
        seen[reply["results"][0]["outcome"]["damage"][pool]] += 1
    assert seen.keys() <= expected.keys()
    for amount, chance in expected.items():
        spread = float(samples * chance * (1 - chance)) ** 0.5
        assert abs(seen[amount] - samples * chance) <= 4 * spread + 1


def test_a_check_with_no_dc_has_no_chance_of_success():
    assert wilds_odds(False, type="check", stat="iq")["success"] is None


def test_a_command_with_no_roll_is_certain():
    state = duel({"conditions": ["prone", "blinded"]})
    reply = wilds_odds(False, state, type="get_up")
    assert reply["success"] == {"exact": "1/1", "value": 1.0}
    assert reply["conditions"] == {"wren": {"blinded": {"exact": "1/1", "value": 1.0}}, "osk": {}}


def test_odds_refuse_what_resolve_refuses():
    with pytest.raises(RefusedError) as refusal:
        wilds_odds(False, duel({"ap": 1}), type="strike", target="osk")
    assert refusal.value.code == "cannot_pay"


@pytest.mark.parametrize("system", [WILDS, "3d6"])
def test_too_many_branches_point_to_simulate(system):
    with pytest.raises(OverBudgetError, match="simulate"):
        call(
            system, "odds", {"state": example_state(system), "command": {"type": "start_encounter"}}
        )
