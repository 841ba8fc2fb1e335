"""The engine answers the stored requests as it did when the snapshot was last written."""

from collections import defaultdict
from difflib import unified_diff
from itertools import islice

import pytest

from rulekeeper import GAMES
from rulekeeper_schemas import operations
from tests.api.contract import document
from tests.compatibility import replay

HINT = "If this is meant, run `.venv/bin/python -m tests.compatibility.replay` and read `git diff`."


@pytest.mark.parametrize("file", sorted(replay.FOLDER.glob("*.txt")), ids=lambda file: file.stem)
def test_nothing_has_moved(file):
    then, now = file.read_text("utf-8").splitlines(), replay.answered(file)
    if now != then:
        difference = islice(unified_diff(then, now, file.name, "now", lineterm=""), 60)
        pytest.fail("\n".join([HINT, *(line[:500] for line in difference)]), pytrace=False)


def test_every_route_is_in_the_snapshot():
    asked = {path for _, path, _ in replay.requests_in(replay.ROUTES)}
    downloads = {path for path in document()["paths"] if path.startswith("/bridge/")}
    assert set(document()["paths"]) - downloads - asked == set()


def test_every_command_is_carried_out_in_the_snapshot():
    done = defaultdict(set)
    for _, path, body in replay.requests_in(replay.FOLDER / "commands.txt"):
        if replay.reply_to(path, body).get("status") == "resolved":
            done[path.split("/")[2]].update(command["type"] for command in body["commands"])
    for system in GAMES:
        for edition in operations.describe(system)["editions"] or [None]:
            commands = operations.describe(system, edition and {"edition": edition})["commands"]
            assert set(commands) - done[system] == set(), "Add a request to snapshot/commands.txt"
