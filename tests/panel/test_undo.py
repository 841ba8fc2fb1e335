"""Undo gives the fight in which the entry never happened."""

import requests
from playwright.sync_api import expect

from tests.panel.panel_page import WILDS, duel, in_encounter

DEFENCELESS = {"reactions": "never"}


def change_rule(panel, label, value):
    panel.page.get_by_role("button", name="House rules").first.click()
    if value is None:
        panel.field(label).check()
    else:
        panel.fill({label: value})
    panel.submit("Save")


def test_a_later_blow_still_fells_and_the_gm_sees_that_first(open_panel):
    panel = open_panel(duel(WILDS, bo={"stats": {"body": 0}, **DEFENCELESS}))
    panel.damage("Bo", 2)
    panel.damage("Bo", 6)
    panel.undo(1)
    expect(panel.dialog.locator(".differing p")).to_contain_text(["Bo VP 2 → 0", "Bo VP 4 → 0"])
    panel.press("Cancel")
    expect(panel.entries).to_have_count(2)
    panel.undo(1)
    panel.submit("Undo it")
    panel.expect_points("Bo", "VP", "0/4")
    panel.press("Undo")
    panel.expect_points("Bo", "VP", "4/4")


def test_the_second_of_two_trips_keeps_its_foe_prone(open_panel):
    panel = open_panel(duel(WILDS, bo={"max_vp": 90, **DEFENCELESS}))
    for _ in range(2):
        panel.action("Trip").click()
        panel.fill({"GM modifier": 40})
        panel.act()
    panel.undo(1)
    panel.submit("Undo it")
    expect(panel.card("Bo")).to_contain_text("Prone")
    panel.expect_points("Ann", "AP", "3/4")


def test_last_rounds_action_is_not_refunded_into_this_one(open_panel):
    panel = open_panel(in_encounter(duel(WILDS, bo={"max_vp": 90, **DEFENCELESS})))
    panel.act()
    panel.press("End turn")
    panel.press("End turn")
    panel.act()
    panel.undo(1)
    if panel.dialog.count():
        panel.submit("Undo it")
    expect(panel.entries.last).to_contain_text("undone")
    panel.expect_points("Ann", "AP", "2/4")


def test_an_entry_that_a_later_one_depends_on_is_refused_by_name(open_panel):
    panel = open_panel(in_encounter(duel("3d6", DEFENCELESS, {"speed_bank": 10})))
    panel.press("Use Extra Action for Bo")
    panel.act()
    before = panel.readings()
    panel.undo(1)
    expect(panel.alert).to_contain_text('#2 "Bo: Hit → Ann" depends on it')
    assert panel.readings() == before


def test_undoing_a_house_rule_keeps_later_ones_and_it_never_comes_back(open_panel):
    panel = open_panel(duel("3d6"))
    change_rule(panel, "Your own piercing table", None)
    change_rule(panel, "Your own impact table", None)
    change_rule(panel, "Success at", 2)
    panel.undo(1)
    expect(panel.latest).to_contain_text("Piercing: back to the default")
    rules = panel.exported()["rules"]
    assert (rules["success_at"], list(rules["damage_tables"])) == (2, ["impact"])
    panel.press("Undo")
    assert list(panel.exported()["rules"]["damage_tables"]) == ["impact"]
    panel.press("Undo")
    assert panel.exported()["rules"] == {}


def test_a_rule_that_was_set_again_stays_as_last_set(open_panel):
    panel = open_panel(duel("3d6"))
    change_rule(panel, "Success at", 2)
    change_rule(panel, "Success at", 3)
    panel.undo(1)
    assert panel.exported()["rules"] == {"success_at": 3}
    panel.press("Undo")
    assert panel.exported()["rules"] == {}


def test_what_was_played_under_an_undone_rule_is_played_again_without_it(open_panel):
    panel = open_panel(duel("3d6", {"body": 1}))
    change_rule(panel, "Rest body per day", 3)
    panel.press("Rest…")
    panel.submit("Take the rest")
    panel.undo(1)
    expect(panel.dialog.locator(".differing p")).to_contain_text(["Body 1 → 4", "Body 1 → 2"])
    panel.submit("Undo it")
    panel.expect_points("Ann", "Body", "2/5")


def test_undoing_an_edit_keeps_later_edits_and_heals_nothing(open_panel):
    panel = open_panel(duel(WILDS, {"vp": 4}))
    panel.edit({"Body": -1})
    panel.expect_points("Ann", "VP", "3/3")
    panel.edit({"Mind": 3, "Name": "Anna"})
    panel.undo(1)
    panel.expect_points("Anna", "VP", "4/5")
    assert panel.combatant("ann")["stats"] == {"body": 1, "mind": 3}
    panel.press("Undo")
    assert panel.combatant("ann")["stats"] == {"body": 1}


