"""Combatants' sheets and house rules."""

import base64

from playwright.sync_api import expect

from tests.panel.panel_page import WILDS, duel


def test_a_3d6_combatant_is_built_from_nothing(open_panel):
    panel = open_panel(duel("3d6"))
    panel.press("New fight")
    panel.submit("Start empty")
    expect(panel.cards).to_have_count(0)
    panel.press("Add combatant")
    panel.fill({"Name": "Old Tom", "Max stamina": 20, "Max body": 8, "Agility": 7})
    panel.field("New in Skills").fill("axe")
    panel.field("New in Skills").press("Enter")
    panel.fill({"Axe": 4})
    panel.field("Weapon").check()
    panel.fill({"Skill": "axe", "Required strength": 12, "Damage class": 4})
    panel.choose("Damage type", "Piercing")
    panel.submit("Add to the fight")
    tom = panel.combatant("old-tom")
    assert (tom["stats"], tom["skills"], tom["stamina"]) == ({"agility": 7}, {"axe": 4}, 20)
    assert (tom["weapon"]["damage_class"], tom["weapon"]["damage_type"]) == (4, "piercing")
    panel.press("Roll Initiative")
    expect(panel.page.locator(".notice")).to_contain_text("Old Tom's initiative")


def test_an_edit_keeps_wounds_refuses_nonsense_and_can_be_undone(open_panel):
    panel = open_panel(duel(WILDS, ann={"fp": 2, "meta": {"mine": [1]}}))
    panel.press("Edit")
    panel.fill({"Name": "Anna", "Body": 3, "Mind": 2})
    panel.choose("New in Equipment", "Heavy armour")
    panel.press("Remove Mace")
    panel.dialog.locator("summary", has_text="More options").last.click()
    panel.fill({"FP": 9})
    panel.press("Save")
    expect(panel.alert).to_contain_text("FP")
    panel.fill({"FP": 2})
    panel.submit("Save")
    # The most VP is 4 + Body, and the most FP is 4 + Mind.
    panel.expect_points("Anna", "VP", "7/7")
    panel.expect_points("Anna", "FP", "2/6")
    anna = panel.combatant("ann")
    assert [(item["name"], item["armor"]) for item in anna["equipment"]] == [("heavy_armor", 5)]
    assert anna["meta"] == {"mine": [1]}
    panel.press("Undo")
    panel.expect_points("Ann", "VP", "5/5")
    assert [item["name"] for item in panel.combatant("ann")["equipment"]] == ["mace"]


def test_a_duplicate_joins_unhurt_and_a_removal_can_be_undone(open_panel):
    panel = open_panel(duel(WILDS, bo={"vp": 1, "conditions": ["prone"]}))
    panel.press("Roll Initiative")
    panel.press("Bo")
    panel.press("Duplicate")
    panel.submit("Add to the fight")
    panel.expect_points("Bo 2", "VP", "5/5")
    expect(panel.card("Bo 2").locator(".rank")).to_be_visible()
    expect(panel.card("Bo 2")).not_to_contain_text("Prone")
    panel.press("Remove")
    expect(panel.card("Bo")).to_have_count(0)
    panel.press("Undo")
    panel.expect_points("Bo", "VP", "1/5")


def test_a_share_string_fills_in_the_sheet(open_panel):
    panel = open_panel(duel(WILDS))
    panel.press("Add combatant")
    panel.fill({"Share string": "not one!"})
    expect(panel.dialog.get_by_role("alert")).to_be_visible()
    sheet = b"name: Revia\nLevel: 3\nBody: 2\nfeat.1.Minor.0: PinningShot"
    panel.fill({"Share string": base64.b64encode(sheet).decode()})
    expect(panel.dialog).to_contain_text("Read Revia.")
    expect(panel.dialog.locator(".sheet-feats summary")).to_contain_text(["Pinning Shot"])
    panel.fill({"Side": "party"})
    panel.submit("Add to the fight")
    # Body is a quarter of level 3, rounded up, and half of its 2 points.
    panel.expect_points("Revia", "VP", "6/6")


def test_house_rules_are_marked_and_take_effect(open_panel):
    panel = open_panel(duel("3d6", bo={"reactions": "never"}))
    panel.press("House rules")
    row = panel.dialog.get_by_role("listitem").filter(has_text="Success at")
    expect(row.locator(".tag")).to_have_text(["assumed"])
    panel.fill({"Success at": 2})
    panel.field("Miss costs stamina").uncheck()
    panel.field("Your own impact table").check()
    panel.fill({"Impact, a die shows 1: Body": 9})
    panel.submit("Save")
    expect(panel.action_form).to_contain_text("exactly 1/2")
    expect(panel.latest).to_have_text(
        "House rules · Success at: 2 · Miss costs stamina: no · "
        "Damage tables › Impact: Stamina/Body 1/9, 2/1, 3/1, 4/1, 5/1, 6/2, by face"  # noqa: RUF001
    )
    rows = [[1, 9], [2, 1], [3, 1], [4, 1], [5, 1], [6, 2]]
    assert panel.exported()["rules"] == {
        "success_at": 2,
        "miss_costs_stamina": False,
        "damage_tables": {"impact": {"by": "face", "rows": rows}},
    }
    panel.act()
    expect(panel.entries.first.locator("summary .tag.house").first).to_be_visible()
    panel.press("House rules (3)")
    panel.press("Reset all")
    panel.submit("Save")
    assert panel.exported()["rules"] == {}


def test_an_edition_brings_its_own_actions_and_equipment(open_panel):
    own_bow = {"name": "bow", "attacks": [{"kind": "ranged", "bonus": 9, "range": 30}]}
    panel = open_panel(duel(WILDS, {"equipment": ["bow"]}, {"equipment": [own_bow]}))

    def ranges():
        return [
            panel.combatant(who)["equipment"][0]["attacks"][0]["range"] for who in ("ann", "bo")
        ]

    panel.press("House rules")
    edition = panel.dialog.get_by_role("listitem").filter(has_text="Edition").first
    expect(edition.locator(".tag")).to_have_count(0)
    panel.choose("Edition", "2026-02")
    panel.submit("Save")
    assert ranges() == [8, 30]
    panel.press("Other")
    expect(panel.action("Calm")).to_be_visible()
    panel.press("Undo")
    assert ranges() == [20, 30]
    expect(panel.action("Calm")).to_have_count(0)
