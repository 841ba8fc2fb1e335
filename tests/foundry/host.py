"""Serves the fake Foundry."""

import io
import mimetypes
import threading
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import requests

FAKE = Path(__file__).parent / "fake"


@contextmanager
def hosted_foundry(server_url):
    """The fake Foundry on an origin of its own, with the module installed from the manifest URL."""
    manifest = requests.get(f"{server_url}/bridge/foundry/module.json", timeout=60).json()
    bundle = zipfile.ZipFile(io.BytesIO(requests.get(manifest["download"], timeout=60).content))
    files = {f"/modules/{manifest['id']}/{name}": bundle.read(name) for name in bundle.namelist()}
    files |= {f"/{path.name}": path.read_bytes() for path in FAKE.iterdir()}

    class Files(BaseHTTPRequestHandler):
        def do_GET(self):
            path = self.path.partition("?")[0]
            self.send_response(200 if path in files else 404)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
            self.send_header("Cache-Control", "max-age=3600")
            self.end_headers()
            self.wfile.write(files.get(path, b""))

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

    with Server(("127.0.0.1", 0), Files) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
