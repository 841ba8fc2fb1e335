import json
from pathlib import Path

import pytest
from ruamel.yaml import YAML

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


def test_the_players_screen_may_ask_the_service_nothing(client):
    policy = client.get("/players").headers["Content-Security-Policy"]
    assert "connect-src 'none'" in policy


def test_the_shipped_examples_equal_their_sources(client):
    def shipped(system):
        return json.loads(client.get(f"/panel/examples/{system}.json").data)

    assert shipped("3d6") == YAML(typ="safe").load(EXAMPLES / "3d6-4v6.yaml")
    wilds = shipped("shattered-wilds")
    source = YAML(typ="safe").load(EXAMPLES / "shattered-wilds-map.yaml")
    assert wilds["rules"] == source["rules"] == {"edition": "2026-02"}
    assert wilds["state"]["combatants"][:4] == source["state"]["combatants"][:4]
