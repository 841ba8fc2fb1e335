"""The service's settings, which come from the environment."""

import os
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Settings:
    api_key: str | None = None
    cors_origins: tuple[str, ...] = ("*",)
    max_body_bytes: int = 2 * 1024 * 1024

    @classmethod
    def from_environment(cls) -> "Settings":
        origins = os.environ.get("RULEKEEPER_CORS_ORIGINS", "*").split(",")
        return cls(
            api_key=os.environ.get("RULEKEEPER_API_KEY", "").strip() or None,
            cors_origins=tuple(origin.strip().rstrip("/") for origin in origins if origin.strip()),
        )
