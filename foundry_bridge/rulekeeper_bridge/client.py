"""The client of a running Rulekeeper service."""

from typing import Any, Self, cast

from rulekeeper_bridge import replies
from rulekeeper_bridge.address import DEFAULT_SERVICE_URL
from rulekeeper_bridge.games import Game, JsonMapping, ShatteredWilds, ThreeD6
from rulekeeper_bridge.transport import Transport


class Client:
    """Calls the service at `url`. Use it in a `with` block, or `close` it.

    `timeout` is the seconds to wait for a connection, and for each part of a reply. A call that
    finds the service out of reach or busy is tried `retries` more times with the same seed, with
    at most `max_wait` seconds between tries.
    """

    def __init__(
        self,
        url: str = DEFAULT_SERVICE_URL,
        *,
        api_key: str | None = None,
        timeout: float = 30,
        retries: int = 2,
        max_wait: float = 30,
    ) -> None:
        self._transport = Transport(url, api_key, timeout, retries, max_wait)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends its connections."""
        self._transport.close()

    def shattered_wilds(self, rules: JsonMapping | None = None) -> ShatteredWilds:
        """The routes of Shattered Wilds, under these house rules."""
        return ShatteredWilds(self._transport, "shattered-wilds", rules)

    def three_d6(self, rules: JsonMapping | None = None) -> ThreeD6:
        """The routes of the 3d6 game, under these house rules."""
        return ThreeD6(self._transport, "3d6", rules)

    def game(self, system: str, rules: JsonMapping | None = None) -> Game:
        """The routes that both games share, for a game known only by its id."""
        return Game(self._transport, system, rules)

    def call(self, system: str, operation: str, body: JsonMapping) -> Any:
        """`POST /v1/{system}/{operation}` with any body, and the same retries and errors."""
        return self._transport.post(system, operation, body)

    def systems(self) -> replies.SystemsReply:
        """The games that the service plays."""
        return cast(replies.SystemsReply, self._transport.get("/v1/systems"))

    def health(self) -> replies.HealthReply:
        """Whether the service is up, and its release."""
        return cast(replies.HealthReply, self._transport.get("/health"))

    def openapi(self) -> replies.Json:
        """The service's OpenAPI document."""
        return cast(replies.Json, self._transport.get("/openapi.json"))
