"""Reports under both tactics: when both are played, what leads, and when they disagree."""

import pytest

from rulekeeper.simulate import interval
from rulekeeper_cli.analysis import simulations
from rulekeeper_cli.analysis.tactic_runs import direction
from tests.analysis_cli.fights import BASIC, CHECK, NEW, STRIKE, duel
from tests.analysis_cli.test_compare import MARKDOWN, table_rows

FEW = ["--fights", 3, "-j", 1, "-q"]
COMMANDS = {
    "simulate": [],
    "compare": ["--against", NEW],
    "sweep": ["--vary", "bob.stats.body", "--values", "0,3"],
    "balance": ["--foe", "bob"],
}
WALKOVER = {"stats": {"body": 100}}


@pytest.fixture(params=COMMANDS)
def report(request, cli, saved):
    def run(fight, *flags):
        path = saved({"command": CHECK, **fight})
        ran = cli(request.param, path, *COMMANDS[request.param], *FEW, *flags)
        assert ran.status == 0, ran.err
        return ran

    return run


def test_the_json_is_basics_with_the_tacticians_added(report):
    both = report(duel(), "--json").json
    assert both.pop("tactics_disagree") in (True, False)
    assert both.pop("tactician") == report(duel(), "--json", "--tactic", "tactician").json
    assert both == report(duel(), "--json", *BASIC).json


def test_the_tactician_leads(report):
    text = report(duel()).out
    assert 0 < text.index("under the tactician") < text.index("under the basic tactic")


@pytest.mark.parametrize("tactic", ["basic", {"target": "strongest"}, {}])
def test_a_tactic_in_the_file_is_the_only_one(report, tactic):
    text = report(duel(tactic=tactic)).out
    assert "under the basic tactic" in text
    assert "tactician" not in text


def test_those_who_keep_their_own_tactic_are_named(report):
    assert "Own tactic kept in both runs: Bob." in report(
        duel(bob={"tactic": "basic"})
    ).out.replace("`", "")


def test_if_everyone_names_a_tactic_it_is_played_once(report):
    text = report(duel({"tactic": "basic"}, {"tactic": "basic"})).out
    assert "Everyone names a tactic of its own" in text
    assert "tactician" not in text


def test_a_name_stays_text_in_the_list_of_own_tactics(cli, saved):
    fight = duel(bob={"tactic": "basic", "name": "*b* <i>"}, command=CHECK)
    tokens = MARKDOWN.parse(cli("compare", saved(fight), "--against", NEW, *FEW).out)
    (line,) = (token for token in tokens if token.content.startswith("Own tactic"))
    assert [child.type for child in line.children] == ["text", "code_inline", "text"]


def test_a_replay_tells_the_fight_under_each(cli, saved):
    path = saved(duel())
    both = cli("simulate", path, "--replay", 1, "--json").json
    alone = cli("simulate", path, "--replay", 1, "--json", "--tactic", "tactician").json
    assert (both["tactic"], both["tactician"]) == ("basic", alone)


@pytest.fixture
def feeble_tactician(monkeypatch):
    """In its place is a tactic that keeps all its AP, so it never attacks."""
    load = simulations._load

    def loaded(system, body):
        if body.get("tactic") == "tactician":
            simulation, _ = load(system, {**body, "tactic": {"reserve": {"ap": 4}}})
            return simulation, load(system, body)[1]
        return load(system, body)

    monkeypatch.setattr(simulations, "_load", loaded)
    # A worker keeps its last job loaded.
    monkeypatch.setattr(simulations, "_latest", type(simulations._latest)())


