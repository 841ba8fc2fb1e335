"""A logged action as a curl command and as a scenario, with names that try to be code."""

import json
import os
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browsers import need_program
from tests.panel.panel_page import HOSTILE_NAMES, SHEETS, duel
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


def copied_curl(panel, entry):
    entry.get_by_role("button", name="Copy as curl").click()
    panel.press("Dismiss")
    return panel.page.evaluate("navigator.clipboard.readText()")


def run_scenarios(folder):
    return subprocess.run([*RULEKEEPER, "test", folder], capture_output=True, text=True)


@pytest.mark.parametrize("system", SHEETS)
def test_every_logged_action_replays_in_a_shell_and_as_a_scenario(open_panel, tmp_path, system):
    panel = open_panel(hostile_fight(system), permissions=CLIPBOARD)
    panel.press("Roll Initiative")
    panel.page.get_by_role("button", name="Target __proto__").or_(
        panel.page.get_by_role("button", name="Target x JSON")
    ).last.click()
    panel.fill({"GM modifier": 12})
    panel.act()
    expect(panel.dialog).to_be_visible()
    while panel.dialog.count():
        panel.dialog.locator(".answers button").last.click()
        panel.settle()
    panel.press("End turn")
    panel.press("Conditions")
    panel.fill({"A condition of your own": HOSTILE_NAMES[0]})
    panel.submit("Apply")
    panel.press("Duplicate")
    panel.submit("Add to the fight")
    panel.press("Remove")
    panel.press("Undo")
    panel.press("End encounter")

    saved = panel.exported()
    found = [entry.get("redo") or entry["action"]["request"] for entry in saved["log"][1:]]
    states = [each["state"] for each in (*found, saved)]
    entries = panel.entries.all()[::-1]
    assert len(entries) == 8
    for number, (entry, state_after) in enumerate(zip(entries, states, strict=True)):
        if entry.locator(".heading").get_attribute("aria-expanded") == "false":
            entry.locator(".heading").click()
        if "undoes" in saved["log"][number]:
            expect(entry.get_by_role("button", name="Copy as curl")).to_have_count(0)
            continue
        command = copied_curl(panel, entry)
        assert command.isascii()
        assert run_in_shell(command, tmp_path)["state"] == state_after
        scenario = panel.download(entry.get_by_role("button", name="Save as scenario"))
        (tmp_path / f"{number}.scenario.json").write_bytes(scenario)
    assert not (tmp_path / "pwned").exists()
    assert panel.page.locator("main img").count() == 0
    shown = panel.page.locator(".card .name").all_text_contents()
    assert set(HOSTILE_NAMES) < set(shown)

    passing = run_scenarios(tmp_path)
    assert passing.returncode == 0, passing.stdout + passing.stderr
    assert "7 passed" in passing.stdout

    attack = json.loads((tmp_path / "1.scenario.json").read_bytes())
    attack["scenarios"][0]["steps"][0]["do"]["modifier"] = 11
    (tmp_path / "1.scenario.json").write_text(json.dumps(attack))
    assert run_scenarios(tmp_path).returncode == 1


def test_with_no_clipboard_the_command_is_shown(open_panel, tmp_path):
    panel = open_panel(duel("3d6"), script="delete Navigator.prototype.clipboard")
    panel.press("Roll Initiative")
    panel.press("Copy as curl")
    reply = run_in_shell(panel.field("curl command").input_value(), tmp_path)
    assert reply["state"] == panel.page.evaluate(
        "JSON.parse(localStorage['rulekeeper.panel.fight.3d6']).state"
    )


def test_the_key_is_asked_for_once_and_never_leaves_in_a_copy(open_panel, tmp_path):
    key = "sesame 42"
    with running_server(env={"RULEKEEPER_API_KEY": key}) as server:
        panel = open_panel(url=server.url, wait=False, permissions=CLIPBOARD)
        expect(panel.dialog).to_contain_text("needs its key")
        for _ in range(2):
            panel.page.keyboard.press("Escape")
        panel.fill({"Key": "wrong"})
        panel.button("Continue").click()
        expect(panel.dialog.get_by_role("alert")).to_have_text("That key was not accepted.")
        panel.fill({"Key": key})
        panel.submit("Continue")
        panel.reload()
        panel.press("Roll Initiative")

        command = copied_curl(panel, panel.entries.first)
        stored = panel.page.evaluate("JSON.stringify(localStorage)")
        assert key not in command + stored + json.dumps(panel.exported())
        assert run_in_shell(command, tmp_path, RULEKEEPER_API_KEY=key)["status"] == "resolved"

        panel.button("Forget key").click()
        expect(panel.dialog).to_contain_text("needs its key")
        panel.page.context.close()


def test_a_withheld_combatant_is_marked_and_is_left_out_of_the_players_copy(open_panel):
    panel = open_panel(duel("3d6"))
    panel.page.evaluate(
        "navigator.clipboard.writeText = async (text) => { window.copied = text }; 0"
    )
    panel.press("Bo")
    for is_withheld in (True, False):
        panel.press("Edit")
        panel.field("Withheld from players").set_checked(is_withheld)
        panel.submit("Save")
        expect(panel.card("Bo").get_by_text("Withheld")).to_have_count(int(is_withheld))
        panel.press("Copy table for players")
        panel.press("Dismiss")
        copied = panel.page.evaluate("window.copied")
        assert ("Ann" in copied, "Bo (foes)" in copied) == (True, not is_withheld)
