"""JSON replies, and the problem reply that every error becomes."""

from collections.abc import Mapping
from typing import Any

from flask import Flask, Response, current_app, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from rulekeeper.core.errors import RulekeeperError
from rulekeeper.core.names import unknown
from rulekeeper_schemas import json_text
from rulekeeper_schemas.problems import Problem, problem, problem_of

_CODES = {
    400: "malformed",
    401: "unauthorized",
    404: "not_found",
    405: "method_not_allowed",
    413: "too_large",
    415: "unsupported_media_type",
    500: "internal_error",
    503: "busy",
}


def json_response(body: Mapping[str, Any]) -> Response:
    return Response(json_text.encode(body), content_type="application/json")


def problem_response(body: Problem) -> Response:
    return Response(json_text.encode(body), body["status"], content_type="application/problem+json")


def _from_http(error: HTTPException) -> Response:
    status, detail = error.code or 500, error.description or error.name
    if isinstance(error, NotFound):
        routes = [rule.rule for rule in current_app.url_map.iter_rules() if not rule.arguments]
        detail = unknown("route", request.path, routes)
    elif isinstance(error, MethodNotAllowed):
        detail = f"This route takes {', '.join(sorted(error.valid_methods or ()))}."
    response = problem_response(problem(status, _CODES.get(status, "malformed"), detail))
    response.headers.extend(h for h in error.get_headers() if h[0] != "Content-Type")
    return response


def answer_errors_with_problems(app: Flask) -> None:
    app.register_error_handler(HTTPException, _from_http)
    app.register_error_handler(RulekeeperError, lambda error: problem_response(problem_of(error)))
