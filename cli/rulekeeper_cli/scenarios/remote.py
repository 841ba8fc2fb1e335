"""The backend of `--url`: a running service, through the Python client."""

from collections.abc import Mapping
from typing import Any

from rulekeeper_bridge import (
    Client,
    InvalidError,
    OverBudgetError,
    RefusedError,
    ServiceError,
    UnauthorizedError,
)
from rulekeeper_cli.scenarios.backends import BackendError, RejectedError


class Remote:
    def __init__(self, client: Client) -> None:
        self._client = client

    def check_connection(self) -> None:
        try:
            reply = self._client.systems()
        except ServiceError as error:
            raise _unusable(error) from None
        if "systems" not in reply:
            raise BackendError("--url: Something answers there, but it is not Rulekeeper.")

    def call(self, system: str, operation: str, body: dict[str, Any]) -> Any:
        try:
            return self._client.call(system, operation, body)
        except (RefusedError, InvalidError, OverBudgetError) as error:
            raise RejectedError({"rule": None, "errors": None, **error.problem}) from None
        except ServiceError as error:
            if error.code == "internal_error":
                raise  # One scenario crashed there, and the others may still run.
            raise _unusable(error) from None

    def catalogue(self, system: str, edition: str | None) -> Mapping[str, Any]:
        try:
            return self._client.game(system, {"edition": edition}).catalogue()
        except ServiceError as error:
            raise _unusable(error) from None


def _unusable(error: ServiceError) -> BackendError:
    advice = " Put it in RULEKEEPER_API_KEY." if isinstance(error, UnauthorizedError) else ""
    return BackendError(f"--url: {error}{advice}")
