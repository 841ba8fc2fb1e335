"""The script's address and key, and a service that is down, slow or something else."""

import re

import pytest

from rulekeeper_bridge.roll20 import userscript
from tests.roll20.characters import BRUTE
from tests.roll20.table import PLAYER, told
from tests.servers import free_port, running_server


def test_with_the_service_down_everyone_is_told_what_to_do(tab):
    brute = tab.token("Brute", BRUTE)
    tab.setting("Service address", f"http://127.0.0.1:{free_port()}")
    cards = tab.wilds(f"damage target={brute} amount=1")
    assert "Start it with rulekeeper serve" in told(cards, "gm")
    assert told(cards, PLAYER).endswith("Tell the GM, then try again.")
    assert tab.bars(brute) == []
    tab.setting("Service address", "")
    assert "VP 6 to 5" in told(tab.wilds(f"damage target={brute} amount=1"))


def test_a_reply_that_comes_too_late_is_dropped(tab):
    brute, earlier = tab.token("Brute", BRUTE), len(tab.cards())
    tab.js("fake.manager.held = []")
    tab.send(f"/w gm rules:damage game=shattered-wilds target={brute} amount=4")
    tab.until("fake.manager.held.length")
    tab.js("fake.manager.expire()")
    assert "took over 15 seconds" in told(tab.cards_after(earlier), "gm")
    tab.js("fake.manager.release()")
    assert "VP 6 to 5" in told(tab.wilds(f"damage target={brute} amount=1"))


@pytest.mark.parametrize(
    ("status", "text"), [(502, "<h1>Bad gateway</h1>"), (200, "<p>Hi</p>"), (200, '{"ok": 1}')]
)
def test_an_answer_from_something_else_changes_nothing(tab, status, text):
    brute = tab.token("Brute", BRUTE)
    tab.js("reply => (fake.manager.canned = reply)", {"status": status, "responseText": text})
    assert "Service address" in told(tab.wilds(f"damage target={brute} amount=1"), "gm")
    assert tab.bars(brute) == []


def test_the_key_goes_only_to_its_own_service_and_never_to_chat(tab, server_url):
    with running_server(env={"RULEKEEPER_API_KEY": "opensesame"}) as keyed:
        tab.setting("Service address", f"{keyed.url}/")
        assert "Service key" in told(tab.three_d6("check target=18"), "gm")
        tab.setting("Service key", " opensesame ")
        assert "succeeds" in told(tab.three_d6("check target=18"))
    assert "Give an address" in tab.setting("Service address", "localhost:8000")
    tab.setting("Service address", server_url)
    tab.three_d6("check target=18")
    sent = [
        (request["url"].startswith(keyed.url), request["headers"].get("Authorization"))
        for request in tab.js("fake.manager.requests")
    ]
    assert list(dict.fromkeys(sent)) == [(True, None), (True, "Bearer opensesame"), (False, None)]
    assert "opensesame" not in tab.page.content()


def test_no_two_modules_declare_one_name():
    """They share one scope, where a second function would silently replace the first."""
    names = re.findall(r"^(?:async )?(?:function|class|const|let) (\w+)", userscript(), re.M)
    assert [name for name in set(names) if names.count(name) > 1] == []
    assert not re.search(r"^(import|export) ", userscript(), re.M)


def test_the_script_is_made_for_its_service():
    script = userscript("https://rules.example.org/table/")
    assert "// @connect      rules.example.org\n" in script
    assert 'start("https://rules.example.org/table");' in script


@pytest.mark.parametrize("address", ["rules.example.org", "http://a\n// @require x", 'http://a/"'])
def test_an_address_cannot_add_to_the_script(address):
    with pytest.raises(ValueError, match="not a service address"):
        userscript(address)
