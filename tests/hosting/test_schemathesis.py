"""schemathesis, seeded and with all its checks, against a real server and the committed document.

With SCHEMATHESIS_SECONDS set, it adds the boundary of every field and then fuzzes for that long.
"""

import os
import subprocess
import sys
from pathlib import Path

from tests.api.contract import OPENAPI, document
from tests.hosting.wire import log_lines
from tests.servers import running_server

HERE = Path(__file__).resolve().parent
KEY = "s3cret"


def test_no_request_gets_a_reply_that_breaks_the_contract(tmp_path):
    seconds = os.environ.get("SCHEMATHESIS_SECONDS")
    extent = (
        [f"--max-time={seconds}"] if seconds else ["--phases=examples,fuzzing", "--max-examples=8"]
    )
    with running_server(env={"RULEKEEPER_API_KEY": KEY}) as server:
        ended = subprocess.run(
            [
                *[sys.executable, "-m", "schemathesis.cli", "--no-color"],
                *[f"--config-file={HERE / 'schemathesis.toml'}", "run", OPENAPI],
                *[f"--url={server.url}", f"--header=Authorization: Bearer {KEY}"],
                *[
                    "--checks=all",
                    "--seed=1",
                    "--no-shrink",
                    "--suppress-health-check=all",
                    *extent,
                ],
            ],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(OPENAPI.parent), "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
        )
        answered = {line["path"] for line in log_lines(server) if line["status"] == 200}
    assert ended.returncode == 0, ended.stdout + ended.stderr
    assert answered >= document()["paths"].keys()
