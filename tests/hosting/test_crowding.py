"""Heavy work is shed and slow clients are dropped, while play goes on."""

import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager

import pytest

from rulekeeper_schemas.examples import EXAMPLES
from rulekeeper_service.lanes import Lanes
from tests.hosting.battles import skirmish
from tests.hosting.programs import ON_LINUX, after, holding
from tests.hosting.wire import (
    CHECK,
    PATIENCE,
    RESOLVE,
    answer,
    connected,
    head,
    post,
    problem,
    read_reply,
    wait_for,
)
from tests.servers import running_server

SYSTEM = "shattered-wilds"
HEAVY = {
    "simulate": {**EXAMPLES[SYSTEM]["simulate"], "fights": 1},
    "odds": EXAMPLES[SYSTEM]["odds"],
    "resolve": skirmish(SYSTEM, 100, 10),
}
ENDLESS_PATIENCE = (
    "from rulekeeper_service.lanes import Lane",
    "Lane.patience_seconds = property(lambda lane: 600, lambda lane, seconds: None)",
)


@contextmanager
def held_server(folder, *statements):
    program = holding(folder, *statements)
    with running_server(program=program) as server, ThreadPoolExecutor(30) as pool:
        try:
            yield server, pool
        finally:
            (folder / "release").touch()


def send(server, operation, **fields):
    return post(server, f"/v1/{SYSTEM}/{operation}", HEAVY[operation] | fields)


def assert_busy(reply):
    problem(reply, 503, "busy")
    assert reply.headers["Retry-After"] == "2"
    assert "Retry-After" in reply.headers["Access-Control-Expose-Headers"]


@pytest.mark.parametrize(("operation", "at_once"), [("simulate", 1), ("odds", 2), ("resolve", 1)])
def test_past_a_full_queue_heavy_work_is_shed_and_the_rest_goes_on(tmp_path, operation, at_once):
    with held_server(tmp_path, *ENDLESS_PATIENCE) as (server, pool):
        calls = [pool.submit(send, server, operation, seed="hold") for _ in range(at_once + 16 + 3)]
        finished = as_completed(calls, PATIENCE)
        for _ in range(3):
            assert_busy(next(finished).result())

        assert answer(post(server, CHECK, {}))
        assert answer(post(server, RESOLVE, skirmish(SYSTEM, 100, 1)))
        for other in HEAVY.keys() - {operation}:
            assert answer(send(server, other))

        (tmp_path / "release").touch()
        assert [call.result().status_code for call in finished] == [200] * (at_once + 16)


def test_a_request_that_waits_too_long_is_shed_and_a_retry_succeeds(tmp_path):
    with held_server(tmp_path) as (server, pool):
        first = pool.submit(send, server, "simulate", seed="hold")
        wait_for((tmp_path / "holding").exists)
        assert_busy(send(server, "simulate"))
        (tmp_path / "release").touch()
        assert answer(first.result())
        assert answer(send(server, "simulate"))


def test_a_refused_request_gives_its_place_back(server):
    for _ in range(20):
        problem(send(server, "simulate", fights=0), 422, "invalid")
    assert answer(send(server, "simulate"))


def test_turns_are_short_for_as_long_as_any_heavy_work_runs():
    usual, lanes = sys.getswitchinterval(), Lanes()
    with lanes.place_for("simulate", b"{}"):
        with lanes.place_for("odds", b"{}"):
            pass
        assert sys.getswitchinterval() < usual
    assert sys.getswitchinterval() == usual


def gunicorn_with(**constants):
    changes = (f"gunicorn_server.{name} = {value}" for name, value in constants.items())
    return after("from rulekeeper_service import gunicorn_server", *changes)


@ON_LINUX
def test_clients_that_stall_are_dropped():
    with (
        running_server(program=gunicorn_with(IDLE_SECONDS=1, RECEIVE_SECONDS=1)) as server,
        connected(server) as silent,
        connected(server, b"POST /v1") as in_the_head,
        connected(server, head(CHECK, "Content-Length: 9") + b"{}") as in_the_body,
    ):
        assert silent.recv(1) == b""
        assert in_the_head.recv(1) == b""
        assert "Only 2 of" in problem(read_reply(in_the_body), 400, "malformed")["detail"]


@ON_LINUX
def test_long_work_is_not_mistaken_for_a_stall(tmp_path):
    impatient = ("from rulekeeper_service import gunicorn_server as g", "g.RECEIVE_SECONDS = 1")
    with held_server(tmp_path, *impatient) as (server, pool):
        long_work = pool.submit(send, server, "simulate", seed="hold")
        wait_for((tmp_path / "holding").exists)
        with connected(server, b"POST /v1") as began_later:
            assert began_later.recv(1) == b""
        (tmp_path / "release").touch()
        assert answer(long_work.result())


@ON_LINUX
def test_idle_connections_make_room_when_all_are_taken():
    small = gunicorn_with(CONNECTIONS=20, THREADS=5, IDLE_SECONDS=10 * PATIENCE)
    with running_server(program=small) as server, ExitStack() as stack:
        for _ in range(60):
            stack.enter_context(connected(server))
        assert answer(post(server, CHECK, {}))