@pytest.mark.usefixtures("feeble_tactician")
@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("simulate", "The win rate of red is 0.0% under the tactician and 100.0% under basic."),
        (
            "sweep --vary ann.stats.body --values=-5,100",
            "the win rate of red stays within noise under the tactician and rises under basic.",
        ),
        (
            "sweep --vary ann.stats.body --values 99,100",
            "At 99, red wins 0.0% under the tactician and 100.0% under basic.",
        ),
        (
            "compare WEAK",
            "moves by 0 points (same in every fight) under the tactician, and by -100.0 points",
        ),
        ("balance --foe bob --win-rate 99", "The number is 1 under the tactician and "),
    ],
)
def test_a_disagreement_is_stated(cli, saved, command, words):
    def fight(body):
        ann = {"stats": {"body": body}, "max_vp": 8}
        bob = {"tactic": "basic", "stats": {"body": 4}, "equipment": ["mace"], "max_vp": 30}
        return saved(duel(ann, bob, command=CHECK, max_rounds=8))

    name, *flags = (fight(-5) if word == "WEAK" else word for word in command.split())
    arguments = [name, fight(100), *flags, "--fights", 10, "-j", 1]
    text = cli(*arguments).out
    assert "The tactics disagree." in text
    assert words in text
    assert cli(*arguments, "--json").json["tactics_disagree"] is True


def test_a_walkover_is_no_disagreement(cli, saved):
    ran = cli("simulate", saved(duel(ann=WALKOVER)), "--fights", 10, "-j", 1)
    assert "The tactician and basic do not disagree beyond noise." in ran.out


def rate(wins, fights):
    low, high = interval(wins, fights)
    return {"value": wins / fights, "low": low, "high": high}


def test_rates_differ_as_by_the_z_test():
    """Around a half, with 1,000 fights each, 1.96 standard errors are 44 wins."""
    found = [direction(rate(480, 1000), rate(480 + more, 1000)) for more in (-46, -42, 0, 42, 46)]
    assert found == [-1, 0, 0, 0, 1]


def test_compare_adds_up_each_sides_actions(cli, saved):
    """Of 4 AP in one round, a Strike takes 2 under A and 1 under B. Nobody falls or reacts."""
    tough = {"max_vp": 1000, "max_fp": 1000, "reactions": "never"}
    fight = duel(tough, tough, command=CHECK, max_rounds=1, reactions="as_set", tactic="basic")
    ann = fight["state"]["combatants"][0]
    fight["state"]["combatants"].append({**ann, "id": "cy", "name": "Cy"})
    arguments = ["compare", saved(fight), "--against", saved("actions: {strike: {ap: 1}}"), *FEW]
    assert cli(*arguments, "--json").json["action_use"] == [
        {"side": "red", "action": "strike", "a": 4, "b": 8, "change": 4},
        {"side": "blue", "action": "strike", "a": 2, "b": 4, "change": 2},
    ]
    assert ["red", "strike", "4.00", "8.00", "+4.00"] in table_rows(cli(*arguments).out)


@pytest.mark.parametrize(("reactions", "moved"), [("auto", True), ("as_set", False)])
def test_the_odds_have_the_reactions_of_the_fights(cli, saved, reactions, moved):
    """A better Dodge changes a Strike's odds only if Bob, who is on `never`, is made to react."""
    fight = duel(command=STRIKE, reactions=reactions, tactic="basic")
    rules = saved("actions: {dodge: {bonus: 9}}")
    found = cli("compare", saved(fight), "--against", rules, "--json", *FEW).json
    assert bool(found["odds_moved"]) is moved


def test_the_odds_have_the_tactic_of_the_fights(cli, saved):
    """Under B a Dodge is free and sure, so the odds move under any tactic."""
    rules = saved("actions: {dodge: {bonus: 50, ap: 0}}")
    found = cli("compare", saved(duel(command=STRIKE)), "--against", rules, "--json", *FEW).json
    for tactic, compared in (("basic", found), ("tactician", found["tactician"])):
        alone = duel(bob={"reactions": "auto", "tactic": tactic}, command=STRIKE)
        success = next(row for row in compared["odds_moved"] if row["kind"] == "success")
        assert success["a"] == cli("odds", saved(alone), "--json").json["success"]
