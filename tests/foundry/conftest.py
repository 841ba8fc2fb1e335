import io
import mimetypes
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import requests

from tests.browsers import UNPAINTED
from tests.foundry.characters import BANDIT, GOBLIN, GUARD, REVIA
from tests.foundry.table import Table

FAKE = Path(__file__).parent / "fake"
PATIENT = {"serviceSeconds": 60, "promptSeconds": 90}


@pytest.fixture(scope="session")
def foundry_url(server_url):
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


@pytest.fixture(scope="session")
def foundry_page(browser):
    context = browser.new_context(viewport={"width": 1700, "height": 1200})
    context.add_init_script(UNPAINTED)
    yield context.new_page()
    context.close()


@pytest.fixture
def generation():
    """Foundry's. A test of something that differs between 13 and 14 is marked `both`."""
    return 14


@pytest.fixture
def open_table(foundry_page, foundry_url, generation):
    errors = []

    def note(error):
        errors.append(error)

    def opened(system="worldbuilding", **settings):
        foundry_page.goto(f"{foundry_url}/table.html")
        return Table(foundry_page, generation, system, PATIENT | settings)

    foundry_page.on("pageerror", note)
    yield opened
    foundry_page.unroute_all(behavior="ignoreErrors")
    foundry_page.remove_listener("pageerror", note)
    assert errors == []


@pytest.fixture
def wilds(open_table):
    """Shattered Wilds in another system: Ann's Revia, and the GM's bandit."""
    table = open_table()
    table.add_actor("revia", REVIA, owner="ann")
    table.add_actor("bandit", BANDIT)
    return table


@pytest.fixture
def three_d6(open_table):
    """The 3d6 game: Ann's Ada, and three unlinked tokens of one goblin."""
    table = open_table(game="3d6")
    table.add_actor("ada", GUARD, owner="ann")
    table.add_actor("goblin", GOBLIN, tokens=["g1", "g2", "g3"])
    return table
