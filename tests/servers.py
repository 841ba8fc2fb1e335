"""Real servers on loopback, for tests and benchmarks."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import requests

RULEKEEPER = (sys.executable, "-m", "rulekeeper_service")


@dataclass
class Server:
    port: int
    process: subprocess.Popen
    log: Path

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until_up(server, seconds=60):
    deadline = time.monotonic() + seconds
    while server.process.poll() is None and time.monotonic() < deadline:
        try:
            requests.get(f"{server.url}/health", timeout=5)
        except requests.RequestException:
            time.sleep(0.05)
        else:
            return
    raise RuntimeError(f"The server did not start:\n{server.log.read_text()}")


@contextmanager
def running_server(*options, program=RULEKEEPER, env=None, cwd=None):
    """`rulekeeper serve` on a free port, with one worker unless `options` say otherwise."""
    port = free_port()
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("RULEKEEPER_")}
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "server.log"
        with log.open("wb") as output:
            process = subprocess.Popen(
                [*program, "serve", "--port", str(port), "--workers", "1", *options],
                env=inherited | (env or {}),
                cwd=cwd,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        try:
            server = Server(port, process, log)
            wait_until_up(server)
            yield server
        finally:
            process.terminate()
            try:
                process.wait(timeout=40)
            except subprocess.TimeoutExpired:
                process.kill()
