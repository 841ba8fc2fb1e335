"""Two real servers behind nginx, configured by deploy/nginx.conf."""

import os
import signal
import socket
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Event

import pytest
import requests

from rulekeeper_schemas.openapi.examples import EXAMPLES
from tests.browsers import need_program
from tests.hosting.battles import SYSTEMS, army, attack, skirmish
from tests.hosting.processes import workers_of
from tests.hosting.programs import ON_LINUX, holding
from tests.hosting.wire import (
    CHECK,
    PATIENCE,
    RESOLVE,
    answer,
    exchange,
    get,
    head,
    log_lines,
    post,
    problem,
    wait_for,
)
from tests.servers import Server, free_port, running_server, wait_until_up

pytestmark = ON_LINUX

SHIPPED = Path(__file__).resolve().parents[2] / "deploy" / "nginx.conf"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx_before(*ports):
    """Only the addresses and the log's path differ from the shipped file."""
    program, port = need_program("nginx", "/usr/sbin/nginx"), free_port()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)  # Started by root, nginx's workers run as nobody.
        site = SHIPPED.read_text()
        for shipped, ours in {
            "listen 8080;": f"listen 127.0.0.1:{port};",
            "127.0.0.1:8001 ": f"127.0.0.1:{ports[0]} ",
            "127.0.0.1:8002 ": f"127.0.0.1:{ports[1]} ",
            "/var/log/nginx/rulekeeper.log": f"{folder}/access.log",
        }.items():
            assert site.count(shipped) == 1
            site = site.replace(shipped, ours)
        paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in TEMPORARY)
        main = f"daemon off; pid {folder}/pid; events {{}} http {{ {paths}\n{site}\n}}"
        (folder / "nginx.conf").write_text(main)
        command = [program, "-c", folder / "nginx.conf", "-e", folder / "error.log"]
        with subprocess.Popen(command) as process:
            try:
                wait_until_up(Server(port, process, folder / "error.log"))
                yield Server(port, process, folder / "access.log")
            finally:
                process.terminate()


