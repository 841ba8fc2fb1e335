import json

import pytest

from tests.panel.panel_page import PATIENCE_MS, PanelPage

REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`Policy violated: ${event.violatedDirective} ${event.blockedURI}`))"""


@pytest.fixture
def open_panel(browser, server_url):
    """Opens the panel in a browser of its own, on a stored fight if one is given.

    Any script error, breach of the security policy or request to another host fails the test.
    """
    contexts, faults = [], []

    def note(message):
        # Chromium logs every 4xx and 5xx, and those are the panel's to handle.
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    def answer(panel, dialog):
        if dialog.type not in ("confirm", "beforeunload"):
            faults.append(f"{dialog.type}: {dialog.message}")
        panel.questions.append(dialog.message or dialog.type)
        (dialog.accept if panel.says_yes else dialog.dismiss)()

    def open_panel(fight=None, *, url=server_url, wait=True, script=None, **options):
        stored = {"system": fight["system"], f"fight.{fight['system']}": fight} if fight else {}
        items = [
            {"name": f"rulekeeper.panel.{k}", "value": v if isinstance(v, str) else json.dumps(v)}
            for k, v in stored.items()
        ]
        storage = {"cookies": [], "origins": [{"origin": url, "localStorage": items}]}
        context = browser.new_context(storage_state=storage, reduced_motion="reduce", **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(f"{REPORT_VIOLATIONS}; {script or ''}")
        context.on("console", note)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("request", lambda sent: url in sent.url or faults.append(sent.url))
        panel = PanelPage(context.new_page())
        context.on("dialog", lambda dialog: answer(panel, dialog))
        panel.page.goto(url)
        if wait:
            panel.settle()
        return panel

    yield open_panel
    for context in contexts:
        context.close()
    assert faults == []
