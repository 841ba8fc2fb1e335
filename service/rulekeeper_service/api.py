"""The routes under /v1."""

import hmac
from functools import partial
from typing import Any

from flask import Blueprint, Response, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import RequestEntityTooLarge, Unauthorized, UnsupportedMediaType

from rulekeeper import GAMES
from rulekeeper_schemas import json_text, operations
from rulekeeper_service.responses import json_response
from rulekeeper_service.settings import Settings


def _require_key(key: str) -> None:
    # A browser's preflight cannot carry the key.
    if request.method == "OPTIONS":
        return
    scheme, _, offered = request.headers.get("Authorization", "").partition(" ")
    matches = hmac.compare_digest(offered.strip().encode("latin-1", "replace"), key.encode())
    if scheme.lower() != "bearer" or not matches:
        detail = "This service needs its key, as the header `Authorization: Bearer <key>`."
        raise Unauthorized(detail, www_authenticate=WWWAuthenticate("Bearer"))


def _body(limit: int) -> Any:
    if request.mimetype != "application/json":
        raise UnsupportedMediaType("Send the body as `Content-Type: application/json`.")
    # A chunked body has no stated length; one byte past the limit shows that it is too long.
    request.max_content_length = limit + 1
    if (request.content_length or 0) > limit or len(data := request.get_data()) > limit:
        raise RequestEntityTooLarge(f"The body is over the limit of {limit:,} bytes.")
    return json_text.parse(data)


def api_routes(settings: Settings) -> Blueprint:
    routes = Blueprint("api", __name__, url_prefix="/v1")
    if settings.api_key:
        routes.before_request(partial(_require_key, settings.api_key))

    def post(system: str, operation: str) -> Response:
        return json_response(operations.call(system, operation, _body(settings.max_body_bytes)))

    def rules(system: str) -> Response:
        edition = request.args.get("edition")
        house = None if edition is None else {"edition": edition}
        return json_response(operations.describe(system, house))

    routes.add_url_rule("/systems", "systems", lambda: json_response(operations.systems()))
    for system in GAMES:
        routes.add_url_rule(f"/{system}/rules", f"{system}-rules", partial(rules, system))
        for name in operations.operations_of(system):
            view = partial(post, system, name)
            routes.add_url_rule(f"/{system}/{name}", f"{system}-{name}", view, methods=["POST"])
    return routes
