import json

import pytest

from tests.browsers import UNPAINTED
from tests.panel.map_page import MapPage
from tests.panel.panel_page import PATIENCE_MS, PanelPage

REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`Policy violated: ${event.violatedDirective} ${event.blockedURI}`))"""
STORE = """(items) => {
    sessionStorage.clear();
    localStorage.clear();
    Object.assign(localStorage, items);
}"""


class Profile:
    """A browser profile, which notes script errors, policy breaches and requests to other hosts."""

    def __init__(self, browser, url, script="", **options):
        self.url, self.faults, self.panel = url, [], None
        self.context = context = browser.new_context(reduced_motion="reduce", **options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._note)
        context.on("weberror", lambda error: self.faults.append(error.error.stack))
        context.on("request", lambda sent: url in sent.url or self.faults.append(sent.url))
        context.on("dialog", self._answer)
        context.add_init_script(f"{REPORT_VIOLATIONS}; {script}")
        self.page = context.new_page()

    def _note(self, message):
        # Chromium logs every 4xx and 5xx, and those are the panel's to handle.
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.faults.append(message.text)

    def _answer(self, dialog):
        if dialog.type not in ("confirm", "beforeunload"):
            self.faults.append(f"{dialog.type}: {dialog.message}")
        self.panel.questions.append(dialog.message or dialog.type)
        (dialog.accept if self.panel.says_yes else dialog.dismiss)()

    def open(self):
        self.panel = PanelPage(self.page)
        self.page.goto(self.url)
        return self.panel

    def reset(self, items):
        """Leaves one tab, with no panel running in it and nothing stored but `items`."""
        for other in self.context.pages[1:]:
            other.close()
        if self.panel:
            self.panel.says_yes = True
        self.page.goto(f"{self.url}/health")
        self.page.unroute_all(behavior="ignoreErrors")
        self.page.mouse.move(0, 0)
        self.page.evaluate(STORE, items)
        self.faults.clear()


@pytest.fixture(scope="session")
def shared_profile(browser, server_url):
    """In a new profile, fetching and compiling the panel takes longer than most tests do."""
    profile = Profile(browser, server_url, UNPAINTED)
    yield profile
    profile.context.close()


@pytest.fixture
def open_panel(browser, server_url, shared_profile):
    """Opens the panel as on a first visit, or on a stored fight if one is given.

    Any script error, breach of the security policy or request to another host fails the test.
    """
    profiles = []

    def open_panel(fight=None, *, url=server_url, wait=True, **options):
        stored = {"system": fight["system"], f"fight.{fight['system']}": fight} if fight else {}
        items = {
            f"rulekeeper.panel.{key}": value if isinstance(value, str) else json.dumps(value)
            for key, value in stored.items()
        }
        if options or url != server_url or shared_profile in profiles:
            origin = {
                "origin": url,
                "localStorage": [{"name": name, "value": text} for name, text in items.items()],
            }
            storage = {"cookies": [], "origins": [origin]}
            profiles.append(Profile(browser, url, storage_state=storage, **options))
        else:
            shared_profile.reset(items)
            profiles.append(shared_profile)
        panel = profiles[-1].open()
        if wait:
            panel.settle()
        return panel

    yield open_panel
    for profile in profiles:
        if profile is shared_profile:
            # A round trip, so that whatever the page has reported has arrived.
            profile.page.evaluate("null")
        else:
            profile.context.close()
    assert [fault for profile in profiles for fault in profile.faults] == []


@pytest.fixture
def open_map(open_panel):
    def open_map(fight, **options):
        panel = open_panel(fight, **options)
        return panel, MapPage(panel, fight["state"].get("map", {}).get("grid", "hex"))

    return open_map
