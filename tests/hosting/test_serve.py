"""`rulekeeper serve`: starting and stopping."""

import os
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from rulekeeper_bridge.foundry import MANIFEST_PATH
from rulekeeper_service import serving
from rulekeeper_service.cli import main
from tests.hosting.processes import workers_of
from tests.hosting.programs import AS_ON_WINDOWS, ON_LINUX, after, holding
from tests.hosting.wire import CHECK, PATIENCE, answer, connected, get, post, wait_for
from tests.servers import RULEKEEPER, running_server


@pytest.fixture
def start(monkeypatch, capsys):
    """Runs the command up to the point of serving, with no socket, and gives what it said."""

    def listen(host, port):
        return SimpleNamespace(getsockname=lambda: (host, port))

    def run(*options):
        assert main(["serve", *options]) == 0
        return capsys.readouterr().err

    monkeypatch.setattr(serving, "listen", listen)
    monkeypatch.setattr(serving, "run", lambda *_: None)
    monkeypatch.setattr(serving, "start_logging", lambda: None)
    monkeypatch.delenv("RULEKEEPER_API_KEY", raising=False)
    return run


def test_by_default_it_listens_on_loopback_alone(start):
    said = start()
    assert "http://127.0.0.1:8000/" in said
    assert "Warning" not in said


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "192.0.2.7"])
def test_beyond_loopback_it_warns_unless_there_is_a_key(start, monkeypatch, host):
    assert f"Warning: listening on {host} with no key" in start("--host", host)
    monkeypatch.setenv("RULEKEEPER_API_KEY", "s3cret")
    said = start("--host", host)
    assert "Warning" not in said
    assert "s3cret" not in said


@pytest.mark.parametrize("host", ["127.0.0.2", "::1"])
def test_other_loopback_addresses_need_no_warning(start, host):
    assert "Warning" not in start("--host", host)


def test_a_port_in_use_is_named(server):
    command = [*RULEKEEPER, "serve", "--port", str(server.port)]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert ended.returncode == 2
    assert ended.stderr.startswith(f"rulekeeper serve: Port {server.port} is in use.")


@pytest.mark.parametrize("option", ["--port=65536", "--port=http", "--workers=0"])
def test_a_bad_option_is_named(start, capsys, option):
    with pytest.raises(SystemExit, match="2"):
        start(option)
    assert option.partition("=")[0] in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize("key", ["", " \n"])
@pytest.mark.usefixtures("start")
def test_a_blank_key_is_refused(monkeypatch, capsys, key):
    monkeypatch.setenv("RULEKEEPER_API_KEY", key)
    assert main(["serve"]) == 2
    assert "RULEKEEPER_API_KEY is set but blank" in capsys.readouterr().err


@ON_LINUX
@pytest.mark.parametrize("program", ["gunicorn", "waitress"])
@pytest.mark.usefixtures("interruptible")
def test_ctrl_c_ends_the_work_in_hand(tmp_path, program):
    setup = AS_ON_WINDOWS[2].splitlines()[:2] if program == "waitress" else ()
    with running_server(program=holding(tmp_path, *setup)) as server, ThreadPoolExecutor() as pool:
        in_hand = pool.submit(post, server, CHECK, {"seed": "hold"})
        wait_for((tmp_path / "holding").exists)
        workers = workers_of(server.process.pid)
        server.process.send_signal(signal.SIGINT)
        # gunicorn's last resort, killing the worker, would come after 25 seconds.
        assert server.process.wait(15) == 0
        assert not any(Path(f"/proc/{worker}").exists() for worker in workers)
        assert in_hand.exception()


@ON_LINUX
def test_sigterm_finishes_the_work_in_hand(tmp_path):
    with (
        running_server("--workers", "2", program=holding(tmp_path)) as server,
        ThreadPoolExecutor() as pool,
        connected(server),
    ):
        try:
            in_hand = pool.submit(post, server, CHECK, {"seed": "hold"})
            wait_for((tmp_path / "holding").exists)
            wait_for(lambda: len(workers_of(server.process.pid)) == 2)
            workers = workers_of(server.process.pid)
            server.process.terminate()
            time.sleep(0.5)
        finally:
            (tmp_path / "release").touch()
        assert answer(in_hand.result())["seed"] == "hold"
        assert server.process.wait(PATIENCE) == 0
        assert not any(Path(f"/proc/{worker}").exists() for worker in workers)
        assert [x for x in server.log.read_text().splitlines()[1:] if x[0] != "{"] == []


@ON_LINUX
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl+C", "SIGTERM"])
@pytest.mark.parametrize("program", [RULEKEEPER, AS_ON_WINDOWS], ids=["gunicorn", "waitress"])
@pytest.mark.usefixtures("interruptible")
def test_it_stops_cleanly(program, stop):
    with running_server(program=program) as server:
        server.process.send_signal(stop)
        assert server.process.wait(PATIENCE) == 0
        assert "Traceback" not in server.log.read_text()


@ON_LINUX
def test_a_worker_that_is_still_starting_hears_the_order_to_stop():
    told_at_birth = after(
        "import os, signal",
        "from gunicorn.workers.gthread import ThreadWorker as Worker",
        "start = Worker.init_process",
        "def init_process(worker):",
        "    if worker.age == 1: os.kill(os.getpid(), signal.SIGTERM)",
        "    else: print('the first worker has gone', flush=True)",
        "    start(worker)",
        "Worker.init_process = init_process",
    )
    with running_server(program=told_at_birth) as server:
        assert "the first worker has gone" in server.log.read_text()


@ON_LINUX
def test_a_worker_that_dies_is_replaced():
    with running_server() as server:
        (worker,) = workers_of(server.process.pid)
        os.kill(worker, signal.SIGKILL)
        wait_for(lambda: set(workers_of(server.process.pid)) - {worker})
        assert answer(post(server, CHECK, {}))


@ON_LINUX
def test_waitress_and_gunicorn_give_the_same_bytes(server, waitress):
    assert get(server, "/health").headers["Server"] == "gunicorn"
    assert get(waitress, "/health").headers["Server"] == "waitress"
    ours, theirs = (post(each, CHECK, {"dc": 12, "seed": "é"}) for each in (server, waitress))
    assert answer(ours)
    assert ours.content == theirs.content


def test_behind_a_proxy_a_bridge_names_the_outer_address(either_server):
    forwarded = {"Proto": "https", "Host": "rules.example", "Port": "8443", "Prefix": "/keeper"}
    headers = {f"X-Forwarded-{name}": value for name, value in forwarded.items()}
    manifest = answer(get(either_server, MANIFEST_PATH, headers))
    assert manifest["manifest"] == f"https://rules.example:8443/keeper{MANIFEST_PATH}"
