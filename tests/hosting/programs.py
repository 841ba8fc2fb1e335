"""`rulekeeper`, with something changed before it starts."""

import sys

import pytest

ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="needs gunicorn and /proc")


def after(*statements):
    code = [*statements, "from rulekeeper_service.cli import main", "raise SystemExit(main())"]
    return (sys.executable, "-c", "\n".join(code))


AS_ON_WINDOWS = after("from rulekeeper_service.server import start", "start.ON_WINDOWS = True")

_HOLD = """
import pathlib, time
from rulekeeper_schemas import operations
call, folder = operations.call, pathlib.Path({folder!r})
def held_call(system, operation, body):
    if body.get("seed") == "hold":
        (folder / "holding").touch()
        while not (folder / "release").exists():
            time.sleep(0.01)
    return call(system, operation, body)
operations.call = held_call
"""


def holding(folder, *statements):
    """A request whose seed is `hold` makes the file `holding`, and lasts until `release` exists.

    It stands for heavy work, whose length would depend on the computer.
    """
    return after(_HOLD.format(folder=str(folder)), *statements)
