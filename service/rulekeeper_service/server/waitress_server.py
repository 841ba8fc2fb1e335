"""waitress, for Windows. It has one process, and reads a whole request before using a thread."""

import signal
import socket
from typing import Final

from flask import Flask
from waitress import create_server

THREADS: Final = 64
CONNECTIONS: Final = 500
"""Windows' `select` takes 512 sockets."""
IDLE_SECONDS: Final = 10
MAX_HEAD_BYTES: Final = 32 * 1024


def run_waitress(app: Flask, listener: socket.socket, max_body_bytes: int) -> None:
    server = create_server(
        app,
        sockets=[listener],
        threads=THREADS,
        connection_limit=CONNECTIONS,
        channel_timeout=IDLE_SECONDS,
        cleanup_interval=1,
        max_request_header_size=MAX_HEAD_BYTES,
        # waitress hangs up at its own limit. Below it, the application answers 413 in JSON.
        max_request_body_size=4 * max_body_bytes,
        # The bridges' downloads name the address that a proxy's X-Forwarded headers give.
        clear_untrusted_proxy_headers=False,
    )
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    server.run()