def test_a_rest_of_several_is_one_undo(open_panel):
    panel = open_panel(duel(WILDS, {"vp": 1}, {"vp": 2, "side": "party"}))
    before = panel.readings()
    panel.press("Rest…")
    panel.submit("Take the rest")
    panel.press("Undo")
    assert panel.readings() == before


def format_1(server_url, fight, *moves):
    """A fight as the first release saved it. A move is a command, or an entry and its new state."""
    url, log = f"{server_url}/v1/{fight['system']}/resolve", []

    def resolve(request):
        return requests.post(url, json=request, timeout=30).json()

    state = resolve({"state": fight["state"]})["state"]
    for number, move in enumerate(moves, 1):
        entry = {"number": number, "title": "Played", "lines": [], "undone": False}
        if "type" in move:
            if move["type"] == "undo":
                undone = log[move["of"] - 1]
                undone["undone"], entry["title"] = True, f"Undo of #{move['of']}"
                move = {"type": "undo", "changes": undone["action"]["changes"]}
            request = {"rules": {}, "seed": fight["seed"], "state": state, "commands": [move]}
            reply = resolve(request)
            played = {"dice": reply["results"][0]["dice"], "changes": reply["changes"]}
            entry["action"] = {"request": request, **played, "expect": {}}
            events = reply["results"][0]["events"]
            entry["lines"] = [{"text": one["text"], "cites": [], "faces": []} for one in events]
            state = reply["state"]
        else:
            ann, *others = state["combatants"]
            entry["lines"] = [{"text": "Changed.", "cites": [], "faces": []}]
            entry["edit"] = {"id": "ann", "before": {key: ann[key] for key in move}}
            state = {**state, "combatants": [ann | move, *others]}
        log.append(entry)
    return {**fight, "format": "rulekeeper-panel", "version": 1, "state": state, "log": log}


def hurt(who, amount):
    return {"type": "damage", "target": who, "amount": amount}


def test_format_1_keeps_an_automatic_reaction_that_it_did_not_record(open_panel, server_url):
    dice = {"ann": {"attack": [5, 6]}, "bo": {"defense": [10, 9]}}
    strike = {"type": "strike", "actor": "ann", "target": "bo", "dice": dice}
    panel = open_panel(format_1(server_url, duel(WILDS), hurt("ann", 1), strike))
    panel.undo(1)
    panel.expect_points("Ann", "VP", "5/5")
    # Bo dodged, for 1 AP.
    panel.expect_points("Bo", "AP", "3/4")


def test_format_1_undoes_an_edit_among_others_and_past_an_old_undo(open_panel, server_url):
    moves = [hurt("ann", 1), {"stats": {"body": 0}}, {"name": "Anna"}, hurt("bo", 1)]
    panel = open_panel(format_1(server_url, duel(WILDS), *moves, {"type": "undo", "of": 4}))
    panel.expect_points("Anna", "VP", "4/4")
    panel.undo(2)
    panel.expect_points("Anna", "VP", "4/5")
    panel.undo(1)
    panel.expect_points("Anna", "VP", "5/5")
    panel.expect_points("Bo", "VP", "5/5")


def test_an_entry_whose_points_were_changed_outside_the_log_is_not_undone(open_panel, server_url):
    saved = format_1(server_url, duel(WILDS), hurt("bo", 1))
    saved["state"]["combatants"][1]["vp"] = 2
    panel = open_panel(saved)
    panel.press("Undo")
    expect(panel.alert).to_contain_text("changed outside of this log")
    panel.expect_points("Bo", "VP", "2/5")


def test_format_1_undoes_damage_past_an_old_undo_on_the_same_combatant(open_panel, server_url):
    moves = [hurt("bo", 1), hurt("bo", 1), {"type": "undo", "of": 2}]
    panel = open_panel(format_1(server_url, duel(WILDS), *moves))
    panel.undo(1)
    panel.expect_points("Bo", "VP", "5/5")


def paste_homebrew(panel, text):
    panel.press("Homebrew")
    panel.unfold("Paste YAML or JSON")
    panel.fill({"Pasted homebrew": text})
    panel.submit("Save")


def confirm_undo(panel, number):
    panel.undo(number)
    if panel.dialog.count():
        panel.submit("Undo it")


