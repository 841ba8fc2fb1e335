"""Paths, options, reports and exit statuses."""

import os
import re
import socket
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from rulekeeper_bridge import transport
from tests.client.stand_in import answers, honest, stand_in
from tests.runner.conftest import SAMPLE, one_step, scenarios, write
from tests.servers import RULEKEEPER, free_port, running_server

ALL_PASS = (0, "8 passed, 0 failed\n", "")
BROKEN = SAMPLE.replace("total: 18", "total: 19").replace("41/144", "1/2")
THREE_D6 = """\
system: 3d6
scenarios:
  - name: at the target
    steps: [{check: {target: 9, dice: [3, 3, 3]}, expect: {outcome: {score: 0}}}]
"""


def test_a_folder_is_searched_at_any_depth_and_each_file_runs_once(run):
    write("suite/deep/A.YML", SAMPLE)
    write("elsewhere/b.yaml", THREE_D6)
    Path("suite/linked").symlink_to("../elsewhere")
    Path("suite/deep/loop").symlink_to("..")
    for passed_over in ("notes.txt", ".hidden/c.yaml", "._A.yml", "scenario.schema.json"):
        write(f"suite/{passed_over}", "{")
    assert run("suite", "suite/deep/A.YML", "elsewhere") == (0, "9 passed, 0 failed\n", "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.yaml"], "missing.yaml:1: Cannot read it"),
        (["empty"], "empty: No scenario found"),
        (["sample.yaml", "-k", "dragon"], "No scenario found: no name holds 'dragon'."),
        (["sample.yaml", "--rules", "missing.yaml"], "missing.yaml:1: Cannot read it"),
        (["sample.yaml", "--fail-under", "101"], "expected 0 to 100"),
        (["sample.yaml", "--fail-under", "nan"], "expected 0 to 100"),
        (["sample.yaml", "--junit", "empty"], "empty: Cannot write it"),
        (["--junit", "sample.yaml", "sample.yaml"], "expected the XML file to write"),
        (["sample.yaml", "--url", "localhost:8000"], "--url: The address must look like"),
        (["sample.yaml", "--url", ""], "--url: The address must look like"),
        ([], "PATH"),
    ],
)
def test_a_usage_error_exits_with_2(run, arguments, cause):
    Path("empty").mkdir()
    status, _, err = run(*arguments)
    assert status == 2
    assert cause in err
    assert Path("sample.yaml").read_text("utf-8") == SAMPLE


def test_a_bad_path_does_not_stop_the_others_and_outranks_a_failure(run):
    Path("empty").mkdir()
    status, out, _ = run("empty", write("bad.yaml", "{"), write("s.yaml", BROKEN))
    assert (status, out.splitlines()[-1]) == (2, "6 passed, 2 failed, 2 errors")


def test_keywords_choose_by_name_in_any_case(run):
    assert run("sample.yaml", "-v", "-k", "NEEDS 2", "-k", "2026").out.splitlines() == [
        "PASS sample.yaml:18: a Strike needs 2 AP",
        "PASS sample.yaml:28: Trip leaves its target Prone [2026-02]",
        "2 passed, 0 failed",
    ]


def test_each_step_starts_where_the_last_left_off_and_each_scenario_afresh(run):
    steps = """
          steps:
          - {do: {type: damage, target: brute, amount: 1}, expect: {combatants: {brute: {vp: 5}}}}
          - {do: {type: end_encounter}, expect: {refused: not_allowed}}
          - odds: {type: strike, actor: wren, target: brute}
          - simulate: {fights: 2}
          - {do: {type: damage, target: brute, amount: 1}, expect: {combatants: {brute: {vp: 4}}}}
    """
    assert run(scenarios(f"        - name: a{steps}    - name: b{steps}")).status == 0


def test_rolls_that_are_not_given_follow_the_seed(run):
    def dice(seed):
        step = f"{{check: {{seed: {seed}}}}}"
        file = scenarios(
            f"- name: a\n  steps: [{step}, {step}, {{check: {{}}, expect: {{dice: 0}}}}]"
        )
        return re.findall(r"\d+ and \d+", run(file).out)

    assert dice("null") == dice("null") == dice("rulekeeper") != dice("other")
    assert len(set(dice("null"))) > 1


