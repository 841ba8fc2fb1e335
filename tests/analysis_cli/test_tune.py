"""Each fight here has a best setting that follows from the rules, however the tactician weighs."""

import json
import subprocess

import pytest
from ruamel.yaml import YAML

from rulekeeper.simulate import Tally
from rulekeeper_cli.analysis import records
from rulekeeper_cli.analysis.comparison import RateChange
from rulekeeper_cli.analysis.fight_file import load
from rulekeeper_cli.analysis.tactic_settings import Lineup
from rulekeeper_cli.analysis.tuning import Favourite, Result
from tests.analysis_cli.fights import EXAMPLES, THREE_D6, duel
from tests.servers import RULEKEEPER

FEW = ["--fights", 24, "--turns", 1, "-j", 1, "-q"]
FLED = {"max_vp": 4, "vp": 3, "tactic": {"base": "tactician", "flee_below": 100}}
"""It has given up before the first turn."""
TIMID_GIANT = {**FLED, "max_vp": 40, "vp": 39, "stats": {"body": 40, "mind": 40, "soul": 40}}


def test_it_finds_the_one_setting_that_wins_and_its_yaml_can_be_pasted(cli, saved):
    ran = cli("tune", saved(duel(ann=TIMID_GIANT)), *FEW)
    assert "red: Its best is to never flee." in ran.out
    row = next(row for row in ran.rows if row[:2] == ["the", "default"])
    assert (row[2:5], row[-2:]) == (["0.0%", "100.0%", "+100.0"], ["beyond", "noise"])
    assert "blue: The default is as good." in ran.out
    assert "  It wins 100.0%, and 0.0% against their best." in ran.out
    assert "More --turns" in ran.out
    (line,) = (line for line in ran.out.splitlines() if line.startswith("  tactic:"))
    pasted = saved(duel(ann={**TIMID_GIANT, **YAML(typ="safe").load(line)}))
    assert cli("simulate", pasted, "--fights", 4, "--json", "-j", 1, "-q").json["wins"]["red"] == 4


def test_a_setting_that_every_side_needs_dominates_and_simulate_confirms_the_gain(cli, saved):
    path = saved(duel(ann=FLED, bob=FLED))
    found = cli("tune", path, *FEW, "--fights", 60, "--json").json
    (favourite,) = (one for one in found["favourites"] if one["setting"])
    assert (favourite["setting"], favourite["value"]) == ("flee_below", 0)
    assert favourite["dominates"]
    red, blue = found["sides"].values()
    best = duel(
        ann={**FLED, "tactic": red["tactics"]["ann"]},
        bob={**FLED, "tactic": blue["tactics"]["bob"]},
    )
    fresh = ["--first-fight", found["first_fight"], "--fights", 60, "--json", "-j", 1, "-q"]
    rates = cli("simulate", saved(best), *fresh).json["win_rate"]
    for side, own in found["sides"].items():
        assert own["against_best"]["with"] == rates[side]["value"]
        assert (own["against_best"]["without"], own["against_default"]["with"]) == (0, 1)


def test_the_last_test_is_of_fights_that_the_search_did_not_play(cli, saved, monkeypatch):
    searched, tested, play = set(), set(), records.play

    def watched(simulator, batches, what):
        (tested if what.startswith("Test") else searched).update(batches[0].fights)
        return play(simulator, batches, what)

    monkeypatch.setattr(records, "play", watched)
    cli("tune", saved(duel(ann=FLED)), *FEW, "--first-fight", 50)
    assert (min(searched), len(tested), searched & tested) == (50, 24, set())


def test_the_only_attack_that_can_win_dominates(cli, saved):
    """Stun is left to them, but cannot drain so many FP."""
    others = ["focused_strike", "feint", "trip", "shove", "disarm", "grapple", "charge"]
    sheet = {
        "max_fp": 900,
        "equipment": ["rapier"],
        "tactic": {"only": ["strike"], "never": others},
    }
    ran = cli("tune", saved(duel(ann=sheet, bob=sheet)), *FEW, "--max-rounds", 8)
    said = " ".join(ran.out.split())
    assert "Strike is most of every side's attacks: 100.0% for red, 100.0% for blue." in said
    assert "It dominates this fight." in said


