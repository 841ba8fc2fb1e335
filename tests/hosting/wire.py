"""HTTP as it is on the wire, and what every problem reply must be."""

import json
import socket
import time
from contextlib import contextmanager
from http.client import HTTPResponse
from typing import NamedTuple

import requests

from tests.api.contract import validator

PATIENCE = 60
CHECK = "/v1/shattered-wilds/check"
RESOLVE = "/v1/shattered-wilds/resolve"
JSON = {"Content-Type": "application/json"}
PROBLEM = validator({"$ref": "#/components/schemas/Problem"})


class Reply(NamedTuple):
    """As much of a `requests.Response` as the tests read."""

    status_code: int
    headers: object
    content: bytes


def post(server, path, body, headers=()):
    """`body` is sent as it is if it is bytes or a generator of chunks, and otherwise as JSON."""
    data = json.dumps(body).encode() if isinstance(body, dict) else body
    return requests.post(server.url + path, data, headers=JSON | dict(headers), timeout=PATIENCE)


def get(server, path, headers=None):
    return requests.get(server.url + path, headers=headers, timeout=PATIENCE)


def answer(reply):
    assert reply.status_code == 200, reply.content[:500]
    return json.loads(reply.content)


def problem(reply, status, code):
    assert reply.status_code == status, reply.content[:500]
    assert reply.headers["Content-Type"] == "application/problem+json"
    assert reply.headers["X-Request-Id"]
    assert len(reply.content) < 20_000
    body = json.loads(reply.content)
    PROBLEM.validate(body)
    assert (body["status"], body["code"]) == (status, code)
    return body


def head(path, *headers):
    lines = [f"POST {path} HTTP/1.1", "Host: localhost", "Content-Type: application/json", *headers]
    return "\r\n".join([*lines, "", ""]).encode()


@contextmanager
def connected(server, opening=b""):
    with socket.create_connection(("127.0.0.1", server.port), timeout=PATIENCE) as connection:
        connection.sendall(opening)
        yield connection


def read_reply(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        return Reply(response.status, response.headers, response.read())


def exchange(server, data):
    with connected(server, data) as connection:
        return read_reply(connection)


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


def log_lines(server):
    lines = server.log.read_text().split("\n")[:-1]
    return [json.loads(line) for line in lines if line.startswith("{")]
