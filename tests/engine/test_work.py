"""The count of work, which bounds a request whatever the machine."""

import random

import pytest

from rulekeeper.core import work
from rulekeeper.core.errors import InvalidError
from rulekeeper.odds import forecasts
from rulekeeper_schemas.operations import call
from tests.hosting.battles import army, attack

WILDS = "shattered-wilds"
TIMED = [{"name": f"hex {n}", "custom": True, "turns": 1000} for n in range(49)]


def units(operation, system="3d6", **body):
    with work.metered():
        call(system, operation, body)
        return work.current_meter().spent


def stalled(**fields):
    return {"state": army("3d6", 2, weapon=None, **fields), "max_rounds": 10, "seed": "s"}


def test_timed_conditions_cost_far_more_than_the_same_commands_without():
    assert units("simulate", fights=1, **stalled(conditions=TIMED)) > 10 * units(
        "simulate", fights=1, **stalled()
    )


def test_a_second_request_is_charged_the_same_whatever_the_first_left_in_caches():
    body = {"state": army("3d6", 2), "command": attack("3d6")}
    assert units("odds", **body) == units("odds", **body) > 0


def test_a_simulation_that_cannot_fit_is_refused_long_before_the_limit():
    with work.metered():
        with pytest.raises(work.WorkLimitError):
            call("3d6", "simulate", {"fights": 5000, **stalled(conditions=TIMED)})
        assert work.current_meter().spent < work.MAX_UNITS / 10


def test_a_meter_reports_heavy_work_once_and_stops_past_its_limit():
    reports = []
    meter = work.WorkMeter(3 * work.HEAVY_UNITS, lambda: reports.append(meter.spent))
    for _ in range(3):
        meter.charge(work.HEAVY_UNITS)
    assert reports == [2 * work.HEAVY_UNITS]
    with pytest.raises(work.WorkLimitError):
        meter.charge(1)


def test_odds_are_charged_for_each_search_through_the_given_keys():
    unused = {"c0": {str(n): [1] for n in range(500)}}
    plain = units("odds", state=army("3d6", 2), command=attack("3d6"))
    assert units("odds", state=army("3d6", 2), command=attack("3d6", dice=unused)) > 3 * plain


def test_effects_are_charged_even_when_their_tags_do_not_hold():
    idle = {"trigger": "roll", "when": ["self:prone"], "do": [{"bonus": 1}]}
    rules = {"homebrew": {"conditions": {f"c{n}": {"effects": [idle] * 10} for n in range(40)}}}

    def fight(conditions):
        state = army("shattered-wilds", 2, conditions=conditions)
        return units("simulate", "shattered-wilds", rules=rules, state=state, fights=1, seed="s")

    # Both pay for checking the homebrew, so the difference is what playing with it costs.
    plain = units(
        "simulate", "shattered-wilds", state=army("shattered-wilds", 2), fights=1, seed="s"
    )
    assert fight([f"c{n}" for n in range(40)]) - fight([]) > 10 * plain


def test_effects_that_set_each_other_off_are_refused_long_before_the_limit():
    lash = {"trigger": "damaged", "do": [{"damage": {"vp": 1}, "to": "target"}] * 2}
    rules = {"homebrew": {"feats": {"thorns": {"effects": [lash, lash]}}}}
    pair = [{"id": who, "side": who, "max_vp": 900, "feats": ["thorns"]} for who in "ab"]
    body = {"rules": rules, "state": {"combatants": pair}, "fights": 1000, "seed": "a"}
    with work.metered():
        with pytest.raises(work.WorkLimitError, match="Simulate fewer fights"):
            call(WILDS, "simulate", body)
        assert work.current_meter().spent < work.MAX_UNITS / 10


def test_a_prompt_gives_up_its_chances_within_their_share_of_the_work():
    sharp = {"effects": [{"trigger": "damaged", "do": [{"damage": {"vp": 1}, "to": "target"}]}]}
    ring = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, -1]]
    foes = [
        {"id": f"f{n}", "side": "f", "feats": ["sharp"], "at": at, "reactions": "ask"}
        for n, at in enumerate(ring)
    ]
    body = {
        "rules": {"homebrew": {"feats": {"sharp": sharp}}},
        "state": {"combatants": [{"id": "me", "feats": ["sharp"], "at": [0, 0]}, *foes], "map": {}},
        "commands": [{"type": "hide", "actor": "me", "observers": [foe["id"] for foe in foes]}],
    }
    with work.metered():
        options = call(WILDS, "resolve", body)["prompt"]["options"]
        # The first answer uses up its own share, and the others are then not tried.
        assert work.current_meter().spent < 1.2 * forecasts.MAX_UNITS / len(options)
    assert (options[1]["forecast"]["modifier"], options[1]["forecast"]["chance"]) == (1, None)


