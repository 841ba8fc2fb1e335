"""What users stored keeps opening. Nothing in stored/ is ever regenerated."""

import json
from pathlib import Path

import pytest

from rulekeeper_schemas.files.documents import read_document
from rulekeeper_service.cli import main

STORED = Path(__file__).parent / "stored"
STATES = STORED / "states-1.jsonl"
"""Requests, each with the state and the changes that a client kept from its reply."""


@pytest.mark.parametrize(
    "stored", list(map(json.loads, STATES.read_text("utf-8").splitlines())), ids=lambda s: s["name"]
)
def test_a_stored_state_opens_whole_and_its_changes_still_undo(client, stored):
    path, body = stored["path"], {"rules": stored["body"].get("rules"), "state": stored["state"]}
    assert client.post(path, json=body).json["state"] == stored["state"]
    undo = {"type": "undo", "changes": stored["changes"]}
    undone = client.post(path, json={**body, "commands": [undo]}).json["state"]
    opening = client.post(path, json={**stored["body"], "commands": []}).json["state"]
    assert {**undone, "step": 0} == opening


@pytest.mark.parametrize("path", sorted({*STORED.iterdir()} - {STATES}), ids=lambda p: p.name)
def test_a_stored_file_still_runs(path):
    command = (
        ["test"] if "scenarios" in read_document(path).value else ["simulate", "--fights", "4"]
    )
    assert main([*command, str(path)]) == 0
