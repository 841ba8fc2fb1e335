"""Lets pages on other origins, such as a Foundry server's, call the service."""

import re

from flask import Flask, Response
from flask_cors import CORS

from rulekeeper_service.logs.request_log import REQUEST_ID


def _pattern(origin: str) -> re.Pattern[str]:
    """Anchored, since flask-cors matches only the start of an origin."""
    return re.compile(re.escape(origin).replace(r"\*", "[a-z0-9.-]+") + r"\Z", re.I | re.ASCII)


def _vary_by_origin(response: Response) -> Response:
    """Sets `Vary: Origin` everywhere, for caches. flask-cors sets it only for listed origins."""
    response.vary.add("Origin")
    return response


def allow_origins(app: Flask, origins: tuple[str, ...]) -> None:
    any_origin = "*" in origins
    if not any_origin:
        app.after_request(_vary_by_origin)
    CORS(
        app,
        origins="*" if any_origin else [_pattern(origin) for origin in origins],
        send_wildcard=any_origin,
        methods=["GET", "POST"],
        allow_headers=["Authorization", "Content-Type", REQUEST_ID],
        expose_headers=["Retry-After", REQUEST_ID],
        max_age=7200,
        vary_header=False,
    )
