"""The built-in feats as data, as offers and under the odds. Their rules are in the scenarios."""

from fractions import Fraction
from itertools import product

import pytest

from rulekeeper.core.effects.validation import EffectChecker
from rulekeeper.shattered_wilds.game import ShatteredWilds
from rulekeeper.shattered_wilds.model.house_rules import HouseRules
from rulekeeper_schemas import operations

WILDS, NEW = "shattered-wilds", {"edition": "2026-02"}
SLING = {"name": "sling", "attacks": [{"kind": "ranged", "range": 8}]}
STRIKE = {"type": "strike", "actor": "wren", "target": "osk"}


def call(operation, wren=(), osk=(), tam=(), rules=NEW, **body):
    combatants = [
        {"id": "wren", "side": "party", **dict(wren)},
        {"id": "osk", "side": "raiders", **dict(osk)},
        {"id": "tam", "side": "party", **dict(tam)},
    ]
    request = {"rules": rules, "state": {"combatants": combatants}, **body}
    return operations.call(WILDS, operation, request)


@pytest.mark.parametrize("edition", ["2025-07", "2026-02"])
def test_the_built_in_effects_pass_the_homebrew_checker_as_they_are(edition):
    game = ShatteredWilds(HouseRules(edition=edition))
    checker = EffectChecker(game)
    sources = [source for source in game.sources() if source.effects]
    for source in sources:
        ranked = source.kind == "condition" and game.conditions[source.name].ranked
        checked = checker.effects(source.effects, (source.name,), kind=source.kind, ranked=ranked)
        assert checked == source.effects
    for row in game.actions.values():
        assert checker.when(row.when, ("other", "action"), "an action", (row.name,)) == row.when
    assert checker.faults == []
    assert {"divine_smite", "enraged"} <= {source.name for source in sources}


def test_only_reminders_and_what_is_in_the_stats_are_left_out_of_coverage():
    feats = operations.describe(WILDS, NEW)["feats"]
    kinds = [feat["kind"] for feat in feats if feat["origin"] == "author"]
    # Six of the author's 26 reminders state a cost and a bonus, and so are options.
    assert [kinds.count(kind) for kind in ("passive", "active", "narrative")] == [24, 46, 20]
    # An ability of the bestiary may only unlock an action, whose rule is then the one to cover.
    feats = [feat for feat in feats if feat["origin"] != "assumed"]
    assert {f["name"] for f in feats if not f["applies"] and f["kind"] != "narrative"} == {
        *("racial_modifier", "upbringing_favored_modifier", "upbringing_disfavored_modifier"),
        *("class_specialization", "skill_specialization"),
    }


GEAR = [
    "mace",
    "bow",
    "small_shield",
    *({"name": n, "equipped": False} for n in ("spear", "dagger")),
]


@pytest.mark.parametrize(
    ("feats", "label", "cost"),
    [
        ("sweep_attack", "Sweep Attack", {"ap": 3, "fp": 1}),
        ("rage controlled_rage", "Rage with Controlled Rage", {"ap": 1, "sp": 2}),
        ("exert_authority", "Exert Authority", {"ap": 1, "sp": 1}),
        ("blind_sense", "Blind Sense", {"ap": 1, "sp": 2}),
        ("weapon_honing", "Weapon Honing", {"sp": 1}),
        ("tribal_endurance", "Tribal Endurance", {"heroism": 1}),
        ("divine_smite", "Strike with Divine Smite", {"ap": 2, "sp": 2}),
        ("quick_bash", "Shield Bash", {"ap": 1}),
        ("flurry_of_blows", "Unarmed Strike with Flurry of Blows", {"ap": 1, "sp": 1}),
        ("double_shot", "Ranged Strike with Double Shot", {"ap": 2, "sp": 3}),
        ("rapid_fire", "Ranged Strike with Rapid Fire", {"ap": 2, "sp": 2}),
        ("pinning_shot", "Ranged Stun", {"ap": 1}),
        ("quick_draw", "Unsheathe Dagger with Quick Draw", {"fp": 1}),
        ("favorable_movement", "Stride with Favorable Movement", {"ap": 1, "fp": 1}),
        ("opportunity_window", "Opportunity Attack with Opportunity Window", {"ap": 1, "sp": 1}),
        ("sacred_calm", "Calm an Ally with Sacred Calm", {"ap": 1, "vp": 1, "fp": 1}),
        ("beginners_luck", "Check with Beginners Luck", {"sp": 1}),
    ],
)
def test_options_offers_a_feat_at_the_cost_that_is_then_paid(feats, label, cost):
    wren = {"feats": feats.split(), "equipment": GEAR, "exhaustion": 1}
    offer = next(o for o in call("options", wren, actor="wren")["options"] if o["label"] == label)
    assert (offer["available"], offer["cost"]) == (True, cost)
    after = call("resolve", wren, commands=[offer["command"]], seed="s")["state"]["combatants"][0]
    # Controlled Rage leaves 2 FP, which is its effect and no cost.
    full = {"ap": 4, "vp": 5, "fp": 2 if "rage" in feats else 5, "sp": 5, "heroism": 1}
    assert {pool: n - after[pool] for pool, n in full.items() if n != after[pool]} == cost


def test_a_prompt_prices_an_opportunity_attack_with_the_feat_that_pays_for_it():
    wren = {"feats": ["opportunity_window"], "ap": 1, "reactions": "ask"}
    stride = {"type": "stride", "actor": "osk", "threatened_by": ["wren"]}
    options = call("resolve", wren, commands=[stride], seed="s")["prompt"]["options"]
    assert {option["value"]: option["cost"] for option in options} == {
        "none": {},
        "strike": {"ap": 1, "sp": 1},
        "stun": {"ap": 1},
        "feint": {"ap": 1},
    }
    assert "Opportunity Window" in options[1]["text"]


def test_a_modifier_names_its_feat_and_our_ruling_is_cited_as_ours():
    wren = {"conditions": [{"name": "enraged", "rank": 6}]}
    events = call("resolve", wren, commands=[STRIKE], seed="s")["results"][0]["events"]
    roll = next(e for e in events if e["type"] == "roll" and e["who"] == "wren")
    rage = {"source": "Rage", "value": 6, "rule": "feat.rage", "origin": "author"}
    assert rage in roll["facts"]["modifiers"]
    assert {"rule": "feat.rage.ruling", "origin": "assumed"} in roll["also"]


def test_the_odds_of_a_covered_shot_are_those_of_counting_the_dice():
    """The shot has +1 and -6, and meets 4 + 6 + 1. It hits the holder if it misses by 6 or less."""
    shot = STRIKE | {"actor": "osk", "target": "wren", "coverers": ["tam"]}
    shot |= {"choices": {"tam": {"greater_cover_up": True}}, "dice": {"wren": {"defense": [4, 6]}}}
    odds = call("odds", (), {"equipment": [SLING]}, {"feats": ["greater_cover_up"]}, command=shot)
    totals = [
        a + b + 6 * (12 in (a, b)) + 6 * (a == b) - 5
        for a, b in product(range(1, 13), repeat=2)
        if (a, b) != (1, 1)
    ]
    assert Fraction(odds["success"]["exact"]) == Fraction(sum(t >= 5 for t in totals), 144)
