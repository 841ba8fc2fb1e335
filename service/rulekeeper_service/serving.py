"""Starts the service: reads the settings, binds the port, and hands over to a web server."""

import ipaddress
import sys

from rulekeeper_service.app import create_app
from rulekeeper_service.logs.request_log import start_logging
from rulekeeper_service.server.health_check import record_address
from rulekeeper_service.server.start import listen, run
from rulekeeper_service.settings import Settings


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
    run(app, listener, workers, settings.max_body_bytes)


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
