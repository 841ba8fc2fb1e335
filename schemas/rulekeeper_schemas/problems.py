"""Errors as RFC 9457 problem details."""

from http import HTTPStatus
from typing import Annotated, Final, TypedDict

from rulekeeper.core.errors import (
    MAX_FAULTS,
    ForbiddenError,
    InvalidError,
    RefusedError,
    RulekeeperError,
    invalid,
)

CODES_BY_STATUS: Final = {
    400: {"malformed": "The request cannot be read, or its body is not safe JSON."},
    401: {"unauthorized": "The service has a key, and the request lacks it."},
    403: {"forbidden": "A player has sent what only the GM may. `errors` points to it."},
    404: {"not_found": "There is no such route or game."},
    405: {"method_not_allowed": "The route does not take that method."},
    409: {
        "not_your_turn": "It is someone else's turn.",
        "blocked_by_condition": "A condition rules the action out.",
        "needs_equipment": "The actor lacks a weapon or an item that the action needs.",
        "out_of_range": "The target is too far or out of sight, or there is no way to the cell.",
        "cannot_pay": "The actor cannot pay the cost.",
        "not_allowed": "Some other rule forbids the command.",
        "stale": "The fight has changed, so an undo or an answer no longer fits it.",
    },
    413: {"too_large": "The body is over the limit."},
    415: {"unsupported_media_type": "The body is not `application/json`."},
    422: {
        "invalid": "A field is wrong. `errors` lists each fault.",
        "over_budget": "The answer would take more work than one request is allowed.",
    },
    500: {"internal_error": "The service itself failed. Its log has the cause."},
    503: {"busy": "Other heavy requests are running. Try again after `Retry-After` seconds."},
}


class MalformedError(RulekeeperError):
    """The text is not JSON that can be read safely."""


class FieldFault(TypedDict):
    """One thing that is wrong with the request."""

    pointer: Annotated[str, "A JSON Pointer to the field."]
    detail: Annotated[str, "What is wrong with it."]


class Problem(TypedDict):
    """Why a request failed. Nothing was changed."""

    type: Annotated[str, "Always `about:blank`: `code` tells problems apart."]
    title: Annotated[str, "The HTTP status in words."]
    status: Annotated[int, "The HTTP status."]
    code: Annotated[str, "A stable name for the problem, such as `invalid` or `cannot_pay`."]
    detail: Annotated[str, "The cause, in plain text."]
    public_detail: Annotated[str | None, "What players may be told, if the request has `public`."]
    errors: Annotated[
        list[FieldFault] | None,
        f"For `invalid`, the first {MAX_FAULTS} faults. For `forbidden`, the field.",
    ]
    rule: Annotated[str | None, "For a refusal, the id of the rule that says no."]
    command: Annotated[int | None, "For a refusal, the index of the command."]
    later: Annotated[int | None, "For a `stale` undo, the index of the later entry in its way."]


def problem(status: int, code: str, detail: str) -> Problem:
    return {
        "type": "about:blank",
        # Python renamed these two phrases in 3.13, and a reply must not depend on its release.
        "title": {413: "Content Too Large", 422: "Unprocessable Content"}.get(status)
        or HTTPStatus(status).phrase,
        "status": status,
        "code": code,
        "detail": detail,
        "public_detail": None,
        "errors": None,
        "rule": None,
        "command": None,
        "later": None,
    }


def public_error(error: RefusedError | InvalidError) -> RefusedError | InvalidError:
    """For a player. A fault in what the host sent could name or count those who are withheld."""
    for fault in error.faults if isinstance(error, InvalidError) else ():
        if fault.path[:1] in (("state",), ("rules",), ("pending",)):
            detail = "The fight has a fault. The GM can see it, by sending this with no `player`."
            return invalid(detail, fault.path[0])
    return error


def problem_of(error: RulekeeperError) -> Problem:
    return {**_private_problem(error), "public_detail": error.public_detail}


def _private_problem(error: RulekeeperError) -> Problem:
    if isinstance(error, RefusedError):
        refusal = problem(409, error.code, error.detail)
        return {
            **refusal,
            "rule": error.rule or None,
            "command": error.command,
            "later": error.later,
        }
    if isinstance(error, InvalidError):
        faults, first = error.faults[:MAX_FAULTS], error.faults[0]
        # Whoever typed a line or an answer knows where the fault is, and reads this in a chat.
        where = "" if first.path in ((), ("text",), ("answer",)) else f"{first.pointer}: "
        more = f" (and {len(faults) - 1} more)" if len(faults) > 1 else ""
        return {
            **problem(422, "invalid", f"{where}{first.detail}{more}"),
            "errors": [{"pointer": fault.pointer, "detail": fault.detail} for fault in faults],
        }
    if isinstance(error, ForbiddenError):
        fault: FieldFault = {"pointer": error.fault.pointer, "detail": str(error)}
        return {**problem(403, "forbidden", str(error)), "errors": [fault]}
    if isinstance(error, MalformedError):
        return problem(400, "malformed", str(error))
    return problem(422, "over_budget", str(error))
