"""JSON replies, and the problem reply that every error becomes."""

from collections.abc import Mapping
from typing import Any, Final

from flask import Flask, Response, current_app, request
from werkzeug.exceptions import HTTPException, InternalServerError, MethodNotAllowed, NotFound

from rulekeeper.core.errors import RulekeeperError
from rulekeeper.core.names import unknown
from rulekeeper_schemas.problems import Problem, problem, problem_of
from rulekeeper_schemas.validation import json_text
from rulekeeper_service.logs.request_log import PROBLEM_CODE, REQUEST_ID

PROBLEM_TYPE: Final = "application/problem+json"
_CODES: Final = {
    401: "unauthorized",
    404: "not_found",
    405: "method_not_allowed",
    413: "too_large",
    415: "unsupported_media_type",
    500: "internal_error",
    503: "busy",
}
_INTERNAL_ERROR: Final = (
    f"The service failed, and nothing was changed. Its log has the cause, by this {REQUEST_ID}."
)


def json_response(body: Mapping[str, Any]) -> Response:
    return Response(json_text.encode(body), content_type="application/json")


def problem_response(body: Problem) -> Response:
    request.environ[PROBLEM_CODE] = body["code"]
    return Response(json_text.encode(body), body["status"], content_type=PROBLEM_TYPE)


def _from_http(error: HTTPException) -> Response:
    detail = error.description or error.name
    if isinstance(error, NotFound):
        routes = [rule.rule for rule in current_app.url_map.iter_rules() if not rule.arguments]
        detail = unknown("route", request.path, routes)
    elif isinstance(error, MethodNotAllowed):
        detail = f"This route takes {', '.join(sorted(error.valid_methods or ()))}."
    elif isinstance(error, InternalServerError):
        detail = _INTERNAL_ERROR
    status = error.code or 500
    response = problem_response(problem(status, _CODES.get(status, "malformed"), detail))
    response.headers.extend(h for h in error.get_headers() if h[0] != "Content-Type")
    return response


def answer_errors_with_problems(app: Flask) -> None:
    app.register_error_handler(HTTPException, _from_http)
    app.register_error_handler(RulekeeperError, lambda error: problem_response(problem_of(error)))
