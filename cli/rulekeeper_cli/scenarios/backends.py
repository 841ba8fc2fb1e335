"""Who answers a scenario's requests: the engine in this process, or a running service."""

from collections.abc import Mapping
from typing import Any, Protocol

from rulekeeper.core.errors import RulekeeperError
from rulekeeper_schemas import operations
from rulekeeper_schemas.problems import problem_of


class RejectedError(Exception):
    """The request was refused, invalid or over budget."""

    def __init__(self, problem: Mapping[str, Any]) -> None:
        super().__init__(problem["detail"])
        self.problem = problem


class BackendError(Exception):
    """The service cannot be used, so no scenario can be run."""


class Backend(Protocol):
    def check_connection(self) -> None:
        """Raises `BackendError` if it cannot be reached."""

    def call(self, system: str, operation: str, body: dict[str, Any]) -> Any:
        """The reply. Raises `RejectedError` or `BackendError`."""

    def catalogue(self, system: str, edition: str | None) -> Mapping[str, Any]:
        """The catalogue under no house rules."""


class InProcess:
    def check_connection(self) -> None:
        pass

    def call(self, system: str, operation: str, body: dict[str, Any]) -> Any:
        try:
            return operations.call(system, operation, body)
        except RulekeeperError as error:
            raise RejectedError(problem_of(error)) from None

    def catalogue(self, system: str, edition: str | None) -> Mapping[str, Any]:
        return operations.describe(system, edition and {"edition": edition})
