import pytest

from rulekeeper_cli.analysis.balance import Reinforcements, bracket
from rulekeeper_cli.analysis.fight_file import load
from tests.analysis_cli.fights import duel

FEW = ["--fights", 12, "-j", 1, "-q"]
KNIGHT = {"id": "ann", "side": "red", "template": "knight"}


def fight_of(*combatants, **state):
    return {"system": "shattered-wilds", "state": {"combatants": list(combatants), **state}}


@pytest.mark.parametrize("fewest", [0, 1])
def test_the_search_finds_where_the_rate_passes_the_wanted_one(fewest):
    for last_above in range(fewest, 30):
        found = bracket(lambda n, last=last_above: n <= last, 0.5, fewest, 30)
        assert found == [last_above, last_above + 1]
    assert bracket(lambda n: 0, 0.5, fewest, 30) == [fewest]
    assert bracket(lambda n: 1, 0.5, fewest, 30) == [30]


def test_each_row_is_the_fight_with_that_many_written_out(cli, saved):
    found = cli("balance", saved(fight_of(KNIGHT)), "--foe", "Bandit", "--json", *FEW).json
    fewer, more = found["counts"]
    assert more["count"] == fewer["count"] + 1
    assert fewer["basic"]["wins"]["red"] > 6 >= more["basic"]["wins"]["red"]
    nearest = min(found["counts"], key=lambda row: abs(row["basic"]["wins"]["red"] - 6))
    assert (found["count"], found["reached"]) == (nearest["count"], True)
    bandits = [
        {"id": f"bandit-{n + 1}", "side": "against red", "template": "bandit"}
        for n in range(more["count"])
    ]
    for tactic in ("basic", "tactician"):
        path = saved(fight_of(KNIGHT, *bandits))
        assert more[tactic] == cli("simulate", path, "--tactic", tactic, "--json", *FEW).json


def test_it_says_when_even_one_is_too_many(cli, saved):
    ran = cli("balance", saved(duel(bob={"stats": {"body": 100}})), "--foe", "bob", *FEW)
    assert "No number gives 50%. With 1 x Bob, red wins 0.0%" in ran.out


def test_on_a_map_the_copies_stand_round_the_first(saved):
    rat = {"id": "rat", "side": "blue", "template": "giant_rat", "at": [5, 5]}
    path = saved(fight_of({**KNIGHT, "at": [4, 5]}, rat, map={"grid": "hex"}))
    everyone = Reinforcements(load(path), "rat", None).fight_with(6).resolve()["combatants"]
    neighbours = {(4, 5), (6, 5), (5, 4), (5, 6), (6, 4), (4, 6)}
    assert sorted(tuple(who["at"]) for who in everyone) == sorted({(5, 5), *neighbours})


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--foe", "gobblin"], "did you mean 'goblin'?"),
        (["--foe", "bob", "--side", "blue"], "other than its own"),
        (["--foe", "bob", "--side", "redd"], "did you mean 'red'?"),
        (["--foe", "bob", "--win-rate", "0.7"], "a percentage from 1 to 99"),
    ],
)
def test_a_slip_is_named(cli, saved, flags, words):
    ran = cli("balance", saved(duel()), *flags)
    assert (ran.status, ran.out) == (2, "")
    assert words in ran.err
