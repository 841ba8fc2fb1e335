"""Runs the application under gunicorn, or under waitress where gunicorn cannot run."""

import errno
import gc
import socket
import sys
from typing import Final

from flask import Flask

from rulekeeper_service.server.errors import CannotServeError

ON_WINDOWS = sys.platform == "win32"
BACKLOG: Final = 2048


def listen(host: str, port: int) -> socket.socket:
    """Bound here because gunicorn would spend five seconds trying a port that is taken."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host.strip("[]"), port), family=family, backlog=BACKLOG)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            detail = f"Port {port} is in use. Stop what is using it, or choose another with --port."
        else:
            detail = f"Cannot listen on {host!r}, port {port}: {error}"
        raise CannotServeError(detail) from None


def run(app: Flask, listener: socket.socket, workers: int, max_body_bytes: int) -> None:
    # Objects made so far are never freed. Unscanned, their memory stays shared among workers.
    gc.freeze()
    if ON_WINDOWS:
        from rulekeeper_service.server.waitress_server import run_waitress  # noqa: PLC0415

        run_waitress(app, listener, max_body_bytes)
    else:
        from rulekeeper_service.server.gunicorn_server import run_gunicorn  # noqa: PLC0415

        run_gunicorn(app, listener, workers)
