"""A cluster on loopback whose workers differ, come late or die."""

import os
import signal
import subprocess
import sys
from contextlib import ExitStack
from itertools import count, islice

import pytest

from rulekeeper_cli.analysis.fight_file import UsageError
from rulekeeper_cli.analysis.fingerprint import FINGERPRINT
from tests.hosting.wire import wait_for
from tests.servers import free_port

distributed = pytest.importorskip("distributed")
cluster = pytest.importorskip("rulekeeper_cli.analysis.cluster")
pytestmark = pytest.mark.slow

OTHER_DASK = "import distributed; distributed.__version__ = '2020.1'"
OTHER_CODE = "from rulekeeper_cli.analysis import fingerprint; fingerprint.FINGERPRINT = '0.0 (x)'"
NO_RULEKEEPER = "import sys; sys.modules['rulekeeper_cli'] = None"
OLDER_GREETING = "import distributed; distributed.Scheduler.identity = lambda self: {}"


class Machines:
    """Each is a process, which first runs its `setup`."""

    def __init__(self, stack):
        self._stack, self._port = stack, str(free_port())
        self.address = f"tcp://127.0.0.1:{self._port}"

    def _start(self, kind, setup, *options):
        code = f"{setup}\nfrom distributed.cli.dask_{kind} import main\nmain()"
        loopback = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
        process = subprocess.Popen([sys.executable, "-c", code, *loopback, *options])
        self._stack.callback(process.wait)
        self._stack.callback(process.kill)
        return process

    def scheduler(self, setup=""):
        return self._start("scheduler", setup, "--port", self._port, "--idle-timeout=120s")

    def worker(self, setup="", *options):
        usual = ["--no-nanny", "--nthreads=1", "--death-timeout=30"]
        return self._start("worker", setup, self.address, *usual, *options)


@pytest.fixture
def machines(monkeypatch):
    monkeypatch.setattr(cluster, "WAIT_SECONDS", 60)
    # So that a run which hangs fails its test in the end.
    monkeypatch.setenv("DASK_DISTRIBUTED__SCHEDULER__NO_WORKERS_TIMEOUT", "60s")
    with ExitStack() as stack:
        yield Machines(stack)


@pytest.fixture
def running(machines):
    """The scheduler, its one worker, and a run that has begun, of the numbers from 1 as text."""
    scheduler, worker = machines.scheduler(), machines.worker()
    with cluster.connected(machines.address) as workers:
        results = workers.map(str, count(), 10**9)
        assert next(results) == "0"
        yield scheduler, worker, results
        results.close()


def failure(results):
    with pytest.raises(UsageError) as raised:
        wait_for(lambda: next(results) is None)
    return str(raised.value)


@pytest.mark.parametrize(
    ("setup", "told"),
    [
        (OTHER_DASK, f"has distributed 2020.1, and this command has {distributed.__version__}."),
        (NO_RULEKEEPER, "has no Rulekeeper to match"),
    ],
    ids=["other Dask", "no Rulekeeper"],
)
def test_a_worker_that_differs_is_refused_at_the_start(machines, setup, told):
    machines.scheduler()
    machines.worker(setup)
    with (
        pytest.raises(UsageError, match=f"The worker .* {told}"),
        cluster.connected(machines.address),
    ):
        pass


@pytest.mark.parametrize(
    ("setup", "told"),
    [
        (NO_RULEKEEPER, "The scheduler .* has no Rulekeeper to match"),
        (OLDER_GREETING, "is not a scheduler of distributed"),
    ],
    ids=["no Rulekeeper", "older Dask"],
)
def test_a_scheduler_that_differs_is_refused(machines, setup, told):
    machines.scheduler(setup)
    with pytest.raises(UsageError, match=told), cluster.connected(machines.address):
        pass


def test_a_late_worker_with_other_code_ends_the_run(machines, running):
    machines.worker(OTHER_CODE)
    assert f"has Rulekeeper 0.0 (x), and this command has {FINGERPRINT}." in failure(running[2])


def test_a_worker_that_comes_back_with_other_code_plays_nothing(machines):
    port = f"--worker-port={free_port()}"
    machines.scheduler()
    first = machines.worker("", port)
    with cluster.connected(machines.address) as workers:
        first.kill()
        machines.worker(OTHER_CODE, port)
        first.wait()
        with pytest.raises(UsageError, match=r"came back with Rulekeeper 0\.0"):
            workers.submit(str, 1).result(60)


def test_a_new_worker_takes_over_from_the_last_and_no_result_is_lost(machines, running):
    _, worker, results = running
    worker.kill()
    machines.worker()
    assert list(islice(results, 30)) == [str(number) for number in range(1, 31)]


def test_the_run_ends_when_the_last_worker_dies(running, monkeypatch):
    _, worker, results = running
    monkeypatch.setattr(cluster, "WAIT_SECONDS", 0)
    worker.kill()
    assert "has lost its last worker" in failure(results)


@pytest.mark.skipif(os.name == "nt", reason="needs SIGSTOP")
@pytest.mark.parametrize("mishap", ["SIGKILL", "SIGSTOP"])
def test_the_run_ends_when_the_scheduler_dies_or_freezes(running, monkeypatch, mishap):
    scheduler, _, results = running
    monkeypatch.setattr(cluster, "ANSWER_SECONDS", 1)
    scheduler.send_signal(getattr(signal, mishap))
    assert "has stopped answering" in failure(results)