def caster_in_a_crowd():
    cells = [[column - row // 2, row] for column in range(150) for row in range(150)]
    cells = random.Random(1).sample(cells, 2200)
    caster = {"id": "mage", "primary": "int", "feats": ["arcane_casting"], "equipment": ["bow"]}
    foes = [{"id": f"f{n}", "side": "f", "at": cells[n]} for n in range(1, 200)]
    ground = {"terrain": {"solid": cells[200:]}}
    return {"combatants": [{**caster, "at": cells[0]}, *foes], "map": ground}


def test_a_casters_options_fit_among_200_combatants_on_a_large_map():
    with work.metered():
        offers = call(WILDS, "options", {"state": caster_in_a_crowd(), "actor": "mage"})["options"]
        assert work.current_meter().spent < work.MAX_UNITS / 4
    reach = {offer["label"]: offer["targets"] for offer in offers}
    # A spell and an arrow both need only sight, and the rocks hide some of the foes.
    assert reach["Rock Smash"] == reach["Strike"]
    assert 0 < len(reach["Rock Smash"]) < 199


def test_the_advice_for_too_much_work_fits_the_route(monkeypatch):
    monkeypatch.setattr(work, "MAX_UNITS", 1000)
    with pytest.raises(work.WorkLimitError, match=r"may do\. Leave out the combatants"):
        call(WILDS, "options", {"state": caster_in_a_crowd(), "actor": "mage"})


def test_names_that_expand_when_normalized_cost_no_more_to_parse_than_other_long_names():
    def parsing(name):
        crowd = [{"id": f"c{n}", "name": name} for n in range(200)]
        text = "strike c1" + " with" * 58
        return units("parse", WILDS, state={"combatants": crowd}, actor="c0", text=text)

    assert parsing("Ann") < parsing("\ufdfa" * 200) < parsing("a " * 99 + "a") < work.MAX_UNITS / 2


def test_parse_is_charged_for_every_name_that_it_tries():
    def parsing(count):
        cursed = [
            {"id": f"c{n}", "conditions": [{"name": f"hex {n} {k}", "custom": True} for k in count]}
            for n in range(100)
        ]
        return units("parse", WILDS, state={"combatants": cursed}, text="add prone to c1")

    assert parsing(range(40)) > 5 * parsing(range(0))


def test_a_near_miss_is_not_looked_for_among_thousands_of_names():
    def message(others):
        cursed = [
            {
                "id": f"c{n}",
                "conditions": [{"name": f"x{n}y{k}", "custom": True} for k in range(49)],
            }
            for n in range(others)
        ]
        last = {"id": "ann", "conditions": [{"name": "Befuddled", "custom": True}]}
        body = {"state": {"combatants": [*cursed, last]}, "text": "conditions ann beffudled"}
        with pytest.raises(InvalidError) as caught:
            call(WILDS, "parse", body)
        return str(caught.value)

    assert "Befuddled" in message(1)
    assert "Befuddled" not in message(30)


def on(trigger, *do, **keys):
    return {"trigger": trigger, "do": list(do), **keys}


def crowd_on_a_map(size, zones=(), **fields):
    everyone = [
        {"id": f"c{n}", "side": "ab"[n % 2], "max_vp": 900, "at": [n % 15, n // 15], **fields}
        for n in range(size)
    ]
    encounter = {"round": 1, "order": [who["id"] for who in everyone], "turn": "c0"}
    return {"combatants": everyone, "encounter": encounter, "map": {"zones": list(zones)}}


FIFTY = [f"n{n}" for n in range(50)]
FIELD = [[30 + column, row] for column in range(14) for row in range(14)]
USE = {"type": "use", "action": "it", "actor": "c0", "target": "c1", "force": True}
SPAWN = {"summon": {"id": "imp", "feats": ["it"]}, "count": 5}
HOSTILE = {
    "auras": (
        {
            "conditions": {name: {} for name in FIFTY},
            "feats": {name: {"aura": {"within": 20, "gives": name}} for name in FIFTY},
        },
        crowd_on_a_map(200, feats=FIFTY[:5]),
    ),
    "areas": ({"actions": {"it": {"area": {"shape": "burst", "size": 20}}}}, crowd_on_a_map(2)),
    "summons": (
        {"feats": {"it": {"effects": [on("turn_start", SPAWN), on("encounter_start", SPAWN)]}}},
        crowd_on_a_map(2, feats=["it"]),
    ),
    "acts": (
        {
            "everyone": {
                "it": {
                    "effects": [on(t, {"act": "strike"}) for t in ("other_turn_end", "targeted")]
                }
            }
        },
        crowd_on_a_map(20),
    ),
    "zones": (
        {"zones": {"it": {}}},
        crowd_on_a_map(20, [{"id": f"z{n}", "kind": "it", "cells": FIELD} for n in range(100)]),
    ),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_hostile_homebrew_runs_into_the_limit_where_a_plain_fight_does_not(name, monkeypatch):
    monkeypatch.setattr(work, "MAX_UNITS", 100_000)
    homebrew, state = HOSTILE[name]
    turns = [{"type": "end_turn"}] * 25
    assert units("resolve", WILDS, state=crowd_on_a_map(20), commands=turns) < work.MAX_UNITS / 2
    commands = [USE] * 25 if "actions" in homebrew else turns
    with pytest.raises(work.WorkLimitError):
        units("resolve", WILDS, state=state, commands=commands, rules={"homebrew": homebrew})


def test_odds_are_charged_for_a_large_handful_before_it_is_tabled(monkeypatch):
    monkeypatch.setattr(work, "MAX_UNITS", 100_000)

    def odds_with(dice):
        lucky = on("result", {"heal": {"vp": 1}}, chance={"dice": dice, "at_least": 20})
        rules = {"homebrew": {"actions": {"it": {"effects": [lucky]}}}}
        return units("odds", WILDS, state=crowd_on_a_map(2), command=USE, rules=rules)

    assert odds_with("10d20") == odds_with("10d20") > 10 * odds_with("1d20")
    with pytest.raises(work.WorkLimitError):
        odds_with("100d20")
