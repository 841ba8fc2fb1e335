"""Heavy work is shed and idle clients are dropped, while play goes on."""

import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager

import pytest

from rulekeeper_schemas.openapi.examples import EXAMPLES
from tests.hosting.battles import army, skirmish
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
    wait_for,
)
from tests.servers import running_server

SYSTEM = "shattered-wilds"
HEAVY = {
    "simulate": {**EXAMPLES[SYSTEM]["simulate"], "fights": 1},
    "odds": EXAMPLES[SYSTEM]["odds"],
    "resolve": {"state": army(SYSTEM, 100, meta="x" * 1000)},
}
ENDLESS_WAIT = (
    "from rulekeeper_service.routes.concurrency_limits import ConcurrencyLimit as Limit",
    "Limit.wait_seconds = property(lambda limit: 600, lambda limit, seconds: None)",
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
    with held_server(tmp_path, *ENDLESS_WAIT) as (server, pool):
        calls = [pool.submit(send, server, operation, seed="hold") for _ in range(at_once + 16 + 3)]
        finished = as_completed(calls, PATIENCE)
        for _ in range(3):
            assert_busy(next(finished).result())

        assert answer(post(server, CHECK, {}))
        assert answer(post(server, RESOLVE, skirmish(SYSTEM, 50, 1)))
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


def test_a_refused_request_gives_its_slot_back(server):
    for _ in range(20):
        problem(send(server, "simulate", fights=0), 422, "invalid")
    assert answer(send(server, "simulate"))


def test_a_small_request_that_proves_heavy_waits_with_the_large_ones(tmp_path):
    crowd = {"combatants": [{"id": str(n)} for n in range(200)]}
    hides = {"state": crowd, "commands": [{"type": "hide", "actor": str(n)} for n in range(14)]}
    no_queue = (
        "from rulekeeper_service.routes import concurrency_limits as c",
        "c.MAX_WAITING = 0",
    )
    with held_server(tmp_path, *no_queue) as (server, pool):
        large = pool.submit(send, server, "resolve", seed="hold")
        wait_for((tmp_path / "holding").exists)
        assert_busy(post(server, RESOLVE, hides))
        assert answer(post(server, RESOLVE, skirmish(SYSTEM, 10, 3)))
        (tmp_path / "release").touch()
        assert answer(large.result())
        assert answer(post(server, RESOLVE, hides))


def gunicorn_with(**constants):
    changes = (f"gunicorn_server.{name} = {value}" for name, value in constants.items())
    return after("from rulekeeper_service.server import gunicorn_server", *changes)


@ON_LINUX
def test_a_silent_connection_is_dropped():
    with running_server(program=gunicorn_with(IDLE_SECONDS=1)) as server, connected(server) as idle:
        assert idle.recv(1) == b""


@ON_LINUX
def test_clients_that_linger_after_their_last_reply_do_not_block_play(server):
    """gunicorn alone waits 2 seconds for each, in turn, which would outlast the last request."""
    last_request = head(CHECK, "Content-Length: 2", "Connection: close") + b"{}"
    with ExitStack() as stack:
        for client in [stack.enter_context(connected(server)) for _ in range(60)]:
            client.sendall(last_request)
        time.sleep(3)
        assert answer(post(server, CHECK, {}))