def test_a_game_with_one_attack_is_not_said_to_be_dominated_by_it(cli, saved):
    pair = load(THREE_D6).state["combatants"][3:5]
    path = saved({"system": "3d6", "state": {"combatants": pair}})
    found = cli("tune", path, *FEW, "--fights", 4, "--json").json
    assert found["sides"]["party"]["attack_shares"] == {"hit": 1}
    assert "never.hit" not in found["sides"]["party"]["tried"]
    assert [one for one in found["favourites"] if not one["setting"]] == []


def test_it_warns_of_a_fight_that_no_setting_can_change(cli, saved):
    ran = cli("tune", saved(duel(ann={"dead": True})), *FEW)
    assert "Warning: blue wins nearly every fight" in ran.out
    assert "tactic:" not in ran.out


def gain(change, *, beyond_noise):
    return RateChange("wins", "red", 0.4, 0.4 + change, change, 0, 0, 1, beyond_noise)


@pytest.mark.parametrize(
    ("change", "beyond_noise", "other", "is_better", "dominates"),
    [
        (0.2, True, 0, True, True),
        (0.2, False, 0, False, False),
        (0.05, True, 0, True, False),
        (-0.2, True, 0, False, False),
        (0.2, True, -0.05, True, False),
    ],
)
def test_a_verdict_needs_a_gain_beyond_noise(change, beyond_noise, other, is_better, dominates):
    red, blue = gain(change, beyond_noise=beyond_noise), gain(other, beyond_noise=False)
    assert Result({}, {}, red, blue).is_better == is_better
    assert Favourite(None, "stun", {"red": red, "blue": blue}).dominates == dominates


@pytest.mark.parametrize(
    ("own", "settings", "expected"),
    [
        ("basic", {}, {}),
        ({"target": "weakest"}, {"spend": "freely"}, {"target": "weakest", "spend": "freely"}),
        ({"never": ["trip"]}, {"never.stun": "stun"}, {"never": ["trip", "stun"]}),
        ({"never": ["trip"]}, {"never.stun": "stun", "never": None}, {"never": ["stun"]}),
        ({"never": ["stun"]}, {"only": "stun"}, {"never": [], "only": ["stun"]}),
        ({"only": ["stun"]}, {"never.stun": "stun"}, {"never": ["stun"]}),
        ({}, {"only": "stun", "never.stun": "stun"}, {"only": ["stun"]}),
    ],
)
def test_settings_are_laid_over_the_tactic_of_the_file(saved, own, settings, expected):
    lineup = Lineup(load(saved(duel(tactic=own))))
    assert lineup.tactic(lineup.sheets[0], settings) == {"base": "tactician", **expected}


@pytest.mark.parametrize("path", [EXAMPLES / "shattered-wilds-map.yaml", THREE_D6])
@pytest.mark.parametrize("style", ["tactician", "beast", "fodder"])
def test_every_choice_changes_the_tactic_and_is_accepted(path, style):
    fight = load(path)
    everyone = fight.state["combatants"]
    lineup = Lineup(fight.with_combatants([{**who, "tactic": style} for who in everyone]))
    seen = Tally(usage={(everyone[2]["id"], "actions", "dodge"): 1})
    choices = lineup.choices("party", seen)
    assert ("stance" in choices) == ("first.rage" in choices) == (path != THREE_D6)
    for key, values in choices.items():
        for value in values:
            changed = lineup.fight_under({"party": {key: value}}).resolve()["combatants"]
            assert changed[0]["tactic"] != style
            assert changed[-1]["tactic"] == style


def test_two_processes_find_what_one_does(cli, saved):
    arguments = ["tune", saved(duel(ann=FLED)), "--json", *FEW]
    command = [*RULEKEEPER, *map(str, arguments), "-j", "2"]
    assert json.loads(subprocess.check_output(command, timeout=100)) == cli(*arguments).json


@pytest.mark.parametrize(
    ("fight", "flags", "words"),
    [
        (duel(), ["--turns", 0], "1 to 100"),
        (duel(), ["--fights", 0], "--fights: "),
        (duel(), ["--tactic", "basic"], "unrecognized arguments"),
        (duel(bob={"side": "red"}), [], "at least two sides"),
        (duel(bob={"side": None}), [], "Bob needs a side"),
        (duel(tactic={"never": ["stunn"]}), [], "did you mean 'stun'?"),
    ],
)
def test_a_slip_is_named(cli, saved, fight, flags, words):
    ran = cli("tune", saved(fight), *FEW, *flags)
    assert (ran.status, ran.out) == (2, "")
    assert words in ran.err
