from dataclasses import make_dataclass

import pytest

from rulekeeper import ThreeD6
from rulekeeper_schemas import openapi
from rulekeeper_schemas.openapi.json_schema import Definitions
from rulekeeper_schemas.validation.builder import request_schemas
from tests.api.contract import OPENAPI, document, reply_validator, validator

POSTS = {path: item["post"] for path, item in document()["paths"].items() if "post" in item}


@pytest.mark.parametrize("more", [{}, {"target": "osk"}, {"distance": 1}])
def test_calm_fits_exactly_one_variant(more):
    command = validator({"$ref": "#/components/schemas/ShatteredWildsCommand"})
    assert command.is_valid({"type": "calm", "actor": "revia", **more})


def test_the_committed_document_is_the_generated_one(client):
    is_current = OPENAPI.read_text("utf-8") == openapi.document_yaml()
    assert is_current, "Run: ./run openapi > openapi.yaml"
    assert client.get("/openapi.json").json == document()
    assert client.get("/openapi.yaml").text == openapi.document_yaml()


def test_every_route_of_the_api_is_described(app):
    prefixes = ("/v1/", "/bridge/", "/health")
    served = {rule.rule for rule in app.url_map.iter_rules() if rule.rule.startswith(prefixes)}
    assert served == set(document()["paths"])


def test_every_schema_and_field_has_a_description():
    schemas = document()["components"]["schemas"]
    bare = [name for name, schema in schemas.items() if not schema.get("description")]
    bare += [
        f"{name}.{key}"
        for name, schema in schemas.items()
        for key, field in schema.get("properties", {}).items()
        if not field.get("description")
    ]
    assert bare == []


@pytest.mark.parametrize("path", POSTS)
def test_each_example_fits_its_schema_and_works(client, path):
    body = POSTS[path]["requestBody"]["content"]["application/json"]
    validator(body["schema"]).validate(body["example"])
    reply = client.post(path, json=body["example"])
    assert reply.status_code == 200, reply.text
    reply_validator(*path.split("/")[2:]).validate(reply.json)


@pytest.mark.parametrize("system", ["shattered-wilds", "3d6"])
def test_the_catalogue_fits_its_schema(client, system):
    assert reply_validator(system, "rules").is_valid(client.get(f"/v1/{system}/rules").json)


def test_the_docs_page_works_with_no_other_host(browser, server_url):
    with browser.new_context() as context:
        elsewhere = []

        def stay_local(route):
            if route.request.url.startswith(f"{server_url}/"):
                return route.continue_()
            elsewhere.append(route.request.url)
            return route.abort()

        context.route("**/*", stay_local)
        page = context.new_page()
        page.goto(f"{server_url}/docs")
        page.locator('[data-path="/v1/3d6/check"]').click()
        page.get_by_role("button", name="Try it out").click()
        with page.expect_response("**/v1/3d6/check") as answered:
            page.get_by_role("button", name="Execute").click()
        assert answered.value.json()["outcome"]["target"] == 10
        assert elsewhere == []


def test_no_optional_field_has_the_default_that_client_generators_take_for_required():
    schemas = document()["components"]["schemas"].values()
    fields = [field for schema in schemas for field in schema.get("properties", {}).values()]
    assert any("x-default" in field for field in fields)
    assert not any("default" in field for field in fields)


def test_two_shapes_cannot_share_a_name():
    definitions, schemas = Definitions("#/"), request_schemas(ThreeD6)
    definitions.schema_of(schemas.shape(make_dataclass("Twin", [("a", int)])))
    with pytest.raises(TypeError, match="rename one"):
        definitions.schema_of(schemas.shape(make_dataclass("Twin", [("b", int)])))
