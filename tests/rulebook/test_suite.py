"""The scenarios under scenarios/ pass, and leave no rule, key or edition difference out."""

import json
from functools import cache
from pathlib import Path

import pytest

from rulekeeper import GAMES
from rulekeeper.core.errors import RefusedError
from rulekeeper_schemas import operations
from rulekeeper_schemas.files.documents import read_document
from rulekeeper_schemas.operations import wording
from rulekeeper_service.cli import main
from tests.api.test_event_facts import validator

SCENARIOS = Path(__file__).parents[2] / "scenarios"
WILDS = "shattered-wilds"
EDITIONS = operations.describe(WILDS)["editions"]
HOUSE_RULES = [
    (system, row["key"])
    for system in GAMES
    for row in operations.describe(system)["house_rules"]
    if row["key"] != "edition"
]


@cache
def files_of(system):
    return {path.stem: read_document(path).value for path in (SCENARIOS / system).glob("*.yaml")}


def actions_of(edition):
    actions = operations.describe(WILDS, {"edition": edition})["actions"]
    return {action["name"] for action in actions if action["command"]}


@pytest.mark.parametrize("system", GAMES)
def test_every_scenario_passes_with_documented_facts_and_every_rule_is_reached(
    system, capsys, monkeypatch
):
    narrate, events = wording.narrate, []

    def keeping(*arguments):
        told = narrate(*arguments)
        events.extend(told)
        return told

    monkeypatch.setattr(wording, "narrate", keeping)
    status = main(["test", str(SCENARIOS / system), "--fail-under", "100"])
    report = capsys.readouterr().out
    assert status == 0, report
    # An edition that no scenario names would have no coverage to fall short of.
    for edition in operations.describe(system)["editions"]:
        assert f"Coverage of {system} {edition}:" in report
    undocumented = {
        (event["type"], error.message)
        for event in events
        for error in validator(system, event["type"]).iter_errors(event["facts"])
    }
    assert len({event["type"] for event in events}) > 30
    assert undocumented == set()


@pytest.mark.parametrize(("system", "key"), HOUSE_RULES)
@pytest.mark.slow
def test_each_house_rule_is_set_by_a_scenario_that_fails_without_it(system, key, tmp_path, capsys):
    for name, file in files_of(system).items():
        stripped = [
            {**scenario, "rules": {k: v for k, v in scenario["rules"].items() if k != key}}
            for scenario in file["scenarios"]
            if key in scenario.get("rules", {})
        ]
        if stripped:
            (tmp_path / f"{name}.json").write_text(json.dumps({**file, "scenarios": stripped}))
    assert any(tmp_path.iterdir()), f"No scenario sets {key}."
    assert main(["test", str(tmp_path)]) == 1, capsys.readouterr()


@pytest.mark.parametrize("system", GAMES)
def test_some_scenario_gives_each_command_and_expects_each_refusal(system):
    scenarios = [scenario for file in files_of(system).values() for scenario in file["scenarios"]]
    steps = [step for scenario in scenarios for step in scenario["steps"]]
    assert set(GAMES[system].command_handlers) <= {
        step["do"]["type"] for step in steps if "do" in step
    }
    refusals = {"not_your_turn", "blocked_by_condition", "needs_equipment", "cannot_pay"}
    refusals |= {"not_allowed", "stale", *(["out_of_range"] if system == WILDS else [])}
    assert refusals <= {step.get("expect", {}).get("refused") for step in steps}


@pytest.mark.parametrize(
    "path", sorted((SCENARIOS / WILDS).glob("edition-*.yaml")), ids=lambda path: path.stem
)
def test_each_difference_has_a_scenario_for_each_edition(path):
    editions = [scenario["editions"] for scenario in read_document(path).value["scenarios"]]
    assert editions == [[edition] for edition in EDITIONS] * (len(editions) // len(EDITIONS))


@pytest.mark.parametrize(("lacking", "having"), [EDITIONS, EDITIONS[::-1]])
def test_an_action_that_an_edition_lacks_names_the_edition_that_has_it(lacking, having):
    missing = actions_of(having) - actions_of(lacking)
    assert missing
    required = {"demoralize": {"target": "b"}, "aim": {"target": "b"}, "write_history": {"dc": 9}}
    for action in missing:
        request = {
            "rules": {"edition": lacking},
            "state": {"combatants": [{"id": "a"}, {"id": "b"}]},
            "commands": [{"type": action, "actor": "a", **required.get(action, {})}],
        }
        with pytest.raises(RefusedError, match=f"in edition {having}"):
            operations.call(WILDS, "resolve", request)


def test_the_reference_faults_stay_mended(shared):
    assert main(["test", str(shared / "faults")]) == 0
