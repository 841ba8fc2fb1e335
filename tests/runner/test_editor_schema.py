import json
import re
from pathlib import Path

import jsonschema
import jsonschema_rs
import pytest
import yaml

from rulekeeper_schemas.files.documents import read_document
from rulekeeper_schemas.files.editor_schema import editor_schema
from rulekeeper_service import cli
from tests.runner.conftest import SAMPLE, write

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="module")
def validator():
    return jsonschema_rs.Draft7Validator(editor_schema())


def test_the_committed_schema_is_the_one_that_the_command_prints(capsys):
    assert cli.main(["scenario-schema"]) == 0
    printed = capsys.readouterr().out
    assert json.loads(printed) == editor_schema()
    is_current = (ROOT / "schemas" / "scenario.schema.json").read_text("utf-8") == printed
    assert is_current, "Run: rulekeeper scenario-schema > schemas/scenario.schema.json"


def test_it_is_a_draft_7_schema():
    assert jsonschema_rs.meta.is_valid(editor_schema())
    assert jsonschema.validators.validator_for(editor_schema()) is jsonschema.Draft7Validator


def test_it_takes_the_sample_with_a_pointer_to_itself(validator):
    validator.validate({"$schema": "scenario.schema.json", **yaml.safe_load(SAMPLE)})


def test_it_takes_the_reference_cases(validator, shared):
    files = list((shared / "cases").glob("*.yaml"))
    assert files
    for file in files:
        validator.validate(read_document(file).value)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("shattered-wilds", "chess"),
        ("shattered-wilds", "3d6"),
        ("expect:", "expcet:"),
        ("type: strike", "type: strik"),
        ("[8, 3]", "[8, 21]"),
        ("shifts: 1", "shift: 1"),
        ("{vp: 4}", "{vp: four}"),
        ("{min: 0.28,", "{least: 0.28,"),
        ("refused: cannot_pay", "refused: too_poor"),
        ("{prompt: {who: brute, decision: defense}}", "{}"),
        ("{fights: 200}", "{fihgts: 200}"),
    ],
)
def test_it_marks_what_the_runner_rejects(validator, run, old, new):
    text = SAMPLE.replace(old, new, 1)
    assert not validator.is_valid(yaml.safe_load(text))
    assert run(write("s.yaml", text)).status != 0


def test_the_scenario_files_in_the_manual_are_valid_and_pass(validator, run):
    manual = (ROOT / "docs" / "scenarios.md").read_text("utf-8")
    files = re.findall(r"```yaml\n(# \S+\nsystem: .*?)```", manual, re.DOTALL)
    assert len(files) == 2
    for text in files:
        validator.validate(yaml.safe_load(text))
        assert run(write("s.yaml", text)).status == 0
