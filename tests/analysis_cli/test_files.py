"""What the three commands make of files and flags, good and bad."""

import pytest

from tests.analysis_cli.fights import NEW, OLD, duel

FIGHT = """\
system: shattered-wilds
state:
  combatants:
    - {id: ann, side: red, stats: {dex: 3}}
    - {id: bob, side: blue}
command: {type: check, actor: ann, stat: dex, dc: 20}
fights: 2
"""
COMMANDS = [["odds"], ["simulate"], ["compare", "--against", NEW]]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + FIGHT.replace("\n", "\r\n\r\n"),
        "---\n" + FIGHT.replace("shattered-wilds", "Shattered Wilds").replace("dex", "DEX"),
        "version: 1\ndescription: A duel.\n" + FIGHT.replace("check", "Check"),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_odds(cli, saved, text):
    assert cli("odds", saved(text), "--json").json["success"]["exact"] == "41/144"


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("dex: 3", "dex: '3'", 4, "state.combatants[0].stats.dex"),
        ("id: bob", "id: ann", 5, "'ann'"),
        ("fights: 2", "figths: 2", 7, "did you mean 'fights'"),
        ("fights: 2", "fights: 0", 7, "fights"),
        ("fights: 2", "version: 2", 7, "upgrade Rulekeeper"),
        ("fights: 2", "scenarios: []", 7, "rulekeeper test"),
        ("fights: 2", "rules: {shifts: steep}", 7, "rules.shifts"),
        ("fights: 2", "rules: {actions: {strke: {ap: 1}}}", 7, "did you mean 'strike'"),
        ("fights: 2", "commands: [{type: focus, actor: ann}]", 7, "not both"),
        ("side: blue}", "side: blue", 6, "Not YAML"),
        ("shattered-wilds", "shatered-wilds", 1, "did you mean 'shattered-wilds'"),
        (FIGHT, "", 1, "`system`"),
        (FIGHT, "system: 3d6\nstate: {}", 2, "no combatants"),
    ],
)
def test_a_fault_names_its_file_and_line(cli, saved, command, old, new, line, cause):
    path = saved(FIGHT.replace(old, new))
    ran = cli(*command, path)
    assert (ran.status, ran.out) == (2, "")
    assert ran.err.startswith(f"ERROR {path}:{line}: ")
    assert cause in ran.err


@pytest.mark.parametrize(
    ("command", "old", "new", "told"),
    [
        (COMMANDS[0], "actor: ann", "actor: anne", ":6: command.actor: "),
        (COMMANDS[2], "actor: ann", "actor: anne", ":6: command.actor: "),
        (COMMANDS[0], "check, actor: ann, stat: dex, dc: 20", "calm, actor: ann", ":6: Calm is in"),
        (COMMANDS[2], "check, actor: ann, stat: dex, dc: 20", "get_up, actor: ann", ":6: "),
        (COMMANDS[1], ", side: blue", "", ":5: state.combatants[1].side: bob needs a side"),
    ],
)
def test_what_the_rules_refuse_names_its_line(cli, saved, command, old, new, told):
    ran = cli(*command, saved(FIGHT.replace(old, new)))
    assert ran.status == 2
    assert told in ran.err


@pytest.mark.parametrize("text", ["\nshifts: steep", "\nactions: {strke: {ap: 1}}"])
def test_a_fault_of_the_rules_names_the_rules_file(cli, saved, text):
    rules = saved(text)
    ran = cli("compare", saved(FIGHT), "--rules", OLD, "--against", rules)
    assert ran.status == 2
    assert ran.err.startswith(f"ERROR {rules}:2: ")


def test_a_fault_of_the_fights_own_rules_is_not_laid_on_the_rules_file(cli, saved):
    fight = saved(duel(rules={"actions": {"strke": {"ap": 1}}}))
    ran = cli("simulate", fight, "--rules", saved("actions: {trip: {ap: 1}}"))
    assert ran.status == 2
    assert ran.err.startswith(f"ERROR {fight}:1: rules.actions.strke: ")


@pytest.mark.parametrize("command", ["odds --rules", "simulate --rules", "compare --against"])
def test_rules_for_the_other_game_alone_are_refused(cli, saved, command):
    name, flag = command.split()
    rules = saved("3d6: {defense_cost: free}")
    ran = cli(name, saved(FIGHT), flag, rules)
    assert ran.status == 2
    assert ran.err.startswith(f"ERROR {rules}:1: These house rules would change nothing")


def test_a_rules_file_lies_over_the_fights_own_rules(cli, saved):
    path = saved(duel(rules={"edition": "2025-07", "shifts": "flat"}, fights=1, tactic="basic"))
    reply = cli("compare", path, "--against", NEW, "--json", "-j", 1).json
    assert reply["b"]["rules"] == {"edition": "2026-02", "shifts": "flat"}


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        ("simulate --fights 0", "--fights: "),
        ("simulate --max-rounds 5000", "--max-rounds: "),
        ("simulate --jobs 0", "--jobs: "),
        ("simulate --replay 1 --fights 2", "--replay plays one fight"),
        ("odds --actor anne", "--actor: Unknown combatant 'anne'; did you mean 'ann'?"),
        ("odds --action strke", "did you mean 'strike'?"),
        ("odds --rules missing.yaml", "missing.yaml:1: Cannot read it"),
    ],
)
def test_a_bad_flag_is_named(cli, saved, flags, told):
    ran = cli(*flags.split(), saved(FIGHT))
    assert (ran.status, ran.out) == (2, "")
    assert told in ran.err
