"""A crash or a full disk is an error, with status 2, and never looks like a failed scenario."""

import subprocess
from pathlib import Path

import pytest

from rulekeeper_cli.scenarios import suite
from rulekeeper_schemas import operations
from rulekeeper_service.cli import main
from tests.runner.conftest import scenarios
from tests.servers import RULEKEEPER

FIGHT = str(Path(__file__).resolve().parents[2] / "examples" / "shattered-wilds-odds.yaml")
TWO = """
    - name: first
      seed: crash
      steps: [{check: {dice: [5, 6], dc: 10}, expect: {refused: null}}]
    - name: second
      steps: [{check: {dice: [5, 6], dc: 10}, expect: {refused: null}}]
"""


def test_a_scenario_that_crashes_is_reported_and_the_next_one_runs(run, monkeypatch):
    call = operations.call

    def crashing(system, operation, body):
        return {}["rule"] if body["seed"] == "crash" else call(system, operation, body)

    monkeypatch.setattr(operations, "call", crashing)
    status, out, err = run(scenarios(TWO), "--junit", "report.xml")
    assert (status, out) == (2, "1 passed, 0 failed, 1 error\n")
    assert err.startswith("ERROR s.yaml:8: first: Rulekeeper crashed with KeyError: 'rule'")
    assert 'errors="1"' in Path("report.xml").read_text()


def test_a_file_that_crashes_the_loader_is_reported_and_the_next_one_runs(run, monkeypatch):
    load = suite.load_cases
    monkeypatch.setattr(
        suite, "load_cases", lambda file, rules: load(file, rules) if file.stem == "s" else 1 / 0
    )
    status, out, err = run("sample.yaml", scenarios(TWO))
    assert (status, out) == (2, "2 passed, 0 failed, 1 error\n")
    assert err.startswith("ERROR sample.yaml: Rulekeeper crashed with ZeroDivisionError")


def test_a_crash_in_any_other_command_exits_with_2(monkeypatch, capsys):
    monkeypatch.setattr(operations, "call", lambda *_: 1 / 0)
    assert main(["odds", FIGHT]) == 2
    assert "ZeroDivisionError" in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.usefixtures("run")
@pytest.mark.parametrize(
    "command",
    [["test", "-v", "sample.yaml", "--junit", "report.xml"], ["odds", FIGHT], ["scenario-schema"]],
    ids=lambda command: command[0],
)
def test_a_full_disk_is_named(command):
    with open("/dev/full", "w") as full:
        ended = subprocess.run([*RULEKEEPER, *command], stdout=full, stderr=subprocess.PIPE)
    assert ended.returncode == 2
    assert ended.stderr == b"ERROR Cannot write the output: No space left on device.\n"
    if "--junit" in command:
        assert 'tests="9" failures="0" errors="1"' in Path("report.xml").read_text()