COSTLY = "actions: {strike: {ap: 3}}"


@pytest.mark.parametrize("rules", [COSTLY, f"shattered-wilds: {{{COSTLY}}}\n3d6: {{}}"])
def test_house_rules_lie_over_every_scenario(run, rules):
    write("s.yaml", SAMPLE + "rules: {actions: {strike: {ap: 2}}}")
    status, out, _ = run("s.yaml", "--rules", write("house.yaml", rules))
    assert status == 1
    assert "s.yaml:17: combatants.wren.ap: expected 2, got 1" in out


def test_layers_of_house_rules_merge_key_by_key(run):
    file = scenarios("""
        - name: it
          rules: {actions: {Trip: {ap: 1}}}
          steps:
          - {do: {type: strike, actor: wren, target: brute}, expect: {combatants: {wren: {ap: 1}}}}
          - {do: {type: trip, actor: wren, target: brute}, expect: {combatants: {wren: {ap: 0}}}}
        rules: {actions: {trip: {ap: 4}}}
    """)
    assert run(file, "--rules", write("house.yaml", COSTLY)).status == 0


def test_an_edition_in_the_house_rules_replaces_the_scenarios_own(run):
    write("suite/s.yaml", SAMPLE)
    rules = write("suite/house.yaml", "edition: 2026-02")
    out = run("suite", "--rules", rules, "-k", "Trip", "-v").out
    assert out.endswith("Prone [2026-02]\n1 passed, 0 failed\n")


def test_a_fault_of_the_house_rules_is_reported_once_at_its_line(run):
    rules = write("house.yaml", "\neditoin: 2026-02")
    status, _, err = run("sample.yaml", write("s.yaml", SAMPLE), "--rules", rules)
    assert status == 2
    assert err.count("house.yaml:2: editoin: Unknown field 'editoin'; did you mean") == 1


TYPO = "actions: {strke: {ap: 3}}"
UNKNOWN_ACTION = "actions.strke: Unknown action 'strke'; did you mean 'strike'?\n"


def test_a_name_that_the_game_does_not_know_is_one_error_and_no_failure(run, app):
    arguments = "sample.yaml", write("s.yaml", SAMPLE), "--rules", write("house.yaml", f"\n{TYPO}")
    told = (2, "0 passed, 0 failed, 1 error\n", f"ERROR house.yaml:2: {UNKNOWN_ACTION}")
    assert run(*arguments) == told
    with stand_in(app) as server:
        assert run(*arguments, "--url", server.url) == told


@pytest.mark.parametrize("options", [[], ["--rules", "house.yaml"]])
def test_a_typo_in_a_files_own_house_rules_is_that_files_error(run, options):
    write("house.yaml", "actions: {trip: {ap: 2}}")
    ran = run(write("s.yaml", f"rules: {{{TYPO}}}\n{SAMPLE}"), "sample.yaml", *options)
    assert ran == (2, "8 passed, 0 failed, 1 error\n", f"ERROR s.yaml:1: rules.{UNKNOWN_ACTION}")


def test_house_rules_may_use_what_the_scenarios_define(run):
    write("s.yaml", SAMPLE + "rules: {homebrew: {conditions: {venom: {}}}}")
    fangs = "{effects: [{trigger: turn_end, do: [{inflict: venom}]}]}"
    rules = write("house.yaml", f"homebrew: {{feats: {{fangs: {fangs}}}}}")
    assert run("s.yaml", "-k", "crit", "--rules", rules).status == 0
    assert run("sample.yaml", "-k", "crit", "--rules", rules).status == 2


def test_house_rules_for_a_game_that_no_file_plays_are_an_error(run):
    arguments = "-k", "crit", "--rules", write("house.yaml", "3d6: {defense_cost: free}")
    status, _, err = run("sample.yaml", *arguments)
    assert status == 2
    assert "house.yaml:1: These house rules would change nothing: they are for 3d6" in err
    assert run("sample.yaml", write("s.yaml", THREE_D6), *arguments).status == 0


