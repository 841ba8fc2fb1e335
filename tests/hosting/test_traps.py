"""Input that web stacks are known to misread, over real HTTP, under gunicorn and waitress."""

import json
from contextlib import ExitStack

import pytest
import requests

from tests.hosting.battles import army
from tests.hosting.wire import (
    CHECK,
    JSON,
    RESOLVE,
    answer,
    connected,
    exchange,
    get,
    head,
    post,
    problem,
    read_reply,
)

BODY_LIMIT = 2 * 1024 * 1024


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("modifier", "3"),
        ("modifier", 3.7),
        ("modifier", True),
        ("modifier", 10**40),
        ("modifier", 1e300),
        ("passive", "yes"),
        ("passive", 1),
        ("seed", 7),
    ],
)
def test_a_value_of_the_wrong_kind_is_not_converted(either_server, field, value):
    refusal = problem(post(either_server, CHECK, {field: value}), 422, "invalid")
    assert [fault["pointer"] for fault in refusal["errors"]] == [f"/{field}"]


def test_three_point_zero_is_three(either_server):
    whole, pointed = (post(either_server, CHECK, {"modifier": n, "seed": "s"}) for n in (3, 3.0))
    assert answer(whole)
    assert pointed.content == whole.content


UNREADABLE = {
    "a repeated key": (b'{"dc": 5, "dc": 25}', "'dc' appears twice"),
    "a repeated key, escaped": (b'{"rules": {"dc": 5, "\\u0064c": 25}}', "'dc' appears twice"),
    "deep lists": (b"[" * 200_000 + b"]" * 200_000, "nested"),
    "deep objects": (b'{"a":' * 200_000 + b"1" + b"}" * 200_000, "nested"),
    "5,000 digits": (b'{"dc": ' + b"9" * 5000 + b"}", "digits"),
    "a lone surrogate": (b'{"seed": "\\ud800"}', "surrogate"),
    "a lone surrogate in a key": (b'{"\\udc00": 1}', "surrogate"),
    "an encoded surrogate": (b'{"seed": "\xed\xa0\x80"}', "UTF-8"),
    "UTF-16": ('{"dc": 5}'.encode("utf-16"), "UTF-8"),
    "NaN": (b'{"dc": NaN}', "finite"),
    "an overflowing number": (b'{"dc": 1e999}', "finite"),
    "nothing": (b"", "Not JSON"),
    "two documents": (b"{} {}", "line 1, column 4"),
    "YAML": (b"passive: no\nmodifier: 010\n", "Not JSON"),
    "a leading zero": (b'{"modifier": 010}', "Not JSON"),
}


@pytest.mark.parametrize(("body", "cause"), UNREADABLE.values(), ids=UNREADABLE)
def test_unreadable_json_is_malformed(either_server, body, cause):
    assert cause in problem(post(either_server, CHECK, body), 400, "malformed")["detail"]


def test_no_depth_of_meta_falls_between_the_parser_and_the_encoder(server):
    """Near Python's recursion limit a value can be read and yet not written back."""
    opening = b'{"seed": "\\ud83c\\udfb2", "state": {"combatants": [{"id": "a", "meta": '
    codes = {
        post(server, RESOLVE, opening + b"[" * n + b"]" * n + b"}]}}").status_code
        for n in [*range(900, 1010), 50_000, 900_000]
    }
    assert codes == {400, 422}


def test_a_body_saved_with_a_bom_and_crlf_reads_as_the_clean_one(either_server):
    clean = json.dumps({"modifier": 2, "seed": "é🎲"}, indent=2, ensure_ascii=False)
    saved = f"\r\n{clean}\n".replace("\n", "\r\n").encode("utf-8-sig")
    charset = {"Content-Type": "Application/JSON; charset=UTF-8"}
    expected = answer(post(either_server, CHECK, clean.encode()))
    assert answer(post(either_server, CHECK, saved, charset)) == expected


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_one_byte_too_long_is_refused_and_not_cut(either_server, chunked):
    def padded(size):  # Cut anywhere, it would still be a good request.
        body = b"{}".ljust(size)
        return iter([body[:1000], body[1000:]]) if chunked else body

    assert answer(post(either_server, CHECK, padded(BODY_LIMIT)))
    refusal = problem(post(either_server, CHECK, padded(BODY_LIMIT + 1)), 413, "too_large")
    assert "2,097,152" in refusal["detail"]


def test_a_huge_body_is_refused_before_it_is_sent(either_server):
    assert exchange(either_server, head(CHECK, f"Content-Length: {10**12}")).status_code == 413


def test_a_body_that_breaks_off_is_not_resolved(server):
    with connected(server, head(CHECK, "Content-Length: 50") + b"{}") as connection:
        connection.shutdown(1)
        problem(read_reply(connection), 400, "malformed")


def test_a_long_list_is_measured_before_its_items_are_read(either_server):
    reply = post(either_server, RESOLVE, {"state": {"combatants": [{}] * 85_000}})
    (fault,) = problem(reply, 422, "invalid")["errors"]
    assert fault["pointer"] == "/state/combatants"


def test_the_faults_reported_are_capped(either_server):
    state = army("shattered-wilds", 200, level="high", stats={"dex": "3", "luck": None})
    assert (
        len(problem(post(either_server, RESOLVE, {"state": state}), 422, "invalid")["errors"]) == 50
    )


def test_idle_and_stalled_connections_do_not_block_play(either_server):
    openings = [b"", b"POST /v1", head(CHECK, "Content-Length: 2") + b"{"] * 30
    with ExitStack() as stack:
        *_, last = [stack.enter_context(connected(either_server, start)) for start in openings]
        assert answer(post(either_server, CHECK, {}))
        # It was answered beside them, and not because they had been dropped.
        last.sendall(b"}")
        assert answer(read_reply(last))


NOT_HTTP = {
    "no request line": (b"hello\r\n\r\n", 400),
    "a bad length": (head(CHECK, "Content-Length: -1"), 400),
    "two lengths": (head(CHECK, "Content-Length: 2", "Content-Length: 3"), 400),
    "a bad chunk": (head(CHECK, "Transfer-Encoding: chunked") + b"zz\r\n{}\r\n", 400),
    "a bad header": (head(CHECK, "no colon"), 400),
    "a huge header": (head(CHECK, "Cookie: " + "x" * 40_000), 431),
}


@pytest.mark.parametrize(("data", "status"), NOT_HTTP.values(), ids=NOT_HTTP)
def test_what_is_not_http_is_refused_by_the_web_server(either_server, data, status):
    assert exchange(either_server, data).status_code == status


def test_a_long_request_line_is_refused(server):
    assert get(server, "/" + "x" * 5000).status_code == 414


def test_a_refused_body_is_not_read_as_the_next_request(either_server):
    inner = b"GET /nowhere HTTP/1.1\r\nHost: localhost\r\n\r\n"
    refused = head("/v1/chess/check", f"Content-Length: {len(inner)}") + inner
    with connected(either_server, refused) as connection:
        problem(read_reply(connection), 404, "not_found")
        connection.sendall(head(CHECK, "Content-Length: 2") + b"{}")
        assert answer(read_reply(connection))


@pytest.mark.parametrize("path", [CHECK, "/v1/nowhere"])
def test_a_body_that_is_refused_unread_does_not_cost_the_next_request(server_url, path):
    with requests.Session() as session:
        refusal = session.post(server_url + path, b" " * 3_000_000, headers=JSON)
        assert refusal.headers["Connection"] == "close"
        assert session.post(server_url + CHECK, json={}).status_code == 200
