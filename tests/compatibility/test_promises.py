"""What was released keeps working, and what users stored keeps opening."""

import pytest

from rulekeeper_schemas.documents import read_document
from rulekeeper_service.cli import main
from tests.compatibility import record
from tests.compatibility.surface import surface

EXCHANGES = record.read(record.EXCHANGES)
WITH_STATE = [exchange for exchange in EXCHANGES if "state" in exchange["reply"]]
CATALOGUES = {"commands", "decisions", "editions", "keys", "rules", "traits"}
"""Lists of names that may grow. So may any list of objects."""


def keeps(now, then, key=""):
    """Whether a program that understood `then` finds all of it in `now`."""
    if type(now) is not type(then):
        return False
    if isinstance(then, dict):
        return all(k in now and keeps(now[k], value, k) for k, value in then.items())
    if isinstance(then, list) and (key in CATALOGUES or any(isinstance(m, dict) for m in then)):
        rest = iter(now)
        return all(any(keeps(candidate, member) for candidate in rest) for member in then)
    return now == then


@pytest.mark.parametrize(
    ("now", "kept"),
    [
        ({"dice": [1, 2], "events": [{"n": 0}, {"n": 1, "new": 2}], "new": None}, True),
        ({"dice": [1, 2, 3], "events": [{"n": 1}]}, False),
        ({"dice": [1, 2], "events": [{"n": True}]}, False),
        ({"dice": [1, 2], "events": []}, False),
        ({"dice": [1, 2]}, False),
    ],
)
def test_only_additions_count_as_kept(now, kept):
    assert keeps(now, {"dice": [1, 2], "events": [{"n": 1}]}) is kept


@pytest.mark.parametrize("exchange", EXCHANGES, ids=lambda exchange: exchange["name"])
def test_a_recorded_request_gets_its_reply(client, exchange):
    reply = record.send(client, exchange["path"], exchange["body"])
    assert reply.status_code == exchange["status"]
    if not keeps(reply.json, exchange["reply"]):
        assert record.without_prose(reply.json) == exchange["reply"]


@pytest.mark.parametrize("exchange", WITH_STATE, ids=lambda exchange: exchange["name"])
def test_a_stored_state_opens_whole_and_its_changes_still_undo(client, exchange):
    stored = exchange["reply"]
    body = {"rules": exchange["body"].get("rules"), "state": stored["state"]}
    assert keeps(client.post(exchange["path"], json=body).json["state"], stored["state"])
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
