"""The summoned differ from fight to fight, so reports give figures only for those in the file."""

import json

import pytest

from tests.tactics.homebrew_examples import example

FEW = ["--fights", 4, "-j", 1, "-q"]


@pytest.fixture
def druid(saved):
    return saved(example("summons", "fern"))


def test_a_simulation_counts_the_call_and_not_the_wolf(cli, druid):
    reply = cli("simulate", druid, *FEW, "--json").json
    # Fern acts first, and has one call a day.
    assert reply["combatants"]["fern"]["actions"]["call_wolf"] == 4
    assert set(reply["combatants"]) == set(reply["downs"]) == {"fern", "bron"}


@pytest.mark.parametrize("command", ["compare", "rank", "tune"])
def test_a_report_names_no_summoned_creature(cli, druid, tmp_path, command):
    rules = tmp_path / "more.json"
    rules.write_text(json.dumps({"homebrew": {"counters": {"calls": {"max": 2}}}}))
    flags = {"compare": ["--against", rules], "tune": ["--turns", 1]}.get(command, [])
    ran = cli(command, druid, *FEW, *flags)
    assert ran.status == 0
    assert "Assumptions" in ran.out
    assert "wolf_1" not in ran.out
