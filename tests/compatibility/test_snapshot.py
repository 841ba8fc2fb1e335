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
LOST_CITATION = pytest.mark.xfail(
    reason="`condition_remains` has lost its `also`, because `revise` in runtime/conditions.py "
    "overwrites `rule` before citing it. Mend that and delete this mark; do not regenerate.",
    strict=True,
)
MARKS = dict.fromkeys(("2025-07-homebrew-1", "2026-02-homebrew-map-3"), LOST_CITATION)
FILES = sorted(replay.FOLDER.glob("*.txt"))


@pytest.mark.parametrize(
    "file", [pytest.param(file, id=file.stem, marks=MARKS.get(file.stem, ())) for file in FILES]
)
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
