import json
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from rulekeeper import GAMES

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


def test_the_page_comes_under_a_strict_policy(client):
    response = client.get("/")
    policy = dict(
        part.strip().split(" ", 1)
        for part in response.headers["Content-Security-Policy"].split(";")
    )
    assert response.mimetype == "text/html"
    assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
    assert policy["script-src"] == policy["style-src"] == policy["connect-src"] == "'self'"


def test_a_module_has_its_type_and_is_checked_again_on_each_visit(client):
    first = client.get("/panel/main.js")
    again = client.get("/panel/main.js", headers={"If-None-Match": first.headers["ETag"]})
    assert (first.mimetype, first.headers["Cache-Control"]) == ("text/javascript", "no-cache")
    assert again.status_code == 304


@pytest.mark.parametrize(
    "name",
    ["missing.js", "../app.py", "%2e%2e/../tsconfig.json", "state/types.d.ts", "views", "a%00.js"],
)
def test_only_the_panels_own_files_are_served(client, name):
    response = client.get(f"/panel/{name}")
    assert (response.status_code, response.json["code"]) == (404, "not_found")


@pytest.mark.parametrize("system", GAMES)
def test_the_shipped_example_equals_its_source(client, system):
    source = YAML(typ="safe").load(EXAMPLES / f"{system}-4v6.yaml")
    assert json.loads(client.get(f"/panel/examples/{system}-4v6.json").data) == source
