"""One structured line for each request."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
import requests

from tests.hosting.programs import after
from tests.hosting.wire import (
    CHECK,
    answer,
    connected,
    get,
    head,
    log_lines,
    post,
    wait_for,
)
from tests.servers import running_server


def line_for(server, reply):
    wanted = reply.headers["X-Request-Id"]
    (line,) = wait_for(lambda: [x for x in log_lines(server) if x["request_id"] == wanted])
    return line


def test_the_line_says_what_happened_and_nothing_of_the_body(either_server):
    reply = post(either_server, f"{CHECK}?plot=the-duke", {"the-duke-did-it": 1})
    line = line_for(either_server, reply)
    assert abs(datetime.now(UTC) - datetime.fromisoformat(line.pop("time"))).total_seconds() < 600
    assert line.pop("ms") > 0
    assert line == {
        "request_id": reply.headers["X-Request-Id"],
        "client": "127.0.0.1",
        "method": "POST",
        "path": CHECK,
        "status": 422,
        "code": "invalid",
    }
    assert "duke" not in either_server.log.read_text()


def test_a_request_that_is_not_http_is_not_quoted(either_server):
    with connected(either_server, head(CHECK, "Bearer the-duke")) as connection:
        assert b" 400 " in connection.recv(100)
    line_for(either_server, get(either_server, "/health"))
    assert "duke" not in either_server.log.read_text()


def test_play_goes_on_when_nobody_reads_the_log():
    unread = after("import os", "reader, writer = os.pipe()", "os.dup2(writer, 1)")
    with running_server(program=unread) as server, requests.Session() as session:
        for _ in range(400):  # Twice what a pipe holds.
            assert session.get(f"{server.url}/{'x' * 200}", timeout=20).status_code == 404
        assert answer(post(server, CHECK, {}))


def test_a_plain_id_from_the_caller_is_kept(server):
    reply = get(server, "/health", {"X-Request-Id": "bot-7.turn_3"})
    assert line_for(server, reply)["request_id"] == "bot-7.turn_3"


@pytest.mark.parametrize("given", ['"}{', "<b>", "x" * 65, ""])
def test_any_other_id_is_replaced(server, given):
    reply = get(server, "/health", {"X-Request-Id": given})
    assert re.fullmatch("[0-9a-f]{32}", line_for(server, reply)["request_id"])


def test_a_path_cannot_forge_a_line(server):
    reply = get(server, '/%0a{"status":200}%1b' + "x" * 3000)
    assert line_for(server, reply)["path"] == '/\n{"status":200}\x1b'.ljust(200, "x")


def test_workers_and_threads_write_whole_lines_with_ids_of_their_own():
    with running_server("--workers", "2") as server, ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: post(server, CHECK, {}), range(200)))
        wait_for(lambda: sum(line["path"] == CHECK for line in log_lines(server)) >= 200)
        logged = [line["request_id"] for line in log_lines(server) if line["path"] == CHECK]
    assert sorted(logged) == sorted({reply.headers["X-Request-Id"] for reply in replies})
