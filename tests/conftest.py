import gc
import json
import os
import signal
import sys
from pathlib import Path

import pytest

from rulekeeper_schemas.operations import wording
from rulekeeper_service.app import create_app
from rulekeeper_service.settings import Settings
from tests.hosting.programs import after
from tests.servers import running_server

TESTS = Path(__file__).resolve().parent
SHARED = TESTS.parents[1] / "shared"
HOSTING = TESTS / "hosting"
SLOW_FIXTURES = {"browser", "server_url"}
# A browser would otherwise ask again for each of the panel's hundred files at every load.
CACHEABLE_FILES = after("import flask", "flask.Flask.get_send_file_max_age = lambda *_: 3600")
# These start first, so that no process is left working alone at the end.
LONG_FILES = [
    "panel/test_other_browsers.py",
    "engine/test_properties.py",
    "hosting/test_schemathesis.py",
    "panel/test_actions.py",
    "analysis_cli/test_cluster.py",
    "analysis_cli/test_cluster_mishaps.py",
    "homebrew/test_properties.py",
    "rulebook/test_suite.py",
    "tactics/test_no_stalls.py",
    "tactics/test_styles.py",
]


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the tests marked slow")


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """One more than the cores, which works while the others wait for browsers and servers."""
    cores = yield
    return cores if config.getoption("quick") else cores + 1


def pytest_configure():
    """Containers often turn bytecode off. Each process started would then compile the project."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Whatever needs a browser or a real server is slow without saying so."""
    places = {TESTS / name: place for place, name in enumerate(LONG_FILES)}
    items.sort(key=lambda item: places.get(item.path, len(places)))
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames) or item.path.is_relative_to(HOSTING):
            item.add_marker("slow")
    if config.getoption("quick"):
        slow = [item for item in items if item.get_closest_marker("slow")]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def pytest_collection_finish():
    """Keeps the garbage collector from going over thousands of collected tests again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def no_forecasts(monkeypatch):
    """For a test that answers many prompts and reads no forecast. They are most of the work."""
    monkeypatch.setattr(wording, "forecasts", lambda _, paused: [None] * len(paused.prompt.options))


@pytest.fixture
def interruptible():
    """Lets children take Ctrl+C. A run in the background ignores it, and would pass that on."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture(scope="session")
def app():
    return create_app(Settings())


@pytest.fixture(scope="session")
def server_url():
    """The address of a real `rulekeeper serve`, shared by the whole run."""
    with running_server(program=CACHEABLE_FILES) as server:
        yield server.url


@pytest.fixture(scope="session")
def shared():
    """The reference material, which is kept beside the checkout and not in it."""
    if not (SHARED / "vectors").is_dir():
        pytest.skip("the reference material is not at ../shared")
    return SHARED


@pytest.fixture(scope="session")
def reference_characters(shared):
    lines = (shared / "vectors" / "characters-2026-02.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


@pytest.fixture(scope="session")
def browser():
    from tests.browsers import launched_chromium  # noqa: PLC0415 - most runs need no Playwright

    with launched_chromium() as chromium:
        yield chromium
