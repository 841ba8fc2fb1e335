import json

import pytest

from tests.panel.table import PATIENCE_MS, Table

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

    def answer(dialog):
        if dialog.type != "confirm":
            faults.append(f"{dialog.type}: {dialog.message}")
        dialog.accept()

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
        context.on("dialog", answer)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("request", lambda sent: url in sent.url or faults.append(sent.url))
        table = Table(context.new_page())
        table.page.goto(url)
        if wait:
            table.settle()
        return table

    yield open_panel
    for context in contexts:
        context.close()
    assert faults == []