def test_undos_of_old_entries_and_of_homebrew_are_exact_and_so_is_each_redo(open_panel):
    panel = open_panel(duel(WILDS, bo={"max_vp": 90, **DEFENCELESS}))
    panel.damage("Bo", 1)
    effect = "{trigger: take_damage, do: [{add: {damage: 20}}]}"
    paste_homebrew(panel, f"everyone: {{Bloodlust: {{effects: [{effect}]}}}}")
    panel.damage("Bo", 2)
    panel.press("Ann")
    panel.act()
    expect(panel.button("Redo")).to_have_attribute("aria-disabled", "true")
    fights = [panel.exported()]
    for number, points in ((4, "67/90"), (1, "68/90"), (2, "88/90")):
        confirm_undo(panel, number)
        panel.expect_points("Bo", "VP", points)
        fights.append(panel.exported())
    assert fights.pop()["rules"] == {}
    assert "90 to 88" in panel.exported()["log"][2]["public"][0]
    panel.reload()
    while fights:
        panel.key("r")
        assert panel.exported() == fights.pop()
    expect(panel.button("Redo")).to_have_attribute("aria-disabled", "true")


def test_redo_never_writes_over_what_happened_since(open_panel):
    panel = open_panel(duel(WILDS, bo=DEFENCELESS))
    panel.damage("Bo", 1)
    panel.press("Undo")
    edited_by_hand = panel.exported()
    edited_by_hand["state"]["combatants"][0]["vp"] = 1
    other = panel.second_tab()
    other.damage("Bo", 2)
    panel.expect_points("Bo", "VP", "3/5")
    panel.key("r")
    panel.expect_points("Bo", "VP", "3/5")
    panel.import_file(edited_by_hand)
    panel.press("Redo")
    expect(panel.alert).to_contain_text("changed outside of this log")
    panel.expect_points("Ann", "VP", "1/5")


def test_a_condition_that_someone_has_is_removed_from_them_or_names_its_entry(open_panel):
    panel = open_panel(duel(WILDS))
    paste_homebrew(panel, "conditions: {Venom: {}}")
    panel.press("Bo")
    panel.key("c")
    panel.field("Venom").check()
    panel.submit("Apply")
    panel.undo(1)
    expect(panel.alert).to_contain_text('#2 "Bo: Conditions" depends on it')
    panel.press("Homebrew")
    panel.press("Remove Venom")
    panel.submit("Save")
    expect(panel.latest).to_contain_text("Bo is no longer Venom")
    expect(panel.card("Bo")).not_to_contain_text("Venom")
    panel.press("Undo")
    expect(panel.card("Bo")).to_contain_text("Venom")


def test_an_undo_tells_the_players_nothing_of_someone_who_is_withheld_again(open_panel):
    panel = open_panel(duel(WILDS, bo={"withheld": True, **DEFENCELESS}))
    panel.press("Bo")
    panel.press("Edit")
    panel.field("Withheld from players").uncheck()
    panel.submit("Save")
    panel.damage("Bo", 1)
    panel.damage("Bo", 1)
    panel.press("Undo")

    def public():
        return " ".join(line for entry in panel.exported()["log"] for line in entry["public"])

    revealed = public()
    assert "Bo" in revealed
    confirm_undo(panel, 1)
    assert "Bo" not in public()
    panel.press("Redo")
    assert public() == revealed


def test_a_change_of_rules_that_kept_its_gear_as_steps_is_undone(open_panel, server_url):
    """As format 3 first stored one: an `edit` for each sheet, under the new rules."""

    def maul(bonus):
        return {"attacks": [{"kind": "heavy_melee", "bonus": bonus}]}

    before, after = ({"homebrew": {"items": {"Maul": maul(bonus)}}} for bonus in (1, 5))
    fight = duel(WILDS, {"equipment": [{"name": "maul", **maul(1)}]}, rules=after)
    edit = {"type": "edit", "target": "ann", "set": {"equipment": {"maul": maul(5)}}}
    request = {"rules": after, "state": fight["state"], "commands": [edit]}
    reply = requests.post(f"{server_url}/v1/{WILDS}/resolve", json=request, timeout=30).json()
    entry = {"number": 1, "title": "House rules", "lines": [], "undone": False}
    entry["rules"] = {"before": before, "after": after}
    entry["steps"] = [{"command": edit, "changes": reply["changes"], "rules": after}]
    panel = open_panel({**fight, "version": 3, "state": reply["state"], "log": [entry]})
    panel.press("Undo")
    assert panel.combatant("ann")["equipment"][0]["attacks"][0]["bonus"] == 1
