"""The service's settings, which come from the environment."""

import os
import re
from dataclasses import dataclass

from rulekeeper_service.server.errors import CannotServeError

VARIABLES = {
    "RULEKEEPER_API_KEY": "A key in printable ASCII. Every `/v1` route then needs the header "
    "`Authorization: Bearer <key>`. By default there is none, and a blank one is an error.",
    "RULEKEEPER_CORS_ORIGINS": "The origins whose pages may call, with commas between, such as "
    "`https://*.example.org,http://localhost:30000`. The default, `*`, allows any, and an empty "
    "value none.",
    "RULEKEEPER_ADDRESS_FILE": "A file in which the service writes its host and port at start, "
    "for the Docker image's health check. By default there is none.",
}
_ORIGIN = re.compile(r"\*|null|[a-z][a-z0-9+.-]*://[^/\s?#]+", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Settings:
    api_key: str | None = None
    cors_origins: tuple[str, ...] = ("*",)
    max_body_bytes: int = 2 * 1024 * 1024

    @classmethod
    def from_environment(cls) -> "Settings":
        origins = os.environ.get("RULEKEEPER_CORS_ORIGINS", "*").split(",")
        return cls(
            api_key=_key(os.environ.get("RULEKEEPER_API_KEY")),
            cors_origins=tuple(_origin(origin) for origin in origins if origin.strip()),
        )


def _key(written: str | None) -> str | None:
    if written is None:
        return None
    if not (key := written.strip()):
        raise CannotServeError(
            "RULEKEEPER_API_KEY is set but blank. Give it a key, or unset it to serve without one."
        )
    if not (key.isascii() and key.isprintable()):
        raise CannotServeError(
            "RULEKEEPER_API_KEY may hold only ASCII letters, digits, spaces and punctuation, "
            "since clients cannot send anything else in a header."
        )
    return key


def _origin(written: str) -> str:
    """An origin as a browser sends it. Anything else would silently never match."""
    origin = written.strip().rstrip("/")
    if not _ORIGIN.fullmatch(origin):
        raise CannotServeError(
            f"RULEKEEPER_CORS_ORIGINS holds {written.strip()!r}, which is not an origin such as "
            "https://foundry.example.org or http://localhost:30000. Put commas between origins."
        )
    return re.sub(r"(?i)^(http://.*):80$|^(https://.*):443$", r"\1\2", origin)
