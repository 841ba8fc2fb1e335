import pytest
import requests

from rulekeeper_bridge.roll20 import FILE_NAME
from tests.roll20.host import hosted_roll20
from tests.roll20.table import Tab


@pytest.fixture(scope="session")
def page_url():
    with hosted_roll20() as url:
        yield url


@pytest.fixture(scope="session")
def script(server_url):
    """The userscript as a GM installs it."""
    return requests.get(f"{server_url}/bridge/roll20/{FILE_NAME}", timeout=60).text


@pytest.fixture(scope="session")
def roll20_context(browser):
    with browser.new_context() as context:
        yield context


@pytest.fixture
def open_tab(roll20_context, page_url, script):
    """A test's first tab is the one that the test before it left, since a new tab is slow.

    Unless `trusting` is off, every whisper has the GM's powers, so that a test can give the dice.
    """
    context, tabs = roll20_context, []

    def open_one(path="/editor/", *, trusting=True, **options):
        if tabs:
            tabs[0].js("fake.store()")
        page = context.new_page() if tabs or not context.pages else context.pages[0]
        if not tabs:
            page.goto(f"{page_url}/game.js")  # Any file of the origin that runs nothing.
            page.evaluate("localStorage.clear(), sessionStorage.clear()")
        tabs.append(Tab(page, script, trusting=trusting))
        return tabs[-1].open(page_url + path, **options)

    yield open_one
    try:
        for tab in tabs:
            assert tab.errors == []
            if not tab.page.is_closed():
                assert [card for card in tab.cards() if card.title == "Rulekeeper: Fault"] == []
                assert tab.js("fake.violations") == []
    finally:
        for tab in tabs:
            for event, listener in tab.listeners:
                tab.page.remove_listener(event, listener)
        for other in context.pages[1:]:
            other.close()


@pytest.fixture
def tab(open_tab):
    return open_tab()
