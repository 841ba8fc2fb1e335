"""CORS and the key."""

import pytest
import requests

from rulekeeper_service.app import create_app
from rulekeeper_service.server.errors import CannotServeError
from rulekeeper_service.settings import Settings
from tests.api.contract import document
from tests.hosting.wire import CHECK, PATIENCE, answer, get, post, problem
from tests.servers import running_server

KEY = "s3cret-K3y"
BEARER = {"Authorization": f"Bearer {KEY}"}
FOUNDRY = "https://foundry.example.org"
ALLOW = "Access-Control-Allow-Origin"
V1 = [(p, m) for p, methods in document()["paths"].items() for m in methods if p.startswith("/v1")]


@pytest.fixture(scope="module")
def locked(server):
    origins = f" {FOUNDRY}:443/ , https://*.forge.example,http://[::1]:30000,{server.url}"
    env = {"RULEKEEPER_API_KEY": f"{KEY}\n", "RULEKEEPER_CORS_ORIGINS": origins}
    with running_server(env=env) as running:
        yield running


def preflight(server, origin):
    headers = {
        "Origin": origin,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,content-type",
    }
    return requests.options(server.url + CHECK, headers=headers, timeout=PATIENCE)


@pytest.mark.parametrize(("path", "method"), V1)
def test_every_v1_route_needs_the_key(locked, path, method):
    def send(headers):
        return requests.request(method, locked.url + path, headers=headers, timeout=PATIENCE)

    refused = send({})
    problem(refused, 401, "unauthorized")
    assert refused.headers["WWW-Authenticate"] == "Bearer"
    assert send(BEARER).status_code == {"get": 200, "post": 415}[method]


@pytest.mark.parametrize(
    "header",
    [
        KEY,
        f"Basic {KEY}",
        "Bearer",
        f"Bearer {KEY}x",
        f"Bearer {KEY[:-1]}",
        "Bearer é",
        "Bearer None",
    ],
)
def test_a_wrong_key_is_refused(locked, header):
    problem(post(locked, CHECK, {}, {"Authorization": header}), 401, "unauthorized")


def test_the_scheme_has_any_case_and_the_key_only_its_own(locked):
    assert answer(post(locked, CHECK, {}, {"Authorization": f"bearer {KEY}"}))
    problem(
        post(locked, CHECK, {}, {"Authorization": f"Bearer {KEY.lower()}"}), 401, "unauthorized"
    )


@pytest.mark.parametrize("path", ["/health", "/openapi.json", "/docs", "/"])
def test_what_describes_the_service_needs_no_key(locked, path):
    assert get(locked, path).status_code == 200


def test_a_key_is_ignored_where_none_is_set(server):
    assert answer(post(server, CHECK, {}, BEARER))


def test_a_preflight_needs_no_key(locked):
    reply = preflight(locked, FOUNDRY)
    assert (reply.status_code, reply.content) == (200, b"")
    assert reply.headers[ALLOW] == FOUNDRY
    assert "POST" in reply.headers["Access-Control-Allow-Methods"]
    assert "authorization, content-type" in reply.headers["Access-Control-Allow-Headers"].lower()


@pytest.mark.parametrize("origin", [FOUNDRY, "null", "chrome-extension://abcdef"])
def test_by_default_any_origin_may_call(either_server, origin):
    assert preflight(either_server, origin).headers[ALLOW] == "*"
    assert post(either_server, CHECK, {}, {"Origin": origin}).headers[ALLOW] == "*"


@pytest.mark.parametrize("origin", [FOUNDRY, "https://my-game.forge.example", "http://[::1]:30000"])
def test_a_listed_origin_may_call(locked, origin):
    reply = post(locked, CHECK, {}, {**BEARER, "Origin": origin})
    assert reply.headers[ALLOW] == origin
    assert reply.headers["Vary"] == "Origin"


@pytest.mark.parametrize(
    "origin",
    [
        f"{FOUNDRY}.evil.example",
        f"{FOUNDRY}:8443",
        "http://foundry.example.org",
        "https://foundryxexample.org",
        "https://evilforge.example",
        "null",
    ],
)
def test_a_lookalike_origin_may_not(locked, origin):
    assert ALLOW not in preflight(locked, origin).headers
    reply = post(locked, CHECK, {}, {**BEARER, "Origin": origin})
    assert ALLOW not in reply.headers
    assert reply.headers["Vary"] == "Origin"


def test_errors_carry_the_cors_headers(locked):
    page = {**BEARER, "Origin": FOUNDRY}
    replies = {
        400: post(locked, CHECK, b"{", page),
        401: post(locked, CHECK, {}, {"Origin": FOUNDRY}),
        404: get(locked, "/nowhere", page),
        405: get(locked, CHECK, page),
        413: post(locked, CHECK, b" " * 3_000_000, page),
        415: post(locked, CHECK, {}, {**page, "Content-Type": "text/plain"}),
        422: post(locked, CHECK, {"dc": "hard"}, page),
    }
    for status, reply in replies.items():
        assert (reply.status_code, reply.headers[ALLOW]) == (status, FOUNDRY)
        assert reply.headers["Access-Control-Expose-Headers"] == "Retry-After, X-Request-Id"


FETCH = """async ([url, key]) => {
  const headers = {"Content-Type": "application/json", Authorization: `Bearer ${key}`};
  try {
    const reply = await fetch(url, {method: "POST", headers, body: "{}"});
    return [reply.status, reply.headers.has("X-Request-Id")];
  } catch {
    return "blocked";
  }
}"""


def test_a_real_browser_agrees(browser, server, waitress, locked):
    with browser.new_page() as page:
        page.goto(f"{waitress.url}/health")
        assert page.evaluate(FETCH, [server.url + CHECK, KEY]) == [200, True]
        assert page.evaluate(FETCH, [locked.url + CHECK, KEY]) == "blocked"
        page.goto(f"{server.url}/health")
        assert page.evaluate(FETCH, [locked.url + CHECK, KEY]) == [200, True]
        assert page.evaluate(FETCH, [locked.url + CHECK, "wrong"]) == [401, True]


def test_an_empty_list_allows_no_origin(monkeypatch):
    monkeypatch.setenv("RULEKEEPER_CORS_ORIGINS", "")
    reply = create_app().test_client().get("/health", headers={"Origin": FOUNDRY})
    assert reply.status_code == 200
    assert ALLOW not in reply.headers


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("RULEKEEPER_CORS_ORIGINS", "foundry.example.org"),
        ("RULEKEEPER_CORS_ORIGINS", f"{FOUNDRY}/game"),
        ("RULEKEEPER_CORS_ORIGINS", f"{FOUNDRY} https://other.example"),
        ("RULEKEEPER_API_KEY", "clé"),
        ("RULEKEEPER_API_KEY", "two\nlines"),
    ],
)
def test_a_setting_that_could_never_match_is_refused(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(CannotServeError, match=name):
        Settings.from_environment()


def test_the_log_never_holds_the_key(locked):
    post(locked, f"{CHECK}?key={KEY}", {"seed": KEY}, BEARER)
    post(locked, CHECK, {}, {"Authorization": f"Bearer {KEY}\x7f\x01"})
    assert KEY not in locked.log.read_text()
