"""gunicorn's threaded worker, made safe from idle and slow clients. It cannot load on Windows."""

import os
import resource
import selectors
import signal
import socket
import time
from contextlib import suppress
from functools import partial
from types import SimpleNamespace
from typing import Any, Final

from flask import Flask
from gunicorn import util
from gunicorn.app.base import BaseApplication
from gunicorn.http import wsgi
from gunicorn.http.errors import LimitRequestHeaders, LimitRequestLine, ParseException
from gunicorn.workers.gthread import ThreadWorker

from rulekeeper_service.responses import OUR_FAULT, refuse_unread

CONNECTIONS: Final = 1000
THREADS: Final = 500
"""Started only as needed. A slow client holds one, so there must be far more than play needs."""
IDLE_SECONDS: Final = 10
RECEIVE_SECONDS = 15
REQUEST_SECONDS = 120
STOP_SECONDS: Final = 25
MAX_REQUEST_LINE: Final = 4094
MAX_HEADERS: Final = 100
MAX_HEADER_BYTES: Final = 8190
_RECEIVE_SECONDS_WHEN_STOPPING: Final = 2
_MAX_DRAINED_BYTES: Final = 64 * 1024 * 1024
_REFUSED_UNREAD: Final = (401, 404, 405, 413, 415)
_SURELY_DRAINED: Final = 32 * 1024
_STOP_SIGNALS: Final = (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT)


class _WholeReply(wsgi.Response):  # type: ignore[misc]
    """Sends the head and the body in one write.

    A proxy can send a request to another replica only while it has seen none of the reply, so a
    server that died between two writes would lose that request.
    """

    sock: Any
    must_close: bool

    def should_close(self) -> bool:
        # gunicorn gives up on a long body that was refused unread, after promising keep-alive.
        if self.status_code in _REFUSED_UNREAD and self.req.method == "POST":
            length = int(dict(self.req.headers).get("CONTENT-LENGTH", _SURELY_DRAINED + 1))
            self.must_close |= length > _SURELY_DRAINED
        return bool(super().should_close())

    def write(self, data: bytes) -> None:
        parts: list[bytes] = []
        client, self.sock = self.sock, SimpleNamespace(sendall=parts.append)
        try:
            super().write(data)
        finally:
            self.sock = client
        client.sendall(b"".join(parts))


class Worker(ThreadWorker):  # type: ignore[misc]
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._began: dict[Any, float] = {}
        """When each connection that holds a thread took it, oldest first."""

    def init_signals(self) -> None:
        super().init_signals()
        _let_stop_signals_in()

    def enqueue_req(self, conn: Any) -> None:
        if conn.data_ready:
            self._began[conn] = time.monotonic()
            super().enqueue_req(conn)
            return
        if self.nr_conns >= self.worker_connections and self.keepalived_conns:
            self.keepalived_conns[0].timeout = 0  # The one idle for longest makes room.
        # A new connection waits with the kept-alive ones, where it costs no thread.
        conn.data_ready = True
        conn.set_timeout()
        self.keepalived_conns.append(conn)
        wake = partial(self.on_client_socket_readable, conn)
        self.poller.register(conn.sock, selectors.EVENT_READ, wake)

    def handle(self, conn: Any) -> Any:
        keep_alive = super().handle(conn)
        if not keep_alive:
            # gunicorn would wait for the client's close in the loop that all connections share.
            # Draining lets a client that is still sending a refused body read the refusal.
            util.close_graceful(conn.sock, max_drain=_MAX_DRAINED_BYTES)
        return keep_alive

    def finish_request(self, conn: Any, future: Any) -> None:
        del self._began[conn]
        if conn.sock.fileno() < 0:
            self.nr_conns -= 1
        else:
            super().finish_request(conn, future)

    def murder_pending(self) -> None:
        """Runs at least once a second. Cuts off clients that are slow to send, or to read."""
        now = time.monotonic()
        to_receive = RECEIVE_SECONDS if self.alive else _RECEIVE_SECONDS_WHEN_STOPPING
        for conn, began in self._began.items():
            if now - began < to_receive:
                break
            # A request that has arrived and is being worked on still gets its reply.
            if conn.parser and conn.parser.mesg:
                conn.parser.mesg.force_close()
            _shut(conn, socket.SHUT_RDWR if now - began > REQUEST_SECONDS else socket.SHUT_RD)

    def set_accept_enabled(self, enabled: bool) -> None:
        super().set_accept_enabled(enabled)
        if not enabled and not self.alive:
            # Else new connections would queue, unanswered, until the last request had finished.
            for listener in self.sockets:
                listener.close()

    def handle_quit(self, sig: int, frame: Any) -> None:
        """Ctrl+C. The process cannot end while a thread waits for a client."""
        for conn in self._began:
            _shut(conn, socket.SHUT_RDWR)
        super().handle_quit(sig, frame)

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: Exception) -> None:
        """gunicorn's own reply is HTML, and its log line may quote the header with the key."""
        status, detail = _explain(exc)
        if status == 500:
            self.log.exception("Error handling request")
        line, headers, body = refuse_unread(status, detail, addr[0])
        headers += [("Content-Length", str(len(body))), ("Connection", "close")]
        head = "".join(f"{name}: {value}\r\n" for name, value in headers)
        with suppress(OSError):
            client.sendall(f"HTTP/1.1 {line}\r\n{head}\r\n".encode() + body)


def _hold_stop_signals() -> None:
    """A new worker has its parent's handlers for a moment, and would miss the order to stop."""
    signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)


def _let_stop_signals_in() -> None:
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)


def _shut(conn: Any, how: int) -> None:
    with suppress(OSError):
        conn.sock.shutdown(how)


def _explain(error: Exception) -> tuple[int, str]:
    if isinstance(error, LimitRequestLine):
        return 414, f"The request line is over the limit of {MAX_REQUEST_LINE:,} bytes."
    if isinstance(error, LimitRequestHeaders):
        return 431, f"The limit is {MAX_HEADERS} headers, each of {MAX_HEADER_BYTES:,} bytes."
    if isinstance(error, ParseException):
        return 400, f"This is not an HTTP/1.1 request that can be read: {str(error)[:120]}"
    return 500, OUR_FAULT


def run_gunicorn(app: Flask, listener: socket.socket, workers: int) -> None:
    # macOS starts a process with room for only 256 open files.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, CONNECTIONS + 24), hard))
    os.register_at_fork(before=_hold_stop_signals, after_in_parent=_let_stop_signals_in)
    wsgi.Response = _WholeReply
    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": Worker,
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
        "loglevel": "warning",
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Flask:
            return app

    Server().run()
