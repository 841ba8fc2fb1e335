"""gunicorn with its threaded workers, set up by settings and hooks. It cannot load on Windows."""

import os
import resource
import signal
import socket
import time
from contextlib import suppress
from typing import Any, Final

from flask import Flask
from gunicorn.app.base import BaseApplication

from rulekeeper_service.logs.request_log import flush_logs

CONNECTIONS: Final = 2000
THREADS: Final = 1000
"""Started only as needed. A slow client holds one, so there must be far more than play needs."""
IDLE_SECONDS: Final = 10
STOP_SECONDS: Final = 25
MAX_REQUEST_LINE: Final = 4094
MAX_HEADERS: Final = 100
MAX_HEADER_BYTES: Final = 8190
_MAX_KEEP_ALIVE_BODY: Final = 32 * 1024
_DRAIN_SECONDS: Final = 2
_STOP_SIGNALS: Final = (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT)


def _close_after_long_body(worker: Any, request: Any) -> None:
    """Sends `Connection: close` for a long body, as gunicorn hangs up if it is left unread."""
    headers = dict(request.headers)
    length = int(headers.get("CONTENT-LENGTH", 0))
    if length > _MAX_KEEP_ALIVE_BODY or "TRANSFER-ENCODING" in headers:
        request.force_close()


def _drain_before_close(worker: Any, request: Any, environ: dict[str, Any], reply: Any) -> None:
    """Lets a client that is still sending read its reply.

    gunicorn would wait for that client too, but in the loop that all connections share.
    """
    if reply is None or not reply.headers_sent or not reply.should_close():
        return
    client, deadline = environ["gunicorn.socket"], time.monotonic() + _DRAIN_SECONDS
    with suppress(OSError):
        client.shutdown(socket.SHUT_WR)
        client.settimeout(_DRAIN_SECONDS)
        while client.recv(65536) and time.monotonic() < deadline:
            pass
    with suppress(OSError):
        client.shutdown(socket.SHUT_RD)


def _exit_now(worker: Any) -> None:
    """On Ctrl+C. A normal exit would wait for every thread to finish its request."""
    flush_logs()
    os._exit(0)


def _block_stop_signals() -> None:
    """Defers stop signals during a fork, or a worker with its parent's handlers would miss one."""
    signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)


def _unblock_stop_signals() -> None:
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)


def run_gunicorn(app: Flask, listener: socket.socket, workers: int) -> None:
    # A process may start with room for only 256 open files. A waiting thread takes one too.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, CONNECTIONS + THREADS + 64), hard))
    # Accepted connections inherit this, so a client that vanished gives its thread back.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    os.register_at_fork(before=_block_stop_signals, after_in_parent=_unblock_stop_signals)
    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": "gthread",
        "worker_connections": CONNECTIONS,
        "threads": THREADS,
        "keepalive": IDLE_SECONDS,
        "graceful_timeout": STOP_SECONDS,
        "limit_request_line": MAX_REQUEST_LINE,
        "limit_request_fields": MAX_HEADERS,
        "limit_request_field_size": MAX_HEADER_BYTES,
        # No request header may move the routes, as SCRIPT_NAME would.
        "forwarder_headers": "",
        "control_socket_disable": True,
        # Its warning about an unreadable request may quote the header that holds the key.
        "loglevel": "error",
        "post_worker_init": lambda worker: _unblock_stop_signals(),
        "pre_request": _close_after_long_body,
        "post_request": _drain_before_close,
        "worker_int": _exit_now,
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Flask:
            return app

    Server().run()
