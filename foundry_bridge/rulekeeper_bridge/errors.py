"""Every way in which a call fails. None of them changes anything: the service keeps no state."""

from collections.abc import Mapping
from typing import Any, Final

from rulekeeper_bridge.replies import FieldFault

TRANSIENT_STATUSES: Final = (429, 502, 503, 504)
"""The HTTP statuses after which the same request may succeed later."""


class ServiceError(Exception):
    """A call failed. `code` is stable; `detail` names the cause in plain text.

    It also has `status`, `seed`, `request_id`, `retry_after` and the whole `problem`. The code is
    `unexpected_reply` if something other than Rulekeeper answered, such as a proxy or a redirect,
    and `cannot_send` if the fault is in this computer's settings.
    """

    def __init__(self, problem: Mapping[str, Any]) -> None:
        super().__init__(problem)
        self.problem = problem
        self.code: str = problem["code"]
        self.detail: str = problem["detail"]
        self.status: int | None = problem.get("status")
        self.request_id: str | None = None
        """The id of the request in the service's log."""
        self.seed: str | None = None
        """The seed that was sent. Repeating the request with it gives the same dice."""
        self.retry_after: float | None = None
        """The reply's `Retry-After`, in seconds."""

    def __str__(self) -> str:
        return f"{self.code}: {self.detail}"


class RefusedError(ServiceError):
    """The rules say no: `rule` is the id of the one that does, `command` the index refused.

    A `stale` undo has `later`. A `Table` adds the codes `question_open`, `no_question` and
    `nothing_to_undo`.
    """

    def __init__(self, problem: Mapping[str, Any]) -> None:
        super().__init__(problem)
        self.rule: str | None = problem.get("rule")
        self.command: int | None = problem.get("command")
        self.later: int | None = problem.get("later")
        """For a `stale` undo, which of the entries after the undone one is in its way, from 0."""


class InvalidError(ServiceError):
    """The request is ill-formed: `errors` has each fault with its JSON Pointer."""

    def __init__(self, problem: Mapping[str, Any]) -> None:
        super().__init__(problem)
        self.errors: list[FieldFault] = problem.get("errors") or []


class ForbiddenError(ServiceError):
    """A player sent what is the GM's or another player's: `errors` points at it."""

    def __init__(self, problem: Mapping[str, Any]) -> None:
        super().__init__(problem)
        self.errors: list[FieldFault] = problem.get("errors") or []


class OverBudgetError(ServiceError):
    """The answer would take more work than one request is allowed."""


class UnauthorizedError(ServiceError):
    """The service has a key, and this is not it."""


class UnavailableError(ServiceError):
    """The service is `unreachable` or `busy`, or there was a `timeout`, on every try."""


class TableFileError(Exception):
    """A table's file cannot be opened, created or saved. It is left as it was."""


def error_for(problem: Mapping[str, Any]) -> ServiceError:
    status = problem.get("status")
    if status is None or status in TRANSIENT_STATUSES:
        return UnavailableError(problem)
    by_code = {"invalid": InvalidError, "forbidden": ForbiddenError, "over_budget": OverBudgetError}
    by_status = {401: UnauthorizedError, 409: RefusedError}
    kind = by_code.get(problem["code"]) or by_status.get(status) or ServiceError
    return kind(problem)
