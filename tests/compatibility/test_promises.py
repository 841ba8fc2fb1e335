"""What was released keeps working, and what users stored keeps opening."""

import pytest

from rulekeeper_schemas.files.documents import read_document
from rulekeeper_service.cli import main
from tests.compatibility import corrections, record
from tests.compatibility.surface import surface

EXCHANGES = record.read(record.EXCHANGES)
WITH_STATE = [exchange for exchange in EXCHANGES if "state" in exchange["reply"]]


@pytest.mark.parametrize("exchange", EXCHANGES, ids=lambda exchange: exchange["name"])
def test_a_recorded_request_gets_its_reply(client, exchange):
    name, body = exchange["name"], exchange["body"]
    then = corrections.corrected(name, exchange["reply"])
    reply = record.send(client, exchange["path"], body)
    if report := corrections.report(name, body, then, reply.json):
        pytest.fail(f"{report}\n{corrections.HINT}", pytrace=False)
    assert reply.status_code == (then["status"] if "code" in then else 200)


@pytest.mark.parametrize("exchange", WITH_STATE, ids=lambda exchange: exchange["name"])
def test_a_stored_state_opens_whole_and_its_changes_still_undo(client, exchange):
    stored = exchange["reply"]
    body = {"rules": exchange["body"].get("rules"), "state": stored["state"]}
    assert client.post(exchange["path"], json=body).json["state"] == stored["state"]
    undo = {"type": "undo", "changes": stored["changes"]}
    undone = client.post(exchange["path"], json={**body, "commands": [undo]}).json["state"]
    opening = client.post(exchange["path"], json={**exchange["body"], "commands": []}).json["state"]
    assert {**undone, "step": 0} == opening


def test_every_command_was_recorded_at_work():
    commands = [exchange for exchange in EXCHANGES if " command " in exchange["name"]]
    assert {exchange["status"] for exchange in commands} == {200}


def test_no_public_name_is_gone():
    now = surface()
    recorded = record.read(record.SURFACE)
    assert [(p, n) for p, names in recorded for n in names if n not in now.get(p, ())] == []


def test_everything_public_is_on_record():
    missing = [name for name, *_ in (*record.unrecorded_requests(), *record.unrecorded_names())]
    assert missing == [], "Run: .venv/bin/python -m tests.compatibility.record"


@pytest.mark.parametrize("path", sorted((record.HERE / "stored").iterdir()), ids=lambda p: p.name)
def test_a_stored_file_still_runs(path):
    command = (
        ["test"] if "scenarios" in read_document(path).value else ["simulate", "--fights", "4"]
    )
    assert main([*command, str(path)]) == 0
