"""`--cluster`, against a Dask cluster on loopback that ends with the tests."""

import json
import socket
import subprocess

import pytest

from tests.analysis_cli.fights import BASIC, FREE_DEFENSE, NEW, THREE_D6, WILDS, duel
from tests.servers import RULEKEEPER

distributed = pytest.importorskip("distributed")
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def cluster():
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=2,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"idle_timeout": "120s", "dashboard_address": "127.0.0.1:0"},
        death_timeout=30,
    ) as started:
        yield started


@pytest.mark.parametrize(
    "arguments",
    [
        ["simulate", THREE_D6, "--fights", "160", *BASIC],
        ["simulate", THREE_D6, "--fights", "24", "--tactic", "tactician"],
        [
            "sweep",
            WILDS,
            "--rules",
            NEW,
            "--vary",
            "osk.level",
            "--values",
            "1,9",
            "--fights",
            "60",
            *BASIC,
        ],
        ["compare", THREE_D6, "--against", FREE_DEFENSE, "--fights", "2", *BASIC],
    ],
    ids=["basic", "tactician", "sweep", "compare"],
)
def test_a_cluster_gives_the_counts_of_one_process(cli, cluster, arguments):
    done_before = cluster.scheduler.n_tasks
    command = [*RULEKEEPER, *arguments, "--json", "--cluster", cluster.scheduler_address]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=200)
    assert ran.returncode == 0, ran.stderr
    assert json.loads(ran.stdout) == cli(*arguments, "--json", "-j", 1).json
    assert ran.stderr.splitlines()[-1].endswith("fights (100%)")
    assert cluster.scheduler.n_tasks >= done_before + 3


@pytest.mark.parametrize("command", [["rank"], ["tune", "--turns", "1"]], ids=["rank", "tune"])
def test_a_cluster_ranks_and_tunes_as_one_process_does(cli, saved, cluster, command):
    arguments = [*command, saved(duel({"equipment": ["rapier"]})), "--fights", "12", "--json", "-q"]
    done_before = cluster.scheduler.n_tasks
    remote = [*RULEKEEPER, *arguments, "--cluster", cluster.scheduler_address]
    assert json.loads(subprocess.check_output(remote, timeout=200)) == cli(*arguments, "-j", 1).json
    assert cluster.scheduler.n_tasks > done_before


def test_an_address_with_no_scheduler_is_named(cli, monkeypatch):
    monkeypatch.setattr("rulekeeper_cli.analysis.cluster.WAIT_SECONDS", 1)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unheard.getsockname()[1]}"
        ran = cli("simulate", THREE_D6, "--cluster", address)
    assert ran.status == 2
    assert f"No Dask scheduler answers at {address}" in ran.err


def test_a_blank_address_is_not_taken_for_this_computer(cli):
    ran = cli("simulate", THREE_D6, "--fights", 1, "--cluster", "")
    assert ran.status == 2
    assert "--cluster: expected an address" in ran.err
