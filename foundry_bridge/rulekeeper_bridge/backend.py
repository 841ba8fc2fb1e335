"""What answers a game's requests: a service over HTTP, or the engine in this process."""

import json
import secrets
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Final

from rulekeeper_bridge.errors import ServiceError

SEEDED: Final = ("check", "damage", "conditions", "resolve", "play", "simulate")


class Backend(ABC):
    def post(self, system: str, operation: str, body: Mapping[str, Any]) -> Any:
        sent = dict(body)
        # If the service drew the seed, a retry after a lost reply would roll again.
        # A `pending` brings its own.
        if operation in SEEDED and sent.get("seed") is None and not sent.get("pending"):
            sent["seed"] = secrets.token_hex(16)
        data = json.dumps(sent, separators=(",", ":"), allow_nan=False, default=_as_json).encode()
        try:
            return self._post(system, operation, data)
        except ServiceError as error:
            error.seed = sent.get("seed")
            raise

    @abstractmethod
    def _post(self, system: str, operation: str, data: bytes) -> Any:
        """The reply to a body of JSON. Raises `ServiceError`."""

    @abstractmethod
    def catalogue(self, system: str, edition: str | None) -> Any:
        """What `GET /v1/{system}/rules` answers."""


def _as_json(value: object) -> dict[Any, Any]:
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"A {type(value).__name__} cannot be sent as JSON.")
