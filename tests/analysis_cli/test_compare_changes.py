"""`compare` on two states, on costs, and on a rule that nothing exercises."""

import pytest

from rulekeeper_schemas.files.documents import read_document
from tests.analysis_cli.fights import BASIC, CHECK, NEW, STRIKE, THREE_D6, duel
from tests.analysis_cli.test_compare import table_rows

FEW = ["--fights", 6, "-j", 1, "-q", *BASIC]
CHARGE = {"moves": {"Charge": {"to_hit": 5, "damage_class": 5}}}
HIT = {"type": "hit", "actor": "ada", "target": "chief"}


def test_two_states_play_the_first_files_fights(cli, saved):
    ogre = {"id": "ogre", "side": "green", "template": "ogre"}
    a, b = duel(seed="a", first_fight=3), duel(bob={"stats": {"body": 100}}, seed="b")
    b["state"]["combatants"].append(ogre)
    reply = cli("compare", saved(a), saved(b), "--rules", NEW, "--json", *FEW).json
    alone = cli(
        "simulate", saved(b), "--rules", NEW, "--seed", "a", "--first-fight", 3, "--json", *FEW
    )
    assert reply["b"]["simulate"] == alone.json
    rates = {(rate["kind"], rate["who"]): rate for rate in reply["rates"]}
    assert rates["wins", "blue"]["b"] == 1
    assert ("wins", "green") in rates
    assert ("downs", "ogre") not in rates
    assert reply["unexercised"] == []


def test_a_command_on_someone_whom_the_second_state_lacks_is_not_compared(cli, saved):
    ran = cli("compare", saved(duel(command=STRIKE)), saved(duel(bob={"id": "cy"})), *FEW)
    assert ["Strike", "B"] in [row[:2] for row in table_rows(ran.out)]


@pytest.mark.parametrize(
    ("second", "words"), [([], "Give a second fight file"), ([THREE_D6], "of 3d6.")]
)
def test_it_needs_two_things_of_one_game(cli, saved, second, words):
    ran = cli("compare", saved(duel()), *second)
    assert (ran.status, words in ran.err) == (2, True)


def test_a_changed_cost_is_listed_once(cli, saved):
    rules = saved({"actions": {"strike": {"ap": 1}, "dodge": {"ap": 0}}})
    rows = table_rows(cli("compare", saved(duel(command=STRIKE)), "--against", rules, *FEW).out)
    assert [row for row in rows if len(row) == 4][1:] == [
        ["strike", "Everyone", "2 AP", "1 AP"],
        ["dodge", "Everyone", "1 AP", "Free"],
    ]


def test_a_cost_that_follows_from_the_combatant_is_listed(cli, saved):
    """A Hit costs a quarter of the weapon's required Strength, here rounded the other way."""
    fight = saved({**read_document(THREE_D6).value, "command": HIT})
    reply = cli("compare", fight, "--against", saved("rounding: up"), "--json", *FEW).json
    (cost,) = reply["costs"]
    assert (cost["command"], cost["a"]["stamina"], cost["b"]["stamina"]) == (HIT, 2, 3)


@pytest.mark.parametrize("others", [{}, {"defense_cost": "free", "success_at": 0}])
@pytest.mark.slow
def test_a_rule_that_nothing_exercises_is_warned_of(cli, saved, others):
    def compared(command, *flags):
        fight = saved({**read_document(THREE_D6).value, "command": command})
        return cli("compare", fight, "--against", saved(CHARGE | others), *FEW, *flags)

    assert "**Not exercised:** `moves.charge`. " in compared(HIT).out
    assert compared({**HIT, "moves": {"charge": 1}}, "--json").json["unexercised"] == []


def test_homebrew_that_nobody_has_is_warned_of(cli, saved):
    feats = {
        name: {"effects": [{"trigger": "roll", "do": [{"bonus": 3}]}]} for name in ("keen", "idle")
    }
    a = saved(duel(command=CHECK))
    b = saved(duel(ann={"feats": ["keen"]}, rules={"homebrew": {"feats": feats}}))
    assert cli("compare", a, b, "--json", *FEW).json["unexercised"] == ["homebrew.feats.idle"]
