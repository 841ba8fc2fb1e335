"""Every route answers every kind of bad request with a problem."""

import pytest
import requests

from rulekeeper_schemas.openapi.examples import EXAMPLES
from tests.api.contract import document
from tests.hosting.battles import SYSTEMS, army, attack
from tests.hosting.programs import after
from tests.hosting.wire import CHECK, PATIENCE, answer, exchange, get, head, post, problem, wait_for
from tests.servers import running_server

PATHS = document()["paths"]
POSTS = [path for path, methods in PATHS.items() if "post" in methods]
GETS = sorted({"/", "/docs", "/openapi.yaml", "/openapi.json", *PATHS} - set(POSTS))


@pytest.mark.parametrize("path", POSTS)
def test_a_post_route_names_what_is_wrong(server, path):
    _, _, system, operation = path.split("/")
    example = EXAMPLES[system][operation]
    assert answer(post(server, path, {**example, **({"fights": 1} if "fights" in example else {})}))

    problem(post(server, path, b"{"), 400, "malformed")
    problem(post(server, f"{path}s", example), 404, "not_found")
    problem(exchange(server, head(path, "Content-Length: 3000000")), 413, "too_large")
    for media_type in ("text/plain", "application/x-www-form-urlencoded", None):
        reply = post(server, path, example, {"Content-Type": media_type})
        problem(reply, 415, "unsupported_media_type")
    for not_an_object in (b"[]", b"null", b"3", b'"text"'):
        problem(post(server, path, not_an_object), 422, "invalid")
    (fault,) = problem(post(server, path, {**example, "rulez": {}}), 422, "invalid")["errors"]
    assert fault["pointer"] == "/rulez"
    assert "did you mean 'rules'" in fault["detail"]


@pytest.mark.parametrize("path", POSTS + GETS)
def test_a_wrong_method_is_told_the_right_one(server, path):
    right, wrong = ("POST", "GET") if path in POSTS else ("GET", "POST")
    for method in {wrong, "PUT", "DELETE", "TRACE"} - set(map(str.upper, PATHS.get(path, ()))):
        reply = requests.request(method, server.url + path, timeout=PATIENCE)
        assert right in problem(reply, 405, "method_not_allowed")["detail"]
        assert right in reply.headers["Allow"]


@pytest.mark.parametrize(
    "path",
    [
        "/v1",
        "/v1/3d6/import",
        "/v1//systems",
        "/docs/nothing.js",
        "/docs/%00",
        "/%ff<b>",
        "/%0d%0a",
    ],
)
def test_an_unknown_route_is_not_found(either_server, path):
    problem(get(either_server, path), 404, "not_found")


def test_a_near_miss_of_a_route_is_suggested(server):
    refusal = problem(post(server, "/v1/shattered_wilds/check", {}), 404, "not_found")
    assert f"did you mean '{CHECK}'" in refusal["detail"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_refusal_names_its_rule_and_command(server, system):
    state = army(system, 2) | {"encounter": {"round": 1, "order": ["c0", "c1"], "turn": "c0"}}
    body = {"state": state, "commands": [{"type": "end_turn"}, attack(system)]}
    refusal = problem(post(server, f"/v1/{system}/resolve", body), 409, "not_your_turn")
    assert refusal["command"] == 1
    assert refusal["rule"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_unknown_edition_is_invalid(server, system):
    problem(get(server, f"/v1/{system}/rules?edition=1999"), 422, "invalid")


def test_our_own_fault_is_a_problem_whose_cause_is_logged_without_the_body():
    broken = after(
        "from rulekeeper_schemas import operations",
        "def broken_rule(system, operation, body): raise KeyError(body['seed'])",
        "operations.call = broken_rule",
    )
    with running_server(program=broken) as server:
        reply = post(server, CHECK, {"seed": "the-duke-did-it"}, {"Origin": "https://a.example"})
        wait_for(lambda: "broken_rule" in server.log.read_text())
        log = server.log.read_text()
    assert "KeyError" not in problem(reply, 500, "internal_error")["detail"]
    assert reply.headers["Access-Control-Allow-Origin"] == "*"
    assert f"Request {reply.headers['X-Request-Id']} raised KeyError" in log
    assert "broken_rule" in log
    assert "duke" not in log
