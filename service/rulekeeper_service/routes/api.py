"""The routes under /v1."""

import hmac
from functools import partial

from flask import Blueprint, Response, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import (
    BadRequest,
    RequestEntityTooLarge,
    Unauthorized,
    UnsupportedMediaType,
)

from rulekeeper import GAMES
from rulekeeper.importing.uvtt import LEAVE_OUT_PICTURE
from rulekeeper_schemas import operations
from rulekeeper_schemas.validation import json_text
from rulekeeper_schemas.validation.builder import request_schemas
from rulekeeper_service.routes.concurrency_limits import ConcurrencyLimits
from rulekeeper_service.routes.responses import json_response


def _require_key(key: str) -> None:
    # A browser's preflight cannot carry the key.
    if request.method == "OPTIONS":
        return
    scheme, _, offered = request.headers.get("Authorization", "").partition(" ")
    matches = hmac.compare_digest(offered.strip().encode("latin-1", "replace"), key.encode())
    if scheme.lower() != "bearer" or not matches:
        detail = "This service needs its key, as the header `Authorization: Bearer <key>`."
        raise Unauthorized(detail, www_authenticate=WWWAuthenticate("Bearer"))


def _too_large(limit: int) -> RequestEntityTooLarge:
    advice = f" {LEAVE_OUT_PICTURE}" if request.path.endswith("/import-map") else ""
    return RequestEntityTooLarge(f"The body is over the limit of {limit:,} bytes.{advice}")


def _body(limit: int) -> bytes:
    if request.mimetype != "application/json":
        raise UnsupportedMediaType("Send the body as `Content-Type: application/json`.")
    length = request.content_length
    if length is not None and length > limit:
        raise _too_large(limit)
    try:
        # A chunked body has no stated length; one byte past the limit shows that it is too long.
        data = request.stream.read(limit + 1 if length is None else length)
    except Exception:  # Each web server has errors of its own for a body that breaks off.
        raise BadRequest("The body broke off, or its chunks are malformed.") from None
    if len(data) > limit:
        raise _too_large(limit)
    if length is not None and len(data) < length:
        raise BadRequest(f"Only {len(data):,} of the body's {length:,} bytes arrived.")
    return data


def api_routes(api_key: str | None, max_body_bytes: int) -> Blueprint:
    routes = Blueprint("api", __name__, url_prefix="/v1")
    limits = ConcurrencyLimits()
    if api_key:
        routes.before_request(partial(_require_key, api_key))

    def post(system: str, operation: str) -> Response:
        data = _body(max_body_bytes)
        with limits.admit(operation, len(data)):
            return json_response(operations.call(system, operation, json_text.parse(data)))

    def rules(system: str) -> Response:
        edition = request.args.get("edition")
        house = None if edition is None else {"edition": edition}
        return json_response(operations.describe(system, house))

    routes.add_url_rule("/systems", "systems", lambda: json_response(operations.systems()))
    for system, game in GAMES.items():
        routes.add_url_rule(f"/{system}/rules", f"{system}-catalogue", partial(rules, system))
        for name, operation in operations.operations_of(system).items():
            # Built now, so that workers share the schemas and threads never race to build them.
            request_schemas(game).shape(operation.request_shape(game))
            view = partial(post, system, name)
            routes.add_url_rule(f"/{system}/{name}", f"{system}-{name}", view, methods=["POST"])
    return routes
