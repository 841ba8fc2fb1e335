"""What the tactician chooses, where the rules leave one plainly best choice."""

import pytest

from rulekeeper.core.errors import InvalidError
from tests.tactics.table import (
    NEW,
    SWORD,
    advice,
    choice,
    fight,
    foe,
    hero,
    resolve,
    soldier,
    whole_turn,
)

STEADY = {"tenacity": 30, "stance": 30, "evasiveness": 0, "resolve": 30}
"""Only attacks on Body get through."""
PLATED = {"body": 30, "stance": 30, "evasiveness": 30, "resolve": 30, "tenacity": 0, "soul": 0}
STURDY = {"max_vp": 12, "max_fp": 12, "max_sp": 12}


def test_it_attacks_the_weak_defence():
    assert choice(fight(hero(), foe(stats=PLATED, max_vp=4)))["type"] == "feint"
    assert choice(fight(hero(), foe(stats=STEADY, max_fp=40)))["type"] in ("strike", "stun")


def test_it_finishes_the_wounded_and_fells_the_dangerous_first():
    assert choice(fight(hero(), foe("whole"), foe("hurt", vp=1, fp=1)))["target"] == "hurt"
    killer = foe(
        "killer", equipment=[{"name": "Maul", "attacks": [{"kind": "heavy_melee", "bonus": 12}]}]
    )
    assert choice(fight(hero(), foe("meek"), killer))["target"] == "killer"


@pytest.mark.parametrize(
    ("item", "command"),
    [({"loaded": False}, "reload"), ({"equipped": False}, "unsheathe")],
)
def test_it_readies_its_weapon_and_then_uses_it(item, command):
    item = {
        "name": "Arbalest",
        "traits": ["reload"],
        "attacks": [{"kind": "ranged", "bonus": 12}],
        **item,
    }
    state = fight(
        hero(equipment=[item], stats={"dex": 0, "str": 0}),
        foe(stats={"body": 4, "tenacity": 30, "stance": 30, "evasiveness": 30}, max_fp=40),
    )
    commands, _ = whole_turn(state)
    assert commands[0]["type"] == command
    assert commands[1]["target"] == "foe"


def test_it_gets_back_up_and_ends_a_turn_with_nothing_to_do():
    assert choice(fight(hero(vp=0), foe()))["type"] == "heroic_relentlessness"
    assert choice(fight(hero(ap=0), foe()))["type"] == "end_turn"
    assert choice(fight(hero(), foe(vp=0)))["type"] == "end_turn"


def defence_of(**fields):
    me = hero(tactic="tactician", reactions="auto", **fields)
    reply = resolve(fight(foe(), me), {"type": "strike", "actor": "foe", "target": "hero"})
    return reply["results"][0]["choices"]["hero"]["defense"]


def test_it_pays_for_a_defence_only_when_that_pays():
    assert defence_of(stats={"body": 0, "dex": 3, "evasiveness": 12}, vp=1) == "dodge"
    # Dodge is +1 here, which basic would take.
    assert defence_of(stats={"body": 5, "dex": 3, "evasiveness": 3}, max_vp=40) == "none"


def test_it_weighs_each_of_two_attacks_by_the_same_foe():
    me = hero(tactic="tactician", reactions="auto", stats={"body": 0, "evasiveness": 12}, vp=1)
    strike = {"type": "strike", "actor": "foe", "target": "hero"}
    reply = resolve(fight(foe(), me), {**strike, "modifier": -40}, strike)
    assert [each["choices"]["hero"]["defense"] for each in reply["results"]] == ["none", "dodge"]


def test_it_sees_a_condition_that_came_earlier_in_the_request():
    me = hero(tactic="tactician", reactions="auto", stats={"body": 0, "evasiveness": 12}, vp=1)
    strike = {"type": "strike", "actor": "foe", "target": "hero", "modifier": -3}
    hexed = condition({"trigger": "roll", "when": ["roll:attack"], "do": [{"bonus": -40}]})
    hex_foe = {"type": "conditions", "target": "foe", "add": ["hexed"]}
    miss = {"foe": {"attack": [1, 1]}}
    commands = {**strike, "dice": miss}, hex_foe, strike
    reply = resolve(fight(foe(), me), *commands, rules=brew(conditions={"hexed": hexed}))
    first, _, second = reply["results"]
    assert [each["choices"]["hero"]["defense"] for each in (first, second)] == ["dodge", "none"]


def test_it_uses_only_the_moves_that_it_is_granted():
    def hit(**tactic):
        me = soldier("a", "x", tactic={"base": "tactician", **tactic})
        return choice(fight(me, soldier("b", "y")), system="3d6")

    assert "moves" not in hit()
    assert hit(moves=["Surprise Move"])["moves"] == {"surprise_move": 3}


