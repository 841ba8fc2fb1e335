"""Runs the application under gunicorn, or under waitress where gunicorn cannot run."""

import errno
import gc
import ipaddress
import socket
import sys
from typing import Final

from flask import Flask

from rulekeeper_service.app import create_app
from rulekeeper_service.request_log import start_logging
from rulekeeper_service.server.health_check import record_address
from rulekeeper_service.settings import CannotServeError, Settings

ON_WINDOWS = sys.platform == "win32"
BACKLOG: Final = 2048


def serve(host: str, port: int, workers: int) -> None:
    """Returns when the service has stopped. Raises `CannotServeError` if it cannot start."""
    settings = Settings.from_environment()
    listener = listen(host, port)
    address, port = listener.getsockname()[:2]
    record_address(address, port)
    if settings.api_key is None and not ipaddress.ip_address(address).is_loopback:
        _say(
            f"Warning: listening on {address} with no key, so anyone who can reach this computer "
            "can use the service. Set RULEKEEPER_API_KEY to require one."
        )
    app = create_app(settings)
    start_logging()
    url = f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"
    _say(f"Rulekeeper is at {url}/ (the combat panel) and {url}/docs (the API). Ctrl+C stops it.")
    run(app, listener, workers)


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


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


def run(app: Flask, listener: socket.socket, workers: int) -> None:
    # What exists now lasts for good. The collector can skip it, and workers go on sharing it.
    gc.freeze()
    if ON_WINDOWS:
        from rulekeeper_service.server.waitress_server import run_waitress  # noqa: PLC0415

        run_waitress(app, listener)
    else:
        from rulekeeper_service.server.gunicorn_server import run_gunicorn  # noqa: PLC0415

        run_gunicorn(app, listener, workers)
