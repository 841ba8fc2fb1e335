import sys
from xml.etree import ElementTree

import pytest

from tests.analysis_cli.fights import BASIC, THREE_D6, WILDS, duel

FEW = ["--fights", 12, "-j", 1, "-q", *BASIC]


def swept(cli, path, vary, values):
    reply = cli("sweep", path, "--vary", vary, f"--values={values}", "--json", *FEW).json
    return {row["value"]: row["simulate"] for row in reply["values"]}


def shield(points):
    return {"equipment": [{"name": "small_shield", "shield": points}]}


@pytest.mark.parametrize(
    ("vary", "written"),
    [
        (
            "rules.actions.strike.ap",
            lambda n: duel(bob=shield(2), rules={"actions": {"strike": {"ap": n}}}),
        ),
        ("bob.stats.body", lambda n: duel(bob={**shield(2), "stats": {"dex": 3, "body": n}})),
        ("blue.max_vp", lambda n: duel(bob={**shield(2), "max_vp": n})),
        ("bob.equipment.Small Shield.shield", lambda n: duel(bob=shield(n))),
    ],
)
def test_each_row_is_the_fight_written_with_that_value(cli, saved, vary, written):
    rows = swept(cli, saved(duel(bob=shield(2))), vary, "4,1")
    assert list(rows) == [1, 4]
    for value, reply in rows.items():
        assert reply == cli("simulate", saved(written(value)), "--json", *FEW).json
    assert rows[1] != rows[4]


def test_a_list_is_indexed_from_0_and_keeps_its_other_members(cli, saved):
    def armed(bonus):
        attacks = [{"kind": "thrown", "bonus": 1}, {"kind": "heavy_melee", "bonus": bonus}]
        return saved(duel(bob={"equipment": [{"name": "axe", "attacks": attacks}]}))

    rows = swept(cli, armed(0), "bob.equipment.axe.attacks.1.bonus", "0,9")
    assert rows[0] != rows[9] == cli("simulate", armed(9), "--json", *FEW).json
    beyond = cli("sweep", armed(0), "--vary", "bob.equipment.axe.attacks.2.bonus", "--values", 1)
    assert "expected one of '0', '1'" in beyond.err


def test_an_id_may_hold_dots_and_values_may_be_negative(cli, saved):
    rows = swept(cli, saved(duel(ann={"id": "dr. no"})), "dr. no.stats.body", "-1..0,100")
    assert list(rows) == [-1, 0, 100]
    assert rows[100]["wins"]["red"] == 12


def test_the_table_draws_each_interval(cli, saved):
    ran = cli("sweep", saved(duel()), "--vary", "ann.stats.body", "--values", 100, *FEW)
    # Wilson's lower end for 12 of 12 is 12 / (12 + 1.96²), or 30 of the scale's 40 places.
    assert f"75.8% to 100.0%     1.0  |{' ' * 30}{'-' * 10}o|" in ran.out


def test_a_number_that_no_fight_uses_is_warned_of(cli):
    def told(vary):
        return cli("sweep", THREE_D6, "--vary", vary, "--values", "1,5", *FEW).out

    assert "every fight went the same way" in told("ada.skills.swrod")
    assert "every fight went the same way" not in told("ada.skills.sword")


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--vary", "bobb.stats.body"], "did you mean 'bob'?"),
        (["--vary", "bob"], "is not the path of a number"),
        (["--vary", "bob.stats.bodyy"], "did you mean 'body'?"),
        (["--vary", "bob.equipment.smal_shield.shield"], "did you mean 'small_shield'?"),
        (["--vary", "bob.equipment.small_shield.shield", "--values", "0"], "read that as 2"),
        (["--vary", "bob.stats"], "Expected an object"),
        (["--vary", "rules.actions.strike.ap"], "at 5: Expected an integer from 0 to 4"),
        (["--vary", "bob.level", "--values", "1-3"], "such as 0..6"),
        (["--vary", "bob.level", "--values", "0..9999999"], "at most 50 values"),
        (["--vary", "bob.level", "--chart", "chart.doc"], ".svg, .png, .pdf"),
        (["--vary", "bob.level", "--chart", "nowhere/chart.svg"], "no folder nowhere"),
    ],
)
def test_a_slip_is_named_before_any_fight(cli, saved, flags, words):
    ran = cli("sweep", saved(duel(bob=shield(2))), "--values", "4..5", *flags)
    assert (ran.status, ran.out) == (2, "")
    assert words in ran.err
    assert "fights (" not in ran.err


@pytest.mark.slow
def test_the_chart_names_each_side_as_text(cli, saved, tmp_path):
    matplotlib = pytest.importorskip("matplotlib")
    chart, side = tmp_path / "chart.SVG", r"_$\bad$ <b>"
    flags = ["--vary", "bob.stats.body", "--values", "0..2", "--chart", chart, *FEW]
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        assert cli("sweep", saved(duel(ann={"side": side})), *flags).status == 0
    texts = {node.text for node in ElementTree.parse(chart).iterfind(".//{*}text")}
    assert {f"{side}, under the basic tactic", "bob.stats.body"} <= texts


@pytest.mark.parametrize(
    ("flag", "module", "extra"),
    [
        ("--chart=c.svg", "matplotlib.figure", "charts"),
        ("--cluster=127.0.0.1:0", "distributed", "dask"),
    ],
)
def test_a_missing_extra_is_installed_from_the_clone(cli, monkeypatch, flag, module, extra):
    monkeypatch.setitem(sys.modules, module, None)
    ran = cli("sweep", WILDS, "--vary", "osk.level", "--values", "1,2", flag)
    assert ran.status == 2
    assert ran.err.endswith(f'{sys.executable} -m pip install --editable ".[{extra}]"\n')
