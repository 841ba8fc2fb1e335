"""Serves the fake Roll20."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class EditorHandler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path("/index.html" if path.startswith("/editor") else path)

    def log_message(self, *_):
        pass


@contextmanager
def hosted_roll20():
    """The fake's own origin, which is not the service's."""
    handler = partial(EditorHandler, directory=Path(__file__).with_name("page"))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