def test_in_3d6_it_buys_an_action_stays_active_and_rolls_morale():
    def first(**fields):
        state = fight(soldier("a", "x", **fields), soldier("b", "y"))
        return choice(state, system="3d6")["type"]

    assert first(actions=0, speed_bank=10) == "extra_action"
    assert first(stamina=-9) == "stay_active"
    assert first(body=2) == "morale"


def brew(**homebrew):
    return {**NEW, "homebrew": homebrew}


def condition(*effects):
    return {"effects": list(effects)}


def inflicting(name, **fields):
    effect = {
        "trigger": "result",
        "when": ["result:success"],
        "do": [{"inflict": name, "to": "target"}],
    }
    return {"like": "grapple", "effects": [effect], **fields}


@pytest.mark.parametrize(
    ("effect", "is_wanted"),
    [
        ({"trigger": "roll", "when": ["roll:attack"], "do": [{"bonus": -20}]}, True),
        ({"trigger": "turn_end", "do": [{"damage": {"sp": 4}}]}, True),
        ({"trigger": "roll", "when": ["roll:attack"], "do": [{"bonus": 20}]}, False),
    ],
)
def test_a_homebrew_condition_is_valued_by_what_it_does(effect, is_wanted):
    rules = brew(conditions={"hexed": condition(effect)}, actions={"hex": inflicting("hexed")})
    listed = [
        each["command"].get("action")
        for each in advice(fight(hero(), foe(**STURDY)), rules, limit=20)
    ]
    assert (listed[0] == "hex") if is_wanted else ("hex" not in listed)


def test_it_sets_up_a_homebrew_feat():
    bully = {"trigger": "roll", "when": ["roll:attack", "target:prone"], "do": [{"bonus": 15}]}
    rules, target = brew(feats={"bully": condition(bully)}), foe(stats={"stance": 6}, **STURDY)
    assert choice(fight(hero(feats=["bully"]), target), rules)["type"] == "trip"
    assert choice(fight(hero(), target), rules)["type"] != "trip"


def test_it_pays_for_an_option_but_not_with_its_last_point():
    surge = {"trigger": "roll", "when": ["roll:attack"], "pay": {"sp": 1}, "do": [{"bonus": 12}]}
    rules = brew(feats={"surge": condition(surge)})
    assert choice(fight(hero(feats=["surge"], max_sp=9), foe(**STURDY)), rules)["using"] == {
        "surge": 1
    }
    assert "using" not in choice(fight(hero(feats=["surge"], sp=1), foe(**STURDY)), rules)


def test_it_takes_a_paid_decision_that_basic_declines():
    smite = {"trigger": "result", "when": ["roll:attack", "result:success"], "pay": {"sp": 1}}
    rules = brew(
        feats={"blast": condition({**smite, "do": [{"damage": {"fp": 6}, "to": "target"}]})}
    )
    dice = {"hero": {"attack": [8, 7]}, "foe": {"defense": [8, 7]}}

    def answer(tactic):
        me = hero(feats=["blast"], max_sp=9, reactions="auto", tactic=tactic)
        strike = {"type": "strike", "actor": "hero", "target": "foe", "dice": dice}
        return resolve(fight(me, foe(**STURDY)), strike, rules=rules)["results"][0]["choices"][
            "hero"
        ]

    assert (answer("tactician"), answer("basic")) == ({"blast": True}, {"blast": False})


def test_a_caster_casts_at_the_weak_realm():
    mage = hero(
        equipment=[],
        stats={"int": 8, "body": -3},
        primary="int",
        feats=["arcane_casting"],
        max_fp=10,
    )
    command = choice(
        fight(mage, foe(stats={**PLATED, "mind": 30, "tenacity": 30}, max_vp=6, max_fp=6)), NEW
    )
    assert (command["type"], command["against"]) == ("cast", "soul")


def test_it_heals_a_fallen_ally_and_not_a_whole_one():
    mend = {"trigger": "result", "do": [{"heal": {"vp": 4}, "to": "target"}]}
    rules = brew(actions={"mend": {"cost": {"ap": 2}, "effects": [mend]}})

    def first(vp):
        return choice(fight(hero(), hero(id="friend", vp=vp), foe(**STURDY)), rules)

    assert first(0) == {"type": "use", "actor": "hero", "action": "mend", "target": "friend"}
    assert first(5)["target"] == "foe"


def test_it_smites():
    paladin = hero(feats=["divine_smite"], max_sp=20)
    plated = foe(
        stats={**STEADY, "body": 12, "evasiveness": 30}, conditions=["off_guard"], **STURDY
    )
    command = choice(fight(paladin, plated), NEW)
    assert command["using"] == {"divine_smite": 1}


