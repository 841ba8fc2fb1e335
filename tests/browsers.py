"""The Chromium that is installed on this computer, driven by Playwright."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

# The headless shell is the same engine, and opens a profile in a fraction of the time.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-quic")
# Few pages live long enough to repay the work of V8's optimising compilers.
UNOPTIMISED = "--js-flags=--no-maglev --no-turbofan"
# A script that saves the drawing of pixels, which no test reads. Layout and clicks are unchanged.
UNPAINTED = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("html, dialog, ::backdrop { opacity: 0 }");
    document.adoptedStyleSheets = [sheet];
}"""


def need_program(*names):
    """The path of a program. Without it a test is skipped, except in CI, where that is a fault."""
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not on PATH")
    return path


@contextmanager
def launched_chromium():
    path = os.environ.get("RULEKEEPER_CHROMIUM") or need_program(*NAMES)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=[*QUIET, UNOPTIMISED])
        try:
            yield chromium
        finally:
            chromium.close()
