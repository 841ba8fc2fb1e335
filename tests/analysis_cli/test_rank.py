import json
import subprocess

import pytest

from rulekeeper_cli.analysis.comparison import paired_interval
from tests.analysis_cli.fights import EXAMPLES, THREE_D6, duel
from tests.servers import RULEKEEPER

FIGHTS = 12
FEW = ["--fights", FIGHTS, "--tactic", "basic", "-j", 1, "-q"]
ANN = {"id": "ann", "stats": {"dex": 3}, "equipment": ["rapier", "light_armor"]}
BOB = {"id": "bob", "stats": {"str": 3}, "equipment": ["mace"]}
GIANT = {"id": "giant", "stats": {"body": 60}}


def roster(*combatants, **fields):
    return {"system": "shattered-wilds", "state": {"combatants": list(combatants)}, **fields}


def by_key(rows, key):
    return {row[key]: row for row in rows}


@pytest.fixture
def simulated(cli, saved):
    """The wins of a duel that is written out by hand."""

    def wins(pair, first, fights=FIGHTS):
        path = saved(roster(*({**who, "side": who["id"]} for who in pair)))
        flags = ["--first-fight", first, "--fights", fights, "--json"]
        return cli("simulate", path, *FEW, *flags).json["wins"]

    return wins


def test_a_guard_duels_without_its_ward(cli, saved):
    guard = {**BOB, "tactic": {"protect": "ann"}}
    found = cli("rank", saved(roster(ANN, guard)), "--json", *FEW).json
    assert [list(one["wins"]) for one in found["duels"]] == [["ann", "bob"]]


def test_each_duel_is_the_fight_of_those_two_and_the_best_is_first(cli, saved, simulated):
    sheets = by_key([ANN, BOB, GIANT], "id")
    found = cli("rank", saved(roster(*sheets.values())), "--json", *FEW).json
    assert [list(one["wins"]) for one in found["duels"]] == [
        ["ann", "bob"],
        ["ann", "giant"],
        ["bob", "giant"],
    ]
    for one in found["duels"]:
        assert one["wins"] == simulated([sheets[who] for who in one["wins"]], one["first_fight"])
    best = found["characters"][0]
    assert (best["id"], best["wins"], best["fights"]) == ("giant", 2 * FIGHTS, 2 * FIGHTS)
    assert sum(who["wins"] for who in found["characters"]) == 3 * FIGHTS


def test_nobody_meets_two_foes_with_the_same_dice(cli, saved):
    everyone = [{"id": name} for name in "abcd"]
    duels = cli("rank", saved(roster(*everyone)), "--json", *FEW, "--first-fight", 7).json["duels"]
    for who in "abcd":
        starts = [one["first_fight"] for one in duels if who in one["wins"]]
        fights = {k for start in starts for k in range(start, start + FIGHTS)}
        assert len(fights) == 3 * FIGHTS
        assert min(fights) >= 7


@pytest.mark.parametrize(("owner", "item"), [(0, "rapier"), (0, "light_armor"), (1, "mace")])
def test_an_item_is_weighed_fight_by_fight_against_the_duel_without_it(
    cli, saved, simulated, owner, item
):
    pair, lacking = [ANN, BOB], [ANN, BOB]
    who = pair[owner]["id"]
    lacking[owner] = {**pair[owner], "equipment": list(set(pair[owner]["equipment"]) - {item})}
    found = cli("rank", saved(roster(*pair)), "--json", *FEW).json
    first = found["duels"][0]["first_fight"]
    had, lacked = (
        {k for k in range(first, first + FIGHTS) if simulated(sheets, k, 1)[who]}
        for sheets in (pair, lacking)
    )
    part = by_key(by_key(found["characters"], "id")[who]["parts"], "name")[item]
    expected = (
        *(len(lacked) / FIGHTS, len(had) / FIGHTS, (len(had) - len(lacked)) / FIGHTS),
        *paired_interval(len(lacked), len(had), len(had & lacked), FIGHTS),
    )
    figures = [part[key] for key in ("without", "with", "change", "low", "high")]
    assert figures == pytest.approx(expected, abs=1e-4)


def test_a_feat_that_decides_every_duel_is_beyond_noise(cli, saved):
    doom = {"effects": [{"trigger": "turn_start", "do": [{"damage": {"vp": 99}}]}]}
    cursed = {**GIANT, "feats": ["doom"]}
    fight = roster(cursed, BOB, rules={"homebrew": {"feats": {"doom": doom}}})
    rows = cli("rank", saved(fight), *FEW).rows
    row = next(row for row in rows if row[:1] == ["Doom"])
    assert (row[1:4], row[-2:]) == (["100.0%", "0.0%", "-100.0"], ["beyond", "noise"])