def test_the_junit_report(run):
    files = write("s.yaml", BROKEN), write("bad.yaml", "{")
    run(*files, "--junit", "out/report.xml", "--fail-under", "100")
    root = ElementTree.parse("out/report.xml").getroot()
    assert [root.get(key) for key in ("tests", "failures", "errors")] == ["11", "4", "1"]
    assert [suite.get("name") for suite in root] == ["s.yaml", "bad.yaml", "coverage"]
    case = root.find("testsuite/testcase")
    assert (case.get("file"), case.get("line")) == ("s.yaml", "8")
    assert case.find("failure").get("message") == "s.yaml:16: outcome.total: expected 19, got 18"
    assert "Brute takes 2 VP" in case.find("failure").text


def test_a_name_stays_text_and_a_repeated_one_stays_apart(run):
    scenario = r'- {name: "<b>&\e[2J\nPASS ]]>", steps: []}' + "\n"
    out = run(scenarios(scenario * 2), "--junit", "report.xml").out
    shown = r"<b>&\x1b[2J\nPASS ]]>"
    assert out.startswith(f"FAIL s.yaml:8: {shown}\n")
    names = [case.get("name") for case in ElementTree.parse("report.xml").iter("testcase")]
    assert names == [shown, f"{shown} (2)"]


def test_a_reader_that_leaves_early_changes_neither_status_nor_report(run):
    reading, writing = os.pipe()
    os.close(reading)
    command = [*RULEKEEPER, "test", "sample.yaml", "-v", "--junit", "report.xml"]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")
    assert ElementTree.parse("report.xml").getroot().get("tests") == "8"


def _reached(out):
    return set(re.search(r"Reached:(.*?)Not reached:", out, re.DOTALL)[1].replace(",", "").split())


def test_coverage_is_the_rules_that_events_cite_out_of_the_catalogue(run, client):
    state = {"combatants": [{"id": "wren", "conditions": ["off_guard"]}, {"id": "brute"}]}
    body = {"state": state, "commands": [{"type": "strike", "actor": "brute", "target": "wren"}]}
    reply = client.post("/v1/shattered-wilds/resolve", json=body | {"seed": "rulekeeper"}).json
    events = reply["results"][0]["events"]
    main, also = {e["rule"] for e in events}, {c["rule"] for e in events for c in e["also"]}
    assert also - main
    step = f"{{do: {body['commands'][0]}, expect: {{refused: null}}}}"
    out = run(scenarios(f"- {{name: it, state: {state}, steps: [{step}]}}"), "--coverage").out
    assert _reached(out) == main | also
    catalogue = client.get("/v1/shattered-wilds/rules").json
    reminders = {feat["rule"] for feat in catalogue["feats"] if not feat["applies"]}
    assert "feat.lip_reading" in reminders
    every = {rule["id"] for rule in catalogue["rules"]} - reminders
    assert set(re.findall(r"^    (\S+) \(\w+\): ", out, re.MULTILINE)) == every - main - also
    assert f"shattered-wilds 2025-07: {len(main | also)} of {len(every)} rules" in out


def test_a_refusal_reaches_its_rule(run):
    file = one_step("do: {type: end_encounter}", "{refused: not_allowed}")
    assert _reached(run(file, "--coverage").out) == {"table.one_encounter"}


def test_coverage_names_the_scenarios_that_rest_on_an_assumed_rule(run, client):
    out = run("sample.yaml", write("t.yaml", THREE_D6), "--coverage").out
    rules = client.get("/v1/3d6/rules").json["rules"]
    assumed = {rule["id"] for rule in rules if rule["origin"] == "assumed"} & _reached(out)
    assert assumed
    assert f"assumed rule:\n    t.yaml:3: at the target ({', '.join(sorted(assumed))})\n" in out


