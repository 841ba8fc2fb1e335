"""The routes that describe the service. None needs the key."""

from threading import Lock

from flask import Blueprint, Flask, Response
from flask_swagger_ui import get_swaggerui_blueprint

from rulekeeper import __version__
from rulekeeper_schemas import openapi
from rulekeeper_service.routes.responses import json_response

_routes = Blueprint("about", __name__)
_document_lock = Lock()
"""Held while the OpenAPI document is built, so that concurrent requests build it once."""


@_routes.get("/health")
def health() -> Response:
    return json_response({"status": "ok", "version": __version__})


@_routes.get("/openapi.yaml")
def openapi_yaml() -> Response:
    with _document_lock:
        return Response(openapi.document_yaml(), content_type="application/yaml; charset=utf-8")


@_routes.get("/openapi.json")
def openapi_json() -> Response:
    with _document_lock:
        return json_response(openapi.document())


def add_about_routes(app: Flask) -> None:
    app.register_blueprint(_routes)
    # The validator badge would call another host.
    config = {"app_name": "Rulekeeper", "validatorUrl": None, "layout": "BaseLayout"}
    app.register_blueprint(get_swaggerui_blueprint("/docs", "/openapi.json", config=config))
    # The blueprint has only `/docs/`, so a POST to `/docs` would get 404 and not 405.
    app.add_url_rule("/docs", "swagger_ui.show")