def test_it_sweeps_a_crowd_and_not_one_foe():
    warrior = hero(equipment=["longsword"], stats={"str": 4}, feats=["sweep_attack"], max_fp=20)
    crowd = [foe(name, stats={**STEADY, "evasiveness": 30}, max_vp=3) for name in "abc"]
    command = choice(fight(warrior, *crowd), NEW)
    assert (command["action"], {command["target"], *command["targets"]}) == (
        "sweep_attack",
        set("abc"),
    )
    assert choice(fight(warrior, crowd[0]), NEW)["type"] != "use"


def test_it_plays_3d6_homebrew():
    frenzy = {
        "trigger": "roll",
        "when": ["roll:attack"],
        "pay": {"stamina": 1},
        "do": [{"bonus": 5}],
    }
    rules = {"homebrew": {"feats": {"frenzy": condition(frenzy)}}}
    state = fight(soldier("a", "x", feats=["frenzy"], skills={}), soldier("b", "y"))
    assert choice(state, rules, "3d6")["using"] == {"frenzy": 1}


def test_an_attack_that_cannot_be_tried_out_is_made_as_basic_would():
    giant = soldier("a", "x", weapon={**SWORD, "damage_class": 90})
    assert choice(fight(giant, soldier("b", "y")), system="3d6")["type"] == "hit"
    with pytest.raises(InvalidError, match="agility"):
        choice(fight(soldier("a", "x", stats={}), soldier("b", "y")), system="3d6")


@pytest.mark.parametrize("action", ["sweep_attack", "jab"])
def test_it_defends_against_a_feats_action_and_a_homebrew_one(action):
    nimble = {"stats": {"body": 0, "dex": 3, "evasiveness": 12}, "vp": 1}
    # Dodge is +1 for the second, which basic would take.
    stolid = {"stats": {"body": 5, "dex": 3, "evasiveness": 3}, "max_vp": 40}
    attacker = foe(equipment=["longsword"], feats=["sweep_attack"])
    use = {"type": "use", "actor": "foe", "action": action, "target": "hero"}

    def defence(fields):
        state = fight(attacker, hero(tactic="tactician", reactions="auto", **fields))
        reply = resolve(state, use, rules=brew(actions={"jab": {"like": "strike"}}))
        return reply["results"][0]["choices"]["hero"]["defense"]

    assert (defence(nimble), defence(stolid)) == ("dodge", "none")


def test_it_drinks_a_potion_when_that_pays():
    quaff = {"cost": {"ap": 1}, "effects": [{"trigger": "result", "do": [{"heal": {"vp": 6}}]}]}
    rules, brute = brew(actions={"quaff": quaff}), foe(tactic="brute", **STURDY)
    assert choice(fight(hero(vp=1, **STURDY), brute), rules)["action"] == "quaff"
    assert choice(fight(hero(**STURDY), brute), rules)["type"] != "use"


def test_it_resists_the_stun_that_would_fell_it_and_not_every_one():
    def resists(vp):
        me = hero(tactic="tactician", reactions="auto", level=1, stats={"karma": 8}, vp=vp)
        stun = {"type": "stun", "actor": "foe", "target": "hero", "choices": no_defence}
        dice = {"foe": {"attack": [11, 10]}, "hero": {"defense": [1, 2]}}
        me |= {"max_vp": 40, "conditions": ["off_guard"]}
        reply = resolve(fight(foe(), me), {**stun, "dice": dice}, rules=NEW)
        return reply["results"][0]["choices"]["hero"]["karmic_resistance"]

    no_defence = {"hero": {"defense": "none"}}
    assert (resists(1), resists(40)) == (True, False)


def test_it_draws_the_better_weapon_and_not_a_worse():
    def first(bonus):
        spare = {"name": "Spare", "equipped": False}
        spare["attacks"] = [{"kind": "light_melee", "bonus": bonus}]
        return choice(fight(hero(equipment=["dagger", spare]), foe(**STURDY)))

    assert first(12) == {"type": "unsheathe", "actor": "hero", "item": "Spare"}
    assert first(1)["type"] != "unsheathe"


def test_it_rages_only_where_the_lost_focus_is_not_missed():
    def first(**fields):
        berserker = hero(equipment=["longsword"], stats={"str": 4}, feats=["rage"], **STURDY)
        return choice(fight(berserker | fields, foe(**STURDY)), NEW).get("action")

    assert (first(fp=1), first()) == ("rage", None)


def test_in_3d6_it_keeps_its_action_from_one_foe_and_guards_against_several():
    def defence(foes):
        me = soldier("me", "x", tactic="tactician", reactions="auto", skills={"sword": 6})
        others = [soldier(f"foe{n}", "y") for n in range(foes)]
        hit = {
            "type": "hit",
            "actor": "foe0",
            "target": "me",
            "dice": {"foe0": {"attack": [3] * 3}},
            "extra_strength": 3,
        }
        reply = resolve(fight(*others, me), hit, system="3d6")
        return reply["results"][0]["choices"]["me"]["defense"]

    assert (defence(1), defence(3)) == ("none", "parry")