def test_fail_under_holds_each_game_and_edition_to_the_figure(run):
    files = "sample.yaml", write("t.yaml", THREE_D6)
    status, out, _ = run(*files, "--fail-under", "0")
    figures = dict(re.findall(r"Coverage of (.+): .+ \(([\d.]+)%\)", out))
    assert status == 0
    assert list(figures) == ["3d6", "shattered-wilds 2025-07", "shattered-wilds 2026-02"]
    least = min(map(float, figures.values()))
    assert run(*files, "--fail-under", least).status == 0
    status, out, _ = run(*files, "--fail-under", round(least + 0.1, 1))
    short = [float(figure) for figure in figures.values()].count(least)
    assert short < len(figures)
    assert (status, out.count("FAIL Coverage"), out.count("Not reached: ")) == (1, short, short)


def test_a_service_gives_the_same_report_as_this_process(run, server_url):
    arguments = write("s.yaml", BROKEN.replace("actor: wren\n", "actor: wern\n")), "--coverage"
    assert run("sample.yaml", "--url", server_url) == run("sample.yaml") == ALL_PASS
    assert run(*arguments, "--url", server_url) == run(*arguments)


def test_the_reference_cases_pass_in_process_and_against_a_service(run, shared, server_url):
    here = run(shared / "cases", "-v", "--coverage")
    assert (here.status, here.err) == (0, "")
    assert here.out.count("PASS ") >= 41
    assert run(shared / "cases", "-v", "--coverage", "--url", server_url) == here


@pytest.mark.slow
def test_the_key_comes_from_the_environment(run, monkeypatch):
    with running_server(env={"RULEKEEPER_API_KEY": "sesame"}) as server:
        status, _, err = run("sample.yaml", "--url", server.url)
        assert status == 2
        assert "unauthorized" in err
        assert "RULEKEEPER_API_KEY" in err
        monkeypatch.setenv("RULEKEEPER_API_KEY", "sesame")
        assert run("sample.yaml", "--url", server.url) == ALL_PASS


def test_it_is_the_service_that_is_judged(run, app):
    def miscounts(request):
        request.answer(200, request.real.data.replace(b'"total":16', b'"total":10'))

    with stand_in(app, honest, honest, miscounts) as server:
        assert "expected 16, got 10" in run("sample.yaml", "-k", "crit", "--url", server.url).out


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ([answers(200)], "unexpected_reply"),
        ([answers(200, {"hello": 1})], "it is not Rulekeeper"),
        ([answers(302, Location="http://[bad")], "a redirect to http://[bad"),
    ],
)
def test_a_broken_service_is_an_error_and_not_a_failed_scenario(run, app, script, cause):
    with stand_in(app, *script) as server:
        status, out, err = run("sample.yaml", "--url", server.url)
    assert (status, out) == (2, "0 passed, 0 failed, 1 error\n")
    assert cause in err


def test_a_service_that_is_down(run, monkeypatch):
    monkeypatch.setattr(transport, "FIRST_PAUSE_SECONDS", 0)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        status, _, err = run("sample.yaml", "--url", f"http://127.0.0.1:{deaf.getsockname()[1]}")
    assert status == 2
    assert err.startswith("ERROR --url: unreachable: Cannot reach http://127.0.0.1:")


def test_a_service_on_this_computer_is_not_asked_through_a_proxy(run, app, monkeypatch):
    with stand_in(app) as server, stand_in(app) as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        assert run("sample.yaml", "-k", "crit", "--url", server.url).status == 0
    assert proxy.seen == []


def test_a_missing_ca_bundle_is_one_error(run, monkeypatch):
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", "gone.pem")
    status, out, err = run("sample.yaml", "--url", f"https://127.0.0.1:{free_port()}")
    assert (status, out) == (2, "0 passed, 0 failed, 1 error\n")
    assert err.startswith("ERROR --url: cannot_send: ")


def test_a_crash_in_the_service_costs_one_scenario(run, app):
    crash = answers(500, {"code": "internal_error", "detail": "Oops."})
    with stand_in(app, honest, crash) as server:
        status, out, err = run("sample.yaml", "--url", server.url)
    assert (status, out) == (2, "7 passed, 0 failed, 1 error\n")
    assert "internal_error" in err
