"""Combatants' sheets and house rules."""

import base64

from playwright.sync_api import expect

from tests.panel.table import duel

WILDS = "shattered-wilds"


def test_a_3d6_combatant_is_built_from_nothing(open_panel):
    table = open_panel(duel("3d6"))
    table.press("New fight")
    table.submit("Start empty")
    expect(table.cards).to_have_count(0)
    table.press("Add combatant")
    table.fill({"Name": "Old Tom", "Max stamina": 20, "Max body": 8, "Agility": 7})
    table.field("New in Skills").fill("axe")
    table.field("New in Skills").press("Enter")
    table.fill({"Axe": 4})
    table.field("Weapon").check()
    table.fill({"Skill": "axe", "Required strength": 12, "Damage class": 4})
    table.choose("Damage type", "Piercing")
    table.submit("Add to the fight")
    tom = table.combatant("old-tom")
    assert (tom["stats"], tom["skills"], tom["stamina"]) == ({"agility": 7}, {"axe": 4}, 20)
    assert (tom["weapon"]["damage_class"], tom["weapon"]["damage_type"]) == (4, "piercing")
    table.press("Roll Initiative")
    expect(table.page.locator(".notice")).to_contain_text("Old Tom's initiative")


def test_an_edit_keeps_wounds_refuses_nonsense_and_can_be_undone(open_panel):
    table = open_panel(duel(WILDS, ann={"fp": 2, "meta": {"mine": [1]}}))
    table.press("Edit")
    table.fill({"Name": "Anna", "Body": 3, "Mind": -3})
    table.choose("New in Equipment", "Heavy armour")
    table.press("Add to Equipment")
    table.press("Remove Mace")
    table.press("Save")
    expect(table.dialog.get_by_role("alert")).to_contain_text("FP")
    table.fill({"Mind": 2})
    table.submit("Save")
    # The most VP is 4 + Body, and the most FP is 4 + Mind.
    table.expect_points("Anna", "VP", "7/7")
    table.expect_points("Anna", "FP", "2/6")
    anna = table.combatant("ann")
    assert [(item["name"], item["armor"]) for item in anna["equipment"]] == [("heavy_armor", 5)]
    assert anna["meta"] == {"mine": [1]}
    table.press("Undo")
    table.expect_points("Ann", "VP", "5/5")
    assert [item["name"] for item in table.combatant("ann")["equipment"]] == ["mace"]


def test_a_duplicate_joins_unhurt_and_a_removal_can_be_undone(open_panel):
    table = open_panel(duel(WILDS, bo={"vp": 1, "conditions": ["prone"]}))
    table.press("Roll Initiative")
    table.press("Bo")
    table.press("Duplicate")
    table.submit("Add to the fight")
    table.expect_points("Bo 2", "VP", "5/5")
    expect(table.card("Bo 2").locator(".rank")).to_be_visible()
    expect(table.card("Bo 2")).not_to_contain_text("Prone")
    table.press("Remove")
    expect(table.card("Bo")).to_have_count(0)
    table.press("Undo")
    table.expect_points("Bo", "VP", "1/5")


def test_a_share_string_fills_in_the_sheet(open_panel):
    table = open_panel(duel(WILDS))
    table.press("Add combatant")
    table.fill({"Share string": "not one!"})
    expect(table.dialog.get_by_role("alert")).to_be_visible()
    sheet = b"name: Revia\nLevel: 3\nBody: 2\nfeat.1.Minor.0: PinningShot"
    table.fill({"Share string": base64.b64encode(sheet).decode()})
    expect(table.dialog).to_contain_text("PinningShot")
    table.fill({"Side": "party"})
    table.submit("Add to the fight")
    # Body is a quarter of level 3, rounded up, and half of its 2 points.
    table.expect_points("Revia", "VP", "6/6")


def test_house_rules_are_marked_and_take_effect(open_panel):
    table = open_panel(duel("3d6", bo={"reactions": "never"}))
    table.press("House rules")
    row = table.dialog.get_by_role("listitem").filter(has_text="Success at")
    expect(row.locator(".tag")).to_have_text(["assumed"])
    table.fill({"Success at": 2})
    table.field("Miss costs stamina").uncheck()
    table.choose("New in Damage tables", "Impact")
    table.press("Add to Damage tables")
    table.dialog.get_by_role("group", name="Row 1").get_by_label("Body").fill("9")
    table.submit("Save")
    expect(table.composer).to_contain_text("exactly 1/2")
    rows = [[1, 9], [2, 1], [3, 1], [4, 1], [5, 1], [6, 2]]
    assert table.exported()["rules"] == {
        "success_at": 2,
        "miss_costs_stamina": False,
        "damage_tables": {"impact": {"by": "face", "rows": rows}},
    }
    table.act()
    expect(table.entries.first.locator("summary .tag.house").first).to_be_visible()
    table.press("House rules (3)")
    table.press("Reset all")
    table.submit("Save")
    assert table.exported()["rules"] == {}


def test_an_edition_brings_its_own_actions_and_equipment(open_panel):
    own_bow = {"name": "bow", "attacks": [{"kind": "ranged", "bonus": 9, "range": 30}]}
    table = open_panel(duel(WILDS, {"equipment": ["bow"]}, {"equipment": [own_bow]}))

    def ranges():
        return [
            table.combatant(who)["equipment"][0]["attacks"][0]["range"] for who in ("ann", "bo")
        ]

    table.press("House rules")
    edition = table.dialog.get_by_role("listitem").filter(has_text="Edition").first
    expect(edition.locator(".tag")).to_have_count(0)
    table.choose("Edition", "2026-02")
    table.submit("Save")
    assert ranges() == [8, 30]
    table.press("Other")
    expect(table.action("Calm")).to_be_visible()
    table.press("Undo")
    assert ranges() == [20, 30]
    expect(table.action("Calm")).to_have_count(0)
