"""Serves the combat panel. Its files need no key; the requests that it makes do."""

from pathlib import Path, PurePosixPath
from typing import Final

from flask import Blueprint, Response, abort, send_from_directory

from rulekeeper_bridge import common

FILES: Final = Path(__file__).parents[1] / "panel"
# Stated here because Windows may map `.js` to a type that browsers refuse to run as a module.
_TYPES: Final = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)

routes = Blueprint("panel", __name__)


def _send(name: str, mimetype: str, folder: Path = FILES) -> Response:
    response = send_from_directory(folder, name, mimetype=mimetype)
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    return response


@routes.get("/")
def page() -> Response:
    return _send("index.html", "text/html")


@routes.get("/players")
def players_screen() -> Response:
    response = _send("players.html", "text/html")
    # It is shown only what the GM's page sends it.
    policy = _POLICY.replace("connect-src 'self'", "connect-src 'none'")
    response.headers["Content-Security-Policy"] = policy
    return response


@routes.get("/panel/<path:name>")
def asset(name: str) -> Response:
    mimetype = _TYPES.get(PurePosixPath(name).suffix) or abort(404)
    if name.startswith("common/"):
        return _send(name.removeprefix("common/"), mimetype, common.FOLDER)
    return _send(name, mimetype)