def test_it_says_what_was_never_used_and_what_was_not_tried(cli, saved):
    """`basic` only Strikes and Stuns, and nobody walks without a map."""
    feats = ["rage", "light_feet", "lip_reading", {"name": "arcane_casting", "parameter": "INT"}]
    fight = roster({**ANN, "feats": feats}, BOB, rules={"edition": "2026-02"})
    lines = cli("rank", saved(fight), *FEW).out.splitlines()
    verdicts = {line.split()[0]: line.split("  ")[-1].strip() for line in lines if line}
    assert verdicts["Rage"] == "never used"
    assert verdicts["Light"] == verdicts["Arcane"] == "changed no fight"
    assert "  Not tried, being reminders or part of its stats: Lip Reading." in lines


def test_the_gear_of_3d6_is_tried(cli):
    found = cli("rank", THREE_D6, "--side", "party", "--json", *FEW, "--fights", 4).json
    everyone = by_key(found["characters"], "id")
    assert sorted(everyone) == ["ada", "corin", "nel", "piet"]
    assert [part["name"] for part in everyone["ada"]["parts"]] == ["weapon", "shield", "armor"]
    assert [part["name"] for part in everyone["nel"]["parts"]] == ["weapon", "off_hand", "armor"]
    assert all(part["fights_differing"] for part in everyone["corin"]["parts"])


def test_the_published_characters_duel_off_their_map(cli):
    path = EXAMPLES / "shattered-wilds-map.yaml"
    ran = cli("rank", path, "--side", "party", "--duels-only", *FEW, "--fights", 2)
    assert "The file's map is left out" in ran.out
    assert "There is no map" in ran.out
    assert "Hank Blackhammer" in ran.out
    assert "Without" not in ran.out


@pytest.mark.parametrize(
    ("fields", "flags", "played"),
    [
        ({}, [], "tactician"),
        ({"tactic": "basic"}, [], "basic"),
        ({"tactic": "basic"}, ["--tactic", "tactician"], "tactician"),
    ],
)
def test_the_tactician_plays_unless_told_otherwise(cli, saved, fields, flags, played):
    ran = cli("rank", saved(duel(fights=1, **fields)), "-j", 1, "-q", *flags)
    assert f"1 for each pair, {played} tactic" in ran.out
    assert ("tactician" in ran.out.partition("Assumptions")[2]) == (played == "tactician")


def test_two_processes_give_the_counts_of_one(cli, saved):
    arguments = ["rank", saved(roster(ANN, BOB, GIANT)), "--json", *FEW, "--fights", 30]
    command = [*RULEKEEPER, *map(str, arguments), "-j", "2"]
    assert json.loads(subprocess.check_output(command, timeout=100)) == cli(*arguments).json


def test_a_name_cannot_drive_the_terminal(cli, saved):
    odd = {"id": "x", "name": "A\x1b[2J", "feats": [{"name": "lip_reading", "parameter": "\x1b"}]}
    ran = cli("rank", saved(roster(odd, BOB)), *FEW)
    assert "A\\x1b[2J" in ran.out
    assert "\x1b" not in ran.out


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--side", "redd"], "did you mean 'red'?"),
        (["--side", "red"], "at least two characters"),
        (["--fights", 0], "--fights: "),
        (["--fights", -1], "--fights: "),
        (["--max-rounds", 0], "--max-rounds: "),
    ],
)
def test_a_slip_is_named(cli, saved, flags, words):
    ran = cli("rank", saved(duel()), *FEW, *flags)
    assert (ran.status, ran.out) == (2, "")
    assert words in ran.err


def test_a_sheet_that_cannot_fight_is_named(cli, saved):
    sheet = {"max_stamina": 9, "max_body": 9}
    whole = {**sheet, "stats": dict.fromkeys(("strength", "agility", "constitution"), 10)}
    whole["stats"] |= {"willpower": 10, "initiative": 10, "speed": 2}
    everyone = [{"id": "a", **whole}, {"id": "b", **whole}, {"id": "Cleo", **sheet}]
    ran = cli("rank", saved(roster(*everyone, system="3d6")), *FEW)
    assert (ran.status, ran.out) == (2, "")
    assert "This needs Cleo's initiative" in ran.err
