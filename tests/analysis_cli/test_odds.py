import pytest

from tests.analysis_cli.fights import CHECK, EXAMPLES, NEW, STRIKE, THREE_D6, WILDS, body_of, duel

# A Strike against Dodge and Shrug Off, whose odds were worked out apart from the engine.
FOUR_DICE = duel(
    ann={"level": 2, "stats": {"str": 4, "int": 5, "fortune": 4}},
    bob={"stats": {"evasiveness": 2, "toughness": 3}},
    command=STRIKE
    | {"extra": "int", "luck": True, "choices": {"bob": {"defense": "dodge", "shrug_off": True}}},
)


def test_plus_3_beats_dc_20_in_41_of_144(cli, saved):
    ran = cli("odds", saved(duel(command=CHECK)))
    assert "Check: Ann (stat dex, dc 20)\n  Success: 28.5% (41/144)\n" in ran.out


def test_the_histogram_gives_each_amount_under_the_rules_file(cli, saved):
    ran = cli("odds", saved(FOUR_DICE), "--rules", NEW)
    assert "edition 2026-02" in ran.out
    assert ["0", "45.7%", "#" * 14, "196469731/429981696"] in ran.rows


def test_json_for_one_command_is_the_reply_of_the_route(cli, saved, client):
    reply = client.post("/v1/shattered-wilds/odds", json=body_of(FOUR_DICE)).json
    assert cli("odds", saved(FOUR_DICE), "--json").json == reply


def test_each_of_several_commands_starts_from_the_same_state(cli, saved):
    listed = cli("odds", saved(duel(commands=[STRIKE] * 3 + [CHECK])), "--json").json["odds"]
    assert listed[0] == listed[2]
    assert listed[3]["reply"]["success"]["exact"] == "41/144"


@pytest.mark.parametrize(
    ("path", "first", "last"),
    [
        (WILDS, "Strike: Wren on Captain", "Strike: Raider 3 on Wren"),
        (THREE_D6, "Hit: Ada on Chief", "Hit: Thug 3 on Ada"),
    ],
)
def test_with_no_command_everyone_attacks_its_first_foe(cli, path, first, last):
    summary = cli("odds", path).out.split("\n\n")[1].splitlines()[1:]
    assert len(summary) == 10
    assert summary[0].startswith(first)
    assert summary[-1].startswith(last)


def test_the_odds_example_has_three_commands(cli):
    listed = cli("odds", EXAMPLES / "shattered-wilds-odds.yaml", "--json").json["odds"]
    assert [one["command"]["type"] for one in listed] == ["strike", "focused_strike", "strike"]


def test_flags_choose_the_actor_the_targets_and_the_action(cli):
    flags = ["--actor", "osk", "--target", "brute", "--target", "sniper"]
    listed = cli("odds", WILDS, *flags, "--action", "Focused Strike", "--json").json["odds"]
    assert [one["command"] for one in listed] == [
        {"type": "focused_strike", "actor": "osk", "target": target}
        for target in ("brute", "sniper")
    ]


def test_someone_who_cannot_attack_is_listed_with_the_reason(cli, saved):
    ran = cli("odds", saved(duel(bob={"ap": 1})))
    assert ran.status == 0
    assert "Strike: Bob on Ann\n  No odds: Strike needs 2 AP; Bob has 1" in ran.out


def test_a_name_cannot_move_the_cursor_or_start_a_line(cli, saved):
    ran = cli("odds", saved(duel(ann={"name": "A\x1b[2J\nB"}, command=CHECK)))
    assert "Check: A\\x1b[2J\\nB" in ran.out


def test_a_misspelt_choice_is_pointed_out(cli, saved):
    ran = cli("odds", saved(duel(command=STRIKE | {"choices": {"bob": {"defence": "dodge"}}})))
    assert "Unused choice, with no effect on these odds: Bob's defence" in ran.out


def test_namesakes_are_told_apart(cli, saved):
    ran = cli("odds", saved(duel(bob={"name": "Ann"}, command=STRIKE)))
    assert "Strike: Ann (ann) on Ann (bob)" in ran.out
