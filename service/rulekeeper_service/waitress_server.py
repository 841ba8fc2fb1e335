"""waitress, for Windows. It has one process, and reads a whole request before using a thread."""

import signal
import socket
from typing import Final

from flask import Flask
from waitress import create_server
from waitress.channel import HTTPChannel
from waitress.task import ErrorTask

from rulekeeper_service.responses import OUR_FAULT, body_too_large, refuse_unread
from rulekeeper_service.settings import Settings

THREADS: Final = 64
CONNECTIONS: Final = 500
"""Windows' `select` takes 512 sockets."""
IDLE_SECONDS: Final = 10
MAX_HEAD_BYTES: Final = 32 * 1024


class _ProblemTask(ErrorTask):  # type: ignore[misc]
    """waitress's own errors are plain text."""

    def execute(self) -> None:
        error = self.request.error
        status, detail = {
            413: (413, body_too_large(Settings.max_body_bytes)),
            431: (431, f"The request line and headers are over {MAX_HEAD_BYTES:,} bytes."),
            500: (500, OUR_FAULT),
        }.get(error.code, (400, f"This is not a request that can be read: {error.body[:120]}"))
        self.status, headers, body = refuse_unread(status, detail, self.channel.addr[0])
        self.response_headers.extend(headers)
        self.set_close_on_finish()
        self.content_length = len(body)
        self.write(body)


class _Channel(HTTPChannel):  # type: ignore[misc]
    error_task_class = _ProblemTask


def run_waitress(app: Flask, listener: socket.socket) -> None:
    server = create_server(
        app,
        sockets=[listener],
        threads=THREADS,
        connection_limit=CONNECTIONS,
        channel_timeout=IDLE_SECONDS,
        cleanup_interval=1,
        max_request_header_size=MAX_HEAD_BYTES,
        # waitress hangs up at its own limit. Below that the application refuses, more kindly.
        max_request_body_size=4 * Settings.max_body_bytes,
    )
    server.channel_class = _Channel
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    server.run()
