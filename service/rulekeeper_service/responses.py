"""JSON replies, and the problem reply that every error becomes."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, Final

from flask import Flask, Response, current_app, request
from werkzeug.exceptions import HTTPException, InternalServerError, MethodNotAllowed, NotFound

from rulekeeper.core.errors import RulekeeperError
from rulekeeper.core.names import unknown
from rulekeeper_schemas import json_text
from rulekeeper_schemas.problems import Problem, problem, problem_of
from rulekeeper_service.cors import Cors
from rulekeeper_service.request_log import PROBLEM_CODE, REQUEST_ID, log_request, request_id
from rulekeeper_service.settings import Settings

PROBLEM_TYPE: Final = "application/problem+json"
_CODES: Final = {
    401: "unauthorized",
    404: "not_found",
    405: "method_not_allowed",
    413: "too_large",
    414: "too_large",
    415: "unsupported_media_type",
    431: "too_large",
    500: "internal_error",
    503: "busy",
}
OUR_FAULT: Final = (
    f"The service failed, and nothing was changed. Its log has the cause, by this {REQUEST_ID}."
)


def json_response(body: Mapping[str, Any]) -> Response:
    return Response(json_text.encode(body), content_type="application/json")


def problem_response(body: Problem) -> Response:
    request.environ[PROBLEM_CODE] = body["code"]
    return Response(json_text.encode(body), body["status"], content_type=PROBLEM_TYPE)


def body_too_large(limit: int) -> str:
    return f"The body is over the limit of {limit:,} bytes."


def _problem(status: int, detail: str) -> Problem:
    return problem(status, _CODES.get(status, "malformed"), detail)


def refuse_unread(
    status: int, detail: str, client: str
) -> tuple[str, list[tuple[str, str]], bytes]:
    """The status, headers and body for a request that never reached the application. Logs it."""
    body, its_id = _problem(status, detail), request_id({})
    log_request({"REMOTE_ADDR": client, PROBLEM_CODE: body["code"]}, its_id, status, 0)
    headers = [("Content-Type", PROBLEM_TYPE), (REQUEST_ID, its_id)]
    # Its Origin is unknown, so a page can read this only where every page may.
    headers += Cors(Settings.from_environment().cors_origins).headers({})
    return f"{status} {HTTPStatus(status).phrase}", headers, json_text.encode(body)


def _from_http(error: HTTPException) -> Response:
    detail = error.description or error.name
    if isinstance(error, NotFound):
        routes = [rule.rule for rule in current_app.url_map.iter_rules() if not rule.arguments]
        detail = unknown("route", request.path, routes)
    elif isinstance(error, MethodNotAllowed):
        detail = f"This route takes {', '.join(sorted(error.valid_methods or ()))}."
    elif isinstance(error, InternalServerError):
        detail = OUR_FAULT
    response = problem_response(_problem(error.code or 500, detail))
    response.headers.extend(h for h in error.get_headers() if h[0] != "Content-Type")
    return response


def answer_errors_with_problems(app: Flask) -> None:
    app.register_error_handler(HTTPException, _from_http)
    app.register_error_handler(RulekeeperError, lambda error: problem_response(problem_of(error)))
