import json
import pickle
import socket
import time
from email.utils import formatdate
from types import SimpleNamespace

import pytest

from rulekeeper_bridge import Client, ServiceError, UnavailableError, transport
from rulekeeper_schemas.openapi.examples import EXAMPLES
from tests.client.stand_in import answers, cut_short, hang_up, stall, stand_in

BUSY = {"code": "busy", "detail": "Try later."}


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr(transport, "time", SimpleNamespace(sleep=taken.append, time=time.time))
    return taken


def failure(url, **options):
    with Client(url, **options) as client, pytest.raises(ServiceError) as raised:
        client.three_d6().check(target=10)
    return raised.value


@pytest.mark.parametrize("mishap", [hang_up, cut_short, answers(502), answers(504)])
def test_a_lost_reply_is_asked_for_again_and_has_the_same_dice(app, mishap):
    with stand_in(app, mishap, mishap) as server, Client(server.url) as client:
        reply = client.shattered_wilds().check(modifier=3, dc=12)
    assert [request.real.json for request in server.seen] == [reply] * 3


@pytest.mark.parametrize(
    "operation", ["check", "damage", "conditions", "resolve", "play", "simulate"]
)
def test_the_seed_is_picked_before_the_first_try_and_anew_for_each_call(app, operation):
    body = {**EXAMPLES["3d6"][operation], "seed": None}
    with stand_in(app, hang_up) as server, Client(server.url) as client:
        first, second = (client.call("3d6", operation, body)["seed"] for _ in range(2))
    assert [json.loads(request.data)["seed"] for request in server.seen] == [first, first, second]
    assert first != second
    assert body["seed"] is None


def test_an_empty_seed_is_the_callers_own(app):
    with stand_in(app) as server, Client(server.url) as client:
        assert client.three_d6().check(target=10, seed="")["seed"] == ""


def test_the_seed_of_a_failed_call_gives_the_roll_that_was_lost(app):
    with stand_in(app, hang_up) as server, Client(server.url) as client:
        error = failure(server.url, retries=0)
        assert client.three_d6().check(target=10, seed=error.seed) == server.seen[0].real.json


@pytest.mark.parametrize("status", [429, 503])
def test_it_waits_as_long_as_it_is_asked_to(app, pauses, status):
    with stand_in(app, answers(status, BUSY, Retry_After="7")) as server, Client(server.url) as c:
        assert c.health()["status"] == "ok"
    (pause,) = pauses
    assert 7 <= pause < 8


def test_retry_after_may_be_a_date(app):
    date = formatdate(time.time() + 3600, usegmt=True)
    with stand_in(app, answers(429, Retry_After=date)) as server:
        assert failure(server.url).retry_after == pytest.approx(3600, abs=100)


@pytest.mark.parametrize(
    "header",
    ["soon", "-1", "nan", "", "Mon, 01 Jan 99999 00:00:00 GMT", f"{'9' * 400} Jan 2020 00:00 GMT"],
    ids=lambda header: header[:20],
)
def test_an_unreadable_retry_after_is_passed_over(app, pauses, header):
    with stand_in(app, answers(503, Retry_After=header)) as server, Client(server.url) as client:
        assert client.health()["status"] == "ok"
    assert 0 < pauses[0] <= 0.25


def test_a_wait_past_max_wait_is_left_to_the_caller(app, pauses):
    with stand_in(app, answers(503, BUSY, Retry_After="31")) as server:
        error = failure(server.url)
    assert (type(error), error.code, error.retry_after) == (UnavailableError, "busy", 31)
    assert pauses == []


def test_pauses_double_until_the_retries_run_out(app, pauses):
    with stand_in(app, *[answers(503, BUSY)] * 9) as server:
        assert failure(server.url, retries=3).code == "busy"
    assert len(server.seen) == 4
    assert all(top / 2 <= p <= top for p, top in zip(pauses, [0.25, 0.5, 1], strict=True))


@pytest.mark.parametrize("status", [400, 401, 404, 409, 422, 500])
def test_what_would_fail_again_is_sent_once(app, status):
    with stand_in(app, answers(status, {"code": "some_code", "detail": "No."})) as server:
        error = failure(server.url)
    assert (error.status, error.code, len(server.seen)) == (status, "some_code", 1)


def test_a_slow_service_is_a_timeout(app):
    with stand_in(app, stall, stall) as server:
        error = failure(server.url, timeout=0.05, retries=1)
    assert str(error) == f"timeout: {server.url} did not answer within 0.05 seconds."


def test_a_service_that_is_down_is_named_without_its_password():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        error = failure(f"http://gm:hunter2@{address}/")
    assert (type(error), error.code, error.status) == (UnavailableError, "unreachable", None)
    assert error.detail.startswith(f"Cannot reach http://{address} (")
    assert "refused" in error.detail
    assert "hunter2" not in repr(error)


@pytest.mark.parametrize(
    "act",
    [answers(200), answers(200, [1]), answers(200, b"[" * 100_000), answers(403), answers(404, {})],
)
def test_another_server_in_its_place_is_an_unexpected_reply(app, act):
    with stand_in(app, act) as server:
        assert failure(server.url).code == "unexpected_reply"


@pytest.mark.parametrize("target", ["/elsewhere", "http://[bad", "http://127.0.0.1:x/", "/\xff"])
def test_a_redirect_is_named_and_not_followed(app, target):
    with stand_in(app, answers(301, Location=target)) as server:
        assert f"301 with a redirect to {target}" in failure(server.url).detail
    assert len(server.seen) == 1


def test_the_key_beats_an_entry_in_netrc(app, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("machine 127.0.0.1 login someone password else")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    with stand_in(app) as server, Client(server.url, api_key="sesame\n") as client:
        client.systems()
    assert server.seen[0].headers["Authorization"] == "Bearer sesame"


def test_an_error_survives_the_trip_to_another_process(app):
    with stand_in(app, answers(503, BUSY, Retry_After="99")) as server:
        error = failure(server.url)
    assert vars(pickle.loads(pickle.dumps(error))) == vars(error)


@pytest.mark.parametrize(
    "url", ["", "localhost:8000", "ftp://127.0.0.1", "http://", "http://h:port", "http://h/?a=1"]
)
def test_a_bad_address_is_refused_at_once(url):
    with pytest.raises(ValueError, match="must look like http://"):
        Client(url)


@pytest.mark.parametrize("option", [{"timeout": 0}, {"retries": -1}, {"api_key": "a\r\nb: c"}])
def test_a_bad_option_is_refused_at_once(option):
    with pytest.raises(ValueError, match="must be"):
        Client(**option)
