"""A server on loopback that misbehaves as told, in front of the real application."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class _Handler(BaseHTTPRequestHandler):
    def serve(self):
        data = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.real = self.server.app.test_client().open(
            self.path, method=self.command, data=data, content_type="application/json"
        )
        self.server.seen.append(self)
        self.data = data
        (self.server.script.pop(0) if self.server.script else honest)(self)

    do_GET = do_POST = serve  # noqa: N815

    def answer(self, status, body, headers=None, length=None):
        self.send_response(status)
        for name, value in {"Content-Length": length or len(body), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


def honest(request):
    request.answer(request.real.status_code, request.real.data)


def hang_up(request):
    request.close_connection = True


def cut_short(request):
    request.answer(200, request.real.data[:20], length=len(request.real.data))


def stall(request):
    request.server.over.wait(60)


def answers(status, body=b"<html>Sorry</html>", **headers):
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return lambda request: request.answer(status, data, named)


@contextmanager
def stand_in(app, *script):
    """Meets each request with the next act of `script`, and any after that honestly."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.app, server.script, server.seen = app, list(script), []
        server.over = threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.over.set()
            server.shutdown()
