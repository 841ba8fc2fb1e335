import random
from fractions import Fraction

import pytest
from markdown_it import MarkdownIt

from rulekeeper_cli.analysis.comparison import paired_interval
from tests.analysis_cli.fights import BASIC, CHECK, NEW, OLD, STRIKE, THREE_D6, WILDS, duel

MARKDOWN = MarkdownIt("commonmark").enable("table")
FLAGS = [*BASIC, "-j", 1]


def table_rows(text):
    rows, inside = [], False
    for token in MARKDOWN.parse(text):
        if token.type in ("tr_open", "tr_close"):
            inside = token.type == "tr_open"
            rows += [[]] * inside
        elif inside and token.type == "inline":
            rows[-1].append("".join(child.content for child in token.children))
    return rows


@pytest.mark.slow
def test_the_example_shows_what_the_new_edition_changes(cli):
    ran = cli("compare", WILDS, "--rules", OLD, "--against", NEW, "--fights", 20, *FLAGS)
    rows = table_rows(ran.out)
    by_figure = {tuple(row[:2]): row for row in rows}
    assert [row[0] for row in rows[1:3]] == ["party wins", "raiders wins"]
    # Stun's Shifts came off FP, and now come off VP.
    assert by_figure["Stun", "Mean VP to the target"][3] == "0.000"
    assert by_figure["Stun", "Mean FP to the target"][4] == "0.000"
    # Shifts widen, so the same blow deals less; and a passive Focus holds on a tie.
    assert by_figure["Strike", "Mean VP to the target"][5].startswith("-")
    assert by_figure["Focus", "Success"][5].startswith("+")
    assert "edition 2026-02, not 2025-07" in by_figure["Calm", "A"][2]


@pytest.mark.slow
def test_the_same_rules_change_nothing(cli):
    rules = OLD.with_name("3d6-free-defense.yaml")
    ran = cli("compare", THREE_D6, "--rules", rules, "--against", rules, "--fights", 20, *FLAGS)
    assert "The odds moved for 0 of " in ran.out
    assert {row[-1] for row in table_rows(ran.out)} == {"Verdict", "same in every fight"}


def test_odds_move_by_the_exact_amount(cli, saved):
    """Focus at +3: against DC 20 it is 41/144, and against DC 2 only two 1s fail."""
    fight = duel(
        ann={"stats": {"discipline": 3}}, commands=[{"type": "focus", "actor": "ann"}, CHECK]
    )
    easier = saved({"actions": {"focus": {"dc": 2}}})
    reply = cli("compare", saved(fight), "--against", easier, "--fights", 2, "--json").json
    (move,) = reply["odds_moved"]
    assert (move["a"]["exact"], move["b"]["exact"]) == ("41/144", "143/144")
    assert Fraction(move["change"]["exact"]) == Fraction(102, 144)
    assert reply["commands_compared"] == 2


def test_each_half_is_what_simulate_gives_and_changed_fights_are_counted(cli, saved):
    path, flags = saved(duel(command=CHECK, fights=30)), ["--json", "--seed", "s", *FLAGS]
    reply = cli("compare", path, "--rules", OLD, "--against", NEW, *flags).json
    assert reply["b"]["simulate"] == cli("simulate", path, "--rules", NEW, *flags).json

    def red_won(rules, k):
        one = cli("simulate", path, "--rules", rules, "--first-fight", k, "--fights", 1, *flags)
        return one.json["wins"]["red"]

    changed = sum(red_won(OLD, k) != red_won(NEW, k) for k in range(30))
    assert reply["rates"][0]["fights_changed"] == changed > 0


def test_a_rule_that_decides_the_fight_is_beyond_noise(cli, saved):
    """Two suits of armour make Bob all but untouchable, unless only the better one counts."""
    suits = [{"name": f"plate {n}", "armor": 30} for n in (1, 2)]
    ann = {"stats": {"str": 36}}
    bob = {"stats": {"str": 3}, "equipment": suits}
    against = saved("armor_stacks: false")
    ran = cli(
        "compare", saved(duel(ann, bob, command=STRIKE, fights=60)), "--against", against, *FLAGS
    )
    red = table_rows(ran.out)[1]
    assert (red[0], red[3][0], red[5]) == ("red wins", "+", "beyond noise")


def test_a_change_that_keeps_the_mean_is_still_shown(cli, saved):
    def rules(rows):
        return saved({"damage_tables": {"impact": {"by": "face", "rows": rows}}})

    guard = {"max_stamina": 20, "max_body": 9, "stats": {"initiative": 9, "speed": 1}}
    guard["stats"] |= {"agility": 9, "strength": 4, "willpower": 9, "constitution": 9}
    fight = {
        "system": "3d6",
        "state": {"combatants": [{"id": side, "side": side, **guard} for side in "ab"]},
        "command": {"type": "damage", "target": "a", "damage_class": 1, "damage_type": "impact"},
    }
    flat, swingy = rules([[2, 0]] * 6), rules([[1, 0]] * 3 + [[3, 0]] * 3)
    ran = cli("compare", saved(fight), "--rules", flat, "--against", swingy, "--fights", 1, *FLAGS)
    figures = {row[1]: row[3:5] for row in table_rows(ran.out)}
    assert figures["Exactly 2 Stamina to the target"] == ["100.0%", "0.0%"]


@pytest.mark.parametrize(
    "name", ["<b>x</b> [a](b) **c** @team #1", "a | b", "`", "``x` |", "</details>", " x "]
)
def test_names_stay_text(cli, saved, name):
    fight = duel(ann={"name": name, "side": name}, command=STRIKE, seed=name, fights=2)
    text = cli("compare", saved(fight), "--rules", OLD, "--against", NEW).out
    children = [child for token in MARKDOWN.parse(text) for child in token.children or ()]
    spans = [child.content for child in children if child.type == "code_inline"]
    assert spans.count(name) >= 4
    assert not {child.type for child in children} & {"html_inline", "link_open", "em_open"}
    assert table_rows(text)[1][0] == f"{name} wins"


def test_a_line_break_or_an_escaped_pipe_stays_in_its_cell(cli, saved):
    fight = duel(ann={"side": "a\n# b\\|c"}, command=CHECK, fights=2)
    row = table_rows(cli("compare", saved(fight), "--against", NEW).out)[1]
    assert row[0] == "a\\n# b\\\\x7cc wins"
    assert row[1].endswith("%")


@pytest.mark.parametrize(
    "weights", [(60, 5, 5, 30), (25, 25, 25, 25), (50, 2, 12, 36), (2, 1, 4, 93), (40, 0, 30, 30)]
)
def test_the_interval_holds_the_true_change_about_95_times_in_100(weights):
    dice, fights, trials = random.Random(1), 300, 1000
    truth = (weights[2] - weights[1]) / 100
    held = 0
    for _ in range(trials):
        drawn = dice.choices(("both", "a", "b", "neither"), weights, k=fights)
        both, a, b = map(drawn.count, ("both", "a", "b"))
        low, high = paired_interval(both + a, both + b, both, fights)
        held += low <= truth <= high
    assert 0.93 <= held / trials <= 0.98


@pytest.mark.parametrize("fights", [1, 2, 7, 1000])
def test_fights_that_all_end_alike_are_never_beyond_noise(fights):
    for wins in range(fights + 1):
        low, high = paired_interval(wins, wins, wins, fights)
        assert low <= 0 <= high
