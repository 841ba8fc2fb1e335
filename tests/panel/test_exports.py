"""A logged action as a curl command and as a scenario, with names that try to be code."""

import json
import os
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browsers import need_program
from tests.panel.table import HOSTILE_NAMES, SHEETS, duel
from tests.servers import RULEKEEPER, running_server

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def hostile_fight(system):
    combatants = [
        {"id": name, "side": name, "reactions": "ask", **SHEETS[system]} for name in HOSTILE_NAMES
    ]
    return {"system": system, "seed": "'$(touch pwned)", "state": {"combatants": combatants}}


def run_in_shell(command, folder, **variables):
    need_program("curl")
    done = subprocess.run(
        [need_program("bash", "sh")],
        input=command.encode(),
        cwd=folder,
        env={"PATH": os.environ["PATH"], **variables},
        capture_output=True,
        check=True,
    )
    return json.loads(done.stdout)


def copied_curl(table, entry):
    entry.get_by_role("button", name="Copy as curl").click()
    table.press("Dismiss")
    return table.page.evaluate("navigator.clipboard.readText()")


def run_scenarios(folder):
    return subprocess.run([*RULEKEEPER, "test", folder], capture_output=True, text=True)


@pytest.mark.parametrize("system", SHEETS)
def test_every_logged_action_replays_in_a_shell_and_as_a_scenario(open_panel, tmp_path, system):
    table = open_panel(hostile_fight(system), permissions=CLIPBOARD)
    table.press("Roll Initiative")
    table.page.get_by_role("button", name="Target __proto__").or_(
        table.page.get_by_role("button", name="Target x JSON")
    ).last.click()
    table.fill({"GM modifier": 12})
    table.act()
    expect(table.dialog).to_be_visible()
    while table.dialog.count():
        table.dialog.locator(".answers button").last.click()
        table.settle()
    table.press("End turn")
    table.press("Conditions")
    table.fill({"A condition of your own": HOSTILE_NAMES[0]})
    table.submit("Apply")
    table.press("Duplicate")
    table.submit("Add to the fight")
    table.press("Remove")
    table.press("Undo")
    table.press("End encounter")

    saved = table.exported()
    states = [entry["action"]["request"]["state"] for entry in saved["log"][1:]] + [saved["state"]]
    entries = table.entries.all()[::-1]
    assert len(entries) == 8
    for number, (entry, state_after) in enumerate(zip(entries, states, strict=True)):
        if entry.locator(".heading").get_attribute("aria-expanded") == "false":
            entry.locator(".heading").click()
        command = copied_curl(table, entry)
        assert command.isascii()
        assert run_in_shell(command, tmp_path)["state"] == state_after
        scenario = table.download(entry.get_by_role("button", name="Save as scenario"))
        (tmp_path / f"{number}.scenario.json").write_bytes(scenario)
    assert not (tmp_path / "pwned").exists()
    assert table.page.locator("main img").count() == 0
    shown = table.page.locator(".card .name").all_text_contents()
    assert set(HOSTILE_NAMES) < set(shown)

    passing = run_scenarios(tmp_path)
    assert passing.returncode == 0, passing.stdout + passing.stderr
    assert "8 passed" in passing.stdout

    attack = json.loads((tmp_path / "1.scenario.json").read_bytes())
    attack["scenarios"][0]["steps"][0]["do"]["modifier"] = 11
    (tmp_path / "1.scenario.json").write_text(json.dumps(attack))
    assert run_scenarios(tmp_path).returncode == 1


def test_with_no_clipboard_the_command_is_shown(open_panel, tmp_path):
    table = open_panel(duel("3d6"), script="delete Navigator.prototype.clipboard")
    table.press("Roll Initiative")
    table.press("Copy as curl")
    reply = run_in_shell(table.field("curl command").input_value(), tmp_path)
    assert reply["state"] == table.page.evaluate(
        "JSON.parse(localStorage['rulekeeper.panel.fight.3d6']).state"
    )


def test_the_key_is_asked_for_once_and_never_leaves_in_a_copy(open_panel, tmp_path):
    key = "sesame 42"
    with running_server(env={"RULEKEEPER_API_KEY": key}) as server:
        table = open_panel(url=server.url, wait=False, permissions=CLIPBOARD)
        expect(table.dialog).to_contain_text("needs its key")
        for _ in range(2):
            table.page.keyboard.press("Escape")
        table.fill({"Key": "wrong"})
        table.button("Continue").click()
        expect(table.dialog.get_by_role("alert")).to_have_text("That key was not accepted.")
        table.fill({"Key": key})
        table.submit("Continue")
        table.reload()
        table.press("Roll Initiative")

        command = copied_curl(table, table.entries.first)
        stored = table.page.evaluate("JSON.stringify(localStorage)")
        assert key not in command + stored + json.dumps(table.exported())
        assert run_in_shell(command, tmp_path, RULEKEEPER_API_KEY=key)["status"] == "resolved"

        table.button("Forget key").click()
        expect(table.dialog).to_contain_text("needs its key")
        table.page.context.close()
