import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import requests

from rulekeeper_bridge.roll20 import FILE_NAME
from tests.roll20.table import Tab


class EditorHandler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path("/index.html" if path.startswith("/editor") else path)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="package")
def page_url():
    """The fake's own origin, which is not the service's."""
    handler = partial(EditorHandler, directory=Path(__file__).with_name("page"))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="package")
def script(server_url):
    """The userscript as a GM installs it."""
    return requests.get(f"{server_url}/bridge/roll20/{FILE_NAME}", timeout=60).text


@pytest.fixture
def open_tab(browser, page_url, script):
    context, tabs = browser.new_context(), []

    def open_one(path="/editor/", **options):
        if tabs:
            tabs[0].js("fake.store()")
        tabs.append(Tab(context.new_page(), script))
        return tabs[-1].open(page_url + path, **options)

    yield open_one
    try:
        for tab in tabs:
            assert tab.errors == []
            if not tab.page.is_closed():
                assert [card for card in tab.cards() if card.title == "Rulekeeper: Fault"] == []
                assert tab.js("fake.violations") == []
    finally:
        context.close()


@pytest.fixture
def tab(open_tab):
    return open_tab()
