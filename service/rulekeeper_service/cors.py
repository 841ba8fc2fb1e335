"""Lets pages on other origins, such as a Foundry server's, call the service."""

import re

from flask import Flask
from flask_cors import CORS

from rulekeeper_service.request_log import REQUEST_ID


def _pattern(origin: str) -> re.Pattern[str]:
    """flask-cors would read `*` or `[::1]` as a regular expression, and match only a prefix."""
    return re.compile(re.escape(origin).replace(r"\*", "[a-z0-9.-]+") + r"\Z", re.IGNORECASE)


def allow_origins(app: Flask, origins: tuple[str, ...]) -> None:
    CORS(
        app,
        origins="*" if "*" in origins else [_pattern(origin) for origin in origins],
        send_wildcard=True,
        allow_headers=["Content-Type", "Authorization", REQUEST_ID],
        expose_headers=["Retry-After", REQUEST_ID],
        methods=["GET", "POST"],
        max_age=7200,
    )
