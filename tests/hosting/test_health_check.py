"""The Dockerfile's health check, run as a plain command."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from rulekeeper_service.server.health_check import record_address
from tests.client.stand_in import answers, stand_in
from tests.hosting.wire import PATIENCE
from tests.servers import RULEKEEPER, free_port, running_server

DOCKERFILE = (Path(__file__).resolve().parents[2] / "Dockerfile").read_text("utf-8")


@pytest.fixture
def image_env(tmp_path, monkeypatch):
    """The image's own settings, with its /tmp moved."""
    files = re.findall(r"^ENV (RULEKEEPER_\w+)=/tmp/(.+)$", DOCKERFILE, re.MULTILINE)
    env = {name: str(tmp_path / file) for name, file in files}
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    return env


def check():
    """With a proxy in its environment, as Docker may put one there."""
    _, *arguments = json.loads(re.search(r"^HEALTHCHECK CMD (.*)$", DOCKERFILE, re.MULTILINE)[1])
    env = os.environ | {"http_proxy": f"http://127.0.0.1:{free_port()}", "no_proxy": ""}
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=PATIENCE)


def test_it_passes_only_while_the_service_is_up_on_whatever_port(image_env):
    assert check().returncode == 1
    with running_server(env=image_env | {"RULEKEEPER_API_KEY": "sesame"}):
        assert check().returncode == 0
    after = check()
    assert after.returncode == 1
    assert after.stderr.startswith("No service answers")


@pytest.mark.usefixtures("image_env")
def test_it_fails_on_any_answer_but_200(app):
    with stand_in(app, answers(503)) as server:
        record_address("127.0.0.1", server.server_port)
        ended = check()
    assert (ended.returncode, ended.stderr) == (1, "/health answered 503.\n")


@pytest.mark.parametrize(
    ("host", "asked"), [("0.0.0.0", "127.0.0.1"), ("::", "::1"), ("192.0.2.7", "192.0.2.7")]
)
def test_a_service_on_every_address_is_asked_on_loopback(image_env, host, asked):
    record_address(host, 9000)
    (file,) = image_env.values()
    assert json.loads(Path(file).read_text()) == {"host": asked, "port": 9000}


def test_an_address_file_that_cannot_be_written_is_named(tmp_path):
    env = os.environ | {"RULEKEEPER_ADDRESS_FILE": str(tmp_path / "no" / "folder")}
    command = [*RULEKEEPER, "serve", "--port", "0"]
    ended = subprocess.run(command, env=env, capture_output=True, text=True, timeout=PATIENCE)
    assert ended.returncode == 2
    assert "which RULEKEEPER_ADDRESS_FILE names" in ended.stderr