@pytest.fixture(scope="module")
def other():
    """Unlike the first in all that might leak into a reply."""
    env = {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo", "LC_ALL": "C", "PYTHONUTF8": "0"}
    with running_server(env=env) as running:
        yield running


@pytest.fixture(scope="module")
def proxy(server, other):
    with nginx_before(server.port, other.port) as running:
        yield running


def ids_logged(server):
    return {line["request_id"] for line in log_lines(server)}


def with_answer(reply):
    prompt, commands = reply["prompt"], reply["resume"]
    kind, value = "dice", [2] * (prompt["count"] or 0)
    if prompt["kind"] == "choice":
        kind, value = "choices", prompt["options"][-1]["value"]
    given = commands[prompt["command"]].setdefault(kind, {})
    given.setdefault(prompt["who"], {})[prompt["key"]] = value
    return commands


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_fight_has_the_same_bytes_from_either_replica(server, other, proxy, system):
    path, ids, pauses = f"/v1/{system}/resolve", set(), []

    def play(state, commands):
        body = {"state": state, "commands": commands, "seed": "à la même table"}
        proxied = post(proxy, path, body)
        assert (
            proxied.content == post(server, path, body).content == post(other, path, body).content
        )
        ids.add(proxied.headers["X-Request-Id"])
        reply = answer(proxied)
        if reply["status"] == "resolved":
            return reply["state"]
        pauses.append(reply["prompt"]["kind"])
        return play(state, with_answer(reply))

    opening = army(system, 4, reactions="ask")
    opening["combatants"][3]["rolls"] = "ask"
    state = play(opening, [{"type": "start_encounter"}])
    for _ in range(8):
        actor = int(state["encounter"]["turn"][1:])
        blow = attack(system, actor, actor ^ 1, modifier=2, force=True)
        state = play(state, [blow, {"type": "end_turn"}])
    assert set(pauses) == {"choice", "roll"}
    assert ids & ids_logged(server)
    assert ids & ids_logged(other)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("operation", ["check", "damage", "resolve", "simulate"])
def test_a_drawn_seed_gives_the_same_bytes_in_another_process(server, other, system, operation):
    body = {key: value for key, value in EXAMPLES[system][operation].items() if key != "seed"}
    body |= {"fights": 3} if operation == "simulate" else {}
    path = f"/v1/{system}/{operation}"
    first, second = post(server, path, body), post(server, path, body)
    assert answer(first)["seed"] != answer(second)["seed"]
    assert post(other, path, {**body, "seed": answer(first)["seed"]}).content == first.content


def kill(server):
    workers = workers_of(server.process.pid)
    server.process.kill()
    for worker in workers:
        os.kill(worker, signal.SIGKILL)
    server.process.wait(PATIENCE)


def test_killing_a_replica_under_load_costs_at_most_a_retry(server, tmp_path):
    body = skirmish("shattered-wilds", 10, 1)
    expected = post(server, RESOLVE, body).content
    replies, stop = [], Event()

    def call_until_stopped():
        while not stop.is_set():
            try:
                replies.append(post(proxy, RESOLVE, body))
            except requests.exceptions.ChunkedEncodingError:
                # The replica died between a reply's head and its body.
                replies.append(post(proxy, RESOLVE, body))

    with ExitStack() as stack:
        doomed = stack.enter_context(running_server(program=holding(tmp_path)))
        proxy = stack.enter_context(nginx_before(server.port, doomed.port))
        pool = stack.enter_context(ThreadPoolExecutor(9))
        stack.callback((tmp_path / "release").touch)
        stack.callback(stop.set)
        callers = [pool.submit(call_until_stopped) for _ in range(8)]
        wait_for(lambda: len(log_lines(doomed)) > 30)
        # Besides whatever else it has in hand, it dies in the middle of this request.
        while not (tmp_path / "holding").exists():
            caught = pool.submit(post, proxy, CHECK, {"seed": "hold"})
            wait_for(lambda c=caught: c.done() or (tmp_path / "holding").exists())
        kill(doomed)
        so_far = len(replies)
        wait_for(lambda: len(replies) > so_far + 100 or any(c.done() for c in callers))
    assert [caller.exception() for caller in callers] == [None] * 8
    assert answer(caught.result())["seed"] == "hold"
    assert {reply.content for reply in replies} == {expected}


def test_with_no_replica_nginx_says_busy_and_uses_one_the_moment_it_is_back():
    ports = free_port(), free_port()
    with nginx_before(*ports) as proxy:
        for reply in (post(proxy, CHECK, {}), get(proxy, "/health")):
            problem(reply, 503, "busy")
            assert reply.headers["Retry-After"] == "2"
            assert reply.headers["Access-Control-Allow-Origin"] == "*"
        with socket.create_server(("127.0.0.1", ports[1])) as back, ThreadPoolExecutor() as pool:
            back.settimeout(PATIENCE)
            asked = pool.submit(get, proxy, "/health")
            with back.accept()[0] as connection:
                connection.recv(10_000)
                connection.sendall(b"HTTP/1.1 204 No Content\r\n\r\n")
                assert asked.result().status_code == 204


def test_nginx_refuses_in_the_form_and_at_the_size_that_the_service_does(server, proxy):
    limit = 2 * 1024 * 1024
    assert answer(post(proxy, CHECK, b"{}".ljust(limit)))
    too_long = head(CHECK, f"Content-Length: {limit + 1}")
    assert problem(exchange(proxy, too_long), 413, "too_large") == problem(
        exchange(server, too_long), 413, "too_large"
    )
    problem(exchange(proxy, b"hello there HTTP/1.1\r\n\r\n"), 400, "malformed")
    problem(exchange(proxy, head(CHECK, "Content-Length: -1")), 400, "malformed")
    problem(exchange(proxy, head(CHECK, "Transfer-Encoding: gzip")), 400, "malformed")
    problem(exchange(proxy, head("/" + "x" * 10_000)), 414, "too_large")
    problem(exchange(proxy, head(CHECK, "Cookie: " + "x" * 10_000)), 431, "too_large")
    problem(requests.request("TRACE", proxy.url + CHECK, timeout=PATIENCE), 400, "malformed")
    problem(get(proxy, "/.problem/down"), 404, "not_found")
    problem(post(proxy, CHECK, {"dc": "hard"}), 422, "invalid")


def test_nginx_logs_the_caller_under_the_request_id(proxy):
    request_id = get(proxy, "/health?key=s3cret").headers["X-Request-Id"]
    (line,) = wait_for(lambda: [x for x in log_lines(proxy) if x["request_id"] == request_id])
    assert (line["client"], line["status"]) == ("127.0.0.1", "200")
    assert "s3cret" not in proxy.log.read_text()
