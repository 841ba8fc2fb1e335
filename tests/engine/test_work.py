"""The count of work, which bounds a request whatever the machine."""

import pytest

from rulekeeper.core.runtime import work
from rulekeeper_schemas.operations import call
from tests.hosting.battles import army, attack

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
